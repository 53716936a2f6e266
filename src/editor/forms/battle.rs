//! The battle as a whole: its name, its board, its objective and its stars.

use strum::VariantArray;

use crate::editor::battle::EditedBattle;
use crate::editor::document::{Table, entry};
use crate::editor::fields::{Fields, readable};
use crate::rules::{Bonus, MAX_STAT, Objective, View};
use crate::scenario::{sizes_of, takes_key};
use crate::ui::widgets;
use crate::words;

const USUAL_TURNS: i64 = 5;
/// Each key of `par`, its name, what it starts as, and its bounds.
const GOALS: [(&str, &str, i64, [u32; 2]); 3] = [
    ("turns", "Win by turn", 10, [1, MAX_STAT]),
    ("hull", "Keep hull %", 50, [0, 100]),
    ("enemies", "Enemies left", 0, [0, 2000]),
];

pub fn show(mut fields: Fields, battle: &EditedBattle) {
    let (scenario, top) = (&battle.scenario, Table::TOP);
    let (rules, takes) = (scenario.rules(), |key| scenario.lists_board && takes_key(scenario.rules(), key));
    fields.line("Name", "name", 60);
    widgets::note(fields.ui, format!("It is played by the rules of {}.", readable(rules)));
    if takes("size") {
        let size = fields.number("Board size", scenario.galaxy.size as u32, sizes_of(rules), None);
        fields.changes.extend(size.map(|size| top.set("size", i64::from(size))));
    }
    if takes("asteroid_rows") {
        let is_on = fields.switch("Stars that touch look like asteroids", scenario.scenery.asteroid_rows);
        fields.changes.extend(is_on.map(|is_on| top.set_if("asteroid_rows", is_on.then_some(true))));
    }
    if takes("objective") {
        fields.heading("To win");
        let objectives = rules.rule_set().objectives.iter().map(|objective| (readable(objective), objective));
        if let Some(&objective) = fields.pick("Objective", &readable(scenario.objective), objectives) {
            let needless: &[_] = if objective == Objective::Solve { &["turns"] } else { &["destroy", "capture"] };
            let lacks_turns = objective == Objective::Survive && scenario.last_turn.is_none();
            fields.changes.extend(
                [top.set("objective", objective.to_string())]
                    .into_iter()
                    .chain(lacks_turns.then(|| top.set("turns", USUAL_TURNS)))
                    .chain(needless.iter().map(|key| top.set_if(key, None::<i64>))),
            );
        }
        battle.lack.is_none().then(|| widgets::note(fields.ui, words::objective(&View::of(battle.opening.clone()))));
    }
    if scenario.objective == Objective::Solve {
        fields.optional("Ships to destroy", "destroy", MAX_STAT, "None");
        fields.optional("Ships to capture", "capture", MAX_STAT, "None");
    } else if takes("turns") {
        fields.optional("Last turn", "turns", MAX_STAT, if takes("objective") { "None" } else { "Usual" });
    }
    if let Some(engagement) = battle.opening.engagement.as_ref().filter(|_| takes("resolve")) {
        fields.stat("Resolve", "resolve", [engagement.resolve, 0], 1..=MAX_STAT);
        widgets::note(fields.ui, "Each hit on a colony costs 1, and 0 loses.");
    }
    if takes("bonus") {
        fields.name("Optional goal", "bonus", "None", Bonus::VARIANTS);
    }
    stars(fields, scenario.last_turn);
}

/// A file has goals for two more stars, or for none.
fn stars(mut fields: Fields, last_turn: Option<u32>) {
    fields.heading("Star rating");
    let par = Table::TOP.within("par");
    let set: Vec<_> = GOALS.into_iter().filter(|(key, ..)| fields.document.get(par, key).is_some()).collect();
    let name = |pair: &[(&str, &str, i64, [u32; 2])]| match pair {
        [first, second] => readable(format!("{} and {}", first.0, second.0)),
        _ => "The win alone".into(),
    };
    let pairs = [vec![], vec![GOALS[0], GOALS[1]], vec![GOALS[0], GOALS[2]], vec![GOALS[1], GOALS[2]]];
    if let Some(pair) = fields.pick("Earned for", &name(&set), pairs.map(|pair| (name(&pair), pair))) {
        let value = |(key, _, usual, _): (&'static str, _, i64, _)| {
            (
                key,
                fields
                    .document
                    .number(par, key)
                    .or(last_turn.filter(|_| key == "turns").map(|last| (last - 1).max(1)))
                    .map_or(usual, i64::from)
                    .into(),
            )
        };
        fields.changes.push(Table::TOP.set_if("par", <[_; 2]>::try_from(pair).ok().map(|pair| entry(pair.map(value)))));
    }
    for (key, label, _, [least, most]) in set {
        let new = fields.number(label, fields.document.number(par, key).unwrap_or(0), least..=most, None);
        fields.changes.extend(new.map(|new| par.set(key, i64::from(new))));
    }
}
