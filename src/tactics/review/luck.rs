//! How the dice fell, against how they fall on average.

use std::f64::consts::SQRT_2;

use crate::rules::patrol::torpedo::DODGE_CHANCE;
use crate::rules::patrol::{FlightEnd, PatrolEvent, TUNING};
use crate::rules::{Event, Harm, Scene, ShipId, Side, Weapon};

#[derive(Clone, Debug, PartialEq)]
pub struct Luck {
    /// From -1, the cruellest dice, to 1, the kindest. Over many games it is spread about evenly.
    pub score: f64,
    pub verdict: String,
    pub detail: String,
}

/// One side's throws, each scaled to run from 0 at its worst for that side to 1 at its best.
#[derive(Default)]
struct Throws {
    count: u32,
    total: f64,
    expected: f64,
    variance: f64,
    /// The throws as the player saw them, unscaled, and what they come to on average.
    shown: f64,
    shown_expected: f64,
}

impl Throws {
    fn add(&mut self, result: f64, mean: f64, variance: f64) {
        self.count += 1;
        self.total += result;
        self.expected += mean;
        self.variance += variance;
    }

    /// A throw that falls evenly from `least` to `most`.
    fn add_roll(&mut self, rolled: f64, [least, most]: [f64; 2], variance: f64) {
        self.add(((rolled - least) / (most - least)).clamp(0.0, 1.0), 0.5, variance);
        self.shown += rolled;
        self.shown_expected += least.midpoint(most);
    }

    fn add_trial(&mut self, succeeded: bool, chance: f64) {
        self.shown += f64::from(u8::from(succeeded));
        self.shown_expected += chance;
        self.add(f64::from(u8::from(succeeded)), chance, chance * (1.0 - chance));
    }

    fn surplus(&self) -> f64 {
        self.total - self.expected
    }

    fn describe(&self, whose: &str, noun: &str) -> Option<String> {
        let percent = (100.0 * (self.shown / self.shown_expected - 1.0)).round();
        let result = match percent {
            _ if self.count == 0 => return None,
            0.0 => "right on average".into(),
            ..0.0 => format!("{}% below average", -percent),
            _ => format!("{percent}% above average"),
        };
        let shots = if self.count == 1 { format!("one {noun}") } else { format!("{} {noun}s", self.count) };
        Some(format!("{whose} {shots} came out {result}."))
    }
}

#[derive(Default)]
pub struct LuckTally {
    own: Throws,
    enemy: Throws,
    /// How many of the player's torpedoes that met a Klingon struck it.
    torpedoes: Throws,
}

impl LuckTally {
    /// Takes in an event, with the scene as it was just before.
    pub fn note(&mut self, event: &Event, scene: &Scene) {
        let is_enemy = |id: ShipId| scene.ship(id).is_some_and(|ship| ship.side == Side::Enemy);
        let hit_chance = 1.0 - TUNING.klingon.torpedo_miss_chance;
        match *event {
            Event::Hit { attacker: Some(id), harm: Harm::Layers { rolled: Some(rolled), .. }, .. } => {
                let roll = scene.ship(id).and_then(|ship| ship.parts.beam).map(|beam| beam.damage);
                let Some(roll) = roll.filter(|roll| roll.faces() > 1) else { return };

                let faces = f64::from(roll.faces());
                let side = if is_enemy(id) { &mut self.enemy } else { &mut self.own };
                side.add_roll(rolled.into(), [roll.min, roll.max].map(f64::from), (faces + 1.0) / (faces - 1.0) / 12.0);
            }
            Event::Patrol(PatrolEvent::Torpedo(ref flight)) => {
                // A torpedo is spent long before it could meet this many; a file may claim anything.
                (0..flight.dodges.min(4000)).for_each(|_| self.torpedoes.add_trial(false, 1.0 - DODGE_CHANCE));
                if flight.end == FlightEnd::Klingon {
                    self.torpedoes.add_trial(true, 1.0 - DODGE_CHANCE);
                }
            }
            Event::Patrol(PatrolEvent::EnergySpent { ship, amount }) if is_enemy(ship) => {
                let [least, most] = TUNING.klingon.phaser_share;
                let share = scene.ship(ship).map_or(0.0, |klingon| amount / klingon.parts.total_energy());
                if share.is_finite() && most > least {
                    self.enemy.add_roll(share, [least, most], 1.0 / 12.0);
                }
            }
            Event::Hit { attacker: Some(id), weapon: Weapon::Torpedo, .. } if is_enemy(id) => {
                self.enemy.add_trial(true, hit_chance)
            }
            Event::Missed { weapon: Weapon::Torpedo, .. } => self.enemy.add_trial(false, hit_chance),
            _ => {}
        }
    }

    pub fn luck(&self) -> Option<Luck> {
        let variance = self.own.variance + self.torpedoes.variance + self.enemy.variance;
        let surplus = self.own.surplus() + self.torpedoes.surplus() - self.enemy.surplus();
        let score = (variance > 0.0).then(|| libm::erf(surplus / variance.sqrt() / SQRT_2))?;
        let verdict = match score {
            ..-0.8 => "The dice were cruel",
            ..-0.4 => "The dice were against you",
            ..0.4 => "The dice were fair",
            ..0.8 => "The dice were with you",
            _ => "The dice were very kind",
        };
        let Throws { count, total, .. } = self.torpedoes;
        let torpedoes = (count > 0).then(|| format!("{total} of {count} torpedoes on target struck home."));
        let sentences = [self.own.describe("Your", "roll"), torpedoes, self.enemy.describe("The enemy's", "shot")];
        Some(Luck {
            score,
            verdict: verdict.into(),
            detail: sentences.into_iter().flatten().collect::<Vec<_>>().join(" "),
        })
    }
}
