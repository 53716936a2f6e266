//! Moving the computer's ships and the player's.

use bevy::ecs::prelude::*;
use bevy::ecs::query::QueryData;

use super::engine::Desk;
use super::event::Journal;
use super::hunt::{Hunter, Manner, Pursuit};
use super::terrain::Map;
use super::{
    Cloak, Dice, Event, Galaxy, LastSeen, Occupancy, Order, Prompt, Sector, ShipId, Side, Tactic, Terrain,
    TranswarpRange,
};

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Mover {
    id: &'static ShipId,
    side: &'static Side,
    at: &'static mut Sector,
    tactic: Option<&'static Tactic>,
    range: Option<&'static TranswarpRange>,
    cloak: Option<&'static Cloak>,
    last_seen: Option<&'static LastSeen>,
}

pub(super) fn move_computer_ships(
    mut ships: Query<Mover>,
    map: Map,
    galaxy: Res<Galaxy>,
    mut dice: ResMut<Dice>,
    mut journal: ResMut<Journal>,
) {
    let mut ships: Vec<_> = ships.iter_mut().collect();
    ships.sort_unstable_by_key(|ship| *ship.id);
    let mut board = Occupancy::new(galaxy.bounds(), ships.iter().map(|ship| *ship.at).chain(map.obstacles()));
    let mut pursuits = Pursuits::plan(&ships, &map, &galaxy);

    for ship in ships.iter_mut().filter(|ship| *ship.side != Side::Player) {
        let tactic = ship.tactic.copied().unwrap_or_default();
        let (from, range) = (*ship.at, TranswarpRange::or_one(ship.range));
        // With dice of its own, what one ship draws cannot hint at where a cloaked one is.
        let mut dice = dice.fork();
        let to = match (tactic, pursuits.of(tactic)) {
            (Tactic::Hold, _) | (Tactic::Convoy, None) => from,
            (_, None) => wander(from, range, &board, &mut dice),
            (_, Some(pursuit)) => {
                let hunter = Hunter { at: from, range, manner: Manner::of(ship.cloak.is_some(), range) };
                pursuit.advance(hunter, &board, &mut dice)
            }
        };
        if to != from {
            board.release(from);
            board.take(to);
            *ship.at = to;
            journal.tell(Event::Moved { ship: *ship.id, from, to });
        }
    }
}

/// Any free sector in range, or the ship's own, with equal chance.
pub(super) fn wander(from: Sector, range: u32, board: &Occupancy, dice: &mut Dice) -> Sector {
    let (low, high) = board.bounds().corners(from, range);
    // The ship's own sector always qualifies, so this ends even on a full board.
    loop {
        let to = Sector::new(dice.between(low.row, high.row), dice.between(low.col, high.col));
        if to == from || board.is_free(to) {
            return to;
        }
    }
}

/// This turn's chases, one for each tactic that is in use and has something to chase.
struct Pursuits {
    hunt: Option<Pursuit>,
    raid: Option<Pursuit>,
    convoy: Option<Pursuit>,
}

impl Pursuits {
    fn plan(ships: &[MoverItem], map: &Map, galaxy: &Galaxy) -> Self {
        let known_position = |ship: &MoverItem| {
            let watched =
                || ships.iter().any(|other| other.side.opposes(*ship.side) && other.at.is_adjacent_to(*ship.at));
            let hidden =
                ship.cloak.is_some_and(|cloak| cloak.engaged) || (map.has(Terrain::Nebula, *ship.at) && !watched());
            if hidden { ship.last_seen.map(|seen| seen.at) } else { Some(*ship.at) }
        };
        let quarry = |side: Side| -> Vec<Sector> {
            ships.iter().filter(|ship| *ship.side == side).filter_map(known_position).collect()
        };
        let pursuit = |tactic: Tactic, goals: &dyn Fn() -> Vec<Sector>| {
            ships.iter().find(|ship| ship.tactic == Some(&tactic))?;
            let anchored = ships.iter().filter(|ship| ship.tactic == Some(&Tactic::Hold)).map(|ship| *ship.at);
            Pursuit::new(goals(), Occupancy::new(galaxy.bounds(), map.obstacles().chain(anchored)))
        };
        let allies_or_player =
            || Some(quarry(Side::Ally)).filter(|allies| !allies.is_empty()).unwrap_or_else(|| quarry(Side::Player));
        Self {
            hunt: pursuit(Tactic::Hunt, &|| quarry(Side::Player)),
            raid: pursuit(Tactic::Raid, &allies_or_player),
            convoy: pursuit(Tactic::Convoy, &|| map.all(Terrain::Beacon).collect()),
        }
    }

    fn of(&mut self, tactic: Tactic) -> Option<&mut Pursuit> {
        match tactic {
            Tactic::Wander | Tactic::Hold => None,
            Tactic::Hunt => self.hunt.as_mut(),
            Tactic::Raid => self.raid.as_mut(),
            Tactic::Convoy => self.convoy.as_mut(),
        }
    }
}

pub(super) fn move_player(mut desk: Desk, mut ships: Query<(&ShipId, &Side, &mut Sector)>) {
    let Some(Order::Move(to)) = desk.order_for(Prompt::Move) else { return };
    if let Some((&ship, _, mut at)) = ships.iter_mut().find(|(_, side, _)| **side == Side::Player) {
        desk.journal.tell(Event::Moved { ship, from: *at, to });
        *at = to;
    }
}
