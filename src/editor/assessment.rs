//! What is wrong with the battle, and how often each captain wins it, worked out on another thread.

use crate::rules::engagement::{EngagementOrder, Position};
use crate::tactics::engagement::orders_of;
use crate::tactics::puzzles::{Answers, first_prompt};
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use strum::VariantArray;

use crate::rules::{Outcome, bare_world};
use crate::scenario::Setup;
use crate::tactics::{Captain, Pilot, sim, warnings};

pub const GAMES: u32 = 50;
/// About a second's worth.
const MOST_PLANS: u32 = 500_000;
/// No work is begun for a version that is replaced at once, as in a drag.
const DELAY: Duration = Duration::from_millis(250);

#[derive(Clone, Default)]
pub struct Findings {
    /// `None` until they are known.
    pub warnings: Option<Vec<String>>,
    /// For a battle whose turns can be searched.
    pub first_turn: Option<FirstTurn>,
    /// How many games every captain has played.
    pub games: u32,
    pub wins: [u32; Captain::VARIANTS.len()],
}

#[derive(Clone)]
pub struct FirstTurn {
    pub is_puzzle: bool,
    /// How many solutions come to different ends, and whether every plan was tried.
    pub solutions: usize,
    pub is_whole: bool,
    pub shortest: Option<Vec<EngagementOrder>>,
}

/// Dropping it stops the work.
pub struct Assessment(Arc<Mutex<Findings>>);

impl Assessment {
    pub fn start(setup: Setup) -> Self {
        let findings = Arc::default();
        let wanted = Arc::downgrade(&findings);
        std::thread::spawn(move || assess(&setup, &wanted));
        Self(findings)
    }

    pub fn findings(&self) -> Findings {
        self.0.lock().map(|findings| findings.clone()).unwrap_or_default()
    }
}

fn assess(setup: &Setup, findings: &Weak<Mutex<Findings>>) -> Option<()> {
    std::thread::sleep(DELAY);
    findings.upgrade()?;
    let first_turn = first_turn(setup);
    findings.upgrade()?.lock().ok()?.first_turn = first_turn;
    let (start, is_dropped) = (Instant::now(), || findings.strong_count() == 0);
    let warnings = warnings::of(&setup.scenario, || is_dropped() || start.elapsed() > warnings::PATIENCE);
    findings.upgrade()?.lock().ok()?.warnings = Some(warnings);

    let mut world = bare_world();
    for seed in 1..=GAMES.into() {
        let opening = Setup { seed, ..setup.clone() }.opening();
        let wins = |&captain| {
            sim::play_from(&opening, Pilot::new(captain, seed), &mut world, is_dropped).outcome() == Some(Outcome::Won)
        };
        let wins: Vec<_> = Captain::VARIANTS.iter().map(wins).collect();
        let shared = findings.upgrade()?;
        let mut findings = shared.lock().ok()?;
        findings.games += 1;
        findings.wins.iter_mut().zip(wins).for_each(|(count, has_won)| *count += u32::from(has_won));
    }
    Some(())
}

fn first_turn(setup: &Setup) -> Option<FirstTurn> {
    let scene = first_prompt(setup.opening());
    let start = Position::of(&scene).filter(|_| scene.versus.is_none())?;
    let Answers { solutions, is_whole, .. } = Answers::of(&start, MOST_PLANS, usize::MAX);
    let shortest = solutions.first().map(|actions| orders_of(&start, actions));
    Some(FirstTurn { is_puzzle: start.goal.is_some(), solutions: solutions.len(), is_whole, shortest })
}
