//! What each captain thinks a position is worth, if the turn ended there.

use super::super::{Position, Presence, Unit};
use crate::rules::{Ending, Objective, Outcome, Reinforcement, SectorSet, Terrain};

pub const RESOLVE: i64 = 1000;
const HULL: i64 = 900;
const ALLY_HULL: i64 = 800;
const SHIELD: i64 = 160;
const TORPEDO: i64 = 110;
/// For each point that is stored for the next turn.
const RESERVE: i64 = 230;
const LENT_SHIELD: i64 = 200;
/// For the ambush that it holds in store.
const CLOAKED: i64 = 140;
/// Less than a point of resolve, so that one is spent to save that, and seldom otherwise.
const GIFT: i64 = 650;
/// For each system that will not work next turn.
const STILLED: i64 = 120;
const VICTORY: i64 = 900;
const DEFEAT: i64 = -1_000_000;
/// A failed objective that a War goes on from: a point of resolve, a reward, and the fleet to fight again.
const SETBACK: i64 = 4000;
const ENEMY: i64 = 330;
const ENEMY_HULL: i64 = 70;
const ENEMY_SHIELD: i64 = 30;
/// For each point between the marked ship and what the objective needs of it.
const MARKED_HULL: i64 = 330;
/// For each sector of a journey.
const STEP: i64 = 90;
/// For each ally to pick up, or beacon to pass.
const ERRAND: i64 = 700;
/// For each sector between the ship and a place where it may be needed next turn.
const DISTANCE: i64 = 12;
/// For each sector around the ship that is no way out.
const BLOCKED_EXIT: i64 = 6;
const DELAY: i64 = 150;
const HELD: i64 = 100;
/// For each sector or point of damage by which the marked ship is beyond what the turns left can make up.
const LATE: i64 = 1100;
/// About how many sectors or points of damage a turn is good for.
const WORK_A_TURN: u32 = 3;
/// The same against a flagship or a station, whose battle is all about it.
const HEAVY_WORK_A_TURN: u32 = 5;

/// Harm done, and nearness to the next enemy.
pub fn for_reckless(position: &mut Position) -> i64 {
    let enemies: SectorSet = position.enemies().map(|enemy| enemy.at).collect();
    -enemy_strength(position) - DISTANCE * i64::from(enemies.steps_from(position.player().at).unwrap_or(0))
}

/// What is kept and what is destroyed this turn. It plays the turn out in the position.
pub fn for_greedy(position: &mut Position) -> i64 {
    let ending = position.play_out();
    outcome(position, ending)
}

/// That, and how well the ship is placed for the next turn, once this one has been played out.
pub fn for_ace(position: &Position, ending: Option<Ending>) -> i64 {
    outcome(position, ending) + if ending.is_none() { prospects(position) } else { 0 }
}

fn outcome(after: &Position, ending: Option<Ending>) -> i64 {
    let kept = RESOLVE * i64::from(after.resolve)
        + HULL * i64::from(after.player().layers.hull)
        + after.wards().map(|ally| ALLY_HULL * i64::from(ally.layers.hull)).sum::<i64>();
    let shields = SHIELD * i64::from(after.player().layers.shields);
    match ending.map(Ending::outcome) {
        None => kept + shields - enemy_strength(after) - work_left(after),
        // Once it is won, what is left of the enemy and of the torpedoes only settles ties.
        Some(Outcome::Won) => kept + VICTORY + (TORPEDO * i64::from(after.torpedoes) - enemy_strength(after)) / 10,
        Some(_) if ending.is_some_and(Ending::is_fatal) => kept + 2 * DEFEAT - work_left(after),
        Some(_) if after.can_fight_again => kept - SETBACK - enemy_strength(after) - work_left(after),
        Some(_) => kept + DEFEAT - work_left(after),
    }
}

fn enemy_strength(position: &Position) -> i64 {
    let strength =
        |unit: &Unit| ENEMY + ENEMY_HULL * i64::from(unit.layers.hull) + ENEMY_SHIELD * i64::from(unit.layers.shields);
    position.enemies_left().map(strength).sum()
}

fn work_left(position: &Position) -> i64 {
    let way = |unit: &Unit| STEP * i64::from(position.all(Terrain::Beacon).steps_from(unit.at).unwrap_or(0));
    let layers = |unit: &Unit| MARKED_HULL * (i64::from(unit.layers.hull) + i64::from(unit.layers.shields));
    let here = position.player().at;
    let errands =
        |places: SectorSet| ERRAND * i64::from(places.len()) + STEP * i64::from(places.steps_from(here).unwrap_or(0));
    // A flagship's turrets are the way to it.
    let turrets = || {
        position.units_in(position.roles.turrets & position.roles.enemies & position.here).map(layers).sum::<i64>() / 3
    };
    match (position.mission.objective, position.marked_left().next()) {
        (Objective::Intercept, Some(marked)) => {
            layers(marked) + turrets() + STEP * i64::from(SectorSet::WIDTH) - way(marked)
        }
        (Objective::Capture | Objective::Demolish, _) => position.marked_left().map(|unit| ERRAND + layers(unit)).sum(),
        (Objective::Escort, _) => position.allies().map(way).sum(),
        (Objective::Rescue, _) => errands(position.allies().map(|ally| ally.at).collect()),
        (Objective::Blockade, _) => errands(position.all(Terrain::Beacon)),
        (Objective::Solve, _) => match position.goal.map_or(0, |goal| position.shortfall(goal)) {
            0 => 0,
            ships => ERRAND * i64::from(ships) + enemy_strength(position) / 2,
        },
        _ => 0,
    }
}

fn prospects(next: &Position) -> i64 {
    let here = next.player().at;
    let places = next.all(Terrain::Colony).iter().chain(next.enemies().map(|enemy| enemy.at));
    let prize = next.marked_left().map(|marked| 3 * marked.at.steps_to(here)).min().unwrap_or(0);
    let distance = places.map(|at| at.steps_to(here).max(2)).sum::<u32>() + prize;
    let exits = (SectorSet::only(here).grown() & next.open()).len();
    let is_delayed = |unit: &&Unit| {
        let was_due =
            || next.mission.reinforcements.iter().any(|wave| wave.ship.id == unit.ship.id && wave.turn <= next.turn);
        // To hold back the marked ship is only to lose time, and a full board holds back the rest by itself.
        unit.presence == Presence::Due(next.turn + 1)
            && unit.parts().marked.is_none()
            && was_due()
            && next.has_room_for(unit)
    };
    TORPEDO * i64::from(next.torpedoes.min(3))
        + DELAY * next.units_in(next.due).filter(is_delayed).count() as i64
        + RESERVE * i64::from(next.power - next.full_power)
        + LENT_SHIELD * i64::from(next.lent_shields.len())
        + GIFT * i64::from(next.gifts_left())
        - STILLED * i64::from(next.stilled.count_ones())
        + CLOAKED * i64::from(next.player().is_cloaked)
        - DISTANCE * i64::from(distance)
        - (LATE * i64::from(lateness(next))).min(if next.can_fight_again { SETBACK } else { i64::MAX })
        - HELD * i64::from(next.is_held())
        - BLOCKED_EXIT * i64::from(8 - exits)
}

fn lateness(next: &Position) -> u32 {
    let Some(last) = next.mission.last_turn else { return 0 };
    let (here, turns) = (next.player().at, (last + 1).saturating_sub(next.turn));
    // With no turn to spare, each must take the ship to another.
    let errands = |places: SectorSet| match places.len().checked_sub(turns) {
        Some(too_many) => 3 * too_many + places.steps_from(here).unwrap_or(0).saturating_sub(2),
        None => 0,
    };
    match (next.mission.objective, next.marked_left().next()) {
        (Objective::Rescue, _) => errands(next.allies().map(|ally| ally.at).collect()),
        (Objective::Blockade, _) => errands(next.all(Terrain::Beacon)),
        (_, None) => 0,
        (_, Some(marked)) => {
            let is_kept_out =
                |wave: &Reinforcement| wave.ship.id == marked.ship.id && wave.turn <= next.turn && !marked.is_here();
            // To keep it from arriving only loses a turn.
            if next.mission.reinforcements.iter().any(is_kept_out) {
                return WORK_A_TURN;
            }
            let layers: u32 = next.marked_left().map(|unit| unit.layers.hull + unit.layers.shields).sum();
            let is_heavy = marked.parts().flagship.is_some() || next.mission.objective == Objective::Demolish;
            let (work, rate) =
                (layers + marked.at.steps_to(here), if is_heavy { HEAVY_WORK_A_TURN } else { WORK_A_TURN });
            let sealed =
                marked.bulkheads.map_or(0, |part| marked.layers.hull.saturating_sub(part.limit.saturating_mul(turns)));
            work.saturating_sub(1).saturating_sub(rate.saturating_mul(turns)).max(sealed)
        }
    }
}
