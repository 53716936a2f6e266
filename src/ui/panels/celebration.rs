//! A picture in a burst of light, for whatever has been won.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Mesh, Rect, Sense, Ui, Vec2, vec2};

use crate::presentation::Picture;
use crate::ui::{Hud, widgets};

const RAYS: u8 = 18;

pub fn show(ui: &mut Ui, hud: &Hud, picture: Picture, colour: Color32, height: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let (mut rays, turn) = (Mesh::default(), hud.clock.ambient * 0.15);
    rays.colored_vertex(rect.center(), colour.gamma_multiply(0.55));
    for ray in 0..RAYS {
        for edge in [0.0, 0.5] {
            let way = Vec2::angled(turn + (f32::from(ray) + edge) * TAU / f32::from(RAYS));
            rays.colored_vertex(rect.center() + way * vec2(height * 1.2, height / 2.0), Color32::TRANSPARENT);
        }
        rays.add_triangle(0, 2 * u32::from(ray) + 1, 2 * u32::from(ray) + 2);
    }
    ui.painter().add(rays);
    widgets::paint_picture(
        ui.painter(),
        &hud.art,
        picture,
        Rect::from_center_size(rect.center(), Vec2::splat(height * 0.85)),
        Color32::WHITE,
    );
}
