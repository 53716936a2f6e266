//! Under the board: the last message, what is wrong with the battle, and how each captain does in it.

use bevy_egui::egui::{self, Align2, Rect, Sense, Ui, vec2};
use strum::VariantArray;

use super::assessment::{Assessment, Findings, FirstTurn, GAMES};
use super::state::Editor;
use crate::rules::engagement::EngagementOrder;
use crate::tactics::Captain;
use crate::ui::theme::{self, Palette, size};
use crate::ui::widgets::{self, Button};
use crate::words::{capitalised, count};

const RATES_WIDTH: f32 = 210.0;

/// Returns a solution that is to be shown.
pub fn show(
    ctx: &egui::Context,
    rect: Rect,
    editor: &Editor,
    assessment: Option<&mut Assessment>,
) -> Option<Vec<EngagementOrder>> {
    let (palette, is_assessed) = (Palette::of(ctx), assessment.is_some());
    let findings = assessment.map(Assessment::findings).unwrap_or_default();
    let inside = widgets::glass(ctx, "report", rect.with_min_y(rect.top() + 8.0), vec2(14.0, 9.0)).max_rect();
    let (left, right) = inside.split_left_right_at_x(inside.right() - RATES_WIDTH.min(inside.width() / 2.0));

    let mut lines: Vec<_> =
        editor.message.iter().map(|message| (message.text.clone(), palette.tone(message.tone))).collect();
    match (&editor.file.battle.lack, &findings.warnings) {
        (Some(lack), _) => lines.push((format!("Not ready: {lack}."), palette.red)),
        (_, None) => lines.push(("Checking…".into(), palette.dim)),
        (_, Some(warnings)) if warnings.is_empty() => {
            lines.push(("As it stands, it is ready to play.".into(), palette.text))
        }
        (_, Some(warnings)) => lines.extend(
            warnings.iter().map(|warning| (format!("Warning: {}.", super::wording::for_forms(warning)), palette.amber)),
        ),
    }
    let shown = egui::ScrollArea::vertical().min_scrolled_height(0.0).show(
        &mut widgets::free_area(ctx, "problems", left.with_max_x(left.right() - 12.0)),
        |ui| {
            for (text, colour) in lines {
                let response = widgets::text(ui, &text, size::NOTE, colour);
                widgets::register(ui, &text, &response);
            }
            solutions(ui, findings.first_turn.as_ref()?)
        },
    );
    if is_assessed {
        rates(&mut widgets::free_area(ctx, "rates", right), &findings);
    }
    shown.inner
}

fn solutions(ui: &mut Ui, turn: &FirstTurn) -> Option<Vec<EngagementOrder>> {
    let (subject, noun) = if turn.is_puzzle { ("It", "solution") } else { ("Its first turn", "clean solution") };
    let text = match (turn.solutions, turn.is_whole) {
        (0, true) => format!("{subject} has no {noun}."),
        (0, false) => format!("{subject} has too many plans to try, and no {noun} was found."),
        (number, true) => format!("{subject} has {}.", count(number, noun)),
        (number, false) => format!("{subject} has at least {}.", count(number, noun)),
    };
    let response = widgets::text(ui, &text, size::NOTE, Palette::of(ui.ctx()).text);
    widgets::register(ui, &text, &response);
    response.on_hover_text("Plans that leave every enemy the same count as one.");
    turn.shortest.clone().filter(|_| Button::new("Show solution").height(26.0).clicked(ui))
}

fn rates(ui: &mut Ui, Findings { games, wins, .. }: &Findings) {
    let palette = Palette::of(ui.ctx());
    ui.spacing_mut().item_spacing.y = 3.0;
    let heading = if *games == GAMES {
        format!("Autopilots' wins in {GAMES}")
    } else {
        format!("Playing: {games} of {GAMES} games")
    };
    let response = ui.label(theme::caps(&heading, size::SMALL, palette.dim));
    widgets::register(ui, &heading, &response);
    for (captain, &wins) in Captain::VARIANTS.iter().zip(wins) {
        let ((row, _), share) = (
            ui.allocate_exact_size(vec2(ui.available_width(), 17.0), Sense::hover()),
            wins as f32 / (*games).max(1) as f32,
        );
        let (bar, painter) =
            (row.with_min_x(row.left() + 66.0).with_max_x(row.right() - 42.0).shrink2(vec2(0.0, 4.0)), ui.painter());
        painter.text(
            row.left_center(),
            Align2::LEFT_CENTER,
            capitalised(&captain.to_string()),
            theme::body(size::NOTE),
            palette.text,
        );
        painter.rect_filled(bar, 4.0, palette.hovered);
        painter.rect_filled(bar.with_max_x(bar.left() + bar.width() * share), 4.0, palette.green);
        let figure = if *games == 0 { "–".into() } else { format!("{:.0}%", share * 100.0) };
        painter.text(row.right_center(), Align2::RIGHT_CENTER, figure, theme::strong(size::NOTE), palette.text);
    }
}
