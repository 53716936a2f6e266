//! The committed files in `tests/fixtures`.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::copy_of_home;
use crate::record::kinds::{PAST_WAR, PROGRESS, RECORD, SCORE, SETTINGS};
use crate::record::{Home, Record, ScoreExclusions, Settings, Verified};
use crate::rules::Outcome;
use crate::scenario::{Options, Setup};
use crate::tactics::Captain;
use crate::tests::harness::*;

/// These files are never regenerated: they stand for what players already have on disk.
#[test]
fn a_version_1_home_still_loads() {
    let (_folder, home) = copy_of_home("version-1");
    let keys = [("pass".into(), "Space".into())].into();
    assert_eq!(home.settings(), Ok(Settings { animation_speed: 2.0, muted: true, keys, ..Settings::default() }));
    assert_eq!(home.progress(), ([("first-contact".into(), 2)].into(), Vec::new()));
    let listing = home.listing();
    let [war] = &listing.wars.past[..] else { panic!("it has one past War") };
    assert_eq!((war.seed, war.level.key(), war.flagships, war.modules.len()), (1, "cadet", 3, 4));
    assert_eq!(home.scenarios()[0].as_ref().unwrap().name, "Close duel");

    let (tables, errors) = home.scores();
    let entry = &tables[0].entries[0];
    assert_eq!((errors, entry.seed, entry.initials.as_deref(), entry.outcome), (vec![], 1, Some("KJ"), Outcome::Won));
    assert_eq!(Record::read(&entry.replay()).unwrap().outcome(), Some(Outcome::Won));
    assert_eq!(home.listing().finished.games[0].outcome, Some(Outcome::Won));

    let saved = home.listing().named.games[0].clone();
    assert_eq!(saved.name, "Été / 🖖");
    let named = Record::read(&saved.path).unwrap();
    assert_eq!(
        named.exclusions,
        ScoreExclusions {
            cheated: true,
            autopilot: false,
            taken_over: true,
            edited: true,
            revealed: false,
            hinted: false
        }
    );
    for record in [named, home.latest_game().unwrap()] {
        assert!(record.take_over(3).is_ok());
        assert_eq!(Game::resumed(record.clone()).played(1).record.steps.len(), record.steps.len() + 1);
    }
}

#[test]
fn a_version_2_home_still_loads() {
    let (_folder, home) = copy_of_home("version-2");
    let settings = home.settings().unwrap();
    assert_eq!((settings.high_contrast, settings.key_for("zoom_in")), (true, Some("left_bracket")));

    let (tables, errors) = home.scores();
    let entry = &tables[0].entries[0];
    assert_eq!((errors, &*tables[0].title, entry.seed), (vec![], "First Light", u64::MAX));
    let saved = home.listing().named.games[0].clone();
    let [won, taken_over] = [&entry.replay(), &saved.path].map(|path| Record::read(path).unwrap());
    assert_eq!((won.outcome(), won.setup.scenario.id.as_deref()), (Some(Outcome::Won), Some("first-light")));
    assert!(taken_over.exclusions.taken_over && taken_over.outcome().is_none());
    assert_eq!([won.verify(), taken_over.verify()], [Ok(Verified::Whole), Ok(Verified::Whole)]);
}

#[test]
fn the_files_that_came_with_identities_still_load() {
    let home = Home::at(fixture("version-3"));
    let mut saved = Record::read(&home.listing().named.games[0].path).unwrap();
    assert!(saved.identity.is_some() && saved.verify().is_ok() && home.settings().unwrap().high_contrast);
    assert!(copy_of_home("version-2").1.listing().wars.past[0].game.is_some());

    let first = Home::at(fixture("version-1"));
    assert_eq!(first.deeds().0.len(), 2);
    assert!(first.honours().0.has(
        crate::rules::Content::built_in().medals.iter().copied().find(|medal| medal.key() == "first_flag").unwrap()
    ));
    saved.exclusions.revealed = false;
    first.share_what_was_shown(&mut saved).unwrap();
    assert!(saved.exclusions.revealed);
}

#[test]
fn a_record_that_holds_a_mod_still_loads_with_its_rows() {
    let record = Record::read(&fixture("version-3/modded.json")).unwrap();
    let lance = record.setup.scenario.content.item("ion_lance").unwrap();
    assert!(record.view().player().unwrap().parts.items.has(lance) && record.verify().is_ok());
}

#[test]
fn each_kind_of_file_has_a_fixture_of_the_version_that_it_is_written_in() {
    for (place, version) in [
        ("saves", RECORD.migrations.current()),
        ("scores", SCORE.migrations.current()),
        ("progress", PROGRESS.migrations.current()),
        ("wars", PAST_WAR.migrations.current()),
        ("deeds", crate::record::kinds::DEED.migrations.current()),
        ("medals", crate::record::kinds::MEDAL.migrations.current()),
        ("puzzles", crate::record::kinds::ATTEMPT.migrations.current()),
        ("missed", RECORD.migrations.current()),
        ("revealed", crate::record::kinds::REVEALED.migrations.current()),
        ("drafts", crate::record::kinds::DRAFT.migrations.current()),
        ("home.twhome", crate::record::kinds::ARCHIVE.migrations.current()),
        ("settings.toml", SETTINGS.migrations.current()),
    ] {
        let path = fixture(&format!("version-{version}/{place}"));
        assert!(path.exists(), "add {}, as this build writes it", path.display());
    }
}

#[test]
#[ignore = "writes a home in the present formats, to copy into tests/fixtures when a version is raised"]
fn write_a_sample_home() {
    let folder = std::env::temp_dir().join("transwarp-sample-home");
    let home = Home::at(&folder);
    let mut game = Game::from_source("first-light", u64::MAX);
    home.finish(&game.fly(Captain::Ace, 200).record, Some("KJ")).unwrap();
    let mut taken_over = Game::of(small("patrol"), 2).played(6).record.with_own_identity().take_over(4).unwrap();
    taken_over.exclusions.revealed = true;
    home.share_what_was_shown(&mut taken_over).unwrap();
    home.save_as("Taken over", &taken_over).unwrap();
    home.finish(&Game::new(short_war()).fly(Captain::Ace, 2000).record, None).unwrap();
    home.save_settings(&Settings { high_contrast: true, ..Settings::default() }).unwrap();
    println!("{}", folder.display());
}

#[test]
#[ignore = "rewrites the records that CI verifies: run it after a deliberate change to a rule"]
fn rewrite_the_verified_records() {
    // The classic games' records are never rewritten, since their rules never change.
    let variety = |record: &Record| {
        let kinds: HashSet<_> = record.events().map(|event| serde_json::json!(event)["type"].to_string()).collect();
        (kinds.len(), Reverse(record.steps.len()))
    };
    let richest = (1..=30).map(|seed| Game::of(small("engagement"), seed).finished()).max_by_key(variety).unwrap();
    richest.write(&fixture("records/engagement.json")).unwrap();
    Game::from_source("versus", 1).finished().write(&fixture("records/versus.json")).unwrap();
    // A whole War would be a large file.
    let mut war = Game::new(short_war());
    war.fly(Captain::Ace, 70).order(crate::rules::Order::Quit).record.write(&fixture("records/war.json")).unwrap();
}

fn short_war() -> Setup {
    Setup {
        options: Options { level: Some("cadet".into()), ..Options::default() },
        ..crate::tests::harness::builtin("war")
    }
}
