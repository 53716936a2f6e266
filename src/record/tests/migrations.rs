//! Files from earlier releases, and files that have been through other tools.

use std::fs;

use serde_json::Value;

use super::text_of;
use crate::record::{Home, Record, Verified};
use crate::rules::Ending;
use crate::scenario::Builtin;
use crate::tests::harness::*;

/// A game of each built-in scenario as the version 1 release recorded it, by the scenario's id.
fn released_games() -> Vec<(String, String)> {
    let named = |path: std::path::PathBuf| {
        (path.file_stem().unwrap().to_str().unwrap().into(), fs::read_to_string(&path).unwrap())
    };
    let games: Vec<_> = files_in(&fixture("version-1-built-in")).into_iter().map(named).collect();
    assert_eq!(games.len(), 15);
    games
}

/// As `jq` 1.6 and JavaScript do it: every number becomes a double, and is printed in the fewest digits.
fn through_doubles(text: &str) -> String {
    fn round(value: &mut Value) {
        match value {
            Value::Number(number) => *value = number.as_f64().unwrap().to_string().parse().unwrap(),
            Value::Array(items) => items.iter_mut().for_each(round),
            Value::Object(fields) => fields.values_mut().for_each(round),
            _ => {}
        }
    }
    let mut value = text.parse().unwrap();
    round(&mut value);
    value.to_string()
}

#[test]
fn every_released_game_verifies_and_is_known_by_its_id() {
    for (id, text) in released_games() {
        let record = Record::parse(&text).unwrap();
        assert_eq!(record.verify(), Ok(Verified::Whole), "{id}");
        assert_eq!(Builtin::of(&record.setup.scenario).map(|builtin| builtin.id), Some(id.as_str()));
    }
}

#[test]
fn a_save_keeps_its_table_and_its_stars_when_its_mission_has_since_been_edited() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let released = Record::read(&fixture("version-1-built-in/first-light.json")).unwrap();
    let mut earlier: Value = text_of(&released).parse().unwrap();
    earlier["scenario"]["source"] = format!("# As it was\n{}", released.setup.scenario.source).into();

    let mut won = Record::parse(&earlier.to_string()).unwrap();
    won.present.scene.turn.ending = Some(Ending::EnemiesDestroyed);
    let stars = home.finish(&won, None).unwrap().stars.unwrap();
    assert_eq!(home.progress().0["first-light"], stars);
    home.finish(&Game::from_source("first-light", 1).finished(), None).unwrap();
    assert_eq!(home.scores().0.iter().map(|table| table.entries.len()).collect::<Vec<_>>(), [2]);
}

#[test]
fn a_record_that_has_been_read_as_doubles_is_the_same_game() {
    for (name, seed) in GAMES.into_iter().zip([u64::MAX - 1, (1 << 53) + 1, 7]) {
        let taken = Game::of(small(name), seed).played(6).record.take_over(3).unwrap();
        let text = text_of(&Game::resumed(taken).played(4).record);
        assert_eq!(text_of(&Record::parse(&through_doubles(&text)).unwrap()), text);
    }
}

#[test]
fn a_version_1_record_gets_back_the_dice_that_were_rounded() {
    let taken_over = fs::read_to_string(&files_in(&fixture("version-1/saves"))[0]).unwrap();
    for text in released_games().into_iter().map(|(_, text)| text).chain([taken_over]) {
        let [whole, rounded] = [&text, &through_doubles(&text)].map(|text| Record::parse(text).unwrap());
        assert_eq!(text_of(&rounded), text_of(&whole));
    }
}

#[test]
fn rounded_dice_that_cannot_be_got_back_are_refused() {
    let mut file: Value = through_doubles(&released_games()[0].1).parse().unwrap();
    file["seed"] = 424_242.into();
    assert!(Record::parse(&file.to_string()).unwrap_err().to_string().contains("rounded its dice"));
}

#[test]
fn a_version_1_seed_of_any_size_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    for (kind, from) in [("saves", "\"seed\":2,"), ("scores", "\"seed\": 1,")] {
        let file = files_in(&fixture("version-1").join(kind)).into_iter().min().unwrap();
        let text = fs::read_to_string(file).unwrap().replace(from, &format!("\"seed\":{},", u64::MAX));
        fs::create_dir(folder.path().join(kind)).unwrap();
        fs::write(folder.path().join(kind).join("game.json"), text).unwrap();
    }
    let home = Home::at(folder.path());
    assert_eq!([home.listing().named.games[0].clone().seed, home.scores().0[0].entries[0].seed], [u64::MAX; 2]);
}

#[test]
fn dice_that_only_look_rounded_are_left_alone_after_version_1() {
    let mut file: Value = text_of(&Game::of(small("duel"), 1).record).parse().unwrap();
    file["present"]["dice"] = ["0000000000000100"; 4].join("-").into();
    assert_eq!(Record::parse(&file.to_string()).unwrap().present.dice.state(), [256; 4]);
}
