//! Measuring a turn: what it has cost, how it leaves the objective, and whether that meets a puzzle's goal.

use super::{Fortune, Position, PuzzleGoal, Stakes, Standing, Unit};
use crate::rules::{Ending, Objective, Outcome, Terrain};

impl Position<'_> {
    pub fn stakes(&self) -> Stakes {
        Stakes { hull: if self.player().is_here() { self.player().layers.hull } else { 0 }, resolve: self.resolve }
    }

    /// The resolve and the allies' hulls together: all that the player is there to protect.
    pub fn protected(&self) -> u64 {
        self.wards().map(|ally| u64::from(ally.layers.hull)).sum::<u64>() + u64::from(self.resolve)
    }

    /// The resolve and every friend's hull that would be lost since `start`, if the turn ended now.
    pub fn loss_since(&self, start: &Self) -> u32 {
        let all = |position: &Self| position.protected() + u64::from(position.player().layers.hull);
        all(start).saturating_sub(all(&self.if_ended().0)) as u32
    }

    /// Whether ending the turn now would leave the resolve and every friend's hull as they were in `start`, and not lose the battle.
    pub fn is_clean_since(&self, start: &Self) -> bool {
        let (after, ending) = self.if_ended();
        after.protected() == start.protected()
            && after.player().layers.hull >= start.player().layers.hull
            && ending.is_none_or(|ending| ending.outcome() == Outcome::Won)
    }

    /// In the whole battle.
    pub fn kills(&self) -> u32 {
        self.earlier_deeds.kills.saturating_add((self.roles.enemies & self.destroyed).len() as u32)
    }

    pub fn captures(&self) -> u32 {
        self.earlier_deeds.captures.saturating_add((self.roles.enemies & self.taken).len() as u32)
    }

    /// `ending` is the battle's own, if it has come to one.
    pub fn standing(&self, ending: Option<Ending>) -> Standing {
        let fortune = match ending {
            None => Fortune::Open,
            Some(ending) if ending.is_fatal() => Fortune::Beaten,
            Some(ending) if ending.outcome() == Outcome::Won => {
                return Standing { fortune: Fortune::Won, work_left: 0 };
            }
            Some(_) => Fortune::Failed,
        };
        let (layers, beacons) = (|unit: &Unit| unit.layers.hull + unit.layers.shields, self.all(Terrain::Beacon));
        let task = match self.mission.objective {
            Objective::Destroy => self.enemies_left().count() as u32,
            Objective::Intercept | Objective::Capture | Objective::Demolish => self.marked_left().map(layers).sum(),
            Objective::Escort => self.allies().filter_map(|ally| beacons.steps_from(ally.at)).sum(),
            Objective::Rescue => self.allies().count() as u32,
            Objective::Blockade => beacons.len(),
            Objective::Survive | Objective::Solve | Objective::Reach | Objective::Defend => 0,
        };
        Standing { fortune, work_left: task + self.allies().map(Unit::hull_lost).sum::<u32>() }
    }

    /// How many more ships are to be destroyed or captured.
    pub fn shortfall(&self, goal: &PuzzleGoal) -> u32 {
        goal.kills.saturating_sub(self.kills()).saturating_add(goal.captures.saturating_sub(self.captures()))
    }

    pub(super) fn mark_answer(&self, goal: &PuzzleGoal, ending: Option<Ending>) -> Ending {
        let standing = self.standing(ending);
        let is_met = self.stakes().lost_since(goal.stakes) <= goal.most_loss
            && self.shortfall(goal) == 0
            && standing.fortune > Fortune::Beaten
            && standing.is_no_worse_than(goal.standing);
        if is_met { Ending::Solved } else { Ending::Unsolved }
    }
}
