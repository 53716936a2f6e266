//! The rules of all three games, as components and phase systems.
//!
//! Nothing here draws, reads input or knows about a window. Orders come in through
//! [`GameWorld`], events go out, and [`View`] is all that a player may know.

mod cheats;
mod check;
mod class;
mod cloak;
mod combat;
pub mod damage;
mod dice;
mod engine;
mod event;
mod fold;
mod grid;
pub mod hunt;
mod mission;
mod movement;
mod order;
pub mod patrol;
mod refusal;
mod regeneration;
mod scene;
mod ship;
mod terrain;
mod turn;
mod validate;
mod view;

pub use cheats::{Switch, Switches};
pub use check::check;
pub use class::Class;
pub use dice::{Dice, Roll, Seed};
pub use engine::{GameWorld, bare_world};
pub use event::{Cause, Event, Harm, Weapon};
pub use grid::{Bounds, Direction, Occupancy, Quadrant, Sector};
pub use mission::{Ending, Mission, Objective, Outcome, Reinforcement};
pub use order::{Aim, Cheat, Order, Prompt};
pub use refusal::Refusal;
pub use regeneration::STARBASE_REPAIR;
pub use scene::{Galaxy, Rules, Scene, Snapshot};
pub use ship::*;
pub use terrain::{Feature, Terrain};
pub use turn::{Phase, Turn};
pub use validate::{Impossible, MAX_COUNT};
pub use view::{Contact, View, Watcher};
