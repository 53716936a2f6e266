//! Lets key presses through one a frame, so that each meets the screen that the one before it led to.

use std::collections::VecDeque;

use bevy::ecs::message::MessageCursor;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

pub(super) fn release_one_press(
    mut messages: ResMut<Messages<KeyboardInput>>,
    mut cursor: Local<MessageCursor<KeyboardInput>>,
    mut queue: Local<VecDeque<KeyboardInput>>,
) {
    for event in cursor.read(&messages) {
        // A held key must not repeat faster than frames are drawn, or it would go on after it is let go.
        if !event.repeat || queue.is_empty() {
            queue.push_back(event.clone());
        }
    }
    let is_press = |event: &KeyboardInput| {
        event.state.is_pressed() && !matches!(event.logical_key, Key::Shift | Key::Control | Key::Alt | Key::Super)
    };
    let due = queue.iter().position(is_press).map_or(queue.len(), |index| index + 1);
    messages.clear();
    messages.write_batch(queue.drain(..due));
    cursor.clear(&messages);
}
