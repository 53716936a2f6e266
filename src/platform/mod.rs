//! All that differs between a desktop and a browser. Each has the same three modules.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod types;

#[cfg(target_family = "wasm")]
pub use browser::{shell, storage, work};
#[cfg(not(target_family = "wasm"))]
pub use desktop::{shell, storage, work};
pub use types::{Errand, FileFacts, Listener, NoStorage};
