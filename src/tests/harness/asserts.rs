//! Comparing numbers and frequencies.

use std::ops::RangeInclusive;

/// What was measured, its value, and the range that it should be in.
pub type Figure = (String, f64, RangeInclusive<f64>);

/// To two decimal places, as the rules' examples are given.
#[track_caller]
pub fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 0.005, "found {found}, expected {expected}");
}

/// The share of results that count is within 3.5 standard errors of the chance.
#[track_caller]
pub fn assert_chance<T>(results: &[T], chance: f64, counts: impl Fn(&T) -> bool) {
    let trials = results.len() as f64;
    let share = results.iter().filter(|result| counts(result)).count() as f64 / trials;
    let allowed = 3.5 * (chance * (1.0 - chance) / trials).sqrt();
    assert!((share - chance).abs() <= allowed, "{share:.3} of {trials} trials, expected {chance:.3} ± {allowed:.3}");
}

/// Only these values came up, each about as often as the others.
#[track_caller]
pub fn assert_uniform<T: PartialEq + std::fmt::Debug>(results: &[T], values: &[T]) {
    assert_eq!(results.iter().find(|result| !values.contains(result)), None, "expected only {values:?}");
    for value in values {
        assert_chance(results, 1.0 / values.len() as f64, |result| result == value);
    }
}

/// To within the rounding of a long sum.
#[track_caller]
pub fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-10, "{found} is not {expected}");
}

/// Prints every figure, and then fails with all that are out of range.
#[track_caller]
pub fn assert_in_ranges(figures: Vec<Figure>) {
    for (name, figure, _) in &figures {
        println!("{name}: {figure:.1}");
    }
    let missed: Vec<_> = figures.iter().filter(|(_, figure, range)| !range.contains(figure)).collect();
    assert!(missed.is_empty(), "{missed:?}");
}
