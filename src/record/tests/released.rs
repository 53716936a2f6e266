//! What the second release wrote. These files are never regenerated: they stand for what players have on disk.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::{copy_of_home, text_of};
use crate::record::{Home, Record, Verified};
use crate::rules::engagement::{Action, EngagementOrder};
use crate::rules::{BUILT_IN_TABLES, Content, IN_PLACE_OF_BUILT_IN, Item, Order};
use crate::scenario::{Options, Setup, fingerprint};
use crate::tests::harness::*;

fn remove_newest(folder: &Path) {
    let files = files_in(folder).into_iter().filter(|file| file.parent() == Some(folder));
    fs::remove_file(files.max().unwrap()).unwrap();
}

/// All that version 3 adds to an event or a position, or writes in another way.
fn without_what_is_new(value: &mut Value) {
    let is_event = value["type"].is_string();
    match value {
        Value::Object(members) => {
            members.retain(|key, _| !(is_event && ["power", "torpedoes", "learnt", "lends"].contains(&key.as_str())));
            if let Some(parts) = members.get_mut("parts") {
                let kept =
                    ["hull", "shields", "aim", "attack", "cloak", "borg_adaptation", "bulkheads", "photon_torpedoes"];
                *parts = json!([kept.map(|key| &parts[key]), parts["power"]["now"]]);
            }
            members.values_mut().for_each(without_what_is_new);
        }
        Value::Array(list) => list.iter_mut().for_each(without_what_is_new),
        _ => {}
    }
}

fn frozen_games() -> Vec<std::path::PathBuf> {
    let files = files_in(&fixture("version-2-games"));
    assert_eq!(files.len(), 29);
    files
}

#[test]
fn every_game_opens_whole_and_replays_as_it_was_played() {
    for file in frozen_games() {
        let (record, name) = (Record::read(&file).unwrap(), file.display());
        let mut texts: [Value; 2] =
            [fs::read_to_string(&file).unwrap(), text_of(&record)].map(|text| text.parse().unwrap());
        texts.iter_mut().for_each(without_what_is_new);
        for field in ["scenario", "options", "seed", "opening", "steps", "marks", "present"] {
            assert!(texts[0][field] == texts[1][field], "{name}: {field}");
        }
        assert!(record.scene_after(record.steps.len()) == *record.scene(), "{name}");
    }
}

#[test]
fn every_game_goes_on_under_todays_rules_and_verifies_from_there() {
    for file in frozen_games() {
        let (record, name) = (Record::read(&file).unwrap(), file.display());
        let orders = |record: &Record| record.steps.iter().filter(|step| step.order.is_some()).count();
        let later = Record::parse(&text_of(&Game::resumed(record.clone()).played(12).record)).unwrap();
        let (unchecked, checked) = (orders(&record), orders(&later) - orders(&record));
        assert_eq!(checked > 0, record.outcome().is_none(), "{name}");
        assert_eq!(later.verify(), Ok(Verified::SinceRevision { begun_under: 1, unchecked, checked }), "{name}");
        assert!(later.take_over(1).unwrap().verify().is_ok(), "{name}");
    }
}

#[test]
fn its_modules_are_fitted_and_what_was_used_this_turn_stays_used() {
    for file in frozen_games() {
        let record = Record::read(&file).unwrap();
        let Some(Order::Engagement(EngagementOrder::Act(action @ Action::Use(module, _)))) =
            record.steps.last().unwrap().order
        else {
            continue;
        };
        let view = record.view();
        assert!(view.player().unwrap().parts.items.has(module) && view.position().unwrap().is_used_up(action.kind()));
    }
}

/// As a later release might have them: every number changed, a module and a class retired, and an active module added.
fn retuned_tables(change: fn(i64) -> i64) -> &'static Content {
    fn retune(key: &str, value: &mut toml::Value, change: fn(i64) -> i64) {
        let limit = match key {
            "colour" | "example" | "power" | "version" => return,
            "reach" | "impulse" | "transwarp_range" | "warp_range" | "rating" => 7,
            "colonies" | "doctrines" => 2,
            "slots" | "flagships_at_once" => 4,
            "hold_out" | "objective" | "flagship" | "turns" | "enemy_plans" => 8,
            "latecomer" | "flagship_turn" => 2,
            "packs" | "modules" | "cost" | "uses" | "free_repeats" => 3,
            "asteroids" | "stars" => 12,
            "most_ships" | "most_enemies" | "worlds" => 20,
            _ => 99,
        };
        match value {
            toml::Value::Integer(number) => *number = change(*number).min(limit),
            toml::Value::Array(list) => list.iter_mut().for_each(|each| retune(key, each, change)),
            toml::Value::Table(table) => table.iter_mut().for_each(|(key, each)| retune(key, each, change)),
            _ => {}
        }
    }
    let texts = BUILT_IN_TABLES.map(|(file, text)| {
        let mut table: toml::Value = toml::from_str(
            &text
                .replace("\"lancer\"", "\"pikeman\"")
                .replace("\"mines\"", "\"caltrops\"")
                .replace("mine_layer", "caltrops"),
        )
        .unwrap();
        if file != "engagement.toml" {
            retune("", &mut table, change);
        }
        (file, toml::to_string(&table).unwrap())
    });
    Content::load(&texts.each_ref().map(|(file, text)| (*file, text.as_str())), None).unwrap()
}

#[test]
fn every_game_opens_and_replays_alike_whatever_becomes_of_the_tables() {
    let replay = |record: &Record| {
        let mut scene = record.opening.clone();
        let frames = record.steps.iter().map(|step| {
            step.events.iter().for_each(|event| scene.apply(event));
            // A retired item comes last among a ship's.
            let mut frame = json!(scene);
            let mut items: Vec<_> = scene.ships.iter().flat_map(|ship| ship.parts.items.all()).map(Item::key).collect();
            items.sort_unstable();
            let lent: Vec<_> = scene.ships.iter().map(|ship| ship.parts.transwarp_range).collect();
            without_what_is_new(&mut frame);
            fingerprint(&json!([frame, items, lent]).to_string())
        });
        frames.collect::<Vec<_>>()
    };
    let mut retired = 0;
    for tables in [retuned_tables(|number| number * 2), retuned_tables(|number| (number + number.signum()) / 2)] {
        assert!(tables.item("mines").is_none() && tables.item("caltrops").is_some());
        for file in frozen_games() {
            let today = replay(&Record::read(&file).unwrap());
            IN_PLACE_OF_BUILT_IN.set(Some(tables));
            let record = Record::read(&file).unwrap();
            assert!(record.scene().content == tables && replay(&record) == today, "{}", file.display());
            retired += usize::from(text_of(&record).contains("\"mines\""));
            let later = Record::parse(&text_of(&Game::resumed(record).played(20).record)).unwrap();
            assert!(later.verify().is_ok(), "{}", file.display());
            IN_PLACE_OF_BUILT_IN.set(None);
        }
    }
    assert!(retired >= 4);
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
    let earned: std::collections::BTreeSet<_> =
        listing.wars.honours.ships_by_deed.iter().map(|ship| ship.key()).collect();
    assert_eq!(earned, ["corsair", "escort", "tender", "tug"].into());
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
    assert!(home.listing().wars.honours.ships_by_deed.iter().any(|ship| ship.key() == "tug"));
}

#[test]
fn its_scores_keep_tables_of_their_own_unless_the_rules_are_the_same() {
    let (_folder, home) = copy_of_home("version-2-home");
    let titles = || home.scores().0.into_iter().map(|table| (table.title, table.entries.len())).collect::<Vec<_>>();
    let before = titles();
    let is_old = |title: &str| title.ends_with("(earlier rules, 1)");
    assert!(before.iter().any(|(title, _)| title.starts_with("The War, cadet") && is_old(title)), "{before:?}");

    let mut war = Game::new(Setup { options: Options::easiest(&scenario("war")), ..builtin("war") });
    assert_eq!(home.finish(&war.play("quit").record, None).unwrap().rank, Some(1));
    assert!(before.iter().all(|table| titles().contains(table)) && titles().len() == before.len() + 1);

    let (_folder, classic) = copy_of_home("version-2");
    assert_eq!(classic.scores().0[0].title, "First Light");
}

#[test]
fn a_game_under_newer_rules_is_refused_and_so_is_an_unknown_row_under_todays() {
    let text = text_of(&Game::new(builtin("war")).record);
    let fault = |from: &str, to: &str| Record::parse(&text.replace(from, to)).unwrap_err().to_string();
    assert!(fault("\"revision\":4", "\"revision\":5").contains("from a newer Transwarp"));
    assert!(fault("\"jemhadar\"", "\"pikeman\"").contains("unknown class \"pikeman\""));
}
