//! `transwarp puzzles`, `transwarp mine` and `transwarp review`.

use std::io::{self, Write};
use std::path::Path;

use serde_json::{Value, json};

use super::{Failure, progress};
use crate::console::debrief;
use crate::record::Record;
use crate::rules::Seed;
use crate::scenario::puzzles::{self, Puzzle};
use crate::scenario::today;
use crate::tactics;

pub(super) fn list(as_json: bool) -> io::Result<()> {
    let (mut output, today) = (io::BufWriter::new(io::stdout().lock()), today());
    let todays = puzzles::of_day(today).map(|puzzle| puzzle.number);
    if as_json {
        let row = |Puzzle { number, rating, themes, board, .. }: &Puzzle| {
            let is_todays = todays.contains(number);
            json!({ "number": number, "rating": rating, "themes": themes, "ship": board.ship, "today": is_todays })
        };
        writeln!(output, "{}", puzzles::shipped().iter().map(row).collect::<Value>())?;
        return output.flush();
    }
    writeln!(output, "number  rating  ship        themes")?;
    for Puzzle { number, rating, themes, board, .. } in puzzles::shipped() {
        let themes: Vec<_> = themes.iter().map(ToString::to_string).collect();
        writeln!(output, "{number:>6}  {rating:>6}  {:<12}{}", board.ship.key(), themes.join(", "))?;
    }
    writeln!(
        output,
        "The five for {today} are {}.",
        crate::words::in_a_list(&todays.map(|number| number.to_string()))
    )?;
    writeln!(output, "Play one with `transwarp text puzzle --number N`.")?;
    output.flush()
}

pub(super) fn mine(seed: Seed, count: u32, first: u32) -> io::Result<()> {
    let bar = progress::bar(count.into(), "puzzles");
    let found = tactics::puzzles::mine(seed, count as usize, |found| {
        bar.set_position(found as u64);
        // It takes minutes, so a log should show that it is getting on too.
        if bar.is_hidden() {
            eprintln!("{found} of {count} puzzles");
        }
    });
    bar.finish_and_clear();
    let mut output = io::stdout().lock();
    found
        .into_iter()
        .zip(first..)
        .try_for_each(|(puzzle, number)| writeln!(output, "{}", Puzzle { number, ..puzzle }.line()))
}

pub(super) fn review(file: &Path, as_json: bool) -> Result<(), Failure> {
    let record = Record::read(file)?;
    let turns = debrief::of(&record);
    let text = if as_json { debrief::to_json(&turns).to_string() } else { debrief::to_text(&record, &turns, |_| true) };
    Ok(writeln!(io::stdout(), "{text}")?)
}
