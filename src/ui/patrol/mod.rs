//! Patrol on one screen: the quadrant, the chart, the ship and her controls.

mod chart;
mod controls;
mod input;
mod plan;
mod set_up;
mod settings;
mod shields_down;
mod systems;

use bevy::ecs::system::BoxedSystem;
use bevy::prelude::*;
use bevy_egui::egui;
pub(super) use set_up::PatrolSetUp;
use settings::{ActiveControl, ControlSettings};
pub(super) use systems::show as own_ship;

use super::board::{self, Cursor};
use super::dialogs;
use super::hud::{Hud, scope_to_board};
use super::layout::{self, PanelLayout};
use super::panels::log;
use super::theme::Palette;
use super::top_bar::{self, Pill};
use crate::play::{Game, Playback};
use crate::presentation::Art;
use crate::rules::patrol::{Condition, PatrolOrder};
use crate::rules::{Sector, View};

pub(super) fn plugin(app: &mut App) {
    scope_to_board::<ControlSettings>(app);
    app.add_observer(settings::reset_sliders);
}

pub(super) fn system() -> BoxedSystem {
    Box::new(IntoSystem::into_system(show))
}

fn show(
    mut hud: Hud,
    mut playback: ResMut<Playback>,
    mut game: ResMut<Game>,
    mut cursor: ResMut<Cursor>,
    mut settings: ResMut<ControlSettings>,
) {
    let ctx = hud.ctx();

    // The chart is as much the board as the quadrant is.
    let width = ctx.viewport_rect().width() - hud.side_panel.width;
    let columns = [(width * 0.22).clamp(262.0, 320.0), (width * 0.29).clamp(274.0, 420.0)];
    let layout = PanelLayout::with_columns(&ctx, &hud.side_panel, columns, 38.0);
    let pointing = board::place(&mut hud, &mut cursor, &playback.view, layout.board);

    let (upper, lower) = layout::split(layout.left, layout.left.height() - controls::HEIGHT - layout::GAP);
    systems::show(&ctx, upper, &hud.art, &playback.view);
    let mut considered = controls::show(&mut hud, lower, &playback, &mut game, &mut settings);

    let (upper, lower) = layout::split(layout.right, layout::square_height(layout.right));
    let chosen = if let ActiveControl::Warp(to) = settings.active { Some(to) } else { None };
    let on_chart = chart::show(
        &ctx,
        upper,
        &hud.art,
        &playback.view,
        chosen.filter(|_| !ctx.input(|input| input.pointer.is_moving())),
    );
    // An order that a key has begun stands, wherever the pointer was left.
    considered = considered.or(on_chart
        .hovered
        .filter(|_| {
            settings.active == ActiveControl::Helm || chosen.is_some() && ctx.input(|input| input.pointer.is_moving())
        })
        .map(PatrolOrder::Warp));
    if let (ActiveControl::Warp(to), Some(PatrolOrder::Warp(hovered))) = (&mut settings.active, considered) {
        *to = hovered;
    }
    if let Some(to) = on_chart.clicked {
        settings.commit(PatrolOrder::Warp(to), &mut hud, &playback, &mut game);
    }
    let (lower, line) = lower.split_top_bottom_at_y(lower.bottom() - 40.0);
    log::show(&mut hud, lower, &playback);
    input::command_line(&mut hud, line.translate(egui::vec2(0.0, 8.0)), &mut playback, &mut game, &mut settings);

    let here = playback.view.quadrant().map(PatrolOrder::Warp);
    let considered = considered.filter(|&order| Some(order) != here);
    let considered = input::obey(&mut hud, &playback, &mut game, &mut cursor, &mut settings, pointing, considered);
    if top_bar::show(
        &mut hud,
        &layout,
        &game.record.setup,
        &playback.view,
        status(&playback.view, &Palette::of(&ctx)),
        "Menu",
    ) {
        hud.dialogs.open(dialogs::pause());
    }
    let words = considered
        .filter(|_| playback.prompt().is_some())
        .map(|order| plan::preview(&mut hud, &playback.view, order) + settings.active.next_step());
    // A refusal stays up only until the player turns to something else.
    if std::mem::replace(&mut settings.considered, considered) != considered && considered.is_some() {
        game.refusal = None;
    }
    settings.advice.speak(
        &mut hud,
        layout.below_board,
        &playback,
        &game,
        &words.unwrap_or_else(|| instruction(&playback.view).into()),
    );
}

fn instruction(view: &View) -> &'static str {
    if view.turn().ending.is_some() {
        "The patrol is over."
    } else if view.enemies().next().is_none() && !view.contacts.is_empty() {
        "Klingons are here, unseen. Fire the phasers blind, or warp away."
    } else if view.enemies().next().is_some() {
        "Click a Klingon to send a torpedo, or fire the phasers."
    } else if view.condition() == Some(Condition::Docked) {
        "Docked, with shields down. Leave moves off and raises them again."
    } else {
        "Click a quadrant on the chart to warp, or a sector to move."
    }
}

pub(super) fn status(view: &View, palette: &Palette) -> Vec<Pill> {
    let (Some(voyage), Some(score), Some(condition)) = (view.voyage(), view.score(), view.condition()) else {
        return Vec::new();
    };
    let (condition, colour) = match condition {
        Condition::Docked => ("Docked", palette.blue),
        Condition::Red => ("Condition red", palette.red),
        Condition::Yellow => ("Condition yellow", palette.amber),
        Condition::Green => ("Condition green", palette.green),
    };
    let time_left = voyage.time_left().0;
    vec![
        (condition.into(), Some(colour)),
        (format!("Stardates {time_left:.2}"), (time_left < 3.0).then_some(palette.amber)),
        (format!("Klingons {}", voyage.tally.klingons_left), None),
        (format!("Score {}", score.total().round() + 0.0), None),
    ]
}

pub(super) fn overview(ctx: &egui::Context, rect: egui::Rect, art: &Art, view: &View, _: Option<Sector>) {
    chart::show(ctx, rect, art, view, None);
}
