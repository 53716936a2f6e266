//! Engagement's rules, run through the real schedule.

mod academy;
mod actions;
mod balance;
mod builds;
mod chains;
mod elites;
mod enemies;
mod examples;
mod files;
mod generator;
mod hazards;
mod objectives;
mod properties;
mod verbs;
mod visitor;

use super::harness::Game;
use crate::rules::engagement::EngagementRefusal;
use crate::rules::{Refusal, Terrain};

/// The player's entry less its class, each enemy's entry, and the rest of the file. Enemies hold unless they say otherwise.
fn source(player: &str, others: &[&str], rest: &str) -> String {
    let entry =
        |ship: &&str| format!(", {{ {ship}{} }}", if ship.contains("tactic") { "" } else { ", tactic = 'hold'" });
    let others: String = others.iter().map(entry).collect();
    format!("rules = 'engagement'\nship = [{{ class = 'federation', player = true, {player} }}{others}]\n{rest}")
}

pub(super) fn battle(player: &str, others: &[&str], rest: &str) -> Game {
    Game::from_source(&source(player, others, rest), 1)
}

/// Keeps a battle from being over, and does nothing else.
pub(super) const BYSTANDER: &str = "class = 'transport', at = [7, 7]";
/// The same, but armed, and aiming along the edge.
const FAR_OFF: &str = "class = 'drone', at = [7, 7], aim = 'n'";

impl Game {
    pub(super) fn resolve(&self) -> u32 {
        self.scene.engagement.as_ref().unwrap().resolve
    }

    fn hull(&self, id: u32) -> u32 {
        self.shields_and_hull(id).1
    }

    pub(super) fn power(&self) -> u32 {
        self.ship(0).parts.power.as_ref().unwrap().now
    }

    fn terrain(&self, at: [i32; 2]) -> Option<Terrain> {
        self.scene.terrain_at(at.into())
    }

    #[track_caller]
    fn refuses(&mut self, typed: &str, reason: EngagementRefusal) -> &mut Self {
        assert_eq!(self.refusal(typed), Refusal::Engagement(reason), "`{typed}`");
        self
    }
}
