//! Shows a visitor who reads nothing where to click: on the first turn, and on any other at which they stall.

use std::time::Duration;

use bevy::prelude::{Local, Res};

use super::Kiosk;
use crate::play::{Game, Playback};
use crate::rules::engagement::EngagementOrder;
use crate::rules::{Order, Prompt, View};
use crate::tactics::{Captain, Pilot};
use crate::ui::{Hud, pointer};

/// With no order for this long, the visitor is led through the rest of the turn.
const STALL: Duration = Duration::from_secs(9);

#[derive(Default)]
pub(super) struct Waiting {
    /// The game's steps and when its visit began, and since when those have stood.
    place: (usize, Duration),
    since: Duration,
    led_turn: Option<u32>,
}

pub(super) fn show(hud: Hud, kiosk: Res<Kiosk>, playback: Res<Playback>, game: Res<Game>, mut waiting: Local<Waiting>) {
    let is_waiting = playback.prompt() == Some(Prompt::Action)
        && !game.has_autopilot()
        && kiosk.activity() == "visit"
        && hud.dialogs.top().is_none();
    let (place, turn) = ((game.record.steps.len(), kiosk.since), playback.view.turn().number);
    if !is_waiting || kiosk.is_held || std::mem::replace(&mut waiting.place, place) != place {
        waiting.since = kiosk.now;
    }
    let is_led = waiting.led_turn == Some(turn) || kiosk.now - waiting.since > STALL;
    waiting.led_turn = is_led.then_some(turn);
    if let Some(order) = is_waiting.then(|| next_order(&playback.view, is_led)).flatten() {
        pointer::toward(&hud, &playback.view, order);
    }
}

fn next_order(view: &View, is_led: bool) -> Option<EngagementOrder> {
    // Pointing out a good move would be taking sides.
    let position = view.position().filter(|_| view.versus().is_none())?;
    let (is_first_turn, has_acted) = (position.turn == 1, view.has_acted());
    if let Some(push) = position.crossfire_push().filter(|_| is_first_turn && !has_acted) {
        return Some(EngagementOrder::Act(push));
    }
    let has_no_more_to_do = is_first_turn || position.actions().all(|action| action.kind().is_travel());
    if position.power == 0 || has_acted && has_no_more_to_do && position.is_clean_since(&position) {
        return Some(EngagementOrder::End);
    }
    // Passable play and no better, so that thinking for oneself still scores more.
    match is_led.then(|| Pilot::new(Captain::Greedy, 0).order(view))? {
        Order::Engagement(order) => Some(order),
        _ => None,
    }
}
