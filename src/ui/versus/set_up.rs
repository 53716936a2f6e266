//! What two players need to know before a match.

use bevy_egui::egui::Ui;

use crate::presentation::Picture;
use crate::rules::{Commander, Content, Rules, Side};
use crate::scenario::Options;
use crate::ui::set_up_page::{Chosen, SetUpPage, standard};
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::{Hud, widgets};

pub struct VersusSetUp;

impl SetUpPage for VersusSetUp {
    fn height(&self) -> f32 {
        480.0
    }

    fn refusal(&self) -> Option<String> {
        None
    }

    fn chosen(&self) -> Chosen {
        standard(Rules::Versus, Options::default())
    }

    fn show(&mut self, ui: &mut Ui, Hud { art, .. }: &mut Hud) {
        let (palette, terms) = (Palette::of(ui.ctx()), &Content::built_in().engagement.versus);
        let sides = [
            (terms.ships[0], Side::Enemy, "Begins with the raiders. Move and aim each one, to hit the colonies."),
            (
                Content::built_in().classes_of(Rules::Versus).next().unwrap_or(terms.ships[0]),
                Side::Player,
                "Begins with the cruiser. Push, pull and shoot, to spoil their aim.",
            ),
        ];
        ui.columns(2, |columns| {
            for ((ui, player), (class, side, task)) in columns.iter_mut().zip(Commander::BOTH).zip(sides) {
                ui.vertical_centered(|ui| {
                    widgets::picture(ui, art, Picture::Ship(class, side), 170.0);
                    ui.label(theme::caps(&player.to_string(), size::HEADING, palette.commander(player)));
                    widgets::text(ui, task, size::LEAD, palette.text);
                });
            }
        });
        ui.add_space(space::SECTION);
        let rule = format!(
            "After {} turns you swap sides on the same board. Whoever did more harm as the raiders wins.",
            terms.turns
        );
        ui.vertical_centered(|ui| widgets::text(ui, rule, size::LEAD, palette.amber));
    }
}
