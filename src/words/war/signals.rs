//! The answers to a signal, and what comes of them.

use super::gains::effect;
use crate::rules::war::MapPosition;
use crate::rules::{Choice, Content, Encounter, Gain, Later, Need};
use crate::words::{Line, Tone, count, links};

/// All that an answer needs, does now and does later. `now` words one effect.
pub fn answer_lines(answer: &Choice, content: &Content, now: impl Fn(Gain) -> Line) -> Vec<Line> {
    let needs = answer.needs.map(|each| Tone::Recovery.says(need(each)));
    let sequel = answer.later.as_ref().map(|Later { after, effects, .. }| later(*after, effects, content));
    needs.into_iter().chain(answer.effects.iter().map(|&each| now(each))).chain(sequel).collect()
}

/// The same in one line, with the answer's own words.
pub fn answer(answer: &Choice, content: &Content) -> String {
    let lines: Vec<_> =
        answer_lines(answer, content, |gain| effect(gain, content)).into_iter().map(|line| line.text).collect();
    format!("{}: {}", answer.text, if lines.is_empty() { "nothing".into() } else { lines.join("; ") })
}

fn need(need: Need) -> String {
    match need {
        Need::Item(item) => format!("Needs: {}", item.data().name),
        Need::Ship(class) => format!("Needs the {}", class.data().short_name.to_lowercase()),
        Need::Causes(happening) => format!("Needs an item that causes {}", links::happening(happening)),
    }
}

/// What comes of an answer after this many stardates.
fn later(after: u32, effects: &[Gain], content: &Content) -> Line {
    let texts: Vec<_> = effects.iter().map(|&each| effect(each, content).text).collect();
    let tone = if effects.iter().any(|each| each.is_cost()) { Tone::Danger } else { Tone::Strange };
    tone.says(format!("In {}: {}", count(after, "stardate"), texts.join("; ")))
}

/// What is still to come of the answers that have been given.
pub fn sequels(position: &MapPosition) -> impl Iterator<Item = Line> {
    position
        .war
        .ledger
        .sequels
        .iter()
        .map(|sequel| later(position.time_until(sequel.stardate), &sequel.effects, position.content))
}

/// What is reported when an answer comes back.
pub(super) fn sequel(encounter: Encounter, choice: usize) -> Option<String> {
    Some(encounter.data().choices.get(choice)?.later.as_ref()?.text.clone())
}
