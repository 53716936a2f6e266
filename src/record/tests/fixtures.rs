//! The committed files in `tests/fixtures`.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::mem::discriminant;

use super::games::*;
use crate::record::{Home, Marks, Record, Settings};
use crate::rules::Outcome;

/// These files are never regenerated: they stand for what players already have on disk.
#[test]
fn a_version_1_home_still_loads() {
    let home = Home::at(fixture("version-1"));
    let keys = [("pass".into(), "Space".into())].into();
    assert_eq!(home.settings(), Ok(Settings { animation_speed: 2.0, muted: true, keys, ..Settings::default() }));
    assert_eq!(home.progress(), ([("first-contact".into(), 2)].into(), Vec::new()));
    assert_eq!(home.scenarios()[0].as_ref().unwrap().name, "Close duel");

    let (tables, errors) = home.scores();
    let entry = &tables[0].entries[0];
    assert_eq!((errors, entry.seed, entry.initials.as_deref(), entry.outcome), (vec![], 1, Some("KJ"), Outcome::Won));
    assert_eq!(Record::read(&entry.replay).unwrap().outcome(), Some(Outcome::Won));
    assert_eq!(home.recent()[0].as_ref().unwrap().outcome, Some(Outcome::Won));

    let saved = home.saves().remove(0).unwrap();
    assert_eq!(saved.name, "Été / 🖖");
    let named = Record::read(&saved.path).unwrap();
    assert_eq!(named.marks, Marks { cheated: true, autopilot: false, taken_over: true, edited: true });
    for record in [named, home.latest().unwrap().unwrap()] {
        assert!(record.take_over(3).is_ok());
        assert_eq!(Game::resumed(record.clone()).played(1).record.steps.len(), record.steps.len() + 1);
    }
}

#[test]
#[ignore = "rewrites the records that CI verifies: run it after a deliberate change to a rule"]
fn rewrite_the_verified_records() {
    for game in GAMES {
        let variety = |record: &Record| {
            (record.events().map(discriminant).collect::<HashSet<_>>().len(), Reverse(record.steps.len()))
        };
        let richest = (1..=30).map(|seed| Game::new(small(game), seed).finished()).max_by_key(variety).unwrap();
        richest.write(&fixture(&format!("records/{game}.json"))).unwrap();
    }
}
