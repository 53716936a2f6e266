//! Moving the computer's ships and the player's.

use std::rc::Rc;

use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;

use super::hunt::{Hunter, Manner, Routes};
use super::pursuit::{Choices, Mover, Pursuits};
use super::sight::Cover;
use crate::rules::{
    Cloak, Dice, Event, EventBuffer, Galaxy, LastSeen, Occupancy, Order, PhaseContext, Prompt, Sector, ShipId, Side,
    Tactic, Terrain, TerrainQuery, TranswarpRange,
};

#[derive(QueryData)]
#[query_data(mutable)]
pub(in crate::rules) struct MoverQuery {
    id: &'static ShipId,
    side: &'static Side,
    at: &'static mut Sector,
    tactic: Option<&'static Tactic>,
    range: Option<&'static TranswarpRange>,
    cloak: Option<&'static Cloak>,
    last_seen: Option<&'static LastSeen>,
}

pub(in crate::rules) fn move_computer_ships(
    mut ships: Query<MoverQuery>,
    terrain: TerrainQuery,
    galaxy: Res<Galaxy>,
    mut dice: ResMut<Dice>,
    mut events: ResMut<EventBuffer>,
) {
    let mut ships: Vec<_> = ships.iter_mut().collect();
    ships.sort_unstable_by_key(|ship| *ship.id);
    let mut board = Occupancy::new(galaxy.bounds(), ships.iter().map(|ship| *ship.at).chain(terrain.obstacles()));
    let movers: Vec<_> = ships.iter().map(|ship| mover(ship, &ships, &terrain)).collect();
    let routes = |_, goals: &[Sector], anchored: Vec<Sector>| {
        let obstacles = Occupancy::new(galaxy.bounds(), terrain.obstacles().chain(anchored));
        Rc::new(Routes::round(&obstacles).to(goals, usize::MAX))
    };
    let mut pursuits = Pursuits::plan(&movers, || terrain.all(Terrain::Beacon).collect(), routes);

    for (ship, mover) in ships.iter_mut().zip(&movers).filter(|(_, mover)| mover.side != Side::Player) {
        let Hunter { at: from, range, .. } = mover.hunter;
        // With dice of its own, what one ship draws cannot hint at where a cloaked one is.
        let mut dice = dice.fork();
        let to = match pursuits.choices(mover, |at| board.is_free(at)) {
            Choices::Stay => from,
            Choices::Anywhere => wander(from, range, &board, &mut dice),
            Choices::Among(best) => dice.pick(&best).unwrap_or(from),
        };
        pursuits.record_move(mover, to);
        if to != from {
            board.release(from);
            board.take(to);
            *ship.at = to;
            events.push(Event::Moved { ship: *ship.id, from, to });
        }
    }
}

/// Any free sector in range, or the ship's own, with equal chance.
pub(in crate::rules) fn wander(from: Sector, range: u32, board: &Occupancy, dice: &mut Dice) -> Sector {
    let (low, high) = board.bounds().corners(from, range);
    // The ship's own sector always qualifies, so this ends even on a full board.
    loop {
        let to = Sector::new(dice.between(low.row, high.row), dice.between(low.col, high.col));
        if to == from || board.is_free(to) {
            return to;
        }
    }
}

fn mover(ship: &MoverQueryItem, ships: &[MoverQueryItem], terrain: &TerrainQuery) -> Mover {
    let (side, at, range) = (*ship.side, *ship.at, TranswarpRange::or_one(ship.range));
    let known_at = || {
        let cover = Cover {
            is_cloaked: ship.cloak.is_some_and(|cloak| cloak.engaged),
            is_obscured: terrain.has(Terrain::Nebula, at),
        };
        cover.known_place(side, at, ship.last_seen.copied(), ships.iter().map(|other| (*other.side, *other.at)))
    };
    Mover {
        side,
        tactic: ship.tactic.copied().unwrap_or_default(),
        hunter: Hunter { at, range, manner: Manner::of(ship.cloak.is_some(), range) },
        known_at: (side != Side::Enemy).then(known_at).flatten(),
    }
}

pub(in crate::rules) fn move_player(mut context: PhaseContext, mut ships: Query<(&ShipId, &Side, &mut Sector)>) {
    let Some(Order::Move(to)) = context.order_for(Prompt::Move) else { return };
    if let Some((&ship, _, mut at)) = ships.iter_mut().find(|(_, side, _)| **side == Side::Player) {
        context.events.push(Event::Moved { ship, from: *at, to });
        *at = to;
    }
}
