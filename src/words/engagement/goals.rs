//! A battle's objective, and its optional goal.

use crate::rules::{Bonus, Objective, Side, Terrain, View};
use crate::words::{count, puzzles};

pub(in crate::words) fn objective(view: &View) -> String {
    let mission = view.mission();
    if let Some(goal) = view.puzzle_goal() {
        return puzzles::goal(goal, view);
    }
    let by = match mission.last_turn {
        None => String::new(),
        Some(turn) if turn == view.turn().number => " this turn".into(),
        Some(turn) => format!(" by turn {turn}"),
    };
    let ships = view.ships().iter().chain(mission.reinforcements.iter().map(|wave| &wave.ship));
    let marked: Vec<_> = ships.filter(|ship| ship.parts.marked.is_some()).collect();
    let (targets, marked) = (marked.len(), marked.first());
    let flagship = view.war().and_then(|war| war.flagship_in_battle());
    let due = mission.reinforcements.iter().find(|wave| wave.ship.parts.marked.is_some()).map(|wave| wave.turn);
    let arrival = due.filter(|&turn| turn > view.turn().number);
    let coming = arrival.map_or_else(String::new, |turn| format!(", which arrives on turn {turn},"));
    let marked = marked.map(|ship| ship.class).or(flagship).map_or("ship", |class| &class.data().short_name);
    let left = |number: usize| format!("{number} to go");
    match (mission.objective, mission.last_turn) {
        (Objective::Survive, Some(turns)) if view.engagement().is_some_and(|battle| battle.full_resolve == 1) => {
            format!("Let no colony be hit, and survive for {}.", count(turns, "turn"))
        }
        (Objective::Survive, Some(1)) => "Survive this turn.".into(),
        (Objective::Survive, Some(turns)) => format!("Survive for {turns} turns."),
        (Objective::Intercept, _) if view.war().is_some_and(|war| war.is_last_stand()) => {
            format!("Destroy the {marked}{coming}{by}, or Earth falls.")
        }
        (Objective::Intercept, _) if flagship.is_some() => format!("Destroy the {marked}{by}, or it gets away."),
        (Objective::Intercept, _) => format!("Destroy the marked {marked}{coming}{by}, before it escapes."),
        (Objective::Escort, _) if mission.allies > 1 => {
            format!("Get all the transports safely to the beacons{by}.")
        }
        (Objective::Escort, _) => {
            format!("Get the transport safely to the beacon{by}.")
        }
        (Objective::Capture, _) if view.engagement().is_some_and(|battle| battle.marked_prize.is_some()) => {
            "The prize is yours, so now just survive this turn.".into()
        }
        (Objective::Capture, _) => {
            let hull = view.position().map_or(1, |now| now.boarding_limit());
            format!("Board the marked {marked}{coming}{by}, once it is down to hull {hull} and no shields.")
        }
        (Objective::Rescue, _) => {
            let ally = view.ships().iter().find(|ship| ship.side == Side::Ally);
            let ally = ally.map_or("ally".into(), |ship| ship.class.data().short_name.to_lowercase());
            format!("Pick up every {ally}{by}, by ending a turn beside it ({}).", left(mission.allies))
        }
        (Objective::Blockade, _) => {
            let beacons = view.terrain().iter().filter(|feature| feature.kind == Terrain::Beacon).count();
            format!("End a turn on each beacon{by} ({}).", left(beacons))
        }
        (Objective::Demolish, _) if targets == 0 => "The targets are gone, so now just survive this turn.".into(),
        (Objective::Demolish, _) => {
            let next = arrival.map(|turn| format!(" One arrives on turn {turn}.")).unwrap_or_default();
            format!("Destroy every marked {marked}{by} ({}).{next}", left(targets))
        }
        _ => format!("Destroy every enemy{by}."),
    }
}

/// The optional goal with how far on it is, and whether it is achieved or failed once that is settled.
pub fn bonus(view: &View) -> Option<(String, Option<bool>)> {
    let (bonus, deeds) = view.engagement().and_then(|engagement| Some((engagement.bonus?, engagement.deeds)))?;
    let goal = match bonus {
        Bonus::NoColonyHit => "Let no colony be hit",
        Bonus::NoHullLost => "Lose no hull",
        Bonus::Capture => "Capture a ship",
        Bonus::Crossfire => "Make enemies hit each other",
        Bonus::Collisions => "Cause collisions",
        Bonus::Nova => "Destroy a ship with a nova",
        Bonus::BlackHole => "Push a ship into the black hole",
    };
    let tally = bonus.progress(deeds).filter(|(_, needed)| *needed > 1);
    let tally = tally.map_or_else(String::new, |(done, needed)| format!(" ({}/{needed})", done.min(needed)));
    // A goal to do something is settled by doing it, and one to avoid something by failing to.
    let is_met = bonus.is_met(deeds);
    let is_settled = is_met == bonus.progress(deeds).is_some() || view.turn().ending.is_some();
    Some((format!("{goal}{tally}"), is_settled.then_some(is_met)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::harness::Game;

    #[test]
    fn a_capture_asks_for_the_hull_that_marines_can_board() {
        let source = "rules = 'engagement'\nobjective = 'capture'\nturns = 5\nship = [\
            { class = 'federation', player = true, at = [3, 3], add = ['marines'] }, \
            { class = 'klingon', at = [0, 0], marked = true }]";
        assert!(objective(&Game::from_source(source, 1).view()).ends_with("hull 2 and no shields."));
    }
}
