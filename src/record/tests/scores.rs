//! Points, tables and progress.

use std::sync::Arc;
use std::{fs, thread};

use crate::record::{Fault, Home, Record, ScoreExclusions};
use crate::rules::patrol::Score;
use crate::rules::{Direction, Ending, Order};
use crate::scenario::{Options, Scenario, Setup, builtins};
use crate::tests::harness::*;

/// A duel that the first shot after `passes` turns wins. The player takes 10 a turn, and repairs it.
fn win_after(passes: usize) -> Record {
    let source = "name = 'Target'\nrules = 'duel'\npar = { turns = 2, hull = 50 }\nship = [
        { class = 'fighter', player = true, at = [0, 0], damage = 400 },
        { class = 'fighter', at = [0, 1], damage = 10, tactic = 'hold' }]";
    let mut game = Game::of(Arc::new(Scenario::parse("target", source).unwrap()), passes as u64);
    for _ in 0..2 * passes + 1 {
        game.order(Order::Pass);
    }
    game.order(Order::Fire(Direction::E));
    game.record.with_own_identity()
}

fn given_up(scenario: Arc<Scenario>, options: Options) -> Record {
    let mut game = Game::new(Setup { scenario, options, seed: 1 });
    game.order(Order::Quit);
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
    let patrol = Game::of(small("patrol"), 1).finished();
    assert_eq!(patrol.points(), Score::of(patrol.scene()).unwrap().total());
}

#[test]
fn a_table_shows_its_ten_best_and_deletes_none() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    for passes in (0..12).rev() {
        assert_eq!(home.finish(&win_after(passes), Some(" JLPX")).unwrap().rank, Some(1));
    }
    assert_eq!(home.finish(&win_after(12), None).unwrap().rank, None);
    let mut tie = win_after(1);
    tie.setup.seed = 99;
    assert_eq!(home.rank(&tie), Some(3), "a tie goes behind the earlier game");
    assert!(seeds(&home).into_iter().eq(0..10));
    for entry in &home.scores().0[0].entries {
        let replay = Record::read(&entry.replay()).unwrap();
        assert_eq!((replay.points(), replay.setup.seed), (entry.points, entry.seed));
        assert_eq!(entry.initials.as_deref(), Some("JLP"));
    }
    assert_eq!(files_in(&folder.path().join("scores")).len(), 2 * 12);
}

#[test]
fn marked_and_unfinished_games_earn_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (home, clean) = (Home::at(folder.path()), ScoreExclusions::default());
    let exclusions = [
        ScoreExclusions { cheated: true, ..clean },
        ScoreExclusions { autopilot: true, ..clean },
        ScoreExclusions { taken_over: true, ..clean },
        ScoreExclusions { edited: true, ..clean },
        ScoreExclusions { revealed: true, ..clean },
    ];
    for exclusions in exclusions {
        let finished = home.finish(&Record { exclusions, ..win_after(0) }, None).unwrap();
        assert_eq!((finished.rank, finished.stars), (None, None));
    }
    assert_eq!(home.finish(&Game::of(small("duel"), 1).record, None).unwrap_err().fault, Fault::Unfinished);
    assert!(seeds(&home).is_empty());
    assert_eq!(home.listing().finished.games.len(), 5);
}

#[test]
fn each_scenario_level_and_hull_has_its_own_table() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let hull = |hull| Options { enemy_hull: Some(hull), level: None, ..Options::default() };
    let level = |name: &str| Options { enemy_hull: None, level: Some(name.into()), ..Options::default() };
    let copy = |edit: fn(&str) -> String| Arc::new(Scenario::parse("duel", &edit(&scenario("duel").source)).unwrap());
    let games = [
        (scenario("duel"), Options::default()),
        (scenario("duel"), hull(400)),
        (copy(|text| text.lines().collect::<Vec<_>>().join("\r\n")), hull(400)),
        (copy(|text| format!("{text}damage = 1\n")), hull(400)),
        (scenario("duel"), hull(100)),
        (scenario("patrol"), Options::default()),
        (scenario("patrol"), level("captain")),
        (scenario("patrol"), level("cadet")),
    ];
    for ((scenario, options), seed) in games.into_iter().zip(1..) {
        let mut record = given_up(scenario, options);
        record.setup.seed = seed;
        home.finish(&record, None).unwrap();
    }
    let tables = home.scores().0;
    let shape: Vec<_> = tables.iter().map(|table| (&*table.title, table.entries.len())).collect();
    assert!(shape[4].0.starts_with("Duel (file "));
    let built_in =
        [("Duel, enemy hull 100", 1), ("Duel, enemy hull 400", 3), ("Patrol, cadet", 1), ("Patrol, captain", 2)];
    assert_eq!(shape[..4], built_in);
}

#[test]
fn no_table_makes_way_for_another() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    home.finish(&given_up(small("patrol"), Options::default()), None).unwrap();
    let entry = fs::read_to_string(
        files_in(&folder.path().join("scores")).into_iter().min_by_key(|path| path.iter().count()).unwrap(),
    )
    .unwrap();
    for number in 0..300 {
        let copy = entry.replace("\"table\": \"file ", &format!("\"table\": \"file {number}"));
        fs::write(folder.path().join(format!("scores/{number}.json")), copy).unwrap();
    }
    home.finish(&win_after(0), None).unwrap();
    assert_eq!(home.scores().0.len(), 302);
}

#[test]
fn the_kiosk_shows_only_today_and_leaves_the_owner_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (owner, kiosk) = (Home::at(folder.path()), Home::at(folder.path()).kiosk());
    owner.finish(&win_after(3), None).unwrap();
    for _ in 0..10 {
        kiosk.finish(&win_after(0), Some("AAA")).unwrap();
    }
    let today = kiosk.scores().0[0].entries[0].date;
    for path in files_in(&folder.path().join("kiosk/scores")) {
        let text = fs::read_to_string(&path).unwrap();
        fs::write(path, text.replace(&today.to_string(), &today.yesterday().unwrap().to_string())).unwrap();
    }
    assert!(seeds(&kiosk).is_empty());
    assert_eq!(kiosk.finish(&win_after(9), None).unwrap().rank, Some(1));
    assert_eq!(files_in(&folder.path().join("kiosk/scores")).len(), 2 * 11);
    kiosk.clear_scores().unwrap();
    assert_eq!(files_in(&folder.path().join("kiosk/scores")).len(), 2 * 10, "yesterday's stay");
    assert_eq!((seeds(&kiosk), seeds(&owner)), (vec![], vec![3]));
}

#[test]
fn stars_only_rise_and_only_built_in_missions_keep_them() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    assert_eq!([0, 5].map(|passes| home.finish(&win_after(passes), None).unwrap().stars), [Some(3), Some(2)]);
    assert!(home.progress().0.is_empty());
    for mission in builtins().iter().filter(|builtin| builtin.series == Some(crate::scenario::Series::Campaign)) {
        let mut record = given_up(mission.scenario.clone(), Options::default());
        record.present.scene.turn.ending = Some(Ending::EnemiesDestroyed);
        assert_eq!(home.finish(&record, None).unwrap().stars, home.progress().0.get(mission.id).copied());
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
    assert!(home.scores().0[0].entries.iter().all(|entry| Record::read(&entry.replay()).is_ok()));
    assert_eq!(home.progress(), ((0..6).map(|round| (format!("mission {round}"), 3)).collect(), Vec::new()));
}

#[test]
fn a_seed_has_one_row_for_its_best_game_except_in_the_kiosk() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let ranks = |home: &Home| {
        [3, 3, 5, 1].map(|passes| {
            let mut record = win_after(passes);
            record.setup.seed = 7;
            home.finish(&record, None).unwrap().rank
        })
    };
    assert_eq!(ranks(&home), [Some(1), None, None, Some(1)]);
    assert_eq!((seeds(&home), home.scores().0[0].entries[0].points), (vec![7], win_after(1).points()));
    assert_eq!(ranks(&home.kiosk()), [Some(1), Some(2), Some(3), Some(1)]);
}

#[test]
fn tables_are_listed_in_the_campaigns_order_and_then_by_level_or_hull() {
    use crate::scenario::Setup;
    use crate::tests::harness::{Game, builtin};
    let folder = tempfile::tempdir().unwrap();
    let home = crate::record::Home::at(folder.path());
    let hull = |hull| Setup { options: Options { enemy_hull: Some(hull), ..Options::default() }, ..builtin("duel") };
    let level = |level: &str| Setup {
        options: Options { level: Some(level.into()), ..Options::default() },
        ..builtin("patrol")
    };
    for setup in
        [builtin("cold-trail"), level("admiral"), hull(1000), builtin("first-light"), level("cadet"), hull(200)]
    {
        home.finish(&Game::new(setup).play("quit").record, None).unwrap();
    }
    let titles: Vec<_> = home.scores().0.into_iter().map(|table| table.title).collect();
    assert_eq!(
        titles,
        [
            "Duel, enemy hull 200",
            "Duel, enemy hull 1000",
            "Patrol, cadet",
            "Patrol, admiral",
            "First Light",
            "Cold Trail"
        ]
    );
}
