//! Points, tables and progress.

use std::sync::Arc;
use std::{fs, thread};

use super::games::*;
use crate::record::scores::{ENTRIES_KEPT, TABLES_KEPT};
use crate::record::{Fault, Home, Marks, Record};
use crate::rules::patrol::Score;
use crate::rules::{Direction, Ending, Order};
use crate::scenario::{Options, Scenario, builtins};

/// A duel that the first shot after `passes` turns wins. The player takes 10 a turn, and repairs it.
fn win_after(passes: usize) -> Record {
    let source = "name = 'Target'\nrules = 'duel'\npar = { turns = 2, hull = 50 }\nship = [
        { class = 'fighter', player = true, at = [0, 0], damage = 400 },
        { class = 'fighter', at = [0, 1], damage = 10, tactic = 'hold' }]";
    let mut game = Game::new(Arc::new(Scenario::parse("target", source).unwrap()), passes as u64);
    (0..2 * passes + 1).for_each(|_| game.submit(Order::Pass));
    game.submit(Order::Fire(Direction::E));
    game.record
}

fn given_up(scenario: Arc<Scenario>, options: Options) -> Record {
    let mut game = Game::with(scenario, options, 1);
    game.submit(Order::Quit);
    game.record
}

fn seeds(home: &Home) -> Vec<u64> {
    home.scores().0.iter().flat_map(|table| &table.entries).map(|entry| entry.seed).collect()
}

#[test]
fn points_follow_the_documented_formula() {
    assert_eq!(win_after(0).points(), (100.0 + 500.0 + 300.0 * 390.0 / 400.0 + 200.0_f64).round());
    assert_eq!(win_after(10).points(), win_after(0).points() - 100.0);
    assert_eq!(given_up(small("duel"), Options::default()).points(), 0.0);
    let patrol = Game::new(small("patrol"), 1).finished();
    assert_eq!(patrol.points(), Score::of(patrol.scene()).unwrap().total());
}

#[test]
fn a_table_keeps_its_best_with_their_replays() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    for passes in (0..12).rev() {
        assert_eq!(home.finish(&win_after(passes), Some(" JLPX")).unwrap().rank, Some(1));
    }
    assert_eq!(home.finish(&win_after(12), None).unwrap().rank, None);
    assert_eq!(home.rank(&win_after(1)), Some(3), "a tie goes behind the earlier game");
    assert!(seeds(&home).into_iter().eq(0..10));
    for entry in &home.scores().0[0].entries {
        let replay = Record::read(&entry.replay).unwrap();
        assert_eq!((replay.points(), replay.setup.seed), (entry.points, entry.seed));
        assert_eq!(entry.initials.as_deref(), Some("JLP"));
    }
    assert_eq!(files_in(&folder.path().join("scores")).len(), 2 * ENTRIES_KEPT);
}

#[test]
fn marked_and_unfinished_games_earn_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (home, clean) = (Home::at(folder.path()), Marks::default());
    let marks = [
        Marks { cheated: true, ..clean },
        Marks { autopilot: true, ..clean },
        Marks { taken_over: true, ..clean },
        Marks { edited: true, ..clean },
    ];
    for marks in marks {
        let finished = home.finish(&Record { marks, ..win_after(0) }, None).unwrap();
        assert_eq!((finished.rank, finished.stars), (None, None));
    }
    assert_eq!(home.finish(&Game::new(small("duel"), 1).record, None).unwrap_err().fault, Fault::Unfinished);
    assert!(seeds(&home).is_empty());
    assert_eq!(home.recent().len(), 4);
}

#[test]
fn each_scenario_level_and_hull_has_its_own_table() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let hull = |hull| Options { enemy_hull: Some(hull), level: None };
    let level = |name: &str| Options { enemy_hull: None, level: Some(name.into()) };
    let copy = |edit: fn(&str) -> String| Arc::new(Scenario::parse("duel", &edit(&builtin("duel").source)).unwrap());
    let games = [
        (builtin("duel"), Options::default()),
        (builtin("duel"), hull(400)),
        (copy(|text| text.lines().collect::<Vec<_>>().join("\r\n")), hull(400)),
        (copy(|text| format!("{text}damage = 1\n")), hull(400)),
        (builtin("duel"), hull(100)),
        (builtin("patrol"), Options::default()),
        (builtin("patrol"), level("captain")),
        (builtin("patrol"), level("cadet")),
    ];
    for (scenario, options) in games {
        home.finish(&given_up(scenario, options), None).unwrap();
    }
    let tables = home.scores().0;
    let shape: Vec<_> = tables.iter().map(|table| (&*table.title, table.entries.len())).collect();
    assert!(shape[0].0.starts_with("Duel (file "));
    let built_in =
        [("Duel, enemy hull 100", 1), ("Duel, enemy hull 400", 3), ("Patrol, cadet", 1), ("Patrol, captain", 2)];
    assert_eq!(shape[1..], built_in);
}

#[test]
fn the_table_entered_longest_ago_makes_way_for_a_new_one() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    home.finish(&win_after(0), None).unwrap();
    let entry = fs::read_to_string(files_in(&folder.path().join("scores")).iter().min().unwrap()).unwrap();
    for number in 1..TABLES_KEPT {
        let path = folder.path().join(format!("scores/{number}.json"));
        fs::write(path, entry.replace("\"table\": \"", &format!("\"table\": \"{number}"))).unwrap();
    }
    home.finish(&given_up(builtin("skirmish"), Options::default()), None).unwrap();
    let tables = home.scores().0;
    assert!(tables.len() == TABLES_KEPT && tables.iter().any(|table| table.title == "Skirmish"));
}

#[test]
fn the_kiosk_shows_only_today_and_leaves_the_owner_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (owner, kiosk) = (Home::at(folder.path()), Home::at(folder.path()).kiosk());
    owner.finish(&win_after(3), None).unwrap();
    (0..10).for_each(|_| _ = kiosk.finish(&win_after(0), Some("AAA")).unwrap());
    let today = kiosk.scores().0[0].entries[0].date;
    for path in files_in(&folder.path().join("kiosk/scores")) {
        let text = fs::read_to_string(&path).unwrap();
        fs::write(path, text.replace(&today.to_string(), &today.yesterday().unwrap().to_string())).unwrap();
    }
    assert!(seeds(&kiosk).is_empty());
    assert_eq!(kiosk.finish(&win_after(9), None).unwrap().rank, Some(1));
    assert_eq!(files_in(&folder.path().join("kiosk/scores")).len(), 2);
    kiosk.clear_scores().unwrap();
    assert_eq!((seeds(&kiosk), seeds(&owner)), (vec![], vec![3]));
}

#[test]
fn stars_only_rise_and_only_built_in_missions_keep_them() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    assert_eq!([0, 5].map(|passes| home.finish(&win_after(passes), None).unwrap().stars), [Some(3), Some(2)]);
    assert!(home.progress().0.is_empty());
    for mission in builtins().iter().filter(|builtin| builtin.is_mission) {
        let mut record = given_up(mission.scenario.clone(), Options::default());
        record.present.scene.turn.ending = Some(Ending::EnemiesDestroyed);
        assert_eq!(home.finish(&record, None).unwrap().stars, home.progress().0.get(mission.name).copied());
    }
    [1, 3, 2, 0].into_iter().for_each(|stars| home.raise_progress("drill", stars).unwrap());
    assert_eq!(home.progress().0["drill"], 3);
}

#[test]
fn copies_running_at_once_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    thread::scope(|scope| {
        for copy in 0..4 {
            let home = &home;
            scope.spawn(move || {
                for round in (0..6).rev() {
                    home.finish(&win_after(round * 4 + copy), None).unwrap();
                    home.raise_progress(&format!("mission {round}"), copy as u32).unwrap();
                }
            });
        }
    });
    assert!(seeds(&home).into_iter().eq(0..10));
    assert!(home.scores().0[0].entries.iter().all(|entry| Record::read(&entry.replay).is_ok()));
    assert_eq!(home.progress(), ((0..6).map(|round| (format!("mission {round}"), 3)).collect(), Vec::new()));
}
