//! Damaged records and scenarios are refused, or else can be watched and played on.

use std::io;
use std::sync::{Arc, LazyLock};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use super::text_of;
use crate::console::{self, Format};
use crate::record::{Fault, Record};
use crate::rules::{GameWorld, Ship, Watcher};
use crate::scenario::Scenario;
use crate::tests::harness::*;
use crate::words;

/// Each game early on, taken over and edited, and finished.
static RECORDS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let of_game = |game| {
        let early = Game::of(small(game), 3).cheating().played(6).record;
        let mut edited = Game::resumed(early.take_over(2).unwrap());
        let scene = edited.record.scene();
        let at = scene.bounds().sectors().find(|&at| scene.ship_at(at).is_none()).unwrap();
        let model = scene.enemies().next().unwrap().clone();
        edited.world.spawn_ship(&Ship { id: edited.record.unused_ship_id(), at, ..model });
        edited.record.adopt_edits(&mut edited.world).unwrap();
        [early, edited.played(4).record, Game::of(small(game), 4).finished()].map(|record| text_of(&record))
    };
    GAMES.into_iter().flat_map(of_game).collect()
});

fn any_record() -> impl Strategy<Value = &'static str> {
    (0..RECORDS.len()).prop_map(|index| RECORDS[index].as_str())
}

/// Does all that a player can do with a record.
fn exercise(record: Record) {
    let mut watcher = Watcher::new(record.opening.clone());
    for event in record.events() {
        watcher.notice(event).inspect(|noticed| drop(words::narrate(noticed, &watcher)));
        watcher.apply(event);
        let view = watcher.view();
        for ship in view.ships().iter() {
            words::abilities(&ship.parts, view.rules());
        }
    }
    assert!(record.points().is_finite());
    record.verify().ok();
    let questions = "forecast\nscan\nchart\ndamage\ndebug\npass\n".as_bytes();
    console::play(record.clone(), None, Format::Readable, questions, io::sink()).unwrap();
    for start in record.take_over(record.steps.len() / 2).into_iter().chain([record]) {
        let played_on = Game::resumed(start).cheating().played(12).record;
        Record::parse(&text_of(&played_on)).expect("a game that has loaded can be saved and loaded again");
    }
}

fn try_record(text: &str) {
    Record::parse(text).into_iter().for_each(exercise);
}

fn try_scenario(text: &str, seed: u64) {
    if let Ok(scenario) = Scenario::parse("damaged.toml", text) {
        let record = Game::of(Arc::new(scenario), seed).played(10).record;
        exercise(Record::parse(&text_of(&record)).expect("a valid scenario makes a valid record"));
    }
}

/// JSON pointers to `value` and everything in it.
fn pointers(value: &Value, here: String) -> Vec<String> {
    let children: Vec<_> = match value {
        Value::Object(fields) => fields.iter().map(|(key, child)| (key.clone(), child)).collect(),
        Value::Array(items) => items.iter().enumerate().map(|(index, child)| (index.to_string(), child)).collect(),
        _ => Vec::new(),
    };
    let inner = children.into_iter().flat_map(|(key, child)| pointers(child, format!("{here}/{key}")));
    inner.chain([here.clone()]).collect()
}

/// Replaces a value with one of its own type, since others get no further than the parser.
fn corrupt(value: &mut Value, pick: Index) {
    const WORDS: [&str; 18] = [
        "player",
        "ally",
        "enemy",
        "move",
        "torpedo",
        "phasers",
        "fire",
        "cheat",
        "command",
        "end_check",
        "exchange",
        "patrol",
        "borg",
        "hunt",
        "convoy",
        "star",
        "nebula",
        "defend",
    ];
    match value {
        Value::Number(_) => {
            let whole = [-1, 0, 1, 2, 3, 5, 8, 9, 101, 1_000_000, i32::MIN.into(), i32::MAX.into(), u32::MAX.into()];
            let numbers =
                whole.map(|number: i64| json!(number)).into_iter().chain([1e-300, 0.5, 1e308].map(Value::from));
            *value = pick.get(&numbers.collect::<Vec<_>>()).clone();
        }
        Value::String(_) | Value::Null => *value = json!(pick.get(&WORDS)),
        Value::Bool(flag) => *flag = !*flag,
        Value::Array(items) if !items.is_empty() => {
            let choice = pick.index(items.len() * 3);
            match choice % 3 {
                0 => {
                    items.remove(choice / 3);
                }
                1 => items.insert(choice / 3, items[choice / 3].clone()),
                _ => items.swap(0, choice / 3),
            }
        }
        Value::Object(fields) if !fields.is_empty() => {
            let key = fields.keys().nth(pick.index(fields.len())).unwrap().clone();
            fields.remove(&key);
        }
        _ => *value = Value::Null,
    }
}

fn altered(text: &str, changes: Vec<(Index, u8)>) -> String {
    let mut bytes = text.as_bytes().to_vec();
    changes.into_iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = byte);
    String::from_utf8_lossy(&bytes).into()
}

fn byte_changes() -> impl Strategy<Value = Vec<(Index, u8)>> {
    vec((any::<Index>(), prop_oneof![b'0'..=b'9', any::<u8>()]), 1..3)
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn a_cut_record_says_so(text in any_record(), length: Index) {
        let cut = &text[..length.index(text.trim_end().len())];
        prop_assert_eq!(Record::parse(cut).unwrap_err(), Fault::Cut);
    }

    #[test]
    fn a_record_with_altered_bytes_never_panics(text in any_record(), changes in byte_changes()) {
        try_record(&altered(text, changes));
    }

    #[test]
    fn a_cut_or_altered_scenario_never_panics(
        game in select(&GAMES[..]), length: Option<Index>, changes in byte_changes(), seed: u64
    ) {
        let text = &small(game).source;
        try_scenario(&length.map_or_else(|| altered(text, changes), |length| text[..length.index(text.len())].into()), seed);
    }

    #[test]
    fn a_scenario_with_impossible_values_never_panics(game in select(&GAMES[..]), at: Index, pick: Index, seed: u64) {
        let mut file: Value = toml::from_str(&small(game).source).unwrap();
        let pointer = at.get(&pointers(&file, String::new())).clone();
        corrupt(file.pointer_mut(&pointer).unwrap(), pick);
        try_scenario(&toml::to_string(&file).unwrap(), seed);
    }
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn a_record_with_impossible_values_never_panics(
        text in any_record(), part in select(&["/present", "/present/scene/turn", "/opening", "/steps", ""][..]),
        at: Index, pick: Index
    ) {
        let mut file: Value = serde_json::from_str(text).unwrap();
        let pointer = at.get(&pointers(file.pointer(part).unwrap(), part.into())).clone();
        corrupt(file.pointer_mut(&pointer).unwrap(), pick);
        try_record(&file.to_string());
    }
}

#[test]
fn undamaged_records_pass_the_same_exercise() {
    RECORDS.iter().for_each(|text| exercise(Record::parse(text).unwrap()));
}
