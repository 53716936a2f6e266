//! The day that everyone shares.

use jiff::Timestamp;
use jiff::civil::{Date, date};

/// Of the War of the day, and of today's puzzles.
pub(super) const FIRST_YEAR: i16 = 2026;

pub fn utc_day(now: Timestamp) -> Date {
    now.to_zoned(jiff::tz::TimeZone::UTC).date()
}

/// The first day is 0. A wrong clock can give one before it.
pub fn day_number(day: Date) -> i64 {
    day.duration_since(date(FIRST_YEAR, 1, 1)).as_hours() / 24
}
