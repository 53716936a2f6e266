//! Keys, and clicks on the board, in a battle.

use bevy::prelude::KeyCode;

use crate::play::{Game, Intent, Playback};
use crate::rules::{Aim, Cheat, Direction, Order, Prompt, Refusal, Sector, View};
use crate::ui::board::{Cursor, Pointing};
use crate::ui::keys::KeyAction;
use crate::ui::targeting::{Targeting, targets};
use crate::ui::{Hud, dialogs};

pub(super) fn obey(
    hud: &mut Hud,
    playback: &Playback,
    game: &mut Game,
    cursor: &mut Cursor,
    targeting: &mut Targeting,
    pointing: Pointing,
) {
    let view = &playback.view;
    if game.has_standing_order() && (hud.keys.take(KeyCode::Escape) || pointing.right_clicked.is_some()) {
        game.cancel_standing_order();
    }
    let is_weapon_stale = matches!(targeting, Targeting::Torpedo | Targeting::Beam)
        && !view.turn().awaiting.is_some_and(Prompt::is_attack);
    if is_weapon_stale
        || (*targeting != Targeting::Everything && (hud.keys.take(KeyCode::Escape) || pointing.right_clicked.is_some()))
    {
        *targeting = Targeting::Everything;
    }
    while let Some(direction) = hud.keys.arrow() {
        cursor.step(direction, view, &mut hud.camera);
    }
    while let Some(digit) = hud.keys.digit(&hud.prefs) {
        match Direction::from_keypad(digit) {
            Some(direction) if matches!(targeting, Targeting::Slipstream | Targeting::Cannon) => {
                cursor.step(direction, view, &mut hud.camera)
            }
            _ if digit == 0 => hud.dialogs.open(dialogs::quit()),
            direction => {
                cursor.at = None;
                steer(direction, view, game, targeting);
            }
        }
    }
    pointing.preview(hud);
    let confirmed = hud.keys.confirm().then(|| cursor.at.take().or_else(|| only_target(view))).flatten();
    if let Some(at) = pointing.clicked.or(confirmed) {
        point_at(at, game, targeting);
    }

    let has_order = playback.rules().rule_set().has_order;
    if has_order(Order::OpenHiddenMenu) && hud.keys.take(KeyCode::Minus) {
        game.order(Order::OpenHiddenMenu);
    }
    if has_order(Order::Debug) && hud.pressed(KeyAction::DebugMode) {
        game.order(Order::Debug);
    }
}

/// A press on the pad: a direction, or its middle.
pub(super) fn steer(direction: Option<Direction>, view: &View, game: &mut Game, targeting: &mut Targeting) {
    match (direction, view.player()) {
        (None, _) => game.ask(Intent::HoldFire),
        (Some(direction), Some(player)) if *targeting != Targeting::Everything => {
            point_at(player.at.toward(direction), game, targeting)
        }
        (Some(direction), _) => game.ask(Intent::Toward(direction)),
    }
}

fn point_at(at: Sector, game: &mut Game, targeting: &mut Targeting) {
    game.ask(match std::mem::take(targeting) {
        Targeting::Everything => Intent::Point(at),
        Targeting::Torpedo => Intent::Order(Order::Torpedo(at)),
        Targeting::Beam => Intent::BeamOnly(at),
        Targeting::Slipstream => Intent::Order(Order::Cheat(Cheat::Slipstream(at))),
        Targeting::Cannon => Intent::Order(Order::Cheat(Cheat::Cannon(Aim::Sector(at)))),
    });
}

fn only_target(view: &View) -> Option<Sector> {
    <[Sector; 1]>::try_from(targets(view)).ok().map(|[at]| at)
}

/// Why one weapon cannot be fired by itself just now, if it cannot.
pub(super) fn weapon_refusal(weapon: Targeting, playback: &Playback) -> Option<String> {
    match playback.view.turn().awaiting {
        _ if playback.view.turn().ending.is_some() => Some(Refusal::GameOver.to_string()),
        Some(Prompt::Phasers) if weapon == Targeting::Torpedo => {
            Some("The torpedo comes before the beam, once a turn.".into())
        }
        Some(prompt) if prompt.is_attack() => {
            targets(&playback.view).is_empty().then(|| "No enemy is adjacent.".into())
        }
        _ => Some("Weapons are ready after you move or hold.".into()),
    }
}

/// Fires one weapon if there is only one thing to fire at, and otherwise asks for a target.
pub(super) fn choose_weapon(weapon: Targeting, view: &View, game: &mut Game, targeting: &mut Targeting) {
    *targeting = if *targeting == weapon { Targeting::Everything } else { weapon };
    if let Some(at) = only_target(view).filter(|_| *targeting == weapon) {
        point_at(at, game, targeting);
    }
}
