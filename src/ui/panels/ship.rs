//! One ship described: the player's own, the one under the pointer, or all the enemy in a list.

use bevy_egui::egui::{self, Color32, Rect, RichText, Sense, Ui, vec2};

use crate::presentation::{Art, Picture};
use crate::rules::{Class, Parts, Prompt, Rules, Ship, Side, Terrain, View};
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, bold};
use crate::words;

/// More enemies than this are counted rather than listed.
const ROSTER_ROWS: usize = 12;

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

pub fn portrait(ui: &mut Ui, art: &Art, picture: Picture, name: &str, summary: &str) {
    ui.horizontal(|ui| {
        widgets::picture(ui, art, picture, 58.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add_space(space::TIGHT);
            ui.label(bold(name, size::LEAD, Palette::of(ui.ctx()).text));
            widgets::note(ui, summary);
        });
    });
}

pub fn introduce(ui: &mut Ui, art: &Art, rules: Rules, class: Class, side: Side, parts: &Parts) {
    let name = words::full_name(class, parts);
    let name = parts.pennant.map_or_else(|| name.to_owned(), |pennant| format!("{name} {}", pennant.0));
    portrait(ui, art, Picture::Ship(class, side), &name, class.summary(rules));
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
    portrait(ui, art, kind.into(), &words::capitalised(&kind.name()), &(words::of(rules).terrain)(kind));
}

/// Every enemy: with its sector at the move prompt, and without at the attack prompts.
pub fn covert_sensors(ctx: &egui::Context, rect: Rect, view: &View) {
    let palette = Palette::of(ctx);
    let is_attacking = view.turn().awaiting.is_some_and(Prompt::is_attack);
    widgets::panel(ctx, "covert sensors", rect, ("Covert sensors", palette.green), |ui| {
        egui::Grid::new("enemies").spacing(vec2(14.0, 2.0)).min_col_width(10.0).show(ui, |ui| {
            let mut row = |cells: [String; 4], colour| {
                for cell in cells {
                    ui.label(RichText::new(cell).size(size::NOTE).color(colour));
                }
                ui.end_row();
            };
            row(["", "Hull", "Shields", if is_attacking { "" } else { "Sector" }].map(String::from), palette.dim);
            for Ship { class, parts, at, .. } in view.enemies() {
                let sector = if is_attacking { String::new() } else { at.to_string() };
                row(
                    [
                        words::ship_name(*class, parts),
                        parts.hull_now().to_string(),
                        parts.shields_now().to_string(),
                        sector,
                    ],
                    palette.text,
                );
            }
        });
    });
}

/// The objective and the other ships. Without `has_gauges` an enemy's hull and shields are left out.
pub fn roster(ui: &mut Ui, art: &Art, view: &View, has_gauges: bool) {
    let palette = Palette::of(ui.ctx());
    widgets::text(ui, words::objective(view), size::BODY, palette.text);
    arrivals(ui, view);
    let mut in_sight: Vec<_> = view
        .ships()
        .iter()
        .filter(|ship| ship.side != Side::Player)
        .map(|ship| (ship.id, ship.class, ship.side, &ship.parts, Some(ship.at)))
        .collect();
    in_sight.extend(view.contacts.iter().map(|contact| (contact.id, contact.class, Side::Enemy, &contact.parts, None)));
    in_sight.sort_by_key(|(id, ..)| *id);

    for &(_, class, side, parts, at) in in_sight.iter().take(ROSTER_ROWS) {
        let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 40.0), Sense::hover());
        if !ui.is_rect_visible(row) {
            continue;
        }
        let place = match at {
            Some(at) => format!("at {at}"),
            None => if parts.is_cloaked() { "cloaked" } else { "hidden" }.to_owned(),
        };
        let shields = parts.shields.map_or_else(String::new, |shields| format!(" · Shields {}", shields.now));
        let gauges = (has_gauges || side != Side::Enemy).then(|| format!("Hull {}{shields}", parts.hull_now()));
        let (painter, text_left) = (ui.painter(), row.left_top() + vec2(44.0, 2.0));
        widgets::paint_picture(
            painter,
            art,
            Picture::Ship(class, side),
            row.with_max_x(row.left() + 40.0),
            Color32::WHITE,
        );
        let plate = Rect::from_min_size(text_left + vec2(0.0, 20.0), vec2(30.0, 14.0));
        crate::ui::ship_labels::plate(painter, plate, side, &words::ship_label(class, parts));
        painter.text(
            text_left,
            egui::Align2::LEFT_TOP,
            words::ship_name(class, parts),
            theme::strong(size::BODY),
            palette.text,
        );
        painter.text(
            row.right_top() + vec2(0.0, 3.0),
            egui::Align2::RIGHT_TOP,
            place,
            theme::body(size::NOTE),
            if at.is_some() { palette.dim } else { palette.green },
        );
        painter.text(
            text_left + vec2(35.0, 19.0),
            egui::Align2::LEFT_TOP,
            gauges.unwrap_or_default(),
            theme::body(size::SMALL),
            palette.dim,
        );
    }
    if in_sight.len() > ROSTER_ROWS {
        widgets::note(ui, format!("And {} more.", in_sight.len() - ROSTER_ROWS));
    }
}

fn arrivals(ui: &mut Ui, view: &View) {
    let waves = &view.mission().reinforcements;
    let Some(next) = waves.iter().min_by_key(|wave| wave.turn) else { return };
    let cloaked = if next.ship.parts.is_cloaked() { ", cloaked." } else { "." };
    let name = words::ship_name(next.ship.class, &next.ship.parts);
    let text = format!("{} still to come. The next is {name}, on turn {}{cloaked}", waves.len(), next.turn);
    widgets::text(ui, text, size::NOTE, Palette::of(ui.ctx()).red);
}
