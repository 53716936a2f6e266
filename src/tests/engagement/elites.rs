//! The habit that each elite spoils, and the way round it.

use super::*;
use crate::rules::engagement::ActionKind;

#[test]
fn a_bruiser_pushes_back_unless_it_is_destroyed() {
    let after = |hull| {
        battle("at = [3, 3]", &[&format!("class = 'bruiser', at = [3, 4], aim = 'n', hull = {hull}"), BYSTANDER], "")
            .play("phasers e")
            .at(0)
    };
    assert_eq!([after(4), after(2)], [[3, 1], [3, 3]]);
}

#[test]
fn a_tracker_aims_again_if_it_would_miss_and_has_a_target() {
    let hits = |orders| {
        battle("at = [3, 3]", &["class = 'tracker', at = [3, 5], aim = 'w'"], "").play(orders).harms_to(0).len()
    };
    assert_eq!([hits("move ne; end"), hits("move n; end")], [1, 0]);
}

#[test]
fn an_interdictor_stops_jumps_but_not_steps() {
    let facing = |class: &str| {
        let enemy = format!("class = '{class}', at = [3, 5], aim = 'n'");
        battle("at = [3, 3], add = ['transwarp_range', 'slingshot']", &[&enemy], "")
    };
    let mut game = facing("interdictor");
    for jump in ["use transwarp 0 3", "use slingshot 3 5"] {
        facing("klingon").play(jump);
        game.refuses(jump, EngagementRefusal::Interdicted);
    }
    assert_eq!(game.play("move w; use transwarp 0 2").at(0), [0, 2]);
    let mut blinking =
        battle("at = [3, 3], add = ['blink_drive']", &["class = 'interdictor', at = [3, 5], aim = 'n'"], "");
    blinking.refuses("move w", EngagementRefusal::Interdicted);
}

#[test]
fn a_bomber_bursts_when_it_collides_and_when_it_dies() {
    let others = ["class = 'bomber', at = [3, 5], aim = 'n'", "class = 'klingon', at = [4, 5], aim = 's'"];
    let mut game = battle("at = [3, 3]", &others, "star = [{ at = [3, 6] }]");
    assert_eq!((game.play("push e").hull(2), game.at(2)), (2, [5, 5]));
    let mut game = battle("at = [3, 3]", &[&format!("{}, hull = 1", others[0]), others[1]], "");
    assert_eq!(game.play("phasers e").hull(2), 2);
}

#[test]
fn a_warden_keeps_harm_from_its_neighbour_until_they_are_parted() {
    let mut game = battle(
        "at = [3, 3]",
        &["class = 'klingon', at = [3, 4], aim = 'n'", "class = 'warden', at = [4, 3], aim = 's'"],
        "",
    );
    assert_eq!(
        [game.play("phasers e").hull(1), game.play("undo; push e; phasers e").hull(1), game.play("torpedo s").hull(2)],
        [3, 2, 2]
    );
}

#[test]
fn worn_conduits_lose_the_most_used_system_for_one_turn_after_a_hull_hit() {
    let cube = ["class = 'borg', at = [3, 5], aim = 'w'"];
    let mut game = battle("at = [3, 3], add = ['brittle']", &cube, "");
    game.play("phasers e; end").refuses("phasers e", EngagementRefusal::Stilled(ActionKind::Phasers));
    game.play("move n; end; move s; phasers e");
    battle("at = [3, 3], add = ['brittle']", &cube, "").play("shields; phasers e; end; phasers e");
}
