//! The panels that playing, replaying and the kiosk share.

pub mod crew;
pub mod debrief;
pub mod links;
pub mod log;
pub mod miniature;
pub mod modules;
pub mod past_war;
pub mod puzzle_marks;
pub mod ship;
