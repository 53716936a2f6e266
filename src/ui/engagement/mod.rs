//! The screen of an Engagement.

mod action_bar;
mod aims;
mod helm;
mod outlook;
mod overlay;
mod panels;
mod set_up;
mod signs;
mod target_menu;
mod threats;

use bevy::ecs::system::BoxedSystem;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Rect, pos2};
use helm::Helm;
use outlook::Outlook;
pub(super) use panels::{overview, own_ship};
pub(super) use set_up::EngagementSetUp;

use super::board::{self, Cursor};
use super::hud::{Hud, Pass, scope_to_board};
use super::layout::{GAP, PanelLayout};
use super::panels::advice::Advice;
use super::panels::log;
use super::{dialogs, top_bar, widgets};
use crate::play::{Board, Game, Playback, ViewChanged};
use crate::rules::Order;
use crate::rules::engagement::EngagementOrder;

const BAR_HEIGHT: f32 = 58.0;
const ADVICE_HEIGHT: f32 = 96.0;

#[derive(Resource, Default)]
struct Bridge {
    helm: Helm,
    advice: Advice,
    shows_log: bool,
}

pub(super) fn plugin(app: &mut App) {
    scope_to_board::<Outlook>(app);
    scope_to_board::<Bridge>(app);
    app.add_observer(
        |_: On<ViewChanged>, playback: Res<Playback>, mut outlook: ResMut<Outlook>, mut bridge: ResMut<Bridge>| {
            outlook.follow(&playback.view);
            bridge.advice.forget_hint();
        },
    );
    // Not part of the screen, so that a replay has it too.
    app.add_systems(EguiPrimaryContextPass, overlay::draw.run_if(in_state(Board::Shown)).in_set(Pass::Overlay));
}

pub(super) fn system() -> BoxedSystem {
    Box::new(IntoSystem::into_system(show))
}

fn show(
    mut hud: Hud,
    playback: Res<Playback>,
    mut game: ResMut<Game>,
    mut cursor: ResMut<Cursor>,
    mut outlook: ResMut<Outlook>,
    mut bridge: ResMut<Bridge>,
) {
    let (ctx, view, Bridge { helm, advice, shows_log }) = (hud.ctx(), &playback.view, &mut *bridge);
    let (layout, bar) = lay_out(&ctx, &mut hud);
    let pointing = board::place(&mut hud, &mut cursor, view, layout.board);

    // Within a turn, orders are for the position that the rules have reached, which the picture may be a moment
    // behind. Past its end that position would give away what has yet to be shown.
    let (reached, shown) = (game.record.scene().turn, view.turn());
    let is_same_turn = (reached.number, reached.phase, reached.ending) == (shown.number, shown.phase, None);
    let present = if is_same_turn { game.record.view() } else { view.clone() };
    let mut input = helm::Input { hud: &mut hud, game: &mut game, cursor: &mut cursor, view: &present, helm };
    input.obey(pointing);
    widgets::glass(&ctx, "bar", bar.expand2(egui::vec2(8.0, 5.0)), egui::Vec2::ZERO);
    let offered =
        target_menu::show(&mut input).or(action_bar::show(&mut input, bar.with_min_x(bar.left() + 150.0), &outlook));
    let hinted = match advice.hinted_order() {
        Some(Order::Engagement(EngagementOrder::Act(action))) => Some(action),
        _ => None,
    };
    let pointed_at = input.cursor.at.or(pointing.at);
    let considered = offered.and_then(|offer| offer.action).or_else(|| input.considered(pointed_at)).or(hinted);
    outlook.consider(view, considered.filter(|_| playback.prompt().is_some()));
    if playback.prompt().is_some() {
        input.light_choices();
    }

    if top_bar::show(&mut hud, &layout, &game.record.setup, view, Vec::new(), "Menu") {
        hud.dialogs.open(dialogs::pause());
    }
    action_bar::tools(&mut hud, bar.with_max_x(bar.left() + 144.0), shows_log, |ui, hud, width| {
        advice.buttons(ui, hud, &playback, &mut game, width)
    });

    let (column, line) = layout.left.split_top_bottom_at_y(layout.left.bottom() - ADVICE_HEIGHT);
    let below = own_ship(&ctx, column, &hud.art, view);
    let below = panels::objective(&ctx, below, view, &game.record.setup.scenario.briefing);
    let guidance = helm.guidance(offered).inspect(|_| advice.hush_tip());
    let prompt = guidance.unwrap_or(helm::instruction(&present));
    advice.speak(&mut hud, line.with_max_y(line.bottom() - 12.0), &playback, &game, prompt);
    let Some(column) = layout.right else { return };
    let below_threats = threats::show(&ctx, column, &hud.art, view, &outlook);
    let roomier = if below.height() > below_threats.height() || *shows_log { below } else { below_threats };
    pointed_at.into_iter().for_each(|at| panels::pointed(&ctx, roomier, &hud.art, view, at));
    if *shows_log {
        overlay::coordinates(&hud, view);
        log::show(&mut hud, below_threats.with_min_y(below_threats.top().min(column.bottom() - 60.0)), &playback);
    }
}

/// The usual columns, made narrower and shorter: the board comes first, and the actions run along the bottom.
fn lay_out(ctx: &egui::Context, hud: &mut Hud) -> (PanelLayout, Rect) {
    let mut layout = PanelLayout::new(ctx, &mut hud.side_panel, 0.0);
    let (top, bottom) = (layout.top.bottom() - 8.0, ctx.viewport_rect().bottom() - 11.0);
    let right = layout.right.map_or(layout.board.right(), |column| column.right());
    let bar = Rect::from_min_max(pos2(layout.left.left(), bottom - BAR_HEIGHT), pos2(right, bottom));
    let floor = bar.top() - 11.0;
    let width = layout.left.width().min(290.0);
    layout.left = layout.left.with_max_x(layout.left.left() + width).with_max_y(floor);
    layout.right = layout.right.map(|column| column.with_min_x(column.right() - width).with_max_y(floor));
    let board_right = layout.right.map_or(right, |column| column.left() - GAP);
    layout.board = Rect::from_min_max(pos2(layout.left.right() + GAP, top), pos2(board_right, floor));
    (layout, bar)
}
