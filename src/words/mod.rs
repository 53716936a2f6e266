//! The game in words, for the terminal and the window alike: typed orders in, log lines out.

mod crew;
mod describe;
mod log;
mod typed;

pub use describe::{abilities, briefing, ending, objective, score_items, ship_name};
pub use log::{Line, Tone, last_blow, narrate};
pub use typed::{Input, order_list, parse};
