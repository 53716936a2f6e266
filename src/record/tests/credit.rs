//! A game is credited once: whenever its end is cut short, and however often it is loaded and finished.

use std::path::Path;

use super::power_cut;
use crate::play::{Files, Request};
use crate::record::{Home, Record};
use crate::record::{PastWar, Wars};
use crate::rules::Content;
use crate::rules::{Class, Order, Outcome};
use crate::scenario::{Options, Setup};
use crate::tactics::Captain;
use crate::tests::harness::*;

fn frozen(name: &str) -> Record {
    Record::read(&fixture(&format!("version-2-games/{name}.json"))).unwrap()
}

/// The ace's game, with the order that wins it still to give.
fn one_order_from_won(setup: Setup) -> (Record, Order) {
    let mut game = Game::new(setup);
    let mut orders: Vec<_> = game.fly(Captain::Ace, 2000).record.steps.iter().filter_map(|step| step.order).collect();
    assert_eq!(game.record.outcome(), Some(Outcome::Won));
    let last = orders.pop().unwrap();
    game.restart(game.record.setup.seed);
    for order in orders {
        game.order(order);
    }
    (game.record, last)
}

fn cadet_war() -> (Record, Order) {
    one_order_from_won(Setup { options: Options::easiest(&scenario("war")), ..builtin("war") })
}

/// In the window, which is then closed.
fn play(home: &Home, record: &Record, order: Order) {
    let mut app = HeadlessApp::at(home.clone());
    app.request(Request::Resume(Box::new(record.clone()))).settle().game().order(order);
    app.settle();
}

/// Autosaves, finished games, past Wars, scores, their replays, stars and medals.
fn kept(folder: &Path) -> [usize; 7] {
    ["autosaves", "recent", "wars", "scores", "scores/replays", "progress", "medals"].map(|kind| {
        files_in(&folder.join(kind)).iter().filter(|path| path.parent() == Some(&folder.join(kind))).count()
    })
}

#[test]
fn an_end_that_is_stopped_after_any_of_its_files_is_credited_once_at_the_next_start() {
    let (war, mission) = (cadet_war(), one_order_from_won(builtin("first-light")));
    let won = Game::resumed(war.0.clone()).order(war.1).record.clone();
    let medals = crate::rules::war::medals_earned(&won.opening, won.events()).len();
    for ((record, last), credited) in [(war, [0, 1, 1, 1, 1, 0, medals]), (mission, [0, 1, 0, 1, 1, 1, 0])] {
        for record in [record.clone().with_own_identity(), record] {
            let mut stops = 0;
            for changes in 0.. {
                let folder = tempfile::tempdir().unwrap();
                let home = Home::at(folder.path());
                let was_stopped = power_cut::after(changes, folder.path(), || play(&home, &record, last));
                if kept(folder.path())[..2] == [0, 0] {
                    // Not even the last order was saved, so the player gives it again.
                    play(&home, &record, last);
                }
                // The start that makes amends can be stopped too.
                power_cut::after(1, folder.path(), || drop(home.listing()));
                for _start in 0..2 {
                    assert_eq!(home.listing().errors, []);
                    assert_eq!(kept(folder.path()), credited, "stopped after {changes}");
                }
                stops += usize::from(was_stopped);
                if !was_stopped {
                    break;
                }
            }
            assert_eq!(stops, credited.iter().sum::<usize>() + 2, "each file, the autosave, and its removal");
        }
    }
}

#[test]
fn a_war_has_one_line_for_its_best_ending_however_often_a_save_of_it_is_finished() {
    let (record, last) = cadet_war();
    for record in [record.clone().with_own_identity(), record] {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        home.save_as("Nearly", &record).unwrap();
        for order in [Order::Quit, last, last, last, Order::Quit] {
            play(&home, &Record::read(&home.listing().named.games[0].path).unwrap(), order);
        }
        let listing = home.listing();
        assert_eq!([listing.wars.past.len(), listing.wars.won.len(), listing.tables[0].entries.len()], [1; 3]);
        assert_eq!(listing.finished.games.len(), 2, "each way that it ended can be watched");
    }
}

#[test]
fn two_wars_on_one_seed_are_two_and_so_is_a_take_over() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    for _ in 0..2 {
        let mut app = HeadlessApp::at(home.clone());
        app.request(Request::Start(builtin("war"))).settle().game().order(Order::Quit);
        app.settle();
    }
    let first = Record::read(&home.listing().finished.games[0].path).unwrap();
    play(&home, &first.take_over(1).unwrap(), Order::Quit);
    assert!(home.listing().wars.past.iter().map(|war| war.is_clean).eq([false, true, true]));
}

#[test]
fn hidden_ships_shown_in_one_copy_keep_every_copy_off_the_table() {
    let (record, last) = one_order_from_won(builtin("cold-trail"));
    let copies: [fn(&Record) -> Record; 2] = [Record::clone, |record| record.take_over(1).unwrap()];
    for (record, copy) in [record.clone().with_own_identity(), record].into_iter().zip(copies) {
        let folder = tempfile::tempdir().unwrap();
        let (home, mut inspected) = (Home::at(folder.path()), copy(&record));
        inspected.exclusions.revealed = true;
        Files::for_owner(home.clone()).0.keep(&mut inspected);
        play(&home, &record, last);
        assert_eq!(home.listing().tables, []);
        play(&home, &record.with_own_identity(), last);
        assert_eq!(home.listing().tables.len(), 1, "another game on that seed still counts");
    }
}

#[test]
fn a_war_from_before_medals_still_earns_its_ship_and_it_stays_earned() {
    let folder = tempfile::tempdir().unwrap();
    let (home, tug) = (Home::at(folder.path()), Class::named("tug").unwrap());
    let (mut files, is_locked) = (Files::for_owner(home.clone()).0, || !home.honours().0.ships_by_deed.contains(&tug));
    let mut aided = frozen("war-two-flagships-down");
    aided.exclusions.autopilot = true;
    assert_eq!([files.keep(&mut aided), files.keep(&mut frozen("war-at-course"))], [[]; 2]);
    assert!(is_locked());
    files.keep(&mut frozen("war-two-flagships-down"));
    drop(files);
    home.listing().unfinished.games.iter().for_each(|saved| home.delete(saved).unwrap());
    assert!(!is_locked() && home.honours().0.lock_on(tug).is_none());
}

#[test]
fn medals_are_kept_once_and_open_what_a_fresh_war_deals() {
    let folder = tempfile::tempdir().unwrap();
    let (home, (record, last), now) = (Home::at(folder.path()), cadet_war(), jiff::Timestamp::now());
    let withheld = || home.as_earned(builtin("war")).options.withheld;
    assert_eq!((withheld().packs.len(), withheld().items.len()), (2, 6));
    let won = Game::resumed(record).order(last).record.clone();
    let earned = home.keep_honours(&won, now).unwrap();
    assert!(earned.iter().any(|medal| medal.key() == "peace"));
    assert_eq!(
        (home.keep_honours(&won, now).unwrap(), home.honours().0.earned_in(won.game_id()).len()),
        (vec![], earned.len())
    );
    assert!(withheld().packs.len() < 2 && home.as_earned(builtin("engagement")).options.withheld.is_nothing());
}

#[test]
fn a_win_opens_the_next_rank_for_its_ship_unless_it_was_aided() {
    let (record, last) = cadet_war();
    let won = PastWar::of(&Game::resumed(record).order(last).record, jiff::Timestamp::now()).unwrap();
    let (levels, [cruiser, tug]) =
        (&Content::built_in().war.levels, ["federation", "tug"].map(|key| Class::named(key).unwrap()));
    let open = |ship, rank: usize, was_hinted| -> Vec<_> {
        let wars = Wars {
            won: vec![PastWar { level: levels[rank - 1], was_hinted, ..won.clone() }.into()],
            ..Wars::default()
        };
        levels.iter().filter(|&&level| wars.is_open(ship, level)).map(|level| level.rank()).collect()
    };
    assert_eq!([open(cruiser, 4, false), open(cruiser, 1, true)], [[1, 4, 5, 8], [1, 2, 4, 8]]);
    assert_eq!([open(cruiser, 4, true), open(tug, 4, false), open(cruiser, 12, false)], [[1, 4, 8]; 3]);
}

#[test]
fn only_the_usual_war_with_its_own_ship_on_a_day_that_has_come_is_that_days_own() {
    let evening = "2027-01-31T23:59:00Z".parse().unwrap();
    let day = |seed, level: Option<&str>, ship: Option<&str>| {
        let options = Options { level: level.map(Into::into), ship: ship.and_then(Class::named), ..Options::default() };
        Game::new(Setup { options, ..setup("war", seed) }).record.day_of_war(evening).map(|day| day.to_string())
    };
    assert_eq!(day(20270131, None, None).as_deref(), Some("2027-01-31"));
    assert_eq!(day(20270130, Some("captain"), Some("corsair")).as_deref(), Some("2027-01-30"));
    let others = [day(20270131, Some("cadet"), None), day(20270130, None, None), day(20270201, None, Some("escort"))];
    assert_eq!((others, day(20270132, None, None), day(990101, None, None)), ([None, None, None], None, None));
    let own = format!("{}\n# mine", scenario("war").source);
    assert_eq!([setup(&own, 20270131).day_of_war(evening), setup("duel", 20270131).day_of_war(evening)], [None; 2]);
}

#[test]
fn only_the_war_of_the_day_has_a_line_to_share() {
    let line = |seed| {
        PastWar::of(&Game::new(setup("war", seed)).play("quit").record, "2027-01-31T12:00:00Z".parse().unwrap())
            .unwrap()
            .line_to_share()
    };
    let expected = "Transwarp, the War of 2027-01-31, in the cruiser: given up on stardate 1. Flagships ☆☆☆ Worlds ●●●●●●●● Score 0";
    assert_eq!((line(20270131).as_deref(), line(7)), (Some(expected), None));
}

#[test]
fn giving_up_scores_nought_with_no_sign() {
    for name in ["war", "engagement", "patrol"] {
        let mut game = Game::new(builtin(name));
        let shown = crate::words::score_items(&game.play("quit").view());
        assert!(game.record.points().is_sign_positive(), "{name}");
        assert!(shown.iter().all(|(_, figure)| !figure.starts_with("-0")), "{shown:?}");
    }
    assert_eq!([-0.0, -0.3, 12.6].map(crate::words::points), ["0", "0", "13"]);
}
