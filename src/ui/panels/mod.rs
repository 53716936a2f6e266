//! The panels that playing, replaying and the kiosk share.

pub mod advice;

pub mod log;
pub mod ship;
