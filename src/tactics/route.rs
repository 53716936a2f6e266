//! The way that a ship would take across a classic board, a move at a time.

use super::board;
use crate::rules::classic::hunt::Routes;
use crate::rules::{Occupancy, Sector, Ship, Terrain, View};

/// The player's shortest way to a sector, or to beside it if it is taken. Of equal ways, the least exposed.
pub fn to_sector(view: &View, goal: Sector) -> Vec<Sector> {
    let Some(player) = view.player() else { return Vec::new() };
    let exposure = |at: Sector| view.enemies().filter(|enemy| enemy.at.is_adjacent_to(at)).count();
    walk(board::occupied(view), player, goal, exposure)
}

/// One of the ways that a convoy may take. The dice choose among those that are equally short.
pub fn of_convoy(view: &View, ship: &Ship) -> Vec<Sector> {
    let beacon = board::all(view, Terrain::Beacon).into_iter().min_by_key(|beacon| beacon.steps_to(ship.at));
    beacon.map_or_else(Vec::new, |beacon| {
        walk(Occupancy::new(view.bounds(), board::obstacles(view)), ship, beacon, |_| 0)
    })
}

fn walk(mut board: Occupancy, ship: &Ship, goal: Sector, exposure: impl Fn(Sector) -> usize) -> Vec<Sector> {
    board.release(ship.at);
    let routes = Routes::round(&board).to(&[goal], usize::MAX);
    let step = |&from: &Sector| {
        let open = || board.bounds().within(from, ship.parts.range()).filter(|&to| board.is_free(to));
        let least = open()
            .map(|to| routes.remoteness(to, goal))
            .min()
            .filter(|&least| least < routes.remoteness(from, goal))?;
        let squared = |to: Sector| (to.row - goal.row).pow(2) + (to.col - goal.col).pow(2);
        open().filter(|&to| routes.remoteness(to, goal) == least).min_by_key(|&to| (exposure(to), squared(to)))
    };
    std::iter::successors(Some(ship.at), step).skip(1).collect()
}
