//! One ship described: the player's own, or the one under the pointer.

use bevy_egui::egui::{self, Color32, Rect, RichText, Sense, Ui, vec2};

use crate::presentation::{Art, Picture};
use crate::rules::{Class, Parts, Rules, Side, Terrain, View};
use crate::ui::theme::{Palette, size};
use crate::ui::widgets;
use crate::words;

/// The least that [`own`] needs. Given much more, it shows the ship's picture too.
pub fn own_height(view: &View) -> f32 {
    if view.player().is_none_or(|ship| ship.parts.shields.is_some()) { 122.0 } else { 86.0 }
}

pub fn own(ctx: &egui::Context, rect: Rect, art: &Art, view: &View) {
    let palette = Palette::of(ctx);
    let is_invulnerable = view.player().is_some_and(|ship| ship.parts.invulnerable.is_some());
    let title = if is_invulnerable { ("Invulnerable", palette.violet) } else { (words::own_ship(view), palette.blue) };
    widgets::panel(ctx, "ship", rect, title, |ui| {
        let Some(ship) = view.player() else { return lost(ui) };
        let spare = rect.height() - own_height(view);
        if spare > 60.0 {
            let (space, _) = ui.allocate_exact_size(vec2(ui.available_width(), spare - 8.0), Sense::hover());
            let picture = Rect::from_center_size(
                space.center(),
                egui::Vec2::splat((space.height() * 1.2).min(space.width() * 0.7)),
            );
            widgets::paint_picture(ui.painter(), art, Picture::Ship(ship.class, ship.side), picture, Color32::WHITE);
        }
        let mut parts = ship.parts.clone();
        parts.shield_regeneration.take_if(|_| view.terrain_at(ship.at) == Some(Terrain::Nebula));
        gauges(ui, &parts, ship.side);
    });
}

pub fn lost(ui: &mut Ui) {
    widgets::text(ui, "Lost with all hands.", size::LEAD, Palette::of(ui.ctx()).red);
}

fn gauges(ui: &mut Ui, parts: &Parts, side: Side) {
    let palette = Palette::of(ui.ctx());
    let with_gain =
        |name: &str, gain: Option<u32>| gain.map_or_else(|| name.to_owned(), |gain| format!("{name} (+{gain})"));
    if let Some(hull) = parts.hull {
        widgets::gauge(
            ui,
            &with_gain("Hull", parts.auto_repair.map(|repair| repair.hull)),
            hull.now.into(),
            hull.max.into(),
            if side == Side::Enemy { palette.red } else { palette.green },
        );
    }
    if let Some(shields) = parts.shields {
        let label = with_gain("Shields", parts.shield_regeneration.map(|rate| rate.per_turn(shields)));
        widgets::gauge(ui, &label, shields.now.into(), shields.max.into(), palette.blue);
    }
}

pub fn introduce(ui: &mut Ui, art: &Art, rules: Rules, class: Class, side: Side, parts: &Parts) {
    let name = words::full_name(class, parts);
    let name = parts.pennant.map_or_else(|| name.to_owned(), |pennant| format!("{name} {}", pennant.0));
    widgets::portrait(ui, art, Picture::Ship(class, side), &name, class.summary(rules));
}

pub fn describe(ui: &mut Ui, art: &Art, rules: Rules, class: Class, side: Side, parts: &Parts, has_gauges: bool) {
    introduce(ui, art, rules, class, side, parts);
    if has_gauges {
        gauges(ui, parts, side);
    }
    abilities(ui, parts, rules);
}

pub fn abilities(ui: &mut Ui, parts: &Parts, rules: Rules) {
    let palette = Palette::of(ui.ctx());
    ui.spacing_mut().item_spacing.y = 3.0;
    for (name, detail) in words::abilities(parts, rules) {
        // An item's line is a sentence, which needs the whole width.
        if detail.ends_with('.') {
            widgets::text(ui, format!("{name}: {detail}"), size::NOTE, palette.text);
        } else {
            widgets::figure(ui, name, RichText::new(detail).size(size::NOTE).color(palette.text));
        }
    }
}

pub fn terrain(ui: &mut Ui, art: &Art, rules: Rules, kind: Terrain) {
    widgets::portrait(ui, art, kind.into(), &words::capitalised(&kind.name()), &(words::of(rules).terrain)(kind));
}
