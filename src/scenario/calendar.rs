//! The day that everyone shares, and its seed.

use jiff::Timestamp;
use jiff::civil::{Date, date};

use crate::rules::Seed;

/// Of the War of the day, and of today's puzzles.
const FIRST_YEAR: i16 = 2026;

pub fn utc_day(now: Timestamp) -> Date {
    now.to_zoned(jiff::tz::TimeZone::UTC).date()
}

pub fn today() -> Date {
    utc_day(Timestamp::now())
}

/// The first day is 0. A wrong clock can give one before it.
pub fn day_number(day: Date) -> i64 {
    day.duration_since(date(FIRST_YEAR, 1, 1)).as_hours() / 24
}

/// The same for everyone on one day in UTC: the date as a number, such as 20270131.
pub fn seed_of_the_day(now: Timestamp) -> Seed {
    seed_of_date(utc_day(now))
}

pub fn seed_of_date(date: Date) -> Seed {
    (i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day())).unsigned_abs()
}

/// The day that has this seed, if that day has come.
pub fn day_of_seed(seed: Seed, now: Timestamp) -> Option<Date> {
    let (year, month, day) = (seed / 10_000, seed / 100 % 100, seed % 100);
    let date = Date::new(year.try_into().ok()?, month as i8, day as i8).ok();
    date.filter(|date| date.year() >= FIRST_YEAR && seed <= seed_of_the_day(now))
}
