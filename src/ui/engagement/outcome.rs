//! The panel that says what ending the turn would come to, as things stand or after the action being considered.

use bevy_egui::egui::Color32;

use super::outlook::{Outlook, is_raiding};
use crate::rules::engagement::EngagementEvent;
use crate::rules::{Cause, Event, Outcome, Side, Terrain, View};
use crate::tactics::engagement::Preview;
use crate::ui::theme::{Palette, size};
use crate::ui::widgets::{self, Column};
use crate::words::{self, ship_name};

/// The least that is kept for it, however many enemies are listed above.
pub(super) const LEAST_HEIGHT: f32 = 130.0;

pub(super) fn show(column: &mut Column, view: &View, outlook: &Outlook) {
    let palette = Palette::of(&column.ctx);
    let Some((preview, idle)) = outlook.preview().zip(outlook.idle.as_ref()) else { return };
    let title = match outlook.considered {
        _ if is_raiding(view) => "If nothing stops them",
        None => "If you end now",
        Some(_) => "If you do this, then end",
    };
    let lines = if is_raiding(view) {
        for_raiders(preview, view, &palette)
    } else {
        for_player(preview, &idle.before_fire, &palette)
    };
    let accent = if lines.iter().any(|(_, colour)| *colour == palette.red) { palette.red } else { palette.green };
    widgets::announce(&column.ctx, "outcome", || {
        format!("{title}. {}", lines.iter().map(|(line, _)| line.as_str()).collect::<Vec<_>>().join(" "))
    });
    column.paragraph("outcome", (title, accent), (&lines, size::BODY), |_| {})
}

/// `view` is the board before any of it.
fn for_player(preview: &Preview, view: &View, palette: &Palette) -> Vec<(String, Color32)> {
    let mut lines = Vec::from_iter(words::links::chain(preview.chain()).map(|chain| (chain, palette.violet)));
    if let Some(ending) = preview.ending.filter(|_| view.versus().is_none()) {
        let (verdict, colour) =
            if ending.outcome() == Outcome::Won { ("win", palette.green) } else { ("lose", palette.red) };
        let line = match view.puzzle_goal() {
            Some(_) => words::ending(ending, view.rules()).1.into(),
            None => format!("You {verdict} the battle."),
        };
        lines.push((line, colour));
    }
    if view.has_terrain(Terrain::Colony) {
        lines.push(match view.engagement().map_or(0, |engagement| engagement.resolve - preview.resolve) {
            0 => ("No colony is hit.".into(), palette.text),
            lost if view.versus().is_some() => (format!("The colonies take {lost} harm."), palette.red),
            _ if !view.counts_resolve() => ("A colony is hit.".into(), palette.red),
            lost => (format!("You lose {lost} resolve."), palette.red),
        });
    }
    for ship in view.ships() {
        let (name, loss) = (ship_name(ship.class, &ship.parts), preview.loss_of(ship.id));
        lines.extend(match (ship.side, preview.lost_ships().find(|(id, _)| *id == ship.id)) {
            (Side::Player, _) if loss.hull > 0 => Some((format!("You lose {} hull.", loss.hull), palette.red)),
            (Side::Player, _) if loss.shields > 0 => Some(("Your shields stop the shots at you.".into(), palette.blue)),
            (Side::Player, _) => Some(("You take no damage.".into(), palette.text)),
            (Side::Ally, _) => (loss.hull > 0).then(|| (format!("{name} loses {} hull.", loss.hull), palette.red)),
            (Side::Enemy, Some((_, Cause::Captured))) if view.puzzle_goal().is_some_and(|goal| goal.kills > 0) => {
                Some((format!("{name} is captured, which does not count as destroyed."), palette.green))
            }
            (Side::Enemy, Some((_, Cause::Captured))) => Some((format!("{name} is captured."), palette.green)),
            (Side::Enemy, None) if ship.parts.flagship.is_some() && loss.hull > 0 => {
                Some((format!("{name} loses {} hull.", loss.hull), palette.green))
            }
            (Side::Enemy, lost) => lost.map(|_| (format!("{name} is destroyed."), palette.green)),
        });
    }
    let kit = view.player().map(|ship| ship.parts.items.clone()).unwrap_or_default();
    lines.extend(
        preview
            .stilled()
            .map(|kind| (format!("You lose {} for next turn.", words::engagement::system(kind, &kit)), palette.violet)),
    );
    lines.extend(preview.events().filter_map(|event| match event {
        Event::Engagement(EngagementEvent::Rescued { .. }) => Some(("You pick up a pod.".into(), palette.green)),
        Event::Engagement(EngagementEvent::BeaconPassed { .. }) => Some(("You pass a beacon.".into(), palette.green)),
        Event::Engagement(EngagementEvent::Cornered { .. }) => {
            Some(("The flagship is cornered.".into(), palette.amber))
        }
        Event::Engagement(EngagementEvent::Jammed { .. }) => Some(("A bay is jammed.".into(), palette.green)),
        _ => None,
    }));
    let is_delay = |event: &&Event| matches!(event, Event::Engagement(EngagementEvent::Delayed { .. }));
    lines.extend(preview.events().find(is_delay).map(|_| ("An arrival is held back.".into(), palette.green)));
    lines
}

fn for_raiders(preview: &Preview, view: &View, palette: &Palette) -> Vec<(String, Color32)> {
    let to_colonies = view.engagement().map_or(0, |engagement| engagement.resolve - preview.resolve);
    let to_hull = view.player().map_or(0, |cruiser| preview.loss_of(cruiser.id).hull);
    let total = match to_colonies + to_hull {
        0 => ("No harm is done.".into(), palette.text),
        harm => (format!("You do {harm} harm."), palette.green),
    };
    let lost = preview.lost_ships().filter_map(|(id, _)| view.ship(id)).filter(|ship| ship.side == Side::Enemy);
    [total]
        .into_iter()
        .chain(lost.map(|ship| (format!("You lose {}.", ship_name(ship.class, &ship.parts)), palette.red)))
        .collect()
}
