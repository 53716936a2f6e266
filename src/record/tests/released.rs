//! What the second release wrote. These files are never regenerated: they stand for what players have on disk.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::{copy_of_home, text_of};
use crate::record::{Home, Record};
use crate::tests::harness::*;

fn remove_newest(folder: &Path) {
    let files = files_in(folder).into_iter().filter(|file| file.parent() == Some(folder));
    fs::remove_file(files.max().unwrap()).unwrap();
}

#[test]
fn every_game_opens_whole_verifies_and_goes_on() {
    let files = files_in(&fixture("version-2-games"));
    assert_eq!(files.len(), 29);
    for file in files {
        let (record, name) = (Record::read(&file).unwrap(), file.display());
        let [stored, read]: [Value; 2] =
            [fs::read_to_string(&file).unwrap(), text_of(&record)].map(|text| text.parse().unwrap());
        for field in ["scenario", "options", "seed", "opening", "steps", "marks", "present"] {
            assert!(stored[field] == read[field], "{name}: {field}");
        }
        assert_eq!(record.verify(), Ok(()), "{name}");
        let later = Game::resumed(record.clone()).played(12).record;
        assert_eq!(later.steps.len() > record.steps.len(), record.outcome().is_none(), "{name}");
        assert_eq!(Record::parse(&text_of(&later)).unwrap().verify(), Ok(()), "{name}");
    }
}

#[test]
fn a_whole_home_opens_and_its_last_war_is_not_counted_again() {
    let (folder, home) = copy_of_home("version-2-home");
    let listing = home.listing();
    assert_eq!(listing.errors, []);
    let wars: Vec<_> = listing.wars.past.iter().map(|war| json!([war.seed, war.level, war.ending, war.day])).collect();
    let expected = json!([
        [1, "cadet", "invaders_withdrew", null],
        [20270101, "cadet", "quit", null],
        [20270101, "captain", "quit", "2027-01-01"],
        [1, "cadet", "quit", null]
    ]);
    assert_eq!(json!(wars), expected);
    assert!(listing.wars.ships_earned.iter().map(|ship| ship.key()).eq(["escort", "tug"]));
    assert_eq!([&listing.named, &listing.unfinished, &listing.finished].map(|list| list.games.len()), [1, 2, 5]);
    let [latest, war] = [&listing.latest, &listing.latest_war].map(|game| game.as_ref().unwrap());
    assert_eq!((&*latest.setup.scenario.name, war.scene().war.as_ref().unwrap().withdrawn()), ("Duel", 2));
    let entries: Vec<_> = listing.tables.iter().flat_map(|table| &table.entries).collect();
    assert!(entries.len() == 4 && entries.iter().all(|entry| Record::read(&entry.replay()).is_ok()));
    assert_eq!((home.progress().0["red-arrow"], &*home.scenarios()[0].as_ref().unwrap().name), (1, "Own War"));
    assert_eq!(home.settings().unwrap().key_for("first_module"), Some("i"));

    // As an owner's, since the kiosk itself shows only today's.
    let (visitors, errors) = Home::at(folder.path().join("kiosk")).scores();
    assert_eq!((visitors[0].entries[0].initials.as_deref(), errors), (Some("KJ"), vec![]));
    assert_eq!(files_in(&folder.path().join("kiosk")).len(), 6);
}

#[test]
fn a_war_whose_end_that_release_cut_short_is_credited_now() {
    let (folder, home) = copy_of_home("version-2-home");
    for kind in ["wars", "scores", "recent"] {
        remove_newest(&folder.path().join(kind));
    }
    let listing = home.listing();
    assert_eq!([listing.wars.past.len(), listing.wars.won.len(), listing.finished.games.len()], [4, 1, 5]);
    assert_eq!(listing.tables.iter().flat_map(|table| &table.entries).count(), 4);
    assert_eq!(listing.wars.won[0].finished_at.strftime("%F %R").to_string(), "2027-01-01 08:06");
}

#[test]
fn its_unfinished_war_earns_the_ship_that_it_was_owed() {
    let (folder, home) = copy_of_home("version-2-home");
    fs::remove_dir_all(folder.path().join("wars")).unwrap();
    remove_newest(&folder.path().join("autosaves"));
    assert!(home.listing().wars.ships_earned.iter().any(|ship| ship.key() == "tug"));
}
