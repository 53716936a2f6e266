//! With `TRANSWARP_PROBE=FILE`, keeps a JSON description of the screen in that file.
//!
//! The real-window tests read it to find out where to click and what came of it.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui;
use serde_json::{Value, json};

use crate::kiosk::Kiosk;
use crate::play::{Files, Game, Prefs, Replay, Screen, Stage};
use crate::ui::dialogs::Dialogs;
use crate::ui::{Egui, widgets};
use crate::view::Lens;

#[derive(Resource)]
struct Probe(PathBuf);

pub(super) fn plugin(app: &mut App) {
    if let Some(path) = std::env::var_os("TRANSWARP_PROBE") {
        app.insert_resource(Probe(path.into())).add_systems(Last, describe);
    }
}

fn describe(
    (probe, egui, lens, prefs, files): (Res<Probe>, Res<Egui>, Res<Lens>, Res<Prefs>, Res<Files>),
    (screen, dialogs, frames): (Res<State<Screen>>, Res<Dialogs>, Res<bevy::diagnostic::FrameCount>),
    (stage, game, replay, kiosk): (Option<Res<Stage>>, Option<Res<Game>>, Option<Res<Replay>>, Option<Res<Kiosk>>),
) {
    let pixels = |rect: egui::Rect| {
        [rect.left(), rect.top(), rect.width(), rect.height()].map(|length| length * egui.pixels_per_point())
    };
    let controls: Vec<Value> =
        widgets::controls(&egui).into_iter().map(|(label, rect)| json!([label, pixels(rect)])).collect();
    let (stage, game) = (stage.as_deref(), game.as_deref());
    let description = json!({
        "frame": frames.0,
        "screen": format!("{:?}", screen.get()).to_lowercase(),
        "dialog": dialogs.top().map(<&str>::from),
        "kiosk": kiosk.map(|kiosk| kiosk.activity()),
        "notices": files.notices,
        "controls": controls,
        "sector_0_0": pixels(lens.sector_rect(default())),
        "busy": stage.is_some_and(|stage| stage.is_busy() || game.is_some_and(|game| game.has_next_order(stage, &prefs))),
        "scene": game.map(|game| game.record.scene()),
        "steps": game.map(|game| game.record.steps.len()),
        "marks": game.map(|game| game.record.marks),
        "refusal": game.and_then(|game| game.refusal.as_ref()),
        "log": stage.map(|stage| stage.log.iter().map(|line| &line.text).collect::<Vec<_>>()),
        "replay_position": replay.map(|replay| replay.position()),
    });
    let draft = probe.0.with_extension("draft");
    if let Err(error) = std::fs::write(&draft, description.to_string()).and_then(|()| std::fs::rename(&draft, &probe.0))
    {
        error_once!("{}: {error}", probe.0.display());
    }
}
