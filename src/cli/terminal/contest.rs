//! `transwarp sim --bot`: one program, or many on the same seeds.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::Failure;
use crate::cli::arguments::Sim;
use crate::console::Bot;
use crate::scenario::Setup;
use crate::tactics::sim::{self, Totals};

pub(super) struct Entry {
    pub bot: Bot,
    pub totals: Totals,
}

pub(super) fn entries(request: &Sim) -> Result<Vec<Entry>, Failure> {
    let entry = |command: &String, file| Entry {
        bot: Bot {
            command: command.clone(),
            file,
            patience: Duration::from_secs(request.bot_seconds),
            may_ask_hints: request.hints,
        },
        totals: Totals::default(),
    };
    match (&request.bot[..], &request.entries) {
        (commands, None) => Ok(commands.iter().map(|command| entry(command, None)).collect()),
        ([command], Some(folder)) => Ok(files_in(folder)?.into_iter().map(|file| entry(command, Some(file))).collect()),
        _ => Err(Failure::Usage("--entries takes one --bot: the command that runs each file".into())),
    }
}

/// By name, without the hidden ones.
fn files_in(folder: &Path) -> Result<Vec<std::path::PathBuf>, Failure> {
    let unusable = |cause: &dyn std::fmt::Display| io::Error::other(format!("{folder:?}: {cause}"));
    let listed =
        folder.read_dir().and_then(Iterator::collect::<io::Result<Vec<_>>>).map_err(|cause| unusable(&cause))?;
    let shown = listed.iter().filter(|file| !file.file_name().as_encoded_bytes().starts_with(b"."));
    let mut files: Vec<_> = shown.map(|file| file.path()).filter(|path| path.is_file()).collect();
    files.sort();
    if files.is_empty() { Err(unusable(&"there are no entries in this folder").into()) } else { Ok(files) }
}

/// One game at a time, so that no bot's clock depends on another's work. It leaves the best first.
pub(super) fn play(entries: &mut [Entry], first: &Setup, games: u64, is_seed_secret: bool, bar: &ProgressBar) {
    let is_alone = entries.len() == 1;
    for index in 0..games {
        let setup = Setup { seed: first.seed.wrapping_add(index), ..first.clone() };
        for Entry { bot, totals } in entries.iter_mut() {
            let (result, forfeit) = bot.play(setup.clone());
            let mut game = Totals { forfeited: Some(0), ..sim::count(&setup, &result) };
            if let Some(reason) = forfeit {
                game = Totals { lost: 1, unfinished: 0, forfeited: Some(1), ..game };
                // The bots share standard error, and could read it if it goes to a file.
                let seed = if is_seed_secret { String::new() } else { format!(" (seed {})", setup.seed) };
                let who = if is_alone { "the bot".into() } else { format!("{:?}", bot.name()) };
                let (number, turn) = (index + 1, result.turns);
                let line = format!("transwarp: game {number}{seed} is forfeited on turn {turn}: {who} {reason}.");
                bar.suspend(|| writeln!(io::stderr(), "{line}")).ok();
            }
            *totals = *totals + game;
            bar.inc(1);
        }
    }
    entries.sort_by_key(|entry| standing(&entry.totals));
}

/// The least is the best.
fn standing(totals: &Totals) -> impl Ord + use<> {
    (Reverse(totals.won), totals.forfeited, totals.resolve_lost, totals.hull_lost)
}

/// Entries that are level share a rank.
fn ranked(entries: &[Entry]) -> impl Iterator<Item = (usize, &Entry)> {
    let ahead_of = |entry: &Entry| entries.partition_point(|other| standing(&other.totals) < standing(&entry.totals));
    entries.iter().map(move |entry| (1 + ahead_of(entry), entry))
}

pub(super) fn to_json(entries: &[Entry], first: &Setup) -> Value {
    let row = |(rank, entry): (usize, &Entry)| {
        let mut row = json!(entry.totals);
        (row["rank"], row["bot"], row["seed"]) = (json!(rank), json!(entry.bot.name()), json!(first.seed));
        row
    };
    ranked(entries).map(row).collect()
}

pub(super) fn report(output: &mut impl Write, entries: &[Entry], first: &Setup, games: u64) -> io::Result<()> {
    writeln!(output, "{}: each bot played {games} games, from seed {}", first.scenario.name, first.seed)?;
    writeln!(output, "rank     won  forfeited  resolve lost  hull lost  bot")?;
    for (rank, Entry { bot, totals }) in ranked(entries) {
        let [forfeited, resolve, hull] = [totals.forfeited, totals.resolve_lost, totals.hull_lost]
            .map(|total| total.map_or("-".into(), |total| total.to_string()));
        writeln!(output, "{rank:>4}{:>8}{forfeited:>11}{resolve:>14}{hull:>11}  {}", totals.won, bot.name())?;
    }
    Ok(())
}
