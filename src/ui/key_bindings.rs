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

/// These give way to an action that is given their key, and each then takes a spare one. Every letter is in use, and
/// settings may be older than these actions.
const YIELDING: [KeyAction; 10] = {
    use KeyAction::*;
    [Push, Pull, Board, Undo, EndTurn, Log, FirstModule, SecondModule, ThirdModule, FourthModule]
};

impl KeyAction {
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
        self.chosen_key(settings).or_else(|| self.spare_key(settings)).unwrap_or(self.standard_key())
    }

    fn chosen_key(self, settings: &Settings) -> Option<KeyCode> {
        settings.key_for(self.into()).and_then(key_names::named)
    }

    fn spare_key(self, settings: &Settings) -> Option<KeyCode> {
        let is_chosen = |key| settings.keys.values().any(|name| key_names::named(name) == Some(key));
        let displaced = YIELDING.iter().filter(|action| is_chosen(action.standard_key()));
        let place = displaced.copied().position(|action| action == self)?;
        let is_free = |&key: &KeyCode| {
            let is_standard = |action: &Self| action.standard_key() == key && action.chosen_key(settings).is_none();
            !is_chosen(key) && !Self::VARIANTS.iter().any(is_standard)
        };
        key_names::bindable().filter(is_free).nth(place)
    }

    pub fn for_digit(digit: i32) -> Option<Self> {
        PAD.get(usize::try_from(digit - 1).ok()?).copied()
    }

    pub fn title(self) -> String {
        crate::words::capitalised(&self.to_string().replace('_', " "))
    }

    /// Gives the action this key, unless the key is spoken for.
    pub fn bind(self, key: KeyCode, settings: &mut Settings) -> Result<(), String> {
        let Some(name) = key_names::stored_name(key) else {
            return Err(format!("{} cannot be used: choose a letter, a punctuation mark or F1 to F11.", label(key)));
        };
        let yields = |other: Self| {
            YIELDING.contains(&other) && other.standard_key() == key && other.chosen_key(settings).is_none()
        };
        if let Some(other) =
            Self::VARIANTS.iter().find(|&&other| other != self && other.key(settings) == key && !yields(other))
        {
            return Err(format!(
                "{} is already the key for {}: change that one first, or choose another.",
                label(key),
                other.title()
            ));
        }
        settings.keys.insert(self.to_string(), name.into());
        Ok(())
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
    fn a_key_in_use_is_refused_and_a_free_one_is_remembered() {
        let mut settings = Settings::default();
        assert_eq!(KeyAction::clash(&settings), None);
        assert!(KeyAction::Torpedo.bind(KeyF, &mut settings).unwrap_err().contains("Phasers"));
        assert!(KeyAction::Torpedo.bind(Numpad5, &mut settings).is_err());
        assert_eq!(KeyAction::Torpedo.key(&settings), KeyT);

        KeyAction::Torpedo.bind(F2, &mut settings).unwrap();
        KeyAction::Phasers.bind(KeyT, &mut settings).unwrap();
        assert_eq!((KeyAction::Torpedo.key(&settings), KeyAction::Phasers.key(&settings)), (F2, KeyT));

        settings.keys.insert("Hint".into(), "f2".into());
        assert_eq!(KeyAction::clash(&settings).unwrap(), "F2 is the key for both Torpedo and Hint.");
    }

    #[test]
    fn a_key_chosen_before_an_action_existed_stays_with_the_action_that_it_was_chosen_for() {
        let mut settings = Settings::default();
        settings.keys.extend([("phasers", "p"), ("east", "e")].map(|(action, key)| (action.into(), key.into())));
        assert_eq!((KeyAction::Phasers.key(&settings), KeyAction::East.key(&settings)), (KeyP, KeyE));
        assert_eq!(KeyAction::Undo.key(&settings), KeyZ);
        KeyAction::North.bind(KeyQ, &mut settings).unwrap();
        assert_ne!(KeyAction::FirstModule.key(&settings), KeyQ);
        assert_eq!(KeyAction::clash(&settings), None);
    }

    #[test]
    fn the_version_2_settings_still_bind_every_action_that_they_name() {
        let settings = crate::record::Home::at(crate::tests::harness::fixture("version-2")).settings().unwrap();
        assert_eq!(settings.keys.len(), 27);
        for (name, key) in &settings.keys {
            let action = KeyAction::VARIANTS.iter().find(|action| action.to_string() == *name).expect(name);
            assert_eq!(key_names::stored_name(action.key(&settings)), Some(key.as_str()));
        }
    }
}
