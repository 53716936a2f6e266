//! A pip for each turn of each battle. A missed one can be chosen, to try it again.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Sense, Ui, Vec2, vec2};
use strum::VariantArray;

use crate::play::{Debriefing, Exercise, Request, Source, better_game};
use crate::record::Record;
use crate::tactics::debrief::{self, Pip, TurnReview};
use crate::ui::Hud;
use crate::ui::theme::{self, Palette, size};
use crate::ui::widgets::{self, Button};

const PIP_SIZE: f32 = 36.0;
const BATTLE_LABEL_WIDTH: f32 = 92.0;

pub fn paint_pip(painter: &Painter, centre: Pos2, radius: f32, pip: Pip) {
    let palette = Palette::of(painter.ctx());
    let (sign, fill): (_, Color32) = match pip {
        Pip::Brilliant => ("★", palette.blue),
        Pip::Clean => ("✓", palette.green),
        Pip::Forced => ("=", palette.dim),
        Pip::Traded => ("±", palette.violet),
        Pip::Missed => ("!", palette.red),
    };
    painter.circle_filled(centre, radius, fill);
    painter.text(centre, Align2::CENTER_CENTER, sign, theme::strong((radius * 1.3).round()), palette.ink);
}

/// `columns` is how many battles stand side by side.
pub fn show(ui: &mut Ui, hud: &mut Hud, record: &Record, columns: usize) {
    let (palette, debriefing): (_, &Debriefing) = (Palette::of(ui.ctx()), &hud.debriefing);
    if debriefing.turns.is_empty() && debriefing.is_busy() {
        widgets::note(ui, "Going over the turns…");
        return;
    }
    widgets::text(ui, debrief::summary(&debriefing.turns), size::LEAD, palette.text);
    let (battles, mut pointed_at, mut chosen) = (Vec::from_iter(debriefing.battles()), None, None);
    ui.columns(columns, |uis| {
        for (ui, battles) in uis.iter_mut().zip(battles.chunks(battles.len().div_ceil(columns).max(1))) {
            ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
            for turns in battles {
                ui.horizontal_wrapped(|ui| battle(ui, turns, &mut pointed_at, &mut chosen));
            }
        }
    });
    let is_any_missed = debriefing.turns.iter().any(|turn| turn.pip == Pip::Missed);
    let (line, colour) = match pointed_at {
        Some(turn) if turn.pip == Pip::Missed => (format!("{} Choose it to try again.", turn.line()), palette.amber),
        Some(turn) => (turn.line(), palette.text),
        None if is_any_missed => (
            "A missed turn had a better move. Choose one to try it again: that changes nothing in your game.".into(),
            palette.amber,
        ),
        None => (widgets::for_the_hand(ui.ctx(), "Point at a turn to see how it went."), palette.dim),
    };
    // Two lines are kept for it, so that nothing moves under the pointer.
    ui.allocate_ui(vec2(ui.available_width(), 40.0), |ui| {
        ui.set_min_height(40.0);
        ui.vertical(|ui| widgets::text(ui, line, size::BODY, colour));
    });
    legend(ui);
    if let Some(request) = chosen.and_then(|turn| retry(record, turn)) {
        hud.request(request);
    }
}

pub fn retry(record: &Record, turn: &TurnReview) -> Option<Request> {
    Some(Request::Practise(Exercise::missed(&better_game(record, turn)?, Source::Debrief)))
}

fn battle<'a>(
    ui: &mut Ui,
    turns: &'a [TurnReview],
    pointed_at: &mut Option<&'a TurnReview>,
    chosen: &mut Option<&'a TurnReview>,
) {
    if let Some(stardate) = turns[0].stardate {
        let (rect, _) = ui.allocate_exact_size(vec2(BATTLE_LABEL_WIDTH, PIP_SIZE), Sense::hover());
        let (name, colour) = (format!("Stardate {stardate}"), Palette::of(ui.ctx()).dim);
        ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, name, theme::body(size::BODY), colour);
    }
    for turn in turns {
        let (label, is_missed) = (turn.line(), turn.pip == Pip::Missed);
        let button = Button::new(&label).blank().previewed(is_missed).width(PIP_SIZE).height(PIP_SIZE);
        let response = if is_missed { button } else { button.quiet() }.show(ui);
        paint_pip(ui.painter(), response.rect.center(), 13.0, turn.pip);
        if response.hovered() || response.has_focus() && pointed_at.is_none() {
            *pointed_at = Some(turn);
        }
        if response.clicked() {
            // A finger does not stay to point.
            response.request_focus();
            *chosen = Some(turn);
        }
    }
}

fn legend(ui: &mut Ui) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 2.0);
        for &pip in Pip::VARIANTS {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(15.0), Sense::hover());
            paint_pip(ui.painter(), rect.center(), 7.0, pip);
            widgets::text(ui, format!("{pip} "), size::SMALL, Palette::of(ui.ctx()).dim).on_hover_text(pip.meaning());
        }
    });
}
