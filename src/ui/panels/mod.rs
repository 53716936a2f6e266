//! The panels that playing, replaying and the kiosk share.

pub mod celebration;
pub mod crew;
pub mod debrief;
pub mod example;
pub mod links;
pub mod log;
pub mod meter;
pub mod miniature;
pub mod modules;
pub mod past_war;
pub mod puzzle_marks;
pub mod roster;
pub mod ship;
