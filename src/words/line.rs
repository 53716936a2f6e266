//! A line of the log.

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub tone: Tone,
    pub text: String,
    pub weight: Weight,
}

/// How much a line matters, most first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Major,
    Ordinary,
    /// The board shows it well enough, so the window's log folds it away.
    Routine,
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
        Line { tone: self, text: text.into(), weight: Weight::Ordinary }
    }
}

impl Line {
    pub fn major(self) -> Self {
        Self { weight: Weight::Major, ..self }
    }

    pub fn routine(self) -> Self {
        Self { weight: Weight::Routine, ..self }
    }
}
