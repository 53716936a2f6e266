//! Engagement's readouts in the terminal.

use crate::rules::engagement::Module;
use serde_json::{Value, json};

use super::battle;
use crate::rules::engagement::EngagementOrder;
use crate::rules::war::Doctrine;
use crate::rules::{Cause, Parts, Scene, Ship, Side, View};
use crate::tactics::engagement::{Preview, Victim};
use crate::words::engagement::{bonus, losses, thing_at, weak_point};
use crate::words::in_a_list;
use crate::words::{self, ship_name};

pub(super) fn status(view: &View) -> Vec<String> {
    let mut lines = battle::roster(view, 0);
    let (Some(position), None) = (view.position(), view.turn().ending) else {
        return lines;
    };
    let free_move = if position.power.used.impulse { "" } else { " and a free move" };
    lines.push(format!(
        "Power {}{free_move}, torpedoes {}, resolve {}. {}",
        position.power.now,
        position.torpedoes,
        position.resolve,
        words::objective(view)
    ));
    lines.extend(modules(&position.player().ship.parts));
    lines.extend(bonus(view).map(|(goal, _)| format!("Optional: {goal}.")));
    lines.extend(threats(view, |_| true, "you"));
    lines.extend(
        position.arriving().map(|unit| {
            format!("  {} arrives at {} next turn.", ship_name(unit.ship.class, &unit.ship.parts), unit.at)
        }),
    );
    lines
}

pub(super) fn modules(parts: &Parts) -> impl Iterator<Item = String> {
    Module::all_in(parts).map(|module| {
        let usage = if module.device().is_some() {
            format!(" (use {} ROW COL)", module.key())
        } else {
            format!(" ({})", module.key())
        };
        format!("  {}{usage}: {}", module.data().name, module.data().text)
    })
}

/// A line for each of these enemies. `cruiser` is what to call the player's ship.
pub(super) fn threats(view: &View, is_listed: fn(&Ship) -> bool, cruiser: &str) -> Vec<String> {
    let Some(preview) = Preview::of(view, &[]) else { return Vec::new() };
    view.enemies().filter(|enemy| is_listed(enemy)).map(|enemy| threat(enemy, view, &preview, cruiser)).collect()
}

fn threat(enemy: &Ship, view: &View, preview: &Preview, cruiser: &str) -> String {
    let victim = |victim: &Victim| match *victim {
        Victim::Ship { id, loss, .. } => {
            let name = view
                .ship(id)
                .filter(|ship| ship.side != Side::Player)
                .map_or(cruiser.into(), |ship| thing_at(view, ship.at));
            format!("{name} ({})", losses(loss))
        }
        Victim::Terrain { kind, at } => format!("the {kind} at {at}"),
    };
    let victims: Vec<_> = preview.victims_of(enemy.id).map(|hit| victim(&hit)).collect();
    let parts = &enemy.parts.engagement;
    let intent = match parts.aim.zip(parts.attack) {
        Some((aim, attack)) => {
            let hits = if victims.is_empty() { "nothing".into() } else { in_a_list(&victims) };
            format!("{} {}, hitting {hits}", attack.kind.weapon().name(), aim.direction)
        }
        None => parts.holding_beam.map_or("no aim".into(), |beam| format!("holds you within {}", beam.0)),
    };
    let doctrine = view.war().and(Doctrine::of(enemy));
    let marked = if parts.marked.is_some() { " (marked)" } else { "" };
    format!(
        "  {}{marked} at {}: {}{}{}; {intent}.{}",
        ship_name(enemy.class, &enemy.parts),
        enemy.at,
        battle::gauges(&enemy.parts),
        parts.bulkheads.map_or_else(String::new, |part| format!(", and can lose {} more hull this turn", part.left())),
        doctrine.map_or_else(String::new, |doctrine| format!("; {}", doctrine.data().name.to_lowercase())),
        parts.weak_point.map_or_else(String::new, |each| format!(" {}", weak_point(each))),
    )
}

pub(super) fn forecast(view: &View) -> (Vec<String>, Value) {
    let Some(preview) = Preview::of(view, &[]) else { return Default::default() };
    let mut destroyed: Vec<_> =
        preview.lost_ships().filter(|(_, cause)| *cause != Cause::Captured).map(|(id, _)| id).collect();
    destroyed.sort_unstable();
    let mut lines = vec![format!("If you end now: hull {}, resolve {}.", preview.hull, preview.resolve)];
    let lost = destroyed.iter().filter_map(|&id| view.ship(id)).filter(|ship| ship.side != Side::Player);
    lines.extend(lost.map(|ship| format!("  {} is destroyed.", ship_name(ship.class, &ship.parts))));
    lines.extend(preview.ending.map(|ending| format!("  {}.", words::ending(ending, view.rules()).0)));
    (lines, json!({ "hull": preview.hull, "resolve": preview.resolve, "destroyed": destroyed }))
}

pub(super) fn legal(view: &View) -> Vec<String> {
    let position = view.position();
    let actions = position.iter().flat_map(|position| position.actions()).map(EngagementOrder::Act);
    let orders = actions.chain([EngagementOrder::Undo, EngagementOrder::End]);
    orders.filter(|&order| view.check(order.into()).is_ok()).map(|order| order.to_string()).collect()
}

pub(super) fn add_to_state(scene: &Scene, state: &mut Value) {
    let Some(engagement) = &scene.engagement else { return };
    let power = scene.player().and_then(|player| player.parts.engagement.power).unwrap_or_default();
    let arrivals = scene.mission.reinforcements.iter();
    state["power"] = json!(power.now);
    state["used"] = json!(power.used);
    state["resolve"] = json!(engagement.resolve);
    state["bonus"] = json!(engagement.bonus);
    state["deeds"] = json!(engagement.deeds);
    state["arrivals"] = arrivals
        .map(|wave| json!({ "id": wave.ship.id, "class": wave.ship.class, "at": wave.ship.at, "turn": wave.turn }))
        .collect();
}

pub(super) fn add_to_ship(parts: &Parts, ship: &mut Value) {
    battle::add_to_ship(parts, ship);
    let own = &parts.engagement;
    if let Some(torpedoes) = parts.photon_torpedoes {
        ship["torpedoes"] = json!(torpedoes.now);
        ship["modules"] = json!(Module::all_in(parts).collect::<Vec<_>>());
        return;
    }
    ship["aim"] = json!(own.aim.map(|aim| aim.direction));
    ship["aim_distance"] = json!(own.aim.map(|aim| aim.distance));
    ship["marked"] = json!(own.marked.is_some());
    ship["faction"] = json!(own.faction);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::harness::Game;

    #[test]
    fn two_hits_on_one_ship_are_told_as_one() {
        let source = "rules = 'engagement'\nship = [{ class = 'federation', player = true, at = [3, 3] }, \
            { class = 'klingon', at = [3, 4], tactic = 'hold', aim = 'w', add = ['first_strike'] }]";
        let lines = threats(&Game::from_source(source, 1).view(), |_| true, "you");
        assert!(lines[0].ends_with("hitting you (shields −2, hull −1)."), "{lines:?}");
    }

    #[test]
    fn an_enemys_line_tells_what_its_bulkheads_have_left() {
        let source = "rules = 'engagement'\nship = [{ class = 'federation', player = true, at = [3, 3] }, \
            { class = 'borg', at = [3, 4], tactic = 'hold', add = ['bulkheads'] }]";
        let view = Game::from_source(source, 1).play("phasers e").view();
        let line = threat(view.enemies().next().unwrap(), &view, &Preview::of(&view, &[]).unwrap(), "you");
        assert!(line.contains("hull 3/5, and can lose 1 more hull this turn"), "{line}");
    }
}
