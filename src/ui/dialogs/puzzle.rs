//! What follows the answer to a puzzle.

use bevy::prelude::KeyCode;
use bevy_egui::egui::Ui;

use crate::play::{Exercise, Game, Help, Practice, Request, Source};
use crate::record::{Grade, Posed, PuzzleLog};
use crate::rules::Outcome;
use crate::scenario::{puzzles, today};
use crate::tactics::engagement::recap;
use crate::ui::Hud;
use crate::ui::hud::{Dialog, DialogFate};
use crate::ui::panels::puzzle_marks;
use crate::ui::theme::{Palette, size};
use crate::ui::widgets::{self, Button, modal};
use crate::words;

pub fn puzzle_result(Practice { exercise, rating_before, log, .. }: &Practice) -> Dialog {
    let (exercise, rating_before, log) = (exercise.clone(), *rating_before, log.clone().unwrap_or_default());
    let recap = (exercise.help == Help::Solution).then(|| recap(&exercise.start.view(), &exercise.solution)).flatten();
    Dialog::in_game("puzzle", move |hud, game, _| show(hud, game, &exercise, recap.as_deref(), (&log, rating_before)))
}

fn show(
    hud: &mut Hud,
    game: &Game,
    exercise: &Exercise,
    recap: Option<&str>,
    (log, rating_before): (&PuzzleLog, u32),
) -> DialogFate {
    let (ctx, is_solved) = (hud.ctx(), game.record.outcome() == Some(Outcome::Won));
    let (palette, is_own_turn) = (Palette::of(&ctx), exercise.puzzle().is_none());
    let is_all_solved = |day| log.grades_on(day).iter().all(|grade| grade.is_some_and(Grade::is_solved));
    let has_solved_the_day = matches!(exercise.source, Source::Daily(_, day) if is_all_solved(day));
    let title = match (is_solved, exercise.help) {
        (false, _) => ("Not solved", palette.red),
        (true, Help::Solution) => {
            (if is_own_turn { "That was a better plan" } else { "That was a solution" }, palette.blue)
        }
        _ if has_solved_the_day => ("All five solved", palette.green),
        (true, Help::None | Help::Nudge(_)) => ("Solved", palette.green),
    };
    modal(&ctx, title, 680.0, |ui| {
        let themes = exercise.puzzle().into_iter().flat_map(|puzzle| &puzzle.themes).filter(|_| is_solved);
        for (name, what) in themes.map(|&theme| words::puzzles::theme(theme)) {
            widgets::text(ui, format!("{name}. {what}"), size::LEAD, palette.text);
        }
        if let Some(recap) = recap {
            widgets::text(ui, recap, size::BODY, palette.text);
        }
        if let Some(shortcoming) = words::puzzles::shortcoming(game.record.scene()).filter(|_| !is_solved) {
            widgets::text(ui, shortcoming, size::LARGE, palette.text);
        }
        match exercise.puzzle() {
            Some(puzzle) => {
                widgets::note(ui, format!("It is rated {}. {}", puzzle.rating, rating(rating_before, log.rating())))
            }
            None => widgets::note(ui, "This was practice. The game that it came from is as you left it."),
        };
        if let Source::Daily(_, day) = exercise.source {
            widgets::card(ui, |ui| puzzle_marks::day(ui, log, day));
        }
        widgets::foot(ui, |ui| onward(ui, hud, exercise, log, is_solved, exercise.nudge_for(&game.record)));
        DialogFate::Stay
    })
}

fn rating(before: u32, now: u32) -> String {
    match now.cmp(&before) {
        std::cmp::Ordering::Equal => format!("Your rating is {now}."),
        std::cmp::Ordering::Greater => format!("Your rating rises from {before} to {now}."),
        std::cmp::Ordering::Less => format!("Your rating falls from {before} to {now}."),
    }
}

fn onward(ui: &mut Ui, hud: &mut Hud, exercise: &Exercise, log: &PuzzleLog, is_solved: bool, nudge: Help) {
    let again = |help| move || Some(Request::Practise(exercise.with(help)));
    let (retry, nudge, solution) = (again(Help::None), again(nudge), again(Help::Solution));
    let (next, back) = (|| next(exercise, log).map(Request::Practise), || Some(Request::Back));
    let has_next = match exercise.source {
        Source::Daily(_, day) => log.grades_on(day).contains(&None),
        Source::Training(..) => true,
        Source::Kept | Source::Debrief => false,
    };
    let shown = if exercise.puzzle().is_some() { "Solution" } else { "Better plan" };
    let way_back = if exercise.source == Source::Debrief { "Back" } else { "Puzzles" };
    // The first is the one that Enter takes.
    let ways: [(bool, &str, KeyCode, &dyn Fn() -> Option<Request>); 7] = [
        (!is_solved, "Try again", KeyCode::KeyR, &retry),
        (is_solved && has_next, "Next puzzle", KeyCode::KeyN, &next),
        (!is_solved, "Nudge", KeyCode::KeyH, &nudge),
        (is_solved, way_back, KeyCode::Escape, &back),
        (true, shown, KeyCode::KeyS, &solution),
        (!is_solved && has_next, "Next puzzle", KeyCode::KeyN, &next),
        if is_solved { (true, "Try again", KeyCode::KeyR, &retry) } else { (true, way_back, KeyCode::Escape, &back) },
    ];
    let ways: Vec<_> = ways.into_iter().filter(|&(is_offered, ..)| is_offered).collect();
    let width = widgets::share(ui, ways.len(), 100.0);
    for (index, (_, label, key, request)) in ways.into_iter().enumerate() {
        let name = if key == KeyCode::Escape { "Esc".into() } else { crate::ui::key_names::label(key) };
        let button = Button::new(label).key(name).width(width).height(40.0);
        if (button.primary(index == 0).first(index == 0).clicked(ui) || hud.keys.take(key))
            && let Some(request) = request()
        {
            hud.request(request);
        }
    }
}

fn next(exercise: &Exercise, log: &PuzzleLog) -> Option<Exercise> {
    match exercise.source {
        Source::Daily(_, day) => {
            let unanswered =
                puzzles::of_day(day).into_iter().find(|puzzle| log.grade(Posed::of(puzzle, Some(day))).is_none());
            Some(Exercise::daily(unanswered?, day))
        }
        Source::Training(_, theme) => Some(Exercise::training(log.next_in_training(theme, today())?, theme)),
        Source::Kept | Source::Debrief => None,
    }
}
