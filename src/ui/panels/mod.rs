//! The panels that playing, replaying and the kiosk share.

pub mod advice;
pub mod chart;
pub mod log;
pub mod ship;
pub mod systems;
pub mod top_bar;
