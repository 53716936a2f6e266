//! Text mode: one order a line in, and either a readable screen or a line of JSON out.

mod advice;
mod battle;
mod bot;
mod bot_process;
pub mod debrief;
mod engagement;
mod grid;
mod json;
mod leash;
mod patrol;
mod rule_set;
mod screen;
mod typed;
mod versus;
mod war;

use std::io::{self, BufRead, Read, Write};

use bevy_ecs::world::World;
pub use bot::Bot;

use crate::record::{PastWar, Record, Recorder};
use crate::rules::patrol::{PatrolRefusal, ShipSystem};
use crate::rules::{Event, Outcome, Refusal, View, Watcher, bare_world};
use crate::scenario::ENEMY_HULLS;
use crate::tactics::debrief::Pip;
use crate::words::{self, Input, Line};

const MAX_LINE_BYTES: u64 = 4096;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Readable,
    Json { is_fair: bool },
}

/// What came of one line of input.
#[derive(Default)]
struct Reply {
    refused: Option<String>,
    events: Vec<Event>,
    /// The events as the player would notice them.
    noticed: Vec<Event>,
    log: Vec<Line>,
    /// The answer to a question such as `help`.
    text: Option<String>,
    forecast: Option<serde_json::Value>,
    hint: Option<serde_json::Value>,
    debrief: Option<serde_json::Value>,
}

struct Console {
    world: World,
    record: Record,
    watcher: Watcher,
}

/// Duel's opening question. An empty line, or the end of input, leaves the scenario's own hull.
pub fn ask_enemy_hull(input: impl BufRead, mut output: impl Write) -> io::Result<Option<u32>> {
    let (least, most) = ENEMY_HULLS.into_inner();
    let mut lines = input.split(b'\n');
    loop {
        write!(output, "The computer's hull, from {least} to {most}, or Enter for the usual: ")?;
        output.flush()?;
        let line = lines.next().transpose()?.unwrap_or_default();
        let answer = String::from_utf8_lossy(line.trim_ascii());
        match answer.parse() {
            Ok(hull) if ENEMY_HULLS.contains(&hull) => return Ok(Some(hull)),
            _ if answer.is_empty() => return Ok(None),
            _ => writeln!(output, "That is not a whole number from {least} to {most}.")?,
        }
    }
}

/// Plays on from where the record has got to, until the game or the input ends.
pub fn play(
    record: Record,
    mut recorder: Option<Recorder>,
    format: Format,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    if format == Format::Readable {
        writeln!(output, "{}", screen::heading(&record))?;
    }
    let (mut console, mut reply) = Console::open(record);
    loop {
        // Saving comes first, so that whatever has been shown is on disk.
        if let Some(warning) = recorder.as_mut().and_then(|recorder| recorder.save(&console.record)) {
            // On a full disk the warning may be unwritable too, and play still goes on.
            writeln!(io::stderr(), "transwarp: warning: {warning}. Play goes on without being saved.").ok();
        }
        match format {
            Format::Readable => {
                write!(output, "{}", screen::draw(&reply, &console.watcher.view(), &console.record.setup))?
            }
            Format::Json { is_fair } => writeln!(output, "{}", json::line(&reply, &console.record, is_fair))?,
        }
        output.flush()?;
        if console.record.scene().turn.ending.is_some() {
            let last_words = (format == Format::Readable).then(|| last_words(&console.record));
            return last_words.into_iter().flatten().try_for_each(|text| writeln!(output, "{text}"));
        }
        match console.answer_next(&mut input)? {
            Some(next) => reply = next,
            None if format == Format::Readable => return writeln!(output),
            None => return Ok(()),
        }
    }
}

/// What follows the end of a game: its missed turns, and a line to share.
fn last_words(record: &Record) -> impl Iterator<Item = String> {
    let scene = record.scene();
    let is_debriefed = scene.has_debrief() && scene.puzzle_goal().is_none();
    let turns = is_debriefed.then(|| debrief::of(record)).filter(|turns| !turns.is_empty());
    let debrief = turns.map(|turns| debrief::to_text(record, &turns, |pip| pip == Pip::Missed));
    let shortcoming = words::puzzles::shortcoming(scene).filter(|_| record.outcome() == Some(Outcome::Lost));
    let war = PastWar::of(record, jiff::Timestamp::now());
    [debrief, shortcoming, war.and_then(|war| war.line_to_share())].into_iter().flatten()
}

impl Console {
    /// A new game opens with the enemies' first moves, and a resumed one with no more than its ending.
    fn open(record: Record) -> (Self, Reply) {
        let mut world = bare_world();
        record.resume(&mut world);
        let mut console = Self { world, watcher: Watcher::new(record.opening.clone()), record };
        let first = (console.record.steps.len() == 1).then(|| console.report(console.record.last_events().to_vec()));
        console.watcher = Watcher::new(console.record.scene().clone());
        let reply = first.unwrap_or_else(|| {
            let ending = console.record.scene().turn.ending;
            let log = ending.map(|ending| words::narrate(&Event::Ended { ending }, &console.watcher));
            Reply { log: log.unwrap_or_default(), ..Reply::default() }
        });
        (console, reply)
    }

    fn answer_next(&mut self, input: &mut impl BufRead) -> io::Result<Option<Reply>> {
        let view = self.watcher.view();
        loop {
            let mut line = Vec::new();
            if input.take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut line)? == 0 {
                return Ok(None);
            }
            if line.len() as u64 > MAX_LINE_BYTES && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
                return Ok(Some(Reply::refusing(format!(
                    "That line is too long: the limit is {MAX_LINE_BYTES} bytes."
                ))));
            }
            match words::parse(&String::from_utf8_lossy(&line), &view) {
                None => continue,
                Some(Ok(input)) => return Ok(Some(self.answer(input, &view))),
                Some(Err(misread)) => return Ok(Some(Reply::refusing(misread))),
            }
        }
    }

    fn answer(&mut self, input: Input, view: &View) -> Reply {
        let text = match input {
            Input::Order(order) => {
                return match self.record.submit(order, &mut self.world).map(<[Event]>::to_vec) {
                    Ok(events) => self.report(events),
                    Err(refusal) => Reply::refusing(refusal),
                };
            }
            Input::Help => screen::help(view.rules()),
            Input::CheatMenu => screen::cheat_menu(view),
            Input::Forecast => return advice::forecast(view),
            Input::ForecastOf(action) => return advice::forecast_of(action, view),
            Input::Hint => {
                self.record.note_hint();
                return advice::hint(view);
            }
            Input::Debrief => {
                let turns = debrief::of_finished_battles(&self.record);
                let text = Some(debrief::to_text(&self.record, &turns, |_| true));
                return Reply { text, debrief: Some(debrief::to_json(&turns)), ..Reply::default() };
            }
            Input::Scan => patrol::scan(view),
            Input::Chart if !view.works(ShipSystem::Computer) => {
                return Reply::refusing(Refusal::Patrol(PatrolRefusal::Damaged(ShipSystem::Computer)));
            }
            Input::Chart => patrol::chart(view),
            Input::Damage => patrol::damage_report(view),
        };
        Reply { text: Some(text), ..Reply::default() }
    }

    fn report(&mut self, events: Vec<Event>) -> Reply {
        let (mut log, mut noticed) = (Vec::new(), Vec::new());
        for event in &events {
            if let Some(seen) = self.watcher.notice(event) {
                log.extend(words::narrate(&seen, &self.watcher));
                noticed.push(seen);
            }
            self.watcher.apply(event);
        }
        Reply { events, noticed, log, ..Reply::default() }
    }
}

impl Reply {
    fn refusing(reason: impl ToString) -> Self {
        Self { refused: Some(reason.to_string()), ..Self::default() }
    }
}
