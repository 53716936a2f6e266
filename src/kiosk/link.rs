//! The address that visitors take home, as a QR code.

use bevy_egui::egui::{Color32, Mesh, Rect, Sense, Ui, Vec2, vec2};
use qrcode::QrCode;

use crate::ui::theme::{Palette, size, space};
use crate::ui::widgets::{self, bold};

/// A longer one makes squares too small for a phone to read from the screen.
const MOST_BYTES: usize = 200;
/// The white border that a scanner needs, in squares.
const QUIET_ZONE: usize = 4;
pub(super) const HEIGHT: f32 = 124.0;

pub struct Link {
    address: String,
    code: QrCode,
}

impl Link {
    pub fn new(address: &str) -> Result<Self, String> {
        let address = address.trim();
        if !(1..=MOST_BYTES).contains(&address.len()) {
            return Err(format!("--link takes an address of 1 to {MOST_BYTES} bytes, and this has {}", address.len()));
        }
        Ok(Self { address: address.into(), code: QrCode::new(address).map_err(|error| format!("--link: {error}"))? })
    }

    pub(super) fn show(&self, ui: &mut Ui) {
        let palette = Palette::of(ui.ctx());
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(HEIGHT), Sense::hover());
            self.paint(ui, rect);
            widgets::mark(ui.ctx(), "QR code", rect);
            ui.vertical(|ui| {
                ui.add_space(space::SECTION);
                ui.label(bold("Scan this to play at home", size::HEADING, palette.text));
                widgets::note(ui, &self.address);
            });
        });
    }

    /// One mesh, so that no seam shows between squares.
    fn paint(&self, ui: &Ui, rect: Rect) {
        let (across, mut mesh) = (self.code.width(), Mesh::default());
        let square = rect.width() / (across + 2 * QUIET_ZONE) as f32;
        mesh.add_colored_rect(rect, Color32::WHITE);
        for (index, _) in
            self.code.to_colors().into_iter().enumerate().filter(|(_, colour)| *colour == qrcode::Color::Dark)
        {
            let corner = vec2((index % across + QUIET_ZONE) as f32, (index / across + QUIET_ZONE) as f32) * square;
            mesh.add_colored_rect(Rect::from_min_size(rect.min + corner, Vec2::splat(square)), Color32::BLACK);
        }
        ui.painter().add(mesh);
    }
}
