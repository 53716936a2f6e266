//! One turn's shooting in the sketch. It estimates, where the forecast is exact, to be quick.

use super::sketch::{MOST_SHIPS, PLAYER, Piece, Position, Sketch};
use crate::rules::{Parts, Side, Tactic, damage};
use crate::tactics::forecast::lethality::shield_rate;

/// An enemy less likely than this to be left is counted as destroyed.
const LEAST_PRESENCE: f64 = 0.1;
/// The share of earlier rolls' variance that is carried on. The ace sees those rolls, and can react.
const DOUBT_KEPT: f64 = 0.5;

#[derive(Clone, Copy, Default)]
pub struct Arms {
    pub torpedo: bool,
    pub mean: f64,
    /// How far a roll can be from the mean.
    spread: f64,
    /// What shields lose to each point: nothing, if the beam goes past them.
    pub shield_rate: f64,
    strikes_first: bool,
    is_invulnerable: bool,
}

/// What has already been fired this turn.
#[derive(Clone, Copy, Default)]
pub struct Spent {
    pub first_strikes: bool,
    pub torpedo: bool,
}

impl Arms {
    pub fn of(side: Side, parts: &Parts) -> Self {
        let roll = parts.beam.map(|beam| beam.damage);
        Self {
            torpedo: parts.quantum_torpedo.is_some(),
            mean: roll.map_or(0.0, |roll| f64::from(roll.min + roll.max) / 2.0),
            spread: roll.map_or(0.0, |roll| f64::from(roll.faces()) * f64::from(roll.step) / 2.0),
            shield_rate: parts.beam.map_or(1, |beam| shield_rate(beam.kind)).into(),
            strikes_first: parts.first_strike.is_some() || (side == Side::Player && parts.cloak.is_some()),
            is_invulnerable: parts.invulnerable.is_some(),
        }
    }

    pub fn scaled(self, share: f64) -> Self {
        Self { mean: self.mean * share, spread: self.spread * share, ..self }
    }

    pub fn adapted(self, earlier_hits: u32) -> Self {
        self.scaled(f64::from(damage::adapted_percent(earlier_hits)) / 100.0)
    }

    /// The beam that it takes to destroy a ship.
    pub fn needed_for(self, target: &Piece) -> f64 {
        target.hull + if self.torpedo || self.shield_rate == 0.0 { 0.0 } else { target.shields / self.shield_rate }
    }
}

impl Sketch {
    /// The player fires at `target`, or at the most pressing enemy alongside, and the enemies fire.
    pub fn exchange(&self, position: &mut Position, target: Option<usize>, spent: Spent) {
        let before = position.pieces.map(|piece| piece.presence);
        if let Some(target) = target.or_else(|| self.most_pressing(position)) {
            let arms = Arms { torpedo: self.roles[PLAYER].arms.torpedo && !spent.torpedo, ..self.roles[PLAYER].arms };
            let piece = &mut position.pieces[target];
            if !self.roles[target].arms.is_invulnerable {
                suffer(piece, &[(arms.adapted(piece.hits_taken), 1.0)]);
            }
            piece.hits_taken += u32::from(self.roles[target].adapts);
            piece.doubt = 0.0;
        }
        for victim in (0..self.roles.len()).filter(|&ship| self.roles[ship].side != Side::Enemy) {
            let (mut shots, mut count) = ([(Arms::default(), 0.0); MOST_SHIPS], 0);
            for (foe, role) in self.roles.iter().enumerate() {
                let piece = &position.pieces[foe];
                if role.side != Side::Enemy || before[foe] == 0.0 || !self.aims_at(foe, victim, position) {
                    continue;
                }
                let is_early = role.arms.strikes_first && !self.roles[PLAYER].arms.strikes_first;
                let chance = if is_early || self.is_simultaneous { before[foe] } else { piece.presence };
                if chance > 0.0 && !(is_early && spent.first_strikes) {
                    shots[count] =
                        (if victim == PLAYER { role.arms.adapted(piece.hits_given) } else { role.arms }, chance);
                    count += 1;
                    position.pieces[foe].hits_given += u32::from(victim == PLAYER && self.roles[PLAYER].adapts);
                }
            }
            if count > 0 && !self.roles[victim].arms.is_invulnerable {
                suffer(&mut position.pieces[victim], &shots[..count]);
            }
            position.pieces[victim].doubt *= DOUBT_KEPT;
        }
        for (role, piece) in self.roles.iter().zip(&mut position.pieces) {
            if role.side == Side::Enemy && piece.presence < LEAST_PRESENCE {
                piece.presence = 0.0;
            }
        }
    }

    fn aims_at(&self, foe: usize, victim: usize, position: &Position) -> bool {
        let is_beside = |ship: usize| position.pieces[ship].at.is_adjacent_to(position.pieces[foe].at);
        if !is_beside(victim) {
            return false;
        }
        let ally = self.on_side(Side::Ally, position).find(|&ally| is_beside(ally));
        let prefers_ally = self.roles[foe].tactic == Tactic::Raid || !is_beside(PLAYER);
        ally.filter(|_| prefers_ally).unwrap_or(PLAYER) == victim
    }

    /// The enemy alongside that does the most harm for the time that it takes to destroy.
    fn most_pressing(&self, position: &Position) -> Option<usize> {
        let (own, arms) = (&position.pieces[PLAYER], self.roles[PLAYER].arms);
        let urgency = |&foe: &usize| {
            let (piece, theirs) = (&position.pieces[foe], self.roles[foe].arms);
            let harm =
                theirs.mean / theirs.needed_for(own) + if self.roles[foe].tactic == Tactic::Raid { 0.3 } else { 0.01 };
            piece.presence * harm * (arms.adapted(piece.hits_taken).mean / arms.needed_for(piece)).min(1.5)
        };
        let alongside =
            self.on_side(Side::Enemy, position).filter(|&foe| position.pieces[foe].at.is_adjacent_to(own.at));
        alongside.max_by(|a, b| urgency(a).total_cmp(&urgency(b)))
    }
}

/// Shots, each with the chance that it is fired, leave what a surviving target has on average.
fn suffer(target: &mut Piece, shots: &[(Arms, f64)]) {
    // Whether the least certain ship fires is too coarse a matter to average over.
    let doubtful = (0..shots.len()).min_by(|&a, &b| shots[a].1.total_cmp(&shots[b].1)).unwrap_or(0);
    let others = shots.iter().enumerate().filter(|(index, _)| *index != doubtful);
    let without = others.fold(Volley::default(), |volley, (_, (arms, chance))| volley.and(arms.scaled(*chance)));
    let (arms, chance) = shots[doubtful];
    let (with, without) = (without.and(arms).on(*target), without.on(*target));
    let (weight, other_weight) = (chance * with.presence, (1.0 - chance) * without.presence);
    let share = weight / (weight + other_weight).max(f64::MIN_POSITIVE);
    let blend = |with: f64, without: f64| without + share * (with - without);
    target.hull = blend(with.hull, without.hull);
    target.shields = blend(with.shields, without.shields);
    target.doubt = blend(with.doubt, without.doubt);
    target.presence = weight + other_weight;
}

#[derive(Clone, Copy, Default)]
struct Volley {
    torpedo: bool,
    bypassing: Sum,
    /// In points of shields.
    shielded: Sum,
    /// The mean of `shielded` in points of hull.
    shielded_rolls: f64,
}

impl Volley {
    fn and(mut self, arms: Arms) -> Self {
        self.torpedo |= arms.torpedo;
        if arms.shield_rate == 0.0 {
            self.bypassing.add(arms.mean, arms.spread);
        } else {
            self.shielded.add(arms.mean * arms.shield_rate, arms.spread * arms.shield_rate);
            self.shielded_rolls += arms.mean;
        }
        self
    }

    fn on(mut self, mut target: Piece) -> Piece {
        if self.torpedo {
            (target.shields, target.doubt) = (0.0, 0.0);
        }
        let (mut fatal, mut to_hull) = (self.bypassing.chance_of(target.hull), self.bypassing.mean);
        if self.shielded_rolls > 0.0 {
            let rate = self.shielded.mean / self.shielded_rolls;
            self.shielded.add(0.0, (3.0 * target.doubt).sqrt());
            fatal = fatal.max(self.shielded.chance_of(target.shields + rate * (target.hull - to_hull).max(1.0)));
            let overflow = self.shielded.mean_past(target.shields);
            to_hull += overflow / rate;
            target.shields = (target.shields - self.shielded.mean + overflow).clamp(0.0, target.shields);
            target.doubt = self.shielded.variance;
        }
        // A ship that survives has had the lower rolls.
        target.hull = (target.hull - to_hull).max(target.hull * 0.4 * (2.0 * fatal).min(1.0)).max(1.0);
        target.presence *= 1.0 - fatal;
        target
    }
}

/// A sum of even rolls.
#[derive(Clone, Copy, Default)]
struct Sum {
    mean: f64,
    spread: f64,
    variance: f64,
}

impl Sum {
    fn add(&mut self, mean: f64, spread: f64) {
        self.mean += mean;
        self.spread += spread;
        self.variance += spread * spread / 3.0;
    }

    /// The chance of this much or more: a ramp for one roll, and a bell's tail for several.
    fn chance_of(self, amount: f64) -> f64 {
        if amount >= self.mean + self.spread {
            return 0.0;
        }
        let deviation = self.variance.sqrt();
        let reach = self.spread.min(2.7 * deviation).max(f64::MIN_POSITIVE);
        let ramp = (0.5 + (self.mean - amount) / (2.0 * reach)).clamp(0.0, 1.0);
        if reach < 2.0 * deviation { ramp } else { ramp * ramp * (3.0 - 2.0 * ramp) }
    }

    /// The mean of what is left after `barrier` has been taken off.
    fn mean_past(self, barrier: f64) -> f64 {
        let reach = (3.0 * self.variance).sqrt();
        match self.mean + reach - barrier {
            ..=0.0 => 0.0,
            most if most < 2.0 * reach => most * most / (4.0 * reach),
            _ => self.mean - barrier,
        }
    }
}
