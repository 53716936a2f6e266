//! The board's entities, with no window.

use bevy::prelude::*;
use bevy_egui::EguiUserTextures;

use super::board::TerrainSprite;
use super::ship_sprites::SpriteOf;
use super::title_scene::TitlePiece;
use super::{BoardCamera, Particle, ShipSprite, ShownBy, sprites_plugin};
use crate::play::{Intent, Playback, Request, Screen};
use crate::rules::{Direction, GameWorld, Sector, ShipId};
use crate::tests::harness::{HeadlessApp, setup, skirmish};

fn app() -> HeadlessApp {
    let mut app = HeadlessApp::new();
    app.init_resource::<Assets<Image>>().init_resource::<EguiUserTextures>().init_resource::<ClearColor>();
    app.add_plugins(sprites_plugin).update();
    app
}

fn all<C: Component>(app: &mut HeadlessApp) -> Vec<Entity> {
    let mut entities: Vec<_> = app.world_mut().query_filtered::<Entity, With<C>>().iter(app.world()).collect();
    entities.sort();
    entities
}

fn battle(rest: &str) -> String {
    let ships = [
        "class = 'federation', at = [0, 0]",
        "class = 'borg', at = [3, 3], tactic = 'hold'",
        "class = 'klingon', at = [5, 5], tactic = 'hold'",
    ];
    skirmish(&ships, &format!("star = [{{ at = [2, 2] }}]\n{rest}"))
}

#[test]
fn a_board_is_drawn_from_a_position_alone() {
    let mut app = app();
    Playback::replace(app.world_mut(), Some(Playback::new(setup(&battle("size = 6"), 1).opening().scene, default())));
    app.update();
    let counts = [all::<TerrainSprite>(&mut app), all::<ShipSprite>(&mut app)].map(|all| all.len());
    assert_eq!(counts, [1, 2], "the cloaked ship has no sprite");
    assert_eq!(all::<TitlePiece>(&mut app), []);
}

#[test]
fn terrain_lasts_for_a_game_and_nothing_outlasts_it() {
    let mut app = app();
    let start = || Request::Start(setup(&battle(""), 1));
    let board = |app: &mut HeadlessApp| all::<TerrainSprite>(app);
    let first = board(app.request(start()).settle());
    app.game().ask(Intent::Toward(Direction::SE));
    assert_eq!(board(app.settle()), first);

    let left_over = [all::<Particle>(&mut app), all::<ShipSprite>(&mut app), first.clone()].concat();
    assert_eq!(board(app.request(start())).len(), first.len());
    assert!(left_over.iter().all(|&entity| app.world().get_entity(entity).is_err()));
    assert_eq!(board(app.request(Request::Go(Screen::Title))), []);
    assert_eq!(all::<TitlePiece>(&mut app).len(), 6);
    assert_eq!(all::<TitlePiece>(app.request(Request::Go(Screen::Scores))), []);
}

#[test]
fn a_vast_galaxy_has_terrain_sprites_only_where_the_camera_is() {
    let mut app = app();
    app.request(Request::Start(setup(&battle("size = 100\nbeacon = [{ at = [60, 0], to = [60, 99] }]"), 1)));
    app.world_mut().resource_mut::<BoardCamera>().pan(50, 50);
    (0..80).for_each(|_| app.update());
    let sprites = all::<TerrainSprite>(&mut app);
    let shown = sprites.iter().map(|&sprite| app.world().get::<TerrainSprite>(sprite).unwrap().0.at);
    assert_eq!((sprites.len(), shown.min()), (16, Some(Sector::new(60, 50))));
}

#[test]
fn each_sprite_leads_to_its_ship_and_back_even_after_an_edit_is_undone() {
    let mut app = app();
    app.request(Request::Start(setup(&battle(""), 1))).settle();
    for _ in 0..2 {
        let sprites = all::<ShipSprite>(&mut app);
        assert_eq!(sprites.len(), 2);
        for sprite in sprites.into_iter().map(|sprite| app.world().entity(sprite)) {
            let ship = app.world().entity(sprite.get::<SpriteOf>().unwrap().0);
            assert_eq!(ship.get::<ShipId>(), Some(&sprite.get::<ShipSprite>().unwrap().ship.id));
            assert_eq!(ship.get::<ShownBy>().unwrap().iter().collect::<Vec<_>>(), [sprite.id()]);
        }
        let present = app.game().record.present.clone();
        app.world_mut().restore(&present);
        app.update();
    }
}
