//! The end of a visitor's battle: the score, and initials for a good one.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::{Activity, Kiosk};
use crate::play::{EndingShown, Files, Game, Playback};
use crate::rules::Outcome;
use crate::ui::Hud;
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{self, Button, bold};
use crate::words;

#[derive(Resource, Default)]
pub(super) struct ScoreForm {
    rank: Option<usize>,
    initials: String,
}

pub(super) fn find_rank(
    _: On<EndingShown>,
    kiosk: Res<Kiosk>,
    game: Res<Game>,
    files: Res<Files>,
    mut form: ResMut<ScoreForm>,
) {
    let is_visitors_win = kiosk.activity == Activity::Visit && game.record.outcome() == Some(Outcome::Won);
    *form =
        ScoreForm { rank: is_visitors_win.then(|| files.home.rank(&game.record)).flatten(), initials: String::new() };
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
    let has_won = ending.outcome() == Outcome::Won;

    let ctx = hud.ctx();
    let (palette, (headline, sentence)) = (Palette::of(&ctx), words::ending(ending, playback.rules()));
    widgets::modal(&ctx, (headline, if has_won { palette.green } else { palette.red }), 560.0, |ui| {
        ui.vertical_centered(|ui| {
            widgets::text(ui, sentence, 20.0, palette.text);
            ui.label(theme::caps(&format!("{:.0} points", game.record.points()), 54.0, palette.amber));
        });
        if let Some(rank) = form.rank {
            ui.vertical_centered(|ui| {
                ui.label(bold(format!("Number {rank} today. Type or click your initials."), 18.0, palette.text))
            });
            letters(ui, &mut form.initials);
            let is_blank = form.initials.is_empty().then_some("Give at least one letter.");
            if Button::new("Enter my score")
                .key("Enter")
                .wide(ui)
                .height(44.0)
                .primary(true)
                .first(is_blank.is_none())
                .unless(is_blank)
                .clicked(ui)
            {
                let finished = hud.files.home.finish(&game.record, Some(&form.initials));
                hud.files.or_warn(finished);
                kiosk.reset_to = Some(Activity::Scores);
            }
        } else if Button::new(if has_won { "Play again" } else { "Retry" })
            .key("Enter")
            .wide(ui)
            .height(44.0)
            .primary(true)
            .first(true)
            .clicked(ui)
        {
            kiosk.begin(Activity::Visit, &mut hud);
        }
        if Button::new(if form.rank.is_some() { "No thanks" } else { "Done" }).wide(ui).clicked(ui) {
            kiosk.reset_to = Some(Activity::Showcase);
        }
    });
    hud.keys.swallow(&hud.prefs);
}

fn letters(ui: &mut Ui, initials: &mut String) {
    let palette = Palette::of(ui.ctx());
    let (mut typed, mut erases) = ui.input(|input| {
        let texts = input.events.iter().filter_map(|event| {
            if let egui::Event::Text(text) = event { Some(text.to_ascii_uppercase()) } else { None }
        });
        (texts.collect::<String>(), input.key_pressed(egui::Key::Backspace))
    });
    ui.vertical_centered(|ui| ui.label(bold(format!("{initials:_<3}"), 48.0, palette.text).extra_letter_spacing(14.0)));
    let width = (ui.available_width() + 4.0) / 14.0 - 4.0;
    for row in ["ABCDEFGHIJKLMN", "OPQRSTUVWXYZ"] {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            typed.extend(
                row.chars()
                    .filter(|letter| Button::new(&letter.to_string()).width(width).clicked(ui))
                    .collect::<Vec<_>>(),
            );
            erases |= row.len() < 14 && Button::new("Erase").wide(ui).clicked(ui);
        });
    }
    if erases {
        initials.pop();
    }
    initials.extend(typed.chars().filter(char::is_ascii_uppercase).take(3 - initials.len()));
}
