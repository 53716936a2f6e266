//! An Engagement's choice of level.

use bevy_egui::egui::Ui;

use crate::rules::engagement::Level;
use crate::rules::{Content, Rules, Side};
use crate::scenario::Options;
use crate::ui::set_up_page::{Chosen, SetUpPage, line_up, standard};
use crate::ui::theme::Palette;
use crate::ui::{Hud, widgets};
use crate::words::capitalised;

pub struct EngagementSetUp {
    level: &'static Level,
}

impl Default for EngagementSetUp {
    fn default() -> Self {
        Self { level: &Content::built_in().engagement.levels[1] }
    }
}

impl SetUpPage for EngagementSetUp {
    fn height(&self) -> f32 {
        470.0
    }

    fn refusal(&self) -> Option<String> {
        None
    }

    fn chosen(&self) -> Chosen {
        standard(Rules::Engagement, Options { level: Some(self.level.name.clone()), ..Options::default() })
    }

    fn show(&mut self, ui: &mut Ui, Hud { art, .. }: &mut Hud) {
        let sides = std::iter::once(Side::Player).chain([Side::Enemy; 3]);
        line_up(
            ui,
            art,
            Rules::Engagement,
            &Content::built_in().classes_of(Rules::Engagement).zip(sides).collect::<Vec<_>>(),
            130.0,
        );
        ui.add_space(16.0);
        widgets::choice(
            ui,
            &mut self.level,
            Content::built_in().engagement.levels.iter().map(|level| (capitalised(&level.name), level)),
        );
        let Level { resolve, at_start, arrivals, flagship, .. } = self.level;
        let leader = if *flagship > 0.0 { ", at times behind a flagship" } else { "" };
        let terms = format!(
            "At least {at_start} enemies, and {} more on the way{leader}. You have {resolve} resolve.",
            arrivals.len()
        );
        ui.add_space(4.0);
        ui.vertical_centered(|ui| widgets::text(ui, terms, 15.0, Palette::of(ui.ctx()).text));
    }
}
