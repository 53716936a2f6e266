//! Answering a signal.

use crate::rules::war::MapPosition;
use bevy_egui::egui::{self, Align2, Ui, vec2};

use super::sheet::{self, Sheet};
use crate::presentation::Picture;
use crate::rules::war::{Choice, Effect, WarOrder};
use crate::ui::Hud;
use crate::ui::panels::modules;
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{self, Button};
use crate::words;

pub(super) fn show(sheet: Sheet, hud: &mut Hud) -> Option<WarOrder> {
    let (ctx, position, hinted) = (hud.ctx(), sheet.position, sheet.hinted);
    let (palette, signal) = (Palette::of(&ctx), position.war.signal_at(position.ship.at)?);
    let (encounter, answers) = (signal.encounter?, position.answers_at(signal.at));
    sheet.show(&ctx, (&encounter.data().name, palette.violet), 560.0, |ui| {
        ui.horizontal(|ui| {
            widgets::picture(ui, &hud.art, Picture::Encounter(encounter), 150.0);
            ui.vertical(|ui| {
                ui.add_space(26.0);
                widgets::text(ui, &encounter.data().text, 16.0, palette.text);
                if signal.is_charted {
                    widgets::text(ui, "Your probe has prepared you, so nothing here has a cost.", 13.5, palette.green);
                }
            });
        });
        let mut pressed = sheet::numbered(hud, answers.len());
        for (choice, answer) in answers.iter().enumerate() {
            let (order, label) = (WarOrder::Choose(choice), format!("Answer {}: {}", choice + 1, answer.text));
            let response = Button::new(&label)
                .blank()
                .wide(ui)
                .height(60.0)
                .selected(hinted == Some(order))
                .unless(position.check(order).err())
                .show(ui);
            face(ui, response.rect, position, choice, answer);
            pressed = pressed.or(response.clicked().then_some(choice));
            if let Some(&Effect::Module(module)) =
                answer.effects.iter().find(|effect| matches!(effect, Effect::Module(_)))
            {
                response.on_hover_ui(|ui| modules::describe(ui, module));
            }
        }
        pressed.map(WarOrder::Choose)
    })
}

fn face(ui: &Ui, rect: egui::Rect, position: &MapPosition, choice: usize, answer: &Choice) {
    let is_open = position.check(WarOrder::Choose(choice)).is_ok();
    let (palette, painter) = (Palette::of(ui.ctx()), ui.painter());
    painter.text(
        rect.left_top() + vec2(16.0, 9.0),
        Align2::LEFT_TOP,
        &answer.text,
        theme::strong(16.0),
        if is_open { palette.text } else { palette.dim },
    );
    painter.text(
        rect.right_center() - vec2(16.0, 0.0),
        Align2::RIGHT_CENTER,
        choice + 1,
        theme::strong(12.0),
        palette.dim,
    );
    answer.effects.iter().map(|&effect| words::war::effect_now(position, effect)).fold(
        rect.left_top() + vec2(16.0, 33.0),
        |corner, line| {
            painter.text(corner, Align2::LEFT_TOP, line.text, theme::body(14.0), palette.tone(line.tone)).right_top()
                + vec2(18.0, 0.0)
        },
    );
}
