//! Skirmish's and Duel's readouts in the terminal.

use serde_json::{Value, json};

use super::typed::typed;
use crate::rules::{Direction, Order, Parts, Prompt, Ship, ShipId, Side, View};
use crate::tactics::forecast::{self, MoveRisk, Odds, percent};
use crate::words::{self, ship_name};

pub(super) fn gauges(parts: &Parts) -> String {
    let shields = parts.shields.map(|shields| format!("shields {}/{}", shields.now, shields.max));
    let hull = parts.hull.map(|hull| format!("hull {}/{}", hull.now, hull.max));
    [shields, hull, parts.invulnerable.map(|_| "invulnerable".into())]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(", ")
}

/// An enemy is listed when it is within `listed_range` of the player.
pub(super) fn roster(view: &View, listed_range: u32) -> Vec<String> {
    let player = view.player();
    let mut lines: Vec<_> = player
        .iter()
        .map(|ship| format!("Turn {}. You are at {}: {}.", view.turn().number, ship.at, gauges(&ship.parts)))
        .collect();
    if view.switches().covert_sensors {
        lines.push("Covert sensors:".into());
    }
    let is_listed = |ship: &&Ship| {
        let is_near = player.is_some_and(|player| player.at.steps_to(ship.at) <= listed_range);
        ship.side != Side::Player && (view.switches().covert_sensors || is_near || ship.side == Side::Ally)
    };
    lines.extend(view.ships().iter().filter(is_listed).map(|ship| {
        let omits_sector = view.switches().covert_sensors && view.turn().awaiting != Some(Prompt::Move);
        let sector = if omits_sector { String::new() } else { format!(" at {}", ship.at) };
        format!("  {}{sector}: {}", words::ship_name(ship.class, &ship.parts), gauges(&ship.parts))
    }));
    lines
}

pub(super) fn forecast(view: &View) -> (Vec<String>, Value) {
    if view.turn().awaiting == Some(Prompt::Move) { moves(view) } else { attacks(view) }
}

fn moves(view: &View) -> (Vec<String>, Value) {
    let risks = forecast::moves(view);
    let line = |risk: &MoveRisk| {
        let mut line = format!("  {:<8}{:>5}", risk.at.to_string(), percent(risk.death));
        if let Some(best) = risk.odds.first() {
            line += &format!("  firing at {}: {} to kill", name(view, best.target), percent(best.kill));
        }
        if let Some(worst) = risk.worst_case {
            line += &format!("  ({} if a hidden ship is alongside)", percent(worst));
        }
        line + &risk
            .odds
            .first()
            .and_then(Odds::cost)
            .map_or_else(String::new, |cost| format!("; expect to lose {cost}"))
    };
    let heading = "The chance of being destroyed this turn, in each sector that you can reach:".to_owned();
    ([heading].into_iter().chain(risks.iter().map(line)).collect(), json!(risks))
}

fn attacks(view: &View) -> (Vec<String>, Value) {
    let attacks = forecast::attacks(view);
    let paragraph = |odds: &Odds| {
        let (kill, death) = (percent(odds.kill), percent(odds.death));
        let cost = odds.cost().map_or_else(String::new, |cost| format!("\n  Expect to lose {cost}"));
        format!(
            "{}: {kill} to kill, {death} to be destroyed{cost}\n  {}",
            name(view, odds.target),
            odds.working.join("\n  ")
        )
    };
    let mut lines: Vec<_> = attacks.iter().map(paragraph).collect();
    if lines.is_empty() {
        lines.push("No enemy is alongside: nothing to fire at, and nothing can fire at you.".into());
    }
    (lines, json!(attacks))
}

fn name(view: &View, id: ShipId) -> String {
    view.ship(id).map(|ship| format!("{} at {}", ship_name(ship.class, &ship.parts), ship.at)).unwrap_or_default()
}

/// Cheats are left out. A move that a hidden ship would block is not, since that would give it away.
pub(super) fn legal(view: &View) -> Vec<String> {
    let Some(player) = view.player() else { return Vec::new() };
    if view.turn().awaiting == Some(Prompt::Cheat) {
        return ["i", "d", "x"].map(Into::into).into();
    }
    let moves = view.bounds().within(player.at, player.parts.range()).map(Order::Move);
    let shots = player.at.neighbours().flat_map(|at| [Order::Torpedo(at), Order::Phasers(at)]);
    let orders = moves.chain(shots).chain(Direction::ALL.map(Order::Fire)).chain([Order::Pass]);
    orders.filter(|&order| view.check(order).is_ok()).map(|order| typed(order, view)).collect()
}

pub(super) fn add_to_ship(parts: &Parts, ship: &mut Value) {
    ship["hull"] = json!(parts.hull_now());
    ship["shields"] = json!(parts.shields_now());
}
