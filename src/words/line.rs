//! A line of the log.

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub tone: Tone,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Heading,
    Plain,
    /// Harm done by the player.
    Attack,
    /// Harm done to the player's side.
    Danger,
    Recovery,
    /// Cloaks and adaptation.
    Strange,
    Debug,
}

impl Tone {
    pub fn says(self, text: impl Into<String>) -> Line {
        Line { tone: self, text: text.into() }
    }
}
