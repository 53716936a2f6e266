//! The War in words.

mod crew;
mod doctrines;
mod gains;
mod hint;
mod log;
pub mod medals;
mod names;
mod orders;
mod prospect;
mod results;
mod signals;
mod situation;

pub use crew::{Officer, Remark, remark};
pub use doctrines::doctrine_effect;
pub use gains::{before_and_after, effect, effect_now, optional_goal, price, prize, reward, reward_links};
pub use hint::advice;
pub(super) use log::narrate;
pub use names::{fleet_name, place_name, rank};
pub(super) use orders::{HOW_TO_PLAY, ORDERS, parse};
pub use prospect::{Prospect, course_of};
pub use results::{battle_ending, battle_summary, fate, summary};
pub use signals::{answer, answer_lines, sequels};
pub use situation::last_stand_outlook;
pub(super) use situation::{objective, progress, title};
