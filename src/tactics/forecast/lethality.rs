//! The exact chance that a series of shots destroys one ship.
//!
//! A ship's hull is whole until its shields are gone, so one number, their sum, is its state.
//! Each shot spreads that number's distribution in time linear in its width, whatever the roll.

use crate::rules::classic::defence::{Defence, torpedo_loss};
use crate::rules::{BeamKind, DamageRange, Layers, Parts, ShipId, beam_loss};

/// More than any ship can absorb, for asking the rules where shields give out.
const OVERWHELMING: u32 = u32::MAX / 2;

/// What one ship fires at another in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shot {
    pub torpedo: bool,
    pub beam: Option<(BeamKind, DamageRange)>,
    pub defence: Defence,
}

impl Shot {
    pub fn between(attacker: ShipId, arms: &Parts, target: &Parts) -> Self {
        Self {
            torpedo: arms.quantum_torpedo.is_some(),
            beam: arms.beam.map(|beam| (beam.kind, beam.damage)),
            defence: Defence::of(target, attacker),
        }
    }

    /// What is left of the target if `pick` chooses the beam's roll.
    pub fn leaves(self, mut target: Layers, pick: impl Fn(DamageRange) -> u32) -> Layers {
        if self.torpedo {
            target = target.less(torpedo_loss(target));
        }
        self.beam.map_or(target, |(kind, roll)| target.less(beam_loss(kind, self.defence.dealt(pick(roll)), target)))
    }

    /// The least roll that destroys the target, and how many rolls do.
    pub fn lethal_rolls(self, target: Layers) -> Option<(u32, u32)> {
        let (_, roll) = self.beam?;
        let (mut low, mut high) = (0, roll.faces());
        while low < high {
            let face = low.midpoint(high);
            if self.leaves(target, |_| roll.min + face * roll.step).hull == 0 {
                high = face;
            } else {
                low = face + 1;
            }
        }
        (low < roll.faces()).then(|| (roll.min + low * roll.step, roll.faces() - low))
    }

    pub fn kill_chance(self, target: Layers) -> f64 {
        let counts = self.lethal_rolls(target).zip(self.beam);
        counts.map_or(0.0, |((_, lethal), (_, roll))| f64::from(lethal) / f64::from(roll.faces()))
    }
}

/// What shields lose to one point of this beam: nothing, if it goes past them.
pub fn shield_rate(kind: BeamKind) -> u32 {
    beam_loss(kind, 1, Layers { shields: OVERWHELMING, hull: 1 }).shields
}

/// How much of a beam is spent before any of it reaches the hull.
pub fn absorbed(kind: BeamKind, shields: u32) -> u32 {
    OVERWHELMING - beam_loss(kind, OVERWHELMING, Layers { shields, hull: u32::MAX }).hull
}

pub fn of(target: Layers, shots: &[Shot]) -> f64 {
    let survives =
        |pick: fn(DamageRange) -> u32| shots.iter().fold(target, |left, shot| shot.leaves(left, pick)).hull > 0;
    match shots {
        _ if survives(|roll| roll.min + (roll.faces() - 1) * roll.step) => return 0.0,
        _ if !survives(|roll| roll.min) => return 1.0,
        [shot] => return shot.kill_chance(target),
        _ => {}
    }
    let mut spread = Spread { hull: target.hull, top: target.shields + target.hull, chances: vec![1.0], dead: 0.0 };
    // A beam that ignores shields does the same whenever it lands, so those are left until last.
    let mut bypassing = Vec::new();
    for shot in shots {
        if shot.torpedo {
            spread.strip_shields();
        }
        match shot.beam {
            Some((kind, roll)) if shield_rate(kind) == 0 => bypassing.push((kind, roll, shot.defence)),
            Some((kind, roll)) => spread.strike(kind, roll, shot.defence),
            None => {}
        }
    }
    spread.strip_shields();
    for (kind, roll, defence) in bypassing {
        spread.strike(kind, roll, defence);
    }
    spread.dead.clamp(0.0, 1.0)
}

/// The distribution of what a ship has left.
struct Spread {
    /// The hull before the first shot.
    hull: u32,
    top: u32,
    /// The chances that shields and hull add up to `top`, `top - 1`, and so on.
    chances: Vec<f64>,
    dead: f64,
}

impl Spread {
    fn layers(&self, depth: usize) -> Layers {
        let total = self.top - depth as u32;
        Layers { shields: total.saturating_sub(self.hull), hull: total.min(self.hull) }
    }

    fn strip_shields(&mut self) {
        let shielded = (self.layers(0).shields as usize).min(self.chances.len() - 1);
        let gathered: f64 = self.chances.drain(..shielded).sum();
        self.chances[0] += gathered;
        self.top = self.top.min(self.hull);
    }

    fn strike(&mut self, kind: BeamKind, roll: DamageRange, defence: Defence) {
        let lowest = self.layers(self.chances.len() - 1);
        let lowest = lowest.less(beam_loss(kind, defence.dealt(roll.max), lowest));
        let mut after = vec![0.0; (self.top - (lowest.shields + lowest.hull).max(1) + 1) as usize];

        let rate = shield_rate(kind);
        for alike in progressions(roll, defence).chunk_by(|a, b| a.stride == b.stride) {
            // A run of one amount has no spacing of its own, and any will do for it.
            let stride = alike[0].stride.max(1);
            let mut on_shields = Runs::new(after.len(), stride as usize * rate.max(1) as usize);
            let mut on_hull = Runs::new(after.len(), stride as usize);
            for progression in alike {
                let Progression { first, count, .. } = *progression;
                let (count, repeats) = if progression.stride == 0 { (1, count) } else { (count, 1) };
                let rolls_below = |dealt: u32| dealt.saturating_sub(first).div_ceil(stride).min(count);
                for depth in 0..self.chances.len() {
                    let each = self.chances[depth] * f64::from(repeats) / f64::from(roll.faces());
                    let ship = self.layers(depth);
                    let barrier = absorbed(kind, ship.shields);
                    let (stopped, survived) = (rolls_below(barrier), rolls_below(barrier + ship.hull));
                    on_shields.add(depth + (first * rate) as usize, stopped, each);
                    if survived > stopped {
                        let hull_left = ship.hull - (first + stopped * stride - barrier);
                        on_hull.add((self.top - hull_left) as usize, survived - stopped, each);
                    }
                    self.dead += each * f64::from(count - survived);
                }
            }
            let sums = on_shields.summed().into_iter().zip(on_hull.summed());
            after.iter_mut().zip(sums).for_each(|(chance, (shielded, holed))| *chance += shielded + holed);
        }
        self.chances = after;
    }
}

/// Amounts that a beam can deal: `first`, `first + stride`, and so on, one for each of `count` rolls.
#[derive(Clone, Copy)]
struct Progression {
    first: u32,
    stride: u32,
    count: u32,
}

/// What every roll deals, in order of stride. It is exact for any defence, and quick while they are few.
fn progressions(roll: DamageRange, defence: Defence) -> Vec<Progression> {
    // A percentage rounds unevenly, but lands an equal distance further on after this many rolls.
    let percent = defence.adaptation.unwrap_or_default().percent();
    let period = (1..=100).find(|rolls| (rolls * percent).is_multiple_of(100)).unwrap_or(100);
    let mut all: Vec<Progression> = Vec::new();
    for dealt in (0..period as usize)
        .flat_map(|offset| roll.values().skip(offset).step_by(period as usize))
        .map(|rolled| defence.dealt(rolled))
    {
        match all.last_mut() {
            Some(last) if last.count == 1 && dealt >= last.first => (last.stride, last.count) = (dealt - last.first, 2),
            Some(last) if dealt == last.first + last.count * last.stride => last.count += 1,
            _ => all.push(Progression { first: dealt, stride: 0, count: 1 }),
        }
    }
    all.sort_by_key(|progression| progression.stride);
    all
}

/// Evenly spaced runs of equal chances, kept as differences so that adding one takes two writes.
struct Runs {
    differences: Vec<f64>,
    stride: usize,
}

impl Runs {
    fn new(width: usize, stride: usize) -> Self {
        Self { differences: vec![0.0; width], stride }
    }

    fn add(&mut self, start: usize, count: u32, each: f64) {
        if count > 0 {
            self.differences[start] += each;
            if let Some(past_the_end) = self.differences.get_mut(start + count as usize * self.stride) {
                *past_the_end -= each;
            }
        }
    }

    fn summed(mut self) -> Vec<f64> {
        for index in self.stride..self.differences.len() {
            self.differences[index] += self.differences[index - self.stride];
        }
        self.differences
    }
}
