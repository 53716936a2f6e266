//! Tests that run the real binary. They share one test binary, since each would link all of Bevy.

mod cli;
mod records;
mod window;
