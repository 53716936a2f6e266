//! Tests of the rules and scenario files, run through the real schedule.

mod abilities;
mod battles;
mod cloak;
mod dice;
mod duel;
mod engagement;
pub mod harness;
mod missions;
mod own_classes;
mod patrol;
mod pictures;
pub mod plan;
mod positions;
pub mod properties;
mod scenario_files;
mod sharing;
mod skirmish;
mod source;
mod structure;
mod typed_orders;
mod versus;
mod war;
mod warnings;
mod win_rates;
