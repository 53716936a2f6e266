//! Keys, clicks on the quadrant, and the line for typed orders.

use bevy::prelude::KeyCode;
use bevy_egui::egui::Rect;

use super::bridge::{Bridge, Station};
use crate::play::{Game, Stage};
use crate::rules::patrol::{Course, Obstacle, PatrolOrder, navigation};
use crate::rules::{Direction, Order, Sector, View};
use crate::ui::board::{Cursor, Pointing};
use crate::ui::keys::Action;
use crate::ui::{Hud, dialogs, widgets};
use crate::words::{self, Input, Tone};

const COURSE_STEP: f64 = 0.05;

/// Returns the order that a click or Enter would give now. `hovered` is a control's, which goes first.
pub(super) fn obey(
    hud: &mut Hud,
    stage: &Stage,
    game: &mut Game,
    cursor: &mut Cursor,
    bridge: &mut Bridge,
    pointing: Pointing,
    hovered: Option<PatrolOrder>,
) -> Option<PatrolOrder> {
    let view = &stage.view;
    let here = view.player()?.at;
    if bridge.station != Station::Helm && (hud.keys.take(KeyCode::Escape) || pointing.right_clicked.is_some()) {
        bridge.station = Station::Helm;
        return None;
    }
    if hud.pressed(Action::DebugMode) {
        game.order(Order::Debug);
    }
    while let Some(direction) = hud.keys.arrow() {
        adjust(direction, false, hud, view, cursor, bridge);
    }
    while let Some(digit) = hud.keys.digit(&hud.prefs) {
        match Direction::from_keypad(digit) {
            Some(direction) => adjust(direction, true, hud, view, cursor, bridge),
            None if digit == 0 => hud.dialogs.open(dialogs::quit()),
            None => {}
        }
    }
    let is_mouse_moving = hud.ctx().input(|input| input.pointer.is_moving());
    if let (Station::Torpedo(course), Some(at), true) =
        (&mut bridge.station, pointing.at.filter(|&at| at != here), is_mouse_moving)
    {
        *course = Course::between(here, at);
    }

    let order = match bridge.station {
        Station::Helm => cursor.at.or(pointing.at).filter(|&at| at != here).map(|at| order_for(at, here, view)),
        Station::Torpedo(course) => Some(PatrolOrder::Torpedo(course)),
        Station::Warp(to) => Some(PatrolOrder::Warp(to)),
        Station::Phasers => Some(PatrolOrder::Phasers(bridge.phasers)),
        Station::Shields => Some(PatrolOrder::Shields(bridge.shields)),
    };
    let committed = match (pointing.clicked, pointing.right_clicked) {
        (Some(at), _) if matches!(bridge.station, Station::Torpedo(_)) => Some(PatrolOrder::TorpedoAt(at)),
        (Some(at), _) => Some(order_for(at, here, view)),
        _ => order.filter(|_| hud.keys.confirm()),
    };
    if let Some(order) = committed {
        cursor.at = None;
        bridge.commit(order, hud, stage, game);
    }
    hovered.or(order)
}

/// What a click on a sector means: a torpedo for a Klingon, docking for a base, else a move.
fn order_for(at: Sector, here: Sector, view: &View) -> PatrolOrder {
    match view.obstacle_at(at) {
        Some(Obstacle::Klingon) => PatrolOrder::TorpedoAt(at),
        Some(Obstacle::Starbase) if at.is_adjacent_to(here) => PatrolOrder::Dock,
        Some(Obstacle::Starbase) => {
            let is_clear = |&berth: &Sector| {
                view.bounds().contains(berth)
                    && navigation::impulse_run(here, berth, |at| view.obstacle_at(at)).end == berth
            };
            PatrolOrder::Impulse(
                at.neighbours()
                    .filter(is_clear)
                    .min_by(|a, b| a.distance_to(here).total_cmp(&b.distance_to(here)))
                    .unwrap_or(at),
            )
        }
        _ => PatrolOrder::Impulse(at),
    }
}

fn adjust(direction: Direction, is_keypad: bool, hud: &mut Hud, view: &View, cursor: &mut Cursor, bridge: &mut Bridge) {
    let (rows, cols) = direction.offset();
    let amount = f64::from(cols * 10 - rows * 100);
    match &mut bridge.station {
        Station::Helm => cursor.step(direction, view, &mut hud.lens),
        Station::Torpedo(course) if is_keypad => *course = Course::between(Sector::default(), Sector::new(rows, cols)),
        Station::Torpedo(course) => {
            let turned = course.0 - f64::from(cols) * COURSE_STEP - f64::from(rows) * 0.5;
            *course = Course(((turned - 1.0).rem_euclid(8.0) * 100.0).round() / 100.0 + 1.0);
        }
        Station::Warp(to) => *to = Some(to.offset(rows, cols)).filter(|next| next.is_in_galaxy()).unwrap_or(*to),
        Station::Phasers => bridge.phasers = (bridge.phasers + amount).max(0.0),
        Station::Shields => bridge.shields = (((bridge.shields + amount) / 10.0).round() * 10.0).max(0.0),
    }
}

pub(super) fn command_line(hud: &mut Hud, rect: Rect, stage: &mut Stage, game: &mut Game, bridge: &mut Bridge) {
    let mut ui = widgets::free_area(&hud.ctx(), "command line", rect);
    let hint = format!("{} to type: tor 2.5, pha 600, she 400", hud.key_name(Action::TypeOrder));
    let field = widgets::text_field(&mut ui, &hint, &mut bridge.typed, rect.width(), 60);
    if hud.pressed(Action::TypeOrder) {
        field.request_focus();
    }
    if !widgets::was_entered(&field) {
        return;
    }
    let Some(input) = words::parse(std::mem::take(&mut bridge.typed).trim_start_matches('/'), &stage.view) else {
        return;
    };
    field.request_focus();
    match input {
        Ok(Input::Order(Order::Patrol(order))) => bridge.commit(order, hud, stage, game),
        Ok(Input::Order(Order::Quit)) => hud.dialogs.open(dialogs::quit()),
        Ok(Input::Order(order)) => game.order(order),
        Ok(Input::Help) => hud.dialogs.open(dialogs::typed_orders()),
        Ok(Input::Hint) => bridge.counsel.ask(stage, game),
        Ok(_) => stage.say(Tone::Plain.says("Science: it is all on screen, Captain, and kept up to date.")),
        Err(misread) => game.refuse(misread.to_string().replace('`', "\"")),
    }
}
