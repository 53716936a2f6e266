//! The way to a sector that is several moves off.

use std::collections::HashSet;

use crate::rules::engagement::{Action, ActionKind, Position};
use crate::rules::{Outcome, Sector};

#[derive(Clone)]
struct Way<'a> {
    end: Position<'a>,
    moves: Vec<Action>,
    /// A diagonal counts for more, so that the straightest way is the shortest.
    length: u32,
}

impl Way<'_> {
    fn on(&self, step: Action) -> Self {
        let end = self.end.after(step);
        let (from, to) = (self.end.player().at, end.player().at);
        let length = self.length + from.row.abs_diff(to.row) + from.col.abs_diff(to.col);
        Self { end, moves: [&self.moves[..], &[step]].concat(), length }
    }
}

/// The fewest moves that get there in this turn, and of those the ones that lose least on the way.
pub(super) fn to(start: &Position, destination: Sector) -> Option<Vec<Action>> {
    let mut reached = HashSet::from([start.player().at]);
    let mut ways = vec![Way { end: start.clone(), moves: Vec::new(), length: 0 }];
    while !ways.is_empty() {
        let mut further = Vec::new();
        for way in ways.iter().filter(|way| way.end.verdict().is_none()) {
            further.extend(way.end.actions().filter(|step| step.kind() == ActionKind::Move).map(|step| way.on(step)));
        }
        further.retain(|way| way.end.verdict().is_none_or(|ending| ending.outcome() != Outcome::Lost));
        further.sort_by_key(|way| (way.end.stakes().lost_since(start.stakes()), way.length));
        further.retain(|way| reached.insert(way.end.player().at));
        if let Some(way) = further.iter().find(|way| way.end.player().at == destination) {
            return Some(way.moves.clone());
        }
        ways = further;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Direction::{E, NE, SE};
    use crate::tests::harness::Game;

    fn route(terrain: &str, destination: [i32; 2]) -> Option<Vec<Action>> {
        let ships = "ship = [{ class = 'federation', player = true, at = [3, 0] }, { class = 'klingon', at = [7, 7] }]";
        let view = Game::from_source(&format!("rules = 'engagement'\n{terrain}\n{ships}"), 1).view();
        to(&view.position().unwrap(), destination.into())
    }

    #[test]
    fn it_goes_straight_as_far_as_the_free_move_and_the_power_take_it() {
        assert_eq!([route("", [3, 4]), route("", [3, 5])], [Some(vec![Action::Move(E); 4]), None]);
    }

    #[test]
    fn it_goes_round_what_is_solid_and_what_would_hurt() {
        let terrain = "mine = [{ at = [3, 1] }]\nasteroid = [{ at = [4, 1] }]";
        assert_eq!(route(terrain, [3, 2]), Some(vec![Action::Move(NE), Action::Move(SE)]));
    }
}
