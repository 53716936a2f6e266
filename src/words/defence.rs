//! Why a beam deals less than its roll, in the log and in the forecast.

use crate::rules::damage::Defence;

/// What a roll comes to, with the reason if that is less: `300 (75% of 400)`.
pub(super) fn strength(defence: Defence, rolled: u32) -> String {
    let Defence { adaptation } = defence;
    let sum = match adaptation.filter(|adaptation| adaptation.step() > 0) {
        Some(adaptation) => format!("{}% of {rolled}", adaptation.percent()),
        None => rolled.to_string(),
    };
    if sum == rolled.to_string() { sum } else { format!("{} ({sum})", defence.dealt(rolled)) }
}

/// A short line for each thing that weakens the next beam. `has` is "It has" or "you have".
pub fn defence_lines(defence: Defence, has: &str) -> Vec<String> {
    let Defence { adaptation } = defence;
    let adapted = adaptation.filter(|adaptation| adaptation.step() > 0);
    [adapted.map(|adaptation| format!("{has} adapted: {}% gets through", adaptation.percent()))]
        .into_iter()
        .flatten()
        .collect()
}
