//! One `[[ship]]`.

use super::stats;
use crate::editor::battle::EditedBattle;
use crate::editor::document::{Table, sector};
use crate::editor::fields::Fields;
use crate::presentation::{Art, Picture};
use crate::rules::{Direction, MAX_SHIPS, MAX_STAT, Ship, ShipName, Side};
use crate::scenario::{tactics_of, takes_key};
use crate::ui::theme::space;
use crate::ui::widgets::{self, Button};
use crate::words;

pub fn show(mut fields: Fields, art: &Art, battle: &EditedBattle, chosen: &mut Option<usize>) {
    let (rules, ship) = (battle.scenario.rules(), chosen.and_then(|entry| battle.ship_of(entry)));
    let title = |ship: &Ship| format!("{} at {}", words::ship_name(ship.class, &ship.parts), ship.at);
    // A ship that is yet to arrive may be under another, so the board alone cannot choose them all.
    let all = battle.ships().map(|(ship, _)| (title(ship), ship));
    let picked =
        fields.pick("Editing", &ship.map_or("No ship".into(), title), all).and_then(|ship| battle.entry_of(ship));
    let Some((ship, index)) = ship.zip(std::mem::replace(chosen, picked.or(*chosen))) else {
        widgets::note(fields.ui, "Click a ship on the board, or paint one.");
        return;
    };
    let (table, is_player) = (Table::entry("ship", index), ship.side == Side::Player);
    fields.table = table;
    fields.ui.horizontal(|ui| {
        widgets::picture(ui, art, Picture::Ship(ship.class, ship.side), 48.0);
        widgets::note(ui, ship.class.summary(rules));
    });
    fields.line("Ship's name", "name", ShipName::MOST_CHARS);
    let has_power = ship.parts.has_power();
    let classes = battle.scenario.classes().filter(|class| class.parts(rules).has_power() == has_power);
    if let Some(class) =
        fields.pick("Class", &ship.class.data().name, classes.map(|class| (class.data().name.clone(), class)))
    {
        let is_armed = class.parts(rules).beam.is_some() || class.parts(rules).attack.is_some();
        fields.changes.extend(
            [table.set("class", class.key()), table.unset("parts")]
                .into_iter()
                .chain((!is_armed).then(|| table.unset("damage"))),
        );
    }
    let parts = [&ship.parts, ship.class.parts(rules)];
    // With `parts` in the file, leaving a key out would not give the class's value.
    let nothing = Default::default();
    let usual = if fields.document.get(table, "parts").is_some() { [&ship.parts, &nothing] } else { parts };
    stats::numbers(&mut fields, rules, ship.side, usual);
    if ship.parts.hull.is_some_and(|hull| hull.now < hull.max) {
        widgets::note(fields.ui, "With less hull than its class has, it starts damaged.");
    }
    if !is_player {
        orders(&mut fields, battle, ship);
    }
    place(&mut fields, ship);
    stats::abilities(&mut fields, rules, ship.side, parts);
    fields.ui.add_space(space::GAP);
    if !is_player && Button::new("Erase this ship").key("Del").wide(fields.ui).height(28.0).clicked(fields.ui) {
        fields.changes.extend(battle.erase_ship(ship).unwrap_or_default());
        *chosen = None;
    }
}

fn orders(fields: &mut Fields, battle: &EditedBattle, ship: &Ship) {
    let (rules, table) = (battle.scenario.rules(), fields.table);
    fields.heading("Orders");
    if takes_key(rules, "ally")
        && let Some(is_ally) = fields.switch("On your side", ship.side == Side::Ally)
    {
        fields.changes.extend(["arrives", "aim", "marked", "faction"].map(|key| table.unset(key)));
        fields.changes.push(table.set_if("ally", is_ally.then_some(true)));
    }
    fields.name(
        "Tactic",
        "tactic",
        if battle.opening.versus.is_some() { "A player's" } else { "Wander" },
        tactics_of(rules),
    );
    let takes = |key| ship.side == Side::Enemy && takes_key(rules, key);
    if takes("aim") {
        let ways = Direction::ALL.map(Some).into_iter().chain([None]);
        let name = |way: Option<Direction>| {
            way.map_or("Its own choice".into(), |way| words::capitalised(words::engagement::compass(way)))
        };
        let new =
            fields.pick("First aim", &name(ship.parts.set_aim.map(|aim| aim.0)), ways.map(|way| (name(way), way)));
        fields.changes.extend(new.map(|way| table.set_if("aim", way.map(|way| way.to_string()))));
    }
    if takes("arrives") {
        let shown = fields.document.number(table, "arrives").filter(|&turn| turn > 1).unwrap_or(0);
        // Turn 1 is the start, so a step up from there is to turn 2.
        let new = fields.number("Arrives on turn", shown, 0..=MAX_STAT, Some("From the start"));
        let turn = |new: u32| if new == 1 && shown == 0 { Some(2) } else { (new > 1).then_some(i64::from(new)) };
        fields.changes.extend(new.map(|new| table.set_if("arrives", turn(new))));
    }
    if takes("faction") {
        fields.optional("Faction", "faction", 9, "None");
    }
    if takes("marked")
        && let Some(is_marked) = fields.switch("Marked, to intercept or capture", ship.parts.marked.is_some())
    {
        fields.changes.push(table.set_if("marked", is_marked.then_some(true)));
    }
}

fn place(fields: &mut Fields, ship: &Ship) {
    let (table, is_random) = (fields.table, fields.document.get(fields.table, "at").is_none());
    if let Some(is_random) = fields.switch("Starts on a random sector", is_random) {
        fields.changes.extend([table.set_if("at", (!is_random).then(|| sector(ship.at))), table.unset("count")]);
    }
    if is_random && ship.side != Side::Player {
        fields.stat(
            "How many",
            "count",
            [fields.document.number(table, "count").unwrap_or(1), 1],
            1..=MAX_SHIPS as u32,
        );
    }
}
