//! What can happen only in Patrol.

use serde::{Deserialize, Serialize};

use crate::rules::basics::patrol::{Course, Obstacle, ShipSystem, Stardates, Survey};
use crate::rules::{Quadrant, Sector, ShipId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum PatrolEvent {
    Torpedo(Box<Flight>),
    Volley {
        energy: f64,
        best_guess: bool,
    },
    EnergySpent {
        ship: ShipId,
        amount: f64,
    },
    ShieldsSet {
        from: f64,
        to: f64,
    },
    Stopped {
        by: Obstacle,
        at: Sector,
    },
    Warped {
        from: Quadrant,
        to: Quadrant,
        at: Sector,
    },
    Recharged {
        ship: ShipId,
    },
    Docked {
        base: Sector,
    },
    Undocked,
    StarbaseDestroyed {
        quadrant: Quadrant,
        at: Sector,
        left: u32,
    },
    SystemDamaged {
        system: ShipSystem,
        stardates: Stardates,
    },
    /// `repairs` is how much repair work was done meanwhile.
    TimePassed {
        stardates: Stardates,
        repairs: Stardates,
    },
    SystemRepaired {
        system: ShipSystem,
    },
    Charted {
        surveys: Vec<(Quadrant, Survey)>,
    },
    /// The count of empty warps has changed, or has earned a report.
    Intelligence {
        empty_warps: u32,
        found: Option<(Quadrant, Survey)>,
    },
    Stranded,
}

/// A row and column with fractions; a sector's centre is half a unit past its number.
pub type Point = [f64; 2];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flight {
    pub course: Course,
    pub track: Vec<Sector>,
    pub dodges: u32,
    pub deflections: u32,
    pub end: FlightEnd,
    /// Where it started, each place where it turned, and where it ended.
    pub path: Vec<Point>,
    pub incidents: Vec<(Sector, Incident)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FlightEnd {
    Missed,
    Absorbed,
    Klingon,
    Starbase,
    Spent,
}

/// Something that a torpedo met and flew on from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Incident {
    Dodged,
    Deflected,
    CameBack,
}
