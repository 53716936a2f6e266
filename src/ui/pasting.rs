//! A battle that someone has shared plays from wherever it is pasted.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use bevy_egui::egui;

use super::gestures::is_paste;
use super::{Hud, widgets};
use crate::play::{Request, Screen};
use crate::scenario::{Scenario, has_share_code};

/// As the keyboard has it printed.
pub const COMMAND_KEY: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

/// The editor has a use of its own for what is pasted.
pub(super) fn play_what_is_pasted(mut hud: Hud, mut clipboard: ResMut<EguiClipboard>, screen: Res<State<Screen>>) {
    let ctx = hud.ctx();
    let is_elsewhere = hud.files.is_kiosk() || hud.files.is_trial || *screen.get() == Screen::Editor;
    if is_elsewhere || !ctx.input(|input| input.events.iter().any(is_paste)) {
        return;
    }
    let battle = battle_in(clipboard.get_text());
    // Anything else is for the text field.
    if (battle.is_ok() || widgets::being_typed_in(&ctx).is_none())
        && let Some(request) = hud.files.or_tell(battle)
    {
        ctx.input_mut(|input| {
            input.events.retain(|event| !matches!(event, egui::Event::Text(_) | egui::Event::Paste(_)))
        });
        hud.request(request);
    }
}

pub(super) fn battle_in(pasted: Option<String>) -> Result<Request, String> {
    // Anything else is not quoted back, since it could be a password.
    let text = pasted.filter(|text| has_share_code(text) || text.to_lowercase().contains("rules"));
    let text = text.ok_or(
        "What was pasted is not a battle. Copy a battle's code, which begins TWBATTLE, or the text of its file.",
    )?;
    let scenario =
        Scenario::pasted(&text).map_err(|error| format!("The pasted battle cannot be played: {}.", error.cause()))?;
    Ok(Request::play(scenario))
}
