//! How one event is shown.

use super::sight::Sight;
use crate::rules::Sector;
use crate::words::Tone;

/// Sectors a second.
pub const TORPEDO_SPEED: f32 = 11.0;

/// From the blow that destroys one to its last blast.
pub const FLAGSHIP_DEATH_SECONDS: f32 = 1.6;

/// Times are seconds from the start of the event, at normal speed. The default is an event that nobody sees.
#[derive(Default)]
pub struct Cue {
    /// When it changes the gauges and the log.
    pub impact: f32,
    /// When the next event may begin.
    pub end: f32,
    /// How long the whole picture stands still as it begins, to give it weight.
    pub stop: f32,
    pub sight: Option<Sight>,
    pub labels: Vec<Label>,
    pub news: Option<News>,
    /// Whether it is one more link of a chain.
    pub is_link: bool,
}

/// Words that rise from a sector.
pub struct Label {
    pub text: String,
    pub tone: Tone,
    pub at: Sector,
    pub delay: f32,
}

/// A banner across the board, for as long as its event lasts.
#[derive(Clone, Debug, PartialEq)]
pub struct News {
    pub headline: String,
    pub sentence: String,
    pub tone: Tone,
    /// The banner keeps clear of it.
    pub about: Option<Sector>,
}

impl Cue {
    pub(super) fn lasting(end: f32) -> Self {
        Self { end, ..Self::default() }
    }

    pub(super) fn landing(impact: f32, end: f32) -> Self {
        Self { impact, end, ..Self::default() }
    }

    pub(super) fn showing(self, sight: impl Into<Sight>) -> Self {
        Self { sight: Some(sight.into()), ..self }
    }

    /// At its impact, and after any label that it has already.
    pub(super) fn saying(mut self, text: impl Into<String>, tone: Tone, at: Sector) -> Self {
        let delay = self.impact + 0.25 * self.labels.len() as f32;
        self.labels.push(Label { text: text.into(), tone, at, delay });
        self
    }

    pub(super) fn announcing(
        self,
        (headline, sentence): (impl Into<String>, impl Into<String>),
        tone: Tone,
        about: Option<Sector>,
    ) -> Self {
        Self { news: Some(News { headline: headline.into(), sentence: sentence.into(), tone, about }), ..self }
    }

    pub(super) fn stopping(self, stop: f32) -> Self {
        Self { stop, ..self }
    }

    pub(super) fn linking(self) -> Self {
        Self { is_link: true, ..self }
    }
}
