//! Tests of the tactical computer, the captains and the hunters, against the real rules.

mod captains;
mod enumeration;
mod forecast;
mod hints;
mod hunters;
mod missions;
mod preview;
mod review;
mod standing_orders;
