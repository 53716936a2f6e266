//! The last power's attack on Earth.

use super::*;
use crate::rules::engagement::{ActionKind, EngagementRefusal};
use crate::rules::war::WarRefusal;
use crate::rules::{Ending, Refusal};

fn at_earth(mut game: Game) -> Game {
    while !game.war().is_last_stand() {
        let order = if game.prompt() == Some(Prompt::Course) { "wait" } else { "choose 1" };
        game.play(order);
    }
    game
}

#[test]
fn it_is_called_when_one_power_is_left_and_then_earth_is_the_only_course() {
    let mut game = with_one_power(&[flagship([0, 7], 5)]);
    assert_eq!((game.play("wait").war().last_stand_due(), game.war().fleets.len()), (Some(5), 0));
    let mut game = at_earth(game);
    assert_eq!((game.scene.turn.number, game.refusal("wait")), (5, Refusal::War(WarRefusal::LastStand)));
    let mission = &game.play("warp 4 4").scene.mission;
    let flagship = mission.reinforcements.iter().find(|wave| wave.ship.parts.flagship.is_some()).unwrap();
    assert_eq!((mission.last_turn, flagship.turn), (Some(10), 4));
}

#[test]
fn a_world_that_is_held_lends_an_action_and_one_that_is_lost_adds_a_ship() {
    let sides = |control| {
        let mut game = at_earth(with_one_power(&[]).staged(|scene| war_of(scene).places[0].control = control));
        let gifts: Vec<_> = game.play("warp 4 4").ship(0).parts.items.all().map(Item::key).collect();
        (gifts, enemies(&game).count())
    };
    let (held, lost) = (sides(Control::Free), sides(Control::Destroyed));
    assert_eq!((held.0, lost.0, lost.1 - held.1), (vec!["gift_vega", "gift_altair"], vec!["gift_altair"], 1));
}

#[test]
fn a_gift_works_once_unless_it_is_undone() {
    let mut game = at_earth(with_one_power(&[]));
    let at = game.play("warp 4 4").scene.enemies().next().unwrap().at;
    let is_spent = |game: &Game| {
        game.view().position().unwrap().check_kind(ActionKind::Use(module("gift_altair")))
            == Err(EngagementRefusal::Spent)
    };
    let order = format!("use gift_altair {} {}", at.row, at.col);
    assert_eq!([&order, "undo", &order, "end"].map(|typed| is_spent(game.play(typed))), [true, false, true, true]);
}

#[test]
fn earth_falls_if_the_flagship_outlasts_it_and_the_war_is_won_if_not() {
    let mut game = at_earth(with_one_power(&[]));
    game.play("warp 4 4");
    let last_turn = |hull| {
        Game::resumed(game.record.clone()).staged(|scene| {
            let mut flagship = scene.mission.reinforcements.remove(0).ship;
            (flagship.at, flagship.parts.hull.as_mut().unwrap().now) = ([0, 1].into(), hull);
            (scene.ships[0].at, scene.turn.number) = ([0, 0].into(), 10);
            (scene.terrain, scene.mission.reinforcements, scene.ships) =
                (Vec::new(), Vec::new(), vec![scene.ships[0].clone(), flagship]);
        })
    };
    assert_eq!(last_turn(3).play("phasers e; end").ending(), Some(Ending::EarthFell));
    assert_eq!(last_turn(2).play("phasers e").ending(), Some(Ending::InvadersWithdrew));
}
