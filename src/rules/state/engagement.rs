//! What an Engagement keeps besides its ships and terrain.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Mission;
use crate::rules::{Bonus, Class, Feature, Ship, WeaponHits};

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Engagement {
    /// The battle is lost at 0.
    pub resolve: u32,
    pub full_resolve: u32,
    pub bonus: Option<Bonus>,
    /// Picks the sky and the name of the place. No rule looks at it.
    pub place: u32,
    pub deeds: Deeds,
    /// A War has two rules of its own: see docs/war.md. Only its record keeps prizes, and what the enemy has learnt.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_in_war: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_last_stand: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cunning: Option<Cunning>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub goal: Option<PuzzleGoal>,
    /// The ships that have been boarded.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub prizes: Vec<Class>,
    /// The place among those of the marked ship.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub marked_prize: Option<usize>,
    /// How things stood before each action of this turn.
    pub(in crate::rules) undo: Vec<Checkpoint>,
}

/// What a fleet looks for in the ways that it could move and aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cunning {
    /// One that simple play cannot answer, and careful play can.
    Fair,
    /// One that even careful play is unlikely to.
    Ruthless,
}

/// What makes one turn a puzzle. It is judged once the enemy has fired, and any ships that are due have arrived.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleGoal {
    pub turn: u32,
    /// As the turn began.
    pub stakes: Stakes,
    pub most_loss: u32,
    /// The least of each, as [`Deeds`] counts them.
    pub kills: u32,
    pub captures: u32,
    /// The least that will do by the battle's own objective.
    pub standing: Standing,
}

/// What a turn can cost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stakes {
    pub hull: u32,
    pub resolve: u32,
}

impl Stakes {
    /// A repair does not make up for resolve.
    pub fn lost_since(self, start: Self) -> u32 {
        start.hull.saturating_sub(self.hull).saturating_add(start.resolve.saturating_sub(self.resolve))
    }
}

/// How a battle stands by its objective.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Standing {
    pub fortune: Fortune,
    /// Hull and shields to wear down, sectors to go, and harm done to allies, in one sum.
    pub work_left: u32,
}

/// The worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fortune {
    /// The ship or the resolve is gone.
    Beaten,
    Failed,
    Open,
    Won,
}

impl Standing {
    pub fn is_no_worse_than(self, other: Self) -> bool {
        (self.fortune, other.work_left) >= (other.fortune, self.work_left)
    }
}

/// All that an action can change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::rules) struct Checkpoint {
    pub resolve: u32,
    pub deeds: Deeds,
    pub ships: Vec<Ship>,
    pub terrain: Vec<Feature>,
}

/// A battle before its first turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Board {
    pub mission: Mission,
    pub engagement: Engagement,
    pub ships: Vec<Ship>,
    pub terrain: Vec<Feature>,
}

impl Engagement {
    pub fn new(resolve: u32, bonus: Option<Bonus>, place: u32) -> Self {
        Self {
            resolve,
            full_resolve: resolve,
            bonus,
            place,
            deeds: Deeds::default(),
            is_in_war: false,
            is_last_stand: false,
            cunning: None,
            goal: None,
            prizes: Vec::new(),
            marked_prize: None,
            undo: Vec::new(),
        }
    }

    pub fn take_undo_from(&mut self, other: Self) {
        self.undo = other.undo;
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub(in crate::rules) fn remember(&mut self, ships: &[Ship], terrain: &[Feature]) {
        let (resolve, deeds) = (self.resolve, self.deeds);
        self.undo.push(Checkpoint { resolve, deeds, ships: ships.to_vec(), terrain: terrain.to_vec() });
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deeds {
    pub hull_lost: u32,
    pub resolve_lost: u32,
    /// Enemies destroyed, however it was done.
    pub kills: u32,
    /// Those of them that the player's own phasers or torpedo finished.
    pub weapon_kills: u32,
    pub black_hole_kills: u32,
    pub nova_kills: u32,
    pub captures: u32,
    /// Shots by one enemy that hit another.
    pub crossfire: u32,
    pub collisions: u32,
    /// The hits that enemies have adapted to.
    #[serde(default, skip_serializing_if = "WeaponHits::is_none")]
    pub learnt: WeaponHits,
}

impl std::ops::Add for Deeds {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let sum = |count: fn(Self) -> u32| count(self).saturating_add(count(other));
        Self {
            hull_lost: sum(|deeds| deeds.hull_lost),
            resolve_lost: sum(|deeds| deeds.resolve_lost),
            kills: sum(|deeds| deeds.kills),
            weapon_kills: sum(|deeds| deeds.weapon_kills),
            black_hole_kills: sum(|deeds| deeds.black_hole_kills),
            nova_kills: sum(|deeds| deeds.nova_kills),
            captures: sum(|deeds| deeds.captures),
            crossfire: sum(|deeds| deeds.crossfire),
            collisions: sum(|deeds| deeds.collisions),
            learnt: WeaponHits {
                phasers: sum(|deeds| deeds.learnt.phasers),
                torpedo: sum(|deeds| deeds.learnt.torpedo),
            },
        }
    }
}
