//! `transwarp sim`.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::arguments::Sim;
use super::{Failure, setup};
use crate::scenario::Setup;
use crate::tactics::Captain;
use crate::tactics::sim::{self, MOST_TURNS, Totals};

pub(super) fn run(request: Sim) -> Result<(), Failure> {
    let setup = setup(&request.scenario, request.choices)?;
    // It draws on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} games, {eta} to go");
    let bar = ProgressBar::new(request.games).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let totals = sim::run(&setup, request.captain, request.games, || bar.inc(1));
    bar.finish_and_clear();

    let mut output = io::stdout().lock();
    if request.json {
        let mut line = json!(totals);
        line["seed"] = json!(setup.seed);
        return Ok(writeln!(output, "{line}")?);
    }
    Ok(report(&mut output, &setup, request.captain, totals)?)
}

fn report(output: &mut impl Write, setup: &Setup, captain: Captain, totals: Totals) -> io::Result<()> {
    let games = totals.games as f64;
    writeln!(output, "{}, flown by the {captain} captain from seed {}", setup.scenario.name, setup.seed)?;
    let rows = [
        Some(("games", totals.games)),
        Some(("won", totals.won)),
        setup.scenario.par.map(|_| ("  three stars", totals.three_stars)),
        Some(("lost", totals.lost)),
        Some(("draw", totals.draw)),
        Some(("unfinished", totals.unfinished)),
    ];
    for (label, count) in rows.into_iter().flatten() {
        writeln!(output, "{label:<14}{count:>10}{:>8.1}%", 100.0 * count as f64 / games)?;
    }
    writeln!(output, "{:<14}{:>10}{:>8.1} a game", "turns", totals.turns, totals.turns as f64 / games)?;
    for (label, lost) in [("hull lost", totals.hull_lost), ("resolve lost", totals.resolve_lost)] {
        lost.map_or(Ok(()), |lost| writeln!(output, "{label:<14}{lost:>10}{:>8.2} a game", lost as f64 / games))?;
    }
    if totals.unfinished > 0 {
        writeln!(output, "A game is cut off, unfinished, after {MOST_TURNS} turns.")?;
    }
    Ok(())
}
