//! The player's ship, the objective, and whatever is pointed at.

use bevy_egui::egui::{self, Rect, Ui};

use super::outlook::Outlook;
use super::special_rules;
use crate::presentation::Art;
use crate::rules::{Objective, Sector, Ship, Side, View};
use crate::ui::form::Form;
use crate::ui::panels::{meter, modules, ship};
use crate::ui::signs::{self, Pips};
use crate::ui::theme::{Palette, size};
use crate::ui::widgets::{self, Column, bold};
use crate::words;

pub fn own_ship(column: &mut Column, art: &Art, view: &View) {
    let palette = Palette::of(&column.ctx);
    let title = if view.versus().is_some() { "The cruiser" } else { crate::words::own_ship(view) };
    column.panel("own ship", (title, palette.blue), |ui| {
        let Some(ship) = view.player() else { return ship::lost(ui) };
        modules::ship_and_layers(ui, art, ship);
        if view.war().is_some() || !ship.parts.items.is_empty() {
            modules::slots(ui, art, view, 38.0);
        }
    })
}

pub(super) fn objective(column: &mut Column, art: &Art, view: &View, (briefing, outlook): (&str, &Outlook)) {
    let palette = Palette::of(&column.ctx);
    let goal = [(words::objective(view), palette.text)];
    column.paragraph("objective", ("To win", palette.amber), (&goal, size::LEAD), |ui| {
        // A phone has the figures at the top of the screen.
        if !Form::of(ui.ctx()).is_phone() {
            meters(ui, view, outlook);
        }
        if !briefing.is_empty() {
            widgets::text(ui, briefing, size::BODY, palette.text);
        }
        // A puzzle's items may be part of the answer. One with an action is explained by its button.
        let kit = view.player().filter(|_| view.mission().objective == Objective::Solve).map(|ship| &ship.parts.items);
        for &fitting in kit.iter().flat_map(|kit| &kit.fittings).filter(|fitting| fitting.item.data().action.is_none())
        {
            widgets::text(
                ui,
                format!("{}. {}", fitting.name(), words::cards::item(fitting, Side::Player)),
                size::NOTE,
                palette.violet,
            );
        }
        for enemy in view.enemies().filter(|enemy| enemy.parts.marked.is_some()) {
            leader(ui, enemy, view);
        }
        special_rules::show(ui, art, view);
        if let Some((goal, is_achieved)) = words::engagement::bonus(view) {
            let prize = view.war().map(|_| words::war::optional_goal(view.content())).unwrap_or_default();
            let (mark, colour) = match is_achieved {
                None => ("☆ Optional", palette.dim),
                Some(true) => ("★ Done", palette.green),
                Some(false) => ("☆ Missed", palette.dim),
            };
            widgets::text(ui, format!("{mark}: {goal}{prize}"), size::NOTE, colour);
        }
    })
}

fn meters(ui: &mut Ui, view: &View, outlook: &Outlook) {
    let (Some(battle), palette) = (view.engagement(), Palette::of(ui.ctx())) else { return };
    if let Some(label) = words::vitals::turn(view) {
        meter::show(ui, &label, [view.turn().number, view.mission().last_turn.unwrap_or(0), 0], palette.amber);
    }
    if view.counts_resolve() {
        let preview = outlook.preview().filter(|_| view.turn().phase.is_open_play());
        let doomed = preview.map_or(0, |preview| battle.resolve.saturating_sub(preview.resolve));
        meter::show(
            ui,
            &format!("Resolve {}", battle.resolve),
            [battle.resolve, battle.full_resolve, doomed],
            palette.blue,
        );
    }
}

/// The hull of a flagship or of a ship with bulkheads, and what protects it.
fn leader(ui: &mut Ui, ship: &Ship, view: &View) {
    if ship.parts.flagship.is_none() && ship.parts.bulkheads.is_none() {
        return;
    }
    let palette = Palette::of(ui.ctx());
    let name = words::ship_name(ship.class, &ship.parts);
    ui.label(bold(format!("{name}: hull {}", ship.parts.hull_now()), size::BODY, palette.text));
    let (row, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 11.0), egui::Sense::hover());
    signs::pips(ui.painter(), row, &Pips::of(ship, Default::default(), &palette));
    let Some(bulkheads) = ship.parts.bulkheads else {
        widgets::text(ui, ship.class.summary(view.game()), size::NOTE, palette.amber);
        return;
    };
    let text: String = match bulkheads.left() {
        0 => "Bulkheads: sealed until next turn.".into(),
        left if left == bulkheads.limit => format!("Bulkheads: it loses at most {left} a turn."),
        left => format!("Bulkheads: at most {left} more this turn."),
    };
    let anchored = if ship.parts.items.is_anchored { "It cannot be moved. " } else { "" };
    widgets::text(ui, format!("{anchored}{text}"), size::NOTE, palette.violet);
    if let Some(weak_point) = ship.parts.weak_point {
        let colour = if bulkheads.is_overloaded { palette.dim } else { palette.green };
        widgets::text(ui, words::engagement::weak_point(weak_point), size::NOTE, colour);
    }
}

/// Explains what is on a sector, if anything is.
pub(super) fn pointed(column: &mut Column, art: &Art, view: &View, at: Sector) {
    let (palette, position) = (Palette::of(&column.ctx), view.position());
    let arriving = position.iter().flat_map(|now| now.arriving()).find(|unit| unit.at == at).map(|unit| unit.ship);
    let mut card = |title: &str, contents: &dyn Fn(&mut Ui)| {
        column.panel("pointed", (title, palette.violet), contents);
    };
    match (view.ship_at(at).filter(|ship| ship.side != Side::Player), view.terrain_at(at), arriving) {
        (Some(ship), ..) => card(&words::ship_name(ship.class, &ship.parts), &|ui| {
            widgets::text(ui, ship.class.summary(view.game()), size::NOTE, palette.text);
            ui.spacing_mut().item_spacing.y = 3.0;
            let (layers, full) = (ship.parts.layers(), ship.parts.hull.map_or(0, |hull| hull.max));
            let shields = if layers.shields > 0 { format!(" · Shields {}", layers.shields) } else { String::new() };
            ui.label(bold(format!("Hull {} of {full}{shields}", layers.hull), size::NOTE, palette.text));
            ship::abilities(ui, &ship.parts, view.rules());
            if let Some(prize) =
                view.war().zip(view.player()).and_then(|(war, own)| words::war::prize(war, ship.class, &own.parts))
            {
                widgets::text(ui, prize, size::NOTE, palette.violet);
            }
        }),
        (None, Some(kind), _) => card(&format!("Sector {at}"), &|ui| {
            ship::terrain(ui, art, view.rules(), kind);
            let damage = view.player().and_then(|player| player.parts.items.burst_damage[kind as usize]);
            if let Some(burst) = damage.and_then(|damage| words::cards::burst(kind, Some(damage))) {
                widgets::text(ui, format!("With your items: {burst}"), size::NOTE, palette.violet);
            }
        }),
        (None, None, Some(ship)) => card("Arrives next turn", &|ui| {
            ship::introduce(ui, art, view.game(), ship.class, ship.side, &ship.parts);
            widgets::note(
                ui,
                match ship.parts.items.jam_damage {
                    Some(damage) => format!("Anything on the bay takes 1 hull damage, and the carrier {damage}."),
                    None => "Anything on the mark takes 1 hull damage, and holds it back a turn.".into(),
                },
            );
            if position.as_ref().is_some_and(|now| now.arriving().any(|unit| unit.at == at && !now.has_room_for(unit)))
            {
                widgets::note(
                    ui,
                    format!(
                        "It waits for room: a board holds {} enemies, counting any leader that is still to come.",
                        view.content().war.most_enemies
                    ),
                );
            }
        }),
        (None, None, None) => {}
    }
}

/// For the replay viewer: the thing pointed at, or else the objective.
pub fn overview(ctx: &egui::Context, rect: Rect, art: &Art, view: &View, pointed_at: Option<Sector>) {
    match pointed_at
        .filter(|&at| view.terrain_at(at).is_some() || view.ship_at(at).is_some_and(|ship| ship.side != Side::Player))
    {
        Some(at) => pointed(&mut Column::new(ctx, rect), art, view, at),
        None => objective(&mut Column::new(ctx, rect), art, view, ("", &Outlook::default())),
    }
}
