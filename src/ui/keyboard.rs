//! Which key a press is on the player's own keyboard layout, and what is held with it.

use std::collections::HashMap;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::KeyCode::{self, *};

use super::key_names;

const TOP_ROW: [KeyCode; 10] = [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
const KEYPAD: [KeyCode; 10] =
    [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9];
/// Greek, where the alphabets after Latin begin. Their keyboards print a Latin letter on each key too.
const FIRST_NON_LATIN: char = '\u{370}';

/// The digit of a key on the keypad or the top row.
pub(super) fn digit(key: KeyCode) -> Option<usize> {
    TOP_ROW.iter().chain(&KEYPAD).position(|&known| known == key).map(|index| index % 10)
}

pub(super) enum Press {
    Plain(KeyCode),
    /// With Ctrl and Shift.
    Chord(KeyCode),
}

/// The keys that are down, each with what it meant when it was pressed.
#[derive(Default)]
pub(super) struct Keyboard(HashMap<KeyCode, Key>);

impl Keyboard {
    /// `None` for a release, for one of the desktop's shortcuts, and for a key that the game has no name for.
    pub fn read(&mut self, event: &KeyboardInput) -> Option<Press> {
        if !event.state.is_pressed() {
            self.0.remove(&event.key_code);
            return None;
        }
        self.0.insert(event.key_code, event.logical_key.clone());
        let key = self.printed(event)?;
        match (self.holds(&[Key::Alt, Key::Super, Key::Meta]), self.holds(&[Key::Control])) {
            (false, false) => Some(Press::Plain(key)),
            (false, true) if self.holds(&[Key::Shift]) => Some(Press::Chord(key)),
            _ => None,
        }
    }

    fn holds(&self, modifiers: &[Key]) -> bool {
        self.0.values().any(|held| modifiers.contains(held))
    }

    /// The key of a US keyboard that has the same character printed on it.
    fn printed(&self, event: &KeyboardInput) -> Option<KeyCode> {
        let position = event.key_code;
        // A French top row prints its digits, but types punctuation unless Shift is held.
        if KEYPAD.contains(&position) || TOP_ROW.contains(&position) && !self.holds(&[Key::Shift, Key::AltGraph]) {
            return Some(position);
        }
        let typed = match &event.logical_key {
            Key::Character(typed) => typed.as_str(),
            Key::Dead(_) => return None,
            _ => return Some(position),
        };
        let is_non_latin = typed.starts_with(|letter: char| letter >= FIRST_NON_LATIN && letter.is_alphabetic());
        match typed {
            "-" => Some(Minus),
            // The keypad's decimal point is not the laptop key for south-east.
            _ if matches!(position, NumpadDecimal | NumpadComma) => None,
            _ => key_names::labelled(typed)
                .or_else(|| TOP_ROW.get(typed.parse::<usize>().ok()?).copied())
                .or((is_non_latin || position == Minus).then_some(position)),
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy::input::ButtonState;
    use bevy::prelude::Entity;

    use super::*;

    fn plain(modifier: Option<Key>, position: KeyCode, typed: &str) -> Option<KeyCode> {
        let press = |key_code, logical_key| KeyboardInput {
            key_code,
            logical_key,
            state: ButtonState::Pressed,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        };
        let mut keyboard = Keyboard::default();
        modifier.map(|modifier| keyboard.read(&press(Fn, modifier)));
        match keyboard.read(&press(position, Key::Character(typed.into()))) {
            Some(Press::Plain(key)) => Some(key),
            _ => None,
        }
    }

    #[test]
    fn a_key_is_what_is_printed_on_it() {
        for (modifier, position, typed, key) in [
            (None, Digit6, "-", Some(Digit6)),
            (Some(Key::Shift), Digit6, "6", Some(Digit6)),
            (None, KeyQ, "a", Some(KeyA)),
            (None, Period, ":", None),
            (None, KeyZ, "y", Some(KeyY)),
            (None, Slash, "-", Some(Minus)),
            (Some(Key::Shift), Digit7, "/", Some(Slash)),
            (Some(Key::AltGraph), Digit8, "[", Some(BracketLeft)),
            (None, KeyT, "е", Some(KeyT)),
            (None, KeyT, "T", Some(KeyT)),
            (None, NumpadDecimal, ".", None),
        ] {
            assert_eq!(plain(modifier, position, typed), key, "{typed}");
        }
    }

    #[test]
    fn the_desktops_shortcuts_are_not_orders() {
        for modifier in [Key::Alt, Key::Control, Key::Super, Key::Meta] {
            assert_eq!([plain(Some(modifier.clone()), KeyA, "a"), plain(Some(modifier), Digit6, "6")], [None; 2]);
        }
    }
}
