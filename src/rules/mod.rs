//! The rules of every game, as components and phase systems.
//!
//! Nothing here draws, reads input or knows about a window. Orders come in through
//! [`GameWorld`], events go out, and [`View`] is all that a player may know.

// The shared core. Each imports only from those above it.
mod basics;

mod vocabulary;

mod ships;

mod content;

mod state;

mod orders;

mod events;

mod phases;

// The games. Each also exports what the core holds for it.
pub mod classic;
pub mod engagement;
pub mod patrol;
pub mod versus;
pub mod war;

mod engine;

pub use basics::*;
pub use content::*;
pub use engine::*;
pub use events::*;
pub use orders::*;
pub use phases::*;
pub use ships::*;
pub use state::*;
pub use vocabulary::*;
