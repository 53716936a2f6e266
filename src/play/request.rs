//! Starting, resuming, watching and leaving a game.

use std::path::Path;

use bevy::prelude::*;

use super::{Files, Game, Playback, Replay, Screen};
use crate::record::Record;
use crate::rules::{GameWorld, Order};
use crate::scenario::{Scenario, Setup, random_seed};
use crate::tactics::Captain;

/// A change of game or screen. Panels only ask, since it takes the whole world to do.
#[derive(Message)]
pub enum Request {
    Start(Setup),
    /// A game that the ace flies in the kiosk, after this opening order.
    Showcase(Setup, Option<Order>),
    Resume(Box<Record>),
    Watch(Box<Record>),
    Go(Screen),
}

impl Request {
    /// Watches a record or plays a scenario, or says what is wrong with the file.
    pub fn open(path: &Path) -> Result<Self, String> {
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json")) {
            return Ok(Self::Watch(Record::read(path).map_err(|error| error.to_string())?.into()));
        }
        let scenario = Scenario::read(path).map_err(|error| error.to_string())?.into();
        Ok(Self::Start(Setup { scenario, options: default(), seed: random_seed() }))
    }
}

pub(super) fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut files: ResMut<Files>,
    mut requests: MessageWriter<Request>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop
            && !files.is_kiosk()
        {
            requests.write_batch(files.or_tell(Request::open(path_buf)));
        }
    }
}

pub(super) fn grant(world: &mut World) {
    for request in world.resource_mut::<Messages<Request>>().drain().collect::<Vec<_>>() {
        world.remove_resource::<Game>();
        world.remove_resource::<Replay>();
        world.unload();
        let (screen, playback) = match request {
            Request::Go(screen) => (screen, None),
            Request::Start(setup) => (Screen::Battle, Some(start(setup, world))),
            Request::Showcase(setup, opening) => {
                let playback = start(setup, world);
                let mut game = world.resource_mut::<Game>();
                opening.into_iter().for_each(|order| game.order(order));
                game.set_autopilot(Some(Captain::Ace));
                (Screen::Lobby, Some(playback))
            }
            Request::Resume(record) => {
                record.resume(world);
                let playback = Playback::at_present(&record);
                world.insert_resource(Game::new(*record));
                (Screen::Battle, Some(playback))
            }
            Request::Watch(record) => {
                let replay = Replay::new(*record);
                let playback = replay.playback();
                world.insert_resource(replay);
                (Screen::Replay, Some(playback))
            }
        };
        if playback.is_some() {
            world.resource_mut::<Files>().keep_only_warnings();
        }
        world.resource_mut::<NextState<Screen>>().set(screen);
        Playback::replace(world, playback);
    }
}

fn start(setup: Setup, world: &mut World) -> Playback {
    let record = Record::begin(setup, world);
    let mut playback = Playback::new(record.opening.clone());
    playback.enqueue(record.last_events());
    world.insert_resource(Game::new(record));
    playback
}
