//! The scenarios compiled into the game.

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use super::parse::{self, Pictures};
use super::{Scenario, ScenarioError};
use crate::rules::{Content, Seed, UnknownKeys};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/scenarios");

static BUILTINS: LazyLock<Vec<Builtin>> = LazyLock::new(|| {
    let mut files: Vec<_> = FILES.files().chain(FILES.dirs().flat_map(Dir::files)).collect();
    files.sort_by_key(|file| file.path());
    let mut all: Vec<_> = files
        .into_iter()
        .filter_map(|file| {
            let stem = file.path().file_stem()?.to_str()?;
            // A mission's file name begins with its place in its series: `03-last-stand.toml`.
            let mission =
                stem.split_once('-').filter(|(number, _)| number.parse::<u32>().is_ok()).map(|(_, name)| name);
            let id = mission.unwrap_or(stem);
            let source = file.contents_utf8()?;
            let scenario = Content::built_in()
                .reading(UnknownKeys::Refused, || parse::scenario(stem, source, Pictures::Checked))
                .unwrap_or_else(|error| panic!("built-in scenario {error}"));
            let scenario = Arc::new(Scenario { id: Some(id.into()), ..scenario });
            let series = if file.path().starts_with("academy") { Series::Academy } else { Series::Campaign };
            Some(Builtin { id, series: mission.map(|_| series), scenario })
        })
        .collect();
    all.sort_by_key(|builtin| (builtin.series, builtin.scenario.rules() as u8));
    all
});

/// Battles that are played in order, for stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Series {
    Campaign,
    Academy,
}

impl Series {
    /// Whether its battles are puzzles, and always played with the one seed that they are proved with.
    pub fn is_fixed(self) -> bool {
        self == Self::Academy
    }

    pub fn seed(self) -> Seed {
        if self.is_fixed() { 1 } else { super::random_seed() }
    }

    /// The game that it prepares the player for.
    pub fn sequel(self) -> Option<&'static Builtin> {
        Builtin::named("war").filter(|_| self == Self::Academy)
    }
    pub fn battles(self) -> impl Iterator<Item = &'static Builtin> {
        builtins().iter().filter(move |builtin| builtin.series == Some(self))
    }
}

pub struct Builtin {
    /// Its file's name, less any number. Saves, scores and stars know it by this, so it must never change.
    pub id: &'static str,
    pub series: Option<Series>,
    pub scenario: Arc<Scenario>,
}

/// The games, then each series in order.
pub fn builtins() -> &'static [Builtin] {
    &BUILTINS
}

impl Builtin {
    /// Its place in its series, from 1.
    pub fn number(&self) -> Option<usize> {
        self.series?.battles().position(|battle| battle.id == self.id).map(|index| index + 1)
    }

    pub fn of(scenario: &Scenario) -> Option<&'static Self> {
        Self::named(scenario.id.as_deref()?)
    }

    /// An unchanged copy of a built-in scenario is that scenario, whatever its line endings.
    pub(super) fn with_text(source: &str) -> Option<&'static Self> {
        builtins().iter().find(|builtin| builtin.scenario.source.lines().eq(source.lines()))
    }

    /// A mod can change the classes that it names, so then it is read again.
    pub(super) fn with_tables_being_read(&self) -> Result<Arc<Scenario>, ScenarioError> {
        if Content::being_read() == self.scenario.content {
            return Ok(self.scenario.clone());
        }
        let scenario = parse::scenario(self.id, &self.scenario.source, Pictures::Checked)?;
        Ok(Arc::new(Scenario { id: Some(self.id.into()), ..scenario }))
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        builtins().iter().find(|builtin| builtin.id.eq_ignore_ascii_case(name))
    }
}
