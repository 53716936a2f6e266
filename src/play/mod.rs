//! A game being played or watched in the window, apart from how it looks.

mod files;
mod game;
mod replay;
mod stage;
mod timing;

use bevy::prelude::*;

pub use files::{Files, Prefs};
pub use game::{Game, Intent};
pub use replay::{Highlight, Replay};
pub use stage::{Clock, Cue, Stage};
pub use timing::{TORPEDO_SPEED, Timing};

use crate::record::Record;
use crate::rules::{GameWorld, Order};
use crate::scenario::Setup;
use crate::tactics::Captain;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    SetUp,
    Campaign,
    Library,
    Scores,
    Battle,
    Replay,
    /// The kiosk's screens between visitors.
    Lobby,
}

/// One frame's work after the panels have been drawn, so that a click shows in that same frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    Rules,
    Playback,
    Picture,
}

/// A change of game or screen. Panels only ask, since it takes the whole world to do.
pub enum Request {
    Start(Setup),
    /// A game that the ace flies in the kiosk, after this opening order.
    Showcase(Setup, Option<Order>),
    Resume(Box<Record>),
    Watch(Box<Record>),
    Go(Screen),
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Requests(Vec<Request>);

pub fn plugin(app: &mut App) {
    app.world_mut().install_rules();
    app.init_state::<Screen>().init_resource::<Requests>().init_resource::<Clock>();
    app.add_systems(
        PostUpdate,
        (
            (grant_requests, game::drive.run_if(resource_exists::<Game>), files::keep_settings, files::relay_warnings)
                .chain()
                .in_set(Frame::Rules),
            (replay::feed.run_if(resource_exists::<Replay>), stage::tick, stage::play.run_if(resource_exists::<Stage>))
                .chain()
                .in_set(Frame::Playback),
        ),
    );
}

fn start(setup: Setup, world: &mut World) -> Screen {
    let record = Record::begin(setup, world);
    let mut stage = Stage::after(&record, 0);
    stage.enqueue(record.last_events());
    Game::install(record, stage, world)
}

fn grant_requests(world: &mut World) {
    for request in std::mem::take(&mut world.resource_mut::<Requests>().0) {
        world.remove_resource::<Game>();
        world.remove_resource::<Replay>();
        world.remove_resource::<Stage>();
        world.unload();
        let screen = match request {
            Request::Go(screen) => screen,
            Request::Start(setup) => start(setup, world),
            Request::Showcase(setup, opening) => {
                start(setup, world);
                let mut game = world.resource_mut::<Game>();
                opening.into_iter().for_each(|order| game.order(order));
                game.set_autopilot(Some(Captain::Ace));
                Screen::Lobby
            }
            Request::Resume(record) => {
                record.resume(world);
                let stage = Stage::at_present(&record);
                Game::install(*record, stage, world)
            }
            Request::Watch(record) => {
                let replay = Replay::new(*record);
                world.insert_resource(replay.stage());
                world.insert_resource(replay);
                Screen::Replay
            }
        };
        world.resource_mut::<NextState<Screen>>().set(screen);
    }
}
