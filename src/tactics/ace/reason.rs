//! The ace's order in one plain sentence.

use crate::rules::{Objective, Order, Prompt, Sector, Ship, Side, Terrain, View};
use crate::tactics::board;
use crate::tactics::forecast::{self, Odds, percent};
use crate::words::ship_name;

pub fn reason(view: &View, ship: &Ship, order: Order) -> String {
    match order {
        Order::Move(to) => for_move(view, ship, to),
        Order::Torpedo(at) | Order::Phasers(at) => for_shot(view, ship, at),
        Order::Fire(direction) => for_shot(view, ship, ship.at.toward(direction)),
        _ if view.turn().awaiting == Some(Prompt::Move) => for_move(view, ship, ship.at),
        _ if forecast::attacks(view).is_empty() => "Pass: no enemy is alongside.".into(),
        _ => "Hold fire: its shields would take the hit, and it would adapt for nothing.".into(),
    }
}

fn for_shot(view: &View, ship: &Ship, at: Sector) -> String {
    let attacks = forecast::attacks_from(view, ship.at);
    let found =
        view.ship_at(at).and_then(|target| Some((target, attacks.iter().find(|odds| odds.target == target.id)?)));
    let Some((target, odds)) = found else { return "Fire.".into() };
    match view.turn().awaiting {
        Some(Prompt::Torpedo) if target.parts.shields_now() == 0 => {
            format!("Torpedo {}: its shields are down already, but the shot costs nothing.", name(target))
        }
        Some(Prompt::Torpedo) => format!("Torpedo {}, so that your beam lands on its hull.", name(target)),
        _ => format!("Fire at {}: {}.", name(target), stakes(odds)),
    }
}

fn for_move(view: &View, ship: &Ship, to: Sector) -> String {
    let step = if to == ship.at { "Stay here".to_owned() } else { format!("Move to {to}") };
    let attacks = forecast::attacks_from(view, to);
    let safest = attacks.iter().min_by(|a, b| a.death.total_cmp(&b.death).then(b.kill.total_cmp(&a.kill)));
    let is_reaching = view.mission().objective == Objective::Reach;
    if is_reaching && view.terrain_at(to) == Some(Terrain::Beacon) {
        return format!("{step}: that is the beacon.");
    }
    let is_unsure = forecast::could_be_ambushed(view, to);
    let warning = if is_unsure { " A hidden ship may fire on you there." } else { "" };
    if let Some((odds, target)) = safest.and_then(|odds| Some((odds, view.ship(odds.target)?))) {
        return format!("{step} and take on {}: {}.{warning}", name(target), stakes(odds));
    }
    format!("{step} {}.{warning}", purpose(view, ship, to, is_unsure))
}

/// Why the ace ends its move in a sector with no enemy in sight beside it.
fn purpose(view: &View, ship: &Ship, to: Sector, is_unsure: bool) -> String {
    let shelter = if is_unsure { "to play for time" } else { "to keep out of reach" };
    let ground = board::ground(view);
    let nears = |goals: &[Sector], near_enough: u32| {
        let routes = ground.clone().to(goals, usize::MAX);
        routes.moves_from(to).is_some_and(|moves| moves <= near_enough || Some(moves) < routes.moves_from(ship.at))
    };
    let is_holed = ship.parts.hull.is_some_and(|hull| hull.now < hull.max);
    let is_drained = ship.parts.shields.is_some_and(|shields| shields.now < shields.max / 4 * 3);
    let in_nebula = view.terrain_at(to) == Some(Terrain::Nebula);
    let nearest = view.enemies().min_by_key(|enemy| enemy.at.steps_to(to));
    let trails: Vec<_> = view.contacts.iter().filter_map(|contact| Some(contact.parts.last_seen?.at)).collect();
    let allies: Vec<_> = view.ships().iter().filter(|other| other.side == Side::Ally).map(|ally| ally.at).collect();
    match nearest {
        _ if is_holed && nears(&board::all(view, Terrain::Starbase), 1) => {
            "to get your hull repaired at the starbase".into()
        }
        _ if view.mission().objective == Objective::Reach && nears(&board::all(view, Terrain::Beacon), 0) => {
            "to press on toward the beacon".into()
        }
        _ if is_drained && ship.parts.shield_regeneration.is_some() && !in_nebula => {
            format!("{shelter} while your shields regenerate")
        }
        _ if is_holed && ship.parts.auto_repair.is_some() => format!("{shelter} while your hull mends"),
        Some(enemy) if view.mission().objective != Objective::Survive && nears(&[enemy.at], 0) => {
            format!("to close on {}", name(enemy))
        }
        _ if nears(&allies, 1) => "to stay with the ships in your care".into(),
        _ if in_nebula => "to let the nebula hide you".into(),
        _ if nears(&trails, 1) => "to meet the hidden ship near where it was last seen".into(),
        Some(_) => format!("{shelter} until you can fight on better terms"),
        None => "to be well placed when an enemy shows itself".into(),
    }
}

fn stakes(odds: &Odds) -> String {
    let gain = if odds.kill > 0.0 { format!("{} to kill", percent(odds.kill)) } else { "no kill yet".into() };
    match odds.death {
        0.0 => format!("{gain}, and nothing in sight can destroy you this turn"),
        death => format!("{gain}, for a {} risk", percent(death)),
    }
}

fn name(ship: &Ship) -> String {
    let article = if ship.parts.pennant.is_some() { "" } else { "the " };
    format!("{article}{}", ship_name(ship.class, &ship.parts))
}
