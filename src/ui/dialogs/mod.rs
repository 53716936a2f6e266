//! The dialogs that every game shares. Dialogs stack, and the top one has the mouse and the keyboard to itself.

mod chart;
mod credits;
mod debrief;
mod end;
mod help;
mod help_text;
mod introduction;
mod lesson;
mod menus;
mod onward;
mod promotion;
mod puzzle;
mod questions;
mod settings;
mod versus;
mod war;

use bevy::prelude::*;
pub use credits::credits;
pub use debrief::debrief;
pub use end::end;
pub use help::{help, typed_orders};
pub use introduction::{introduction, kit, rules_card, story};
pub use menus::{briefing, pause};
pub use promotion::promotion;
pub use puzzle::puzzle_result;
pub use questions::{delete, exit, first_autopilot, first_hint, quit, skip_go};
pub use settings::{percentage, settings};
pub use versus::{match_result, swap_sides};

use super::hud::{DialogFate, Hud};
use crate::play::{Game, Playback};

pub fn show(mut hud: Hud, mut game: Option<ResMut<Game>>, playback: Option<Res<Playback>>) {
    let Some(mut dialog) = hud.dialogs.0.pop() else { return };
    let (depth, requests) = (hud.dialogs.0.len(), hud.requests.len());
    let then = (dialog.show)(&mut hud, game.as_deref_mut().zip(playback.as_deref()));
    if then == DialogFate::Stay && hud.requests.len() == requests {
        let depth = depth.min(hud.dialogs.0.len());
        hud.dialogs.0.insert(depth, dialog);
    }
    hud.keys.swallow(&hud.prefs);
}
