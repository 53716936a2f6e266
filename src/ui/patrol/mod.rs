//! Patrol on one screen: the quadrant, the chart, the ship and her controls.

mod controls;
mod input;
mod plan;

use bevy::prelude::*;
use bevy_egui::egui;

use super::Hud;
use super::board::{self, Cursor};
use super::dialogs::Dialog;
use super::layout::{self, Layout};
use super::panels::advice::Counsel;
use super::panels::{chart, log, systems, top_bar};
use crate::play::{Game, Stage};
use crate::rules::patrol::{Course, PatrolOrder};
use crate::rules::{Order, Quadrant, View};
use crate::tactics::preview;

/// What the arrow keys steer and Enter commits.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Station {
    #[default]
    Helm,
    Torpedo(Course),
    Warp(Quadrant),
    Phasers,
    Shields,
}

/// The settings of the controls, which are only wishes until they are committed.
#[derive(Default)]
pub(super) struct Bridge {
    seen: (u64, u64),
    station: Station,
    phasers: f64,
    shields: f64,
    typed: String,
    considered: Option<PatrolOrder>,
    counsel: Counsel,
}

pub(super) fn show(
    mut hud: Hud,
    mut stage: ResMut<Stage>,
    mut game: ResMut<Game>,
    mut cursor: ResMut<Cursor>,
    mut bridge: Local<Bridge>,
) {
    let ctx = hud.ctx();
    bridge.follow(&stage);
    let layout = Layout::new(&ctx, &mut hud.dock, 38.0);
    let pointing = board::place(&mut hud, &mut cursor, &stage.view, layout.board);

    let (upper, lower) = layout::split(layout.left, layout.left.height() - controls::HEIGHT - layout::GAP);
    systems::show(&ctx, upper, &hud.art, &stage.view);
    let mut considered = controls::show(&mut hud, lower, &stage, &mut game, &mut bridge);

    if let Some(column) = layout.right {
        let (upper, lower) = layout::split(column, chart::height(column));
        let chosen = if let Station::Warp(to) = bridge.station { Some(to) } else { None };
        let on_chart = chart::show(
            &ctx,
            upper,
            &hud.art,
            &stage.view,
            chosen.filter(|_| !ctx.input(|input| input.pointer.is_moving())),
        );
        considered = considered.or(on_chart
            .hovered
            .filter(|_| chosen.is_none() || ctx.input(|input| input.pointer.is_moving()))
            .map(PatrolOrder::Warp));
        if let (Station::Warp(to), Some(PatrolOrder::Warp(hovered))) = (&mut bridge.station, considered) {
            *to = hovered;
        }
        if let Some(to) = on_chart.clicked {
            bridge.commit(PatrolOrder::Warp(to), &mut hud, &stage, &mut game);
        }
        let (lower, line) = lower.split_top_bottom_at_y(lower.bottom() - 40.0);
        log::show(&mut hud, lower, &stage);
        input::command_line(&mut hud, line.translate(egui::vec2(0.0, 8.0)), &mut stage, &mut game, &mut bridge);
    }

    let here = stage.view.quadrant().map(PatrolOrder::Warp);
    let considered = considered.filter(|&order| Some(order) != here);
    let considered = input::obey(&mut hud, &stage, &mut game, &mut cursor, &mut bridge, pointing, considered);
    if top_bar::show(&mut hud, &layout, &stage, "Menu") {
        hud.dialogs.open(Dialog::Pause);
    }
    let words =
        considered.filter(|_| stage.prompt().is_some()).map(|order| plan::preview(&mut hud, &stage.view, order));
    // A refusal stays up only until the player turns to something else.
    if std::mem::replace(&mut bridge.considered, considered) != considered && considered.is_some() {
        game.refusal = None;
    }
    bridge.counsel.speak(
        &mut hud,
        layout.below_board,
        &stage,
        &game,
        &words.unwrap_or_else(|| instruction(&stage.view).into()),
    );
}

fn instruction(view: &View) -> &'static str {
    if view.turn().ending.is_some() {
        "The patrol is over."
    } else if view.enemies().next().is_none() && !view.contacts.is_empty() {
        "Klingons are here, unseen. Fire the phasers blind, or warp away."
    } else if view.enemies().next().is_some() {
        "Click a Klingon to send a torpedo, or fire the phasers."
    } else {
        "Click a quadrant on the chart to warp, or a sector to move."
    }
}

impl Bridge {
    /// After each order the sliders go back to the present shields and the energy for a sure kill.
    fn follow(&mut self, stage: &Stage) {
        if self.seen.0 != stage.id {
            *self = Self::default();
        }
        if std::mem::replace(&mut self.seen, (stage.id, stage.revision)) != self.seen
            && let Some(ship) = stage.view.player()
        {
            self.shields = ship.parts.energy_in_shields();
            self.phasers = preview::sure_kill(&stage.view).unwrap_or(500.0).min(ship.parts.free_energy().floor());
        }
    }

    fn commit(&mut self, order: PatrolOrder, hud: &mut Hud, stage: &Stage, game: &mut Game) {
        self.station = Station::Helm;
        let view = &View::of(game.record.scene().clone());
        if view.check(Order::Patrol(order)).is_ok()
            && preview::exposes_unshielded(view, order)
            && stage.view.turn().ending.is_none()
        {
            hud.dialogs.open(Dialog::ShieldsDown(order));
        } else {
            game.order(Order::Patrol(order));
        }
    }
}
