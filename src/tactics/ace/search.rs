//! A beam search of the sketch, with a fixed amount of work for each order.

use super::fire::Spent;
use super::guess;
use super::judge::Judge;
use super::sketch::{PLAYER, Position, Sketch};
use crate::rules::pursuit::Choices;
use crate::rules::{Dice, Prompt, Sector, Ship, View};

const SAMPLES: u32 = 3;
const TURNS_AHEAD: u32 = 7;
/// The lines kept from one turn to the next, by a ship that moves one sector.
const WIDTH: usize = 4;
/// Only this many first moves are searched, and only this many given a first look.
const MOST_SEARCHED: usize = 9;
const MOST_GLANCED: usize = 225;
/// Each turn on the way counts a little, so that what is good is done sooner.
const WEIGHT_OF_A_TURN: f64 = 0.06;

pub struct Search {
    sketch: Sketch,
    /// The same battle with the hidden ships and the hunters' choices guessed in different ways.
    samples: Vec<(Position, Judge)>,
    prompt: Option<Prompt>,
}

/// A way that the next turns could go.
#[derive(Clone, Copy)]
struct Line {
    position: Position,
    /// What the earlier turns count for, and the weight left for the rest.
    banked: f64,
    weight_left: f64,
    value: f64,
    is_final: bool,
}

impl Line {
    fn promise(&self) -> f64 {
        self.banked + self.weight_left * self.value
    }
}

impl Search {
    /// `blocked` are the sectors where a move has run into something hidden.
    pub fn new(view: &View, player: &Ship, blocked: &[Sector]) -> Self {
        let (sketch, openings) = guess::sketch(view, player, blocked, SAMPLES);
        let samples = openings.into_iter().map(|opening| (opening, Judge::new(view, &sketch, &opening))).collect();
        Self { sketch, samples, prompt: view.turn().awaiting }
    }

    /// The worth of ending the move in each of these sectors.
    pub fn moves(&self, sectors: &[Sector]) -> Vec<f64> {
        let worth = |to: Sector, turns_ahead| {
            self.average(turns_ahead, |position| {
                // A hidden ship may be guessed to be there, and would turn the move back.
                if self.sketch.is_free(to, position) {
                    position.pieces[PLAYER].at = to;
                }
                self.sketch.exchange(position, None, Spent::default());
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
            let target = self.sketch.roles.iter().position(|role| role.id == target.id);
            self.average(TURNS_AHEAD, |position| self.sketch.exchange(position, target, spent))
        };
        targets.iter().map(worth).collect()
    }

    fn steps_to_anything(&self, at: Sector) -> u32 {
        let pieces =
            self.samples.iter().take(1).flat_map(|(opening, _)| &opening.pieces).filter(|piece| piece.is_there());
        let to_beacon = self.sketch.map.to_beacon.as_ref().and_then(|routes| routes.moves_from(at));
        pieces.map(|piece| piece.at.steps_to(at)).chain(to_beacon).min().unwrap_or(0)
    }

    fn average(&self, turns_ahead: u32, this_turn: impl Fn(&mut Position)) -> f64 {
        let worth = |((opening, judge), sample): (&(Position, Judge), u64)| {
            let mut position = *opening;
            this_turn(&mut position);
            self.best_line(self.close(position, judge, 0.0, 1.0), judge, sample, turns_ahead)
        };
        self.samples.iter().zip(0..).map(worth).sum::<f64>() / self.samples.len() as f64
    }

    fn close(&self, mut position: Position, judge: &Judge, banked: f64, weight_left: f64) -> Line {
        self.sketch.end_turn(&mut position);
        let verdict = judge.verdict(&self.sketch, &position);
        Line { position, banked, weight_left, value: verdict.value, is_final: verdict.is_final }
    }

    fn best_line(&self, first: Line, judge: &Judge, sample: u64, turns_ahead: u32) -> f64 {
        let range = self.sketch.roles[PLAYER].range;
        let width = if range > 1 { 1 } else { WIDTH };
        let (mut lines, mut next) = (vec![first], Vec::with_capacity(width + 1));
        for turn in 0..turns_ahead {
            for line in lines.drain(..) {
                if line.is_final {
                    keep(&mut next, line, width);
                    continue;
                }
                // Every line meets the same dice, so that they differ only by the player's choices.
                let (mut moved, mut dice) = (line.position, Dice::new((sample << 8) | u64::from(turn)));
                self.sketch.move_computer_ships(&mut moved, |_, choices| match choices {
                    Choices::Among(best) => dice.pick(&best),
                    // A wanderer stays put, which is where it is on average.
                    Choices::Anywhere | Choices::Stay => None,
                });
                let (from, banked) = (moved.pieces[PLAYER].at, line.banked + WEIGHT_OF_A_TURN * line.value);
                for to in self.sketch.map.bounds.within(from, range) {
                    if to == from || self.sketch.is_free(to, &moved) {
                        let mut position = moved;
                        position.pieces[PLAYER].at = to;
                        self.sketch.exchange(&mut position, None, Spent::default());
                        keep(
                            &mut next,
                            self.close(position, judge, banked, line.weight_left - WEIGHT_OF_A_TURN),
                            width,
                        );
                    }
                }
            }
            std::mem::swap(&mut lines, &mut next);
        }
        lines.first().map_or(0.0, Line::promise)
    }
}

/// Keeps the most promising lines, best first, and only one to a sector so that they stay varied.
fn keep(lines: &mut Vec<Line>, line: Line, width: usize) {
    let place = lines.partition_point(|other| other.promise() >= line.promise());
    let twin = lines.iter().position(|other| other.position.pieces[PLAYER].at == line.position.pieces[PLAYER].at);
    if place < width && twin.is_none_or(|twin| twin >= place) {
        if let Some(twin) = twin {
            lines.remove(twin);
        }
        lines.insert(place, line);
        lines.truncate(width);
    }
}
