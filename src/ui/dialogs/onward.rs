//! What every end screen has: the score, its standing, and the way to another game.

use bevy::prelude::KeyCode;
use bevy_egui::egui::Ui;

use crate::play::{Game, Request, Screen};
use crate::record::Record;
use crate::rules::Outcome;
use crate::scenario::{Builtin, Options, Scenario, Series, Setup, random_seed, starting_ships};
use crate::ui::hud::Hud;
use crate::ui::theme::{Palette, size};
use crate::ui::widgets::{self, Button, bold};

pub(super) fn score_lines(ui: &mut Ui, items: Vec<(String, String)>) {
    let palette = Palette::of(ui.ctx());
    for (label, figure) in items {
        widgets::figure(
            ui,
            &label,
            if label == "Score" {
                bold(figure, size::LARGE, palette.amber)
            } else {
                bold(figure, size::BODY, palette.text)
            },
        );
    }
}

pub(super) fn standing(game: &Game) -> String {
    let record = &game.record;
    let standing = match game.finished.as_ref().and_then(|finished| finished.rank.filter(|_| finished.points > 0.0)) {
        Some(rank) => format!("Number {rank} on the score table."),
        None if record.exclusions.cheated => "Off the score table: a cheat was used.".into(),
        None if record.exclusions.autopilot => "Off the score table: the autopilot flew.".into(),
        None if record.exclusions.edited => "Off the score table: the game was edited.".into(),
        None if record.exclusions.taken_over => "Off the score table: taken over from a replay.".into(),
        None if record.exclusions.revealed => {
            "Off the score table: its hidden ships were shown, here or in another save of it.".into()
        }
        None => String::new(),
    };
    format!("Seed {}. {standing}", record.setup.seed)
}

fn start(next: &Builtin) -> Request {
    let seed = next.series.map_or_else(random_seed, Series::seed);
    // A player who comes straight from the lessons starts at the easiest level.
    Request::StartFresh(Setup { scenario: next.scenario.clone(), options: Options::easiest(&next.scenario), seed })
}

/// The one after this in its series. The lessons for the other ships are not on the way to a first War.
pub(super) fn next_battle(scenario: &Scenario) -> Option<&'static Builtin> {
    let played = Builtin::of(scenario)?;
    let next = played.series?.battles().nth(played.number()?)?;
    let is_first_ship = |scenario: &Scenario| starting_ships(scenario.content).next() == Some(scenario.own_class());
    let is_detour = played.series == Some(Series::Academy) && is_first_ship(scenario) && !is_first_ship(&next.scenario);
    (!is_detour).then_some(next)
}

pub(super) fn onward(ui: &mut Ui, hud: &mut Hud, record: &Record, outcome: Outcome) {
    let setup = &record.setup;
    let series = Builtin::of(&setup.scenario).and_then(|builtin| builtin.series);
    let [next, sequel] = [next_battle(&setup.scenario), series.and_then(Series::sequel)]
        .map(|game| game.filter(|_| outcome == Outcome::Won));
    let is_fixed = series.is_some_and(Series::is_fixed);
    let way_out = series.map_or(hud.way_out().into(), |series| series.to_string());
    let buttons = 3 + [next.is_some(), sequel.is_some(), !is_fixed].into_iter().filter(|&is_shown| is_shown).count();
    let width = widgets::share(ui, buttons, 100.0);
    let mut offer = |label: &str, key, is_first| {
        let button = Button::new(label)
            .key(crate::ui::key_names::label(key))
            .width(width)
            .height(40.0)
            .primary(is_first)
            .first(is_first);
        button.clicked(ui) || hud.keys.take(key)
    };
    let (is_lost, again) = (outcome == Outcome::Lost, || Request::Start(setup.clone()));
    let requests = [
        next.filter(|_| offer(if is_fixed { "Next lesson" } else { "Next mission" }, KeyCode::KeyG, true)).map(start),
        sequel.filter(|game| offer(&game.scenario.name, KeyCode::KeyW, next.is_none())).map(start),
        (is_lost && offer("Retry", KeyCode::KeyS, true)).then(again),
        (!is_fixed && offer("New game", KeyCode::KeyN, next.is_none() && !is_lost))
            .then(|| Request::StartFresh(Setup { seed: random_seed(), ..setup.clone() })),
        (!is_lost && offer(if is_fixed { "Play again" } else { "Same seed" }, KeyCode::KeyS, false)).then(again),
        offer(if is_fixed { "Watch it" } else { "Replay" }, KeyCode::KeyR, false)
            .then(|| Request::Watch(Box::new(record.clone()))),
        offer(&way_out, KeyCode::KeyQ, false).then_some(Request::Go(series.map_or(Screen::Title, Screen::from))),
    ];
    requests.into_iter().flatten().take(1).for_each(|request| hud.request(request));
}
