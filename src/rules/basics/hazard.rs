//! What a battle's sky does to both sides alike.

use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::{ANY_RANGE, Bounds, Checked, Direction, Impossible, Sector, SectorSet};

/// It follows a set course, so it can be shown ahead. A list has an entry for each turn, and then starts again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hazard {
    /// Every asteroid moves one sector this way when a turn ends.
    Drift(Direction),
    /// The rows that burn.
    Flare(Vec<i32>),
    /// The middles of a storm in which no ship can fire.
    IonStorm(Vec<Sector>),
}

/// What the map says of a battle. Wormholes are terrain, and the rest are each a [`Hazard`].
#[derive(
    Reflect, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum HazardKind {
    Drift,
    Flare,
    IonStorm,
    Wormholes,
}

impl Hazard {
    /// Of a flare, and of a drifting asteroid.
    pub const DAMAGE: u32 = 2;
    const MOST_TURNS: usize = 100;

    pub fn kind(&self) -> HazardKind {
        match self {
            Self::Drift(_) => HazardKind::Drift,
            Self::Flare(_) => HazardKind::Flare,
            Self::IonStorm(_) => HazardKind::IonStorm,
        }
    }

    pub fn flare_on(&self, turn: u32) -> Option<i32> {
        if let Self::Flare(rows) = self { entry_for(turn, rows) } else { None }
    }

    pub fn storm_on(&self, turn: u32) -> Option<Sector> {
        if let Self::IonStorm(middles) = self { entry_for(turn, middles) } else { None }
    }

    /// The sectors that it works on in this turn, on a board with these asteroids.
    pub fn zone(&self, turn: u32, asteroids: SectorSet) -> SectorSet {
        let row =
            |row| SectorSet::only(Sector::new(row, 0)) | SectorSet::line(Sector::new(row, 0), Direction::E, ANY_RANGE);
        match *self {
            Self::Drift(way) => asteroids.iter().map(|at| at.toward(way)).collect(),
            Self::Flare(_) => self.flare_on(turn).map(row).unwrap_or_default(),
            Self::IonStorm(_) => self.storm_on(turn).into_iter().collect::<SectorSet>().grown(),
        }
    }

    pub fn validate(&self, bounds: Bounds) -> Checked {
        let places = match self {
            Self::Drift(_) => return Ok(()),
            Self::Flare(rows) => rows.iter().map(|&row| Sector::new(row, bounds.first)).collect(),
            Self::IonStorm(middles) => middles.clone(),
        };
        Impossible::unless_within("the length of a hazard's list", places.len(), 1..=Self::MOST_TURNS)?;
        places.into_iter().try_for_each(|at| Impossible::unless_on_board(at, bounds))
    }
}

fn entry_for<T: Copy>(turn: u32, list: &[T]) -> Option<T> {
    list.get((turn.saturating_sub(1) as usize).checked_rem(list.len())?).copied()
}
