//! One turn's shooting in the model. It estimates, where the forecast is exact, to be quick.

use super::firepower::Firepower;
use super::model::{MOST_SHIPS, Model, PLAYER, Position, ShipState};
use crate::rules::classic::firing::{Moment, choose_target};
use crate::rules::{Adaptation, Side, Tactic};

/// An enemy less likely than this to be left is counted as destroyed.
const LEAST_PRESENCE: f64 = 0.1;
/// The share of earlier rolls' variance that is carried on. The ace sees those rolls, and can react.
const DOUBT_KEPT: f64 = 0.5;

/// What has already been fired this turn.
#[derive(Clone, Copy, Default)]
pub struct Spent {
    pub first_strikes: bool,
    pub torpedo: bool,
}

impl Model {
    /// The player fires at `target`, or at the most pressing enemy alongside, and the enemies fire.
    pub fn exchange(&self, position: &mut Position, target: Option<usize>, spent: Spent) {
        let before = position.states.map(|state| state.presence);
        if let Some(target) = target.or_else(|| self.most_pressing(position)) {
            let mut shot = self.shot_at(target, &position.states[target]);
            shot.torpedo &= !spent.torpedo;
            let state = &mut position.states[target];
            if !self.profiles[target].is_invulnerable {
                suffer(state, &[(shot, 1.0)]);
            }
            count_hit(&mut state.hits_taken);
            state.doubt = 0.0;
        }
        // An enemy keeps its target, though an earlier shot may have destroyed it.
        let aims: [_; MOST_SHIPS] =
            std::array::from_fn(|foe| (before[foe] > 0.0).then(|| self.aim_of(foe, position)).flatten());
        for (friend, &victim) in self.friends.iter().enumerate() {
            let (mut shots, mut count) = ([(Firepower::default(), 0.0); MOST_SHIPS], 0);
            for foe in (0..self.profiles.len()).filter(|&foe| aims[foe] == Some(victim)) {
                let state = &mut position.states[foe];
                let chance =
                    match self.fire_order.moment(self.profiles[foe].initiative, self.profiles[PLAYER].initiative) {
                        Moment::BeforePlayer if spent.first_strikes => 0.0,
                        Moment::BeforePlayer | Moment::WithPlayer => before[foe],
                        Moment::EarlyReturn | Moment::Return => state.presence,
                    };
                if chance > 0.0 {
                    shots[count] = (self.firepower[foe][victim][usize::from(state.hits_given[friend])], chance);
                    count += 1;
                    count_hit(&mut state.hits_given[friend]);
                }
            }
            if count > 0 && !self.profiles[victim].is_invulnerable {
                suffer(&mut position.states[victim], &shots[..count]);
            }
            position.states[victim].doubt *= DOUBT_KEPT;
        }
        for (profile, state) in self.profiles.iter().zip(&mut position.states) {
            if profile.side == Side::Enemy && state.presence < LEAST_PRESENCE {
                state.presence = 0.0;
            }
        }
    }

    /// The player's next shot at an enemy.
    pub fn shot_at(&self, foe: usize, state: &ShipState) -> Firepower {
        self.firepower[PLAYER][foe][usize::from(state.hits_taken)]
    }

    fn aim_of(&self, foe: usize, position: &Position) -> Option<usize> {
        let profile = Some(&self.profiles[foe]).filter(|profile| profile.side == Side::Enemy)?;
        let is_in_reach = |ship: &&usize| {
            let state = &position.states[**ship];
            state.is_there() && state.at.is_adjacent_to(position.states[foe].at)
        };
        choose_target(
            profile.tactic,
            self.friends.iter().filter(is_in_reach).map(|&ship| (self.profiles[ship].side, ship)),
        )
    }

    /// The enemy alongside that does the most harm for the time that it takes to destroy.
    fn most_pressing(&self, position: &Position) -> Option<usize> {
        let own = &position.states[PLAYER];
        let urgency = |&foe: &usize| {
            let state = &position.states[foe];
            let (ours, theirs) =
                (self.shot_at(foe, state), self.firepower[foe][PLAYER][usize::from(state.hits_given[PLAYER])]);
            let harm = theirs.mean / theirs.needed_for(own.hull, own.shields)
                + if self.profiles[foe].tactic == Tactic::Raid { 0.3 } else { 0.01 };
            state.presence * harm * (ours.mean / ours.needed_for(state.hull, state.shields)).min(1.5)
        };
        let alongside =
            self.on_side(Side::Enemy, position).filter(|&foe| position.states[foe].at.is_adjacent_to(own.at));
        alongside.max_by(|a, b| urgency(a).total_cmp(&urgency(b)))
    }
}

fn count_hit(step: &mut u8) {
    *step = Adaptation::after((*step).into()).next().step() as u8;
}

/// Shots, each with the chance that it is fired, leave what a surviving target has on average.
fn suffer(target: &mut ShipState, shots: &[(Firepower, f64)]) {
    // Whether the least certain ship fires is too coarse a matter to average over.
    let doubtful = (0..shots.len()).min_by(|&a, &b| shots[a].1.total_cmp(&shots[b].1)).unwrap_or(0);
    let others = shots.iter().enumerate().filter(|(index, _)| *index != doubtful);
    let without = others.fold(Volley::default(), |volley, (_, (shot, chance))| volley.and(shot.scaled(*chance)));
    let (shot, chance) = shots[doubtful];
    let (with, without) = (without.and(shot).on(*target), without.on(*target));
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
    fn and(mut self, shot: Firepower) -> Self {
        self.torpedo |= shot.torpedo;
        if shot.shield_rate == 0.0 {
            self.bypassing.add(shot.mean, shot.spread);
        } else {
            self.shielded.add(shot.mean * shot.shield_rate, shot.spread * shot.shield_rate);
            self.shielded_rolls += shot.mean;
        }
        self
    }

    fn on(mut self, mut target: ShipState) -> ShipState {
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
