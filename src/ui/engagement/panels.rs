//! The player's ship, the objective, and whatever is pointed at.

use bevy_egui::egui::{self, Rect, Ui};
use std::collections::BTreeSet;

use crate::presentation::{Art, Picture};
use crate::rules::war::Doctrine;
use crate::rules::{Gain, Objective, Sector, Ship, Side, View};
use crate::ui::panels::{modules, ship};
use crate::ui::signs::{self, Pips};
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, bold};
use crate::words;

/// Returns the room left in the column.
pub fn own_ship(ctx: &egui::Context, column: Rect, art: &Art, view: &View) -> Rect {
    let palette = Palette::of(ctx);
    let title = if view.versus().is_some() { "The cruiser" } else { crate::words::own_ship(view) };
    widgets::fitted_panel(ctx, "own ship", column, (title, palette.blue), |ui| {
        let Some(ship) = view.player() else { return ship::lost(ui) };
        modules::ship_and_layers(ui, art, ship);
        if view.war().is_some() || !ship.parts.items.is_empty() {
            modules::slots(ui, art, view, 38.0);
        }
    })
}

/// Returns the room left in the column.
pub(super) fn objective(ctx: &egui::Context, column: Rect, art: &Art, view: &View, briefing: &str) -> Rect {
    let palette = Palette::of(ctx);
    widgets::fitted_panel(ctx, "objective", column, ("To win", palette.amber), |ui| {
        widgets::text(ui, words::objective(view), 15.0, palette.text);
        // A puzzle's items are new to the player, and part of the answer.
        let kit = view.player().filter(|_| view.mission().objective == Objective::Solve).map(|ship| &ship.parts.items);
        for &fitting in kit.iter().flat_map(|kit| &kit.fittings).filter(|fitting| !fitting.item.is_trait()) {
            widgets::text(
                ui,
                format!("{}. {}", fitting.name(), words::cards::item(fitting, Side::Player)),
                13.0,
                palette.violet,
            );
        }
        for enemy in view.enemies().filter(|enemy| enemy.parts.marked.is_some()) {
            leader(ui, enemy, view);
        }
        if let Some(hazard) = words::engagement::hazard_here(view) {
            widgets::text(ui, hazard, 13.5, palette.violet);
        }
        let ships = view.ships().iter().chain(view.mission().reinforcements.iter().map(|wave| &wave.ship));
        let carried =
            ships.flat_map(|ship| Doctrine::carried_by(ship, view.content())).filter(|_| view.war().is_some());
        for doctrine in carried.collect::<BTreeSet<_>>() {
            ui.horizontal_top(|ui| {
                widgets::picture(ui, art, Picture::Doctrine(doctrine), 24.0);
                ui.vertical(|ui| widgets::text(ui, words::war::doctrine(doctrine), 13.0, palette.amber));
            });
        }
        let is_new_to_it = view.war().is_none_or(|war| war.ledger.history.battles <= 2);
        if is_new_to_it && briefing.is_empty() && view.has_terrain(crate::rules::Terrain::Colony) {
            let loses = if view.puzzle_goal().is_some() { "" } else { " At 0 you lose." };
            widgets::note(ui, format!("A hit on a colony costs 1 resolve.{loses}"));
        }
        if let Some((goal, is_achieved)) = words::engagement::bonus(view) {
            let heading = view.war().map_or("Optional".into(), |_| words::war::optional_goal(view.content()));
            let line = |mark| egui::RichText::new(format!("{mark} {heading}: {goal}")).size(13.5).color(palette.dim);
            ui.label(match is_achieved {
                None => line("☆"),
                Some(true) => line("★").color(palette.green),
                Some(false) => line("☆").strikethrough(),
            });
        }
        if view.enemies().any(|enemy| enemy.parts.faction.is_some()) {
            widgets::note(ui, "Ships with different letters are rivals, and aim at each other too.");
        }
        if !briefing.is_empty() {
            widgets::note(ui, briefing);
        }
    })
}

/// The hull of a flagship or of a ship with bulkheads, and what protects it.
fn leader(ui: &mut Ui, ship: &Ship, view: &View) {
    if ship.parts.flagship.is_none() && ship.parts.bulkheads.is_none() {
        return;
    }
    let (palette, (row, _)) =
        (Palette::of(ui.ctx()), ui.allocate_exact_size(egui::vec2(ui.available_width(), 11.0), egui::Sense::hover()));
    signs::pips(ui.painter(), row, &Pips::of(ship, Default::default(), &palette));
    let Some(bulkheads) = ship.parts.bulkheads else {
        widgets::text(
            ui,
            format!("Hull {}. {}", ship.parts.hull_now(), ship.class.summary(view.game())),
            13.5,
            palette.amber,
        );
        if let Some(change) = words::engagement::second_phase(ship) {
            let is_cornered = ship.parts.flagship.is_some_and(|flagship| flagship.is_cornered);
            widgets::text(ui, change, 13.5, if is_cornered { palette.red } else { palette.dim });
        }
        return;
    };
    let text: String = match bulkheads.left() {
        0 => "Bulkheads: sealed until next turn.".into(),
        left if left == bulkheads.limit => format!("Bulkheads: it loses at most {left} a turn."),
        left => format!("Bulkheads: at most {left} more this turn."),
    };
    let anchored = if ship.parts.items.is_anchored { "It cannot be moved. " } else { "" };
    widgets::text(ui, format!("{anchored}{text}"), 13.5, palette.violet);
    if let Some(weak_point) = ship.parts.weak_point {
        let colour = if bulkheads.is_overloaded { palette.dim } else { palette.green };
        widgets::text(ui, words::engagement::weak_point(weak_point), 13.5, colour);
    }
}

/// Explains what is on a sector, if anything is.
pub(super) fn pointed(ctx: &egui::Context, column: Rect, art: &Art, view: &View, at: Sector) {
    let (palette, position) = (Palette::of(ctx), view.position());
    let arriving = position.iter().flat_map(|now| now.arriving()).find(|unit| unit.at == at).map(|unit| unit.ship);
    let card = |title: &str, contents: &dyn Fn(&mut Ui)| {
        widgets::fitted_panel(ctx, "pointed", column, (title, palette.violet), contents);
    };
    match (view.ship_at(at).filter(|ship| ship.side != Side::Player), view.terrain_at(at), arriving) {
        (Some(ship), ..) => card(&words::ship_name(ship.class, &ship.parts), &|ui| {
            widgets::text(ui, ship.class.summary(view.game()), 13.5, palette.text);
            ui.spacing_mut().item_spacing.y = 3.0;
            let (layers, full) = (ship.parts.layers(), ship.parts.hull.map_or(0, |hull| hull.max));
            widgets::figure(ui, "Hull", bold(format!("{} of {full}", layers.hull), 13.0, palette.text));
            if layers.shields > 0 {
                widgets::figure(ui, "Shields", bold(layers.shields.to_string(), 13.0, palette.text));
            }
            ship::abilities(ui, &ship.parts, view.rules());
            let prize = view.war().zip(view.player()).and_then(|(war, own)| war.prize_from(ship.class, &own.parts));
            if let Some(module) = prize.and_then(Gain::fitting) {
                widgets::figure(ui, "Board it for", bold(module.name(), 13.0, palette.violet));
            }
        }),
        (None, Some(kind), _) => card(&format!("Sector {at}"), &|ui| {
            ship::terrain(ui, art, view.rules(), kind);
            let damage = view.player().and_then(|player| player.parts.items.burst_damage[kind as usize]);
            if let Some(burst) = damage.and_then(|damage| words::cards::burst(kind, Some(damage))) {
                widgets::text(ui, format!("With your items: {burst}"), 13.5, palette.violet);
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
        Some(at) => pointed(ctx, rect, art, view, at),
        None => {
            objective(ctx, rect, art, view, "");
        }
    }
}
