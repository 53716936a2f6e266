//! The seam between the words that all games share and each rule set's own.

use super::endings::Endings;
use super::hit::EmptyShields;
use super::typed::{Input, Misread};
use super::{Line, battle, duel, engagement, patrol, skirmish, versus, war};
use crate::rules::{Event, Rules, Terrain, View, Watcher};
use crate::scenario::Setup;

pub struct Vocabulary {
    /// Its help page's title, and that page's headings and paragraphs.
    pub title: &'static str,
    pub how_to_play: &'static [(&'static str, &'static str)],
    pub give_up: &'static str,
    /// What a kind of terrain does.
    pub terrain: fn(Terrain) -> String,
    /// What its time is counted in.
    pub time_unit: &'static str,
    pub(super) orders: &'static [(&'static str, &'static str)],
    /// Reads a verb and the words after it.
    pub(super) parse: fn(&str, &[&str], &View) -> Result<Input, Misread>,
    pub(super) narrate: fn(&Event, &Watcher) -> Vec<Line>,
    pub(super) first_line: fn(&View) -> String,
    pub(super) objective: fn(&View) -> String,
    pub(super) name_game: fn(&Setup, &View) -> String,
    pub(super) progress: fn(&Setup, &View) -> String,
    pub(super) score_items: fn(&View) -> Vec<(String, String)>,
    pub(super) endings: Endings,
}

const SKIRMISH: Vocabulary = Vocabulary {
    title: "Skirmish and missions",
    how_to_play: skirmish::HOW_TO_PLAY,
    give_up: "Give up",
    terrain: skirmish::terrain,
    time_unit: "turn",
    orders: skirmish::ORDERS,
    parse: skirmish::parse,
    narrate: |event, before| battle::narrate(event, before, EmptyShields::Shown),
    first_line: battle::first_line,
    objective: battle::objective,
    name_game: |setup, _| setup.scenario.name.clone(),
    progress: battle::progress,
    score_items: |_| Vec::new(),
    endings: Endings::OF_BATTLE,
};

const DUEL: Vocabulary = Vocabulary {
    title: "Duel",
    how_to_play: duel::HOW_TO_PLAY,
    orders: duel::ORDERS,
    parse: |verb, rest, view| duel::order(verb, rest, view).map(Input::Order),
    narrate: duel::narrate,
    ..SKIRMISH
};

const PATROL: Vocabulary = Vocabulary {
    title: "Patrol",
    how_to_play: patrol::HOW_TO_PLAY,
    give_up: "Resign",
    time_unit: "stardate",
    orders: patrol::ORDERS,
    parse: patrol::parse,
    narrate: patrol::narrate,
    first_line: |view| format!("Quadrant {}", view.quadrant().unwrap_or_default()),
    objective: patrol::objective,
    progress: |setup, _| format!("{} difficulty", super::capitalised(&setup.level().name)),
    score_items: patrol::score_items,
    endings: Endings {
        enemies_destroyed: "The last Klingon is gone, and the galaxy is safe.",
        given_up: ("Resigned", "You gave up your command."),
    },
    ..SKIRMISH
};

const ENGAGEMENT: Vocabulary = Vocabulary {
    title: "Engagement",
    how_to_play: engagement::HOW_TO_PLAY,
    terrain: engagement::terrain,
    orders: engagement::ORDERS,
    parse: engagement::parse,
    narrate: engagement::narrate,
    objective: engagement::objective,
    name_game: engagement::title,
    progress: engagement::progress,
    score_items: |view| with_total(view.score_items()),
    ..SKIRMISH
};

const WAR: Vocabulary = Vocabulary {
    title: "The War",
    how_to_play: war::HOW_TO_PLAY,
    give_up: "Surrender",
    time_unit: "stardate",
    orders: war::ORDERS,
    parse: war::parse,
    narrate: war::narrate,
    first_line: |view| format!("Stardate {}", view.game_turn()),
    objective: war::objective,
    name_game: war::title,
    progress: war::progress,
    score_items: |view| with_total(view.war_score_items()),
    endings: Endings { given_up: ("Surrender", "You gave up the War."), ..Endings::OF_BATTLE },
    ..ENGAGEMENT
};

const VERSUS: Vocabulary = Vocabulary {
    title: "Two players",
    how_to_play: versus::HOW_TO_PLAY,
    orders: versus::ORDERS,
    parse: versus::parse,
    narrate: versus::narrate,
    objective: versus::objective,
    terrain: versus::terrain,
    name_game: SKIRMISH.name_game,
    progress: |_, view| versus::round(view),
    score_items: versus::score_items,
    endings: Endings { given_up: ("Abandoned", "The match was given up."), ..Endings::OF_BATTLE },
    ..ENGAGEMENT
};

pub fn of(rules: Rules) -> &'static Vocabulary {
    match rules {
        Rules::Skirmish => &SKIRMISH,
        Rules::Duel => &DUEL,
        Rules::Patrol => &PATROL,
        Rules::Engagement => &ENGAGEMENT,
        Rules::War => &WAR,
        Rules::Versus => &VERSUS,
    }
}

fn with_total(mut items: Vec<(String, u32)>) -> Vec<(String, String)> {
    items.push(("Score".into(), items.iter().fold(0, |total, (_, points)| points.saturating_add(total))));
    items.into_iter().map(|(label, points)| (label, points.to_string())).collect()
}
