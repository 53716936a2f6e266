//! How a battle is won and lost, and what it scores.

use super::{BYSTANDER, battle};
use crate::rules::Ending;
use crate::tactics::engagement::Preview;
use crate::words::last_blow;

const WEAK: &str = "class = 'klingon', at = [3, 3], hull = 1, aim = 'n'";

#[test]
fn the_battle_is_lost_when_resolve_runs_out_and_it_goes_no_lower() {
    let ships = ["class = 'klingon', at = [3, 3], aim = 'e'", "class = 'klingon', at = [3, 5], aim = 'w'"];
    let mut game = battle("at = [7, 0]", &ships, "resolve = 1\ncolony = [{ at = [3, 4] }]");
    assert_eq!(Preview::of(&game.view(), &[]).unwrap().shots.len(), 2, "a coming defeat hides no threat");
    assert_eq!((game.play("end").ending(), game.resolve()), (Some(Ending::ResolveLost), 0));
    assert_eq!(game.record.result().deeds.unwrap().resolve_lost, 1);
}

#[test]
fn destroying_every_enemy_ends_it_at_once_unless_more_are_coming() {
    let survive = "objective = 'survive'\nturns = 3";
    assert_eq!(battle("at = [3, 1]", &[WEAK], survive).play("phasers e").ending(), Some(Ending::EnemiesDestroyed));
    let mut game = battle("at = [3, 1]", &[WEAK, "class = 'transport', arrives = 2"], survive);
    assert_eq!(game.play("phasers e; end; end").ending(), None);
    assert_eq!(game.play("end").ending(), Some(Ending::Survived));
}

#[test]
fn a_marked_ship_escapes_by_ending_a_turn_on_the_beacon() {
    let runner = "class = 'transport', at = [3, 2], marked = true, tactic = 'convoy', range = 1";
    let mut game = battle("at = [4, 4]", &[runner, BYSTANDER], "objective = 'intercept'\nbeacon = [{ at = [3, 4] }]");
    assert_eq!(game.play("end").at(1), [3, 4]);
    assert_eq!(game.play("push n; end").ending(), None);
    assert_eq!(game.play("end").ending(), Some(Ending::Escaped));
    assert_eq!(game.restart(1).play("end; phasers n; torpedo n").ending(), Some(Ending::Intercepted));
}

#[test]
fn an_escort_is_won_on_the_beacon_and_lost_with_the_transport() {
    let transport = "class = 'transport', at = [3, 0], ally = true, tactic = 'convoy', hull = 1";
    let mut game = battle("at = [6, 2]", &[transport, BYSTANDER], "objective = 'escort'\nbeacon = [{ at = [3, 4] }]");
    assert_eq!([(); 2].map(|()| game.play("end").ending()), [None, Some(Ending::Defended)]);
    let mut game = battle(
        "at = [3, 2]",
        &[&transport.replace("convoy", "hold"), BYSTANDER],
        "objective = 'escort'\nbeacon = [{}]",
    );
    assert_eq!(game.play("phasers w").ending(), Some(Ending::AllyLost));
}

#[test]
fn a_prize_must_be_boarded_and_not_destroyed() {
    let mut game =
        battle("at = [3, 2]", &[&format!("{WEAK}, marked = true"), BYSTANDER], "objective = 'capture'\nturns = 1");
    let endings = ["board e", "phasers e", "end"].map(|order| game.restart(1).play(order).ending().unwrap());
    assert_eq!(endings, [Ending::Captured, Ending::PrizeDestroyed, Ending::OutOfTime]);
}

#[test]
fn the_last_blow_is_not_an_earlier_hit_on_a_ship_that_was_then_captured() {
    let mut game = battle("at = [3, 2]", &["class = 'klingon', at = [3, 3]"], "");
    game.play("phasers e; board e");
    assert_eq!(last_blow(&game.record.opening, game.record.events()), None);
}

#[test]
fn the_optional_goal_scores_only_when_it_is_met() {
    let mut game = battle("at = [3, 2]", &[WEAK], "bonus = 'black_hole'\nblack_hole = [{ at = [3, 4] }]");
    let points = ["phasers e", "push e"].map(|order| game.restart(1).play(order).record.points());
    assert_eq!(points, [50.0 + 300.0 + 500.0, 850.0 + 300.0]);
}

#[test]
fn a_rescue_picks_up_pods_before_the_enemy_fires_and_fails_if_one_is_lost() {
    let others = [
        "class = 'escape_pod', ally = true, at = [3, 4]",
        "class = 'escape_pod', ally = true, at = [0, 3]",
        "class = 'borg', at = [3, 6], aim = 'w'",
    ];
    let start = || battle("at = [3, 3]", &others, "objective = 'rescue'\nturns = 3");
    let mut game = start();
    assert_eq!([game.play("end").ending(), game.play("move n; pull n; end").ending()], [None, Some(Ending::Defended)]);
    assert_eq!(start().play("move w; end").ending(), Some(Ending::AllyLost));
}

#[test]
fn a_blockade_takes_a_turn_on_each_beacon() {
    let start = || {
        battle(
            "at = [3, 3]",
            &[BYSTANDER],
            "objective = 'blockade'\nturns = 2\nbeacon = [{ at = [3, 4] }, { at = [3, 5] }]",
        )
    };
    assert_eq!(start().play("move e; end; move e; end").ending(), Some(Ending::Reached));
    assert_eq!(start().play("move e; move e; end; end").ending(), Some(Ending::OutOfTime));
}

#[test]
fn a_demolition_needs_every_marked_ship_and_the_end_of_that_turn() {
    let others = [
        "class = 'station', at = [3, 4], hull = 1, marked = true",
        "class = 'station', at = [0, 3], hull = 1, marked = true",
        BYSTANDER,
    ];
    let mut game = battle("at = [3, 3]", &others, "objective = 'demolish'\nturns = 2");
    let endings = ["phasers e; end", "phasers n", "end"].map(|orders| game.play(orders).ending());
    assert_eq!(endings, [None, None, Some(Ending::Demolished)]);
}
