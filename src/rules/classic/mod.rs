//! Skirmish and Duel, which are two lists of the same systems.

mod battle;
mod cheats;
mod cloak;
mod combat;
pub mod defence;
pub(super) mod duel;
pub mod firing;
pub mod hunt;
mod mission;
pub(super) mod movement;
pub mod pursuit;
pub mod regeneration;
pub mod sight;
pub(super) mod skirmish;
#[cfg(test)]
mod tests;
