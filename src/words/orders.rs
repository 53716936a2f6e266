//! Typed orders: reading one, and listing them.

use super::rule_set;
use super::typed::{Input, Misread, unknown};
use crate::rules::engagement::EngagementOrder;
use crate::rules::{Order, Rules, View};

/// Each order's form and meaning.
pub fn order_list(rules: Rules) -> impl Iterator<Item = (&'static str, &'static str)> {
    let debrief = rules.has_items().then_some(("debrief", "how each turn of the finished battles went"));
    rule_set::of(rules).orders.iter().copied().chain(debrief).chain([
        ("forecast", "what is coming, at no cost"),
        ("hint", "what the ace would do, and why"),
        ("help", "this list"),
        ("quit", "end the game"),
    ])
}

/// `None` for a blank line or a comment.
pub fn parse(line: &str, view: &View) -> Option<Result<Input, Misread>> {
    let line = line.trim_start_matches('\u{feff}').split('#').next()?.to_lowercase();
    let words: Vec<_> =
        line.split(|c: char| c.is_whitespace() || ",()[]".contains(c)).filter(|word| !word.is_empty()).collect();
    let Some((&verb, rest)) = words.split_first() else {
        return (!line.trim().is_empty()).then(|| Err(unknown(line.trim(), &[])));
    };
    Some(match (verb, rest) {
        ("help" | "?", []) => Ok(Input::Help),
        ("forecast", []) => Ok(Input::Forecast),
        ("forecast", [verb, rest @ ..]) if view.engagement().is_some() => {
            (rule_set::of(view.rules()).parse)(verb, rest, view).and_then(|input| match input {
                Input::Order(Order::Engagement(EngagementOrder::Act(action))) => Ok(Input::ForecastOf(action)),
                _ => Err(Misread::NotAnAction),
            })
        }
        ("hint", []) => Ok(Input::Hint),
        ("debrief", []) if view.game().has_items() => Ok(Input::Debrief),
        ("quit", []) => Ok(Input::Order(Order::Quit)),
        _ => (rule_set::of(view.rules()).parse)(verb, rest, view),
    })
}
