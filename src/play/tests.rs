//! Playing and watching a game as the window does, with no window.

use bevy::prelude::*;

use super::{EndingShown, Files, Game, Intent, Playback, Replay, Request, Screen};
use crate::rules::{Direction, Order, Prompt, Sector, ShipId};
use crate::tactics::Captain;
use crate::tests::harness::{self, HeadlessApp, setup, skirmish};

fn beside_a_borg() -> HeadlessApp {
    let ships =
        ["class = 'federation', at = [0, 0], damage = 100", "class = 'borg', at = [0, 1], tactic = 'hold', damage = 1"];
    let mut app = HeadlessApp::new();
    app.request(Request::Start(setup(&skirmish(&ships, ""), 1))).settle();
    app
}

fn orders(app: &mut HeadlessApp) -> Vec<Order> {
    app.game().record.steps.iter().filter_map(|step| step.order).collect()
}

fn screen(app: &HeadlessApp) -> Screen {
    *app.world().resource::<State<Screen>>().get()
}

#[test]
fn a_request_changes_the_game_and_the_screen_in_the_same_frame() {
    let mut app = HeadlessApp::new();
    assert_eq!(screen(app.request(Request::Start(setup("duel", 1)))), Screen::Battle);
    assert_eq!(screen(app.request(Request::Go(Screen::Scores))), Screen::Scores);
    let world = app.world_mut();
    assert!(!world.contains_resource::<Game>() && !world.contains_resource::<Playback>());
    assert_eq!(world.query::<&ShipId>().iter(world).count(), 0);
}

#[test]
fn one_click_on_an_enemy_holds_and_fires_everything() {
    let (mut app, at) = (beside_a_borg(), Sector::new(0, 1));
    app.game().ask(Intent::Point(at));
    assert_eq!(orders(app.settle()), [Order::Pass, Order::Torpedo(at), Order::Phasers(at)]);
    assert_eq!(app.playback().prompt(), Some(Prompt::Move));
}

#[test]
fn the_picture_lags_behind_the_rules_and_then_catches_up() {
    let mut app = beside_a_borg();
    app.game().order(Order::Pass);
    app.settle().game().order(Order::Torpedo(Sector::new(0, 1)));
    app.update();
    let shown = |app: &HeadlessApp| app.playback().view.ships()[1].parts.shields_now();
    assert_eq!((app.game().record.scene().ships[1].parts.shields_now(), shown(&app)), (0, 8000));
    assert_eq!(shown(app.settle()), 0);
}

#[test]
fn a_refusal_drops_the_keys_pressed_after_it_and_is_reported_once() {
    let mut app = beside_a_borg();
    [Direction::N, Direction::S].into_iter().for_each(|direction| app.game().ask(Intent::Toward(direction)));
    assert_eq!(orders(app.settle()), []);
    let mut game = app.game();
    assert!(game.refusal.as_ref().unwrap().contains("off the galaxy"));
    assert_eq!([game.take_new_refusal(), game.take_new_refusal()], [true, false]);
}

#[test]
fn an_autosave_resumes_to_the_same_position_and_log() {
    let mut app = beside_a_borg();
    app.game().ask(Intent::Point(Sector::new(0, 1)));
    let before = (app.settle().playback().view.clone(), app.playback().log.clone());
    let mut files = app.world_mut().resource_mut::<Files>();
    files.flush();
    let saved = files.home.latest().unwrap().unwrap();
    let playback = app.request(Request::Resume(Box::new(saved))).playback();
    assert_eq!((playback.view.clone(), playback.log.clone()), before);
}

#[test]
fn the_ending_is_announced_once_when_the_picture_reaches_it() {
    #[derive(Resource, Default)]
    struct Announcements(Vec<bool>);
    let mut app = HeadlessApp::new();
    app.init_resource::<Announcements>().add_observer(
        |_: On<EndingShown>, playback: Res<Playback>, mut heard: ResMut<Announcements>| {
            heard.0.push(playback.is_busy())
        },
    );
    app.request(Request::Start(setup("first-light", 1))).game().set_autopilot(Some(Captain::Reckless));
    app.settle().settle();
    assert_eq!(app.world().resource::<Announcements>().0, [false]);
    assert!(
        app.game().record.exclusions.autopilot && app.game().finished.is_some_and(|finished| finished.rank.is_none())
    );
}

#[test]
fn a_replay_shows_at_each_stop_what_the_game_showed_then() {
    let record = harness::Game::from_source("skirmish", 4).played(30).record;
    let mut app = HeadlessApp::new();
    app.request(Request::Watch(Box::new(record.clone())));
    for stop in [3, 4, 1, 2] {
        app.world_mut().resource_mut::<Replay>().seek(stop);
        let steps = app.settle().settle().world().resource::<Replay>().stops[stop].steps;
        assert_eq!(app.playback().view, crate::rules::View::of(record.scene_after(steps)));
    }
}
