//! The game in words, for the terminal and the window alike: typed orders in, log lines out.

mod battle;
pub mod cards;
mod defence;
mod describe;
mod duel;
mod endings;
pub mod engagement;
pub mod glossary;
mod grammar;
pub mod guide;
mod hit;
mod line;
pub mod links;
mod log;
mod names;
mod orders;
mod patrol;
pub mod puzzles;
mod rule_set;
mod sector;
mod skirmish;
mod typed;
pub mod versus;
pub mod vitals;
pub mod war;

pub use defence::defence_lines;
pub use describe::{
    abilities, afterword, briefing, ending, first_line, objective, outcome, progress, score_items, time, title,
};
pub use grammar::{capitalised, count, in_a_list, points};
pub use line::{Line, Tone, Weight};
pub use log::{last_blow, narrate};
pub use names::{full_name, own_ship, ship_label, ship_name};
pub use orders::{order_list, parse};
pub use patrol::energy_lost;
pub use rule_set::of;
pub use sector::describe_sector;
pub use typed::{Input, Misread};
