//! The panels that playing, replaying and the kiosk share.

pub mod crew;
pub mod links;
pub mod log;
pub mod modules;
pub mod past_war;
pub mod ship;
