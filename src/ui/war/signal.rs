//! Answering a signal.

use std::sync::Arc;

use bevy_egui::egui::{self, Align2, Galley, Ui, vec2};

use super::sheet::{self, Sheet};
use crate::presentation::Picture;
use crate::rules::war::{MapPosition, WarOrder};
use crate::rules::{Choice, Gain};
use crate::ui::Hud;
use crate::ui::form::Form;
use crate::ui::panels::modules;
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, Button};
use crate::words;

/// From the top of an answer to its effects.
const EFFECTS_TOP: f32 = 33.0;

pub(super) fn show(sheet: Sheet, hud: &mut Hud) -> Option<WarOrder> {
    let (ctx, position, hinted) = (hud.ctx(), sheet.position, sheet.hinted);
    let (palette, signal) = (Palette::of(&ctx), position.war.signal_at(position.ship.at)?);
    let (encounter, answers) = (signal.encounter?, position.answers_at(signal.at));
    sheet.show(&ctx, (&encounter.data().name, palette.violet), 560.0, |ui| {
        let (picture, gap) = if Form::of(&ctx).is_phone() { (70.0, 0.0) } else { (150.0, space::SECTION) };
        ui.horizontal(|ui| {
            widgets::picture(ui, &hud.art, Picture::Encounter(encounter), picture);
            ui.vertical(|ui| {
                ui.add_space(gap);
                widgets::text(ui, &encounter.data().text, size::LEAD, palette.text);
                if signal.is_charted {
                    widgets::text(
                        ui,
                        "Your probe has prepared you, so nothing here has a cost.",
                        size::NOTE,
                        palette.green,
                    );
                }
            });
        });
        let mut pressed = sheet::numbered(hud, answers.len());
        for (choice, answer) in answers.iter().enumerate() {
            let (order, label) = (WarOrder::Choose(choice), format!("Answer {}: {}", choice + 1, answer.text));
            let effects = effects(ui, position, answer);
            let response = Button::new(&label)
                .blank()
                .previewed(true)
                .wide(ui)
                .height(EFFECTS_TOP + effects.size().y + 10.0)
                .selected(hinted == Some(order))
                .unless(position.check(order).err())
                .show(ui);
            face(ui, response.rect, position, (choice, answer), effects);
            pressed = pressed.or(response.clicked().then_some(choice));
            if let Some(&Gain::Module(module)) = answer.effects.iter().find(|effect| matches!(effect, Gain::Module(_)))
            {
                response.on_hover_ui(|ui| modules::describe(ui, &hud.art, module));
            }
        }
        pressed.map(WarOrder::Choose)
    })
}

/// One under another, wrapped clear of the answer's digit.
fn effects(ui: &Ui, position: &MapPosition, answer: &Choice) -> Arc<Galley> {
    let (palette, mut job) = (Palette::of(ui.ctx()), egui::text::LayoutJob::default());
    job.wrap.max_width = ui.available_width() - 56.0;
    for line in words::war::answer_lines(answer, position.content, |effect| words::war::effect_now(position, effect)) {
        let text = if job.is_empty() { line.text } else { format!("\n{}", line.text) };
        job.append(&text, 0.0, egui::TextFormat::simple(theme::body(size::BODY), palette.tone(line.tone)));
    }
    ui.painter().layout_job(job)
}

fn face(ui: &Ui, rect: egui::Rect, position: &MapPosition, (choice, answer): (usize, &Choice), effects: Arc<Galley>) {
    let is_open = position.check(WarOrder::Choose(choice)).is_ok();
    let (palette, painter) = (Palette::of(ui.ctx()), ui.painter());
    painter.text(
        rect.left_top() + vec2(16.0, 9.0),
        Align2::LEFT_TOP,
        &answer.text,
        theme::strong(size::LEAD),
        if is_open { palette.text } else { palette.dim },
    );
    if !Form::of(ui.ctx()).is_phone() {
        let at = rect.right_center() - vec2(16.0, 0.0);
        painter.text(at, Align2::RIGHT_CENTER, choice + 1, theme::strong(size::SMALL), palette.dim);
    }
    painter.galley(rect.left_top() + vec2(16.0, EFFECTS_TOP), effects, palette.text);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Encounter;
    use crate::tests::harness::{Game, setup};

    #[test]
    fn every_answers_effects_fit_a_narrow_sheet() {
        let position = MapPosition::of(&Game::new(setup("war", 1)).scene).unwrap();
        let ctx = egui::Context::default();
        theme::install(&ctx);
        let _ = ctx.run_ui(egui::RawInput::default(), |ui| {
            ui.set_width(400.0);
            for answer in Encounter::all().flat_map(|encounter| &encounter.data().choices) {
                let effects = effects(ui, &position, answer);
                assert!(effects.rows.len() >= answer.effects.len(), "{}", answer.text);
                assert!((1.0..400.0 - 32.0).contains(&effects.size().x), "{}", answer.text);
            }
        });
    }
}
