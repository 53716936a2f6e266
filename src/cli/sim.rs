//! `transwarp sim`.

use std::io::{self, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::arguments::Sim;
use super::{Failure, setup};
use crate::console::Bot;
use crate::scenario::Setup;
use crate::tactics::sim::{self, MOST_ORDERS, MOST_TURNS, Totals};

pub(super) fn run(request: Sim) -> Result<(), Failure> {
    let setup = setup(&request.scenario, request.choices)?;
    // It draws on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} games, {eta} to go");
    let bar = ProgressBar::new(request.games).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let patience = Duration::from_secs(request.bot_seconds);
    let (totals, flown_by) = match request.bot {
        Some(command) => (
            run_bot(&Bot { command, patience, may_ask_hints: !request.no_hints }, &setup, request.games, &bar),
            "a bot".into(),
        ),
        None => (
            sim::run(&setup, request.captain, request.games, || bar.inc(1)),
            format!("the {} captain", request.captain),
        ),
    };
    bar.finish_and_clear();

    let mut output = io::stdout().lock();
    if request.json {
        let mut line = json!(totals);
        line["seed"] = json!(setup.seed);
        return Ok(writeln!(output, "{line}")?);
    }
    Ok(report(&mut output, &setup, &flown_by, totals)?)
}

/// One game at a time, so that no bot's clock depends on another's work.
fn run_bot(bot: &Bot, first: &Setup, games: u64, bar: &ProgressBar) -> Totals {
    let game = |index: u64| {
        let setup = Setup { seed: first.seed.wrapping_add(index), ..first.clone() };
        let (result, forfeit) = bot.play(setup.clone());
        let totals = Totals { forfeited: Some(0), ..sim::count(&setup, &result) };
        bar.inc(1);
        let Some(reason) = forfeit else { return totals };
        let (game, seed, turn) = (index + 1, setup.seed, result.turns);
        _ = bar.suspend(|| {
            writeln!(
                io::stderr(),
                "transwarp: game {game} (seed {seed}) is forfeited on turn {turn}: the bot {reason}."
            )
        });
        Totals { lost: 1, unfinished: 0, forfeited: Some(1), ..totals }
    };
    (0..games).map(game).fold(Totals::default(), |sum, totals| sum + totals)
}

fn report(output: &mut impl Write, setup: &Setup, flown_by: &str, totals: Totals) -> io::Result<()> {
    let games = totals.games as f64;
    writeln!(output, "{}, flown by {flown_by} from seed {}", setup.scenario.name, setup.seed)?;
    let rows = [
        Some(("games", totals.games)),
        Some(("won", totals.won)),
        setup.scenario.par.map(|_| ("  three stars", totals.three_stars)),
        Some(("lost", totals.lost)),
        totals.forfeited.map(|count| ("  forfeited", count)),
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
        writeln!(output, "A game is cut off, unfinished, after {MOST_TURNS} turns or {MOST_ORDERS} orders.")?;
    }
    Ok(())
}
