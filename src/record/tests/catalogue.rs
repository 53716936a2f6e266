//! Large homes.

use std::fs;

use crate::record::{Autosaver, Catalogue, Home};
use crate::tests::harness::*;

fn home_with_saves(count: u64) -> (tempfile::TempDir, Home) {
    let folder = tempfile::tempdir().unwrap();
    let (home, mut game) = (Home::at(folder.path().join("home")), Game::of(small("duel"), 0));
    (0..count).for_each(|seed| home.save_as("", &game.restart(seed).record).unwrap());
    (folder, home)
}

#[test]
fn a_large_folder_is_listed_a_batch_at_a_time_and_then_all_at_once_from_its_index() {
    let (folder, home) = home_with_saves(100);
    let first = Catalogue::open(home.clone()).look();
    assert_eq!((first.named.games.len(), first.unread), (32, 68));
    assert_eq!(home.listing().named.games.len(), 100);

    let moved = folder.path().join("moved");
    fs::rename(folder.path().join("home"), &moved).unwrap();
    let again = Catalogue::open(Home::at(&moved)).look();
    assert!(again.unread == 0 && again.named.games.iter().map(|saved| saved.seed).eq((0..100).rev()));
    assert!(again.named.games.iter().all(|saved| saved.path.starts_with(&moved)));
}

#[test]
fn an_index_hides_no_change_to_the_files_and_a_damaged_one_costs_nothing() {
    let (folder, home) = home_with_saves(96);
    let games = home.listing().named.games.clone();
    fs::write(&games[0].path, "{").unwrap();
    fs::remove_file(&games[1].path).unwrap();
    Game::of(small("duel"), 777).record.write(&games[2].path).unwrap();
    for _ in ["with the index", "with a damaged one"] {
        let listing = home.listing();
        assert_eq!((listing.named.games.len(), listing.named.errors.len(), listing.errors.len()), (94, 1, 0));
        assert_eq!(listing.named.games.iter().filter(|saved| saved.seed == 777).count(), 1);
        assert!(folder.path().join("home/index/saves.json").exists());
        fs::write(folder.path().join("home/index/saves.json"), "[1, 2").unwrap();
    }
}

#[test]
fn each_look_finds_what_has_changed_and_the_war_in_progress_behind_other_games() {
    let (_folder, home) = home_with_saves(0);
    let mut catalogue = Catalogue::open(home.clone());
    assert!(catalogue.look().latest.is_none());
    for (game, seed) in [("war", 1), ("duel", 2), ("skirmish", 3)] {
        Autosaver::new(home.clone()).save(&Game::from_source(game, seed).record);
        let listing = catalogue.look();
        assert_eq!([&listing.latest, &listing.latest_war].map(|game| game.as_ref().unwrap().setup.seed), [seed, 1]);
    }
}
