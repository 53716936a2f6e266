//! Puzzles: today's five, training, and the player's own missed turns.

mod own;
mod today;
mod training;

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::footer::with_footer;
use crate::play::{Files, Request};
use crate::record::PuzzleLog;
use crate::scenario;
use crate::ui::theme::space;
use crate::ui::{Hud, widgets};

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum PuzzleTab {
    #[default]
    Today,
    Training,
    Own,
}

#[derive(Resource)]
pub(super) struct PuzzlePage {
    log: PuzzleLog,
    today: today::Cards,
    own: own::List,
}

pub(super) fn open(mut commands: Commands, mut files: ResMut<Files>) {
    commands.insert_resource(PuzzlePage {
        log: files.puzzle_log(),
        today: default(),
        own: own::List::read(&files.home),
    });
}

pub(super) fn show(mut hud: Hud, mut page: ResMut<PuzzlePage>, mut tab: ResMut<PuzzleTab>) {
    let (day, PuzzlePage { log, today, own }) = (scenario::today(), &mut *page);
    let mut pane = widgets::page(&hud.ctx(), "Puzzles", vec2(1000.0, 600.0));
    let tabs = [("Today's five", PuzzleTab::Today), ("Training", PuzzleTab::Training), ("Your own", PuzzleTab::Own)];
    widgets::choice(&mut pane, &mut *tab, tabs);
    pane.add_space(space::GAP);
    let mut footer = with_footer(pane, &mut hud, |ui, hud| {
        let chosen = match *tab {
            PuzzleTab::Today => today.show(ui, &hud.art, log, day),
            PuzzleTab::Training => training::show(ui, log, day),
            PuzzleTab::Own => own.show(ui, &mut hud.files, log),
        };
        if let Some(exercise) = chosen {
            hud.request(Request::Practise(exercise));
        }
    });
    footer.add_space(space::GAP);
    widgets::note(&mut footer, "A puzzle is one turn. Undo as often as you like: End turn is your answer.");
}
