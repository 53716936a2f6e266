//! Saved games, finished games and the player's own scenarios.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use bevy_egui::egui::{self, Ui, vec2};
use jiff::tz::TimeZone;

use super::footer::{launcher, with_footer};
use crate::platform::shell;
use crate::play::{Background, Request};
use crate::record::{Games, Record, Saved};
use crate::scenario::{Scenario, ScenarioError, Setup};
use crate::ui::theme::{Palette, size, space};
use crate::ui::widgets::{self, Button, bold};
use crate::ui::{COMMAND_KEY, Hud, dialogs, pasting};
use crate::words;

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum LibraryTab {
    #[default]
    Saves,
    Unfinished,
    Finished,
    Scenarios,
    Backup,
}

const ROWS_ON_PAGE: usize = 6;
/// A few scenarios are read in less, and show in the frame that asks for them.
const PATIENCE: Duration = Duration::from_millis(10);

type OwnScenarios = Vec<Result<Arc<Scenario>, ScenarioError>>;

#[derive(Resource, Default)]
pub(super) struct LibraryPage {
    /// Of each tab's list.
    pages: [usize; 4],
    /// They are read when their tab is first shown.
    scenarios: Option<Background<OwnScenarios>>,
    chosen: Option<Arc<Scenario>>,
    typed_path: String,
    path_error: Option<String>,
    seed: String,
    news: Option<String>,
}

pub(super) fn open(mut commands: Commands) {
    commands.insert_resource(LibraryPage::default());
}

pub(super) fn show(
    mut hud: Hud,
    mut state: ResMut<LibraryPage>,
    mut tab: ResMut<LibraryTab>,
    mut clipboard: ResMut<EguiClipboard>,
) {
    let mut page = widgets::page(&hud.ctx(), "Saves and scenarios", vec2(900.0, 620.0));
    if let Some(news) = hud.files.news.take() {
        *state = LibraryPage { news: Some(news), ..default() };
        *tab = LibraryTab::Backup;
    }
    let tabs = [
        ("Named saves", LibraryTab::Saves),
        ("Unfinished", LibraryTab::Unfinished),
        ("Finished", LibraryTab::Finished),
        ("Your scenarios", LibraryTab::Scenarios),
        ("Back up", LibraryTab::Backup),
    ];
    widgets::choice(&mut page, &mut *tab, tabs);
    page.add_space(space::TIGHT);
    let listing = hud.files.listing();
    let mut footer = with_footer(page, &mut hud, |ui, hud| {
        let (games, if_none) = match (*tab, &listing) {
            (LibraryTab::Scenarios, _) => return scenarios(ui, hud, &mut state, &mut clipboard),
            (LibraryTab::Backup, _) => return backup(ui, hud, &mut state),
            (_, None) => return,
            (LibraryTab::Saves, Some(listing)) => {
                (&listing.named, "No named saves yet. In a game, press Esc and choose Save as.")
            }
            (LibraryTab::Unfinished, Some(listing)) => (&listing.unfinished, "No games here yet."),
            (LibraryTab::Finished, Some(listing)) => (&listing.finished, "No games here yet."),
        };
        list_games(ui, hud, games, &mut state.pages[*tab as usize], if_none);
    });
    if *tab == LibraryTab::Scenarios {
        let refusal = state.chosen.is_none().then(|| "There is no scenario to launch.".into());
        if let Some((seed, scenario)) = launcher(&mut footer, &mut state.seed, refusal, false).zip(state.chosen.clone())
        {
            hud.request(Request::Start(Setup::new(scenario, seed)));
        }
    } else if let Some(unread @ 1..) = listing.map(|listing| listing.unread) {
        widgets::note(&mut footer, format!("  Still reading {}.", words::count(unread, "older file")));
    }
}

/// The files that could not be read come after the games.
fn list_games(ui: &mut Ui, hud: &mut Hud, Games { games, errors }: &Games, page: &mut usize, if_none: &str) {
    if games.is_empty() && errors.is_empty() {
        widgets::text(ui, if_none, size::LEAD, Palette::of(ui.ctx()).dim);
    }
    for row in widgets::pager(ui, page, games.len() + errors.len(), ROWS_ON_PAGE) {
        widgets::card(ui, |ui| match games.get(row) {
            Some(saved) => game_row(ui, hud, saved),
            None => trouble(ui, &errors[row - games.len()]),
        });
    }
}

fn trouble(ui: &mut Ui, error: impl ToString) {
    widgets::text(ui, error.to_string(), size::NOTE, Palette::of(ui.ctx()).red);
}

/// A name over a line of detail, leaving this much room on the right.
fn two_lines(ui: &mut Ui, name: &str, detail: String, room: f32) {
    let palette = Palette::of(ui.ctx());
    ui.vertical(|ui| {
        ui.set_width((ui.available_width() - room).max(60.0));
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.add(egui::Label::new(bold(name, size::LEAD, palette.text)).truncate());
        ui.add(egui::Label::new(egui::RichText::new(detail).size(size::NOTE).color(palette.dim)).truncate());
    });
}

fn game_row(ui: &mut Ui, hud: &mut Hud, saved: &Arc<Saved>) {
    ui.horizontal(|ui| {
        let detail = format!(
            "{} · {} {} · {} · seed {} · {}",
            saved.title,
            if saved.is_war { "stardate" } else { "turn" },
            saved.turn,
            words::outcome(saved.outcome),
            saved.seed,
            saved.saved_at.to_zoned(TimeZone::system()).strftime("%-d %b %Y, %H:%M")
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

fn backup(ui: &mut Ui, hud: &mut Hud, state: &mut LibraryPage) {
    let palette = Palette::of(ui.ctx());
    let export = "Export writes all your games, scores, medals, puzzles, scenarios and settings to one file. Keep it safe, or take it to another computer or browser.";
    widgets::text(ui, export, size::LEAD, palette.text);
    if Button::new("Export").width(160.0).primary(true).clicked(ui) {
        hud.files.export();
    }
    ui.add_space(space::WIDE);
    let import =
        "To import such a file, open it here or drop it on the game. It adds to what you have, and replaces nothing.";
    widgets::text(ui, import, size::LEAD, palette.text);
    open_file(ui, hud, "Path of a .twhome file", state);
    if let Some(news) = &state.news {
        ui.add_space(space::WIDE);
        let response = widgets::text(ui, news, size::LEAD, palette.green);
        widgets::mark(ui.ctx(), news, response.rect);
    }
}

/// Dropping a file on the window is not offered by every desktop.
fn open_file(
    ui: &mut Ui,
    hud: &mut Hud,
    hint: &str,
    LibraryPage { typed_path: typed, path_error: error, .. }: &mut LibraryPage,
) {
    if shell::IS_PAGE {
        if Button::new("Open a file…").width(160.0).clicked(ui) {
            shell::ask_for_file();
        }
        return;
    }
    ui.horizontal(|ui| {
        let field = widgets::text_field(ui, hint, typed, ui.available_width() - 130.0, 4096);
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
    if let Some(error) = &error {
        trouble(ui, error);
    }
}

fn scenarios(ui: &mut Ui, hud: &mut Hud, state: &mut LibraryPage, clipboard: &mut EguiClipboard) {
    open_file(ui, hud, "Path of a scenario or a record", state);
    ui.horizontal(|ui| {
        if Button::new("Paste a shared battle").key(format!("{COMMAND_KEY}+V")).clicked(ui)
            && let Some(request) = hud.files.or_tell(pasting::battle_in(shell::text_to_paste(|| clipboard.get_text())))
        {
            hud.request(request);
        }
        let folder = hud.files.home.scenario_folder();
        let whence =
            if shell::IS_PAGE { "saved in the editor".into() } else { format!("kept in {}", folder.display()) };
        widgets::note(ui, format!("Scenario files {whence} are listed here."));
    });
    let reading = state.scenarios.get_or_insert_with(|| {
        let home = hud.files.home.clone();
        Background::start(PATIENCE, move || home.scenarios().into_iter().map(|read| read.map(Arc::new)).collect())
    });
    let Some(scenarios) = reading.get() else { return ui.ctx().request_repaint() };
    state.chosen = state.chosen.take().or_else(|| scenarios.iter().flatten().next().cloned());
    let page = &mut state.pages[LibraryTab::Scenarios as usize];
    for scenario in &scenarios[widgets::pager(ui, page, scenarios.len(), ROWS_ON_PAGE)] {
        widgets::card(ui, |ui| match scenario {
            Err(error) => trouble(ui, error),
            Ok(scenario) => {
                ui.horizontal(|ui| {
                    two_lines(ui, &scenario.name, format!("{} · {}", scenario.rules(), scenario.briefing), 108.0);
                    let is_chosen = state.chosen.as_ref().is_some_and(|chosen| Arc::ptr_eq(chosen, scenario));
                    if Button::new(if is_chosen { "Chosen" } else { "Choose" })
                        .width(100.0)
                        .selected(is_chosen)
                        .clicked(ui)
                    {
                        state.chosen = Some(scenario.clone());
                    }
                });
            }
        });
    }
}
