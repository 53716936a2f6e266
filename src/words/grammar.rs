//! Plurals, lists and capitals.

pub fn count(number: impl TryInto<i64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(i64::MAX);
    let ending = if number == 1 {
        ""
    } else if noun.ends_with('o') {
        "es"
    } else {
        "s"
    };
    format!("{number} {noun}{ending}")
}

pub fn in_a_list(items: &[String]) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        _ => items.concat(),
    }
}

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Whole, and never "-0".
pub fn points(score: f64) -> String {
    (score.round_ties_even() + 0.0).to_string()
}
