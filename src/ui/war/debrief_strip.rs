//! Above the map: how the last battle's turns went, and the way to the debrief.

use bevy_egui::egui::{Align2, Rect, pos2, vec2};

use crate::tactics::debrief::Pip;
use crate::ui::keys::KeyAction;
use crate::ui::layout::PanelLayout;
use crate::ui::panels::debrief::paint_pip;
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{self, Button};
use crate::ui::{Hud, dialogs};

const PITCH: f32 = 22.0;
const MOST_PIPS: usize = 10;

pub(super) fn show(hud: &mut Hud, layout: &PanelLayout) {
    let (ctx, key) = (hud.ctx(), hud.key_name(KeyAction::DEBRIEF));
    let pips: Vec<_> = hud.debriefing.latest().iter().map(|turn| turn.pip).take(MOST_PIPS).collect();
    if pips.is_empty() {
        return;
    }
    let centre = pos2(layout.board.center().x, layout.top.center().y - 4.0);
    let rect = Rect::from_center_size(centre, vec2(112.0 + PITCH * pips.len() as f32, 30.0));
    let (ui, palette) = (&mut widgets::free_area(&ctx, "debrief", rect), Palette::of(&ctx));
    let button = Button::new("Debrief").blank().width(rect.width()).height(rect.height());
    let is_clicked = button.selected(pips.contains(&Pip::Missed)).clicked(ui);
    let painter = ui.painter();
    painter.text(rect.left_center() + vec2(12.0, 0.0), Align2::LEFT_CENTER, "Debrief", theme::body(14.0), palette.text);
    painter.text(rect.right_center() - vec2(12.0, 0.0), Align2::RIGHT_CENTER, key, theme::strong(11.5), palette.dim);
    for (index, pip) in pips.into_iter().enumerate() {
        paint_pip(painter, rect.left_center() + vec2(84.0 + PITCH * index as f32, 0.0), 9.0, pip);
    }
    if is_clicked || hud.pressed(KeyAction::DEBRIEF) {
        hud.dialogs.open(dialogs::debrief());
    }
}
