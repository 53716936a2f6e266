//! Saying what a thing means: to someone who points at it, and to a screen reader.

use bevy_egui::egui::{self, Align2, Color32, Rect, Response, RichText, Sense, Ui, Vec2, vec2};

use crate::presentation::{Art, Picture};
use crate::ui::form::Form;
use crate::ui::theme::{self, Palette, size, space};
use crate::words::glossary::{self, Term};

/// While it is pointed at, shows the meaning of each of the game's own words in its label.
pub fn explain(response: &Response, label: &str) {
    if response.hovered() {
        define(response, glossary::terms_in(label));
    }
}

/// The same for a sentence, in which the commonest words would be a nuisance.
pub fn explain_jargon(response: &Response, sentence: &str) {
    if response.hovered() {
        define(response, glossary::terms_in(sentence).filter(|term| !term.is_everyday));
    }
}

fn define(response: &Response, terms: impl Iterator<Item = &'static Term>) {
    let terms: Vec<_> = terms.collect();
    if !terms.is_empty() {
        response.clone().on_hover_ui(|ui| {
            for term in terms {
                ui.label(RichText::new(term.word).font(theme::strong(size::BODY)).color(Palette::of(ui.ctx()).amber));
                ui.label(RichText::new(term.meaning).size(size::NOTE));
            }
        });
    }
}

/// A picture and a name, which give a rule when they are pointed at or have the focus.
pub fn chip(ui: &mut Ui, art: &Art, picture: Picture, name: &str, rule: &str) {
    let height = Form::of(ui.ctx()).target(28.0);
    let palette = Palette::of(ui.ctx());
    let label = ui.painter().layout_no_wrap(name.into(), theme::body(size::NOTE), palette.text);
    let extent = vec2(height + label.size().x + space::WIDE, height);
    let (rect, response) = ui.allocate_exact_size(extent, Sense::focusable_noninteractive());
    ui.painter().rect_filled(rect, height / 2.0, if response.hovered() { palette.hovered } else { palette.control });
    let icon = Rect::from_min_size(rect.min, Vec2::splat(height)).translate(vec2(space::HAIR, 0.0));
    super::paint_picture(ui.painter(), art, picture, icon.shrink(space::HAIR), Color32::WHITE);
    ui.painter().galley(Align2::LEFT_CENTER.anchor_size(icon.right_center(), label.size()).min, label, palette.text);
    super::register(ui, &format!("{name}: {rule}"), &response);
    if super::is_pointed_at(&response) {
        response.show_tooltip_text(rule);
    }
}

/// Has a screen reader say this whenever it changes. It is worked out only while one listens.
pub fn announce(ctx: &egui::Context, name: &str, text: impl FnOnce() -> String) {
    let id = egui::Id::new(("announcement", name));
    // The context is locked while a node is built, and `text` may need it.
    if ctx.accesskit_node_builder(id, |_| ()).is_some() {
        let text = text();
        ctx.accesskit_node_builder(id, |node| {
            node.set_role(egui::accesskit::Role::Label);
            node.set_live(egui::accesskit::Live::Polite);
            node.set_value(text);
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_announcement_reaches_a_screen_reader_and_costs_nothing_without_one() {
        let ctx = egui::Context::default();
        let _ = ctx.run_ui(egui::RawInput::default(), |ui| announce(ui.ctx(), "cursor", || panic!("nobody listens")));
        ctx.enable_accesskit();
        let output = ctx.run_ui(egui::RawInput::default(), |ui| announce(ui.ctx(), "cursor", || "2, 3: empty".into()));
        let nodes = output.platform_output.accesskit_update.unwrap().nodes;
        let (id, node) = nodes.iter().find(|(_, node)| node.live().is_some()).unwrap();
        assert_eq!(node.value(), Some("2, 3: empty"));
        assert!(nodes.iter().any(|(_, parent)| parent.children().contains(id)), "it is part of the tree");
    }
}
