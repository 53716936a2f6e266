//! How a battle ends. Each objective has a file of its own.

mod blockade;
mod capture;
mod demolish;
mod destroy;
mod escort;
mod intercept;
mod rescue;
mod survive;

use super::{EventLog, Position};
use crate::rules::{Ending, Objective, Outcome};

/// Each function gives the ending, if there is one.
struct Judge {
    /// At any moment.
    at_once: fn(&Position) -> Option<Ending>,
    /// Once the enemy has fired.
    after_fire: fn(&Position) -> Option<Ending>,
}

fn judge(objective: Objective) -> Judge {
    match objective {
        Objective::Destroy => Judge { at_once: destroy::at_once, after_fire: destroy::after_fire },
        Objective::Survive => Judge { at_once: destroy::at_once, after_fire: survive::after_fire },
        Objective::Intercept => Judge { at_once: intercept::at_once, after_fire: intercept::after_fire },
        Objective::Escort => Judge { at_once: escort::at_once, after_fire: escort::after_fire },
        Objective::Capture => Judge { at_once: capture::at_once, after_fire: capture::after_fire },
        Objective::Rescue => Judge { at_once: escort::at_once, after_fire: rescue::after_fire },
        Objective::Blockade => Judge { at_once: destroy::at_once, after_fire: blockade::after_fire },
        Objective::Demolish => Judge { at_once: destroy::at_once, after_fire: demolish::after_fire },
        Objective::Solve => Judge { at_once: |_| None, after_fire: |_| None },
        Objective::Reach | Objective::Defend => unreachable!("a valid battle has no objective of Skirmish's"),
    }
}

impl Position<'_> {
    /// What the ship picks up where it ends its turn, before anything fires.
    pub(super) fn collect_objective(&mut self, log: &mut impl EventLog) {
        match self.mission.objective {
            Objective::Rescue => rescue::collect(self, log),
            Objective::Blockade => blockade::collect(self, log),
            _ => {}
        }
    }

    /// The ending that needs no end of turn, if there is one.
    pub fn verdict(&self) -> Option<Ending> {
        match (self.battle_verdict(), self.goal) {
            (ending, Some(goal)) if ending.is_some() || self.turn > goal.turn => Some(self.mark_answer(goal, ending)),
            (ending, _) => ending,
        }
    }

    /// The same, whatever a puzzle would make of it.
    pub(super) fn battle_verdict(&self) -> Option<Ending> {
        match (self.here.contains(self.player), self.resolve) {
            (false, _) => Some(Ending::Destroyed),
            (true, 0) => Some(Ending::ResolveLost),
            (true, _) => (judge(self.mission.objective).at_once)(self),
        }
    }

    pub(super) fn is_won(&self) -> bool {
        self.battle_verdict().is_some_and(|ending| ending.outcome() == Outcome::Won)
    }

    /// The ending once the enemy has fired, if there is one.
    pub(in crate::rules) fn final_verdict(&self) -> Option<Ending> {
        let ending = self.battle_verdict().or_else(|| match self.roles.enemies.is_empty() {
            true => Some(Ending::EnemiesDestroyed),
            false => (judge(self.mission.objective).after_fire)(self),
        });
        let goal = self.goal.filter(|_| ending.is_some() || self.arriving().next().is_none());
        goal.map(|goal| self.mark_answer(goal, ending)).or(ending)
    }
}
