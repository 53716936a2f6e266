//! The controls that every screen is built from.

mod button;
mod column;
mod explaining;
mod glass;
mod meters;
mod pager;
mod rows;

use bevy_egui::egui::{self, Align, Color32, Id, Layout, Rect, Response, RichText, Sense, Ui, vec2};
pub use button::{Button, arrow, choice, copy_button, toggle};
pub use column::Column;
pub use explaining::{announce, chip, explain, explain_jargon};
pub use glass::{card, free_area, glass, heading, modal, page, pane, panel};
pub use meters::{Slider, gauge, stars};
pub use pager::pager;
pub use rows::{beside, halves, scrolling, share};

use super::form::Form;
use super::theme::{self, Palette, size};
use crate::presentation::{Art, Picture};

/// What has been drawn this frame: the controls by label, and the insides of the panels.
#[derive(Clone, Default)]
struct Drawn {
    controls: Vec<(String, Rect)>,
    clickable: Vec<Rect>,
    panel_areas: Vec<Rect>,
    double_click_areas: Vec<Rect>,
    previewed: Option<Rect>,
    any_clicked: bool,
    /// Not counting a disabled one.
    is_button_pressed: bool,
}

fn with_drawn<T>(ctx: &egui::Context, use_drawn: impl FnOnce(&mut Drawn) -> T) -> T {
    ctx.data_mut(|data| use_drawn(data.get_temp_mut_or_default(Id::NULL)))
}

pub fn begin_frame(ctx: &egui::Context) {
    with_drawn(ctx, |drawn| *drawn = Drawn::default());
}

pub fn controls(ctx: &egui::Context) -> Vec<(String, Rect)> {
    with_drawn(ctx, |drawn| drawn.controls.clone())
}

pub fn clickable(ctx: &egui::Context) -> Vec<Rect> {
    with_drawn(ctx, |drawn| drawn.clickable.clone())
}

/// Where the control with this label is, if it has been drawn.
pub fn control(ctx: &egui::Context, label: &str) -> Option<Rect> {
    with_drawn(ctx, |drawn| drawn.controls.iter().find(|(shown, _)| shown == label).map(|&(_, rect)| rect))
}

/// Makes something that is only painted known by a label, as a control is.
pub fn mark(ctx: &egui::Context, label: &str, rect: Rect) {
    with_drawn(ctx, |drawn| drawn.controls.push((label.into(), rect)));
}

pub fn panel_areas(ctx: &egui::Context) -> Vec<Rect> {
    with_drawn(ctx, |drawn| drawn.panel_areas.clone())
}

pub fn allow_double_clicks(ctx: &egui::Context, area: Rect) {
    with_drawn(ctx, |drawn| drawn.double_click_areas.push(area));
}

pub fn double_click_areas(ctx: &egui::Context) -> Vec<Rect> {
    with_drawn(ctx, |drawn| drawn.double_click_areas.clone())
}

/// Says that what is pointed at, here, is showing what a click would commit. A finger must then tap it twice.
pub fn preview(ctx: &egui::Context, area: Rect) {
    with_drawn(ctx, |drawn| drawn.previewed = Some(area));
}

pub fn previewed(ctx: &egui::Context) -> Option<Rect> {
    with_drawn(ctx, |drawn| drawn.previewed)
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

pub fn was_any_clicked(ctx: &egui::Context) -> bool {
    with_drawn(ctx, |drawn| drawn.any_clicked)
}

pub fn was_button_pressed(ctx: &egui::Context) -> bool {
    with_drawn(ctx, |drawn| drawn.is_button_pressed)
}

/// What every control does: shows its focus, scrolls into view with it, and makes itself known.
pub fn register(ui: &Ui, label: &str, response: &Response) {
    if response.has_focus() {
        let ring = egui::Stroke::new(2.0, Palette::of(ui.ctx()).text);
        ui.painter().rect_stroke(
            response.rect.expand(1.5),
            (response.rect.height() / 2.0).min(12.0),
            ring,
            egui::StrokeKind::Outside,
        );
    }
    // A phone's dialog is often longer than the screen, and should open at its top.
    if response.gained_focus() && !Form::of(ui.ctx()).is_phone()
        || response.has_focus() && ui.input(|input| !input.keys_down.is_empty())
    {
        response.scroll_to_me(None);
    }
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(label));
    let (is_shown, is_clicked) = (ui.is_rect_visible(response.rect), response.clicked());
    with_drawn(ui.ctx(), |drawn| {
        drawn.controls.extend(is_shown.then(|| (label.to_owned(), response.rect)));
        drawn.clickable.extend((is_shown && response.sense.senses_click()).then_some(response.interact_rect));
        drawn.any_clicked |= is_clicked;
    });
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

pub fn text_field(ui: &mut Ui, label: &str, value: &mut String, width: f32, most_chars: usize) -> Response {
    let field = egui::TextEdit::singleline(value)
        .id_salt(label)
        .hint_text(label)
        .char_limit(most_chars)
        .margin(vec2(10.0, if Form::of(ui.ctx()).is_phone() { 14.0 } else { 7.0 }));
    let response = ui.add(field.desired_width(width));
    allow_double_clicks(ui.ctx(), response.rect);
    register(ui, label, &response);
    response
}

/// Whether Enter has just been pressed in this text field.
pub fn was_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(egui::Key::Enter))
}

pub fn is_text_field(ctx: &egui::Context, id: Id) -> bool {
    egui::text_edit::TextEditState::load(ctx, id).is_some()
}

pub fn being_typed_in(ctx: &egui::Context) -> Option<Id> {
    ctx.memory(|memory| memory.focused()).filter(|&id| is_text_field(ctx, id))
}

/// Windows puts quotes round a path that it copies.
pub fn typed_path(typed: &str) -> &std::path::Path {
    typed.trim().trim_matches('"').as_ref()
}
