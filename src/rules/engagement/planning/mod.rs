//! Choosing how to spend a turn. The captains play by it, and the War deals its battles against it.

pub mod search;
pub mod value;
