//! What the parser and the checker say of a file's text, in the words of the editor's forms.

/// Longer phrases come before any that they contain.
const PHRASES: [(&str, &str); 9] = [
    ("`marked = true`", "Marked switched on, in its Ship form"),
    ("`ally = true`", "On your side switched on, in its Ship form"),
    ("`turns`, the number of turns to last", "a last turn"),
    ("with no `turns`", "with no last turn"),
    ("`turns`", "a last turn"),
    ("[[beacon]]", "beacon"),
    ("`at`: ", ""),
    ("`svg`", "the drawing"),
    ("`", ""),
];

pub fn for_forms(cause: &str) -> String {
    // Nothing but a smaller board can leave a thing off it.
    if cause.contains("off the map") {
        return "something would be left off the board: move or erase it first".into();
    }
    PHRASES.iter().fold(cause.into(), |text: String, (from, to)| text.replace(from, to))
}
