//! Why a valid scenario may be impossible to win or to end: first by reasoning about its openings, and then by trying it.

mod classic;
mod routes;

use std::sync::Arc;
use std::time::Duration;

use super::{Captain, Pilot, sim};
use crate::rules::{Objective, Outcome, Scene, Side, Tactic, Terrain, bare_world};
use crate::scenario::{Options, Scenario, Setup};
use crate::words::{count, ship_name};

/// How long someone who is waiting for the answer should let the ace try.
pub const PATIENCE: Duration = Duration::from_secs(5);
const MOST_OPENINGS: usize = 100;
const TRIAL_GAMES: u64 = 30;

/// Each is a sentence with no capital and no full stop.
pub fn of(scenario: &Arc<Scenario>, is_out_of_time: impl Fn() -> bool) -> Vec<String> {
    let setup = |seed| Setup { scenario: scenario.clone(), options: Options::default(), seed };
    let first = setup(1).opening().scene;
    // Somebody wins a match, and it always has a last turn.
    if first.versus.is_some() {
        return late_arrivals(&first).collect();
    }
    // Fewer of a vast battle's, so that the answer is still quick.
    let work = first.bounds().area() + 200 * (first.ships.len() + first.mission.reinforcements.len());
    let openings = if scenario.lists_board { (200_000 / work).clamp(1, MOST_OPENINGS) } else { 0 };
    let mut found: Vec<(String, usize)> = Vec::new();
    for fault in (1..=openings).flat_map(|seed| faults(&setup(seed as u64).opening().scene)) {
        match found.iter_mut().find(|(earlier, _)| *earlier == fault) {
            Some((_, seeds)) => *seeds += 1,
            None => found.push((fault, 1)),
        }
    }
    if found.is_empty() {
        return trial(setup, is_out_of_time).into_iter().collect();
    }
    let with_odds = |(fault, seeds)| {
        if seeds == openings { fault } else { format!("{fault} (with {seeds} of the first {openings} seeds)") }
    };
    found.into_iter().map(with_odds).collect()
}

fn faults(scene: &Scene) -> Vec<String> {
    let has_enemy = scene.enemies().next().is_some() || !scene.mission.reinforcements.is_empty();
    if !has_enemy && scene.mission.objective != Objective::Reach {
        return vec!["there is no enemy, so it is won on the first turn".into()];
    }
    let convoy = convoy_fault(scene);
    let own = scene.engagement.is_none().then(|| classic::obstacle(scene, convoy.is_none())).flatten();
    let ending = if scene.mission.last_turn.is_none() { ", and with no `turns` it may never end" } else { "" };
    late_arrivals(scene)
        .chain(convoy)
        .chain(bonus_fault(scene))
        .chain(own.map(|cause| format!("it cannot be won{ending}: {cause}")))
        .collect()
}

/// For the last of them.
fn late_arrivals(scene: &Scene) -> impl Iterator<Item = String> {
    let latest = scene.mission.reinforcements.iter().max_by_key(|wave| wave.turn);
    latest.zip(scene.mission.last_turn).filter(|(wave, last)| wave.turn > *last).into_iter().map(|(wave, last)| {
        let (name, turn) = (ship_name(wave.ship.class, &wave.ship.parts), wave.turn);
        let verdict = if scene.mission.objective == Objective::Destroy || wave.ship.parts.marked.is_some() {
            "it cannot be won: "
        } else {
            ""
        };
        format!("{verdict}{name} `arrives` on turn {turn}, but the last turn is {last}")
    })
}

fn bonus_fault(scene: &Scene) -> Option<String> {
    let needed = scene.engagement.as_ref()?.bonus?.needs()?;
    (!scene.has_terrain(needed)).then(|| format!("the optional goal cannot be met: there is no {}", needed.name()))
}

/// Why the allies cannot all get to beacons, in a battle that sets them that task.
fn convoy_fault(scene: &Scene) -> Option<String> {
    let beacons: Vec<_> =
        scene.terrain.iter().filter(|feature| feature.kind == Terrain::Beacon).map(|feature| feature.at).collect();
    if !matches!(scene.mission.objective, Objective::Defend | Objective::Escort) || beacons.is_empty() {
        return None;
    }
    let mut allies = scene.ships.iter().filter(|ship| ship.side == Side::Ally);
    let mut routes = routes::Routes::new(routes::lasting_obstacles(scene), beacons.clone());
    let cause = if scene.mission.allies > beacons.len() {
        format!("there are {} of them, and only {}", scene.mission.allies, count(beacons.len(), "beacon"))
    } else {
        allies.find_map(|ally| {
            // In an Engagement it can be pushed there.
            let stays = ally.parts.tactic == Some(Tactic::Hold) && scene.engagement.is_none();
            let name = ship_name(ally.class, &ally.parts);
            match routes.moves(ally.at, ally.parts.range()) {
                None => Some(format!("{name} has no route to one")),
                Some(1..) if stays => Some(format!("{name} never moves, since its `tactic` is \"hold\"")),
                Some(_) => None,
            }
        })?
    };
    Some(format!("the allies can never all be on beacons: {cause}"))
}

/// Nothing, once the ace has won a game.
fn trial(setup: impl Fn(u64) -> Setup, is_out_of_time: impl Fn() -> bool) -> Option<String> {
    let (mut world, mut losses) = (bare_world(), 0);
    for seed in 1..=TRIAL_GAMES {
        let result =
            sim::play_from(&setup(seed).opening(), Pilot::new(Captain::Ace, seed), &mut world, &is_out_of_time);
        match result.outcome() {
            Some(Outcome::Won) => return None,
            Some(_) => losses += 1,
            None if losses > 0 && is_out_of_time() => break,
            None => {
                let turns = count(result.turns.min(sim::MOST_TURNS) as usize, "turn");
                return Some(format!(
                    "it may never end: the ace had neither won nor lost when it was stopped, after {turns}"
                ));
            }
        }
    }
    Some(format!("it may be impossible to win: the ace won none of {}", count(losses, "game")))
}
