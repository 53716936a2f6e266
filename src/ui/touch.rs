//! Makes a finger work as a mouse does, so that no screen has to know the difference.
//!
//! A finger that lands points, and goes on pointing after it lifts, so a long press explains. A tap clicks. Where a
//! click would commit something that has a preview, the first tap only points. A finger that just misses a small
//! control is taken to be on it.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Event, PointerButton, Pos2, Rect, TouchId, TouchPhase};
use bevy_egui::{EguiInput, PrimaryEguiContext};

use super::form::FINGER;
use super::theme::{Palette, size};
use super::{Egui, signs, widgets};

const LONG_PRESS: Duration = Duration::from_millis(600);
/// How far a finger can roll and still be tapping.
const TAP_POINTS: f32 = 12.0;

#[derive(Resource, Default)]
pub struct Finger {
    waiting: VecDeque<Touch>,
    press: Option<Press>,
    /// What one more tap would commit.
    previewed: Option<Rect>,
    has_just_clicked: bool,
}

struct Touch {
    id: TouchId,
    phase: TouchPhase,
    at: Pos2,
    time: Duration,
}

struct Press {
    landing: Touch,
    /// Where it is taken to have landed.
    meant: Pos2,
    is_drag: bool,
}

impl Finger {
    pub fn has_touches_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// `preview` is what was being previewed under the pointer in the last frame.
    fn translate(&mut self, events: &mut Vec<Event>, now: Duration, preview: Option<Rect>, aim: impl Fn(Pos2) -> Pos2) {
        // bevy_egui follows each touch with a mouse's events, which would click at once and then leave.
        let mut follows_touch = false;
        events.retain(|event| match *event {
            Event::Touch { id, phase, pos, .. } => {
                self.waiting.push_back(Touch { id, phase, at: pos, time: now });
                follows_touch = true;
                true
            }
            Event::PointerMoved(_) | Event::PointerButton { .. } | Event::PointerGone => !follows_touch,
            _ => true,
        });
        while let Some(touch) = self.waiting.pop_front() {
            match self.press.take() {
                None if touch.phase == TouchPhase::Start => {
                    let meant = aim(touch.at);
                    events.push(Event::PointerMoved(meant));
                    self.press = Some(Press { landing: touch, meant, is_drag: false });
                    // The screen needs a frame to say what is there.
                    return;
                }
                Some(press) if press.landing.id == touch.id => self.press = self.follow(press, touch, preview, events),
                other => self.press = other,
            }
        }
    }

    /// Returns the press, unless this has ended it.
    fn follow(&mut self, press: Press, touch: Touch, preview: Option<Rect>, events: &mut Vec<Event>) -> Option<Press> {
        let button =
            |pos, pressed| Event::PointerButton { pos, pressed, button: PointerButton::Primary, modifiers: default() };
        let landed = press.landing.at;
        let is_drag = press.is_drag || landed.distance(touch.at) > TAP_POINTS;
        if is_drag {
            events.extend((!press.is_drag).then(|| button(landed, true)));
            events.push(Event::PointerMoved(touch.at));
        }
        match touch.phase {
            TouchPhase::Start | TouchPhase::Move => return Some(Press { is_drag, ..press }),
            _ if is_drag => events.push(button(touch.at, false)),
            TouchPhase::Cancel => {}
            TouchPhase::End => {
                let is_long = touch.time - press.landing.time >= LONG_PRESS;
                if is_long || preview.is_some() && preview != self.previewed {
                    self.previewed = preview;
                } else {
                    (self.previewed, self.has_just_clicked) = (None, true);
                    events.extend([button(press.meant, true), button(press.meant, false)]);
                }
            }
        }
        None
    }
}

/// Each control reaches out by as much as it is short of a finger's `width`, so one with a free side is that large.
fn nearest_in_reach(at: Pos2, controls: &[Rect], width: f32) -> Pos2 {
    let reaches = |control: &&Rect| {
        control.expand2((egui::Vec2::splat(width) - control.size()).max(egui::Vec2::ZERO)).contains(at)
    };
    let nearest =
        controls.iter().filter(reaches).min_by(|a, b| a.distance_to_pos(at).total_cmp(&b.distance_to_pos(at)));
    nearest.filter(|control| !control.contains(at)).map_or(at, Rect::center)
}

pub(super) fn translate(
    mut input: Single<&mut EguiInput, With<PrimaryEguiContext>>,
    mut finger: ResMut<Finger>,
    (egui, time): (Res<Egui>, Res<Time<Real>>),
) {
    // Otherwise it would be left pointing at whatever takes the button's place.
    if std::mem::take(&mut finger.has_just_clicked) && widgets::was_button_pressed(&egui) {
        input.events.insert(0, Event::PointerGone);
    }
    let aim = |at| nearest_in_reach(at, &widgets::clickable(&egui), FINGER / egui.zoom_factor());
    finger.translate(&mut input.events, time.elapsed(), widgets::previewed(&egui), aim);
}

pub(super) fn ask_for_second_tap(egui: Res<Egui>, finger: Res<Finger>) {
    if finger.has_touches_waiting() {
        egui.request_repaint();
    }
    let Some(rect) = finger.previewed.filter(|&rect| widgets::previewed(&egui) == Some(rect)) else { return };
    let painter = egui.layer_painter(egui::LayerId::new(egui::Order::Tooltip, "second tap".into()));
    let at = egui.viewport_rect().shrink2(egui::vec2(36.0, 10.0)).clamp(rect.center_top());
    let tag = signs::tag(&painter, at, Align2::CENTER_CENTER, "Tap again", size::SMALL, Palette::of(&egui).amber);
    widgets::mark(&egui, "Tap again", tag);
}

#[cfg(test)]
mod tests {
    use TouchPhase::{Cancel, End, Move, Start};
    use egui::pos2;

    use super::*;

    /// What the screens get of one finger's touches, each at its place and millisecond. Left of 100 there are previews, 50 wide.
    fn heard(finger: &mut Finger, touches: &[(TouchPhase, f32, u64)]) -> String {
        let (mut heard, mut pointer) = (Vec::new(), f32::MAX);
        for &(phase, x, millis) in touches {
            let touch = Event::Touch {
                device_id: egui::TouchDeviceId(0),
                id: TouchId(7),
                phase,
                pos: pos2(x, 0.0),
                force: None,
            };
            let mut events = vec![touch, Event::PointerMoved(pos2(x, 0.0)), Event::PointerGone];
            let left = (pointer / 50.0).floor() * 50.0;
            let preview = (pointer < 100.0).then(|| Rect::from_x_y_ranges(left..=left + 50.0, 0.0..=1.0));
            finger.translate(&mut events, Duration::from_millis(millis), preview, |at| at);
            heard.extend(events.iter().filter_map(|event| match *event {
                Event::PointerMoved(at) => {
                    pointer = at.x;
                    Some(format!("point {}", at.x))
                }
                Event::PointerButton { pressed, .. } => Some(if pressed { "down" } else { "up" }.into()),
                Event::PointerGone => Some("gone".into()),
                _ => None,
            }));
        }
        heard.join(", ")
    }

    #[test]
    fn a_tap_clicks_unless_it_is_the_first_on_something_with_a_preview() {
        let finger = &mut Finger::default();
        let taps = [200.0, 10.0, 60.0, 70.0, 70.0].map(|x| heard(finger, &[(Start, x, 0), (End, x + 3.0, 90)]));
        assert_eq!(taps, ["point 200, down, up", "point 10", "point 60", "point 70, down, up", "point 70"]);
    }

    #[test]
    fn a_small_control_takes_a_near_miss_and_a_large_one_does_not() {
        let rows = [0.0..=28.0, 32.0..=60.0, 200.0..=244.0].map(|rows| Rect::from_x_y_ranges(0.0..=100.0, rows));
        let taken =
            [-17.0, -16.0, 5.0, 29.0, 31.0, 33.0, 76.0, 199.0].map(|y| nearest_in_reach(pos2(9.0, y), &rows, 44.0).y);
        assert_eq!(taken, [-17.0, 14.0, 5.0, 14.0, 46.0, 33.0, 46.0, 199.0]);
    }

    #[test]
    fn a_long_press_and_a_cancelled_one_only_point_and_a_slide_drags() {
        let once = |touches: &[_]| heard(&mut Finger::default(), touches);
        assert_eq!(once(&[(Start, 200.0, 0), (Move, 204.0, 300), (End, 204.0, 700)]), "point 200");
        assert_eq!(once(&[(Start, 200.0, 0), (Cancel, 200.0, 50)]), "point 200");
        assert_eq!(
            once(&[(Start, 200.0, 0), (Move, 230.0, 50), (End, 201.0, 90)]),
            "point 200, down, point 230, point 201, up"
        );
    }
}
