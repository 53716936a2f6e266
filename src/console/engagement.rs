//! Engagement's readouts in the terminal.

use serde_json::{Value, json};

use super::battle;
use crate::rules::engagement::{Action, ActionKind, EngagementOrder, Position};
use crate::rules::war::Doctrine;
use crate::rules::{Cause, Hazard, ItemData, Parts, Scene, Ship, Side, Terrain, View, Watcher};
use crate::tactics::engagement::{Preview, Victim};
use crate::words::engagement::{bonus, losses, thing_at, weak_point};
use crate::words::{self, in_a_list, ship_name};

pub(super) fn status(view: &View) -> Vec<String> {
    let mut lines = battle::roster(view, 0);
    let (Some(position), None) = (view.position(), view.turn().ending) else {
        return lines;
    };
    let free_move = if position.free_moves() == 0 { "" } else { " and a free move" };
    lines.push(format!(
        "Power {}{free_move}, torpedoes {}, resolve {}. {}",
        position.power,
        position.torpedoes,
        position.resolve,
        words::objective(view)
    ));
    lines.extend(modules(&position.player().ship.parts));
    lines.extend(position.in_tow.map(|at| format!("In tow: {} at {at}.", thing_at(view, at))));
    lines.extend(position.lent_shields.iter().map(|at| format!("The colony at {at} has a shield.")));
    lines.extend(
        position
            .all(Terrain::Beacon)
            .iter()
            .filter(|&at| view.ship_at(at).is_some())
            .map(|at| format!("There is a beacon under the ship at {at}.")),
    );
    lines.extend(view.hazard().map(words::engagement::hazard).map(|(name, rule)| format!("{name}. {rule}")));
    lines.extend(view.mission().hazard.as_ref().map(|hazard| course_of(hazard, position.turn)));
    let (kit, power) = (position.player().kit, position.player().parts().power.as_ref());
    lines.extend(
        power
            .into_iter()
            .flat_map(|power| &power.stilled)
            .map(|&kind| format!("You cannot use {} this turn.", words::engagement::system(kind, kit))),
    );
    lines.extend(bonus(view).map(|(goal, _)| format!("Optional: {goal}.")));
    lines.extend(threats(view, |_| true, "you"));
    lines.extend(
        position.arriving().map(|unit| {
            format!("  {} arrives at {} next turn.", ship_name(unit.ship.class, &unit.ship.parts), unit.at)
        }),
    );
    lines
}

fn course_of(hazard: &Hazard, turn: u32) -> String {
    let place = |turn| {
        hazard
            .flare_on(turn)
            .map(|row| format!("row {row}"))
            .or(hazard.storm_on(turn).map(|at| format!("{at} and the sectors round it")))
    };
    match (hazard, place(turn).zip(place(turn + 1))) {
        (Hazard::Drift(way), _) => format!("  They drift {}.", words::engagement::compass(*way)),
        (_, places) => places.map(|(now, next)| format!("  This turn: {now}. Next turn: {next}.")).unwrap_or_default(),
    }
}

/// The orders that this ship has.
pub(super) fn menu(view: &View) -> String {
    let Some(position) = view.position() else { return String::new() };
    let (mut aimed, mut others) = (Vec::new(), Vec::new());
    for kind in position.kinds() {
        let replacement = kind.basic().ok().and_then(|basic| position.player().kit.replacement_of(basic));
        match (kind, replacement) {
            (ActionKind::Use(_), _) => others.push(format!("{kind} ROW COL")),
            (ActionKind::Shields, _) => others.push(kind.to_string()),
            (ActionKind::Move, _) | (_, None) => aimed.push(kind.to_string()),
            (_, Some((fitting, _))) => aimed.push(fitting.item.key().into()),
        }
    }
    others.extend(["undo".into(), "end".into()]);
    format!("Action: {} DIR; {}.", in_a_list(&aimed).replace(" and ", " or "), others.join(", "))
}

pub(super) fn modules(parts: &Parts) -> impl Iterator<Item = String> {
    let is_spent = |item| parts.power.as_ref().is_some_and(|power| power.spent.contains(&item));
    parts.items.fittings.iter().filter(move |fitting| !is_spent(fitting.item)).map(|&fitting| {
        let ItemData { key, action, .. } = fitting.item.data();
        let usage = match action.as_ref().map(|rule| rule.replaces) {
            Some(Some(basic)) => format!("{key} DIR, or {basic} DIR"),
            Some(None) => format!("use {key} ROW COL"),
            None => key.clone(),
        };
        format!("  {} ({usage}): {}", fitting.name(), words::cards::item(fitting, Side::Player))
    })
}

/// A line for each of these enemies. `cruiser` is what to call the player's ship.
pub(super) fn threats(view: &View, is_listed: fn(&Ship) -> bool, cruiser: &str) -> Vec<String> {
    let Some(preview) = Preview::of(view, &[]) else { return Vec::new() };
    view.enemies().filter(|enemy| is_listed(enemy)).map(|enemy| threat(enemy, view, &preview, cruiser)).collect()
}

/// What it will do when the turn ends.
fn intent(enemy: &Ship, view: &View, preview: &Preview, cruiser: &str) -> String {
    let victim = |victim: &Victim| match *victim {
        Victim::Ship { id, loss, .. } => {
            let name = view
                .ship(id)
                .filter(|ship| ship.side != Side::Player)
                .map_or(cruiser.into(), |ship| thing_at(view, ship.at));
            format!("{name} ({})", losses(loss))
        }
        Victim::Terrain { kind, at } => format!("the {kind} at {at}"),
        Victim::LentShield { at } => format!("the shield on the colony at {at}"),
    };
    let victims: Vec<_> = preview.victims_of(enemy.id).map(|hit| victim(&hit)).collect();
    let parts = &enemy.parts;
    let shot = match parts.aim.zip(parts.attack) {
        Some((aim, attack))
            if preview.shots.iter().all(|shot| shot.ship != enemy.id || shot.is_early)
                && !attack.shape().locks_on() =>
        {
            format!("{} {}, but as things stand it will not get to fire", attack.kind.data().look.name(), aim.direction)
        }
        Some((aim, attack)) => {
            let hits = if victims.is_empty() { "nothing".into() } else { in_a_list(&victims) };
            format!("{} {}, hitting {hits}", attack.kind.data().look.name(), aim.direction)
        }
        None => parts.items.holds.map_or("no aim".into(), |range| format!("holds you within {range}")),
    };
    let early: Vec<_> = preview.early_victims_of(enemy.id).map(|hit| victim(&hit)).collect();
    if early.is_empty() { shot } else { format!("first strikes {}, then {shot}", in_a_list(&early)) }
}

fn threat(enemy: &Ship, view: &View, preview: &Preview, cruiser: &str) -> String {
    let (parts, intent) = (&enemy.parts, intent(enemy, view, preview, cruiser));
    let doctrines = Doctrine::carried_by(enemy, view.content()).filter(|_| view.war().is_some());
    let is_special = enemy.class.data().elite || parts.flagship.is_some();
    let trick = if is_special { format!(" {}", enemy.class.summary(view.game())) } else { String::new() };
    let trick = trick + &words::engagement::second_phase(enemy).map(|change| format!(" {change}")).unwrap_or_default();
    let marked = if parts.marked.is_some() { " (marked)" } else { "" };
    let cloaked = if parts.is_cloaked() { " (cloaked)" } else { "" };
    format!(
        "  {}{marked}{cloaked} at {}: {}{}{}; {intent}.{trick}{}",
        ship_name(enemy.class, &enemy.parts),
        enemy.at,
        battle::gauges(&enemy.parts),
        parts.bulkheads.map_or_else(String::new, |part| format!(", and can lose {} more hull this turn", part.left())),
        doctrines.map(|doctrine| format!("; {}", doctrine.data().name.to_lowercase())).collect::<String>(),
        parts.weak_point.map_or_else(String::new, |each| format!(" {}", weak_point(each))),
    )
}

pub(super) fn forecast(view: &View) -> (Vec<String>, Value) {
    forecast_after(view, &[])
}

/// What these actions would do, and then what ending the turn would.
pub(super) fn forecast_after(view: &View, actions: &[Action]) -> (Vec<String>, Value) {
    let Some(preview) = Preview::of(view, actions) else { return Default::default() };
    let (mut watcher, mut lines) = (Watcher::new(view.clone().into_known()), Vec::new());
    for event in &preview.action_events {
        lines.extend(words::narrate(event, &watcher).into_iter().map(|line| format!("  {}", line.text)));
        watcher.apply(event);
    }
    let mut destroyed: Vec<_> =
        preview.lost_ships().filter(|(_, cause)| *cause != Cause::Captured).map(|(id, _)| id).collect();
    destroyed.sort_unstable();
    let when = if actions.is_empty() { "end now" } else { "then end" };
    lines.push(format!("If you {when}: hull {}, resolve {}.", preview.hull, preview.resolve));
    lines.extend(words::links::chain(preview.chain()).map(|chain| format!("  {chain}")));
    let lost = destroyed.iter().filter_map(|&id| view.ship(id)).filter(|ship| ship.side != Side::Player);
    lines.extend(lost.map(|ship| format!("  {} is destroyed.", ship_name(ship.class, &ship.parts))));
    for flagship in view.enemies().filter(|ship| ship.parts.flagship.is_some() && !destroyed.contains(&ship.id)) {
        let (name, hull) = (ship_name(flagship.class, &flagship.parts), preview.loss_of(flagship.id).hull);
        lines.extend((hull > 0).then(|| format!("  {name} loses {hull} hull.")));
    }
    lines.extend(preview.stilled().map(|kind| {
        format!(
            "  You will lose {} for next turn.",
            words::engagement::system(kind, &view.player().map(|ship| ship.parts.items.clone()).unwrap_or_default())
        )
    }));
    lines.extend(preview.ending.map(|ending| format!("  {}.", words::ending(ending, view.rules()).0)));
    let mut forecast = json!({ "hull": preview.hull, "resolve": preview.resolve, "destroyed": destroyed });
    if !actions.is_empty() {
        forecast["events"] = json!(preview.events().collect::<Vec<_>>());
    }
    (lines, forecast)
}

pub(super) fn legal(view: &View) -> Vec<String> {
    let position = view.position();
    let actions = position.iter().flat_map(|position| position.actions()).map(EngagementOrder::Act);
    let orders = actions.chain([EngagementOrder::Undo, EngagementOrder::End]);
    orders.filter(|&order| view.check(order.into()).is_ok()).map(|order| order.to_string()).collect()
}

pub(super) fn add_to_state(scene: &Scene, state: &mut Value) {
    let Some(engagement) = &scene.engagement else { return };
    let (position, arrivals) = (Position::of(scene), scene.mission.reinforcements.iter());
    let is_used_up = |kind| position.as_ref().is_some_and(|position| position.is_used_up(kind));
    let devices = position
        .iter()
        .flat_map(Position::kinds)
        .filter(|&kind| is_used_up(kind))
        .filter_map(|kind| kind.basic().err());
    state["power"] = json!(position.as_ref().map_or(0, |position| position.power));
    state["used"] = json!({
        "impulse": position.as_ref().is_some_and(|position| position.free_moves() == 0),
        "phasers": is_used_up(ActionKind::Phasers),
        "torpedo": is_used_up(ActionKind::Torpedo),
        "tractor": is_used_up(ActionKind::Push),
        "shields": is_used_up(ActionKind::Shields),
        "boarding": is_used_up(ActionKind::Board),
        "modules": devices.collect::<Vec<_>>(),
    });
    state["resolve"] = json!(engagement.resolve);
    state["bonus"] = json!(engagement.bonus);
    state["hazard"] = json!(scene.mission.hazard);
    state["stilled"] = json!(scene.player().and_then(|ship| ship.parts.power.as_ref()).map(|power| &power.stilled));
    state["deeds"] = json!(engagement.deeds);
    state["arrivals"] = arrivals
        .map(|wave| json!({ "id": wave.ship.id, "class": wave.ship.class, "at": wave.ship.at, "turn": wave.turn }))
        .collect();
}

pub(super) fn add_to_ship(parts: &Parts, ship: &mut Value) {
    battle::add_to_ship(parts, ship);
    if parts.has_power() {
        ship["torpedoes"] = json!(parts.torpedoes_left());
        ship["modules"] = json!(parts.items.won().collect::<Vec<_>>());
        if let Some(towing) = parts.towing {
            ship["towing"] = json!(towing);
        }
        if let Some(colonies) = &parts.lent_shields {
            ship["lent_shields"] = json!(colonies);
        }
        return;
    }
    ship["aim"] = json!(parts.aim.map(|aim| aim.direction));
    ship["aim_distance"] = json!(parts.aim.map(|aim| aim.distance));
    ship["marked"] = json!(parts.marked.is_some());
    ship["faction"] = json!(parts.faction);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::harness::Game;

    #[test]
    fn a_first_strike_is_told_apart_from_the_shot() {
        let source = "rules = 'engagement'\nship = [{ class = 'federation', player = true, at = [3, 3] }, \
            { class = 'klingon', at = [3, 4], tactic = 'hold', aim = 'w', add = ['first_strike'] }]";
        let lines = threats(&Game::from_source(source, 1).view(), |_| true, "you");
        assert!(
            lines[0].ends_with("first strikes you (shields −2), then disruptors w, hitting you (hull −1)."),
            "{lines:?}"
        );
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
