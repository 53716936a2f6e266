//! The kiosk's battle. docs/balance.md has the figures.

use rayon::prelude::*;

use crate::rules::Outcome;
use crate::tactics::Captain;
use crate::tests::harness::Game;

/// The wins in a hundred and the mean score. With no captain, every turn is ended at once.
fn flown(captain: Option<Captain>, seeds: u64) -> (f64, f64) {
    let fly = |seed| {
        let mut game = Game::from_source("visitor", seed);
        if let Some(captain) = captain {
            game.fly(captain, 100);
        }
        while game.record.outcome().is_none() {
            game.play("end");
        }
        (100.0 * f64::from(game.record.outcome() == Some(Outcome::Won)), game.record.points())
    };
    let (wins, points) = (0..seeds).into_par_iter().map(fly).reduce(|| (0.0, 0.0), |a, b| (a.0 + b.0, a.1 + b.1));
    (wins / seeds as f64, points / seeds as f64)
}

#[test]
fn one_push_on_the_first_turn_makes_an_enemy_shoot_another_down() {
    for seed in 0..12 {
        let mut game = Game::from_source("visitor", seed);
        let push = game.view().position().unwrap().crossfire_push().unwrap();
        let deeds = game.order(push.into()).play("end").scene.deeds().unwrap();
        assert_eq!((deeds.kills, deeds.weapon_kills, deeds.hull_lost, deeds.resolve_lost), (1, 0, 0, 0));
        assert!(deeds.crossfire > 0);
    }
}

#[test]
#[ignore = "flies 600 battles"]
fn its_balance_lets_passable_play_win_and_rewards_good_play() {
    let [ace, greedy, passive] = [Some(Captain::Ace), Some(Captain::Greedy), None].map(|captain| flown(captain, 200));
    println!("% won and mean score: ace {ace:.1?}, greedy {greedy:.1?}, passive {passive:.1?}");
    assert!(greedy.0 >= 90.0 && passive.0 == 0.0 && ace.1 >= 1.25 * greedy.1);
}
