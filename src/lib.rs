//! Transwarp: turn-based starship tactics. The whole public API is [`run`].
//!
//! Imports point one way: front ends → words, tactics, record, scenario → rules.

// Much of what the lower layers offer is for the window, or for the terminal. The full build still reports what nothing uses.
#![cfg_attr(any(not(feature = "window"), target_family = "wasm"), allow(dead_code, unused_imports))]

mod cli;
#[cfg(not(target_family = "wasm"))]
mod console;
mod platform;
mod record;
mod rules;
mod scenario;
mod tactics;
mod version;
mod words;

#[cfg(feature = "window")]
mod editor;
#[cfg(feature = "window")]
mod inspector;
#[cfg(feature = "window")]
mod kiosk;
#[cfg(feature = "window")]
mod play;
#[cfg(feature = "window")]
mod presentation;
#[cfg(feature = "window")]
mod ui;
#[cfg(feature = "window")]
mod window;

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
#[cfg(feature = "fuzz")]
#[doc(hidden)]
pub mod fuzz;
#[cfg(test)]
mod tests;

pub use cli::run;
