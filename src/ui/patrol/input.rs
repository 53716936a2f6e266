//! Keys, clicks on the quadrant, and the line for typed orders.

use bevy::prelude::KeyCode;
use bevy_egui::egui::Rect;

use super::settings::{ActiveControl, ControlSettings};
use crate::play::{Game, Playback};
use crate::rules::patrol::{Course, Obstacle, PatrolOrder};
use crate::rules::{Direction, Order, Sector, View};
use crate::ui::board::{Cursor, Pointing};
use crate::ui::keys::KeyAction;
use crate::ui::{Hud, dialogs, widgets};
use crate::words::{self, Input, Tone};

const COURSE_STEP: f64 = 0.05;

/// Returns the order that a click or Enter would give now. `hovered` is a control's, which goes first unless one has been begun.
pub(super) fn obey(
    hud: &mut Hud,
    playback: &Playback,
    game: &mut Game,
    cursor: &mut Cursor,
    settings: &mut ControlSettings,
    pointing: Pointing,
    hovered: Option<PatrolOrder>,
) -> Option<PatrolOrder> {
    let view = &playback.view;
    let here = view.player()?.at;
    if settings.active != ActiveControl::Helm && (hud.keys.take(KeyCode::Escape) || pointing.right_clicked.is_some()) {
        settings.active = ActiveControl::Helm;
        return None;
    }
    if hud.pressed(KeyAction::DebugMode) {
        game.order(Order::Debug);
    }
    while let Some(direction) = hud.keys.arrow() {
        adjust(direction, false, hud, view, cursor, settings);
    }
    while let Some(digit) = hud.keys.digit(&hud.prefs) {
        match Direction::from_keypad(digit) {
            Some(direction) => adjust(direction, true, hud, view, cursor, settings),
            None if digit == 0 => hud.dialogs.open(dialogs::quit()),
            None => {}
        }
    }
    let is_mouse_moving = hud.ctx().input(|input| input.pointer.is_moving());
    if let (ActiveControl::Torpedo(course), Some(at), true) =
        (&mut settings.active, pointing.at.filter(|&at| at != here), is_mouse_moving)
    {
        *course = Course::between(here, at);
    }

    let order = match settings.active {
        ActiveControl::Helm => cursor.at.or(pointing.at).filter(|&at| at != here).map(|at| order_for(at, view)),
        ActiveControl::Torpedo(course) => Some(PatrolOrder::Torpedo(course)),
        ActiveControl::Warp(to) => Some(PatrolOrder::Warp(to)),
        ActiveControl::Phasers => Some(PatrolOrder::Phasers(settings.phasers)),
        ActiveControl::Shields => Some(PatrolOrder::Shields(settings.shields)),
    };
    pointing.preview(hud);
    let committed = match (pointing.clicked, pointing.right_clicked) {
        (Some(at), _) if matches!(settings.active, ActiveControl::Torpedo(_)) => Some(PatrolOrder::TorpedoAt(at)),
        (Some(at), _) => Some(order_for(at, view)),
        _ => order.filter(|_| hud.keys.confirm()),
    };
    if let Some(order) = committed {
        cursor.at = None;
        settings.commit(order, hud, playback, game);
    }
    if settings.active == ActiveControl::Helm { hovered.or(order) } else { order }
}

/// What a click on a sector means: a torpedo for a Klingon, docking for a base, else a move.
fn order_for(at: Sector, view: &View) -> PatrolOrder {
    match view.obstacle_at(at) {
        Some(Obstacle::Klingon) => PatrolOrder::TorpedoAt(at),
        Some(Obstacle::Starbase) => PatrolOrder::Dock,
        _ => PatrolOrder::Impulse(at),
    }
}

fn adjust(
    direction: Direction,
    is_keypad: bool,
    hud: &mut Hud,
    view: &View,
    cursor: &mut Cursor,
    settings: &mut ControlSettings,
) {
    let (rows, cols) = direction.offset();
    let amount = f64::from(cols * 10 - rows * 100);
    match &mut settings.active {
        ActiveControl::Helm => cursor.step(direction, view, &mut hud.camera),
        ActiveControl::Torpedo(course) if is_keypad => {
            *course = Course::between(Sector::default(), Sector::new(rows, cols))
        }
        ActiveControl::Torpedo(course) => {
            let turned = course.0 - f64::from(cols) * COURSE_STEP - f64::from(rows) * 0.5;
            *course = Course(((turned - 1.0).rem_euclid(8.0) * 100.0).round() / 100.0 + 1.0);
        }
        ActiveControl::Warp(to) => *to = Some(to.offset(rows, cols)).filter(|next| next.is_in_galaxy()).unwrap_or(*to),
        ActiveControl::Phasers => settings.phasers = (settings.phasers + amount).max(0.0),
        ActiveControl::Shields => settings.shields = (((settings.shields + amount) / 10.0).round() * 10.0).max(0.0),
    }
}

pub(super) fn command_line(
    hud: &mut Hud,
    rect: Rect,
    playback: &mut Playback,
    game: &mut Game,
    settings: &mut ControlSettings,
) {
    let mut ui = widgets::free_area(&hud.ctx(), "command line", rect);
    let hint = format!("{} to type: tor 2.5, pha 600, she 400", hud.key_name(KeyAction::TypeOrder));
    let field = widgets::text_field(&mut ui, &hint, &mut settings.typed, rect.width(), 60);
    if hud.pressed(KeyAction::TypeOrder) {
        field.request_focus();
    }
    if !widgets::was_entered(&field) {
        return;
    }
    let Some(input) = words::parse(std::mem::take(&mut settings.typed).trim_start_matches('/'), &playback.view) else {
        return;
    };
    field.request_focus();
    match input {
        Ok(Input::Order(Order::Patrol(order))) => settings.commit(order, hud, playback, game),
        Ok(Input::Order(Order::Quit)) => hud.dialogs.open(dialogs::quit()),
        Ok(Input::Order(order)) => game.order(order),
        Ok(Input::Help) => hud.dialogs.open(dialogs::typed_orders()),
        Ok(Input::Hint) => settings.advice.ask(playback, game),
        Ok(_) => playback.log.say(Tone::Plain.says("Science: it is all on screen, Captain, and kept up to date.")),
        Err(misread) => game.refuse(misread.to_string().replace('`', "\"")),
    }
}
