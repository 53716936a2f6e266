//! All that is written over an Engagement's board, from the bottom up.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, pos2, vec2};

use super::aims::{BoardPainter, THREAT};
use super::outlook::Outlook;
use crate::play::Playback;
use crate::presentation::{Highlight, Picture, ShipSprite};
use crate::rules::war::Doctrine;
use crate::rules::{Cause, Direction, Event, Objective, Sector, Ship, Side, Terrain, View, Weapon};
use crate::tactics::engagement::{Preview, Shot};
use crate::ui::signs::{self, Pips};
use crate::ui::theme::{self, Palette};
use crate::ui::{Hud, board, widgets};

pub(super) fn draw(mut hud: Hud, playback: Res<Playback>, outlook: Res<Outlook>, sprites: Query<&ShipSprite>) {
    let (ctx, view) = (hud.ctx(), &playback.view);
    if view.engagement().is_none() {
        return;
    }
    let is_acting = view.turn().phase.is_open_play();
    let preview = outlook.preview().filter(|_| is_acting);
    let shots = outlook.preview().map_or(&[][..], |preview| &preview.shots);
    let is_enemys = |shot: &Shot| view.player().is_none_or(|player| player.id != shot.ship);
    hud.highlights
        .extend(shots.iter().filter(|shot| is_acting && is_enemys(shot)).flat_map(|shot| covered(shot, view)));

    let painter = ctx.layer_painter(egui::LayerId::background());
    let canvas = BoardPainter { painter, camera: &hud.camera, art: &hud.art, palette: Palette::of(&ctx) };
    // A match says whose go it is there instead.
    if view.versus().is_none() {
        meters(&canvas, view, preview);
    }
    canvas.hazard(preview.map_or(view, |preview| &preview.before_fire));
    arrival_marks(&canvas, view);
    beacons(&canvas, view);
    canvas.holdings(preview.map_or(view, |preview| &preview.before_fire));
    if let Some(preview) = preview {
        canvas.zones(&preview.before_fire);
        let earlier = outlook.idle.iter().flat_map(|idle| &idle.shots);
        let is_kept = |old: &Shot| shots.iter().any(|new| (new.ship, new.from, new.to) == (old.ship, old.from, old.to));
        earlier.filter(|old| !is_kept(old)).for_each(|old| canvas.shot(old, view, 0.35));
        canvas.consequences(preview, view);
    }
    for shot in shots.iter().filter(|shot| view.ship(shot.ship).is_some()) {
        canvas.shot(shot, view, if is_acting { 1.0 } else { 0.35 });
    }
    for sprite in sprites.iter().filter(|sprite| sprite.alpha > 0.5) {
        ship_signs(&canvas, sprite, view, preview);
    }
    if let Some((preview, idle)) = preview.zip(outlook.idle.as_ref()) {
        ship_losses(&canvas, view, preview, idle);
        colony_losses(&canvas, view, preview, idle);
        canvas.chain(preview);
    }
}

fn covered(shot: &Shot, view: &View) -> Vec<(Sector, Highlight)> {
    let direction = Direction::nearest(shot.from, shot.to);
    let line = std::iter::successors(Some(shot.from), |at| Some(at.toward(direction))).skip(1);
    let sectors: Vec<_> = match shot.weapon {
        Weapon::Plasma | Weapon::Antiproton => vec![shot.to],
        _ => line.take(shot.from.steps_to(shot.to) as usize).collect(),
    };
    sectors.into_iter().filter(|&at| view.bounds().contains(at)).map(|at| (at, Highlight::Threatened)).collect()
}

/// The turn and the resolve, above the board.
fn meters(canvas: &BoardPainter, view: &View, preview: Option<&Preview>) {
    let (Some(engagement), palette) = (view.engagement(), &canvas.palette) else { return };
    let (turn, last) = (view.turn().number, view.mission().last_turn);
    let resolve = Pips {
        now: engagement.resolve,
        max: engagement.full_resolve,
        doomed: preview.map_or(0, |preview| engagement.resolve.saturating_sub(preview.resolve)),
        sealed: 0,
        colour: palette.blue,
        is_round: false,
    };
    let turns =
        Pips { now: turn, max: last.unwrap_or(0), doomed: 0, sealed: 0, colour: palette.amber, is_round: false };
    let has_colonies = view.has_terrain(Terrain::Colony);
    let meters = [
        Some((
            format!("Turn {turn}{}", last.map_or_else(String::new, |last| format!(" of {last}"))),
            last.map(|_| turns),
        )),
        has_colonies.then(|| (format!("Resolve {}", engagement.resolve), Some(resolve))),
    ];
    let middle = canvas.camera.board().center().x;
    for (left, (label, pips)) in [middle - 225.0, middle + 15.0].into_iter().zip(meters.into_iter().flatten()) {
        let words =
            canvas.painter.text(pos2(left, 28.0), Align2::LEFT_CENTER, label, theme::strong(15.0), palette.text);
        if let Some(pips) = pips.filter(|pips| pips.count() <= 24) {
            let size = vec2((pips.count() as f32 * 24.0).min(125.0), 12.0);
            signs::pips(
                &canvas.painter,
                Align2::LEFT_CENTER.anchor_size(words.right_center() + vec2(10.0, 0.0), size),
                &[pips],
            );
        }
    }
}

/// For reading the log by.
pub(super) fn coordinates(hud: &Hud, view: &View) {
    let (painter, colour) = (board::painter(&hud.ctx(), &hud.camera), Palette::of(&hud.ctx()).dim);
    for at in view.bounds().sectors().filter(|&at| view.ship_at(at).is_none()) {
        painter.text(
            hud.camera.sector_rect(at).left_top() + vec2(6.0, 4.0),
            Align2::LEFT_TOP,
            at,
            theme::body(11.0),
            colour,
        );
    }
}

fn beacons(canvas: &BoardPainter, view: &View) {
    let is_ours = matches!(view.mission().objective, Objective::Escort | Objective::Blockade);
    let (label, colour) = if is_ours { ("GOAL", canvas.palette.green) } else { ("ESCAPE", canvas.palette.violet) };
    for beacon in view.terrain().iter().filter(|feature| feature.kind == Terrain::Beacon) {
        let tile = canvas.tile(beacon.at);
        // A ship's hull is shown at the foot of its sector.
        let (place, align) = match view.ship_at(beacon.at) {
            Some(_) => (tile.center_top(), Align2::CENTER_CENTER),
            None => (tile.center_bottom(), Align2::CENTER_BOTTOM),
        };
        signs::tag(&canvas.painter, place, align, label, tile.width() * 0.15, colour);
    }
}

fn arrival_marks(canvas: &BoardPainter, view: &View) {
    let Some(position) = view.position().filter(|_| view.turn().ending.is_none()) else { return };
    for arrival in position.arriving() {
        let tile = canvas.tile(arrival.at);
        let is_bay = arrival.kit.jam_damage.is_some();
        signs::dashed_ring(
            &canvas.painter,
            tile.center(),
            tile.width() * 0.46,
            if is_bay { canvas.palette.amber } else { THREAT },
        );
        if !position.solid().contains(arrival.at) {
            let inward = canvas.camera.board().center() - tile.center();
            signs::ghost(&canvas.painter, canvas.art, arrival.ship, tile.shrink(tile.width() * 0.17), inward, 0.38);
            let font = theme::strong((tile.width() * 0.15).round());
            board::outlined(
                &canvas.painter,
                tile.center_bottom(),
                Align2::CENTER_BOTTOM,
                if is_bay {
                    "BAY"
                } else if !position.has_room_for(arrival) {
                    "WAITS"
                } else {
                    "NEXT"
                },
                font,
                if is_bay { canvas.palette.amber } else { canvas.palette.red },
            );
        }
    }
}

fn ship_signs(canvas: &BoardPainter, sprite: &ShipSprite, view: &View, preview: Option<&Preview>) {
    let (ship, palette, painter, size) = (&sprite.ship, &canvas.palette, &canvas.painter, canvas.camera.tile());
    let tile = Rect::from_center_size(canvas.camera.to_screen(sprite.position), vec2(size, size));
    let pips = Pips::of(ship, preview.map(|preview| preview.loss_of(ship.id)).unwrap_or_default(), palette);
    let width = (pips.iter().map(Pips::count).sum::<u32>() as f32 * size * 0.16).min(size * 0.94);
    let row = Rect::from_center_size(tile.center_bottom() - vec2(-0.5, size * 0.085), vec2(width, size * 0.1));
    painter.rect_filled(row.expand(1.5).translate(vec2(-0.8, 0.0)), 3.0, palette.well);
    signs::pips(painter, row, &pips);

    let (radius, inset) = (size * 0.14, size * 0.15);
    if ship.side == Side::Enemy {
        signs::badge(painter, tile.left_top() + vec2(inset, inset), radius, ship);
    }
    ability_signs(canvas, ship, view, tile);
    let parts = &ship.parts;

    let position = preview.and_then(|preview| preview.before_fire.position());
    let unit = position.as_ref().and_then(|now| Some((now, now.enemies().find(|unit| unit.ship.id == ship.id)?)));
    let label = match (parts.marked, parts.faction) {
        _ if parts.flagship.is_some_and(|flagship| flagship.is_cornered) => Some(("CORNERED".into(), palette.red)),
        _ if unit.is_some_and(|(now, unit)| now.guard_of(unit).is_some()) => Some(("GUARDED".into(), palette.blue)),
        _ if unit.is_some_and(|(now, unit)| now.screen_of(unit).is_some()) => Some(("ARMOURED".into(), palette.dim)),
        _ if ship.side == Side::Player && position.as_ref().is_some_and(|now| now.is_held()) && !parts.is_cloaked() => {
            Some(("HELD".into(), palette.green))
        }
        _ if parts.bulkheads.is_some_and(|bulkheads| bulkheads.left() == 0) => Some(("SEALED".into(), palette.dim)),
        (_, Some(faction)) if ship.parts.is_cloaked() => Some((faction_name(faction.0) + ": CLOAKED", palette.blue)),
        _ if ship.parts.is_cloaked() => Some(("CLOAKED".into(), palette.blue)),
        (Some(_), _) if view.mission().objective == Objective::Capture => Some(("PRIZE".into(), palette.violet)),
        (Some(_), _) if parts.flagship.is_some() => None,
        (Some(_), _) => Some(("TARGET".into(), palette.violet)),
        (_, Some(faction)) => {
            Some((faction_name(faction.0), if faction.0 % 2 == 0 { palette.violet } else { palette.red }))
        }
        _ => None,
    };
    if let Some((label, colour)) = label {
        signs::tag(
            painter,
            pos2(tile.left() + 2.0, row.top() - 3.0),
            Align2::LEFT_BOTTOM,
            &label,
            size * 0.135,
            colour,
        );
    }
    let can_be_boarded =
        view.position().is_some_and(|now| now.enemies().any(|unit| unit.ship.id == ship.id && now.can_board(unit)));
    if can_be_boarded {
        signs::token(
            painter,
            canvas.art,
            tile.right_bottom() - vec2(inset, inset * 1.4),
            radius * 0.9,
            Picture::IconBoard,
            palette.blue,
        );
    }
}

/// On the left, the doctrine that a ship carries. On the right, how much less each weapon now does to it.
fn ability_signs(canvas: &BoardPainter, ship: &Ship, view: &View, tile: Rect) {
    let (painter, size) = (&canvas.painter, tile.width());
    for (doctrine, down) in
        Doctrine::carried_by(ship, view.content()).filter(|_| view.war().is_some()).zip([0.44, 0.68])
    {
        let place = Rect::from_center_size(tile.left_top() + vec2(0.14, down) * size, tile.size() * 0.3);
        widgets::paint_picture(painter, canvas.art, Picture::Doctrine(doctrine), place, egui::Color32::WHITE);
    }
    let Some(hits) = ship.parts.borg_adaptation.as_ref().map(|adaptation| adaptation.weapons) else { return };
    let weapons = [(hits.phasers, Picture::IconPhasers), (hits.torpedo, Picture::IconTorpedo)];
    for ((adapted, icon), down) in weapons.into_iter().filter(|&(adapted, _)| adapted > 0).zip([0.35, 0.55]) {
        let (at, green) = (tile.right_top() + vec2(-0.02, down) * size, canvas.palette.green);
        let plate = signs::tag(painter, at, Align2::RIGHT_CENTER, &format!("−{adapted}"), size * 0.14, green);
        let centre = plate.left_center() - vec2(size * 0.07, 0.0);
        signs::token(painter, canvas.art, centre, size * 0.1, icon, green);
    }
}

fn faction_name(number: u32) -> String {
    char::from_digit(number + 9, 36)
        .map_or_else(|| number.to_string(), |letter| letter.to_ascii_uppercase().to_string())
}

fn ship_losses(canvas: &BoardPainter, view: &View, preview: &Preview, idle: &Preview) {
    let (palette, size) = (&canvas.palette, canvas.camera.tile());
    for ship in view.ships() {
        let moves = preview.before_fire.ship(ship.id).map(|ship| ship.at).or_else(|| {
            preview.action_events.iter().rev().find_map(|event| match *event {
                Event::Moved { ship: mover, to, .. } if mover == ship.id => Some(to),
                _ => None,
            })
        });
        let (tile, loss) = (canvas.tile(moves.unwrap_or(ship.at)), preview.loss_of(ship.id));
        let hull_colour = if ship.side == Side::Enemy { palette.amber } else { palette.red };
        let mut corner = loss_corner(tile);
        for (amount, colour) in
            [(loss.hull, hull_colour), (loss.shields, palette.blue)].into_iter().filter(|(amount, _)| *amount > 0)
        {
            corner.x =
                signs::tag(&canvas.painter, corner, Align2::RIGHT_TOP, &format!("−{amount}"), loss_size(tile), colour)
                    .left()
                    - 2.0;
        }
        let is_hit = preview.events().any(|event| matches!(*event, Event::Hit { target, .. } if target == ship.id));
        match preview.lost_ships().find(|(id, _)| *id == ship.id) {
            None if preview.rescues(ship.id) => {
                signs::tag(&canvas.painter, corner, Align2::RIGHT_TOP, "ABOARD", loss_size(tile) * 0.9, palette.green);
            }
            Some((_, Cause::Captured)) => {
                signs::token(&canvas.painter, canvas.art, tile.center(), size * 0.22, Picture::IconBoard, palette.blue)
            }
            Some(_) => {
                signs::token(&canvas.painter, canvas.art, tile.center(), size * 0.2, Picture::IconSkull, hull_colour)
            }
            None if is_hit && loss == default() => {
                signs::tag(&canvas.painter, corner, Align2::RIGHT_TOP, "0", loss_size(tile), palette.dim);
            }
            None if ship.side != Side::Enemy && !is_hit && idle.loss_of(ship.id) != default() => safe(canvas, tile),
            None => {}
        }
    }
}

fn colony_losses(canvas: &BoardPainter, view: &View, preview: &Preview, idle: &Preview) {
    for colony in view.terrain().iter().filter(|feature| feature.kind == Terrain::Colony) {
        let tile = canvas.tile(colony.at);
        match preview.hits_on_colony(colony.at) {
            0 if idle.hits_on_colony(colony.at) > 0 => safe(canvas, tile),
            0 => {}
            hits => {
                let corner = loss_corner(tile);
                signs::tag(
                    &canvas.painter,
                    corner,
                    Align2::RIGHT_TOP,
                    &format!("−{hits}"),
                    loss_size(tile),
                    canvas.palette.red,
                );
            }
        }
    }
}

/// Losses stay inside their own sector, where they cannot be taken for a neighbour's.
fn loss_corner(tile: Rect) -> egui::Pos2 {
    tile.right_top() + vec2(-1.0, 1.0)
}

fn loss_size(tile: Rect) -> f32 {
    (tile.width() * 0.17).min(17.0)
}

fn safe(canvas: &BoardPainter, tile: Rect) {
    signs::tag(
        &canvas.painter,
        loss_corner(tile),
        Align2::RIGHT_TOP,
        "SAFE",
        loss_size(tile) * 0.9,
        canvas.palette.green,
    );
}
