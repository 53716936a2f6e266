//! The controls that every screen is built from.

mod button;
mod column;
mod drawn;
mod explaining;
mod glass;
mod meters;
mod pager;
mod rows;
mod typing;

use bevy_egui::egui::{self, Align, Color32, Layout, Rect, Response, RichText, Sense, Ui, vec2};
pub use button::{Button, arrow, choice, copy_button, toggle};
pub use column::Column;
use drawn::with_drawn;
pub use drawn::{
    allow_double_clicks, begin_frame, clickable, control, controls, double_click_areas, mark, panel_areas, preview,
    previewed, register, was_any_clicked, was_button_pressed,
};
pub use explaining::{announce, chip, explain, explain_jargon};
pub use glass::{card, foot, free_area, glass, heading, modal, page, pane, panel};
pub use meters::{Slider, gauge, stars};
pub use pager::pager;
pub use rows::{beside, halves, scrolling, share};
pub use typing::{being_typed_in, is_text_field, text_field, typed_path, was_entered};

use super::form::Form;
use super::theme::{self, Palette, size, space};
use crate::presentation::{Art, Picture};

/// By the mouse, a finger or the keyboard's focus.
pub fn is_pointed_at(response: &Response) -> bool {
    response.hovered() || response.has_focus()
}

/// An item of a drop-down list. Returns whether it was chosen.
pub fn menu_item(ui: &mut Ui, label: &str) -> bool {
    let response = ui.selectable_label(false, label);
    register(ui, label, &response);
    response.clicked()
}

/// Makes the text and the buttons in this `Ui` this many times their usual size.
pub fn enlarge(ui: &mut Ui, times: f32) {
    let (usual, style) = (ui.ctx().global_style(), ui.style_mut());
    style.text_styles =
        usual.text_styles.iter().map(|(name, font)| (name.clone(), theme::body(font.size * times))).collect();
    style.spacing.interact_size = usual.spacing.interact_size * times;
    style.spacing.button_padding = usual.spacing.button_padding * times;
    style.spacing.icon_width = usual.spacing.icon_width * times;
    style.spacing.icon_width_inner = usual.spacing.icon_width_inner * times;
}

/// How much this `Ui` has been enlarged.
pub fn scale(ui: &Ui) -> f32 {
    egui::TextStyle::Body.resolve(ui.style()).size / egui::TextStyle::Body.resolve(&ui.ctx().global_style()).size
}

pub fn text(ui: &mut Ui, text: impl Into<String>, size: f32, colour: Color32) -> Response {
    let text = text.into();
    let response = ui.add(egui::Label::new(RichText::new(&text).size(size * scale(ui)).color(colour)).wrap());
    explaining::explain_jargon(&response, &text);
    response
}

/// The game's own instructions are written for a mouse.
pub fn for_the_hand(ctx: &egui::Context, instruction: &str) -> String {
    let by_touch = [
        ("and click it", "and tap it again"),
        ("Click", "Tap"),
        ("click", "tap"),
        ("Point at", "Touch"),
        ("point at", "touch"),
    ];
    let is_touched = Form::of(ctx).is_phone() || ctx.input(|input| input.has_touch_screen());
    by_touch.iter().filter(|_| is_touched).fold(instruction.into(), |text, (mouse, finger)| text.replace(mouse, finger))
}

pub fn instruction(ui: &mut Ui, words: &str) -> Response {
    note(ui, for_the_hand(ui.ctx(), words))
}

pub fn note(ui: &mut Ui, words: impl Into<String>) -> Response {
    text(ui, words, size::NOTE, Palette::of(ui.ctx()).dim)
}

/// A label on the left and its figure on the right.
pub fn figure(ui: &mut Ui, label: &str, value: RichText) {
    let dim = Palette::of(ui.ctx()).dim;
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add(egui::Label::new(value).truncate());
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(egui::Label::new(RichText::new(label).color(dim)).truncate())
            });
        });
    });
}

pub fn bold(text: impl Into<String>, size: f32, colour: Color32) -> RichText {
    RichText::new(text).font(theme::strong(size)).color(colour)
}

pub fn picture(ui: &mut Ui, art: &Art, picture: Picture, width: f32) -> Rect {
    let (rect, _) = ui.allocate_exact_size(vec2(width, width), Sense::hover());
    paint_picture(ui.painter(), art, picture, rect, Color32::WHITE);
    rect
}

pub fn paint_picture(painter: &egui::Painter, art: &Art, picture: Picture, rect: Rect, tint: Color32) {
    painter.image(art.texture(picture), rect, Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0)), tint);
}

/// A picture, with a name and a line about it.
pub fn portrait(ui: &mut Ui, art: &Art, subject: Picture, name: &str, summary: &str) {
    ui.horizontal(|ui| {
        picture(ui, art, subject, 58.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add_space(space::TIGHT);
            ui.label(bold(name, size::LEAD, Palette::of(ui.ctx()).text));
            note(ui, summary);
        });
    });
}
