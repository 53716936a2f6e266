//! The steps from version 2 of each file to version 3. They describe the past, so they never change.

use std::collections::BTreeMap;

use super::pieces::{Field, RecordFields};
use super::version_2_battles;
use crate::rules::Galaxy;

/// These gave way to any action that was given their key, and each then took a spare one.
const YIELDING: [(&str, &str); 10] = [
    ("push", "p"),
    ("pull", "g"),
    ("board", "b"),
    ("undo", "z"),
    ("end_turn", "e"),
    ("log", "v"),
    ("first_module", "q"),
    ("second_module", "x"),
    ("third_module", "y"),
    ("fourth_module", "n"),
];

#[rustfmt::skip]
const OTHER_ACTIONS: [(&str, &str); 27] = [
    ("north_west", "u"), ("north", "i"), ("north_east", "o"), ("west", "j"), ("pass", "k"), ("east", "l"),
    ("south_west", "m"), ("south", "comma"), ("south_east", "period"), ("torpedo", "t"), ("phasers", "f"),
    ("cheats", "c"), ("warp", "w"), ("shields", "s"), ("dock", "d"), ("repair", "r"), ("type_order", "slash"),
    ("hint", "h"), ("autopilot", "a"), ("zoom_in", "page_up"), ("zoom_out", "page_down"), ("log_up", "left_bracket"),
    ("log_down", "right_bracket"), ("help", "f1"), ("debug_mode", "f3"), ("mute", "f8"), ("full_screen", "f11"),
];

/// In the order in which spare ones were given out.
const KEYS: &str = "a b c d e f g h i j k l m n o p q r s t u v w x y z f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 comma period \
    slash semicolon quote left_bracket right_bracket backslash backquote insert delete home end page_up page_down";

/// Every game was at the first revision of its rules.
pub(super) fn upgrade_record(record: &mut RecordFields) {
    record.revision = Field::of(&1);
    let galaxy = record.opening.get::<Galaxy>("galaxy");
    if galaxy.is_some_and(|galaxy| galaxy.rules.has_items()) {
        record.opening.change(version_2_battles::upgrade_ships);
        record.present.change(version_2_battles::upgrade_ships);
    }
}

pub(super) fn upgrade_score(score: &mut serde_json::Value) {
    let Some(score) = score.as_object_mut() else { return };
    score.insert("revision".into(), 1.into());
}

/// Writes down the spare keys, which version 2 worked out afresh each time.
pub(super) fn upgrade_settings(settings: &mut toml::Table) {
    let Some(toml::Value::Table(keys)) = settings.get_mut("keys") else { return };
    let named = |name: &toml::Value| {
        KEYS.split(' ').find(|key| name.as_str().is_some_and(|name| key.eq_ignore_ascii_case(name)))
    };
    let chosen: BTreeMap<_, _> =
        keys.iter().filter_map(|(action, key)| Some((action.to_lowercase(), named(key)?))).collect();
    let is_chosen = |key: &str| chosen.values().any(|&other| other == key);
    let is_usual = |key: &str| {
        YIELDING.iter().chain(&OTHER_ACTIONS).any(|&(action, usual)| usual == key && !chosen.contains_key(action))
    };
    let spare = KEYS.split(' ').filter(|key| !is_chosen(key) && !is_usual(key));
    for ((action, _), key) in YIELDING.into_iter().filter(|(_, usual)| is_chosen(usual)).zip(spare) {
        if !chosen.contains_key(action) {
            keys.retain(|written, _| !written.eq_ignore_ascii_case(action));
            keys.insert(action.into(), key.into());
        }
    }
}
