//! Patrol: the components and systems that the long game adds to the shared ones.

mod chart;
mod check;
mod clock;
mod command;
mod fold;
pub mod klingons;
pub mod navigation;
pub mod phasers;
mod score;
mod ship;
pub mod torpedo;
mod tuning;

pub use chart::{Chart, ChartEntry, Survey};
pub use clock::{Condition, Stardates, Voyage};
pub use command::PatrolOrder;
pub use navigation::Obstacle;
pub use score::{Score, Tally};
pub use ship::{DamagedSystems, Docked, Energy, PhotonTorpedoes, ShieldEnergy, System, works};
pub use torpedo::{Course, Flight, FlightEnd, Incident};
pub use tuning::{Level, TUNING};

pub(super) use chart::scan;
pub(super) use check::check;
pub(super) use clock::{check_end, pass_time};
pub(super) use command::{Action, is_warping, obey, obey_at_once};
pub(super) use fold::apply;
pub(super) use klingons::klingons_act;
pub(super) use navigation::warp_and_arrive;

/// The most Klingons that one quadrant holds.
pub const MAX_KLINGONS_IN_QUADRANT: usize = 8;
