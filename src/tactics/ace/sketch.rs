//! A small copy of the battle, cheap enough to play forward thousands of times.

use std::cell::OnceCell;

use super::fire::Arms;
use crate::rules::hunt::{Chase, Hunter, Manner, Routes};
use crate::rules::{
    Bounds, Dice, Occupancy, Parts, STARBASE_REPAIR, Sector, Ship, ShipId, Side, Tactic, Terrain, View,
};
use crate::tactics::board;

/// The player and the nearest others. With the search's own limits, this fixes the ace's work.
pub const MOST_SHIPS: usize = 12;
/// A hunter further round the obstacles than this many sectors cover is taken to come straight.
const ROUTE_SECTORS: usize = 200;
/// How far the sketch lets any ship jump.
pub const MOST_RANGE: u32 = 3;
pub const PLAYER: usize = 0;

/// What stays the same about a ship.
pub struct Role {
    pub id: ShipId,
    pub side: Side,
    pub tactic: Tactic,
    pub range: u32,
    pub manner: Manner,
    pub arms: Arms,
    pub adapts: bool,
    pub full_hull: f64,
    pub full_shields: f64,
    pub repair: f64,
    pub regeneration: f64,
}

/// What changes about a ship, as an average over the dice.
#[derive(Clone, Copy, Default)]
pub struct Piece {
    pub at: Sector,
    pub hull: f64,
    pub shields: f64,
    /// The chance that it is still there.
    pub presence: f64,
    /// The variance of its shields, from the rolls so far.
    pub doubt: f64,
    pub hits_taken: u32,
    pub hits_given: u32,
}

#[derive(Clone, Copy)]
pub struct Position {
    pub pieces: [Piece; MOST_SHIPS],
    pub turn: u32,
    /// Where the hunters believe the player to be.
    pub trail: Option<Sector>,
}

impl Role {
    pub fn new(id: ShipId, side: Side, parts: &Parts) -> Self {
        let regeneration = parts.shield_regeneration.zip(parts.shields).map(|(rate, shields)| rate.per_turn(shields));
        Self {
            id,
            side,
            tactic: parts.tactic.unwrap_or_default(),
            range: parts.range().min(MOST_RANGE),
            manner: Manner::of(parts.cloak.is_some(), parts.range()),
            arms: Arms::of(side, parts),
            adapts: parts.borg_adaptation.is_some(),
            full_hull: parts.hull.map_or(1, |hull| hull.max.max(1)).into(),
            full_shields: parts.shields.map_or(0, |shields| shields.max).into(),
            repair: parts.auto_repair.map_or(0, |repair| repair.hull).into(),
            regeneration: regeneration.unwrap_or(0).into(),
        }
    }

    pub fn pursues(&self) -> bool {
        matches!(self.tactic, Tactic::Hunt | Tactic::Raid | Tactic::Convoy)
    }
}

impl Piece {
    pub fn new(id: ShipId, at: Sector, parts: &Parts, player: &Ship) -> Self {
        let hits = |on: &Parts, by| on.borg_adaptation.as_ref().map_or(0, |adaptation| adaptation.hits_from(by));
        Self {
            at,
            hull: parts.hull_now().max(1).into(),
            shields: parts.shields_now().into(),
            presence: 1.0,
            doubt: 0.0,
            hits_taken: hits(parts, player.id),
            hits_given: hits(&player.parts, id),
        }
    }

    pub fn is_there(&self) -> bool {
        self.presence > 0.0
    }
}

/// The terrain, and the routes across it that have been needed so far.
pub struct Map {
    pub bounds: Bounds,
    pub ground: Routes,
    /// The nearest few.
    beacons: Vec<Sector>,
    pub to_beacon: Option<Routes>,
    pub to_starbase: Option<Routes>,
    clear_of_nebula: Occupancy,
    routes: Vec<OnceCell<Box<Routes>>>,
}

impl Map {
    pub fn of(view: &View, from: Sector) -> Self {
        let (bounds, ground, mut beacons) = (view.bounds(), board::ground(view), board::all(view, Terrain::Beacon));
        let routes = |goals: &[Sector]| (!goals.is_empty()).then(|| ground.clone().to(goals, usize::MAX));
        let to_beacon = routes(&beacons);
        beacons.sort_by_key(|beacon| beacon.steps_to(from));
        beacons.truncate(MOST_SHIPS);
        Self {
            bounds,
            to_beacon,
            to_starbase: routes(&board::all(view, Terrain::Starbase)),
            clear_of_nebula: Occupancy::new(bounds, board::all(view, Terrain::Nebula)),
            routes: vec![OnceCell::new(); bounds.area()],
            beacons,
            ground,
        }
    }

    pub fn routes_to(&self, goal: Sector) -> &Routes {
        let known = self.bounds.index(goal).map(|index| &self.routes[index]);
        known.map_or(&self.ground, |known| {
            known.get_or_init(|| Box::new(self.ground.clone().to(&[goal], ROUTE_SECTORS)))
        })
    }

    pub fn is_nebula(&self, at: Sector) -> bool {
        !self.clear_of_nebula.is_free(at)
    }
}

pub struct Sketch {
    pub map: Map,
    /// The player first, then the rest in id order.
    pub roles: Vec<Role>,
    /// Whether shots land together, as in Duel.
    pub is_simultaneous: bool,
}

impl Sketch {
    pub fn on_side<'a>(&'a self, side: Side, position: &'a Position) -> impl Iterator<Item = usize> + Clone {
        (0..self.roles.len()).filter(move |&ship| self.roles[ship].side == side && position.pieces[ship].is_there())
    }

    pub fn is_free(&self, at: Sector, position: &Position) -> bool {
        let pieces = &position.pieces[..self.roles.len()];
        self.map.ground.is_open(at) && !pieces.iter().any(|piece| piece.at == at && piece.is_there())
    }

    /// Begins the next turn. A wanderer stays put, which is where it is on average.
    pub fn move_computer_ships(&self, position: &mut Position, dice: &mut Dice) {
        let (start, mut choices) = (*position, Vec::new());
        let mut posts: [Vec<Sector>; 3] = Default::default();
        position.turn += 1;
        for (ship, role) in self.roles.iter().enumerate().filter(|(ship, _)| start.pieces[*ship].is_there()) {
            let at = start.pieces[ship].at;
            let Some((routes, goal, pack)) = self.errand(role, at, &start) else { continue };
            let hunter = Hunter { at, range: role.range, manner: role.manner };
            Chase { routes, goal, posts: &posts[pack] }.choose(hunter, |to| self.is_free(to, position), &mut choices);
            let to = dice.pick(&choices).unwrap_or(at);
            position.pieces[ship].at = to;
            if to.steps_to(goal) <= Chase::POST_RANGE {
                posts[pack].push(to);
            }
        }
        self.note_sighting(position);
    }

    /// Where a ship is making for, and which of the three packs it keeps station with.
    pub fn errand(&self, role: &Role, at: Sector, position: &Position) -> Option<(&Routes, Sector, usize)> {
        let nearness = |goal: &Sector| goal.steps_to(at);
        let (goal, pack) = match role.tactic {
            Tactic::Wander | Tactic::Hold => return None,
            Tactic::Hunt => (position.trail?, 0),
            Tactic::Raid => {
                let allies = self.on_side(Side::Ally, position).map(|ally| position.pieces[ally].at);
                (allies.min_by_key(nearness).or(position.trail)?, 1)
            }
            Tactic::Convoy => {
                return Some((self.map.to_beacon.as_ref()?, self.map.beacons.iter().copied().min_by_key(nearness)?, 2));
            }
        };
        Some((self.map.routes_to(goal), goal, pack))
    }

    pub fn end_turn(&self, position: &mut Position) {
        for (role, piece) in self.roles.iter().zip(&mut position.pieces) {
            let to_base = self.map.to_starbase.as_ref().filter(|_| role.side != Side::Enemy);
            let at_base = to_base.is_some_and(|routes| routes.moves_from(piece.at) == Some(1));
            let repair = role.repair + if at_base { STARBASE_REPAIR.into() } else { 0.0 };
            piece.hull = role.full_hull.min(piece.hull + repair);
            if role.regeneration > 0.0 && !self.map.is_nebula(piece.at) {
                piece.shields = role.full_shields.min(piece.shields + role.regeneration);
            }
        }
        self.note_sighting(position);
    }

    fn note_sighting(&self, position: &mut Position) {
        let at = position.pieces[PLAYER].at;
        let is_watched = || self.on_side(Side::Enemy, position).any(|foe| position.pieces[foe].at.is_adjacent_to(at));
        if !self.map.is_nebula(at) || is_watched() {
            position.trail = Some(at);
        }
    }
}
