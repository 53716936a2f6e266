//! Positions that several topics start from.

/// Nothing moves or fires unless the player goes looking for it.
pub const QUIET: &str = r#"
rules = "skirmish"
ship = [
    { class = "starship", player = true, at = [4, 4] },
    { class = "borg", at = [0, 9], tactic = "hold" },
    { class = "klingon", at = [9, 9], tactic = "hold" },
]
"#;

/// Shots are traded every turn, and neither side can win in the time that a test takes.
pub const ENDLESS: &str = r#"
rules = "skirmish"
ship = [
    { class = "starship", player = true, at = [4, 4], hull = 1000000, damage = 1 },
    { class = "borg", at = [4, 5], tactic = "hold", hull = 1000000, damage = 1 },
]
"#;
