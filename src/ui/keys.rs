//! This frame's key presses, and their bindings. A `KeyCode` here names what is printed on a key.

use KeyCode::*;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy_egui::egui;
use strum::VariantArray;

use super::key_names::{self, label};
use super::keyboard::{self, Keyboard, Press};
use super::{Egui, Gestures};
use crate::record::Settings;
use crate::rules::Direction;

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
const PAD: [KeyAction; 9] = {
    use KeyAction::*;
    [SouthWest, South, SouthEast, West, Pass, East, NorthWest, North, NorthEast]
};

/// Settings may be older than these actions, and have given their keys to others. Each then takes a spare key.
const YIELDING: [KeyAction; 6] =
    [KeyAction::Push, KeyAction::Pull, KeyAction::Board, KeyAction::Undo, KeyAction::EndTurn, KeyAction::Log];

const ARROWS: [(KeyCode, Direction); 4] =
    [(ArrowUp, Direction::N), (ArrowDown, Direction::S), (ArrowLeft, Direction::W), (ArrowRight, Direction::E)];

impl KeyAction {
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
        if let Some(other) = Self::VARIANTS.iter().find(|&&other| other != self && other.key(settings) == key) {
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

/// This frame's key presses that nothing has used yet.
#[derive(Resource, Default)]
pub struct Keys {
    pressed: Vec<KeyCode>,
    /// Pressed with Ctrl and Shift held.
    chords: Vec<KeyCode>,
}

impl Keys {
    pub fn take(&mut self, key: KeyCode) -> bool {
        self.take_first(|pressed| (pressed == key).then_some(())).is_some()
    }

    pub fn take_first<T>(&mut self, meaning: impl std::ops::Fn(KeyCode) -> Option<T>) -> Option<T> {
        let (index, meant) = self.pressed.iter().enumerate().find_map(|(index, &key)| Some((index, meaning(key)?)))?;
        self.pressed.remove(index);
        Some(meant)
    }

    pub fn take_chord(&mut self, key: KeyCode) -> bool {
        self.chords.extract_if(.., |chord| *chord == key).count() > 0
    }

    pub fn confirm(&mut self) -> bool {
        self.take(Enter) || self.take(NumpadEnter) || self.take(Space)
    }

    /// The next keypad digit, from the keypad, the top row or the laptop keys.
    pub fn digit(&mut self, settings: &Settings) -> Option<i32> {
        self.take_first(|key| {
            let on_laptop = || PAD.iter().position(|action| action.key(settings) == key).map(|index| index + 1);
            keyboard::digit(key).or_else(on_laptop).map(|digit| digit as i32)
        })
    }

    pub fn arrow(&mut self) -> Option<Direction> {
        self.take_first(|key| ARROWS.into_iter().find(|(arrow, _)| *arrow == key).map(|(_, direction)| direction))
    }

    /// Keeps the presses from whatever is behind a dialog, but for those that work anywhere.
    pub fn swallow(&mut self, settings: &Settings) {
        self.pressed.retain(|key| {
            [KeyAction::Mute.key(settings), KeyAction::FullScreen.key(settings), Backspace].contains(key)
        });
    }
}

pub(super) fn read(
    mut input: MessageReader<KeyboardInput>,
    egui: Res<Egui>,
    mut keys: ResMut<Keys>,
    gestures: Res<Gestures>,
    mut keyboard: Local<Keyboard>,
    mut had_focus: Local<Option<egui::Id>>,
) {
    *keys = Keys::default();
    // egui has already dropped the focus if Esc was pressed, and that Esc was the text field's.
    let focus = egui.memory(|memory| memory.focused());
    let is_typing = focus
        .or(std::mem::replace(&mut *had_focus, focus))
        .is_some_and(|id| egui::text_edit::TextEditState::load(&egui, id).is_some());
    for event in input.read() {
        match keyboard.read(event) {
            Some(Press::Chord(key)) if !event.repeat => keys.chords.push(key),
            Some(Press::Plain(key)) if !gestures.is_deaf() => {
                let is_arrow = ARROWS.iter().any(|(arrow, _)| *arrow == key);
                let is_egui_s =
                    is_typing || focus.is_some() && (is_arrow || matches!(key, Enter | NumpadEnter | Space));
                keys.pressed.extend((!is_egui_s && (!event.repeat || is_arrow)).then_some(key));
            }
            _ => {}
        }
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

        KeyAction::Torpedo.bind(KeyQ, &mut settings).unwrap();
        KeyAction::Phasers.bind(KeyT, &mut settings).unwrap();
        assert_eq!((KeyAction::Torpedo.key(&settings), KeyAction::Phasers.key(&settings)), (KeyQ, KeyT));

        settings.keys.insert("Hint".into(), "q".into());
        assert_eq!(KeyAction::clash(&settings).unwrap(), "Q is the key for both Torpedo and Hint.");
    }

    #[test]
    fn a_key_chosen_before_an_action_existed_stays_with_the_action_that_it_was_chosen_for() {
        let mut settings = Settings::default();
        settings.keys.extend([("phasers", "p"), ("east", "e")].map(|(action, key)| (action.into(), key.into())));
        assert_eq!((KeyAction::Phasers.key(&settings), KeyAction::East.key(&settings)), (KeyP, KeyE));
        assert_eq!(KeyAction::Undo.key(&settings), KeyZ);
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

    #[test]
    fn keypad_top_row_and_laptop_keys_give_the_same_digits_in_the_order_pressed() {
        let mut keys = Keys { pressed: vec![Numpad7, KeyT, Digit3, KeyK, Numpad0, Comma], ..default() };
        let digits: Vec<_> = std::iter::from_fn(|| keys.digit(&Settings::default())).collect();
        assert_eq!(digits, [7, 3, 5, 0, 2]);
        assert!(keys.take(KeyT));
    }
}
