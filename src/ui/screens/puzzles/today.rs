//! A card for each of today's five.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};
use jiff::civil::Date;

use crate::play::Exercise;
use crate::presentation::Art;
use crate::record::PuzzleLog;
use crate::rules::View;
use crate::scenario::puzzles::{self, A_DAY};
use crate::ui::panels::{miniature, puzzle_marks};
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, Button};

const NAMES: [&str; A_DAY] = ["Warm-up", "Easy", "Fair", "Hard", "Hardest"];
const CAPTION_HEIGHT: f32 = 72.0;

/// The boards, and the day that they are for.
#[derive(Default)]
pub(super) struct Cards(Option<(Date, [View; A_DAY])>);

impl Cards {
    pub fn show(&mut self, ui: &mut Ui, art: &Art, log: &PuzzleLog, day: Date) -> Option<Exercise> {
        let (palette, five, grades) = (Palette::of(ui.ctx()), puzzles::of_day(day), log.grades_on(day));
        self.0.take_if(|(shown, _)| *shown != day);
        let (_, boards) =
            self.0.get_or_insert_with(|| (day, five.map(|puzzle| View::of(puzzle.setup().opening().scene))));
        widgets::note(
            ui,
            "Everyone has the same five until midnight UTC. Your first answer to each is the one that counts.",
        );
        let (width, next) = (widgets::share(ui, A_DAY, 140.0), grades.iter().position(Option::is_none));
        let mut chosen = None;
        ui.horizontal_wrapped(|ui| {
            for (index, name) in NAMES.into_iter().enumerate() {
                let (puzzle, is_next) = (five[index], next == Some(index));
                let (state, _, colour) =
                    grades[index].map_or(("Not tried", "", palette.dim), |grade| puzzle_marks::look(grade, &palette));
                let label = format!("{name}: {state}");
                let button = Button::new(&label).blank().width(width).height(width + CAPTION_HEIGHT);
                let response = button.selected(is_next).first(is_next).show(ui);
                let (painter, inside) = (ui.painter(), response.rect.shrink(8.0));
                let board = Rect::from_min_size(inside.min, Vec2::splat(inside.width()));
                miniature::paint(painter, art, &boards[index], board);
                let detail = format!("{}, rated {}", puzzle.board.ship.data().short_name, puzzle.rating);
                for (text, down, font, colour) in [
                    (name, 8.0, theme::strong(size::LARGE), palette.text),
                    (&detail, 32.0, theme::body(size::NOTE), palette.dim),
                    (state, 52.0, theme::strong(size::NOTE), colour),
                ] {
                    painter.text(board.left_bottom() + vec2(2.0, down), Align2::LEFT_TOP, text, font, colour);
                }
                chosen = chosen.or(response.clicked().then_some(puzzle));
            }
        });
        ui.add_space(space::GAP);
        puzzle_marks::day(ui, log, day);
        chosen.map(|puzzle| Exercise::daily(puzzle, day))
    }
}
