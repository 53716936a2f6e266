//! Whether an order may be carried out.
//!
//! The rules ask with the whole scene. Buttons and highlights ask with the player's view, in
//! which a cloaked ship's sector looks as free as any other.

use super::{Aim, Cheat, Order, Prompt, Refusal, Rules, Scene, Sector, Ship, Side, patrol};

pub fn check(scene: &Scene, order: Order) -> Result<(), Refusal> {
    let (None, Some(player)) = (scene.turn.ending, scene.player()) else {
        return Err(Refusal::GameOver);
    };
    let prompt = scene.turn.awaiting.ok_or(Refusal::MidTurn)?;
    if !belongs_to(scene.galaxy.rules, order) {
        return Err(Refusal::WrongGame);
    }
    match (order, prompt) {
        (Order::Quit | Order::Debug, _) => Ok(()),
        (Order::Cheat(cheat), _) => check_cheat(scene, player, cheat),
        (Order::LeaveHiddenMenu, Prompt::Cheat) => Ok(()),
        (_, Prompt::Cheat) => Err(Refusal::WrongPrompt(prompt)),
        (Order::Pass | Order::OpenHiddenMenu, _) | (Order::Fire(_), Prompt::Fire) => Ok(()),
        (Order::Move(to), Prompt::Move) => check_move(scene, player, to),
        (Order::Torpedo(at), Prompt::Torpedo) | (Order::Phasers(at), Prompt::Phasers) => check_shot(scene, player, at),
        (Order::Patrol(order), _) => patrol::check(scene, player, order),
        _ => Err(Refusal::WrongPrompt(prompt)),
    }
}

fn belongs_to(rules: Rules, order: Order) -> bool {
    match order {
        Order::Quit => true,
        Order::Debug => rules != Rules::Duel,
        Order::Move(_) | Order::Pass | Order::Cheat(Cheat::Invulnerable) => rules != Rules::Patrol,
        Order::Fire(_) | Order::OpenHiddenMenu | Order::LeaveHiddenMenu | Order::Cheat(Cheat::Debug) => {
            rules == Rules::Duel
        }
        Order::Torpedo(_) | Order::Phasers(_) | Order::Cheat(_) => rules == Rules::Skirmish,
        Order::Patrol(_) => rules == Rules::Patrol,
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
