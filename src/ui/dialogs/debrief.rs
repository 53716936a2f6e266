//! The debrief of a War, as far as it has gone.

use bevy::prelude::KeyCode;

use crate::ui::form::Form;
use crate::ui::hud::{Dialog, DialogFate};
use crate::ui::keys::KeyAction;
use crate::ui::panels;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Button, foot, modal};

/// More battles than this stand in two columns.
const BATTLES_IN_ONE_COLUMN: usize = 6;

pub fn debrief() -> Dialog {
    Dialog::in_game("debrief", |hud, game, _| {
        let ctx = hud.ctx();
        let columns =
            if hud.debriefing.battles().count() > BATTLES_IN_ONE_COLUMN && !Form::of(&ctx).is_phone() { 2 } else { 1 };
        modal(&ctx, ("Debrief", Palette::of(&ctx).amber), if columns == 1 { 560.0 } else { 960.0 }, |ui| {
            panels::debrief::show(ui, hud, &game.record, columns);
            let closes =
                foot(ui, |ui| Button::new("Close").key("Esc").width(160.0).primary(true).first(true).clicked(ui));
            DialogFate::close_if(closes || hud.keys.take(KeyCode::Escape) || hud.pressed(KeyAction::DEBRIEF))
        })
    })
}
