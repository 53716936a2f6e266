//! The small battle that shows what an item does.

use super::{Scenario, ScenarioError, Setup};
use crate::rules::{Content, Item, UnknownKeys};

/// `None` for an item that has none.
pub fn example_of(item: Item, content: &'static Content) -> Option<Result<Setup, ScenarioError>> {
    let example = item.data().example.as_ref()?;
    let source = format!(
        "rules = 'engagement'\nsize = 5\nobjective = 'survive'\nturns = 5\n\
         ship = [{{ class = 'federation', player = true, at = {:?}, add = {:?} }}, {}]\n{}",
        example.at,
        example.with.iter().map(String::as_str).chain([item.ability()]).collect::<Vec<_>>(),
        example.ships.replace('}', ", tactic = 'hold' }"),
        example.terrain
    );
    let scenario = content.reading(UnknownKeys::Refused, || Scenario::parse(item.key(), &source));
    Some(scenario.map(|scenario| Setup::new(scenario, 1)))
}
