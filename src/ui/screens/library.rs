//! Saved games, finished games and the player's own scenarios.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};

use super::footer::{launcher, with_footer};
use crate::play::{Files, Request};
use crate::record::{FileError, Record, Saved};
use crate::scenario::{Scenario, ScenarioError, Setup};
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, Button, bold};
use crate::ui::{Hud, dialogs};
use crate::words;

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum LibraryTab {
    #[default]
    Saves,
    Unfinished,
    Finished,
    Scenarios,
}

#[derive(Resource)]
pub(super) struct LibraryContents {
    games: [Vec<Result<Saved, FileError>>; 3],
    scenarios: Vec<Result<Arc<Scenario>, ScenarioError>>,
    chosen: Option<Arc<Scenario>>,
    typed_path: String,
    path_error: Option<String>,
    seed: String,
}

pub(super) fn read_library(mut commands: Commands, mut files: ResMut<Files>) {
    files.flush();
    let home = &files.home;
    let scenarios: Vec<_> = home.scenarios().into_iter().map(|read| read.map(Arc::new)).collect();
    let chosen = scenarios.iter().flatten().next().cloned();
    commands.insert_resource(LibraryContents {
        games: [home.saves(), home.unfinished(), home.recent()],
        scenarios,
        chosen,
        typed_path: String::new(),
        path_error: None,
        seed: String::new(),
    });
}

pub(super) fn show(mut hud: Hud, mut contents: ResMut<LibraryContents>, mut tab: ResMut<LibraryTab>) {
    let mut page = widgets::page(&hud.ctx(), "Saves and scenarios", vec2(900.0, 620.0));
    let tabs = [
        ("Named saves", LibraryTab::Saves),
        ("Unfinished", LibraryTab::Unfinished),
        ("Finished", LibraryTab::Finished),
        ("Your scenarios", LibraryTab::Scenarios),
    ];
    widgets::choice(&mut page, &mut *tab, tabs);
    page.add_space(4.0);
    let mut footer = with_footer(page, &mut hud, |ui, hud| match contents.games.get(*tab as usize) {
        Some(games) if games.is_empty() => {
            let hint = if *tab == LibraryTab::Saves {
                "No named saves yet. In a game, press Esc and choose Save as."
            } else {
                "No games here yet."
            };
            widgets::text(ui, hint, 15.0, Palette::of(ui.ctx()).dim);
        }
        Some(games) => games.iter().for_each(|game| widgets::card(ui, |ui| game_row(ui, hud, game))),
        None => scenarios(ui, hud, &mut contents),
    });
    if *tab == LibraryTab::Scenarios {
        let refusal = contents.chosen.is_none().then(|| "There is no scenario to launch.".into());
        if let Some((seed, scenario)) =
            launcher(&mut footer, &mut contents.seed, refusal, false).zip(contents.chosen.clone())
        {
            hud.request(Request::Start(Setup { scenario, options: default(), seed }));
        }
    }
}

fn trouble(ui: &mut Ui, error: impl ToString) {
    widgets::text(ui, error.to_string(), 13.0, Palette::of(ui.ctx()).red);
}

/// A name over a line of detail, leaving this much room on the right.
fn two_lines(ui: &mut Ui, name: &str, detail: String, room: f32) {
    let palette = Palette::of(ui.ctx());
    ui.vertical(|ui| {
        ui.set_width((ui.available_width() - room).max(60.0));
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.add(egui::Label::new(bold(name, 15.0, palette.text)).truncate());
        ui.add(egui::Label::new(egui::RichText::new(detail).size(13.0).color(palette.dim)).truncate());
    });
}

fn game_row(ui: &mut Ui, hud: &mut Hud, game: &Result<Saved, FileError>) {
    let saved = match game {
        Ok(saved) => saved,
        Err(error) => return trouble(ui, error),
    };
    ui.horizontal(|ui| {
        let detail = format!(
            "{} · turn {} · {} · seed {} · {}",
            saved.title,
            saved.turn,
            words::outcome(saved.outcome),
            saved.seed,
            saved.saved_at
        );
        two_lines(ui, &saved.name, detail, 3.0 * 92.0);
        let is_over = saved.outcome.map(|_| "This game is over. Watch it, and take command from any turn.");
        let loads = Button::new("Load").width(84.0).primary(true).unless(is_over).clicked(ui);
        if (loads | Button::new("Watch").width(84.0).clicked(ui))
            && let Some(record) = hud.files.or_tell(Record::read(&saved.path))
        {
            hud.request(if loads { Request::Resume(Box::new(record)) } else { Request::Watch(Box::new(record)) });
        }
        if Button::new("Delete").width(84.0).clicked(ui) {
            hud.dialogs.open(dialogs::delete(saved.clone()));
        }
    });
}

/// Dropping a file on the window is not offered by every desktop.
fn open_by_path(ui: &mut Ui, hud: &mut Hud, typed: &mut String, error: &mut Option<String>) {
    ui.horizontal(|ui| {
        let field =
            widgets::text_field(ui, "Path of a scenario or a record", typed, ui.available_width() - 130.0, 4096);
        let is_empty = typed.trim().is_empty().then_some("Type or paste a path first.");
        if Button::new("Open").width(100.0).unless(is_empty).clicked(ui)
            || widgets::was_entered(&field) && is_empty.is_none()
        {
            match Request::open(widgets::typed_path(typed)) {
                Ok(request) => hud.request(request),
                Err(cause) => *error = Some(cause),
            }
            field.request_focus();
        }
    });
    error.iter().for_each(|error| trouble(ui, error));
}

fn scenarios(ui: &mut Ui, hud: &mut Hud, contents: &mut LibraryContents) {
    open_by_path(ui, hud, &mut contents.typed_path, &mut contents.path_error);
    widgets::note(
        ui,
        format!("Scenario files kept in {} are listed here.", hud.files.home.scenario_folder().display()),
    );
    for scenario in &contents.scenarios {
        widgets::card(ui, |ui| match scenario {
            Err(error) => trouble(ui, error),
            Ok(scenario) => {
                ui.horizontal(|ui| {
                    two_lines(ui, &scenario.name, format!("{} · {}", scenario.rules(), scenario.briefing), 108.0);
                    let is_chosen = contents.chosen.as_ref().is_some_and(|chosen| Arc::ptr_eq(chosen, scenario));
                    if Button::new(if is_chosen { "Chosen" } else { "Choose" })
                        .width(100.0)
                        .selected(is_chosen)
                        .clicked(ui)
                    {
                        contents.chosen = Some(scenario.clone());
                    }
                });
            }
        });
    }
}
