//! All that is written over an Engagement's board, from the bottom up.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};

use super::choices::in_play;
use super::outlook::Outlook;
use super::painter::BoardPainter;
use super::ship_marks::Mark;
use crate::play::Playback;
use crate::presentation::{Highlight, ShipSprite};
use crate::rules::{Direction, Objective, Sector, Terrain, View, Weapon};
use crate::tactics::engagement::{Preview, Shot};
use crate::ui::theme::{self, Palette, paint};
use crate::ui::{Hud, board, signs};

/// The strength of an aim that is out of date, out of mind or being fired.
const FAINT: f32 = 0.3;

pub(super) fn draw(mut hud: Hud, playback: Res<Playback>, outlook: Res<Outlook>, sprites: Query<&ShipSprite>) {
    let (ctx, view) = (hud.ctx(), &playback.view);
    if view.engagement().is_none() || playback.is_leaving_board() {
        return;
    }
    let is_acting = view.turn().phase.is_open_play();
    let preview = outlook.preview().filter(|_| is_acting);
    let shots = outlook.preview().into_iter().flat_map(|preview| &preview.shots);
    let shots: Vec<_> = shots.filter(|shot| view.ship(shot.ship).is_some()).collect();
    let concerns = |shot: &Shot, at| {
        view.ship(shot.ship).is_some_and(|ship| ship.at == at)
            || view.enemies().all(|enemy| enemy.at != at) && shot.strikes(at)
    };
    let focus = outlook.focus.filter(|&at| outlook.considered.is_none() && shots.iter().any(|shot| concerns(shot, at)));
    let is_lit = |shot: &Shot| is_acting && focus.is_none_or(|at| concerns(shot, at));
    let is_enemys = |shot: &Shot| view.player().is_none_or(|player| player.id != shot.ship);
    hud.highlights
        .extend(shots.iter().filter(|shot| is_lit(shot) && is_enemys(shot)).flat_map(|shot| covered(shot, view)));

    let painter = ctx.layer_painter(egui::LayerId::background());
    let canvas = BoardPainter { painter, camera: &hud.camera, art: &hud.art, palette: Palette::of(&ctx) };
    let then = preview.map_or(view, |preview| &preview.before_fire);
    canvas.hazard(then);
    arrival_marks(&canvas, then);
    beacons(&canvas, view);
    canvas.tethers(then);
    if let Some(preview) = preview {
        canvas.zones(then, focus);
        canvas.courses(preview);
        let is_kept = |old: &Shot| shots.iter().any(|new| (new.ship, new.from, new.to) == (old.ship, old.from, old.to));
        let spoilt = outlook.idle.iter().flat_map(|idle| &idle.shots).filter(|old| !is_kept(old));
        canvas.shots(spoilt.collect(), view, |_| FAINT);
        canvas.consequences(preview, view);
    }
    canvas.shots(shots, view, |shot| if is_lit(shot) { 1.0 } else { FAINT });

    let outlooks = preview.zip(outlook.idle.as_ref());
    if let Some((preview, idle)) = outlooks {
        colony_losses(&canvas, view, preview, idle);
    }
    let is_pointed_at = |sprite: &&ShipSprite| outlook.considered.is_none() && outlook.focus == Some(sprite.ship.at);
    let (pointed_at, others): (Vec<_>, Vec<_>) =
        sprites.iter().filter(|sprite| sprite.alpha > 0.5).partition(is_pointed_at);
    for sprite in others.iter().chain(&pointed_at) {
        canvas.ship_marks(sprite, view, outlooks, is_pointed_at(sprite));
    }
    if let Some(preview) = preview.filter(|_| outlook.considered.is_some()) {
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

fn beacons(canvas: &BoardPainter, view: &View) {
    let is_ours = matches!(view.mission().objective, Objective::Escort | Objective::Blockade);
    let (label, colour) = if is_ours { ("GOAL", canvas.palette.green) } else { ("ESCAPE", canvas.palette.violet) };
    for beacon in view.terrain().iter().filter(|feature| feature.kind == Terrain::Beacon) {
        let tile = canvas.tile(beacon.at);
        match view.ship_at(beacon.at) {
            Some(_) => signs::dashed_ring(&canvas.painter, tile.center(), tile.width() * 0.48, colour),
            None => {
                signs::tag(
                    &canvas.painter,
                    tile.center_bottom(),
                    Align2::CENTER_BOTTOM,
                    label,
                    tile.width() * 0.15,
                    colour,
                );
            }
        }
    }
}

fn arrival_marks(canvas: &BoardPainter, view: &View) {
    let Some(position) = in_play(view) else { return };
    for arrival in position.arriving() {
        let tile = canvas.tile(arrival.at);
        let (label, ring, colour) = match arrival.kit.jam_damage {
            Some(_) => ("BAY", canvas.palette.amber, canvas.palette.amber),
            None if position.has_room_for(arrival) => ("ARRIVING", paint::THREAT, canvas.palette.red),
            None => {
                // It is no threat until a place is free, and a late battle can have ten.
                let faint = canvas.palette.dim.gamma_multiply(0.45);
                signs::dashed_ring(&canvas.painter, tile.center(), tile.width() * 0.2, faint);
                continue;
            }
        };
        signs::dashed_ring(&canvas.painter, tile.center(), tile.width() * 0.46, ring);
        if !position.solid().contains(arrival.at) {
            let inward = canvas.camera.board().center() - tile.center();
            signs::ghost(&canvas.painter, canvas.art, arrival.ship, tile.shrink(tile.width() * 0.17), inward, 0.38);
            let font = theme::strong((tile.width() * 0.14).round());
            board::outlined(&canvas.painter, tile.center_bottom(), Align2::CENTER_BOTTOM, label, font, colour);
        }
    }
}

fn colony_losses(canvas: &BoardPainter, view: &View, preview: &Preview, idle: &Preview) {
    for colony in view.terrain().iter().filter(|feature| feature.kind == Terrain::Colony) {
        let mark = match preview.hits_on_colony(colony.at) {
            0 if idle.hits_on_colony(colony.at) > 0 => Mark::Word("SAFE".into(), canvas.palette.green),
            0 => continue,
            hits => Mark::Word(format!("−{hits}"), canvas.palette.red),
        };
        canvas.corner_mark(&mark, colony.at, &preview.shots);
    }
}
