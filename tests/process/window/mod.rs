//! The real window, worked with real clicks and keys on a virtual screen.
//!
//! These need `Xvfb`, `xdotool` and a Vulkan driver, which `.ci/run` installs, so they run only when asked for:
//! `cargo test --test process window -- --ignored --test-threads=1`
#![cfg(target_os = "linux")]

mod cheats;
mod desktop;
mod driver;
mod duel;
mod editor;
mod engagement;
mod first_minutes;
mod hands;
mod inspector;
mod keyboard;
mod kiosk;
mod launch;
mod monkey;
mod patrol;
mod phone;
mod puzzles;
mod rehearsal;
mod replay;
mod resizing;
mod saves;
mod scenarios;
mod settings;
mod sharing;
mod ships;
mod skirmish;
mod sound;
mod talk;
mod versus;
mod war;
mod war_climax;
