//! Tests of the rules and scenario files, run through the real schedule.

mod cloak;
mod dice;
mod duel;
pub mod harness;
mod imports;
mod missions;
mod patrol;
mod plan;
mod properties;
mod scenario_files;
mod skirmish;
mod typed_orders;
mod win_rates;
