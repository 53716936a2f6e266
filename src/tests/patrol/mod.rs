//! The long game, rule by rule.

mod endings;
mod galaxy;
mod intelligence;
mod klingons;
mod phasers;
mod repairs;
mod sensors;
mod shields;
mod torpedoes;
mod travel;

use super::plan::Plan;

/// The Enterprise as she sets out, on the west edge of her quadrant.
fn enterprise() -> Plan {
    Plan::patrol([5, 1])
}
