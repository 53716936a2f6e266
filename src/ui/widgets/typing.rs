//! Text fields, and what is typed in them.

use bevy_egui::egui::{self, Id, Response, Ui, vec2};

use super::drawn::{allow_double_clicks, register};
use crate::ui::form::Form;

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
