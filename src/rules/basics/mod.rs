//! Sectors, dice, terrain and the other small things that every game is made of.

mod damage;
mod dice;
mod ending;
mod games;
mod grid;
mod hazard;
mod keys;
mod limits;
pub mod patrol;
mod sector_set;
mod terrain;
mod turn;
mod weapon;

pub use damage::*;
pub use dice::*;
pub use ending::*;
pub use games::*;
pub use grid::*;
pub use hazard::*;
pub use keys::*;
pub use limits::*;
pub use sector_set::*;
pub use terrain::*;
pub use turn::*;
pub use weapon::*;
