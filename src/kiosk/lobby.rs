//! The kiosk between visitors: a showcase with captions, the day's scores, and the welcome.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, Ui, vec2};

use super::captions::{self, Caption};
use super::{Activity, Kiosk};
use crate::play::{Clock, Files, Game, Playback, StartedEvent};
use crate::record::Entry;
use crate::ui::Hud;
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{self, bold};
use crate::words::Tone;

/// Seconds that the action waits while a new caption is read.
const READING_TIME: f32 = 3.2;
const SCORES_TIME: f32 = 6.0;
const SHOWCASE_SPEED: f32 = 0.55;
const MOST_SHOWCASE_ORDERS: usize = 70;

/// What is on, from when it came on.
#[derive(Resource, Default)]
pub(super) struct LobbyState {
    pub is_over: bool,
    scores: Vec<Entry>,
    captions_shown: Vec<Caption>,
    caption: Option<Caption>,
    /// Seconds since the last new caption.
    waited: f32,
}

pub(super) fn read_scores(mut commands: Commands, files: Res<Files>) {
    let today = jiff::Zoned::now().date();
    let mut scores: Vec<_> =
        files.home.scores().0.into_iter().flat_map(|table| table.entries).filter(|entry| entry.date == today).collect();
    scores.sort_by(|a, b| b.points.total_cmp(&a.points));
    scores.truncate(6);
    commands.insert_resource(LobbyState { scores, ..default() });
}

pub(super) fn show(
    mut hud: Hud,
    kiosk: Res<Kiosk>,
    mut show: ResMut<LobbyState>,
    playing: (Option<ResMut<Playback>>, Option<Res<Game>>),
    clock: Res<Clock>,
    mut started_events: MessageReader<StartedEvent>,
) {
    let ctx = hud.ctx();
    let (palette, screen) = (Palette::of(&ctx), ctx.viewport_rect());
    let (words, picture) = screen.shrink(28.0).split_left_right_at_fraction(0.45);
    hud.camera.fit(screen.size(), picture.shrink2(vec2(18.0, 6.0)).translate(vec2(14.0, 6.0)));
    let ui = &mut widgets::free_area(&ctx, "lobby", words.shrink2(vec2(14.0, 4.0)));
    ui.label(theme::caps("Transwarp", 44.0, palette.text));
    ui.add_space(34.0);

    show.waited += clock.step / playing.0.as_ref().map_or(1.0, |playback| playback.speed);
    match (kiosk.activity, playing) {
        (Activity::Showcase, (Some(mut playback), Some(game))) => {
            showcase(ui, &mut show, &mut playback, &game, started_events.read())
        }
        (Activity::Scores, (None, _)) => {
            scores(ui, &show.scores);
            show.is_over = show.waited > SCORES_TIME;
        }
        (Activity::Welcome, (None, _)) => {
            welcome(ui);
        }
        _ => {}
    }

    let call = if kiosk.activity == Activity::Welcome { "Press again to launch" } else { "Press any key to play" };
    let banner = Rect::from_min_size(words.left_bottom() + vec2(14.0, -72.0), vec2(words.width() - 44.0, 68.0));
    let glow = palette.amber.lerp_to_gamma(egui::Color32::WHITE, 0.15 + 0.15 * (clock.ambient * 2.5).sin());
    ui.painter().rect_filled(banner, 34.0, glow);
    ui.painter().text(
        banner.center(),
        egui::Align2::CENTER_CENTER,
        call.to_uppercase(),
        theme::display(33.0),
        palette.ink,
    );
}

fn showcase<'a>(
    ui: &mut Ui,
    show: &mut LobbyState,
    playback: &mut Playback,
    game: &Game,
    started_events: impl Iterator<Item = &'a StartedEvent>,
) {
    let scenario = &game.record.setup.scenario;
    let opening = show.caption.is_none().then(|| Caption {
        headline: scenario.name.clone(),
        text: scenario.briefing.clone(),
        tone: Tone::Attack,
    });
    for caption in opening.into_iter().chain(started_events.filter_map(captions::for_event)) {
        // Only a caption's first showing holds up the battle.
        if !show.captions_shown.contains(&caption) {
            show.captions_shown.push(caption.clone());
            show.waited = 0.0;
        } else if caption.tone == Tone::Strange {
            continue;
        }
        show.caption = Some(caption);
    }
    (playback.speed, playback.is_held) = (SHOWCASE_SPEED, show.waited < READING_TIME);
    show.is_over = !playback.is_held
        && (playback.view.turn().ending.is_some() && !playback.is_busy()
            || game.record.steps.len() > MOST_SHOWCASE_ORDERS);

    let (palette, Some(caption)) = (Palette::of(ui.ctx()), &show.caption) else { return };
    ui.label(theme::caps(&caption.headline, 58.0, palette.tone(caption.tone)).extra_letter_spacing(1.0));
    ui.add_space(6.0);
    ui.label(bold(&caption.text, 46.0, palette.text));
}

fn scores(ui: &mut Ui, scores: &[Entry]) {
    let palette = Palette::of(ui.ctx());
    ui.label(theme::caps("Today's best", 58.0, palette.amber).extra_letter_spacing(1.0));
    if scores.is_empty() {
        ui.label(bold("No captain has won yet today. Be the first.", 40.0, palette.text));
    }
    egui::Grid::new("today").spacing(vec2(46.0, 4.0)).show(ui, |ui| {
        for (entry, rank) in scores.iter().zip(1..) {
            ui.label(bold(format!("{rank}"), 42.0, palette.dim));
            ui.label(bold(entry.initials.as_deref().unwrap_or("???"), 42.0, palette.text));
            ui.label(bold(format!("{:.0}", entry.points), 42.0, palette.amber));
            ui.end_row();
        }
    });
}

fn welcome(ui: &mut Ui) {
    let palette = Palette::of(ui.ctx());
    ui.label(theme::caps("Take command", 54.0, palette.amber).extra_letter_spacing(1.0));
    for (heading, text) in [
        ("One short battle", "Four enemies are on their way."),
        ("Move", "Click a lit sector, or use the keypad."),
        ("Fire", "Click an enemy that is next to you."),
    ] {
        ui.add_space(26.0);
        ui.label(theme::caps(heading, 32.0, palette.blue));
        ui.label(bold(text, 27.0, palette.text));
    }
}
