//! An officer's face, and what they have to say.

use bevy_egui::egui::Ui;

use crate::presentation::{Art, Picture};
use crate::ui::theme::{self, Palette};
use crate::ui::widgets;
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
            ui.label(theme::caps(&officer.to_string(), 13.0, palette.blue));
            widgets::text(ui, text, 13.0, palette.text);
        });
    });
}
