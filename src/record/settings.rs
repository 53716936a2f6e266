//! The player's preferences, in a TOML file that may have been edited by hand.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::kinds::SETTINGS;
use super::{Fault, FileError, Home, disk};

pub(super) const FILE: &str = "settings.toml";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub interface_scale: f32,
    pub animation_speed: f32,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    pub full_screen: bool,
    pub muted: bool,
    pub auto_pass: bool,
    pub tactical_aids: bool,
    /// Whether each enemy, hazard and rule gets a card when it is first met.
    pub introductions: bool,
    pub music_volume: f32,
    pub effects_volume: f32,
    pub ambience_volume: f32,
    pub interface_volume: f32,
    /// The key for each action that does not have its usual one, both spelt as in the file.
    pub keys: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            interface_scale: 1.0,
            animation_speed: 1.0,
            reduced_motion: false,
            high_contrast: false,
            full_screen: false,
            muted: false,
            auto_pass: true,
            tactical_aids: true,
            introductions: true,
            music_volume: 0.6,
            effects_volume: 0.8,
            ambience_volume: 0.5,
            interface_volume: 0.6,
            keys: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub const INTERFACE_SCALES: RangeInclusive<f32> = 0.8..=1.3;
    pub const ANIMATION_SPEEDS: RangeInclusive<f32> = 0.5..=4.0;
    pub const VOLUMES: RangeInclusive<f32> = 0.0..=1.0;

    /// The key chosen for an action, whose name may be in any letter case.
    pub fn key_for(&self, action: &str) -> Option<&str> {
        self.keys.iter().find(|(name, _)| name.eq_ignore_ascii_case(action)).map(|(_, key)| key.as_str())
    }

    fn parse(text: &str) -> Result<Self, Fault> {
        let written: toml::Table = text.parse().map_err(|error: toml::de::Error| {
            let before = text.bytes().take(error.span().unwrap_or_default().start);
            Fault::Damaged(format!("line {}: {}", 1 + before.filter(|&byte| byte == b'\n').count(), error.message()))
        })?;
        let mut table: toml::Table = written.into_iter().map(|(key, value)| (key.to_lowercase(), value)).collect();
        let version = table.remove("version").map_or(Some(1), |version| version.try_into().ok());
        SETTINGS.migrations.since(version)?.iter().for_each(|step| step(&mut table));
        table.try_into().map(Self::clamped).map_err(|error| Fault::Damaged(error.to_string()))
    }

    fn clamped(self) -> Self {
        let usual = Self::default();
        let clamp = |value: f32, usual: f32, range: RangeInclusive<f32>| {
            if value.is_nan() { usual } else { value.clamp(*range.start(), *range.end()) }
        };
        Self {
            interface_scale: clamp(self.interface_scale, usual.interface_scale, Self::INTERFACE_SCALES),
            animation_speed: clamp(self.animation_speed, usual.animation_speed, Self::ANIMATION_SPEEDS),
            music_volume: clamp(self.music_volume, usual.music_volume, Self::VOLUMES),
            effects_volume: clamp(self.effects_volume, usual.effects_volume, Self::VOLUMES),
            ambience_volume: clamp(self.ambience_volume, usual.ambience_volume, Self::VOLUMES),
            interface_volume: clamp(self.interface_volume, usual.interface_volume, Self::VOLUMES),
            ..self
        }
    }
}

impl Home {
    /// The defaults, until there is a file.
    pub fn settings(&self) -> Result<Settings, FileError> {
        let path = self.settings_file();
        match SETTINGS.read_text(&path) {
            Err(Fault::Missing) => Ok(Settings::default()),
            text => text.and_then(|text| Settings::parse(&text)).map_err(|fault| fault.in_file(&path)),
        }
    }

    /// Fails rather than replace a file that it cannot read.
    pub fn save_settings(&self, settings: &Settings) -> Result<(), FileError> {
        self.settings().map_err(FileError::kept)?;
        disk::make_folder(self.config_folder())?;
        let body = toml::to_string(settings).expect("plain data is TOML");
        disk::replace(
            &self.settings_file(),
            &[format!("version = {}\n{body}", SETTINGS.migrations.current()).as_bytes()],
        )
    }

    fn settings_file(&self) -> PathBuf {
        self.config_folder().join(FILE)
    }
}
