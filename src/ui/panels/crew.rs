//! An officer's face, and what they have to say.

use bevy_egui::egui::Ui;

use crate::presentation::{Art, Picture};
use crate::ui::form::Form;
use crate::ui::theme::{self, Palette, size};
use crate::ui::widgets::{self, Column};
use crate::words::war::{Officer, Remark};

pub fn remark(ui: &mut Ui, art: &Art, Remark { officer, text }: &Remark) {
    let palette = Palette::of(ui.ctx());
    let face = match officer {
        Officer::First => Picture::CrewFirstOfficer,
        Officer::Engineer => Picture::CrewEngineer,
        Officer::Gunner => Picture::CrewGunner,
        Officer::Scientist => Picture::CrewScientist,
    };
    ui.horizontal_top(|ui| {
        widgets::picture(ui, art, face, 62.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(theme::caps(&officer.to_string(), size::NOTE, palette.blue));
            widgets::text(ui, text, size::NOTE, palette.text);
        });
    });
}

/// The first officer's instruction to someone who is new, with anything `more` under it.
pub fn coach(column: &mut Column, art: &Art, text: &str, more: impl FnOnce(&mut Ui)) {
    let (palette, text) = (Palette::of(&column.ctx), widgets::for_the_hand(&column.ctx, text));
    widgets::announce(&column.ctx, "coach", || text.clone());
    if Form::of(&column.ctx).is_phone() {
        return column.section(|ui| {
            beside_face(ui, art, 40.0, &text);
            more(ui);
        });
    }
    column.panel("coach", (&Officer::First.to_string(), palette.amber), |ui| {
        ui.vertical_centered(|ui| widgets::picture(ui, art, Picture::CrewFirstOfficer, 84.0));
        widgets::text(ui, text, size::LARGE, palette.text);
        more(ui);
    })
}

/// The first officer, when that is the main thing on the screen.
pub fn speech(ui: &mut Ui, art: &Art, text: &str) {
    beside_face(ui, art, 72.0, text);
}

fn beside_face(ui: &mut Ui, art: &Art, width: f32, text: &str) {
    ui.horizontal_top(|ui| {
        widgets::picture(ui, art, Picture::CrewFirstOfficer, width);
        ui.vertical(|ui| widgets::text(ui, text, size::LEAD, Palette::of(ui.ctx()).text));
    });
}
