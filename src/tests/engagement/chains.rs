//! Items that set each other off, and the effects that they share.

use super::*;
use crate::rules::engagement::{Action, ActionKind};
use crate::rules::{Cause, Direction, Fitting, Item};
use crate::tactics::engagement::{Preview, Victim};
use crate::words::links;

#[test]
fn a_chain_is_previewed_whole_and_logged_link_by_link() {
    let ships = ["class = 'klingon', at = [4, 3], aim = 'n', hull = 4", FAR_OFF];
    let add = "at = [4, 2], add = ['dynamo', 'phaser_bank', 'mass_driver', 'concussion']";
    let mut game = battle(add, &ships, "star = [{ at = [4, 4] }]");
    let preview = Preview::of(&game.view(), &[Action::Phasers(Direction::E)]).unwrap();
    assert_eq!(links::chain(preview.chain()).unwrap(), "Sets off Concussion, Mass driver, Phaser bank and Dynamo.");
    game.play("phasers e").assert_logged("Mass driver acts at 4, 3.");
    assert_eq!((game.is_alive(1), game.power()), (false, 3));
}

#[test]
fn an_item_that_makes_no_difference_is_no_link() {
    let game = battle("at = [4, 2], add = ['core_breach']", &["class = 'drone', at = [4, 3], aim = 'n'", FAR_OFF], "");
    assert_eq!(Preview::of(&game.view(), &[Action::Phasers(Direction::E)]).unwrap().chain().count(), 0);
}

#[test]
fn an_action_works_once_more_in_a_turn_however_often_it_is_readied() {
    let ships = ["class = 'klingon', at = [4, 3], aim = 'n', hull = 30"];
    let mut game = battle("at = [4, 2], add = ['phaser_bank', 'concussion']", &ships, "star = [{ at = [4, 4] }]");
    game.play("phasers e; phasers e").refuses("phasers e", EngagementRefusal::AlreadyUsed(ActionKind::Phasers));
    assert_eq!((game.hull(1), game.power()), (20, 2));
}

#[test]
fn stored_power_comes_on_top_of_the_next_turns_and_no_later_ones() {
    let mut game = battle("at = [4, 2], add = ['capacitor']", &["class = 'drone', at = [4, 4], aim = 'w'"], "");
    assert_eq!(["end", "move n; end"].map(|typed| game.play(typed).power()), [5, 3]);
}

#[test]
fn two_buoys_send_a_beam_back_the_way_that_it_came() {
    let ships = ["class = 'drone', at = [4, 5], aim = 'w'", "class = 'klingon', at = [2, 7], aim = 'n'"];
    let mut game = battle("at = [7, 0]", &ships, "buoy = [{ at = [4, 3] }, { at = [2, 3] }]");
    assert_eq!((game.play("end").hull(2), game.scene.terrain.len()), (2, 0));
}

#[test]
fn a_lent_shield_waits_for_its_hit_and_takes_only_one() {
    let ships = ["class = 'drone', at = [2, 5], aim = 'w', arrives = 2", FAR_OFF];
    let mut game = battle("at = [3, 2], add = ['aegis']", &ships, "colony = [{ at = [2, 3] }]");
    assert_eq!(["use aegis 2 3; end", "end", "end"].map(|typed| game.play(typed).resolve()), [5, 5, 4]);
}

#[test]
fn a_shot_that_a_lent_shield_will_take_is_previewed_as_hitting_it() {
    let ships = ["class = 'drone', at = [2, 5], aim = 'w'", FAR_OFF];
    let mut game = battle("at = [3, 2], add = ['aegis']", &ships, "colony = [{ at = [2, 3] }]");
    let preview = Preview::of(&game.play("use aegis 2 3").view(), &[]).unwrap();
    assert_eq!(preview.shots[0].victims, [Victim::LentShield { at: crate::rules::Sector::new(2, 3) }]);
}

#[test]
fn a_ship_that_goes_nova_in_a_black_hole_leaves_the_hole() {
    let ships = ["class = 'borg', at = [4, 3], aim = 'n'", "class = 'borg', at = [3, 5], aim = 'n'"];
    let mut game = battle("at = [4, 2], add = ['sunkiller']", &ships, "black_hole = [{ at = [4, 4] }]");
    game.play("push e");
    assert_eq!(
        (game.fate_of(1), game.hull(2), game.terrain([4, 4])),
        (Some(Cause::BlackHole), 2, Some(Terrain::BlackHole))
    );
}

#[test]
fn only_the_second_move_with_thrusters_is_a_jump() {
    let mut game = battle("at = [4, 1], add = ['thrusters', 'wake_mines']", &[FAR_OFF], "");
    assert_eq!(["move e"; 3].map(|typed| game.play(typed).scene.terrain.len()), [0, 1, 1]);
}

#[test]
fn a_mark_ii_does_what_its_card_says() {
    let ships = ["class = 'klingon', at = [4, 5], aim = 'n', hull = 9"];
    let hulls = ["antiproton", "antiproton_ii"]
        .map(|key| battle(&format!("at = [4, 2], add = ['{key}']"), &ships, "").play("phasers e").hull(1));
    assert_eq!(hulls, [7, 6]);
    let card =
        crate::words::cards::item(Fitting::mark_ii(Item::named("antiproton").unwrap()), crate::rules::Side::Player);
    assert!(card.contains("do 2 more damage"), "{card}");
}

#[test]
fn an_offer_says_what_it_links_to_and_what_it_spoils() {
    let game = battle("at = [4, 2], add = ['repulsor', 'antiproton', 'bow_wave']", &[FAR_OFF], "");
    let (kit, item) = (&game.ship(0).parts.items, |key| Item::named(key).unwrap());
    assert_eq!(links::with_kit(item("wake_mines").into(), kit), ["Helps to set off your Bow wave."]);
    assert_eq!(links::with_kit(item("dynamo").into(), kit), ["Set off more often with your Repulsor and Bow wave."]);
    assert_eq!(links::spoils(item("puppeteer"), kit).unwrap(), "Wastes all or part of your Antiproton beam.");
    assert_eq!(
        links::bars(item("panic"), game.scene.content).unwrap(),
        "If you take it, you will not be offered Spotter."
    );
}
