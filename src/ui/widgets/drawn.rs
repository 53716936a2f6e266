//! What has been drawn this frame: the controls by label, and the insides of the panels.

use bevy_egui::egui::{self, Id, Rect, Response, Ui};

use crate::ui::form::Form;
use crate::ui::theme::Palette;

#[derive(Clone, Default)]
pub(super) struct Drawn {
    controls: Vec<(String, Rect)>,
    clickable: Vec<Rect>,
    pub panel_areas: Vec<Rect>,
    double_click_areas: Vec<Rect>,
    previewed: Option<Rect>,
    any_clicked: bool,
    /// Not counting a disabled one.
    pub is_button_pressed: bool,
}

pub(super) fn with_drawn<T>(ctx: &egui::Context, use_drawn: impl FnOnce(&mut Drawn) -> T) -> T {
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
