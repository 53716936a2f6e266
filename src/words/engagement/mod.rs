//! Engagement in words.

mod explanations;
mod goals;
mod log;
mod names;
mod orders;
mod titles;

pub use explanations::{hazard, second_phase, terrain, weak_point};
pub use goals::bonus;
pub(super) use goals::objective;
pub use log::losses;
pub(super) use log::narrate;
pub use names::{action_name, compass, device_use, system, thing_at};
pub(super) use orders::{HOW_TO_PLAY, ORDERS, module, parse};
pub(super) use titles::{progress, title};
