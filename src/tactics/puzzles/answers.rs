//! Every way to get through a turn.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use crate::rules::engagement::{Action, Position, Presence};
use crate::rules::{Ending, Outcome, Scene, Snapshot};

/// What has become of each enemy: its sector and hull if it is still there, and whether it was captured.
type Aftermath = Vec<([i32; 2], u32, bool)>;

/// A turn's solutions: the plans that meet its goal or, if it has none, that lose nothing.
#[derive(Clone, Debug, Default)]
pub struct Answers {
    /// How many were tried, and how many of those are solutions.
    pub plans: u32,
    pub solving_plans: u32,
    /// Whether every plan was.
    pub is_whole: bool,
    /// The shortest for each different aftermath, and the shortest of those first.
    pub solutions: Vec<Vec<Action>>,
}

impl Answers {
    /// It gives up after so many plans, or when it has more than so many solutions.
    pub fn of(start: &Position, most_plans: u32, most_solutions: usize) -> Self {
        let (mut answers, mut shortest) = (Self::default(), BTreeMap::<Aftermath, Vec<Action>>::new());
        let mut after = start.clone();
        let mut visit = |next: &_, actions: &[Action]| {
            after.clone_from(next);
            let ending = after.play_out();
            answers.plans += 1;
            if is_solution(start, &after, ending) {
                answers.solving_plans += 1;
                let known = shortest.entry(aftermath(&after)).or_insert_with(|| actions.into());
                if actions.len() < known.len() {
                    *known = actions.into();
                }
            }
            match answers.plans >= most_plans || shortest.len() > most_solutions {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        };
        answers.is_whole = start.explore(&|_, _| true, &mut visit).is_continue();
        answers.solutions = shortest.into_values().collect();
        answers.solutions.sort_by_key(Vec::len);
        answers
    }
}

fn is_solution(start: &Position, after: &Position, ending: Option<Ending>) -> bool {
    let is_unharmed = || after.stakes().lost_since(start.stakes()) == 0 && after.protected() == start.protected();
    ending.is_none_or(|ending| ending.outcome() == Outcome::Won) && (start.goal.is_some() || is_unharmed())
}

fn aftermath(after: &Position) -> Aftermath {
    let enemies = after.units().iter().filter(|unit| unit.is_enemy());
    enemies
        .map(|unit| match unit.presence {
            Presence::Here => (unit.at.into(), unit.layers.hull, false),
            other => ([0; 2], 0, other == Presence::Captured),
        })
        .collect()
}

/// A battle's opening once the enemy has arrived and aimed, without the cost of a world to run it in.
pub fn first_prompt(Snapshot { mut scene, mut dice }: Snapshot) -> Scene {
    let mut events = Vec::new();
    if let Some(mut position) = Position::of(&scene) {
        position.arrive(&mut events);
        position.move_and_aim(&mut dice, &mut events);
    }
    events.iter().for_each(|event| scene.apply(event));
    scene
}
