//! This frame's key presses. A `KeyCode` here names what is printed on a key.

use KeyCode::*;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy_egui::egui;

pub use super::key_bindings::KeyAction;
use super::key_bindings::PAD;
use super::keyboard::{self, Keyboard, Press};
use super::{Egui, Gestures};
use crate::record::Settings;
use crate::rules::Direction;

const ARROWS: [(KeyCode, Direction); 4] =
    [(ArrowUp, Direction::N), (ArrowDown, Direction::S), (ArrowLeft, Direction::W), (ArrowRight, Direction::E)];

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
        self.pressed.retain(|key| [KeyAction::Mute.key(settings), KeyAction::FullScreen.key(settings)].contains(key));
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
    let is_typing =
        focus.or(std::mem::replace(&mut *had_focus, focus)).is_some_and(|id| super::widgets::is_text_field(&egui, id));
    for event in input.read() {
        match keyboard.read(event) {
            Some(Press::Chord(key)) if !event.repeat => keys.chords.push(key),
            Some(Press::Plain(key)) if !gestures.is_deaf() => {
                let is_arrow = ARROWS.iter().any(|(arrow, _)| *arrow == key);
                let is_egui_s = is_typing
                    || focus.is_some() && (is_arrow || matches!(key, Enter | NumpadEnter | Space))
                    || key == Escape && egui::Popup::is_any_open(&egui);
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
    fn keypad_top_row_and_laptop_keys_give_the_same_digits_in_the_order_pressed() {
        let mut keys = Keys { pressed: vec![Numpad7, KeyT, Digit3, KeyK, Numpad0, Comma], ..default() };
        let digits: Vec<_> = std::iter::from_fn(|| keys.digit(&Settings::default())).collect();
        assert_eq!(digits, [7, 3, 5, 0, 2]);
        assert!(keys.take(KeyT));
    }
}
