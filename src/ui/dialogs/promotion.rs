//! A new rank.

use bevy::prelude::KeyCode;

use crate::presentation::{Picture, Sound};
use crate::record::{PastWar, Record};
use crate::ui::hud::{Dialog, DialogFate};
use crate::ui::panels::celebration;
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, Button, modal};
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
            ui.add_space(space::GAP);
            let button = Button::new("See how it ended").key("Enter").wide(ui).height(42.0).primary(true).first(true);
            DialogFate::close_if(button.clicked(ui) || hud.keys.take(KeyCode::Escape))
        })
    }))
}
