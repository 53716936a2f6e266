//! Named saves, recent games and the player's scenario folder.

use std::fs;

use super::text_of;
use crate::record::{Home, Record};
use crate::tests::harness::*;

#[test]
fn looking_at_a_home_creates_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path().join("home"));
    assert!(
        home.latest_game().is_none()
            && home.listing().named.games.is_empty()
            && home.listing().finished.games.is_empty()
    );
    assert!(home.scenarios().is_empty() && home.settings().is_ok() && home.kiosk().clear_scores().is_ok());
    assert_eq!((home.scores(), home.progress()), Default::default());
    drop(crate::record::Autosaver::new(home));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn names_are_only_text() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path().join("home"));
    let record = Game::of(small("patrol"), 7).played(3).record;
    let names = ["../../escape", "/slash", "..", ".", "a\\b:c*?", "CON", "Été à l'Œil", "🖖🚀", "\"}", "same", "same"];
    names.iter().for_each(|name| home.save_as(name, &record).unwrap());

    let saves = home.listing().named.games.to_vec();
    assert!(saves.iter().map(|saved| &saved.name).eq(names.iter().rev()));
    assert!(files_in(folder.path()).iter().all(|path| path.parent().unwrap().ends_with("home/saves")));
    for saved in saves {
        assert_eq!((&*saved.title, saved.seed, saved.turn), ("Two quadrants", 7, record.scene().turn.number));
        assert_eq!(text_of(&Record::read(&saved.path).unwrap()), text_of(&record));
        home.delete(&saved).unwrap();
    }
    assert!(files_in(folder.path()).is_empty());
}

#[test]
fn a_name_is_one_short_line_and_never_blank() {
    let folder = tempfile::tempdir().unwrap();
    let (home, record) = (Home::at(folder.path()), Game::of(small("duel"), 1).record);
    for (given, shown) in [(" ", "Close duel"), ("a\nb\u{1b}c", "a b c"), (&"é".repeat(999), &"é".repeat(100))] {
        home.save_as(given, &record).unwrap();
        assert_eq!(home.listing().named.games[0].name, shown);
    }
}

#[test]
fn a_record_copied_into_the_folder_goes_by_its_file_name() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("saves")).unwrap();
    Game::of(small("duel"), 1).record.write(&folder.path().join("saves/from Ana.JSON")).unwrap();
    assert_eq!(Home::at(folder.path()).listing().named.games[0].name, "from Ana");
}

#[test]
fn every_finished_game_is_kept_marked_or_not() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    for seed in 0..25 {
        let mut record = Game::of(small("duel"), seed).finished();
        record.exclusions.autopilot = seed % 2 == 0;
        home.finish(&record, None).unwrap();
    }
    assert!(home.listing().finished.games.iter().map(|saved| saved.seed).eq((0..25).rev()));
}

#[test]
fn a_wrong_scenario_does_not_hide_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    fs::create_dir(home.scenario_folder()).unwrap();
    for (name, text) in [("a.toml", "rules = 'chess'"), ("b.TOML", &small("duel").source), ("notes.txt", "")] {
        fs::write(home.scenario_folder().join(name), text).unwrap();
    }
    let [Err(error), Ok(scenario)] = &home.scenarios()[..] else { panic!("{:?}", home.scenarios()) };
    assert!(error.to_string().contains("a.toml, line 1"));
    assert_eq!(scenario.name, "Close duel");
}

#[cfg(unix)]
#[test]
fn writing_through_a_symbolic_link_updates_its_target() {
    let folder = tempfile::tempdir().unwrap();
    let (home, link, target) =
        (Home::at(folder.path()), folder.path().join("settings.toml"), folder.path().join("mine.toml"));
    fs::write(&target, "muted = false").unwrap();
    std::os::unix::fs::symlink("mine.toml", &link).unwrap();
    home.save_settings(&crate::record::Settings { muted: true, ..Default::default() }).unwrap();
    assert!(link.is_symlink() && fs::read_to_string(&target).unwrap().contains("muted = true"));
}
