//! Who made what.

use bevy::prelude::KeyCode;

use crate::ui::hud::{Dialog, DialogFate};
use crate::ui::theme::{Palette, size, space};
use crate::ui::widgets::{self, Button, bold, modal};

const CREDITS: [(&str, &str); 5] = [
    ("An unofficial fan work", "Transwarp has no connection with the owners of Star Trek."),
    (
        "Skirmish and Duel",
        "Their rules come from programming assignments by James Tam of the University of Calgary, 2004 and 2014.",
    ),
    ("Patrol", "Its torpedoes, phasers and shields follow Joe Kasser's Startrek: The Computer Program, 1989."),
    (
        "Code, art, sound and music",
        "They were made for this game, and are under the MIT licence. It is built on Bevy and egui.",
    ),
    ("Type", "Inter and League Spartan, under the SIL Open Font License."),
];

pub fn credits() -> Dialog {
    Dialog::new("credits", |hud| {
        let (ctx, palette) = (hud.ctx(), Palette::of(&hud.ctx()));
        modal(&ctx, ("Credits", palette.amber), 520.0, |ui| {
            for (heading, text) in CREDITS {
                ui.label(bold(heading, size::LEAD, palette.amber));
                widgets::text(ui, text, size::BODY, palette.text);
                ui.add_space(space::TIGHT);
            }
            let closes =
                widgets::foot(ui, |ui| Button::new("Close").key("Esc").wide(ui).primary(true).first(true).clicked(ui));
            DialogFate::close_if(closes || hud.keys.take(KeyCode::Escape))
        })
    })
}
