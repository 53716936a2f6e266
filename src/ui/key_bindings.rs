//! Which key each action has.

use KeyCode::*;
use bevy::prelude::KeyCode;
use strum::VariantArray;

use super::key_names::{self, label};
use crate::record::Settings;

/// What can be given another key, by its name in the settings file.
/// The digits, arrows, Enter, Space, Tab and Esc are fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum KeyAction {
    NorthWest,
    North,
    NorthEast,
    West,
    Pass,
    East,
    SouthWest,
    South,
    SouthEast,
    Torpedo,
    Phasers,
    Cheats,
    Warp,
    Shields,
    Dock,
    Repair,
    TypeOrder,
    Push,
    Pull,
    Board,
    Undo,
    EndTurn,
    Log,
    FirstModule,
    SecondModule,
    ThirdModule,
    FourthModule,
    Hint,
    Autopilot,
    ZoomIn,
    ZoomOut,
    LogUp,
    LogDown,
    Help,
    DebugMode,
    Mute,
    FullScreen,
}

/// The keypad's digits from 1 to 9, as keys for a laptop.
pub(super) const PAD: [KeyAction; 9] = {
    use KeyAction::*;
    [SouthWest, South, SouthEast, West, Pass, East, NorthWest, North, NorthEast]
};

impl KeyAction {
    /// Every letter is in use, and no game has both.
    pub const DEBRIEF: Self = Self::Dock;
    pub const MODULES: [Self; 4] = [Self::FirstModule, Self::SecondModule, Self::ThirdModule, Self::FourthModule];
    fn standard_key(self) -> KeyCode {
        match self {
            Self::NorthWest => KeyU,
            Self::North => KeyI,
            Self::NorthEast => KeyO,
            Self::West => KeyJ,
            Self::Pass => KeyK,
            Self::East => KeyL,
            Self::SouthWest => KeyM,
            Self::South => Comma,
            Self::SouthEast => Period,
            Self::Torpedo => KeyT,
            Self::Phasers => KeyF,
            Self::Cheats => KeyC,
            Self::Warp => KeyW,
            Self::Shields => KeyS,
            Self::Dock => KeyD,
            Self::Repair => KeyR,
            Self::TypeOrder => Slash,
            Self::Push => KeyP,
            Self::Pull => KeyG,
            Self::Board => KeyB,
            Self::Undo => KeyZ,
            Self::EndTurn => KeyE,
            Self::Log => KeyV,
            Self::FirstModule => KeyQ,
            Self::SecondModule => KeyX,
            Self::ThirdModule => KeyY,
            Self::FourthModule => KeyN,
            Self::Hint => KeyH,
            Self::Autopilot => KeyA,
            Self::ZoomIn => PageUp,
            Self::ZoomOut => PageDown,
            Self::LogUp => BracketLeft,
            Self::LogDown => BracketRight,
            Self::Help => F1,
            Self::DebugMode => F3,
            Self::Mute => F8,
            Self::FullScreen => F11,
        }
    }

    pub fn key(self, settings: &Settings) -> KeyCode {
        settings.key_for(self.into()).and_then(key_names::named).unwrap_or(self.standard_key())
    }

    pub fn for_digit(digit: i32) -> Option<Self> {
        PAD.get(usize::try_from(digit - 1).ok()?).copied()
    }

    pub fn title(self) -> String {
        match self {
            Self::Warp => "Warp; special action".into(),
            Self::Dock => "Dock; debrief".into(),
            _ => crate::words::capitalised(&self.to_string().replace('_', " ")),
        }
    }

    /// Gives the action this key. Every letter is in use, so any action that had it takes this one's, and is returned.
    pub fn bind(self, key: KeyCode, settings: &mut Settings) -> Result<Option<Self>, String> {
        if key_names::stored_name(key).is_none() {
            return Err(format!("{} cannot be used: choose a letter, a punctuation mark or F1 to F11.", label(key)));
        }
        let displaced = Self::VARIANTS.iter().copied().find(|&other| other != self && other.key(settings) == key);
        for (action, key) in displaced.map(|other| (other, self.key(settings))).into_iter().chain([(self, key)]) {
            settings.keys.retain(|name, _| !name.eq_ignore_ascii_case(action.into()));
            let name = key_names::stored_name(key).filter(|_| key != action.standard_key());
            settings.keys.extend(name.map(|name| (action.to_string(), name.into())));
        }
        Ok(displaced)
    }

    /// Two actions on one key, as a hand-edited settings file can have.
    pub fn clash(settings: &Settings) -> Option<String> {
        let actions = Self::VARIANTS.iter().enumerate();
        let mut pairs =
            actions.flat_map(|(index, first)| Self::VARIANTS[..index].iter().map(move |second| (first, second)));
        let (first, second) = pairs.find(|(first, second)| first.key(settings) == second.key(settings))?;
        Some(format!("{} is the key for both {} and {}.", label(first.key(settings)), second.title(), first.title()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_in_use_is_exchanged_and_only_changed_keys_are_remembered() {
        let mut settings = Settings::default();
        assert_eq!(KeyAction::clash(&settings), None);
        assert!(KeyAction::Torpedo.bind(Numpad5, &mut settings).is_err());
        assert_eq!(KeyAction::Torpedo.bind(KeyF, &mut settings), Ok(Some(KeyAction::Phasers)));
        assert_eq!((KeyAction::Torpedo.key(&settings), KeyAction::Phasers.key(&settings)), (KeyF, KeyT));
        KeyAction::Torpedo.bind(KeyT, &mut settings).unwrap();
        assert_eq!(settings, Settings::default());

        assert_eq!(KeyAction::Torpedo.bind(F2, &mut settings), Ok(None));
        settings.keys.insert("Hint".into(), "f2".into());
        assert_eq!(KeyAction::clash(&settings).unwrap(), "F2 is the key for both Torpedo and Hint.");
    }

    #[test]
    fn an_action_whose_key_older_settings_gave_away_keeps_the_spare_one_that_it_had() {
        let folder = tempfile::tempdir().unwrap();
        for version in ["", "version = 2"] {
            let text = format!("{version}\n[keys]\nPhasers = 'P'\neast = 'e'\nnorth = 'q'");
            std::fs::write(folder.path().join("settings.toml"), text).unwrap();
            let settings = crate::record::Home::at(folder.path()).settings().unwrap();
            use KeyAction::*;
            let keys = [Phasers, East, North, Push, EndTurn, FirstModule, Undo].map(|action| action.key(&settings));
            assert_eq!((keys, KeyAction::clash(&settings)), ([KeyP, KeyE, KeyQ, KeyF, KeyI, KeyL, KeyZ], None));
        }
    }

    #[test]
    fn the_version_2_settings_still_bind_every_action_that_they_name() {
        let settings = crate::record::Home::at(crate::tests::harness::fixture("version-2")).settings().unwrap();
        assert!(settings.keys.len() >= 27 && KeyAction::clash(&settings).is_none());
        for (name, key) in &settings.keys {
            let action = KeyAction::VARIANTS.iter().find(|action| action.to_string() == *name).expect(name);
            assert_eq!(key_names::stored_name(action.key(&settings)), Some(key.as_str()));
        }
    }
}
