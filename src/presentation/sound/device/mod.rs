//! Where the mixer's samples go.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;

#[cfg(target_family = "wasm")]
pub(super) use browser::Device;
#[cfg(not(target_family = "wasm"))]
pub(super) use desktop::Device;
