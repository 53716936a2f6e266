//! The turns that the player missed, newest first.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};

use crate::play::{Background, Exercise, Files, Source};
use crate::record::{Games, Home, Posed, PuzzleLog, Record, Saved};
use crate::ui::advice::PATIENCE;
use crate::ui::panels::puzzle_marks;
use crate::ui::theme::{self, Palette, size};
use crate::ui::widgets::{self, Button};
use crate::words::count;

const ROWS_ON_PAGE: usize = 7;

pub(super) struct List {
    games: Background<Games>,
    page: usize,
}

impl List {
    pub fn read(home: &Home) -> Self {
        let home = home.clone();
        Self { games: Background::start(PATIENCE, move || home.missed_turns()), page: 0 }
    }

    pub fn show(&mut self, ui: &mut Ui, files: &mut Files, log: &PuzzleLog) -> Option<Exercise> {
        let palette = Palette::of(ui.ctx());
        let Some(Games { games, errors }) = self.games.get() else {
            ui.ctx().request_repaint();
            return None;
        };
        if let Some(error) = errors.first() {
            files.warn(error);
        }
        let grade = |saved: &Saved| saved.position_id().and_then(|id| log.grade(Posed::MissedTurn(id)));
        let (solved, unsolved): (Vec<_>, Vec<_>) =
            games.iter().partition(|saved| grade(saved).is_some_and(|grade| grade.is_solved()));
        let heading = match games.len() {
            0 => "When a debrief finds a turn that you could have played better, it is kept here to try again.".into(),
            all => {
                format!("You have missed {} in your battles, and solved {} since.", count(all, "turn"), solved.len())
            }
        };
        widgets::text(ui, heading, size::LEAD, palette.text);
        let (rows, mut chosen) = ([unsolved, solved].concat(), None);
        let shown = widgets::pager(ui, &mut self.page, rows.len(), ROWS_ON_PAGE);
        ui.spacing_mut().item_spacing.y = 5.0;
        for (index, saved) in rows[shown].iter().enumerate() {
            let response = Button::new(&saved.name).blank().wide(ui).height(36.0).first(index == 0).show(ui);
            let (painter, rect) = (ui.painter(), response.rect.shrink2(vec2(10.0, 0.0)));
            puzzle_marks::square(
                painter,
                Rect::from_center_size(rect.left_center() + vec2(10.0, 0.0), Vec2::splat(20.0)),
                grade(saved),
            );
            painter.text(
                rect.left_center() + vec2(32.0, 0.0),
                Align2::LEFT_CENTER,
                &saved.name,
                theme::body(size::LEAD),
                palette.text,
            );
            let date = saved.saved_at.to_zoned(jiff::tz::TimeZone::system()).date();
            painter.text(rect.right_center(), Align2::RIGHT_CENTER, date, theme::body(size::NOTE), palette.dim);
            chosen = chosen.or(response.clicked().then_some(saved));
        }
        Some(Exercise::missed(&files.or_tell(Record::read(&chosen?.path))?, Source::Kept))
    }
}
