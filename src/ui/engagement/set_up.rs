//! An Engagement's choice of ship and level.

use bevy_egui::egui::Ui;

use crate::rules::engagement::Level;
use crate::rules::{Class, Content, Rules, Side};
use crate::scenario::{Options, starting_ships};
use crate::ui::set_up_page::{Chosen, SetUpPage, line_up, standard};
use crate::ui::theme::{Palette, size, space};
use crate::ui::{Hud, widgets};
use crate::words::capitalised;

pub struct EngagementSetUp {
    level: &'static Level,
    /// `None` for the usual one.
    ship: Option<Class>,
}

impl Default for EngagementSetUp {
    fn default() -> Self {
        Self { level: &Content::built_in().engagement.levels[1], ship: None }
    }
}

impl SetUpPage for EngagementSetUp {
    fn height(&self) -> f32 {
        530.0
    }

    fn refusal(&self) -> Option<String> {
        None
    }

    fn chosen(&self) -> Chosen {
        standard(
            Rules::Engagement,
            Options { level: Some(self.level.name.clone()), ship: self.ship, ..Options::default() },
        )
    }

    fn show(&mut self, ui: &mut Ui, Hud { art, .. }: &mut Hud) {
        let sides = std::iter::once(Side::Player).chain([Side::Enemy; 3]);
        let mut ships: Vec<_> = Content::built_in().classes_of(Rules::Engagement).zip(sides).collect();
        ships[0].0 = self.ship.unwrap_or(ships[0].0);
        line_up(ui, art, Rules::Engagement, &ships, 130.0);
        ui.add_space(space::WIDE);
        let named = |(index, ship): (usize, Class)| (ship.data().short_name.as_str(), (index > 0).then_some(ship));
        widgets::choice(ui, &mut self.ship, starting_ships(Content::built_in()).enumerate().map(named));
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
        ui.add_space(space::TIGHT);
        ui.vertical_centered(|ui| widgets::text(ui, terms, size::LEAD, Palette::of(ui.ctx()).text));
    }
}
