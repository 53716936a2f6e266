use std::sync::LazyLock;

use strum::VariantArray;

use super::player::MOST_VOICES;
use super::score::{Bar, Note, Pitch, read_bars};
use super::*;

static SCORE: LazyLock<Score> = LazyLock::new(Score::built_in);

/// Each mood once through, and a bar into its repeat.
static RECORDINGS: LazyLock<Vec<(Mood, Vec<f32>)>> = LazyLock::new(|| {
    moods().map(|mood| (mood, play(&[(mood, samples_in(mood.theme, bars(mood.theme) + 1))]))).collect()
});

fn moods() -> impl Iterator<Item = Mood> {
    Theme::VARIANTS.iter().flat_map(|&theme| Danger::VARIANTS.iter().map(move |&danger| Mood { theme, danger }))
}

fn bars(theme: Theme) -> usize {
    SCORE.piece(theme).lines.iter().map(|line| line.bars.len()).max().unwrap()
}

fn samples_in(theme: Theme, bars: usize) -> usize {
    let piece = SCORE.piece(theme);
    bars * piece.ticks(piece.beats) * SAMPLES_IN_TICK
}

/// Asks for each mood in turn, and listens for so many samples.
fn play(moods: &[(Mood, usize)]) -> Vec<f32> {
    let (mut music, mut heard) = (Music::new(), Vec::new());
    for &(mood, samples) in moods {
        let start = heard.len();
        heard.resize(start + samples, 0.0);
        music.ask_for(mood);
        music.add_to(&mut heard[start..], 1.0);
    }
    assert_eq!(music.player.voices.capacity(), MOST_VOICES, "{moods:?} allocates");
    heard
}

fn recording(mood: Mood) -> &'static [f32] {
    &RECORDINGS.iter().find(|(recorded, _)| *recorded == mood).unwrap().1
}

fn level(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).log10()
}

fn peak(samples: &[f32]) -> f32 {
    20.0 * samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak)).log10()
}

/// The largest sixth difference, which all but cancels the notes and makes a step ten times as big.
fn sharpest_edge(samples: &[f32]) -> f32 {
    let edge = |s: &[f32]| s[0] + s[6] - 6.0 * (s[1] + s[5]) + 15.0 * (s[2] + s[4]) - 20.0 * s[3];
    samples.windows(7).fold(0.0, |sharpest, window| edge(window).abs().max(sharpest))
}

/// That of a step of -46 dBFS.
const CLICK: f32 = 0.05;

#[test]
fn the_notation_is_read_and_a_mistake_is_refused() {
    let note = |semitones, start, beats| Note { pitch: Pitch(semitones), start, beats };
    let bar = Bar { notes: vec![note(0, 0.0, 1.0), note(-11, 1.5, 2.0), note(9, 1.5, 2.0)], beats: 3.5 };
    assert_eq!(read_bars("A4 r:0.5 Bb3+F#5:2 |\n% |\n"), Ok(vec![bar.clone(), bar]));
    assert_eq!(Pitch(-12).hertz(), 220.0);
    for mistake in ["% |", "H4 |", "A |", "A4: |", "A4:0 |", "A4+ |"] {
        assert!(read_bars(mistake).is_err(), "{mistake}");
    }
}

#[test]
fn every_line_fills_its_bars_and_goes_evenly_into_its_theme() {
    for &theme in Theme::VARIANTS {
        let piece = SCORE.piece(theme);
        assert!(bars(theme) >= 16, "{theme:?}");
        for line in &piece.lines {
            assert!(bars(theme).is_multiple_of(line.bars.len()), "{theme:?}, {:?}", line.instrument);
            for (number, bar) in (1..).zip(&line.bars) {
                assert_eq!(bar.beats, piece.beats, "{theme:?}, {:?}, bar {number}", line.instrument);
            }
        }
    }
}

#[test]
fn no_notes_held_together_clash() {
    let mut clashes = Vec::new();
    for &theme in Theme::VARIANTS {
        for number in 0..bars(theme) {
            let notes: Vec<_> = SCORE.piece(theme).lines.iter().flat_map(|line| &line.bar(number).notes).collect();
            for (one, other) in notes.iter().flat_map(|one| notes.iter().map(move |other| (one, other))) {
                let is_together = (one.start..one.start + one.beats).contains(&other.start);
                if is_together && matches!((one.pitch.0 - other.pitch.0).rem_euclid(12), 1 | 6 | 11) {
                    clashes.push((theme, number + 1, one.pitch, other.pitch));
                }
            }
        }
    }
    assert_eq!(clashes, []);
}

#[test]
fn no_harmonic_is_too_high_for_the_sample_rate() {
    for line in Theme::VARIANTS.iter().flat_map(|&theme| &SCORE.piece(theme).lines) {
        let highest = line.bars.iter().flat_map(|bar| &bar.notes).map(|note| note.pitch.hertz()).fold(0.0, f32::max);
        for tone in line.instrument.tones() {
            assert!(highest * tone.tuning * (tone.harmonics.len() as f32) < SAMPLES_IN_SECOND / 2.0);
        }
    }
}

#[test]
fn every_mood_starts_at_once_is_at_its_level_and_leaves_room_for_the_effects() {
    for (mood, heard) in RECORDINGS.iter() {
        let wanted = if mood.danger == Danger::Calm { -25.0..-23.0 } else { -24.0..-20.5 };
        assert!(wanted.contains(&level(heard)), "{mood:?} is at {} dBFS", level(heard));
        assert!(peak(heard) < -9.0, "{mood:?} peaks at {} dBFS", peak(heard));
        let limited = heard.iter().filter(|sample| sample.abs() > 0.33).count();
        assert!(limited < heard.len() / 5000, "{mood:?} leans on the limiter");
        assert!(level(&heard[..SAMPLES_IN_SECOND as usize / 2]) > -32.0, "{mood:?} starts late");
    }
}

#[test]
fn more_danger_adds_a_layer_to_the_same_music() {
    for ((_, less), (mood, more)) in RECORDINGS.iter().zip(&RECORDINGS[1..]) {
        if mood.danger != Danger::Calm {
            let added: Vec<_> = more.iter().zip(less).map(|(more, less)| more - less).collect();
            assert!(level(more) > level(less) + 0.3, "{mood:?}");
            assert!((-12.0..-2.0).contains(&(level(&added) - level(less))), "{mood:?}");
        }
    }
}

#[test]
fn a_theme_goes_round_with_no_click_or_gap() {
    for (mood, heard) in RECORDINGS.iter() {
        assert!(sharpest_edge(heard) < CLICK, "{mood:?} has an edge of {}", sharpest_edge(heard));
        let (repeat, bar) = (samples_in(mood.theme, bars(mood.theme)), samples_in(mood.theme, 1));
        let quietest = heard[repeat - bar..].chunks_exact(2205).map(level).fold(0.0, f32::min);
        assert!(quietest > -40.0, "{mood:?} sinks to {quietest} dBFS");
        // By the second half of the bar, the end has rung out.
        let unlike: Vec<_> = (bar / 2..bar).map(|sample| heard[repeat + sample] - heard[sample]).collect();
        assert!(level(&unlike) < -45.0, "{mood:?} does not come back to its start");
    }
}

#[test]
fn a_change_waits_for_the_bar_line_and_makes_no_click() {
    for (before, after) in moods().flat_map(|before| moods().map(move |after| (before, after))) {
        let is_new_danger = before.theme == after.theme && before.danger != after.danger;
        let is_new_theme = before.theme != after.theme && before.danger == Danger::Dire && after.danger == Danger::Dire;
        if is_new_danger || is_new_theme {
            let bar = samples_in(before.theme, 1);
            let (changed, unchanged) = (play(&[(before, 1), (after, 2 * bar - 1)]), recording(before));
            assert!(changed[..bar] == unchanged[..bar], "{before:?} to {after:?} is early");
            assert!(changed[bar..] != unchanged[bar..2 * bar], "{before:?} to {after:?} is late");
            assert!(sharpest_edge(&changed) < CLICK && peak(&changed) < -9.0, "{before:?} to {after:?}");
        }
    }
}

#[test]
fn a_new_theme_starts_from_its_first_bar_and_a_new_danger_keeps_the_place() {
    let before = Mood { theme: Theme::Title, danger: Danger::Dire };
    let (change, ringing) = (samples_in(before.theme, 2), 4 * SAMPLES_IN_SECOND as usize);
    for (theme, place) in [(Theme::Borg, 0), (Theme::Title, change)] {
        let after = Mood { theme, danger: Danger::Calm };
        let heard = play(&[(before, change), (after, 2 * ringing)]);
        let old: Vec<_> = heard[change..].iter().zip(&recording(after)[place..]).map(|(all, new)| all - new).collect();
        assert!(level(&old[..2205]) > -50.0, "{theme:?} cuts off the old notes");
        assert!(level(&old[ringing..]) < -80.0, "{theme:?} is in the wrong place");
    }
}

#[test]
fn it_is_added_at_its_volume_in_blocks_of_any_size() {
    let whole = &recording(Mood::default())[..samples_in(Theme::default(), 2)];
    for size in [1, 31, 441, 4096] {
        let (mut music, mut heard) = (Music::new(), vec![0.25; whole.len()]);
        for block in heard.chunks_mut(size) {
            music.add_to(block, 0.5);
            music.add_to(&mut [], 0.5);
        }
        assert!(heard.iter().zip(whole).all(|(&heard, whole)| heard == 0.25 + whole * 0.5), "blocks of {size}");
    }
}
