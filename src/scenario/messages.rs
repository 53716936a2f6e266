//! From the TOML parser's complaints to ours.

use std::ops::Range;

use super::ScenarioError;

/// Characters that pass for a space or a quote on screen, but not in TOML.
const LOOKALIKES: &str = "\u{a0}\u{3000}“”‘’";

/// The parser's terms and ours. Whole phrases, so that a key quoted from the file stays as written.
const PLAIN_WORDS: [(&str, &str); 12] = [
    (
        "missing field `rules`",
        "missing key `rules`: begin the file with rules = \"skirmish\", \"duel\", \"patrol\", \"engagement\", \"war\" or \"versus\"",
    ),
    ("missing field", "missing key"),
    ("unknown field", "unknown key"),
    ("expected i64", "expected a whole number"),
    ("expected i32", "expected a whole number"),
    ("expected u8", "expected a whole number from 0 to 255"),
    ("expected u32", "expected a whole number, 0 or more"),
    ("expected usize", "expected a whole number, 0 or more"),
    ("expected f64", "expected a number"),
    ("expected a boolean", "expected true or false"),
    ("map, expected a sequence", "one table, expected a list: write its heading in double brackets, like [[ship]]"),
    ("expected a sequence", "expected a list in square brackets"),
];

pub(super) fn in_plain_words(message: &str) -> String {
    PLAIN_WORDS.iter().fold(message.to_owned(), |text, (from, to)| text.replace(from, to))
}

pub(super) fn with_its_line(message: &str, source: &str, span: &Range<usize>, is_syntax: bool) -> String {
    let line = source.lines().nth(line_at(source.as_bytes(), span.start) - 1).filter(|_| span.end > 0);
    let message = in_plain_words(message);
    let cause = line.map_or(message.clone(), |line| format!("{message} (in `{:.60}`)", line.trim()));
    let stray = line.and_then(|line| line.chars().find(|c| LOOKALIKES.contains(*c))).filter(|_| is_syntax);
    let hint = stray.map(|c| format!("; it has a word processor's U+{:04X}: retype the spaces and quotes", c as u32));
    cause + &hint.unwrap_or_default()
}

pub(super) fn invalid(file: &str, source: &str, offset: usize, cause: &str) -> ScenarioError {
    let cause = shortened(cause).replace(char::is_control, " ");
    ScenarioError::Invalid { file: file.into(), line: line_at(source.as_bytes(), offset), cause }
}

/// A message may quote a key or a value of any length. What matters is at its two ends.
fn shortened(message: &str) -> String {
    let (head, tail) = (80, 340);
    match message.chars().count().checked_sub(head + tail) {
        None | Some(0) => message.into(),
        Some(cut) => message.chars().take(head).chain(['…']).chain(message.chars().skip(head + cut)).collect(),
    }
}

pub(super) fn as_utf8<'a>(file: &str, bytes: &'a [u8]) -> Result<&'a str, ScenarioError> {
    std::str::from_utf8(bytes).map_err(|error| ScenarioError::Invalid {
        file: file.into(),
        line: line_at(bytes, error.valid_up_to()),
        cause: "this is not UTF-8 text: save the file as UTF-8".into(),
    })
}

fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}
