//! A game being played or watched in the window, apart from how it looks.

mod background;
mod chooser;
mod clock;
pub mod cues;
mod debriefing;
pub mod example;
mod files;
mod game;
mod librarian;
mod log;
mod playback;
mod practice;
mod replay;
mod request;
mod states;
mod teacher;
#[cfg(test)]
mod tests;
mod type_ahead;

pub use background::Background;
use bevy::prelude::*;
pub use clock::Clock;
#[cfg(target_family = "wasm")]
pub use debriefing::REVIEW;
pub use debriefing::{Debriefing, better_game};
pub use files::{Files, Prefs};
pub use game::Game;
pub use log::LogRow;
pub use playback::{EndingShown, Playback, StartedEvent, ViewChanged};
pub use practice::{Exercise, Help, Practice, Source};
pub use replay::{Replay, TimelineMarker};
pub use request::{OwnArt, Request};
pub use states::{Board, Screen};
pub use teacher::Teacher;
pub use type_ahead::Intent;

use crate::rules::GameWorld;

/// One frame's work after the panels have been drawn, so that a click shows in that same frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    Rules,
    Playback,
    Picture,
}

pub fn plugin(app: &mut App) {
    app.world_mut().install_rules();
    app.init_state::<Screen>().init_state::<Board>().init_resource::<Clock>().init_resource::<OwnArt>();
    app.init_resource::<Debriefing>().init_resource::<Teacher>();
    app.add_systems(OnEnter(Board::Shown), |mut teacher: ResMut<Teacher>| teacher.begin_board());
    app.add_message::<Request>().add_message::<StartedEvent>().add_message::<FileDragAndDrop>();
    app.add_systems(Update, request::open_dropped_files);
    app.configure_sets(PostUpdate, (Frame::Rules, Frame::Playback, Frame::Picture).chain());
    app.add_systems(
        PostUpdate,
        (
            (
                request::grant,
                game::drive.run_if(resource_exists::<Game>),
                practice::mark_answer.run_if(resource_exists::<Practice>),
                debriefing::follow.run_if(resource_exists::<Game>.and_then(not(resource_exists::<Practice>))),
                files::keep_settings,
                files::relay_warnings,
                files::follow_listing,
            )
                .chain()
                .in_set(Frame::Rules),
            (
                replay::feed.run_if(resource_exists::<Replay>),
                playback::tick,
                playback::play.run_if(resource_exists::<Playback>),
                game::note_what_is_shown.run_if(resource_exists::<Game>),
            )
                .chain()
                .in_set(Frame::Playback),
        ),
    );
}
