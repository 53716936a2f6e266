//! The seam between what all scenario files share and what each rule set makes of them.

use strum::VariantArray;

use super::fields::{FieldFault, Maybe, fault};
use super::file::ShipEntry;
use super::patrol::{self, QuadrantLimits};
use super::{OptionKind, Setup, battle, duel};
use crate::rules::{Dice, Parts, Rules, Scene, Side, Tactic};

pub(super) struct ScenarioRules {
    pub usual_size: u32,
    /// The keys that it takes, of those that not every game does.
    pub keys: &'static [&'static str],
    pub tactics: &'static [Tactic],
    pub options: &'static [OptionKind],
    /// For a game of many boards.
    pub quadrants: Option<QuadrantLimits>,
    /// Whether ships of one class are told apart by a number.
    pub has_pennants: bool,
    /// Changes a class's parts as a `[[ship]]` asks.
    pub fit_ship: fn(&ShipEntry, Side, &mut Parts) -> Result<(), FieldFault>,
    /// Puts the ships and terrain in an empty opening position.
    pub populate: fn(&Setup, &mut Scene, &mut Dice),
    /// What sets this game's score table apart from the scenario's others, given its opening.
    pub difficulty: fn(&Setup, &Scene) -> Option<String>,
}

pub(super) fn of(rules: Rules) -> &'static ScenarioRules {
    match rules {
        Rules::Skirmish => &ScenarioRules {
            usual_size: 10,
            keys: &[
                "size",
                "objective",
                "turns",
                "star",
                "starbase",
                "nebula",
                "beacon",
                "ally",
                "arrives",
                "add",
                "remove",
                "range",
                "hull",
                "damage",
                "parts",
            ],
            tactics: Tactic::VARIANTS,
            options: &[],
            quadrants: None,
            has_pennants: true,
            fit_ship: battle::fit_ship,
            populate: battle::populate,
            difficulty: |_, _| None,
        },
        Rules::Duel => &ScenarioRules {
            usual_size: 4,
            keys: &["size", "hull", "damage", "parts"],
            tactics: &[Tactic::Wander, Tactic::Hold, Tactic::Hunt],
            options: &[OptionKind::EnemyHull],
            quadrants: None,
            has_pennants: true,
            fit_ship: duel::fit_ship,
            populate: duel::populate,
            difficulty: duel::difficulty,
        },
        Rules::Patrol => &ScenarioRules {
            usual_size: 8,
            keys: &["level", "stardates", "star", "starbase", "quadrant", "energy", "torpedoes", "damaged"],
            tactics: &[Tactic::Wander, Tactic::Hold, Tactic::Hunt],
            options: &[OptionKind::Level],
            quadrants: Some(patrol::LIMITS),
            has_pennants: false,
            fit_ship: patrol::fit_ship,
            populate: patrol::populate,
            difficulty: |setup, _| Some(setup.level().name.clone()),
        },
    }
}

/// Turns away a key that means nothing in this game, rather than ignoring it.
pub(super) fn allow_key<T>(rules: Rules, key: &str, value: &Maybe<T>) -> Result<(), FieldFault> {
    match value {
        Some(value) if !of(rules).keys.contains(&key) => {
            fault(value, format!("`{key}` has no meaning in {rules}: leave it out"))
        }
        _ => Ok(()),
    }
}

impl OptionKind {
    /// The game that it is for.
    pub fn game(self) -> Rules {
        let mut games = Rules::VARIANTS.iter().copied();
        games.find(|&rules| of(rules).options.contains(&self)).expect("some game has each option")
    }
}
