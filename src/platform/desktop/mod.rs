//! A desktop.

pub mod shell;
pub mod storage;
pub mod work;
