//! Who is hidden. Sightings, hunters, the player's view and the ace all ask here.

use crate::rules::{LastSeen, Sector, Side};

/// What might hide a ship where it is.
#[derive(Clone, Copy, Debug)]
pub struct Cover {
    pub is_cloaked: bool,
    /// By a nebula, or by the other side's damaged sensors.
    pub is_obscured: bool,
}

impl Cover {
    /// Whether it hides a ship from the other side. `ships` are those on the board, of any side.
    pub fn hides(self, side: Side, at: Sector, ships: impl IntoIterator<Item = (Side, Sector)>) -> bool {
        // An ally reports nothing to the player.
        let watcher = if side == Side::Enemy { Side::Player } else { Side::Enemy };
        let is_watched = || ships.into_iter().any(|(other, from)| other == watcher && from.is_adjacent_to(at));
        self.is_cloaked || (self.is_obscured && !is_watched())
    }

    /// Where the other side believes the ship to be.
    pub fn known_place(
        self,
        side: Side,
        at: Sector,
        last_seen: Option<LastSeen>,
        ships: impl IntoIterator<Item = (Side, Sector)>,
    ) -> Option<Sector> {
        if self.hides(side, at, ships) { last_seen.map(|seen| seen.at) } else { Some(at) }
    }
}
