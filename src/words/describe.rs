//! Ships, missions and endings in a line or two.

use super::{Line, Tone, rule_set};
use crate::rules::{Ending, Fitting, Outcome, PartRow, Parts, Rules, Side, View};
use crate::scenario::{Scenario, Setup};

/// A heading and a line for each thing that these components let a ship do.
pub fn abilities(parts: &Parts, rules: Rules) -> Vec<(&'static str, String)> {
    // The player's modules are shown apart, with whatever they lend.
    let is_lent = |row: &PartRow| parts.has_power() && parts.items.all().any(|item| item.ability() == row.key);
    let components = PartRow::all().filter(|row| !is_lent(row)).filter_map(|row| (row.help)(parts, rules));
    let side = if parts.has_power() { Side::Player } else { Side::Enemy };
    let is_told =
        |fitting: &&Fitting| fitting.item.data().lends.is_none() && (side == Side::Enemy || fitting.item.is_trait());
    let items = parts.items.fittings.iter().filter(is_told);
    components.chain(items.map(|&fitting| (fitting.item.short_name(), super::cards::item(fitting, side)))).collect()
}

pub fn objective(view: &View) -> String {
    (rule_set::of(view.rules()).objective)(view)
}

pub fn briefing(scenario: &Scenario, view: &View) -> String {
    format!("{} {}", scenario.briefing, objective(view)).trim().to_owned()
}

pub fn title(setup: &Setup, view: &View) -> String {
    (rule_set::of(view.game()).name_game)(setup, view)
}

/// How far on a game is, to go under its name.
pub fn progress(setup: &Setup, view: &View) -> String {
    (rule_set::of(view.game()).progress)(setup, view)
}

/// The heading that a log opens with.
pub fn first_line(view: &View) -> Line {
    Tone::Heading.says((rule_set::of(view.rules()).first_line)(view))
}

/// Labels and figures that add up to the score, the total last. Empty where a game has no such sum.
pub fn score_items(view: &View) -> Vec<(String, String)> {
    (rule_set::of(view.game()).score_items)(view)
}

/// A headline and a sentence.
pub fn ending(ending: Ending, rules: Rules) -> (&'static str, &'static str) {
    rule_set::of(rules).endings.tell(ending)
}

/// How a game stands, for a list.
pub fn outcome(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        None => "in progress",
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        Some(Outcome::Draw) => "drawn",
        Some(Outcome::Quit) => "given up",
    }
}

/// How far a whole game has got, such as "turn 4".
pub fn time(scene: &crate::rules::Scene) -> String {
    format!("{} {}", if scene.war.is_some() { "stardate" } else { "turn" }, scene.game_turn())
}

/// What a scenario has to say once it is over: its debrief after a win, and its advice after a defeat.
pub fn afterword(scenario: &Scenario, outcome: Outcome) -> Option<&str> {
    let text = match outcome {
        Outcome::Won => &scenario.debrief,
        Outcome::Lost | Outcome::Draw | Outcome::Quit => &scenario.advice,
    };
    Some(text.as_str()).filter(|text| !text.is_empty())
}
