//! Reads the score. The notation is explained at the top of `music.toml`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::instrument::Instrument;
use super::{Danger, SECONDS_IN_TICK, Theme};

#[derive(Deserialize)]
pub(super) struct Score(BTreeMap<Theme, Piece>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Piece {
    /// Beats a minute.
    tempo: f32,
    /// In a bar.
    pub beats: f32,
    pub lines: Vec<Line>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Line {
    pub instrument: Instrument,
    /// The least danger at which it plays.
    pub from: Danger,
    /// In decibels.
    pub level: f32,
    #[serde(rename = "notes", deserialize_with = "deserialize_bars")]
    pub bars: Vec<Bar>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Bar {
    pub notes: Vec<Note>,
    /// What its notes and rests add up to.
    pub beats: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Note {
    pub pitch: Pitch,
    /// Beats after the bar line.
    pub start: f32,
    pub beats: f32,
}

/// Semitones above A4.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pitch(pub i16);

impl Score {
    pub fn built_in() -> Self {
        toml::from_str(include_str!("../../../../assets/sound/music.toml")).expect("the tests read the score")
    }

    pub fn piece(&self, theme: Theme) -> &Piece {
        &self.0[&theme]
    }
}

impl Piece {
    pub fn ticks(&self, beats: f32) -> usize {
        (beats * 60.0 / self.tempo / SECONDS_IN_TICK).round() as usize
    }
}

impl Line {
    /// It goes round for ever.
    pub fn bar(&self, number: usize) -> &Bar {
        &self.bars[number % self.bars.len()]
    }
}

impl Pitch {
    pub fn hertz(self) -> f32 {
        440.0 * (f32::from(self.0) / 12.0).exp2()
    }

    fn read(name: &str) -> Option<Self> {
        let (letter, accidental, octave) = match *name.as_bytes() {
            [letter, octave] => (letter, 0, octave),
            [letter, b'#', octave] => (letter, 1, octave),
            [letter, b'b', octave] => (letter, -1, octave),
            _ => return None,
        };
        let above_c = b"C D EF G A B".iter().position(|&key| key == letter)? as i16;
        let octave = char::from(octave).to_digit(10)? as i16;
        Some(Self(12 * (octave - 4) + above_c + accidental - 9))
    }
}

fn deserialize_bars<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Vec<Bar>, D::Error> {
    read_bars(&String::deserialize(from)?).map_err(serde::de::Error::custom)
}

pub(super) fn read_bars(text: &str) -> Result<Vec<Bar>, String> {
    let mut bars = Vec::new();
    for written in text.trim().split_terminator('|').map(str::trim) {
        let bar = if written == "%" { bars.last().cloned() } else { read_bar(written) };
        bars.push(bar.ok_or_else(|| format!("bar {} cannot be read: {written}", bars.len() + 1))?);
    }
    Ok(bars)
}

fn read_bar(text: &str) -> Option<Bar> {
    let mut bar = Bar::default();
    for word in text.split_whitespace() {
        let (chord, beats) = word.split_once(':').unwrap_or((word, "1"));
        let beats = beats.parse().ok().filter(|&beats| beats > 0.0)?;
        if chord != "r" {
            for name in chord.split('+') {
                bar.notes.push(Note { pitch: Pitch::read(name)?, start: bar.beats, beats });
            }
        }
        bar.beats += beats;
    }
    Some(bar)
}
