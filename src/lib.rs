//! Transwarp: turn-based starship tactics. The whole public API is [`run`].
//!
//! Imports point one way: front ends → words, tactics, record, scenario → rules.

#[doc(hidden)]
pub mod bench;
mod cli;
mod console;
mod editor;
#[doc(hidden)]
pub mod fuzz;
mod inspector;
mod kiosk;
mod play;
mod presentation;
mod record;
mod rules;
mod scenario;
mod tactics;
mod ui;
mod version;
mod window;
mod words;

#[cfg(test)]
mod tests;

pub use cli::run;
