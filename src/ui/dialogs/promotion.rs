//! A new rank.

use super::introduction::dismissal;
use crate::presentation::{Picture, Sound};
use crate::record::{PastWar, Record};
use crate::ui::hud::Dialog;
use crate::ui::panels::celebration;
use crate::ui::theme::{self, Palette, size};
use crate::ui::widgets::{self, modal};
use crate::words;

/// `None` unless this is a War that opens one.
pub fn promotion(record: &Record) -> Option<Dialog> {
    let war = PastWar::of(record, jiff::Timestamp::now())?;
    let (level, mut has_sounded) = (war.rank_opened()?, false);
    Some(Dialog::new("promotion", move |hud| {
        let (ctx, palette) = (hud.ctx(), Palette::of(&hud.ctx()));
        if !std::mem::replace(&mut has_sounded, true) {
            hud.sounds.write(Sound::Rank.into());
        }
        modal(&ctx, ("You are promoted", palette.amber), 560.0, |ui| {
            celebration::show(ui, hud, Picture::Ship(war.ship, crate::rules::Side::Player), palette.amber, 220.0);
            ui.vertical_centered(|ui| {
                ui.label(theme::caps(&words::war::rank(level), size::TITLE, palette.amber));
                widgets::text(
                    ui,
                    format!("Your next War in this ship can be a harder one. {}", level.data().text),
                    size::LEAD,
                    palette.text,
                );
            });
            dismissal(ui, hud, "See how it ended")
        })
    }))
}
