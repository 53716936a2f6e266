//! What a rule set's page of choices before a game must do, and what such pages share.

use super::hud::Hud;
use crate::rules::Seed;
use std::sync::Arc;

use bevy_egui::egui::{Color32, Rect, Sense, Ui, vec2};

use super::theme::{self, Palette, size};
use super::widgets;
use crate::presentation::{Art, Picture};
use crate::rules::{Class, Rules, Side};
use crate::scenario::{Options, Scenario, ScenarioError};

pub type Chosen = Result<(Arc<Scenario>, Options), ScenarioError>;

pub trait SetUpPage: Send + Sync {
    fn height(&self) -> f32;

    fn show(&mut self, ui: &mut Ui, hud: &mut Hud);

    /// Why the game cannot start as things are.
    fn refusal(&self) -> Option<String>;

    fn chosen(&self) -> Chosen;

    /// The seed, if the player is not to choose one.
    fn seed(&self) -> Option<Seed> {
        None
    }
}

/// The built-in scenario that is named after a rule set.
pub fn standard(rules: Rules, options: Options) -> Chosen {
    Ok((Scenario::find(rules.to_string().as_ref())?, options))
}

/// Ships in a row, the first facing the rest, each with a name and a line about it.
pub fn line_up(ui: &mut Ui, art: &Art, rules: Rules, ships: &[(Class, Side)], size: f32) {
    let palette = Palette::of(ui.ctx());
    ui.columns(ships.len(), |columns| {
        for (ui, &(class, side)) in columns.iter_mut().zip(ships) {
            ui.vertical_centered(|ui| {
                let (rect, _) = ui.allocate_exact_size(vec2(size, size), Sense::hover());
                let faces_left = side == Side::Enemy && !class.data().upright;
                let rect = if faces_left { Rect::from_min_max(rect.right_top(), rect.left_bottom()) } else { rect };
                widgets::paint_picture(ui.painter(), art, Picture::Ship(class, side), rect, Color32::WHITE);
                let (name, colour) = if side == Side::Player {
                    ("You", palette.blue)
                } else {
                    (class.data().short_name.as_str(), palette.red)
                };
                ui.label(theme::caps(name, size::LEAD, colour));
                widgets::note(ui, class.summary(rules));
            });
        }
    });
}
