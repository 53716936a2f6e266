//! Makes a finger work as a mouse does, so that no screen has to know the difference.
//!
//! A finger that lands points, and goes on pointing after it lifts, so a long press explains. A tap clicks. Where a
//! click would commit something that has a preview, the first tap only points, and so does a tap on a panel's words
//! and pictures. A finger that just misses a small control is taken to be on it.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{self, Event, PointerButton, Pos2, Rect, TouchId, TouchPhase};
use bevy_egui::{EguiInput, PrimaryEguiContext};

use super::form::FINGER;
use super::{Egui, pointer, widgets};

const LONG_PRESS: Duration = Duration::from_millis(600);
/// A touch is timed by the frame that it arrives in, so one slow frame would otherwise turn a tap into a long press.
const LONG_PRESS_FRAMES: u32 = 3;
/// How far a finger can roll and still be tapping.
const TAP_POINTS: f32 = 12.0;

#[derive(Resource, Default)]
pub struct Finger {
    waiting: VecDeque<Touch>,
    press: Option<Press>,
    /// What one more tap would commit.
    previewed: Option<Rect>,
    has_just_clicked: bool,
    /// After a drag or a second tap, what is left under the finger is nothing that it has asked about.
    is_done_pointing: bool,
}

/// What was under the pointer in the last frame.
#[derive(Clone, Copy)]
enum Pointed {
    /// It shows what a click here would commit.
    Preview(Rect),
    /// Something to read, whose explanation a click would hide.
    Reading,
    Other,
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
    frames: u32,
}

impl Press {
    fn is_made_a_drag_by(&self, touch: &Touch) -> bool {
        !self.is_drag && touch.id == self.landing.id && self.landing.at.distance(touch.at) > TAP_POINTS
    }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, pressed, button: PointerButton::Primary, modifiers: default() }
}

impl Finger {
    pub fn has_touches_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    fn translate(&mut self, events: &mut Vec<Event>, now: Duration, pointed: Pointed, aim: impl Fn(Pos2) -> Pos2) {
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
        events.extend(std::mem::take(&mut self.is_done_pointing).then_some(Event::PointerGone));
        if let Some(press) = &mut self.press {
            press.frames += 1;
        }
        while let Some(touch) = self.waiting.pop_front() {
            match self.press.take() {
                None if touch.phase == TouchPhase::Start => {
                    let meant = aim(touch.at);
                    events.push(Event::PointerMoved(meant));
                    self.press = Some(Press { landing: touch, meant, is_drag: false, frames: 0 });
                    // The screen needs a frame to say what is there.
                    return;
                }
                Some(press) if press.is_made_a_drag_by(&touch) => {
                    events.push(button(press.landing.at, true));
                    // egui gives a press to whatever is under the pointer at the end of the frame, so it moves in the next.
                    self.press = Some(Press { is_drag: true, ..press });
                    return self.waiting.push_front(touch);
                }
                Some(press) if press.landing.id == touch.id => self.press = self.follow(press, touch, pointed, events),
                other => self.press = other,
            }
        }
    }

    /// Returns the press, unless this has ended it.
    fn follow(&mut self, press: Press, touch: Touch, pointed: Pointed, events: &mut Vec<Event>) -> Option<Press> {
        events.extend(press.is_drag.then_some(Event::PointerMoved(touch.at)));
        match touch.phase {
            TouchPhase::Start | TouchPhase::Move => return Some(press),
            _ if press.is_drag => {
                events.push(button(touch.at, false));
                self.is_done_pointing = true;
            }
            TouchPhase::Cancel => {}
            TouchPhase::End => {
                let is_long = touch.time - press.landing.time >= LONG_PRESS && press.frames >= LONG_PRESS_FRAMES;
                let earlier = self.previewed.take();
                match pointed {
                    Pointed::Preview(rect) if is_long || earlier != Some(rect) => self.previewed = Some(rect),
                    Pointed::Reading => {}
                    Pointed::Other if is_long => {}
                    Pointed::Preview(_) | Pointed::Other => {
                        (self.has_just_clicked, self.is_done_pointing) = (true, matches!(pointed, Pointed::Preview(_)));
                        events.extend([button(press.meant, true), button(press.meant, false)]);
                    }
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
    finger.is_done_pointing |= std::mem::take(&mut finger.has_just_clicked) && widgets::was_button_pressed(&egui);
    let aim = |at| nearest_in_reach(at, &widgets::clickable(&egui), FINGER / egui.zoom_factor());
    finger.translate(&mut input.events, time.elapsed(), pointed(&egui), aim);
}

fn pointed(ctx: &egui::Context) -> Pointed {
    let is_in_panel = |at| widgets::panel_areas(ctx).iter().any(|panel| panel.contains(at));
    match widgets::previewed(ctx) {
        Some(rect) => Pointed::Preview(rect),
        // A click beside a text field is what puts the keyboard away.
        None if ctx.viewport(|viewport| viewport.hits.click.is_some()) || widgets::being_typed_in(ctx).is_some() => {
            Pointed::Other
        }
        None if ctx.pointer_latest_pos().is_some_and(is_in_panel) => Pointed::Reading,
        None => Pointed::Other,
    }
}

pub(super) fn ask_for_second_tap(egui: Res<Egui>, finger: Res<Finger>) {
    if finger.has_touches_waiting() {
        egui.request_repaint();
    }
    if let Some(rect) = finger.previewed.filter(|&rect| widgets::previewed(&egui) == Some(rect)) {
        pointer::ask_again(&egui, rect);
    }
}

#[cfg(test)]
mod tests {
    use TouchPhase::{Cancel, End, Move, Start};
    use egui::pos2;

    use super::*;

    /// What the screens get of one finger's touches, each at its place and millisecond. Left of 100 there are previews, 50 wide,
    /// and from 300 there is only reading.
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
            let pointed = match pointer {
                ..100.0 => Pointed::Preview(Rect::from_x_y_ranges(left..=left + 50.0, 0.0..=1.0)),
                300.0.. => Pointed::Reading,
                _ => Pointed::Other,
            };
            finger.translate(&mut events, Duration::from_millis(millis), pointed, |at| at);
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
        assert_eq!(taps, ["point 200, down, up", "point 10", "point 60", "point 70, down, up", "gone, point 70"]);
    }

    #[test]
    fn a_tap_on_reading_only_points_and_one_in_a_slow_frame_still_clicks() {
        let tap = |x, millis| heard(&mut Finger::default(), &[(Start, x, 0), (End, x, millis)]);
        assert_eq!([tap(300.0, 90), tap(200.0, 900)], ["point 300", "point 200, down, up"]);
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
        assert_eq!(once(&[(Start, 200.0, 0), (Move, 204.0, 300), (Move, 204.0, 500), (End, 204.0, 700)]), "point 200");
        assert_eq!(once(&[(Start, 200.0, 0), (Cancel, 200.0, 50)]), "point 200");
        assert_eq!(
            once(&[(Start, 200.0, 0), (Move, 230.0, 50), (End, 201.0, 90), (Start, 210.0, 900)]),
            "point 200, down, point 230, point 201, up, gone, point 210"
        );
        assert_eq!(once(&[(Start, 200.0, 0), (Move, 230.0, 50)]), "point 200, down", "it is pressed where it landed");
    }
}
