//! The replay viewer.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, Shape, Stroke, Ui, pos2, vec2};

use crate::play::{Playback, Replay, Request, TimelineMarker};
use crate::rules::Direction;
use crate::ui::board::{self, Cursor};
use crate::ui::layout::{self, PanelLayout};
use crate::ui::panels::log;
use crate::ui::theme::{Palette, space};
use crate::ui::widgets::{self, Button, Slider};
use crate::ui::{Hud, rule_set, top_bar};
use crate::words;

const SPEEDS: [(&str, f32); 4] = [("½×", 0.5), ("1×", 1.0), ("2×", 2.0), ("4×", 4.0)];

pub(super) fn show(mut hud: Hud, playback: Res<Playback>, mut replay: ResMut<Replay>, mut cursor: ResMut<Cursor>) {
    let (ctx, view) = (hud.ctx(), &playback.view);
    let palette = Palette::of(&ctx);
    let layout = PanelLayout::new(&ctx, &hud.side_panel, 52.0);
    let pointing = board::place(&mut hud, &mut cursor, view, layout.board);
    let panels = rule_set::of(view.rules());
    if top_bar::show(&mut hud, &layout, &replay.record.setup, view, (panels.status)(view, &palette), "Leave") {
        hud.request(Request::Back);
    }
    let (upper, lower) = layout::split(layout.left, layout.left.height() - 312.0);
    (panels.own_ship)(&ctx, upper, &hud.art, view);
    widgets::panel(&ctx, "replay", lower, ("Replay", palette.green), |ui| controls(ui, &mut hud, &mut replay));
    timeline(&mut widgets::free_area(&ctx, "timeline", layout.below_board.shrink2(vec2(14.0, 0.0))), &mut replay);

    let (upper, lower) = layout::split(layout.right, layout::square_height(layout.right));
    (panels.overview)(&ctx, upper, &hud.art, view, pointing.at);
    log::show(&mut hud, lower, &playback);
}

fn controls(ui: &mut Ui, hud: &mut Hud, replay: &mut Replay) {
    let (position, last, arrow) = (replay.position(), replay.last(), hud.keys.arrow());
    let label = if replay.is_playing {
        "Pause"
    } else if position == last {
        "Play again"
    } else {
        "Play"
    };
    if Button::new(label).key("Space").wide(ui).primary(true).clicked(ui) || hud.keys.confirm() {
        let plays = !replay.is_playing;
        if plays && position == last {
            replay.seek(0);
        }
        replay.is_playing = plays;
    }
    let width = (ui.available_width() - 8.0) / 2.0;
    ui.horizontal(|ui| {
        let back = Button::new("Back")
            .key("Left")
            .width(width)
            .repeatable()
            .unless((position == 0).then_some("This is the start."));
        if back.clicked(ui) || arrow == Some(Direction::W) {
            replay.seek(position.saturating_sub(1));
        }
        let on = Button::new("Step")
            .key("Right")
            .width(width)
            .repeatable()
            .unless((position == last).then_some("This is the end."));
        if on.clicked(ui) || arrow == Some(Direction::E) {
            replay.seek(position + 1);
        }
    });
    for (key, to) in [(KeyCode::Home, 0), (KeyCode::End, last)] {
        if hud.keys.take(key) {
            replay.seek(to);
        }
    }
    widgets::choice(ui, &mut replay.speed, SPEEDS);
    replay.speed = (replay.speed
        * match arrow {
            Some(Direction::N) => 2.0,
            Some(Direction::S) => 0.5,
            _ => 1.0,
        })
    .clamp(0.5, 4.0);
    if Button::new("Reveal hidden ships")
        .key("R")
        .wide(ui)
        .selected(replay.reveals())
        .unless(replay.reveal_refusal())
        .clicked(ui)
        || hud.keys.take(KeyCode::KeyR)
    {
        replay.toggle_reveal();
    }
    let is_over =
        (position == last && replay.record.outcome().is_some()).then_some("The game is over here: step back first.");
    let takes_over = Button::new("Take command here").key("T").wide(ui).unless(is_over).clicked(ui)
        || (hud.keys.take(KeyCode::KeyT) && is_over.is_none());
    if takes_over && let Some(record) = hud.files.or_tell(replay.record.take_over(replay.steps_shown())) {
        hud.request(Request::Resume(Box::new(record)));
    }
    widgets::note(ui, format!("Step {position} of {last}. Game {}.", words::outcome(replay.record.outcome())));
}

/// A diamond for a kill, and a tick for a hit: up for one given, down for one taken.
fn timeline(ui: &mut Ui, replay: &mut Replay) {
    let palette = Palette::of(ui.ctx());
    ui.add_space(space::SECTION);
    let (mut position, last) = (replay.position() as f64, replay.last() as f64);
    let slider = Slider { label: "Timeline", range: 0.0..=last, step: 1.0, colour: palette.green, marks: &[] }
        .show(ui, &mut position);
    if slider.changed() {
        replay.seek(position as usize);
    }
    let track: Rect = slider.rect.shrink2(vec2(9.0, 0.0));
    for (index, stop) in replay.stops.iter().enumerate() {
        let at = pos2(track.left() + track.width() * (index as f64 / last.max(1.0)) as f32, track.center().y);
        let tick = |way: f32, colour| {
            Shape::line_segment([at + vec2(0.0, way * 8.0), at + vec2(0.0, way * 15.0)], Stroke::new(2.0, colour))
        };
        ui.painter().extend(stop.markers.iter().map(|marker| match marker {
            TimelineMarker::Hit => tick(-1.0, palette.amber),
            TimelineMarker::HitTaken => tick(1.0, palette.red),
            TimelineMarker::Kill => {
                let corners = [vec2(0.0, -21.0), vec2(5.0, -15.0), vec2(0.0, -9.0), vec2(-5.0, -15.0)];
                Shape::convex_polygon(corners.map(|corner| at + corner).to_vec(), palette.amber, egui::Stroke::NONE)
            }
        }));
    }
}
