//! What the window is showing.

use bevy::prelude::*;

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

/// Whether there is a board. It is left and entered again for every new game, every change of screen
/// and every leap in a replay, so whatever is scoped to it starts afresh.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Board {
    #[default]
    Absent,
    Shown,
}
