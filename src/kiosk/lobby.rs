//! The kiosk between visitors: a showcase with captions, the day's scores, and the welcome.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, Ui, vec2};

use super::captions::{self, Caption};
use super::score_board::ScoreBoard;
use super::showcases::{self, Showcase};
use super::{Activity, Kiosk, link, welcome};
use crate::play::{Clock, Files, Game, Playback, StartedEvent};
use crate::rules::Prompt;
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::bold;
use crate::ui::{Hud, widgets};
use crate::words::Tone;

/// Seconds that the action waits while a new caption is read.
const READING_TIME: f32 = 3.2;
const SCORES_TIME: f32 = 8.0;
const SHOWCASE_SPEED: f32 = 0.55;
pub(super) const MOST_SHOWCASE_ORDERS: usize = 70;

/// What is on, from when it came on.
#[derive(Resource, Default)]
pub(super) struct LobbyState {
    pub is_over: bool,
    pub scores: ScoreBoard,
    captions_shown: Vec<Caption>,
    caption: Option<Caption>,
    /// Seconds since the last new caption.
    waited: f32,
    first_step: Option<usize>,
    /// A moment from a War is one battle, with the course before it and the reward after.
    has_fought: bool,
}

pub(super) fn read_scores(mut commands: Commands, files: Res<Files>, mut kiosk: ResMut<Kiosk>) {
    commands.insert_resource(LobbyState { scores: ScoreBoard::read(&files.home, kiosk.own_row.take()), ..default() });
}

pub(super) fn show(
    mut hud: Hud,
    mut kiosk: ResMut<Kiosk>,
    mut show: ResMut<LobbyState>,
    playing: (Option<ResMut<Playback>>, Option<Res<Game>>),
    clock: Res<Clock>,
    mut started_events: MessageReader<StartedEvent>,
) {
    let ctx = hud.ctx();
    let (palette, screen) = (Palette::of(&ctx), ctx.viewport_rect());
    let (words, picture) = screen.shrink(28.0).split_left_right_at_fraction(0.45);
    hud.camera.fit(screen.size(), picture.with_min_y(44.0).shrink2(vec2(18.0, 6.0)).translate(vec2(14.0, 2.0)));
    let ui = &mut widgets::free_area(&ctx, "lobby", words.shrink2(vec2(14.0, 4.0)));
    ui.label(theme::caps("Transwarp", size::BANNER, palette.text));
    let is_welcome = kiosk.activity == Activity::Welcome;
    if let Some(link) = kiosk.link.as_ref().filter(|_| kiosk.activity != Activity::Scores) {
        let foot = words.bottom() - if is_welcome { -space::WIDE } else { 80.0 };
        link.show(&mut widgets::free_area(
            &ctx,
            "link",
            words.shrink2(vec2(14.0, 0.0)).with_min_y(foot - link::HEIGHT).with_max_y(foot),
        ));
    }
    if is_welcome {
        return welcome::show(ui, &mut hud, &mut kiosk, clock.ambient);
    }
    ui.add_space(space::SECTION);
    if !kiosk.is_held {
        show.waited += clock.step / playing.0.as_ref().map_or(1.0, |playback| playback.speed);
    }
    match (kiosk.activity, playing) {
        (Activity::Showcase, (Some(mut playback), Some(game))) => {
            show.follow(&showcases::ALL[kiosk.showcase], &mut playback, &game, started_events.read());
            playback.is_held |= kiosk.is_held;
            if let Some(caption) = &show.caption {
                ui.label(
                    theme::caps(&caption.headline, size::POSTER, palette.tone(caption.tone)).extra_letter_spacing(1.0),
                );
                ui.add_space(space::GAP);
                ui.label(bold(&caption.text, size::BANNER, palette.text));
            }
        }
        (Activity::Scores, (None, _)) => {
            show.scores.show(ui);
            show.is_over = show.waited > SCORES_TIME;
        }
        _ => {}
    }

    let banner = Rect::from_min_size(words.left_bottom() + vec2(14.0, -72.0), vec2(words.width() - 44.0, 68.0));
    let glow = palette.amber.lerp_to_gamma(egui::Color32::WHITE, 0.15 + 0.15 * (clock.ambient * 2.5).sin());
    call_to_play(ui, banner, glow);
}

fn call_to_play(ui: &Ui, banner: Rect, fill: egui::Color32) {
    ui.painter().rect_filled(banner, 34.0, fill);
    ui.painter().text(
        banner.center(),
        egui::Align2::CENTER_CENTER,
        "PRESS ANY KEY TO PLAY",
        theme::display(size::TITLE),
        Palette::of(ui.ctx()).ink,
    );
}

impl LobbyState {
    fn follow<'a>(
        &mut self,
        showcase: &Showcase,
        playback: &mut Playback,
        game: &Game,
        started_events: impl Iterator<Item = &'a StartedEvent>,
    ) {
        let opening = self.caption.is_none().then(|| Caption {
            headline: showcase.title.into(),
            text: showcase.text.into(),
            tone: Tone::Attack,
        });
        for caption in
            opening.into_iter().chain(started_events.filter_map(|started| captions::for_event(started, &playback.view)))
        {
            // Only a caption's first showing holds up the battle.
            if !self.captions_shown.contains(&caption) {
                self.captions_shown.push(caption.clone());
                self.waited = 0.0;
            } else if caption.tone == Tone::Strange {
                continue;
            }
            self.caption = Some(caption);
        }
        self.has_fought |= playback.view.engagement().is_some();
        let orders = game.record.steps.len().saturating_sub(*self.first_step.get_or_insert(game.record.steps.len()));
        let has_ended = playback.view.turn().ending.is_some() && !playback.is_busy()
            || self.has_fought && playback.prompt() == Some(Prompt::Course)
            || orders > MOST_SHOWCASE_ORDERS;
        let is_read = self.waited >= READING_TIME;
        (playback.speed, playback.is_held, self.is_over) =
            (SHOWCASE_SPEED, has_ended || !is_read, has_ended && is_read);
    }
}
