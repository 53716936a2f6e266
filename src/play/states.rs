//! What the window is showing.

use bevy::prelude::*;

use crate::scenario::Series;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    SetUp,
    Campaign,
    Academy,
    Puzzles,
    Library,
    Scores,
    Battle,
    Replay,
    Editor,
    /// The kiosk's screens between visitors.
    Lobby,
}

impl Screen {
    pub fn series(self) -> Option<Series> {
        [Series::Campaign, Series::Academy].into_iter().find(|&series| Self::from(series) == self)
    }
}

impl From<Series> for Screen {
    fn from(series: Series) -> Self {
        match series {
            Series::Campaign => Self::Campaign,
            Series::Academy => Self::Academy,
        }
    }
}

/// Whether there is a board. It is left and entered again for every new game, every change of screen
/// and every leap in a replay, so whatever is scoped to it starts afresh.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Board {
    #[default]
    Absent,
    Shown,
}
