//! A ship: its components, its items and its class.

mod class;
mod common;
mod declare;
pub mod engagement;
mod fitting;
mod item;
mod kit;
mod links;
mod parts;
pub mod patrol;
mod readings;
mod row;
mod ship;

pub use class::*;
pub use common::*;
pub use fitting::*;
pub use item::*;
pub use kit::*;
pub use links::Link;
pub use parts::*;
pub use row::*;
pub use ship::*;
