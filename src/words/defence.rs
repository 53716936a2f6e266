//! Why a beam deals less than its roll, in the log and in the forecast.

use crate::rules::classic::defence::Defence;

/// What a roll comes to, with the reason if that is less: `300 (75% of 400)`.
pub(super) fn strength(defence: Defence, rolled: u32) -> String {
    let Defence { adaptation } = defence;
    let adapted = adaptation.filter(|adaptation| adaptation.step() > 0);
    let reasons = [adapted.map(|adaptation| format!("{}% of {rolled}", adaptation.percent()))];
    match reasons.into_iter().flatten().collect::<Vec<_>>().join(", ") {
        none if none.is_empty() => rolled.to_string(),
        reasons => format!("{} ({reasons})", defence.dealt(rolled)),
    }
}

/// A short line for each thing that weakens the next beam. `has` is "It has" or "you have".
pub fn defence_lines(defence: Defence, has: &str) -> Vec<String> {
    let Defence { adaptation } = defence;
    let adapted = adaptation.filter(|adaptation| adaptation.step() > 0);
    let lines = [adapted.map(|adaptation| format!("{has} adapted: {}% gets through", adaptation.percent()))];
    lines.into_iter().flatten().collect()
}
