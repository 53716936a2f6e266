//! Arguments or a link in, and one front end started.

mod arguments;
mod failure;
mod game;
#[cfg(any(target_family = "wasm", all(test, feature = "window")))]
mod link;
#[cfg(target_family = "wasm")]
mod page;
#[cfg(not(target_family = "wasm"))]
mod terminal;
#[cfg(feature = "window")]
mod window;

use failure::Failure;
#[cfg(target_family = "wasm")]
pub use page::run;
#[cfg(not(target_family = "wasm"))]
pub use terminal::run;
