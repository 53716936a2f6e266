//! Patrol's choice of level.

use bevy_egui::egui::Ui;

use crate::rules::patrol::{Level, TUNING};
use crate::rules::{Content, Rules, Side};
use crate::scenario::Options;
use crate::ui::set_up_page::{Chosen, SetUpPage, line_up, standard};
use crate::ui::theme::{Palette, size, space};
use crate::ui::{Hud, widgets};
use crate::words::capitalised;

pub struct PatrolSetUp {
    level: &'static Level,
    intelligence: bool,
}

impl Default for PatrolSetUp {
    fn default() -> Self {
        Self { level: Level::standard(), intelligence: true }
    }
}

impl SetUpPage for PatrolSetUp {
    fn height(&self) -> f32 {
        530.0
    }

    fn refusal(&self) -> Option<String> {
        None
    }

    fn chosen(&self) -> Chosen {
        standard(
            Rules::Patrol,
            Options { level: Some(self.level.name.clone()), intelligence: self.intelligence, ..Options::default() },
        )
    }

    fn show(&mut self, ui: &mut Ui, Hud { art, .. }: &mut Hud) {
        let palette = Palette::of(ui.ctx());
        let ships: Vec<_> = Content::built_in().classes_of(Rules::Patrol).zip([Side::Player, Side::Enemy]).collect();
        line_up(ui, art, Rules::Patrol, &ships, 150.0);
        ui.add_space(space::WIDE);

        widgets::choice(ui, &mut self.level, TUNING.levels.iter().map(|level| (capitalised(&level.name), level)));
        let Level { klingons, klingon_energy, stardates, starbases, .. } = self.level;
        ui.add_space(space::TIGHT);
        let terms = format!(
            "{klingons} Klingons of {klingon_energy} energy each, {} stardates to find them in, and {starbases} starbases.",
            stardates.0
        );
        ui.vertical_centered(|ui| widgets::text(ui, terms, size::LEAD, palette.text));
        ui.add_space(space::GAP);
        widgets::toggle(ui, "Starfleet intelligence", &mut self.intelligence);
        widgets::note(
            ui,
            "After two warps that meet no Klingon, it charts the nearest that you have not found. It has its own score table.",
        );
    }
}
