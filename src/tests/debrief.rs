//! The debrief: what it calls each turn, and that its plans are real.

use std::ops::ControlFlow;

use proptest::prelude::*;

use super::engagement;
use super::harness::{Game, cases, reread, setup_at_level};
use crate::record::Record;
use crate::rules::engagement::{EngagementOrder, Fortune};
use crate::rules::{Class, Ending, Order};
use crate::tactics::Captain;
use crate::tactics::debrief::{self, Pip, TurnReview};

fn review(record: &Record) -> Vec<TurnReview> {
    debrief::of(&record.opening, record.orders_and_events(), 0)
}

/// The player at (3, 3), and a colony at (1, 4).
fn battle(ships: &[&str], rest: &str) -> Game {
    engagement::battle("at = [3, 3]", ships, &format!("{rest}\ncolony = [{{ at = [1, 4] }}]"))
}

fn pips(game: &Game) -> Vec<(Pip, u32, u32)> {
    review(&game.record).iter().map(|turn| (turn.pip, turn.lost, turn.least)).collect()
}

const NEAR: &str = "class = 'klingon', at = [3, 4], aim = 'n'";
const ONE_TURN: &str = "objective = 'survive'\nturns = 1";

#[test]
fn a_turn_is_clean_missed_or_forced() {
    assert_eq!(pips(battle(&[NEAR], ONE_TURN).play("push e; end")), [(Pip::Clean, 0, 0)]);
    assert_eq!(pips(battle(&[NEAR], ONE_TURN).play("push e; undo; end")), [(Pip::Missed, 1, 0)]);
    let unstoppable = "class = 'klingon', at = [0, 4], aim = 's', hull = 50, add = ['immovable']";
    assert_eq!(pips(battle(&[unstoppable], ONE_TURN).play("end")), [(Pip::Forced, 1, 1)]);
}

#[test]
fn a_loss_that_bought_progress_is_a_trade_and_a_battle_thrown_away_is_missed() {
    let marked = |hull| format!("class = 'transport', at = [3, 2], hull = {hull}, marked = true");
    let sniper = "class = 'lancer', at = [1, 2], aim = 'e', hull = 9";
    // All three points of power go on the marked ship, and it takes one to stop the lancer.
    let mut game = battle(&[&marked(9), sniper], "objective = 'intercept'\nturns = 2\nstar = [{ at = [3, 1] }]");
    assert_eq!(pips(game.play("phasers w; torpedo w; push w; end")), [(Pip::Traded, 1, 1)]);
    let mut game = battle(&[&marked(1)], "objective = 'intercept'\nturns = 1");
    let turns = review(&game.play("end").record);
    assert_eq!((turns[0].pip, turns[0].lost, turns[0].plan.len()), (Pip::Missed, 0, 1));
}

#[test]
fn a_hard_clean_turn_is_brilliant() {
    let hardest =
        crate::scenario::puzzles::shipped().iter().filter(|puzzle| puzzle.board.destroy + puzzle.board.capture == 0);
    let mut game = Game::new(hardest.max_by_key(|puzzle| puzzle.rating).unwrap().setup());
    assert_eq!(pips(game.fly(Captain::Ace, 30)), [(Pip::Brilliant, 0, 0)]);
}

#[test]
fn a_turn_that_is_under_way_or_given_up_is_left_out_and_orders_are_counted_with_their_undos() {
    let mut game = battle(&[NEAR], "objective = 'survive'\nturns = 5");
    game.play("move s; undo; end; end; move s");
    let orders = |game: &Game| review(&game.record).iter().map(|turn| turn.orders).collect::<Vec<_>>();
    assert_eq!([orders(&game), orders(game.play("quit"))], [[0, 3]; 2]);
}

#[test]
fn the_costliest_turn_is_the_miss_that_gave_most_away() {
    let turn = |turn, pip, lost, least| TurnReview {
        orders: 0,
        stardate: None,
        turn,
        pip,
        lost,
        hull_lost: 0,
        least,
        plan: Vec::new(),
        puzzle: None,
    };
    let turns =
        [turn(1, Pip::Missed, 2, 0), turn(2, Pip::Forced, 5, 5), turn(3, Pip::Missed, 3, 2), turn(4, Pip::Clean, 0, 0)];
    let costliest = |turns| debrief::costliest(turns).map(|turn| turn.turn);
    assert_eq!([&turns[..], &turns[1..2], &turns[3..]].map(costliest), [Some(1), Some(2), None]);
}

/// The game as it stood before this turn, with the real schedule to go on by.
fn rewound(record: &Record, turn: &TurnReview) -> Game {
    Game::resumed(record.take_over(turn.orders + 1).unwrap())
}

fn assert_plans_are_real(record: &Record) {
    for turn in review(record) {
        let mut game = rewound(record, &turn);
        for &order in &turn.plan {
            game.order(order.into());
        }
        let again = debrief::of(&game.record.opening, game.record.orders_and_events(), turn.orders);
        assert_eq!((again[0].lost, turn.least <= turn.lost), (turn.least, true), "{}", turn.line());
        assert_eq!(turn.puzzle.is_some(), turn.pip == Pip::Missed);
        let Some(puzzle) = turn.puzzle else { continue };

        let start = Record::from_position(record.setup.for_one_turn("Missed".into()), *puzzle);
        let answer = |orders: &mut dyn Iterator<Item = Order>| {
            let mut game = Game::resumed(start.clone());
            while let (None, Some(order)) = (game.ending(), orders.next()) {
                game.order(order);
            }
            game
        };
        let own = answer(&mut record.steps[turn.orders + 1..].iter().filter_map(|step| step.order));
        assert_ne!(own.ending(), Some(Ending::Solved));
        let better = answer(&mut turn.plan.iter().map(|&order| order.into()));
        assert_eq!(better.ending(), Some(Ending::Solved));
        reread(&better.record).verify().unwrap();
    }
}

fn flown(game: &str, ship: &str, level: &str, seed: u64, (captain, orders): (Captain, usize)) -> Record {
    let mut setup = setup_at_level(game, level, seed);
    setup.options.ship = Class::named(ship);
    Game::new(setup).fly(captain, orders).record.clone()
}

fn ships() -> impl Strategy<Value = &'static str> {
    prop::sample::select(&["federation", "escort", "tug", "tender", "corsair"][..])
}

fn careless_captains() -> impl Strategy<Value = Captain> {
    prop::sample::select(&[Captain::Random, Captain::Greedy, Captain::Officer][..])
}

proptest! {
    #![proptest_config(cases(20))]

    #[test]
    fn each_plan_is_legal_and_loses_what_it_says(ship in ships(), captain in careless_captains(), seed in any::<u64>()) {
        let record = flown("engagement", ship, "admiral", seed, (captain, 200));
        let (turns, deeds) = (review(&record), record.scene().deeds().unwrap());
        // A prize mends the corsair, and a black hole takes a ship without a hit.
        if ship != "corsair" && record.scene().player().is_some() {
            prop_assert_eq!(turns.iter().map(|turn| turn.lost).sum::<u32>(), deeds.hull_lost + deeds.resolve_lost);
        }
        assert_plans_are_real(&record);
    }

    #[test]
    fn with_no_items_no_plan_betters_a_forced_turn(ship in ships(), captain in careless_captains(), seed in any::<u64>()) {
        let record = flown("engagement", ship, "admiral", seed, (captain, 200));
        for turn in review(&record).iter().filter(|turn| matches!(turn.pip, Pip::Forced)) {
            let view = rewound(&record, turn).view();
            let start = view.position().unwrap();
            let better = start.explore(&|_, _| true, &mut |next, actions| {
                let (after, ending) = next.if_ended();
                let loses_less = after.stakes().lost_since(start.stakes()) < turn.lost;
                match loses_less && after.standing(ending).fortune > Fortune::Beaten {
                    true => ControlFlow::Break(actions.iter().copied().map(EngagementOrder::Act).collect::<Vec<_>>()),
                    false => ControlFlow::Continue(()),
                }
            });
            prop_assert_eq!(better, ControlFlow::Continue(()));
        }
    }
}

proptest! {
    #![proptest_config(cases(4))]

    #[test]
    fn each_plan_is_real_through_a_whole_war_with_its_items_hazards_and_flagships(ship in ships(), seed in any::<u64>()) {
        assert_plans_are_real(&flown("war", ship, "captain", seed, (Captain::Officer, 2000)));
    }
}
