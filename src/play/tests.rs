//! Playing and watching a game as the window does, with no window.

use bevy::prelude::*;

use super::{Debriefing, Exercise, Help, Source, better_game};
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
    files.look_again();
    let saved = files.home.latest_game().unwrap();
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

/// Gives each input after this many frames of 25 ms.
fn tap(app: &mut HeadlessApp, frames: usize, intents: impl IntoIterator<Item = Intent>) {
    for intent in intents {
        app.game().ask(intent);
        (0..frames).for_each(|_| app.update());
    }
    app.settle();
}

#[test]
fn hasty_taps_stop_before_they_cost_anything_at_any_speed() {
    for (seed, frames) in (1..=3).flat_map(|seed| [0, 2, 4, 8].map(|frames| (seed, frames))) {
        let mut app = HeadlessApp::new();
        tap(app.request(Request::Start(setup("the-narrows", seed))).settle(), frames, [Intent::HoldFire; 20]);
        assert_eq!(app.playback().hits_taken, 0, "seed {seed}, {frames} frames apart");
        assert!(app.game().refusal.as_ref().unwrap().contains("given ahead were dropped"));
    }
}

#[test]
fn input_given_ahead_is_dropped_at_a_new_choice_and_at_damage_and_taken_again_after_a_pause() {
    let (mut app, at) = (beside_a_borg(), Sector::new(0, 1));
    tap(&mut app, 1, [Intent::HoldFire; 2]);
    assert_eq!(orders(&mut app), [Order::Pass]);
    assert!(app.game().refusal.as_ref().unwrap().contains("you have a shot"));

    tap(&mut app, 1, [Intent::Point(at), Intent::Toward(Direction::S)]);
    assert_eq!(orders(&mut app), [Order::Pass, Order::Torpedo(at), Order::Phasers(at)]);
    assert!(app.game().refusal.as_ref().unwrap().contains("you were hit"));

    tap(&mut app, 1, [Intent::Toward(Direction::S)]);
    assert_eq!(app.playback().view.player().unwrap().at, Sector::new(1, 0));
}

#[test]
fn a_practised_player_crosses_the_board_and_fires_without_waiting() {
    let ships = ["class = 'federation', at = [0, 0]", "class = 'starship', at = [0, 5], tactic = 'hold', hull = 1"];
    let mut app = HeadlessApp::new();
    tap(app.request(Request::Start(setup(&skirmish(&ships, ""), 1))).settle(), 2, [Intent::Toward(Direction::E); 5]);
    assert_eq!(app.game().record.outcome(), Some(crate::rules::Outcome::Won));
}

#[test]
fn only_a_finished_games_replay_reveals_hidden_ships() {
    let game = || harness::Game::from_source("skirmish", 4);
    for (record, reveals) in [(game().record, false), (game().finished(), true)] {
        let mut app = HeadlessApp::new();
        app.request(Request::Watch(Box::new(record))).world_mut().resource_mut::<Replay>().toggle_reveal();
        app.update();
        assert_eq!(app.playback().is_revealing(), reveals);
    }
}

#[test]
fn seeing_everything_marks_only_a_game_with_something_hidden() {
    for (scenario, is_marked) in [("skirmish", true), ("duel", false)] {
        let mut record = harness::Game::from_source(scenario, 1).record;
        record.note_all_was_shown();
        assert_eq!(record.exclusions.revealed, is_marked, "{scenario}");
    }
}

#[test]
fn a_dropped_scenario_is_played_a_record_is_watched_and_anything_else_loses_nothing() {
    let (mut app, folder) = (beside_a_borg(), tempfile::tempdir().unwrap());
    let [junk, scenario, record] = ["photo.png", "mine.toml", "GAME.JSON"].map(|name| folder.path().join(name));
    std::fs::write(&junk, [0xff, 0xd8]).unwrap();
    std::fs::write(&scenario, skirmish(&["class = 'federation'", "class = 'borg'"], "name = 'Mine'")).unwrap();
    app.game().record.write(&record).unwrap();
    let drop = |app: &mut HeadlessApp, path_buf| {
        app.world_mut().write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
        app.update();
        screen(app)
    };
    assert_eq!(drop(&mut app, junk), Screen::Battle);
    assert!(app.world().resource::<Files>().notices[0].contains("photo.png"));
    assert_eq!(app.playback().view.player().unwrap().at, Sector::new(0, 0));
    assert_eq!(drop(&mut app, record), Screen::Replay);
    assert!(app.world().resource::<Files>().notices.is_empty());
    assert_eq!(drop(&mut app, scenario), Screen::Battle);
    assert_eq!(app.game().record.setup.scenario.name, "Mine");
}

#[test]
fn a_turn_in_which_both_ships_hit_is_marked_both_ways_on_the_timeline() {
    use super::TimelineMarker::{Hit, HitTaken};
    let mut app = beside_a_borg();
    tap(&mut app, 1, [Intent::Point(Sector::new(0, 1))]);
    let replay = Replay::new(app.game().record.clone(), super::replay::Opener::Screen(Screen::Title));
    assert!(replay.stops[1].markers.iter().eq(&[Hit, HitTaken]));
}

#[test]
fn a_game_that_is_begun_again_is_played_as_its_file_now_stands() {
    let (mut app, folder) = (HeadlessApp::new(), tempfile::tempdir().unwrap());
    let path = folder.path().join("mine.toml");
    let write = |size: u32| {
        std::fs::write(&path, skirmish(&["class = 'federation'", "class = 'borg'"], &format!("size = {size}"))).unwrap()
    };
    write(5);
    let first = app.request(Request::open(&path).unwrap()).game().record.setup.clone();
    write(7);
    assert_eq!(app.request(Request::Start(first.clone())).game().record.scene().galaxy.size, 7);
    write(1);
    assert_eq!(app.request(Request::Start(first)).game().record.scene().galaxy.size, 7);
    assert!(app.world().resource::<Files>().notices[0].contains("`size` is 1"));
}

#[test]
fn a_game_tried_from_the_editor_leaves_no_file_and_leads_back_there() {
    let mut app = HeadlessApp::new();
    app.request(Request::Try(setup("duel", 1), Vec::new()))
        .request(Request::Start(setup("duel", 2)))
        .game()
        .set_autopilot(Some(Captain::Reckless));
    assert!(app.settle().game().record.outcome().is_some());
    let mut files = app.world_mut().resource_mut::<Files>();
    files.look_again();
    assert!(files.home.listing().finished.games.is_empty() && files.home.listing().unfinished.games.is_empty());
    assert_eq!([(); 2].map(|()| screen(app.request(Request::Go(Screen::Title)))), [Screen::Editor, Screen::Title]);
}

#[test]
fn a_click_on_a_distant_sector_gives_the_orders_that_single_clicks_would_until_another_is_given() {
    let ships = ["class = 'federation', at = [0, 0]", "class = 'starship', at = [9, 0], tactic = 'hold'"];
    let start = |app: &mut HeadlessApp| _ = app.request(Request::Start(setup(&skirmish(&ships, ""), 1))).settle();
    let [mut travelled, mut stepped] = [(); 2].map(|()| HeadlessApp::new());
    start(&mut travelled);
    start(&mut stepped);
    tap(&mut travelled, 1, [Intent::Point(Sector::new(0, 4))]);
    tap(&mut stepped, 1, [Intent::Toward(Direction::E); 4]);
    assert_eq!(orders(&mut travelled), orders(&mut stepped));
    assert!(travelled.game().record.exclusions.is_clean() && travelled.game().halt.is_none());

    tap(&mut travelled, 1, [Intent::Point(Sector::new(0, 9)), Intent::Toward(Direction::S)]);
    assert_eq!(travelled.playback().view.player().unwrap().at, Sector::new(1, 5));
}

#[test]
fn leaving_a_replay_leads_back_to_where_it_was_opened() {
    let mut app = HeadlessApp::new();
    let record = harness::Game::from_source("duel", 1).played(5).record;
    let watch_and_leave =
        |app: &mut HeadlessApp| screen(app.request(Request::Watch(record.clone().into())).request(Request::Back));
    assert_eq!(watch_and_leave(app.request(Request::Go(Screen::Scores))), Screen::Scores);

    let ships = ["class = 'federation', at = [0, 0]", "class = 'starship', at = [0, 1], tactic = 'hold', hull = 1"];
    tap(app.request(Request::Start(setup(&skirmish(&ships, ""), 1))).settle(), 1, [Intent::Point(Sector::new(0, 1))]);
    assert_eq!(watch_and_leave(&mut app), Screen::Battle);
    assert_eq!(app.game().finished.unwrap().rank, Some(1));
}

#[test]
fn rows_of_stars_are_shown_as_asteroids_and_stay_stars_to_the_rules() {
    use crate::rules::Terrain::{Asteroid, Star};
    let ships = ["class = 'federation', at = [0, 0]", "class = 'starship', at = [9, 9], tactic = 'hold'"];
    let source = skirmish(&ships, "asteroid_rows = true\nstar = [{ at = [0, 1], to = [0, 2] }, { at = [5, 5] }]");
    let mut app = HeadlessApp::new();
    tap(app.request(Request::Start(setup(&source, 1))).settle(), 1, [Intent::Toward(Direction::E)]);
    assert!(app.playback().view.terrain().iter().map(|feature| feature.kind).eq([Asteroid, Asteroid, Star]));
    assert!(app.game().record.scene().terrain.iter().all(|feature| feature.kind == Star));
    assert!(app.game().refusal.as_ref().unwrap().contains("an asteroid"));
}

fn debriefed(app: &mut HeadlessApp) -> Vec<crate::tactics::debrief::TurnReview> {
    while app.settle().world().resource::<Debriefing>().is_busy() {
        std::thread::yield_now();
    }
    app.world().resource::<Debriefing>().turns.clone()
}

#[test]
fn a_missed_turn_is_kept_once_and_trying_it_again_leaves_the_game_as_it_was() {
    let mut app = HeadlessApp::new();
    app.request(Request::Start(setup("engagement", 3)));
    while app.settle().game().record.outcome().is_none() {
        app.game().order(crate::rules::engagement::EngagementOrder::End.into());
    }
    let (turns, game) = (debriefed(&mut app), app.game().record.clone());
    let home = app.world().resource::<Files>().home.clone();
    let missed: Vec<_> = turns.iter().filter_map(|turn| better_game(&game, turn)).collect();
    let exercise = Exercise::missed(&missed[0], Source::Debrief);

    let shown = app.request(Request::Practise(exercise.with(Help::Solution))).settle();
    assert_eq!(shown.game().record.outcome(), Some(crate::rules::Outcome::Won));
    assert_eq!(home.puzzle_log().0.grade(exercise.posed()), Some(crate::record::Grade::Shown));
    app.request(Request::Practise(exercise)).request(Request::Back);
    assert_eq!((app.game().record.steps.clone(), debriefed(&mut app)), (game.steps.clone(), turns.clone()));

    assert_eq!(debriefed(app.request(Request::Resume(game.into()))), turns);
    let listing = home.listing();
    assert_eq!(
        (home.missed_turns().games.len(), listing.finished.games.len(), listing.unfinished.games.len()),
        (missed.len(), 1, 0)
    );
}

#[test]
fn a_file_dropped_on_a_puzzle_never_makes_it_an_ordinary_game() {
    let mut app = HeadlessApp::new();
    let exercise = Exercise::training(&crate::scenario::puzzles::shipped()[0], None);
    app.request(Request::Practise(exercise)).request(Request::Import("missing.twhome".into()));
    assert!(!app.settle().world().resource::<Files>().keeps_games());

    let record = app.game().record.clone();
    assert_eq!(screen(app.request(Request::Watch(record.into())).request(Request::Back)), Screen::Puzzles);
}
