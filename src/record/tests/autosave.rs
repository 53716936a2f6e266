//! Autosaves and Continue.

use std::fs;

use super::text_of;
use crate::record::record_text::ChangeTracker;
use crate::record::{Autosaver, Fault, Home, Record};
use crate::rules::Order;
use crate::tests::harness::*;

fn latest(home: &Home) -> Option<String> {
    home.latest_game().as_ref().map(text_of)
}

#[test]
fn continue_finds_the_last_order_of_every_game() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    for scenario in every_scenario() {
        let (mut autosaver, mut game) = (Autosaver::new(home.clone()), Game::of(scenario, 1));
        for _ in 0..2 {
            autosaver.save(&game.record);
            game = game.played(1);
        }
        game.record.exclusions.autopilot = true;
        autosaver.save(&game.record);
        drop(autosaver);
        assert!(game.record.outcome().is_some() || latest(&home) == Some(text_of(&game.record)));
    }
}

#[test]
fn only_the_new_step_is_handed_over_however_long_the_game() {
    let (mut tracker, mut game) = (ChangeTracker::default(), Game::of(small("skirmish"), 1));
    assert!(tracker.catch_up(&game.record).unwrap().start.is_some());
    for _ in 0..2000 {
        game.order(Order::Debug);
        let changes = tracker.catch_up(&game.record).unwrap();
        assert!(changes.start.is_none() && changes.steps.len() == 1);
    }
}

#[test]
fn a_copy_of_a_game_that_goes_another_way_gets_a_file_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let mut autosaver = Autosaver::new(home.clone());
    let game = Game::of(small("skirmish"), 1).played(3);
    let branch = Game::resumed(game.record.clone()).played(5).record;
    autosaver.save(&game.played(4).record);
    autosaver.save(&branch);
    autosaver.flush();
    assert_eq!(latest(&home), Some(text_of(&branch)));
    assert_eq!(home.listing().unfinished.games.len(), 2);
}

#[test]
fn a_continued_game_leaves_one_file_and_a_finished_one_is_not_offered() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    Autosaver::new(home.clone()).save(&Game::of(small("skirmish"), 1).record);
    for _ in 0..3 {
        Autosaver::new(home.clone()).save(&Game::resumed(home.latest_game().unwrap()).played(1).record);
    }
    assert_eq!(files_in(folder.path()).len(), 1);
    assert_eq!(home.latest_game().unwrap().steps.len(), 4);
    Autosaver::new(home.clone()).save(&Game::resumed(home.latest_game().unwrap()).finished());
    assert_eq!(latest(&home), None);
}

#[test]
fn two_copies_keep_both_games_even_from_one_autosave() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    Autosaver::new(home.clone()).save(&Game::of(small("skirmish"), 1).record);
    let games = [2, 5].map(|orders| Game::resumed(home.latest_game().unwrap()).played(orders).record);
    let mut copies = [(); 2].map(|()| Autosaver::new(home.clone()));
    copies.iter_mut().zip(&games).for_each(|(copy, game)| copy.save(game));
    drop(copies);
    let kept: Vec<_> =
        home.listing().unfinished.games.iter().map(|saved| text_of(&Record::read(&saved.path).unwrap())).collect();
    assert!(kept.len() == 2 && games.iter().all(|game| kept.contains(&text_of(game))));
}

#[test]
fn the_middle_of_a_turn_waits_for_its_end() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let mut autosaver = Autosaver::new(home.clone());
    let Game { mut record, mut world, .. } = Game::of(small("skirmish"), 1);
    let before = text_of(&record);
    autosaver.save(&record);
    record.accept(Order::Pass, &mut world).unwrap();
    while record.is_mid_turn() {
        autosaver.save(&record);
        autosaver.flush();
        assert_eq!(latest(&home).as_ref(), Some(&before));
        record.advance(&mut world);
    }
    autosaver.save(&record);
    autosaver.flush();
    assert_eq!(latest(&home), Some(text_of(&record)));
}

#[test]
fn unfinished_and_damaged_autosaves_stay() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    Autosaver::new(home.clone()).save(&Game::of(small("duel"), 0).record);
    let damaged = files_in(folder.path()).remove(0);
    fs::write(&damaged, "{\"format\":").unwrap();
    assert_eq!(home.listing().errors, [Fault::Cut.in_file(&damaged)]);

    let mut autosaver = Autosaver::new(home.clone());
    (1..=25).for_each(|seed| autosaver.save(&Game::of(small("duel"), seed).record));
    autosaver.flush();
    assert_eq!(home.latest_game().unwrap().setup.seed, 25);
    assert!(home.listing().unfinished.games.iter().map(|saved| saved.seed).eq((1..=25).rev()));
    assert_eq!(files_in(folder.path()).len(), 25 + 1, "with the damaged one");
    assert_eq!(fs::read_to_string(&damaged).unwrap(), "{\"format\":");
}

#[test]
fn each_run_of_failures_gives_one_warning_and_the_earlier_save_survives() {
    let folder = tempfile::tempdir().unwrap();
    let (path, aside) = (folder.path().join("home"), folder.path().join("aside"));
    let home = Home::at(&path);
    let (mut autosaver, mut game) = (Autosaver::new(home.clone()), Game::of(small("skirmish"), 1));
    let mut save_another_order = || {
        game.order(Order::Debug);
        autosaver.save(&game.record);
        autosaver.flush();
        (autosaver.warning(), text_of(&game.record))
    };
    for _ in 0..2 {
        let (warning, saved) = save_another_order();
        assert_eq!((warning, latest(&home)), (None, Some(saved.clone())));

        // Permissions do not stop an administrator, but a file where the folder should be does.
        fs::rename(&path, &aside).unwrap();
        fs::write(&path, "").unwrap();
        assert!(matches!(save_another_order().0.unwrap().fault, Fault::Unwritable(_)));
        assert_eq!(save_another_order().0, None);
        fs::remove_file(&path).unwrap();
        fs::rename(&aside, &path).unwrap();
        assert_eq!(latest(&home), Some(saved));
    }
}

#[test]
fn continue_opens_the_game_played_last_whatever_else_is_in_the_folder() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    Autosaver::new(home.clone()).save(&Game::of(small("duel"), 1).record);
    let older = files_in(folder.path()).remove(0);
    Autosaver::new(home.clone()).save(&Game::of(small("duel"), 2).record);

    // As a backup tool, a stray file and a copied record would leave it.
    fs::write(&older, fs::read(&older).unwrap()).unwrap();
    fs::write(older.with_file_name("notes.json"), "{}").unwrap();
    Game::of(small("duel"), 3).record.write(&older.with_file_name("copied.json")).unwrap();
    let (latest, errors) = (home.latest_game(), home.listing().errors.clone());
    assert_eq!((latest.unwrap().setup.seed, errors.len()), (2, 1));
}
