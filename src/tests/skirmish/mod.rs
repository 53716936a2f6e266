//! The main game, rule by rule.

mod any_class;
mod cheats;
mod damage;
mod debug;
mod examples;
mod refusals;
mod start;
mod turn;

use super::plan::Plan;

/// The player's usual ship, with room on every side.
fn cruiser() -> Plan {
    Plan::skirmish().player("federation", [5, 5])
}
