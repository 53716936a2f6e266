//! Resuming, verifying, taking over and stepping.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::text_of;
use crate::record::{Fault, Record, ScoreExclusions, Verified};
use crate::rules::{Cheat, Dice, Event, Harm, Order, Refusal};
use crate::tests::harness::*;

proptest! {
    #![proptest_config(cases(120))]

    #[test]
    fn resuming_at_any_order_gives_the_same_later_events(
        scenario in select(every_scenario()), seed: u64, stop: Index
    ) {
        let whole = Game::of(scenario.clone(), seed).cheating().played(60).record;
        let stop = stop.index(whole.steps.len());
        let saved = text_of(&Game::of(scenario, seed).cheating().played(stop).record);

        let mut game = Game::resumed(Record::parse(&saved).unwrap());
        for step in &whole.steps[stop + 1..] {
            game.order(step.order.unwrap());
            prop_assert_eq!(game.record.last_events(), &step.events);
        }
        prop_assert_eq!(text_of(&game.record), text_of(&whole));
        prop_assert_eq!(Record::parse(&text_of(&whole)).unwrap().verify(), Ok(Verified::Whole));
    }

    #[test]
    fn a_take_over_starts_from_that_position_and_verifies(
        scenario in select(every_scenario()), seed: u64, stop: Index
    ) {
        let whole = Game::of(scenario.clone(), seed).cheating().played(30).record;
        let stop = stop.index(whole.steps.len());
        let then = Game::of(scenario, seed).cheating().played(stop).record;
        let taken = whole.take_over(stop + 1);
        if then.outcome().is_some() {
            prop_assert_eq!(taken.unwrap_err().fault, Fault::Over);
            return Ok(());
        }
        let taken = taken.unwrap();
        prop_assert_eq!(taken.scene(), then.scene());
        prop_assert!(taken.exclusions.taken_over);
        let played_on = Game::resumed(taken).played(10).record;
        prop_assert_eq!(Record::parse(&text_of(&played_on)).unwrap().verify(), Ok(Verified::Whole));
    }

    #[test]
    fn stepping_by_phases_records_the_same_game(scenario in select(every_scenario()), seed: u64) {
        let whole = Game::of(scenario.clone(), seed).cheating().played(20).record;
        let Game { mut record, mut world, .. } = Game::of(scenario, seed);
        for order in whole.steps.iter().filter_map(|step| step.order) {
            record.accept(order, &mut world).unwrap();
            while record.is_mid_turn() {
                record.advance(&mut world);
                prop_assert_eq!(record.scene().validate(), Ok(()));
            }
            prop_assert_eq!(record.advance(&mut world), []);
        }
        prop_assert_eq!(text_of(&record), text_of(&whole));
    }
}

/// A game as an earlier version with another roll would have recorded it, and the order that shows it.
fn under_an_old_rule() -> (Record, usize) {
    let mut record = Game::of(small("skirmish"), 1).played(30).record;
    let mut events =
        record.steps.iter_mut().enumerate().flat_map(|(n, step)| step.events.iter_mut().map(move |e| (n, e)));
    let order = events.find_map(|(order, event)| match event {
        Event::Hit { harm: Harm::Layers { rolled: Some(rolled), .. }, .. } => {
            *rolled += 1;
            Some(order)
        }
        _ => None,
    });
    (Record::parse(&text_of(&record)).unwrap(), order.unwrap())
}

#[test]
fn verify_names_the_first_order_that_differs() {
    let (record, order) = under_an_old_rule();
    let message = record.verify().unwrap_err().to_string();
    assert!(message.contains(&format!("order {order} (")), "{message}");
}

#[test]
fn verify_notices_another_seed_and_other_dice() {
    let mut record = Game::of(scenario("skirmish"), 1).played(5).record;
    record.present.dice = Dice::new(9);
    assert!(record.verify().unwrap_err().to_string().contains("saved position differs"));
    record.setup.seed = 2;
    assert!(record.verify().unwrap_err().to_string().contains("opening differs"));
}

#[test]
fn a_changed_rule_stops_neither_resuming_nor_taking_over() {
    let (record, order) = under_an_old_rule();
    assert!(Game::resumed(record.clone()).played(3).record.steps.len() > record.steps.len());
    let taken = Game::resumed(record.take_over(order + 1).unwrap()).played(5).record;
    assert_eq!(taken.verify(), Ok(Verified::Whole));
    assert_eq!(taken.take_over(0).unwrap().verify(), Ok(Verified::Whole));
}

#[test]
fn only_a_cheat_that_is_carried_out_marks_the_game() {
    let mut game = Game::of(small("skirmish"), 1);
    game.order(Order::Debug);
    assert!(game.record.submit(Order::Cheat(Cheat::Slipstream([9, 9].into())), &mut game.world).is_err());
    assert!(game.record.exclusions.is_clean());
    game.order(Order::Cheat(Cheat::Sensors));
    assert_eq!(
        Record::parse(&text_of(&game.record)).unwrap().exclusions,
        ScoreExclusions { cheated: true, ..ScoreExclusions::default() }
    );
}

#[test]
fn the_middle_of_a_turn_is_never_written_and_takes_no_order() {
    let folder = tempfile::tempdir().unwrap();
    let Game { mut record, mut world, .. } = Game::of(small("skirmish"), 1);
    record.accept(Order::Pass, &mut world).unwrap();
    record.advance(&mut world);
    assert_eq!(record.write(&folder.path().join("game.json")).unwrap_err().fault, Fault::MidTurn);
    assert_eq!(record.accept(Order::Pass, &mut world), Err(Refusal::MidTurn));
    assert!(files_in(folder.path()).is_empty());
}
