//! The other ships of a classic game, in a list.

use bevy_egui::egui::{self, Color32, Rect, RichText, Sense, Ui, vec2};

use crate::presentation::{Art, Picture};
use crate::rules::{Prompt, Ship, Side, View};
use crate::ui::theme::{self, Palette, size};
use crate::ui::{ship_labels, widgets};
use crate::words;

/// More enemies than this are counted rather than listed.
const MOST_ROWS: usize = 12;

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
pub fn show(ui: &mut Ui, art: &Art, view: &View, has_gauges: bool) {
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

    for &(_, class, side, parts, at) in in_sight.iter().take(MOST_ROWS) {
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
        ship_labels::plate(painter, plate, side, &words::ship_label(class, parts));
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
    if in_sight.len() > MOST_ROWS {
        widgets::note(ui, format!("And {} more.", in_sight.len() - MOST_ROWS));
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
