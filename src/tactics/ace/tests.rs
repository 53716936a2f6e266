//! Holds the ace's model to the real rules. With fixed rolls and nothing hidden, it must foretell each turn.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use super::fire::Spent;
use super::guess;
use super::model::{Model, PLAYER, Position};
use crate::rules::classic::pursuit::Choices;
use crate::rules::{Cheat, Event, Order, Prompt, ShipId, Side, Weapon};
use crate::tactics::{board, forecast};
use crate::tests::harness::{Game, cases};
use crate::tests::properties::generators;

/// Sums of several beams are off by the rounding of each.
const TOLERANCE: f64 = 2.0;

fn skirmish() -> impl Strategy<Value = String> {
    let ship = |tactics: &'static [&str]| {
        (generators::ship(), select(tactics), 50..900)
            .prop_map(|(ship, tactic, roll)| format!("{ship}damage = {roll}\ntactic = '{tactic}'\n"))
    };
    let allies =
        prop::collection::vec(ship(&["hold", "convoy", "wander"]).prop_map(|ship| ship + "ally = true\n"), 0..4);
    let enemies = prop::collection::vec(ship(&["hunt", "hunt", "raid", "raid", "hold", "wander"]), 1..7);
    (5..10, ship(&["hold"]), allies, enemies).prop_map(|(size, player, allies, enemies)| {
        format!(
            "rules = 'skirmish'\nsize = {size}\n{player}player = true\n{}{}\
             [[star]]\ncount = 3\n[[nebula]]\ncount = 8\n[[starbase]]\n[[beacon]]\ncount = 2",
            allies.concat(),
            enemies.concat()
        )
    })
}

fn duel() -> impl Strategy<Value = String> {
    (2..5, 1..4, 30..300).prop_map(|(size, count, roll)| {
        format!(
            "rules = 'duel'\nsize = {size}\n[[ship]]\nclass = 'fighter'\nplayer = true\nhull = 2000\ndamage = {roll}\n\
             [[ship]]\nclass = 'fighter'\ncount = {count}\ntactic = 'hunt'\ndamage = 77"
        )
    })
}

fn model_of(game: &Game) -> (Model, Position) {
    let view = game.view();
    let (model, mut openings) = guess::model(&view, view.player().unwrap(), &[], 1);
    (model, openings.remove(0))
}

/// Whether the order of a volley's shots matters to its target. The model adds them up.
fn is_order_sensitive(events: &[Event], victim: ShipId) -> bool {
    let weapon = |event: &Event| match *event {
        Event::Hit { target, weapon, .. } if target == victim && weapon != Weapon::Antiproton => Some(weapon),
        _ => None,
    };
    let weapons: Vec<_> =
        events.iter().filter_map(weapon).skip_while(|&weapon| weapon == Weapon::QuantumTorpedo).collect();
    weapons.iter().any(|&weapon| weapon != weapons[0])
}

/// Plays one turn in the game and in the model. Returns how many hits and chosen moves were compared.
fn compare_one_turn(game: &mut Game, choice: usize) -> [usize; 2] {
    let (view, (model, mut position)) = (game.view(), model_of(game));
    let (open, from) = (forecast::reachable(&view), position.states[PLAYER].at);
    let to = open[choice % open.len()];
    let target = model.on_side(Side::Enemy, &position).find(|&foe| position.states[foe].at.is_adjacent_to(to));
    let mut events = game.order(board::move_order(from, to)).events.clone();
    while let Some(prompt) = game.prompt().filter(|prompt| prompt.is_attack()) {
        let order = target.map_or(Order::Pass, |foe| board::shot_order(to, position.states[foe].at, prompt));
        events.extend_from_slice(&game.order(order).events);
    }
    position.states[PLAYER].at = to;
    model.exchange(&mut position, target, Spent::default());
    model.end_turn(&mut position);

    // A roll that only just kills is a toss-up to the model, and enemies do not turn from a fallen friend.
    let real = |ship: usize| game.scene.ship(model.profiles[ship].id);
    let is_in_doubt = position.states.iter().any(|state| state.presence.fract() != 0.0);
    let is_inexact = |&friend: &usize| is_order_sensitive(&events, model.profiles[friend].id);
    if is_in_doubt || model.friends.iter().any(is_inexact) {
        return [0, 0];
    }
    if model.friends.iter().any(|&friend| real(friend).is_none()) {
        assert!(model.friends.iter().any(|&friend| real(friend).is_none() && !position.states[friend].is_there()));
        return [0, 0];
    }
    (0..model.profiles.len()).for_each(|ship| assert_eq!(position.states[ship].is_there(), real(ship).is_some()));
    if game.ending().is_some() {
        return [0, 0];
    }

    let mut chosen_moves = 0;
    let places = position.states.map(|state| state.at);
    model.move_computer_ships(&mut position, |ship, choices| {
        let to = real(ship).unwrap().at;
        match choices {
            Choices::Stay => assert_eq!(to, places[ship]),
            Choices::Anywhere => assert!(to.steps_to(places[ship]) <= model.profiles[ship].range),
            Choices::Among(best) => {
                assert!(best.contains(&to), "ship {ship} went to {to}, not to one of {best:?}");
                chosen_moves += 1;
            }
        }
        Some(to)
    });
    let (next_model, next) = model_of(game);
    assert_eq!(position.trails, next.trails);
    for (profile, found) in next_model.profiles.iter().zip(next.states) {
        let ship = model.profiles.iter().position(|earlier| earlier.id == profile.id).unwrap();
        let foretold = position.states[ship];
        for (foretold, found) in [(foretold.hull, found.hull), (foretold.shields, found.shields)] {
            assert!((foretold - found).abs() <= TOLERANCE, "ship {ship} has {found}, not {foretold}");
        }
        // Steps of adaptation are compared by what the next shot would do.
        assert_eq!(model.shot_at(ship, &foretold).mean, model.shot_at(ship, &found).mean);
        for (friend, &victim) in model.friends.iter().enumerate() {
            let means = [foretold, found]
                .map(|state| model.firepower[ship][victim][usize::from(state.hits_given[friend])].mean);
            assert_eq!(means[0], means[1]);
        }
    }
    [events.iter().filter(|event| matches!(event, Event::Hit { .. })).count(), chosen_moves]
}

#[test]
fn the_model_foretells_each_turn_of_the_real_rules() {
    let compared = Cell::new([0, 0]);
    let games = (prop_oneof![5 => skirmish(), 1 => duel()], any::<u64>(), prop::collection::vec(0..49_usize, 8));
    let result = TestRunner::new(cases(400)).run(&games, |(source, seed, choices)| {
        let mut game = Game::from_source(&source, seed);
        // Duel has no covert sensors, and nothing to hide.
        game.submit(Order::Cheat(Cheat::Sensors)).ok();
        for choice in choices {
            if game.prompt() == Some(Prompt::Move) {
                let ([hits, moves], [more_hits, more_moves]) = (compared.get(), compare_one_turn(&mut game, choice));
                compared.set([hits + more_hits, moves + more_moves]);
            }
        }
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
    assert!(compared.get().iter().all(|&count| count > 1000), "only {:?} hits and moves were compared", compared.get());
}
