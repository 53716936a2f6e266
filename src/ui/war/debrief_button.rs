//! The way to the debrief, with the pip that says most of the last battle.

use bevy_egui::egui::{Align2, Ui, vec2};

use crate::tactics::debrief::Pip;
use crate::ui::form::Form;
use crate::ui::keys::KeyAction;
use crate::ui::panels::debrief::paint_pip;
use crate::ui::theme::{self, Palette, size};
use crate::ui::widgets::Button;
use crate::ui::{Hud, dialogs};

pub(super) fn show(ui: &mut Ui, hud: &mut Hud) {
    let has = |&pip: &Pip| hud.debriefing.latest().iter().any(|turn| turn.pip == pip);
    let Some(pip) = [Pip::Missed, Pip::Brilliant, Pip::Traded, Pip::Forced, Pip::Clean].into_iter().find(has) else {
        return;
    };
    let (palette, key) = (
        Palette::of(ui.ctx()),
        if Form::of(ui.ctx()).is_phone() { String::new() } else { hud.key_name(KeyAction::DEBRIEF) },
    );
    let response = Button::new("Debrief").blank().width(112.0).height(30.0).show(ui);
    let response =
        response.on_hover_text("How well each turn of your battles went. You can try the missed ones again.");
    let (painter, rect) = (ui.painter(), response.rect);
    paint_pip(painter, rect.left_center() + vec2(17.0, 0.0), 9.0, pip);
    painter.text(
        rect.left_center() + vec2(32.0, 0.0),
        Align2::LEFT_CENTER,
        "Debrief",
        theme::body(size::NOTE),
        palette.text,
    );
    painter.text(
        rect.right_center() - vec2(10.0, 0.0),
        Align2::RIGHT_CENTER,
        key,
        theme::strong(size::KEY),
        palette.dim,
    );
    if response.clicked() || hud.pressed(KeyAction::DEBRIEF) {
        hud.dialogs.open(dialogs::debrief());
    }
}
