//! The end of a visitor's battle: the score, and initials for a good one.

use bevy::prelude::*;

use super::initials::Initials;
use super::{Activity, Kiosk};
use crate::play::{EndingShown, Files, Game, Playback};
use crate::record::Record;
use crate::rules::Outcome;
use crate::ui::Hud;
use crate::ui::dialogs;
use crate::ui::theme::{self, Palette, size};
use crate::ui::widgets::{self, Button, bold};
use crate::words;

#[derive(Resource, Default)]
pub(super) struct ScoreForm {
    rank: Option<usize>,
    initials: Initials,
}

impl ScoreForm {
    /// Puts the game on its table, if it has a place there that has not been taken or turned down.
    pub fn enter(&mut self, record: &Record, kiosk: &mut Kiosk, hud: &mut Hud) {
        if self.rank.take().is_some() {
            let finished = hud.files.home.finish(record, self.initials.accepted());
            kiosk.own_row =
                hud.files.or_warn(finished).and_then(|finished| Some((record.table_title(), finished.rank?)));
        }
    }
}

pub(super) fn find_rank(
    _: On<EndingShown>,
    kiosk: Res<Kiosk>,
    game: Res<Game>,
    files: Res<Files>,
    mut form: ResMut<ScoreForm>,
) {
    let is_visitors_win = kiosk.activity == Activity::Visit && game.record.outcome() == Some(Outcome::Won);
    *form = ScoreForm {
        rank: is_visitors_win.then(|| files.home.rank(&game.record)).flatten(),
        initials: Initials::default(),
    };
}

pub(super) fn show(
    mut hud: Hud,
    mut kiosk: ResMut<Kiosk>,
    mut form: ResMut<ScoreForm>,
    playback: Res<Playback>,
    game: Res<Game>,
) {
    let is_due = kiosk.activity() == "visit" && !playback.is_busy() && hud.requests.is_empty();
    let Some(ending) = playback.view.turn().ending.filter(|_| is_due) else { return };
    let (has_won, is_match) = (ending.outcome() == Outcome::Won, playback.view.versus().is_some());

    let ctx = hud.ctx();
    let (palette, (headline, sentence)) = (Palette::of(&ctx), words::ending(ending, playback.rules()));
    widgets::modal(&ctx, (headline, if has_won || is_match { palette.green } else { palette.red }), 560.0, |ui| {
        if is_match {
            dialogs::match_result(ui, &hud.art, &playback.view);
        } else {
            ui.vertical_centered(|ui| {
                widgets::text(ui, sentence, size::LARGE, palette.text);
                if !has_won && playback.view.engagement().is_some() {
                    widgets::text(
                        ui,
                        "A red arrow is a shot to come. Push its ship, and the arrow moves too.",
                        size::LEAD,
                        palette.amber,
                    );
                }
                if playback.view.puzzle_goal().is_some() {
                    return;
                }
                ui.label(theme::caps(
                    &format!("{} points", words::points(game.record.points())),
                    size::POSTER,
                    palette.amber,
                ));
                let items = words::score_items(&playback.view);
                let earned = items
                    .iter()
                    .rev()
                    .skip(1)
                    .map(|(what, points)| format!("{} {points}", what.split(':').next().unwrap_or_default()));
                widgets::note(ui, earned.collect::<Vec<_>>().join(" · "));
            });
        }
        if let Some(rank) = form.rank {
            ui.vertical_centered(|ui| {
                ui.label(bold(format!("Number {rank} today. Type or click your initials."), size::LARGE, palette.text))
            });
            form.initials.show(ui);
            let refusal = form.initials.refusal();
            if Button::new("Enter my score")
                .key("Enter")
                .wide(ui)
                .height(44.0)
                .primary(true)
                .first(refusal.is_none())
                .unless(refusal)
                .clicked(ui)
            {
                kiosk.reset_to = Some(Activity::Scores);
            }
        } else if Button::new(if has_won || is_match { "Play again" } else { "Retry" })
            .key("Enter")
            .wide(ui)
            .height(44.0)
            .primary(true)
            .first(true)
            .clicked(ui)
        {
            kiosk.visit(super::programme::again(&game.record), &mut hud);
        }
        if let Some(link) = kiosk.link.as_ref().filter(|_| form.rank.is_none()) {
            link.show(ui);
        }
        if Button::new(if form.rank.is_some() { "No thanks" } else { "Done" }).wide(ui).clicked(ui) {
            (form.rank, kiosk.reset_to) = (None, Some(Activity::Showcase));
        }
    });
    hud.keys.swallow(&hud.prefs);
}
