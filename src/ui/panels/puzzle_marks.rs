//! How today's five have gone: a square for each, the streak, and the line to share.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, Sense, Stroke, StrokeKind, Ui, Vec2};
use jiff::civil::Date;

use crate::record::{Grade, PuzzleLog};
use crate::scenario::day_number;
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, bold};
use crate::words::count;

/// Its words, and its sign and colour, which are those of the line to share.
pub fn look(grade: Grade, palette: &Palette) -> (&'static str, &'static str, Color32) {
    match grade {
        Grade::FirstTry => ("Solved at once", "✓", palette.green),
        Grade::Helped => ("Solved in the end", "~", palette.amber),
        Grade::Unsolved => ("Not solved yet", "×", palette.red),
        Grade::Shown => ("Solution seen", "×", palette.red),
    }
}

pub fn square(painter: &Painter, rect: Rect, grade: Option<Grade>) {
    let palette = Palette::of(painter.ctx());
    let (_, sign, fill) = grade.map_or(("", "", palette.control), |grade| look(grade, &palette));
    painter.rect(rect, 5.0, fill, Stroke::new(1.0, palette.edge), StrokeKind::Inside);
    painter.text(
        rect.center(),
        Align2::CENTER_CENTER,
        sign,
        theme::strong((rect.height() * 0.65).round()),
        palette.ink,
    );
}

pub fn day(ui: &mut Ui, log: &PuzzleLog, day: Date) {
    let (palette, line) = (Palette::of(ui.ctx()), log.line_to_share(day));
    ui.horizontal_wrapped(|ui| {
        ui.set_min_height(30.0);
        let name = format!("Day {}", day_number(day) + 1);
        widgets::mark(&ui.ctx().clone(), &name, ui.label(bold(&name, size::LEAD, palette.text)).rect);
        for grade in log.grades_on(day) {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(24.0), Sense::hover());
            square(ui.painter(), rect, grade);
        }
        ui.add_space(space::GAP);
        if let Some(line) = line.clone() {
            widgets::copy_button(ui, line, "puzzle");
        }
    });
    let streak = match (log.streak(day), line.is_some()) {
        (0, _) => "Answer all five to start a streak.".into(),
        (days, true) => format!("Your streak is {}.", count(days, "day")),
        (days, false) => format!("Your streak is {}. Answer all five to keep it going.", count(days, "day")),
    };
    let response = widgets::text(ui, &streak, size::BODY, palette.amber);
    widgets::mark(ui.ctx(), &streak, response.rect);
}
