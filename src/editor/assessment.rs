//! What is wrong with the battle, and how often each captain wins it, worked out on another thread.

use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use strum::VariantArray;

use crate::rules::{Outcome, bare_world};
use crate::scenario::Setup;
use crate::tactics::{Captain, Pilot, sim, warnings};

pub const GAMES: u32 = 50;
/// No work is begun for a version that is replaced at once, as in a drag.
const DELAY: Duration = Duration::from_millis(250);

#[derive(Clone, Default)]
pub struct Findings {
    /// `None` until they are known.
    pub warnings: Option<Vec<String>>,
    /// How many games every captain has played.
    pub games: u32,
    pub wins: [u32; Captain::VARIANTS.len()],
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
