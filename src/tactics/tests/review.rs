//! The end screen's chart and its verdict on the dice.

use crate::rules::{Event, Harm, Scene, Seed, Side};
use crate::tactics::Captain;
use crate::tactics::review::{self, Review};
use crate::tests::harness::{Game, skirmish};

fn played(source: &str, captain: Captain, seed: Seed) -> (Scene, Vec<Event>) {
    let mut game = Game::from_source(source, seed);
    let record = &game.fly(captain, usize::MAX).record;
    (record.opening.clone(), record.events().cloned().collect())
}

fn reviewed(source: &str, captain: Captain, seed: Seed) -> Review {
    let (opening, events) = played(source, captain, seed);
    review::of(&opening, events.iter())
}

#[test]
fn the_chart_follows_each_turn_and_fixed_damage_is_no_luck() {
    let ships = ["class = 'federation', damage = 200", "class = 'jemhadar', damage = 100"];
    let review = reviewed(&skirmish(&ships, "size = 2"), Captain::Reckless, 1);
    let line = |label: &str| &review.series.iter().find(|series| series.label == label).unwrap().points;
    assert_eq!(*line("Your hull"), [[0.0, 100.0], [1.0, 75.0], [2.0, 75.0]]);
    assert_eq!(*line("Enemy hull"), [[0.0, 100.0], [1.0, 50.0], [2.0, 0.0]]);
    assert_eq!((review.series.len(), &review.luck), (3, &None));
}

#[test]
fn every_game_has_a_chart_that_ends_with_the_enemy_gone() {
    for (scenario, lines) in [("duel", 2), ("patrol", 3), ("cold-trail", 3)] {
        let review = reviewed(scenario, Captain::Ace, 1);
        assert!(review.series.len() == lines && review.luck.is_some(), "{scenario}");
        for series in review.series {
            assert!(series.points.is_sorted_by_key(|[time, _]| *time) && series.points[0] == [0.0, 100.0]);
            assert!(series.side != Side::Enemy || series.points.last().unwrap()[1] == 0.0);
        }
    }
}

#[test]
fn high_rolls_for_the_player_are_kind_and_for_the_enemy_cruel() {
    let (opening, mut events) = played("duel", Captain::Reckless, 1);
    for (own, theirs, verdict) in [(100, 1, "The dice were very kind"), (1, 100, "The dice were cruel")] {
        for event in &mut events {
            if let Event::Hit { attacker: Some(attacker), harm: Harm::Layers { rolled, .. }, .. } = event {
                *rolled = Some(if attacker.0 == 0 { own } else { theirs });
            }
        }
        let luck = review::of(&opening, events.iter()).luck.unwrap();
        assert!(luck.verdict == verdict && luck.score.abs() > 0.99 && luck.detail.contains("98% above average"));
    }
}

#[test]
fn luck_evens_out() {
    for scenario in ["skirmish", "patrol"] {
        let scores = (0..40).filter_map(|seed| reviewed(scenario, Captain::Reckless, seed).luck).map(|luck| luck.score);
        assert!(scores.sum::<f64>().abs() / 40.0 < 0.3, "{scenario}");
    }
}

#[test]
fn luck_is_told_as_a_share_of_the_damage_to_expect() {
    let ships = ["class = 'federation', damage = 1", "class = 'starship', damage = [700, 900]"];
    let mut game = Game::from_source(&skirmish(&ships, "size = 2"), 1);
    let record = &game.sit_out_turn().record;
    let mut events: Vec<_> = record.events().cloned().collect();
    for event in &mut events {
        if let Event::Hit { harm: Harm::Layers { rolled, .. }, .. } = event {
            *rolled = Some(704);
        }
    }
    let luck = review::of(&record.opening, events.iter()).luck.unwrap();
    assert_eq!(luck.detail, "The enemy's one shot came out 12% below average.");
}
