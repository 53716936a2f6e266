//! Where the sounds' files come from, and where the mixer's samples go.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;

#[cfg(target_family = "wasm")]
pub(super) use browser::{Device, sound_file};
#[cfg(not(target_family = "wasm"))]
pub(super) use desktop::{Device, sound_file};
