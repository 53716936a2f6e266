//! Whether a board is a puzzle, and how hard a one.

use super::answers::{Answers, first_prompt};
use super::themes;
use crate::rules::engagement::planning::search;
use crate::rules::engagement::{Action, Position};
use crate::rules::{Ending, Scene, View};
use crate::scenario::Setup;
use crate::scenario::puzzles::{PuzzleBoard, Theme};
use crate::tactics::engagement::random_successes;

/// A board with more is passed over, since it is slow to prove and to pare.
pub(super) const MOST_PLANS: u32 = 80_000;
const MOST_SOLUTIONS: usize = 2;
const RANDOM_TRIES: u32 = 300;
/// No puzzle of two actions is rated this high, and no longer one lower.
const LEAST_FOR_THREE: u32 = 800;

#[derive(Clone)]
pub(super) struct Appraisal {
    pub board: PuzzleBoard,
    pub answers: Answers,
    pub themes: Vec<Theme>,
    /// What doing nothing loses, and what `greedy` does.
    pub temptations: [u32; 2],
}

pub(super) fn scene_of(board: &PuzzleBoard) -> Scene {
    first_prompt(Setup { scenario: board.scenario("A puzzle").into(), options: Default::default(), seed: 1 }.opening())
}

pub(super) fn is_solved(now: &Position) -> bool {
    now.if_ended().1 == Some(Ending::Solved)
}

/// `None` unless `greedy` fails, and doing nothing loses something.
pub(super) fn temptations(start: &Position) -> Option<[u32; 2]> {
    let greedy = search::after_greedys_turn(start);
    Some([start.loss_since(start), greedy.loss_since(start)]).filter(|[idle, _]| *idle > 0 && !is_solved(&greedy))
}

impl Appraisal {
    /// `None` unless it has few solutions, none of one action, and a theme that is in them all.
    pub fn of(board: PuzzleBoard) -> Option<Self> {
        let view = View::of(scene_of(&board));
        let start = view.position()?;
        let temptations = temptations(&start)?;
        let answers = Answers::of(&start, MOST_PLANS, MOST_SOLUTIONS);
        let is_deep = answers.is_whole && answers.solutions.first()?.len() > 1;
        let themes = is_deep.then(|| themes::of(&view, &answers.solutions)).filter(|themes| !themes.is_empty())?;
        Some(Self { board, answers, themes, temptations })
    }

    pub fn solution(&self) -> &[Action] {
        &self.answers.solutions[0]
    }

    /// `None` if luck solves it too often, or following the hints does not.
    pub fn rating(&self) -> Option<u32> {
        let scene = scene_of(&self.board);
        let start = Position::of(&scene)?;
        if 100 * random_successes(&start, RANDOM_TRIES, is_solved) > RANDOM_TRIES || !is_solved(&after_hints(&start)) {
            return None;
        }
        let rarity = libm::log2(f64::from(self.answers.plans) / f64::from(self.answers.solving_plans));
        let rating = match self.solution().len() {
            2 => (300.0 + 50.0 * rarity).min((LEAST_FOR_THREE - 10).into()),
            _ => {
                // A run of moves is one thought.
                let is_move = |action: &Action| matches!(action, Action::Move(_));
                let steps = self.solution().chunk_by(|one, next| is_move(one) && is_move(next)).count() as u32;
                let is_hidden = !is_solved(&start.after_all(&search::officers_plan(&start).actions));
                let enemies = self.board.enemies.len().saturating_sub(2) as u32;
                let depth = 150 * steps.saturating_sub(3) + 60 * enemies + if is_hidden { 250 } else { 0 };
                f64::from(LEAST_FOR_THREE + depth) + 60.0 * (rarity - 5.0).max(0.0)
            }
        };
        Some(rating as u32 / 10 * 10)
    }
}

/// A hint is worked out afresh after each action.
fn after_hints<'a>(start: &Position<'a>) -> Position<'a> {
    search::after_replanning(start, |now| search::best_plan(now, |_, _| true))
}
