//! The scenarios compiled into the game.

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use super::Scenario;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/scenarios");

static BUILTINS: LazyLock<Vec<Builtin>> = LazyLock::new(|| {
    let mut files: Vec<_> = FILES.files().collect();
    files.sort_by_key(|file| file.path());
    let mut all: Vec<_> = files
        .into_iter()
        .filter_map(|file| {
            let stem = file.path().file_stem()?.to_str()?;
            // A mission's file name begins with its place in the campaign: `03-last-stand.toml`.
            let mission =
                stem.split_once('-').filter(|(number, _)| number.parse::<u32>().is_ok()).map(|(_, name)| name);
            let scenario = Scenario::parse(stem, file.contents_utf8()?)
                .unwrap_or_else(|error| panic!("built-in scenario {error}"));
            Some(Builtin { name: mission.unwrap_or(stem), is_mission: mission.is_some(), scenario: Arc::new(scenario) })
        })
        .collect();
    all.sort_by_key(|builtin| if builtin.is_mission { u8::MAX } else { builtin.scenario.rules() as u8 });
    all
});

pub struct Builtin {
    pub name: &'static str,
    pub is_mission: bool,
    pub scenario: Arc<Scenario>,
}

/// The three games, then the missions in campaign order.
pub fn builtins() -> &'static [Builtin] {
    &BUILTINS
}

impl Builtin {
    /// The built-in scenario with this text, whatever its line endings.
    pub fn of(scenario: &Scenario) -> Option<&'static Self> {
        builtins().iter().find(|builtin| builtin.scenario.source.lines().eq(scenario.source.lines()))
    }

    /// In campaign order.
    pub fn missions() -> impl Iterator<Item = &'static Self> {
        builtins().iter().filter(|builtin| builtin.is_mission)
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        builtins().iter().find(|builtin| builtin.name.eq_ignore_ascii_case(name))
    }
}
