//! An order before it is given: drawn on the board, and put in words with its cost.

use crate::rules::patrol::phasers::GIVE_UP_CHANCE;
use bevy_egui::egui::{self, Align2, Stroke};

use crate::presentation::Highlight;
use crate::rules::patrol::{Course, Obstacle, PatrolOrder, PatrolRefusal, TUNING, navigation};
use crate::rules::{Order, Quadrant, Refusal, Sector, Ship, Terrain, View};
use crate::tactics::{docking, preview};
use crate::ui::theme::{Palette, size};
use crate::ui::{Hud, board, signs};

/// Why the order would be turned down, as far as the player can tell.
pub(super) fn refusal(view: &View, order: PatrolOrder) -> Option<String> {
    match view.check(Order::Patrol(order)).err()? {
        // Phasers lock on by themselves, even to Klingons that damaged sensors do not show.
        Refusal::Patrol(PatrolRefusal::NoKlingons) if !view.contacts.is_empty() => None,
        Refusal::Patrol(PatrolRefusal::NoStarbase) if docking::approach(view).is_some() => None,
        Refusal::Patrol(PatrolRefusal::NoStarbase) if !view.has_terrain(Terrain::Starbase) => {
            Some("There is no starbase in sight. The chart shows where they are.".into())
        }
        Refusal::Patrol(PatrolRefusal::BadRepairTime(_)) => Some("Nothing needs repair.".into()),
        refusal => Some(refusal.to_string()),
    }
}

pub(super) fn preview(hud: &mut Hud, view: &View, order: PatrolOrder) -> String {
    let (Some(ship), Some(here)) = (view.player(), view.quadrant()) else { return String::new() };
    if order == PatrolOrder::Warp(here) {
        return "Pick a quadrant on the chart: click it, or use the arrows and Enter.".into();
    }
    if let Some(reason) = refusal(view, order) {
        return reason;
    }
    match order.resolved(here, ship.at) {
        PatrolOrder::Impulse(to) => impulse(hud, view, ship, to),
        PatrolOrder::Warp(to) => warp(view, here, to),
        PatrolOrder::Torpedo(course) => torpedo(hud, view, ship, course),
        PatrolOrder::Phasers(energy) => phasers(hud, view, energy),
        PatrolOrder::Shields(energy) => {
            format!("Put {energy:.0} in the shields. It takes no time, and the energy is not spent.")
        }
        PatrolOrder::Dock => dock(hud, view, ship),
        PatrolOrder::Repair(time) => {
            format!("Stop for {:.2} stardates, to finish the next repair at twice the rate.", time.0)
        }
        PatrolOrder::TorpedoAt(_) | PatrolOrder::Move { .. } => String::new(),
    }
}

fn impulse(hud: &mut Hud, view: &View, ship: &Ship, to: Sector) -> String {
    let ctx = hud.ctx();
    let run = navigation::impulse_run(ship.at, to, |at| view.obstacle_at(at));
    let ends = [ship.at, run.end].map(|at| hud.camera.sector_rect(at).center());
    board::painter(&ctx, &hud.camera).extend(egui::Shape::dashed_line(
        &ends,
        Stroke::new(1.6, Palette::of(&ctx).blue),
        5.0,
        6.0,
    ));
    hud.highlights.extend([(run.end, Highlight::Reachable), (run.end, Highlight::Ghost(ship.class, ship.side))]);
    let cost = format!("{:.0} energy, {} stardate", run.energy, TUNING.travel.impulse_time.0);
    match run.stopped_by {
        Some((at, obstacle)) => format!("The {obstacle} at {at} would stop you at {}: {cost}.", run.end),
        None => format!("Impulse to {to}: {cost}."),
    }
}

fn dock(hud: &Hud, view: &View, ship: &Ship) -> String {
    let orders = docking::approach(view).unwrap_or_default().into_iter();
    let stops: Vec<_> =
        orders.filter_map(|order| if let PatrolOrder::Impulse(to) = order { Some(to) } else { None }).collect();
    let points: Vec<_> = [ship.at].iter().chain(&stops).map(|&at| hud.camera.sector_rect(at).center()).collect();
    signs::arrow(
        &board::painter(&hud.ctx(), &hud.camera),
        &points,
        3.0,
        Palette::of(&hud.ctx()).blue,
        signs::Line::Dashed,
    );
    let time = TUNING.time.docking.0 + stops.len() as f64 * TUNING.travel.impulse_time.0;
    format!("Dock: refill and repair everything in {time:.1} stardate. It lowers the shields.")
}

fn warp(view: &View, from: Quadrant, to: Quadrant) -> String {
    let (cost, entry) =
        (navigation::warp_cost(from, to), view.chart.as_ref().map(|chart| chart.entry(to)).unwrap_or_default());
    let klingons = match entry.survey.map(|survey| survey.klingons) {
        None => "Not scanned".into(),
        Some(0) => "No Klingons".into(),
        Some(1) => "1 Klingon".into(),
        Some(count) => format!("{count} Klingons"),
    };
    let base = if entry.starbases > 0 { ", and a starbase" } else { "" };
    let stars = entry.survey.map_or_else(String::new, |survey| format!("; stars: {}", survey.stars));
    let shields = view.player().map_or(0.0, |ship| ship.parts.energy_in_shields());
    let advised = entry.survey.map_or(0.0, |survey| preview::shields_for_arrival(survey.klingons));
    let warning =
        if shields < advised { format!(" Warning: that calls for shields of {advised:.0}.") } else { String::new() };
    format!("Warp to {to}: {:.0} energy, {:.2} stardates. {klingons}{base}{stars}.{warning}", cost.energy, cost.time.0)
}

fn torpedo(hud: &mut Hud, view: &View, ship: &Ship, course: Course) -> String {
    let ctx = hud.ctx();
    let (palette, painter, tile) = (Palette::of(&ctx), board::painter(&ctx, &hud.camera), hud.camera.tile());
    let (start, way) = (
        hud.camera.sector_rect(ship.at).center(),
        egui::Vec2::angled((1.0 - course.0 as f32) * std::f32::consts::FRAC_PI_4),
    );
    let line = |length: f32| {
        painter.extend(egui::Shape::dashed_line(
            &[start + way * tile * 0.5, start + way * length],
            Stroke::new(2.0, palette.red),
            7.0,
            5.0,
        ))
    };
    let heading = format!("Torpedo, course {:.2}", course.0);
    let Some(track) = preview::track(view, course) else {
        line(tile * 1.1);
        return format!("{heading}. No track: the computer is damaged.");
    };

    let first = track.iter().find_map(|&(at, obstacle)| Some((at, obstacle?)));
    line(first.map_or(12.0, |(at, _)| ship.at.distance_to(at) as f32) * tile);
    hud.highlights
        .extend(track.iter().take_while(|(_, obstacle)| obstacle.is_none()).map(|&(at, _)| (at, Highlight::Track)));
    let hazards: Vec<_> = track
        .iter()
        .filter_map(|&(at, obstacle)| Some((at, obstacle.filter(|&obstacle| obstacle != Obstacle::Klingon)?)))
        .collect();
    hud.highlights.extend(hazards.iter().map(|&(at, _)| (at, Highlight::Dangerous)));
    match first {
        None if view.works(crate::rules::patrol::ShipSystem::ShortRangeSensors) => {
            format!("{heading}: it will hit nothing.")
        }
        None => format!("{heading}: the sensors cannot show what is on its track."),
        Some((at, Obstacle::Star)) => format!("{heading}. Warning: the star at {at} will absorb or deflect it."),
        Some((at, Obstacle::Starbase)) => format!("{heading}. Warning: it will destroy your own starbase at {at}."),
        Some((at, Obstacle::Klingon)) => {
            hud.highlights.push((at, Highlight::Target));
            let behind = hazards
                .first()
                .map_or_else(String::new, |(at, hazard)| format!(" Warning: a {hazard} at {at} is behind it."));
            format!("{heading}: 90% to destroy the Klingon at {at}.{behind}")
        }
    }
}

fn phasers(hud: &mut Hud, view: &View, energy: f64) -> String {
    let Some(hits) = preview::phasers(view, energy) else {
        return format!("Phasers at {energy:.0}: with no short-range sensors, this is a best guess.");
    };
    let ctx = hud.ctx();
    let (palette, painter) = (Palette::of(&ctx), ctx.layer_painter(egui::LayerId::background()));
    for hit in &hits {
        let lost = crate::words::energy_lost(hit.left.max(0.0) + hit.loses, hit.loses);
        let (text, colour) =
            if hit.left <= 0.0 { ("destroyed".into(), palette.green) } else { (format!("−{lost}"), palette.amber) };
        // Over the top of its sector, so that the ship and its energy stay in view.
        signs::tag(
            &painter,
            hud.camera.sector_rect(hit.at).center_top(),
            Align2::CENTER_CENTER,
            &text,
            size::SMALL,
            colour,
        );
    }
    if preview::surrender_window(view).is_some_and(|window| window.contains(&energy)) {
        return format!(
            "Phasers at {energy:.0} cripple it, and it gives up {:.0}% of the time.",
            GIVE_UP_CHANCE * 100.0
        );
    }
    format!("Phasers at {energy:.0} destroy {} of {}.", hits.iter().filter(|hit| hit.left <= 0.0).count(), hits.len())
}
