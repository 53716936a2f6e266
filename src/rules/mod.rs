//! The rules of every game, as components and phase systems.
//!
//! Nothing here draws, reads input or knows about a window. Orders come in through
//! [`GameWorld`], events go out, and [`View`] is all that a player may know.

mod abilities;
mod battle;
mod cheats;
mod check;
mod class;
mod cloak;
mod combat;
pub mod damage;
mod dice;
mod duel;
pub mod engagement;
mod engine;
mod event;
pub mod firing;
mod fold;
mod grid;
pub mod hunt;
mod mission;
mod movement;
mod order;
mod part_table;
pub mod patrol;
pub mod pursuit;
mod refusal;
mod regeneration;
mod result;
mod rule_set;
mod scene;
mod ship;
pub mod sight;
mod skirmish;
mod terrain;
mod turn;
mod validate;
mod validate_event;
mod view;
mod watcher;

pub use abilities::*;
pub use cheats::{Switch, Switches};
pub use check::check;
pub use class::Class;
pub use dice::{DamageRange, Dice, Seed};
pub use engine::{GameWorld, bare_world};
pub use event::{Cause, Event, Harm, Weapon};
pub use grid::{Bounds, Direction, Occupancy, Quadrant, Sector};
pub use mission::{Ending, Mission, Objective, Outcome, Reinforcement};
pub use order::{Aim, Cheat, Order, Prompt};
pub use part_table::PartRow;
pub use refusal::Refusal;
pub use regeneration::STARBASE_REPAIR;
pub use result::{BattleResult, Loadout};
pub use rule_set::Rules;
pub use scene::{Galaxy, Scene, Snapshot};
pub use ship::*;
pub use terrain::{Feature, Terrain};
pub use turn::{Phase, Turn};
pub use validate::{Checked, Impossible, MAX_COUNT};
pub use view::{Contact, View};
pub use watcher::Watcher;
