//! A beam search of the model, with a fixed amount of work for each order.

use super::evaluator::Evaluator;
use super::fire::Spent;
use super::guess;
use super::model::{Model, PLAYER, Position};
use crate::rules::classic::pursuit::Choices;
use crate::rules::{Dice, Prompt, Sector, Ship, View};

const SAMPLES: u32 = 3;
const TURNS_AHEAD: u32 = 7;
/// The variations kept from one turn to the next, by a ship that moves one sector.
const WIDTH: usize = 4;
/// Only this many first moves are searched, and only this many given a first look.
const MOST_SEARCHED: usize = 9;
const MOST_GLANCED: usize = 225;
/// Each turn on the way counts a little, so that what is good is done sooner.
const WEIGHT_OF_A_TURN: f64 = 0.06;

pub struct Search {
    model: Model,
    /// The same battle with the hidden ships and the hunters' choices guessed in different ways.
    samples: Vec<(Position, Evaluator)>,
    prompt: Option<Prompt>,
}

/// A way that the next turns could go.
#[derive(Clone, Copy)]
struct Variation {
    position: Position,
    /// What the earlier turns count for, and the weight left for the rest.
    banked: f64,
    weight_left: f64,
    value: f64,
    is_final: bool,
}

impl Variation {
    fn promise(&self) -> f64 {
        self.banked + self.weight_left * self.value
    }
}

impl Search {
    /// `blocked` are the sectors where a move has run into something hidden.
    pub fn new(view: &View, player: &Ship, blocked: &[Sector]) -> Self {
        let (model, openings) = guess::model(view, player, blocked, SAMPLES);
        let samples = openings.into_iter().map(|opening| (opening, Evaluator::new(view, &model, &opening))).collect();
        Self { model, samples, prompt: view.turn().awaiting }
    }

    /// The worth of ending the move in each of these sectors.
    pub fn moves(&self, sectors: &[Sector]) -> Vec<f64> {
        let worth = |to: Sector, turns_ahead| {
            self.average(turns_ahead, |position| {
                // A hidden ship may be guessed to be there, and would turn the move back.
                if self.model.is_free(to, position) {
                    position.states[PLAYER].at = to;
                }
                self.model.exchange(position, None, Spent::default());
            })
        };
        let mut ranked: Vec<_> = (0..sectors.len()).collect();
        if ranked.len() > MOST_GLANCED {
            ranked.sort_by_cached_key(|&index| self.steps_to_anything(sectors[index]));
            ranked.truncate(MOST_GLANCED);
        }
        let mut values = vec![0.0; sectors.len()];
        ranked.iter().for_each(|&index| values[index] = worth(sectors[index], 0));
        ranked.sort_by(|&a, &b| values[b].total_cmp(&values[a]));

        let (searched, glanced) = ranked.split_at(ranked.len().min(MOST_SEARCHED));
        let bar = searched.last().map_or(0.0, |&index| values[index]);
        searched.iter().for_each(|&index| values[index] = worth(sectors[index], TURNS_AHEAD));
        let least = searched.iter().map(|&index| values[index]).fold(f64::MAX, f64::min);
        glanced.iter().for_each(|&index| values[index] *= 0.999 * least / bar.max(f64::MIN_POSITIVE));
        values
    }

    /// The worth of firing what is left this turn at each of these enemies.
    pub fn targets(&self, targets: &[&Ship]) -> Vec<f64> {
        let spent = Spent { first_strikes: true, torpedo: self.prompt != Some(Prompt::Torpedo) };
        let worth = |target: &&Ship| {
            let target = self.model.profiles.iter().position(|profile| profile.id == target.id);
            self.average(TURNS_AHEAD, |position| self.model.exchange(position, target, spent))
        };
        targets.iter().map(worth).collect()
    }

    fn steps_to_anything(&self, at: Sector) -> u32 {
        let states =
            self.samples.iter().take(1).flat_map(|(opening, _)| &opening.states).filter(|state| state.is_there());
        let to_beacon = self.model.map.to_beacon.as_ref().and_then(|routes| routes.moves_from(at));
        states.map(|state| state.at.steps_to(at)).chain(to_beacon).min().unwrap_or(0)
    }

    fn average(&self, turns_ahead: u32, this_turn: impl Fn(&mut Position)) -> f64 {
        let worth = |((opening, evaluator), sample): (&(Position, Evaluator), u64)| {
            let mut position = *opening;
            this_turn(&mut position);
            self.best_variation(self.close(position, evaluator, 0.0, 1.0), evaluator, sample, turns_ahead)
        };
        self.samples.iter().zip(0..).map(worth).sum::<f64>() / self.samples.len() as f64
    }

    fn close(&self, mut position: Position, evaluator: &Evaluator, banked: f64, weight_left: f64) -> Variation {
        self.model.end_turn(&mut position);
        let evaluate = evaluator.evaluate(&self.model, &position);
        Variation { position, banked, weight_left, value: evaluate.value, is_final: evaluate.is_final }
    }

    fn best_variation(&self, first: Variation, evaluator: &Evaluator, sample: u64, turns_ahead: u32) -> f64 {
        let range = self.model.profiles[PLAYER].range;
        let width = if range > 1 { 1 } else { WIDTH };
        let (mut variations, mut next) = (vec![first], Vec::with_capacity(width + 1));
        for turn in 0..turns_ahead {
            for variation in variations.drain(..) {
                if variation.is_final {
                    insert_if_promising(&mut next, variation, width);
                    continue;
                }
                // Every variation meets the same dice, so that they differ only by the player's choices.
                let (mut moved, mut dice) = (variation.position, Dice::new((sample << 8) | u64::from(turn)));
                self.model.move_computer_ships(&mut moved, |_, choices| match choices {
                    Choices::Among(best) => dice.pick(&best),
                    // A wanderer stays put, which is where it is on average.
                    Choices::Anywhere | Choices::Stay => None,
                });
                let (from, banked) = (moved.states[PLAYER].at, variation.banked + WEIGHT_OF_A_TURN * variation.value);
                for to in self.model.map.bounds.within(from, range) {
                    if to == from || self.model.is_free(to, &moved) {
                        let mut position = moved;
                        position.states[PLAYER].at = to;
                        self.model.exchange(&mut position, None, Spent::default());
                        insert_if_promising(
                            &mut next,
                            self.close(position, evaluator, banked, variation.weight_left - WEIGHT_OF_A_TURN),
                            width,
                        );
                    }
                }
            }
            std::mem::swap(&mut variations, &mut next);
        }
        variations.first().map_or(0.0, Variation::promise)
    }
}

/// Keeps the most promising variations, best first, and only one to a sector so that they stay varied.
fn insert_if_promising(variations: &mut Vec<Variation>, variation: Variation, width: usize) {
    let place = variations.partition_point(|other| other.promise() >= variation.promise());
    let twin =
        variations.iter().position(|other| other.position.states[PLAYER].at == variation.position.states[PLAYER].at);
    if place < width && twin.is_none_or(|twin| twin >= place) {
        if let Some(twin) = twin {
            variations.remove(twin);
        }
        variations.insert(place, variation);
        variations.truncate(width);
    }
}
