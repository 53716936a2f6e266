//! One gesture is one input. Every click and key passes through here before any screen sees it.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{self, Event, Key, PointerButton, Pos2, Rect};
use bevy_egui::{EguiInput, PrimaryEguiContext};

use super::{Egui, widgets};
use crate::play::{EndingShown, Files};

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(400);
const DOUBLE_CLICK_POINTS: f32 = 8.0;
/// How long the hands must be still before a screen that came unasked takes input.
const PAUSE_AFTER_ENDING: Duration = Duration::from_millis(400);
/// The keys that work a focused control or close a dialog.
const COMMITTING_KEYS: [Key; 3] = [Key::Enter, Key::Space, Key::Escape];

#[derive(Resource, Default)]
pub struct Gestures {
    last_click: Option<Click>,
    /// Whether the button that is down was pressed unheard, so that its release must be too.
    is_press_dropped: bool,
    held_keys: Vec<Key>,
    deaf_until: Option<Duration>,
}

struct Click {
    at: Pos2,
    expires: Duration,
    is_repeatable: bool,
}

impl Gestures {
    pub fn is_deaf(&self) -> bool {
        self.deaf_until.is_some()
    }

    /// Whether a click in the same place now would be the second half of a double click.
    pub fn awaits_double_click(&self) -> bool {
        self.last_click.is_some()
    }

    fn filter(&mut self, events: &mut Vec<Event>, now: Duration, double_click_areas: &[Rect]) {
        events.retain(|event| self.admits(event, now, double_click_areas));
        // Only after the events, since a slow frame delivers them late.
        self.last_click.take_if(|click| click.expires <= now);
        self.deaf_until.take_if(|until| *until <= now);
    }

    fn admits(&mut self, event: &Event, now: Duration, double_click_areas: &[Rect]) -> bool {
        let is_new_press = match event {
            Event::Key { key, pressed, .. } => *pressed && !self.held_keys.contains(key),
            Event::PointerButton { pressed, .. } => *pressed,
            _ => false,
        };
        if self.is_deaf() && is_new_press {
            self.deaf_until = Some(now + PAUSE_AFTER_ENDING);
        }
        let is_shortcut = |with: egui::Modifiers| with.alt || with.ctrl || with.command;
        match *event {
            Event::PointerButton { button: PointerButton::Primary, pressed: true, pos, modifiers } => {
                let is_repeatable = double_click_areas.iter().any(|area| area.contains(pos));
                let is_second = self.last_click.as_ref().is_some_and(|first| {
                    first.at.distance(pos) <= DOUBLE_CLICK_POINTS && !(first.is_repeatable && is_repeatable)
                });
                self.is_press_dropped = is_second || self.is_deaf() || modifiers.alt;
                if !self.is_press_dropped {
                    self.last_click = Some(Click { at: pos, expires: now + DOUBLE_CLICK_TIME, is_repeatable });
                }
                !self.is_press_dropped
            }
            Event::PointerButton { button: PointerButton::Primary, pressed: false, .. } => {
                !std::mem::take(&mut self.is_press_dropped)
            }
            Event::Key { key, pressed, modifiers, .. } if COMMITTING_KEYS.contains(&key) => {
                let is_repeat = self.held_keys.contains(&key);
                self.held_keys.retain(|&held| held != key);
                self.held_keys.extend(pressed.then_some(key));
                !(pressed && (is_repeat || is_shortcut(modifiers) || self.is_deaf()))
            }
            Event::Text(_) => !self.is_deaf(),
            Event::WindowFocused(false) => {
                self.held_keys.clear();
                true
            }
            _ => true,
        }
    }
}

pub(super) fn filter(
    mut input: Single<&mut EguiInput, With<PrimaryEguiContext>>,
    mut gestures: ResMut<Gestures>,
    egui: Res<Egui>,
    (time, files): (Res<Time<Real>>, Res<Files>),
) {
    if files.is_kiosk() {
        shut_out_clipboard(&mut input.events);
    }
    gestures.filter(&mut input.events, time.elapsed(), &widgets::double_click_areas(&egui));
}

/// A desktop gives the key, and a browser what was pasted.
pub(super) fn is_paste(event: &Event) -> bool {
    matches!(event, Event::Paste(_))
        || matches!(event, Event::Key { key: Key::V, pressed: true, modifiers, .. } if modifiers.command)
}

/// It is the owner's. bevy_egui sends what is pasted as if it were typed, straight after the key.
fn shut_out_clipboard(events: &mut Vec<Event>) {
    let mut follows_paste = false;
    events.retain(|event| {
        let is_pasted = std::mem::replace(&mut follows_paste, is_paste(event)) && matches!(event, Event::Text(_));
        !is_pasted && !matches!(event, Event::Paste(_) | Event::Copy | Event::Cut)
    });
}

/// Whatever the hands were doing when the game ended was meant for the game.
pub(super) fn wait_for_still_hands(
    _: On<EndingShown>,
    game: Option<Res<crate::play::Game>>,
    mut gestures: ResMut<Gestures>,
    time: Res<Time<Real>>,
) {
    if game.is_some_and(|game| !game.has_autopilot()) {
        gestures.deaf_until = Some(time.elapsed() + PAUSE_AFTER_ENDING);
    }
}

#[cfg(test)]
mod tests {
    use egui::{Modifiers, pos2};

    use super::*;

    fn click(x: f32) -> Vec<Event> {
        let event = |pressed| Event::PointerButton {
            pos: pos2(x, 0.0),
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        vec![event(true), event(false)]
    }

    fn enter(pressed: bool, modifiers: Modifiers) -> Vec<Event> {
        vec![Event::Key { key: Key::Enter, physical_key: None, pressed, repeat: false, modifiers }]
    }

    /// Which of these inputs, each at its millisecond, get through whole.
    fn heard<const N: usize>(mut gestures: Gestures, areas: &[Rect], inputs: [(u64, Vec<Event>); N]) -> [bool; N] {
        inputs.map(|(millis, mut events)| {
            gestures.filter(&mut Vec::new(), Duration::from_millis(millis.saturating_sub(16)), areas);
            let given = events.len();
            gestures.filter(&mut events, Duration::from_millis(millis), areas);
            assert!(events.is_empty() || events.len() == given, "half of a click got through");
            !events.is_empty()
        })
    }

    #[test]
    fn a_double_click_is_one_click_unless_the_control_asks_for_both() {
        let clicks = || [(0, click(0.0)), (250, click(3.0)), (300, click(60.0)), (800, click(60.0))];
        assert_eq!(heard(default(), &[], clicks()), [true, false, true, true]);
        assert_eq!(heard(default(), &[Rect::EVERYTHING], clicks()), [true; 4]);
    }

    #[test]
    fn enter_counts_once_however_long_it_is_held_and_not_with_alt() {
        let [down, up, chord] =
            [enter(true, Modifiers::NONE), enter(false, Modifiers::NONE), enter(true, Modifiers::ALT)];
        let keys = [(0, down.clone()), (600, down.clone()), (700, up.clone()), (750, down), (800, up), (900, chord)];
        assert_eq!(heard(default(), &[], keys), [true, false, true, true, true, false]);
    }

    #[test]
    fn after_an_ending_nothing_is_heard_until_the_hands_pause() {
        let ended = Gestures { deaf_until: Some(PAUSE_AFTER_ENDING), ..default() };
        let clicks = [(300, click(0.0)), (600, click(50.0)), (900, click(100.0)), (1400, click(150.0))];
        assert_eq!(heard(ended, &[], clicks), [false, false, false, true]);
    }
}
