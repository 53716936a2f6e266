//! The autopilot captains, and simulation.

use strum::VariantArray;

use crate::rules::patrol::ShipSystem;
use crate::rules::{Class, Dice, GameWorld, Order, Refusal, Rules, Sector, ShipId, View};
use crate::scenario::{CustomBattle, Options, Setup, builtins};
use crate::tactics::sim::{self, MOST_TURNS, Totals};
use crate::tactics::{Captain, Pilot, forecast, hint, hint_avoiding, ratings};
use crate::tests::harness::{Game, setup, skirmish};

fn totals(setup: &Setup, captain: Captain, games: u64) -> Totals {
    sim::run(setup, captain, games, || {})
}

/// Whether the game ends within so many orders. Fails on a refusal that the captain could foresee.
fn fly(source: &str, captain: Captain, orders: usize) -> bool {
    let (mut game, mut pilot) = (Game::from_source(source, 5), Pilot::new(captain, 5));
    for _ in 0..orders {
        if game.scene.turn.ending.is_some() {
            return true;
        }
        let order = pilot.order(&game.view());
        assert!(!matches!(order, Order::Cheat(_) | Order::Quit | Order::Debug | Order::OpenHiddenMenu));
        match game.submit(order) {
            Ok(_) => {}
            Err(Refusal::SomethingCloaked | Refusal::SomethingInNebula) => pilot.refused(order),
            Err(refusal) => panic!("{captain} gave {order:?}: {refusal}\n{source}"),
        }
    }
    false
}

#[test]
fn every_captain_gives_legal_orders_in_every_built_in_scenario() {
    for (builtin, &captain) in builtins().iter().flat_map(|builtin| Captain::VARIANTS.iter().map(move |c| (builtin, c)))
    {
        fly(builtin.id, captain, 30);
    }
}

#[test]
fn every_captain_can_fly_every_class_on_boards_full_and_vast() {
    let enemies = |each| ["klingon", "jemhadar", "borg"].map(|key| (Class::named(key).unwrap(), each)).to_vec();
    for player in Class::of_game(Rules::Skirmish) {
        for (size, each) in [(2, 1), (7, 2), (100, 333)] {
            let battle = CustomBattle { size, player, enemies: enemies(each), hunted: true };
            for &captain in Captain::VARIANTS.iter() {
                fly(&battle.scenario().unwrap().source, captain, 4);
            }
        }
    }
}

#[test]
fn extreme_ships_get_an_order_and_a_hint() {
    let stranded =
        "star = [{ at = [0, 1] }, { at = [1, 0], to = [1, 1] }]\nobjective = 'reach'\nbeacon = [{ at = [5, 5] }]";
    for (player, rest) in [
        ("range = 100, at = [0, 0]", "size = 100"),
        ("hull = 1, shields = 0, damage = 0", "size = 2"),
        ("hull = 1000000, shields = 1000000, damage = [0, 1000000]", "size = 3\nturns = 1"),
        ("at = [0, 0]", stranded),
    ] {
        let ships = [&format!("class = 'borg', {player}"), "class = 'klingon', count = 2, tactic = 'hunt'"];
        let source = skirmish(&ships, rest);
        for &captain in Captain::VARIANTS.iter() {
            fly(&source, captain, 6);
        }
        let view = Game::from_source(&source, 1).view();
        assert!(
            hint(&view).is_some() && ratings(&view).iter().flatten().all(|(_, rating)| (0.0..=1.0).contains(rating))
        );
    }
}

#[test]
fn a_crippled_enterprise_still_gets_legal_orders_until_the_end() {
    let mut dice = Dice::new(3);
    for seed in 0..60 {
        let damaged: Vec<_> =
            ShipSystem::VARIANTS.iter().filter(|_| dice.chance(0.3)).map(|system| system.key()).collect();
        let (energy, torpedoes) = (dice.pick(&[30, 300, 900, 4000]).unwrap(), dice.between(0, 2));
        let source = format!(
            "rules = 'patrol'\nstardates = 6\nstarbase = [{{ quadrant = [4, {}] }}]\n\
            star = [{{ quadrant = [4, 4], count = 12 }}]\n\
            [[ship]]\nclass = 'enterprise'\nplayer = true\nquadrant = [4, 4]\n\
            energy = {energy}\ntorpedoes = {torpedoes}\ndamaged = {damaged:?}\n\
            [[ship]]\nclass = 'battlecruiser'\nquadrant = [4, {}]\ncount = 3",
            4 + seed % 3,
            4 + seed % 2
        );
        for &captain in Captain::VARIANTS {
            assert!(fly(&source, captain, 400), "{captain} never finished\n{source}");
        }
    }
}

#[test]
fn nothing_depends_on_where_a_cloaked_ship_really_is() {
    let ships = ["class = 'federation', at = [5, 5], shields = 500", "class = 'klingon', at = [5, 8], tactic = 'hunt'"];
    let mut game = Game::from_source(&skirmish(&ships, ""), 1);
    let seen = game.ship(1).at;
    game.sit_out_turn();
    let advice = |at: Sector| {
        let mut scene = game.world.scene();
        scene.ships[1].at = at;
        let view = View::of(scene);
        let orders: Vec<_> = Captain::VARIANTS.iter().map(|&captain| Pilot::new(captain, 9).order(&view)).collect();
        (orders, hint(&view), ratings(&view), forecast::moves(&view))
    };
    let answers: Vec<_> = seen.neighbours().map(advice).collect();
    assert!(answers.iter().all(|answer| *answer == answers[0]));
}

#[test]
fn a_refused_order_is_not_given_again() {
    let view = Game::from_source("skirmish", 1).view();
    for &captain in Captain::VARIANTS {
        let (mut pilot, mut given) = (Pilot::new(captain, 1), Vec::new());
        while let order @ Order::Move(_) = pilot.order(&view) {
            assert!(!given.contains(&order), "{captain} gave {order:?} twice");
            given.push(order);
            pilot.refused(order);
            assert!(!given.contains(&hint_avoiding(&view, &given).unwrap().order));
        }
    }
}

#[test]
fn the_ace_strikes_from_where_only_one_enemy_can_answer() {
    let ships = [
        "class = 'federation', at = [5, 4]",
        "class = 'starship', at = [3, 4], tactic = 'hold'",
        "class = 'jemhadar', at = [3, 5], tactic = 'hold'",
    ];
    let view = Game::from_source(&skirmish(&ships, ""), 1).view();
    let (hint, ratings) = (hint(&view).unwrap(), ratings(&view).unwrap());
    assert_eq!(hint.order, Order::Move(Sector::new(4, 3)));
    assert!(hint.reason.starts_with("Move to 4, 3 and take on the Starship: 60% to kill"), "{}", hint.reason);
    assert!(ratings.len() == 9 && ratings.contains(&(Sector::new(4, 3), 1.0)));
}

#[test]
fn the_ace_shoots_the_ship_that_could_kill_it() {
    let ships = [
        "class = 'federation', at = [0, 0]",
        "class = 'starship', at = [0, 1], tactic = 'hold'",
        "class = 'jemhadar', at = [1, 0], tactic = 'hold'",
    ];
    let mut game = Game::from_source(&skirmish(&ships, ""), 1);
    game.order(Order::Pass);
    let view = game.view();
    assert_eq!(hint(&view).unwrap().order, Order::Torpedo(view.ship(ShipId(2)).unwrap().at));
}

#[test]
fn totals_do_not_depend_on_the_number_of_threads() {
    for (scenario, captain, games) in
        [("skirmish", Captain::Random, 30), ("patrol", Captain::Reckless, 12), ("first-cut", Captain::Ace, 6)]
    {
        let on = |threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| totals(&setup(scenario, 1), captain, games))
        };
        assert_eq!(on(1), on(3));
    }
}

#[test]
fn a_game_that_cannot_end_is_cut_off() {
    let source = skirmish(&["class = 'transport'", "class = 'transport'"], "");
    let cut_off = Totals { games: 1, unfinished: 1, turns: MOST_TURNS.into(), ..Totals::default() };
    assert_eq!(totals(&setup(&source, 1), Captain::Reckless, 1), cut_off);
}

#[test]
fn the_reckless_captain_meets_the_rulebooks_check_figures() {
    assert!((325..=375).contains(&totals(&setup("skirmish", 1), Captain::Reckless, 500).won));
    for (hull, wins) in [(100, 292..=300), (200, 255..=285), (400, 125..=175)] {
        let duel = Setup {
            options: Options { enemy_hull: Some(hull), level: None, ..Options::default() },
            ..setup("duel", 1)
        };
        assert!(wins.contains(&totals(&duel, Captain::Reckless, 300).won), "against hull {hull}");
    }
}

#[test]
fn the_ace_wins_duels_and_patrols_that_the_reckless_captain_loses() {
    assert_eq!(totals(&setup("duel", 1), Captain::Ace, 4).won, 4);
    assert!(totals(&setup("patrol", 1), Captain::Reckless, 20).won <= 4);
    for (level, wins) in [("cadet", 19..=20), ("captain", 17..=20), ("admiral", 10..=17)] {
        let patrol = Setup {
            options: Options { enemy_hull: None, level: Some(level.into()), ..Options::default() },
            ..setup("patrol", 1)
        };
        assert!(wins.contains(&totals(&patrol, Captain::Ace, 20).won), "as {level}");
    }
}
