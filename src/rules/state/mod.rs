//! A game as plain data.

pub mod engagement;
mod mission;
pub mod patrol;
mod result;
mod scene;
pub mod versus;
mod view;
pub mod war;

pub use mission::*;
pub use result::*;
pub use scene::*;
pub use view::*;
