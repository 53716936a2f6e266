//! `transwarp sim`.

use std::io::{self, Write};

use serde_json::json;

use super::game::setup;
use super::{Failure, contest, progress};
use crate::cli::arguments::Sim;
use crate::record::LARGEST_PLAIN_SEED;
use crate::scenario::Setup;
use crate::tactics::sim::{self, MOST_ORDERS, MOST_TURNS, Totals};

pub(super) fn run(request: Sim) -> Result<(), Failure> {
    let (mut entries, games) = (contest::entries(&request)?, request.games);
    let is_seed_secret = !entries.is_empty() && request.choices.seed.is_none();
    let is_contest = entries.len() > 1 || request.entries.is_some();
    let mut setup = setup(&request.scenario, request.choices)?;
    if is_seed_secret {
        // A bot could try every short seed against the board that it is shown.
        setup.seed = rand::random_range(0..LARGEST_PLAIN_SEED - games);
    } else if is_contest {
        eprintln!(
            "transwarp: warning: a bot can read --seed from this command. Leave it out to keep the seeds secret."
        );
    }
    let bar = progress::bar(games * entries.len().max(1) as u64, "games");
    let (totals, flown_by) = if entries.is_empty() {
        (sim::run(&setup, request.captain, games, || bar.inc(1)), format!("the {} captain", request.captain))
    } else {
        contest::play(&mut entries, &setup, games, is_seed_secret, &bar);
        (entries[0].totals, "a bot".into())
    };
    bar.finish_and_clear();

    let mut output = io::stdout().lock();
    match (is_contest, request.json) {
        (true, true) => writeln!(output, "{}", contest::to_json(&entries, &setup))?,
        (true, false) => contest::report(&mut output, &entries, &setup, games)?,
        (false, true) => {
            let mut line = json!(totals);
            line["seed"] = json!(setup.seed);
            writeln!(output, "{line}")?
        }
        (false, false) => report(&mut output, &setup, &flown_by, totals)?,
    }
    Ok(())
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
