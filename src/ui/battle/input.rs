//! Keys, and clicks on the board, in a battle.

use bevy::prelude::KeyCode;

use crate::play::{Game, Intent, Stage};
use crate::rules::{Aim, Cheat, Direction, Order, Prompt, Refusal, Sector, View};
use crate::ui::board::{Cursor, Pointing};
use crate::ui::keys::Action;
use crate::ui::targeting::{Armed, targets};
use crate::ui::{Hud, dialogs};

pub(super) fn obey(
    hud: &mut Hud,
    stage: &Stage,
    game: &mut Game,
    cursor: &mut Cursor,
    armed: &mut Armed,
    pointing: Pointing,
) {
    let view = &stage.view;
    let is_weapon_stale =
        matches!(armed, Armed::Torpedo | Armed::Beam) && !view.turn().awaiting.is_some_and(Prompt::is_attack);
    if is_weapon_stale
        || (*armed != Armed::Everything && (hud.keys.take(KeyCode::Escape) || pointing.right_clicked.is_some()))
    {
        *armed = Armed::Everything;
    }
    while let Some(direction) = hud.keys.arrow() {
        cursor.step(direction, view, &mut hud.lens);
    }
    while let Some(digit) = hud.keys.digit(&hud.prefs) {
        match Direction::from_keypad(digit) {
            Some(direction) if matches!(armed, Armed::Slipstream | Armed::Cannon) => {
                cursor.step(direction, view, &mut hud.lens)
            }
            _ if digit == 0 => hud.dialogs.open(dialogs::quit()),
            direction => {
                cursor.at = None;
                steer(direction, view, game, armed);
            }
        }
    }
    let confirmed = hud.keys.confirm().then(|| cursor.at.take().or_else(|| only_target(view))).flatten();
    if let Some(at) = pointing.clicked.or(confirmed) {
        point_at(at, game, armed);
    }

    let has_order = stage.rules().rule_set().has_order;
    if has_order(Order::OpenHiddenMenu) && hud.keys.take(KeyCode::Minus) {
        game.order(Order::OpenHiddenMenu);
    }
    if has_order(Order::Debug) && hud.pressed(Action::DebugMode) {
        game.order(Order::Debug);
    }
}

/// A press on the pad: a direction, or its middle.
pub(super) fn steer(direction: Option<Direction>, view: &View, game: &mut Game, armed: &mut Armed) {
    match (direction, view.player()) {
        (None, _) => game.ask(Intent::HoldFire),
        (Some(direction), Some(player)) if *armed != Armed::Everything => {
            point_at(player.at.toward(direction), game, armed)
        }
        (Some(direction), _) => game.ask(Intent::Toward(direction)),
    }
}

fn point_at(at: Sector, game: &mut Game, armed: &mut Armed) {
    game.ask(match std::mem::take(armed) {
        Armed::Everything => Intent::Point(at),
        Armed::Torpedo => Intent::Order(Order::Torpedo(at)),
        Armed::Beam => Intent::BeamOnly(at),
        Armed::Slipstream => Intent::Order(Order::Cheat(Cheat::Slipstream(at))),
        Armed::Cannon => Intent::Order(Order::Cheat(Cheat::Cannon(Aim::Sector(at)))),
    });
}

fn only_target(view: &View) -> Option<Sector> {
    <[Sector; 1]>::try_from(targets(view)).ok().map(|[at]| at)
}

/// Why one weapon cannot be fired by itself just now, if it cannot.
pub(super) fn weapon_refusal(weapon: Armed, stage: &Stage) -> Option<String> {
    match stage.view.turn().awaiting {
        _ if stage.view.turn().ending.is_some() => Some(Refusal::GameOver.to_string()),
        Some(Prompt::Phasers) if weapon == Armed::Torpedo => {
            Some("The torpedo comes before the beam, once a turn.".into())
        }
        Some(prompt) if prompt.is_attack() => targets(&stage.view).is_empty().then(|| "No enemy is adjacent.".into()),
        _ => Some("Weapons are ready after you move or hold.".into()),
    }
}

/// Fires one weapon if there is only one thing to fire at, and otherwise asks for a target.
pub(super) fn choose_weapon(weapon: Armed, view: &View, game: &mut Game, armed: &mut Armed) {
    *armed = if *armed == weapon { Armed::Everything } else { weapon };
    if let Some(at) = only_target(view).filter(|_| *armed == weapon) {
        point_at(at, game, armed);
    }
}
