//! A small copy of the battle, cheap enough to play forward thousands of times.

use super::firepower::Firepower;
use super::map::RouteMap;
use crate::rules::classic::defence::Defence;
use crate::rules::classic::firing::Initiative;
use crate::rules::classic::hunt::{Hunter, Manner};
use crate::rules::classic::pursuit::{Choices, Mover, Pursuits};
use crate::rules::classic::regeneration::STARBASE_REPAIR;
use crate::rules::classic::sight::Cover;
use crate::rules::{Adaptation, FireOrder, Parts, Sector, Ship, ShipId, Side, Tactic};

/// The player and the nearest others. With the search's own limits, this fixes the ace's work.
pub const MOST_SHIPS: usize = 12;

/// The player and the nearest allies.
pub const MOST_FRIENDS: usize = 4;
/// How far the model lets any ship jump.
pub const MOST_RANGE: u32 = 3;
pub const PLAYER: usize = 0;

/// What stays the same about a ship.
pub struct ShipProfile {
    pub id: ShipId,
    pub side: Side,
    pub tactic: Tactic,
    pub range: u32,
    pub manner: Manner,
    pub initiative: Initiative,
    pub has_cloak: bool,
    pub is_invulnerable: bool,
    pub full_hull: f64,
    pub full_shields: f64,
    pub repair: f64,
    pub regeneration: f64,
}

/// What changes about a ship, as an average over the dice.
#[derive(Clone, Copy, Default)]
pub struct ShipState {
    pub at: Sector,
    pub hull: f64,
    pub shields: f64,
    /// The chance that it is still there.
    pub presence: f64,
    /// The variance of its shields, from the rolls so far.
    pub doubt: f64,
    /// An enemy's step of adaptation to the player, and each friend's to it.
    pub hits_taken: u8,
    pub hits_given: [u8; MOST_FRIENDS],
}

#[derive(Clone, Copy)]
pub struct Position {
    pub states: [ShipState; MOST_SHIPS],
    pub turn: u32,
    /// Where the enemy believes each friend to be.
    pub trails: [Option<Sector>; MOST_FRIENDS],
}

impl ShipProfile {
    pub fn new(id: ShipId, side: Side, parts: &Parts) -> Self {
        let regeneration = parts.shield_regeneration.zip(parts.shields).map(|(rate, shields)| rate.per_turn(shields));
        Self {
            id,
            side,
            tactic: parts.tactic.unwrap_or_default(),
            range: parts.range().min(MOST_RANGE),
            manner: Manner::of(parts.cloak.is_some(), parts.range()),
            initiative: Initiative::of(parts),
            has_cloak: parts.cloak.is_some(),
            is_invulnerable: parts.invulnerable.is_some(),
            full_hull: parts.hull.map_or(1, |hull| hull.max.max(1)).into(),
            full_shields: parts.shields.map_or(0, |shields| shields.max).into(),
            repair: parts.auto_repair.map_or(0, |repair| repair.hull).into(),
            regeneration: regeneration.unwrap_or(0).into(),
        }
    }
}

impl ShipState {
    /// `friends` are the player and then the allies.
    pub fn new(id: ShipId, at: Sector, parts: &Parts, friends: &[&Ship]) -> Self {
        let step = |of: &Parts, to| Defence::of(of, to).adaptation.unwrap_or_default().step() as u8;
        Self {
            at,
            hull: parts.hull_now().max(1).into(),
            shields: parts.shields_now().into(),
            presence: 1.0,
            doubt: 0.0,
            hits_taken: step(parts, friends[PLAYER].id),
            hits_given: std::array::from_fn(|friend| friends.get(friend).map_or(0, |friend| step(&friend.parts, id))),
        }
    }

    pub fn is_there(&self) -> bool {
        self.presence > 0.0
    }
}

pub struct Model {
    pub map: RouteMap,
    /// The player first, then the rest in id order.
    pub profiles: Vec<ShipProfile>,
    /// Which of `profiles` are the player and the allies.
    pub friends: Vec<usize>,
    pub fire_order: FireOrder,
    /// For each attacker, each target and each step of the target's adaptation.
    pub firepower: Vec<Vec<[Firepower; Adaptation::PERCENTS.len()]>>,
}

impl Model {
    pub fn on_side<'a>(&'a self, side: Side, position: &'a Position) -> impl Iterator<Item = usize> + Clone {
        (0..self.profiles.len())
            .filter(move |&ship| self.profiles[ship].side == side && position.states[ship].is_there())
    }

    pub fn is_free(&self, at: Sector, position: &Position) -> bool {
        let states = &position.states[..self.profiles.len()];
        self.map.ground.is_open(at) && !states.iter().any(|state| state.at == at && state.is_there())
    }

    /// Begins the next turn, with `pick` saying where each ship goes.
    pub fn move_computer_ships(&self, position: &mut Position, mut pick: impl FnMut(usize, Choices) -> Option<Sector>) {
        position.turn += 1;
        let mut pursuits = self.pursuits(position);
        for ship in PLAYER + 1..self.profiles.len() {
            if position.states[ship].is_there() {
                let mover = self.mover(ship, position);
                let to =
                    pick(ship, pursuits.choices(&mover, |to| self.is_free(to, position))).unwrap_or(mover.hunter.at);
                pursuits.record_move(&mover, to);
                position.states[ship].at = to;
            }
        }
        self.note_sightings(position, |profile| profile.has_cloak);
    }

    pub fn pursuits(&self, position: &Position) -> Pursuits {
        let ships = (0..self.profiles.len()).filter(|&ship| ship == PLAYER || position.states[ship].is_there());
        let movers: Vec<_> = ships.map(|ship| self.mover(ship, position)).collect();
        Pursuits::plan(
            &movers,
            || self.map.beacons.clone(),
            |tactic, goals, anchored| self.map.routes(tactic, goals, anchored),
        )
    }

    pub fn mover(&self, ship: usize, position: &Position) -> Mover {
        let ShipProfile { side, tactic, range, manner, .. } = self.profiles[ship];
        let friend = self.friends.iter().position(|&friend| friend == ship);
        let hunter = Hunter { at: position.states[ship].at, range, manner };
        Mover { side, tactic, hunter, known_at: friend.and_then(|friend| position.trails[friend]) }
    }

    pub fn end_turn(&self, position: &mut Position) {
        for (profile, state) in self.profiles.iter().zip(&mut position.states) {
            let to_base = self.map.to_starbase.as_ref().filter(|_| profile.side != Side::Enemy);
            let at_base = to_base.is_some_and(|routes| routes.moves_from(state.at) == Some(1));
            let repair = profile.repair + if at_base { STARBASE_REPAIR.into() } else { 0.0 };
            state.hull = profile.full_hull.min(state.hull + repair);
            if profile.regeneration > 0.0 && !self.map.is_nebula(state.at) {
                state.shields = profile.full_shields.min(state.shields + profile.regeneration);
            }
        }
        self.note_sightings(position, |_| false);
    }

    pub fn note_sightings(&self, position: &mut Position, is_cloaked: impl Fn(&ShipProfile) -> bool) {
        for (friend, &ship) in self.friends.iter().enumerate() {
            let (profile, at) = (&self.profiles[ship], position.states[ship].at);
            let cover = Cover { is_cloaked: is_cloaked(profile), is_obscured: self.map.is_nebula(at) };
            let ships = self.profiles.iter().zip(&position.states).filter(|(_, state)| state.is_there());
            if !cover.hides(profile.side, at, ships.map(|(profile, state)| (profile.side, state.at))) {
                position.trails[friend] = Some(at);
            }
        }
    }
}
