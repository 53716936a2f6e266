//! From a file's text to a valid scenario, or to an error with its line.

use crate::version::Migrations;
use serde::de::IntoDeserializer;
use std::fmt::Display;
use std::io::{self, Read};
use std::ops::{Range, RangeInclusive};
use std::path::Path;
use std::sync::Arc;

use serde::Deserialize;
use strum::VariantArray;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::file::{File, Maybe};
use super::layout::Layout;
use super::{Builtin, Scenario, builtins, muster};
use crate::rules::patrol::{Level, Stardates};
use crate::rules::{Galaxy, MAX_STAT, Objective, Rules, Side, Terrain};

const MIGRATIONS: Migrations<fn(&mut DeTable)> = Migrations(&[]);

const MAX_BYTES: usize = 1 << 20;
const MAX_NAME_CHARS: usize = 60;
const MAX_PROSE_CHARS: usize = 1000;

/// Characters that pass for a space or a quote on screen, but not in TOML.
const LOOKALIKES: &str = "\u{a0}\u{3000}“”‘’";

/// The parser's terms and ours. Whole phrases, so that a key quoted from the file stays as written.
const PLAIN_WORDS: [(&str, &str); 10] = [
    ("missing field `rules`", "missing key `rules`: begin the file with rules = \"skirmish\", \"duel\" or \"patrol\""),
    ("missing field", "missing key"),
    ("unknown field", "unknown key"),
    ("expected i64", "expected a whole number"),
    ("expected u32", "expected a whole number, 0 or more"),
    ("expected usize", "expected a whole number, 0 or more"),
    ("expected f64", "expected a number"),
    ("expected a boolean", "expected true or false"),
    ("map, expected a sequence", "one table, expected a list: write its heading in double brackets, like [[ship]]"),
    ("expected a sequence", "expected a list in square brackets"),
];

#[derive(Debug, thiserror::Error)]
pub enum ScenarioError {
    #[error("{file}: there is no such file, and the built-in scenarios are {}", builtin_names())]
    NotFound { file: String },
    #[error("{file}: cannot be read: {cause}")]
    Unreadable { file: String, cause: io::Error },
    #[error("{file}: is larger than 1 MiB, the limit for a scenario")]
    TooLarge { file: String },
    #[error("{file}, line {line}: {cause}")]
    Invalid { file: String, line: usize, cause: String },
}

fn builtin_names() -> String {
    builtins().iter().map(|builtin| builtin.id).collect::<Vec<_>>().join(", ")
}

/// What is wrong, and where in the text.
pub(super) struct Fault {
    pub span: Range<usize>,
    pub cause: String,
}

pub(super) fn fault<T, V>(value: &Spanned<V>, cause: impl Into<String>) -> Result<T, Fault> {
    Err(Fault { span: value.span(), cause: cause.into() })
}

impl Scenario {
    /// A built-in scenario by name, or else a file by path.
    pub fn find(name_or_path: &Path) -> Result<Arc<Self>, ScenarioError> {
        match name_or_path.to_str().and_then(Builtin::named) {
            Some(builtin) => Ok(builtin.scenario.clone()),
            None => Self::read(name_or_path).map(Arc::new),
        }
    }

    pub fn read(path: &Path) -> Result<Self, ScenarioError> {
        let file = path.display().to_string().replace(char::is_control, "\u{fffd}");
        let mut bytes = Vec::new();
        let read =
            std::fs::File::open(path).and_then(|opened| opened.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
        match read {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Err(ScenarioError::NotFound { file }),
            Err(cause) => Err(ScenarioError::Unreadable { file, cause }),
            Ok(length) if length > MAX_BYTES => Err(ScenarioError::TooLarge { file }),
            Ok(_) => match std::str::from_utf8(&bytes) {
                Ok(source) => Self::parse(&file, source),
                Err(error) => {
                    let cause = "this is not UTF-8 text: save the file as UTF-8".into();
                    Err(ScenarioError::Invalid { file, line: line_at(&bytes, error.valid_up_to()), cause })
                }
            },
        }
    }

    /// `file` names the text in errors, and the scenario too if it has no name of its own.
    pub fn parse(file: &str, source: &str) -> Result<Self, ScenarioError> {
        let id = Builtin::with_text(source).map(|builtin| builtin.id.into());
        Ok(Self { id, ..Self::parse_text(file, source)? })
    }

    pub(super) fn parse_text(file: &str, source: &str) -> Result<Self, ScenarioError> {
        if source.len() > MAX_BYTES {
            return Err(ScenarioError::TooLarge { file: file.into() });
        }
        let stem = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
        deserialize(source).and_then(|parsed| validate(parsed, &stem, source)).map_err(|Fault { span, cause }| {
            let cause = shortened(&cause).replace(char::is_control, " ");
            ScenarioError::Invalid { file: file.into(), line: line_at(source.as_bytes(), span.start), cause }
        })
    }
}

/// A message may quote a key or a value of any length. What matters is at its two ends.
fn shortened(message: &str) -> String {
    let (head, tail) = (80, 340);
    match message.chars().count().checked_sub(head + tail) {
        None | Some(0) => message.into(),
        Some(cut) => message.chars().take(head).chain(['…']).chain(message.chars().skip(head + cut)).collect(),
    }
}

fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

fn deserialize(source: &str) -> Result<File, Fault> {
    let quote_line = |error: toml::de::Error, is_syntax: bool| {
        let span = error.span().unwrap_or_default();
        let line = source.lines().nth(line_at(source.as_bytes(), span.start) - 1).filter(|_| span.end > 0);
        let message = PLAIN_WORDS.iter().fold(error.message().to_owned(), |text, (from, to)| text.replace(from, to));
        let cause = line.map_or(message.clone(), |line| format!("{message} (in `{:.60}`)", line.trim()));
        let stray = line.and_then(|line| line.chars().find(|c| LOOKALIKES.contains(*c))).filter(|_| is_syntax);
        let hint =
            stray.map(|c| format!("; it has a word processor's U+{:04X}: retype the spaces and quotes", c as u32));
        Fault { span, cause: cause + &hint.unwrap_or_default() }
    };
    let mut table = DeTable::parse(source).map_err(|error| quote_line(error, true))?;
    lower_keys(table.get_mut())?;
    migrate(table.get_mut())?;
    File::deserialize(toml::de::Deserializer::from(table)).map_err(|error| quote_line(error, false))
}

/// A file with no `version` is version 1.
fn migrate(table: &mut DeTable) -> Result<(), Fault> {
    let written = table.remove("version");
    let number = |value: &Spanned<DeValue>| u64::deserialize(value.clone().into_deserializer()).ok();
    let steps = MIGRATIONS.since(written.as_ref().map_or(Some(1), number)).map_err(|error| Fault {
        span: written.map(|value| value.span()).unwrap_or_default(),
        cause: format!("this file {error}"),
    })?;
    steps.iter().for_each(|step| step(table));
    Ok(())
}

fn lower_keys(table: &mut DeTable) -> Result<(), Fault> {
    for (mut key, mut value) in std::mem::take(table) {
        key.get_mut().to_mut().make_ascii_lowercase();
        let children = match value.get_mut() {
            DeValue::Array(items) => items.iter_mut().map(Spanned::get_mut).collect(),
            other => vec![other],
        };
        for child in children {
            if let DeValue::Table(inner) = child {
                lower_keys(inner)?;
            }
        }
        if table.insert(key.clone(), value).is_some() {
            return fault(&key, format!("`{key}` is written in two letter cases: use one throughout"));
        }
    }
    Ok(())
}

fn validate(file: File, stem: &str, source: &str) -> Result<Scenario, Fault> {
    let rules = one_of("rules", &file.rules, Rules::VARIANTS.iter().map(|&rules| (rules, rules)))?;
    let only = Only(rules);
    only.in_games(&[Rules::Skirmish, Rules::Duel], "size", &file.size)?;
    only.in_game(Rules::Skirmish, "objective", &file.objective)?;
    only.in_game(Rules::Skirmish, "turns", &file.turns)?;
    only.in_game(Rules::Patrol, "level", &file.level)?;
    only.in_game(Rules::Patrol, "stardates", &file.stardates)?;

    let usual_size = match rules {
        Rules::Skirmish => 10,
        Rules::Duel => 4,
        Rules::Patrol => 8,
    };
    let sizes = *Galaxy::SIZES.start() as u32..=*Galaxy::SIZES.end() as u32;
    let galaxy = Galaxy { rules, size: whole("size", &file.size, sizes)?.unwrap_or(usual_size) as i32 };
    let objectives = Objective::VARIANTS.iter().map(|&objective| (objective, objective));
    let objective = file.objective.as_ref().map(|name| one_of("objective", name, objectives)).transpose()?;
    let levels = Level::names().filter_map(|name| Some((name, Level::named(name)?)));
    if let Some(par) = file.par.as_ref().filter(|par| par.get_ref().goal_count() != 2) {
        return fault(par, "`par` needs exactly two of turns, hull and enemies: one for each extra star");
    }
    if let Some(par) = file.par.as_ref().filter(|par| par.get_ref().hull.is_some_and(|percent| percent > 100)) {
        return fault(par, "`hull` in `par` is a percentage: it must be from 0 to 100");
    }
    let mut tips: Vec<_> = file.tip.iter().map(|tip| tip.get_ref().clone()).collect();
    for (tip, written) in tips.iter_mut().zip(&file.tip) {
        tip.text = prose("tip", &Spanned::new(written.span(), tip.text.clone()), MAX_PROSE_CHARS)?;
    }

    let mut layout = Layout::new(galaxy, &file)?;
    let terrain = layout.terrain(&file)?;
    let scenario = Scenario {
        id: None,
        source: source.into(),
        name: file.name.as_ref().filter(|name| !name.get_ref().trim().is_empty()).map_or_else(
            || Ok(stem.chars().take(MAX_NAME_CHARS).collect()),
            |name| prose("name", name, MAX_NAME_CHARS),
        )?,
        briefing: file
            .briefing
            .as_ref()
            .map(|text| prose("briefing", text, MAX_PROSE_CHARS))
            .transpose()?
            .unwrap_or_default(),
        galaxy,
        objective: objective.unwrap_or_default(),
        last_turn: whole("turns", &file.turns, 1..=MAX_STAT)?,
        par: file.par.as_ref().map(|par| *par.get_ref()),
        tips,
        level: file.level.as_ref().map(|name| one_of("level", name, levels)).transpose()?,
        stardates: amount("stardates", &file.stardates, 0.01)?.map(Stardates::new),
        ships: muster::ships(&file, rules, &mut layout)?,
        terrain,
    };
    match (&file.objective, unmet_need(&scenario)) {
        (Some(objective), Some(need)) => {
            fault(objective, format!("the objective \"{}\" needs {need}", scenario.objective))
        }
        _ => Ok(scenario),
    }
}

fn unmet_need(scenario: &Scenario) -> Option<&'static str> {
    match scenario.objective {
        Objective::Survive if scenario.last_turn.is_none() => Some("`turns`, the number of turns to last"),
        Objective::Reach if !scenario.terrain.iter().any(|plan| plan.kind == Terrain::Beacon) => {
            Some("a [[beacon]] to reach")
        }
        Objective::Defend if !scenario.ships.iter().any(|ship| ship.side == Side::Ally) => {
            Some("a ship with `ally = true`")
        }
        _ => None,
    }
}

/// Turns away keys that mean nothing in this game, rather than ignoring them.
#[derive(Clone, Copy)]
pub(super) struct Only(pub Rules);

impl Only {
    pub fn in_game<T>(self, game: Rules, key: &str, value: &Maybe<T>) -> Result<(), Fault> {
        self.in_games(&[game], key, value)
    }

    pub fn in_games<T>(self, games: &[Rules], key: &str, value: &Maybe<T>) -> Result<(), Fault> {
        match value {
            Some(value) if !games.contains(&self.0) => {
                fault(value, format!("`{key}` has no meaning in {}: leave it out", self.0))
            }
            _ => Ok(()),
        }
    }
}

/// The choice that `given` names, in any letter case.
pub(super) fn one_of<N: Display, T>(
    key: &str,
    given: &Spanned<String>,
    choices: impl Iterator<Item = (N, T)>,
) -> Result<T, Fault> {
    let mut names = Vec::new();
    for (name, choice) in choices {
        let name = name.to_string();
        if name.eq_ignore_ascii_case(given.get_ref().trim()) {
            return Ok(choice);
        }
        names.push(name);
    }
    fault(given, format!("unknown {key} \"{:.40}\": use one of {}", given.get_ref(), names.join(", ")))
}

pub(super) fn whole(key: &str, value: &Maybe<i64>, range: RangeInclusive<u32>) -> Result<Option<u32>, Fault> {
    let Some(value) = value else { return Ok(None) };
    match u32::try_from(*value.get_ref()) {
        Ok(number) if range.contains(&number) => Ok(Some(number)),
        _ => fault(value, format!("`{key}` is {value}: it must be from {} to {}", range.start(), range.end())),
    }
}

pub(super) fn amount(key: &str, value: &Maybe<f64>, least: f64) -> Result<Option<f64>, Fault> {
    let Some(value) = value else { return Ok(None) };
    match *value.get_ref() {
        number if (least..=f64::from(MAX_STAT)).contains(&number) => Ok(Some(number)),
        number => fault(value, format!("`{key}` is {number:?}: it must be from {least} to {MAX_STAT}")),
    }
}

/// Text on one line, with nothing in it that a terminal would obey.
fn prose(key: &str, text: &Spanned<String>, most: usize) -> Result<String, Fault> {
    let line = text.get_ref().split_whitespace().collect::<Vec<_>>().join(" ");
    if line.chars().count() > most {
        return fault(text, format!("`{key}` is too long: the limit is {most} characters"));
    }
    Ok(line.replace(char::is_control, "\u{fffd}"))
}
