//! What is wrong with the battle, and how often each captain wins it, worked out in the background.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use web_time::Instant;

use super::battle::SEED;
use crate::platform::work::Running;
use crate::platform::{Errand, Listener};
use crate::rules::engagement::{EngagementOrder, Position};
use crate::rules::{Outcome, bare_world};
use crate::scenario::{Scenario, Setup};
use crate::tactics::engagement::orders_of;
use crate::tactics::puzzles::{Answers, first_prompt};
use crate::tactics::{Captain, Pilot, sim, warnings};

pub const GAMES: u32 = 50;
/// About a second's worth.
const MOST_PLANS: u32 = 500_000;
/// No work is begun for a version that is replaced at once, as in a drag.
const DELAY: Duration = Duration::from_millis(250);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Findings {
    /// `None` until they are known.
    pub warnings: Option<Vec<String>>,
    /// For a battle whose turns can be searched.
    pub first_turn: Option<FirstTurn>,
    /// How many games every captain has played.
    pub games: u32,
    pub wins: [u32; Captain::VARIANTS.len()],
}

#[derive(Clone, Serialize, Deserialize)]
pub struct FirstTurn {
    pub is_puzzle: bool,
    /// How many solutions come to different ends, and whether every plan was tried.
    pub solutions: usize,
    pub is_whole: bool,
    pub shortest: Option<Vec<EngagementOrder>>,
}

/// Dropping it stops the work.
pub struct Assessment {
    errand: Running,
    findings: Findings,
}

impl Assessment {
    pub fn start(scenario: &Scenario) -> Self {
        Self { errand: Running::start(ASSESS, scenario.source.clone(), DELAY), findings: Findings::default() }
    }

    pub fn findings(&mut self) -> Findings {
        let latest = std::iter::from_fn(|| self.errand.news().ok()).last();
        if let Some(findings) = latest.and_then(|json| serde_json::from_str(&json).ok()) {
            self.findings = findings;
        }
        self.findings.clone()
    }
}

/// It is given the battle's text, and tells all that it has found each time that it finds more.
pub const ASSESS: Errand = Errand {
    name: "assess",
    run: |source, listener| {
        if let Ok(scenario) = Scenario::parse_recorded(source) {
            assess(&Setup::new(scenario, SEED), listener);
        }
    },
};

fn assess(setup: &Setup, listener: &dyn Listener) {
    let mut findings = Findings { first_turn: first_turn(setup), ..Findings::default() };
    listener.tell(&findings);
    let start = Instant::now();
    findings.warnings =
        Some(warnings::of(&setup.scenario, || listener.has_left() || start.elapsed() > warnings::PATIENCE));
    listener.tell(&findings);

    let mut world = bare_world();
    for seed in (1..=GAMES.into()).take_while(|_| !listener.has_left()) {
        let opening = Setup { seed, ..setup.clone() }.opening();
        for (wins, &captain) in findings.wins.iter_mut().zip(Captain::VARIANTS) {
            let result = sim::play_from(&opening, Pilot::new(captain, seed), &mut world, || listener.has_left());
            *wins += u32::from(result.outcome() == Some(Outcome::Won));
        }
        findings.games += 1;
        listener.tell(&findings);
    }
}

fn first_turn(setup: &Setup) -> Option<FirstTurn> {
    let scene = first_prompt(setup.opening());
    let start = Position::of(&scene).filter(|_| scene.versus.is_none())?;
    let Answers { solutions, is_whole, .. } = Answers::of(&start, MOST_PLANS, usize::MAX);
    let shortest = solutions.first().map(|actions| orders_of(&start, actions));
    Some(FirstTurn { is_puzzle: start.goal.is_some(), solutions: solutions.len(), is_whole, shortest })
}
