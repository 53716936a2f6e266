//! What Skirmish and Duel share as rule sets: their check, their limits and their points.

use crate::rules::{
    Aim, BattleResult, Cheat, Checked, Event, Harm, Impossible, Order, Outcome, Prompt, Refusal, Scene, Sector, Ship,
    Side, Terrain,
};

const KILL: f64 = 100.0;
const VICTORY: f64 = 500.0;
const WHOLE_HULL: f64 = 300.0;
const FIRST_TURN_WIN: f64 = 200.0;
/// The bonus for speed has halved after this many more turns, and never quite runs out.
const HALVING_TURNS: f64 = 10.0;

pub(in crate::rules) fn check(scene: &Scene, player: &Ship, prompt: Prompt, order: Order) -> Result<(), Refusal> {
    match (order, prompt) {
        (Order::Cheat(cheat), _) => check_cheat(scene, player, cheat),
        (Order::LeaveHiddenMenu, Prompt::Cheat) => Ok(()),
        (_, Prompt::Cheat) => Err(Refusal::WrongPrompt(prompt)),
        (Order::Pass | Order::OpenHiddenMenu, _) | (Order::Fire(_), Prompt::Fire) => Ok(()),
        (Order::Move(to), Prompt::Move) => check_move(scene, player, to),
        (Order::Torpedo(at), Prompt::Torpedo) | (Order::Phasers(at), Prompt::Phasers) => check_shot(scene, player, at),
        _ => Err(Refusal::WrongPrompt(prompt)),
    }
}

fn check_move(scene: &Scene, player: &Ship, to: Sector) -> Result<(), Refusal> {
    check_on_board(scene, to)?;
    match player.parts.range() {
        range if player.at.steps_to(to) <= range => check_free(scene, player, to),
        1 => Err(Refusal::NotAdjacent(to)),
        range => Err(Refusal::OutOfRange { at: to, range }),
    }
}

fn check_shot(scene: &Scene, player: &Ship, at: Sector) -> Result<(), Refusal> {
    check_on_board(scene, at)?;
    // Range comes first, so that a refusal never tells what is in a distant nebula.
    if player.at.steps_to(at) > 1 {
        return Err(Refusal::NotAdjacent(at));
    }
    match scene.ship_at(at).ok_or(Refusal::NoShip(at))?.side {
        Side::Player => Err(Refusal::OwnShip),
        Side::Ally => Err(Refusal::Friendly),
        Side::Enemy => Ok(()),
    }
}

fn check_cheat(scene: &Scene, player: &Ship, cheat: Cheat) -> Result<(), Refusal> {
    let target = match cheat {
        Cheat::Invulnerable | Cheat::Sensors | Cheat::Debug => return Ok(()),
        Cheat::Slipstream(to) => return check_on_board(scene, to).and_then(|()| check_free(scene, player, to)),
        Cheat::Cannon(Aim::Ship(id)) => scene.ship(id).ok_or(Refusal::NoSuchShip)?,
        Cheat::Cannon(Aim::Sector(at)) => {
            check_on_board(scene, at)?;
            scene.ship_at(at).ok_or(Refusal::NoShip(at))?
        }
    };
    if target.id == player.id { Err(Refusal::OwnShip) } else { Ok(()) }
}

fn check_on_board(scene: &Scene, at: Sector) -> Result<(), Refusal> {
    let bounds = scene.bounds();
    if bounds.contains(at) { Ok(()) } else { Err(Refusal::OffGalaxy(bounds)) }
}

fn check_free(scene: &Scene, player: &Ship, at: Sector) -> Result<(), Refusal> {
    if let Some(terrain) = scene.terrain_at(at).filter(|terrain| terrain.blocks()) {
        return Err(Refusal::Blocked(at, terrain));
    }
    match scene.ship_at(at) {
        None => Ok(()),
        Some(ship) if ship.id == player.id => Err(Refusal::AlreadyThere),
        Some(ship) if ship.side == Side::Enemy && ship.parts.is_cloaked() => Err(Refusal::SomethingCloaked),
        Some(ship) if !scene.is_in_sight(ship) => Err(Refusal::SomethingInNebula),
        Some(_) => Err(Refusal::Occupied(at)),
    }
}

pub(in crate::rules) fn validate(scene: &Scene) -> Checked {
    Impossible::unless(scene.voyage.is_none(), "a patrol has a voyage, and no other game does")?;
    scene.validate_no_resolve()?;
    scene.validate_terrain(|feature| {
        use Terrain::{Beacon, Nebula, Star, Starbase};
        feature.quadrant.is_none() && matches!(feature.kind, Star | Starbase | Nebula | Beacon)
    })
}

pub(in crate::rules) fn has_event(event: &Event) -> bool {
    !matches!(event, Event::Patrol(_) | Event::Engagement(_) | Event::Hit { harm: Harm::Energy { .. }, .. })
}

/// For kills, and for a win also the hull left and the speed.
pub(in crate::rules) fn points(opening: &Scene, last: &Scene) -> f64 {
    let enemies = |result: &BattleResult| result.enemies_left + result.enemies_to_come;
    let result = BattleResult::of(last);
    let kills = KILL * enemies(&BattleResult::of(opening)).saturating_sub(enemies(&result)) as f64;
    if result.outcome() != Some(Outcome::Won) {
        return kills;
    }
    let hull_left = result.hull().map_or(0.0, |hull| f64::from(hull.now) / f64::from(hull.max));
    let speed = HALVING_TURNS / (HALVING_TURNS + f64::from(result.turns) - 1.0);
    (kills + VICTORY + WHOLE_HULL * hull_left + FIRST_TURN_WIN * speed).round()
}
