//! Starting, resuming, watching and leaving a game.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::replay::Opener;
use super::{Debriefing, Exercise, Files, Game, Help, Playback, Practice, Replay, Screen};
use crate::record::{ARCHIVE_EXTENSION, Finished, Record};
use crate::rules::engagement::EngagementOrder;
use crate::rules::{Class, GameWorld, Mod, Order};
use crate::scenario::{Scenario, Setup, random_seed};
use crate::tactics::Captain;

/// A change of game or screen. Panels only ask, since it takes the whole world to do.
#[derive(Message)]
pub enum Request {
    Start(Setup),
    /// With a seed that the player did not choose, so that a War deals only what has been earned.
    StartFresh(Setup),
    /// From the editor, with any orders that are to be shown.
    Try(Setup, Vec<EngagementOrder>),
    Practise(Exercise),
    /// A game that the ace flies in the kiosk, after this opening order.
    Showcase(Setup, Option<Order>),
    /// The same, from the middle of a game.
    ShowcaseFrom(Box<Record>),
    Resume(Box<Record>),
    Watch(Box<Record>),
    /// Adds an exported home to this one, and goes to the list of saves.
    Import(PathBuf),
    /// To wherever the replay or the puzzle was opened.
    Back,
    Go(Screen),
}

/// What the scenario on the board has pictures for, other than the built-in ones.
#[derive(Resource, Default, PartialEq)]
pub struct OwnArt {
    pub classes: Vec<Class>,
    pub modded: Option<&'static Mod>,
}

impl OwnArt {
    pub fn of(scenario: &Scenario) -> Self {
        Self { classes: scenario.own_classes.clone(), modded: scenario.content.modded.as_ref() }
    }
}

impl Request {
    fn setup(&self) -> Option<&Setup> {
        match self {
            Self::Start(setup) | Self::StartFresh(setup) | Self::Try(setup, _) | Self::Showcase(setup, _) => {
                Some(setup)
            }
            Self::ShowcaseFrom(record) | Self::Resume(record) | Self::Watch(record) => Some(&record.setup),
            Self::Practise(exercise) => Some(&exercise.start.setup),
            Self::Import(_) | Self::Back | Self::Go(_) => None,
        }
    }

    /// Watches a record, imports a home or plays a scenario, or says what is wrong with the file.
    pub fn open(path: &Path) -> Result<Self, String> {
        let ends_in = |wanted| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted));
        if ends_in(ARCHIVE_EXTENSION) {
            return Ok(Self::Import(path.into()));
        }
        if ends_in("json") {
            return Ok(Self::Watch(Record::read(path).map_err(|error| error.to_string())?.into()));
        }
        Scenario::read(path).map(Self::play).map_err(|error| error.to_string())
    }

    pub fn play(scenario: Scenario) -> Self {
        Self::Start(Setup::new(scenario, random_seed()))
    }
}

pub(super) fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut files: ResMut<Files>,
    screen: Res<State<Screen>>,
    mut requests: MessageWriter<Request>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop
            && !(files.is_kiosk() || files.is_trial || *screen.get() == Screen::Editor)
        {
            requests.write_batch(files.or_tell(Request::open(path_buf)));
        }
    }
}

pub(super) fn grant(world: &mut World) {
    for request in world.resource_mut::<Messages<Request>>().drain().collect::<Vec<_>>() {
        let keeps_debrief = matches!(request, Request::Practise(_) | Request::Back | Request::Watch(_));
        let (request, finished) = way_back(request, world);
        let Some(request) = prepare(request, &mut world.resource_mut::<Files>()) else { continue };
        world.insert_resource(request.setup().map(|setup| OwnArt::of(&setup.scenario)).unwrap_or_default());
        let opener = leave_game(world);
        let last_practice = world.remove_resource::<Practice>();
        if !keeps_debrief {
            world.insert_resource(Debriefing::default());
        }
        let (screen, playback) = match request {
            Request::Go(screen) => (screen, None),
            Request::Import(_) | Request::Back => (Screen::Title, None),
            Request::Start(setup) | Request::StartFresh(setup) => (Screen::Battle, Some(start(setup, world))),
            Request::Try(setup, shown) => {
                let playback = start(setup, world);
                world.resource_mut::<Game>().show(&shown);
                (Screen::Battle, Some(playback))
            }
            Request::Practise(exercise) => {
                let playback = resume(exercise.opening(), world);
                if exercise.help == Help::Solution {
                    world.resource_mut::<Game>().show(&exercise.solution);
                }
                let practice = Practice::begin(exercise, last_practice, opener, &mut world.resource_mut::<Files>());
                world.insert_resource(practice);
                (Screen::Battle, Some(playback))
            }
            Request::Showcase(setup, opening) => {
                let playback = start(setup, world);
                let mut game = world.resource_mut::<Game>();
                if let Some(order) = opening {
                    game.order(order);
                }
                game.set_autopilot(Some(Captain::Ace));
                (Screen::Lobby, Some(playback))
            }
            Request::ShowcaseFrom(record) => {
                let playback = resume(*record, world);
                world.resource_mut::<Game>().set_autopilot(Some(Captain::Ace));
                (Screen::Lobby, Some(playback))
            }
            Request::Resume(record) => {
                let playback = resume(*record, world);
                world.resource_mut::<Game>().finished = finished;
                (Screen::Battle, Some(playback))
            }
            Request::Watch(record) => {
                // A puzzle is not gone back to, since it would resume as an ordinary game.
                let replay = Replay::new(*record, last_practice.map_or(opener, |practice| practice.opener));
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

/// Takes away any game or replay, and returns what [`Request::Back`] would then lead to.
fn leave_game(world: &mut World) -> Opener {
    let opener = match (world.remove_resource::<Game>(), world.remove_resource::<Replay>()) {
        (_, Some(replay)) => replay.opener,
        (Some(game), _) if !game.record.is_mid_turn() => Opener::Game(game.record.into(), game.finished),
        (Some(_), _) => Opener::Screen(Screen::Title),
        (None, None) => Opener::Screen(*world.resource::<State<Screen>>().get()),
    };
    world.unload();
    opener
}

/// Turns [`Request::Back`] into the request that leads back, with the standing of the game that it leads to.
fn way_back(request: Request, world: &World) -> (Request, Option<Finished>) {
    let of_practice = world.get_resource::<Practice>().map(|practice| &practice.opener);
    match (&request, world.get_resource::<Replay>().map(|replay| &replay.opener).or(of_practice)) {
        (Request::Back, Some(Opener::Screen(screen))) => (Request::Go(*screen), None),
        (Request::Back, Some(Opener::Game(record, finished))) => (Request::Resume(record.clone()), *finished),
        _ => (request, None),
    }
}

/// What is really meant, or nothing if the request's file has gone wrong since it was read.
fn prepare(request: Request, files: &mut Files) -> Option<Request> {
    let was_trial = files.is_trial;
    let is_trial = matches!(request, Request::Try(..)) || was_trial && !matches!(request, Request::Go(_));
    let meant = match request {
        Request::Go(Screen::Title) if was_trial => Request::Go(Screen::Editor),
        Request::Start(setup) if !files.is_kiosk() => Request::Start(files.or_tell(setup.read_again())?),
        Request::StartFresh(setup) if !files.is_kiosk() => {
            let setup = files.or_tell(files.home.as_earned(setup).read_again())?;
            Request::Start(super::teacher::with_gentle_opening(setup, files))
        }
        Request::Import(archive) => {
            let imported = files.home.import(&archive);
            files.look_again();
            files.news = Some(files.or_tell(imported)?.to_string());
            Request::Go(Screen::Library)
        }
        other => other,
    };
    (files.is_trial, files.is_practice) = (is_trial, matches!(meant, Request::Practise(_)));
    Some(meant)
}

fn start(setup: Setup, world: &mut World) -> Playback {
    let record = Record::begin(setup, world).with_own_identity();
    let mut playback = Playback::new(record.opening.clone(), record.setup.scenario.scenery);
    playback.enqueue(record.last_events());
    world.insert_resource(Game::new(record));
    playback
}

fn resume(record: Record, world: &mut World) -> Playback {
    record.resume(world);
    let playback = Playback::at_present(&record);
    world.insert_resource(Game::new(record));
    playback
}
