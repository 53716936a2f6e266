//! The captain who heads for the nearest enemy or beacon, and fires everything.

use super::board;
use crate::rules::{Dice, Objective, Order, Prompt, Sector, Ship, Terrain, View};

pub fn order(view: &View, ship: &Ship, prompt: Prompt, refused: &[Order], dice: &mut Dice) -> Option<Order> {
    if prompt != Prompt::Move {
        let target = view.enemies().find(|enemy| enemy.at.is_adjacent_to(ship.at))?;
        return Some(board::shot_order(ship.at, target.at, prompt));
    }
    let board = board::occupied(view);
    let is_open = |&to: &Sector| to == ship.at || (board.is_free(to) && !refused.contains(&Order::Move(to)));
    let open = view.bounds().within(ship.at, ship.parts.range()).filter(is_open);
    let goals = goals(view, ship);
    let Some(&nearest) = goals.iter().min_by_key(|goal| goal.steps_to(ship.at)) else {
        return dice.pick(&open.collect::<Vec<_>>()).map(|to| board::move_order(ship.at, to));
    };
    // Open space needs no route, which keeps the classic game quick to simulate.
    let routes = board::obstacles(view).next().map(|_| board::ground(view).to(&goals, usize::MAX));
    // Chasing a cloaked ship round a star could go on for ever, so now and then it lets that ship come.
    let follows_a_trail = view.mission().objective != Objective::Reach && view.ship_at(nearest).is_none();
    if routes.is_some() && follows_a_trail && dice.chance(0.1) {
        return Some(Order::Pass);
    }
    let remoteness = |to: Sector| {
        let moves = routes.as_ref().map_or(to.steps_to(nearest), |routes| routes.remoteness(to, nearest));
        (moves, to.row.abs_diff(nearest.row) + to.col.abs_diff(nearest.col))
    };
    open.min_by_key(|&to| remoteness(to)).map(|to| board::move_order(ship.at, to))
}

fn goals(view: &View, ship: &Ship) -> Vec<Sector> {
    if view.mission().objective == Objective::Reach {
        return board::all(view, Terrain::Beacon);
    }
    // A trail that has led here and found nothing is cold.
    let trails = view.contacts.iter().filter_map(|contact| contact.parts.last_seen);
    let trails = trails.filter(|seen| seen.turn + 1 >= view.turn().number || seen.at.steps_to(ship.at) > 1);
    view.enemies().map(|enemy| enemy.at).chain(trails.map(|seen| seen.at)).collect()
}
