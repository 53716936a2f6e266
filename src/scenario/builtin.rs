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
            let id = mission.unwrap_or(stem);
            let scenario = super::parse::scenario(stem, file.contents_utf8()?)
                .unwrap_or_else(|error| panic!("built-in scenario {error}"));
            let scenario = Arc::new(Scenario { id: Some(id.into()), ..scenario });
            Some(Builtin { id, is_mission: mission.is_some(), scenario })
        })
        .collect();
    all.sort_by_key(|builtin| if builtin.is_mission { u8::MAX } else { builtin.scenario.rules() as u8 });
    all
});

pub struct Builtin {
    /// Its file's name, less any number. Saves, scores and stars know it by this, so it must never change.
    pub id: &'static str,
    pub is_mission: bool,
    pub scenario: Arc<Scenario>,
}

/// The three games, then the missions in campaign order.
pub fn builtins() -> &'static [Builtin] {
    &BUILTINS
}

impl Builtin {
    pub fn of(scenario: &Scenario) -> Option<&'static Self> {
        Self::named(scenario.id.as_deref()?)
    }

    /// An unchanged copy of a built-in scenario is that scenario, whatever its line endings.
    pub(super) fn with_text(source: &str) -> Option<&'static Self> {
        builtins().iter().find(|builtin| builtin.scenario.source.lines().eq(source.lines()))
    }

    /// In campaign order.
    pub fn missions() -> impl Iterator<Item = &'static Self> {
        builtins().iter().filter(|builtin| builtin.is_mission)
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        builtins().iter().find(|builtin| builtin.id.eq_ignore_ascii_case(name))
    }
}

/// FNV-1a, whatever the line endings. The standard library's hash may change from one release to the next.
pub fn fingerprint(source: &str) -> u64 {
    let bytes = source.bytes().filter(|&byte| byte != b'\r');
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
