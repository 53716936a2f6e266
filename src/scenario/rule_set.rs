//! The seam between what all scenario files share and what each rule set makes of them.

use strum::VariantArray;

use super::fields::{FieldFault, Maybe, fault};
use super::file::{ScenarioFile, ShipEntry};
use super::patrol::{self, QuadrantLimits};
use super::versus;
use super::war;
use super::{OptionKind, Scenario, Setup, battle, duel, engagement};
use crate::rules::{Dice, MAX_SHIPS, Parts, Rules, Scene, Side, Tactic};

pub(super) struct ScenarioRules {
    pub usual_size: u32,
    pub most_ships: usize,
    /// The keys that it takes, of those that not every game does.
    pub keys: &'static [&'static str],
    pub tactics: &'static [Tactic],
    pub options: &'static [OptionKind],
    /// For a game of many boards.
    pub quadrants: Option<QuadrantLimits>,
    /// Whether ships of one class are told apart by a number.
    pub has_pennants: bool,
    /// Whether a level applies only to a file that has one, since any other lists its whole battle.
    pub level_generates: bool,
    /// A level that a file can name besides the usual three.
    pub own_level: Option<&'static str>,
    /// See [`Scenario::lists_board`].
    pub lists_board: fn(&ScenarioFile) -> bool,
    pub check_file: fn(&ScenarioFile) -> Result<(), FieldFault>,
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
            most_ships: MAX_SHIPS,
            keys: &[
                "class",
                "size",
                "objective",
                "turns",
                "star",
                "starbase",
                "nebula",
                "beacon",
                "sky",
                "asteroid_rows",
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
            level_generates: false,
            own_level: None,
            lists_board: |_| true,
            check_file: |_| Ok(()),
            fit_ship: battle::fit_ship,
            populate: battle::populate,
            difficulty: |_, _| None,
        },
        Rules::Duel => &ScenarioRules {
            usual_size: 4,
            most_ships: MAX_SHIPS,
            keys: &["class", "size", "sky", "hull", "damage", "parts"],
            tactics: &[Tactic::Wander, Tactic::Hold, Tactic::Hunt],
            options: &[OptionKind::EnemyHull],
            quadrants: None,
            has_pennants: true,
            level_generates: false,
            own_level: None,
            lists_board: |_| true,
            check_file: |_| Ok(()),
            fit_ship: duel::fit_ship,
            populate: duel::populate,
            difficulty: duel::difficulty,
        },
        Rules::Patrol => &ScenarioRules {
            usual_size: 8,
            most_ships: MAX_SHIPS,
            keys: &["level", "stardates", "sky", "star", "starbase", "quadrant", "energy", "torpedoes", "damaged"],
            tactics: &[Tactic::Wander, Tactic::Hold, Tactic::Hunt],
            options: &[OptionKind::Level, OptionKind::Intelligence],
            quadrants: Some(patrol::LIMITS),
            has_pennants: false,
            level_generates: false,
            own_level: None,
            lists_board: |_| false,
            check_file: |_| Ok(()),
            fit_ship: patrol::fit_ship,
            populate: patrol::populate,
            difficulty: |setup, _| {
                Some(setup.level().name.clone() + if setup.options.intelligence { ", with intelligence" } else { "" })
            },
        },
        Rules::Engagement => &ScenarioRules {
            usual_size: 8,
            most_ships: crate::rules::engagement::MOST_UNITS,
            keys: &[
                "class",
                "size",
                "level",
                "objective",
                "turns",
                "resolve",
                "bonus",
                "destroy",
                "capture",
                "star",
                "beacon",
                "colony",
                "asteroid",
                "black_hole",
                "web",
                "mine",
                "sentry",
                "buoy",
                "wormhole",
                "hazard",
                "ally",
                "arrives",
                "add",
                "remove",
                "range",
                "hull",
                "damage",
                "torpedoes",
                "aim",
                "marked",
                "faction",
                "parts",
            ],
            tactics: Tactic::VARIANTS,
            options: &[OptionKind::Level, OptionKind::Ship],
            quadrants: None,
            has_pennants: false,
            level_generates: true,
            own_level: Some(engagement::VISITOR),
            lists_board: |file| file.level.is_none(),
            check_file: engagement::check_file,
            fit_ship: engagement::fit_ship,
            populate: engagement::populate,
            difficulty: engagement::difficulty,
        },
        Rules::War => &ScenarioRules {
            usual_size: 8,
            most_ships: 1,
            keys: &["level", "resolve", "add", "remove", "hull", "torpedoes", "parts"],
            tactics: &[],
            options: &[OptionKind::Level, OptionKind::Rank, OptionKind::Ship],
            quadrants: None,
            has_pennants: false,
            level_generates: false,
            own_level: None,
            lists_board: |_| false,
            check_file: war::check_file,
            fit_ship: engagement::fit_ship,
            populate: war::populate,
            difficulty: |setup, _| Some(war::level(setup).key().into()),
        },
        Rules::Versus => &ScenarioRules {
            usual_size: 8,
            most_ships: crate::rules::engagement::MOST_UNITS,
            keys: &[
                "class",
                "size",
                "turns",
                "resolve",
                "star",
                "colony",
                "asteroid",
                "black_hole",
                "web",
                "mine",
                "sentry",
                "buoy",
                "wormhole",
                "arrives",
                "add",
                "remove",
                "range",
                "hull",
                "damage",
                "torpedoes",
                "parts",
            ],
            tactics: &[Tactic::Wander, Tactic::Hold, Tactic::Hunt, Tactic::Raid],
            options: &[],
            quadrants: None,
            has_pennants: false,
            level_generates: false,
            own_level: None,
            lists_board: engagement::lists_board,
            check_file: versus::check_file,
            fit_ship: versus::fit_ship,
            populate: versus::populate,
            difficulty: |_, _| None,
        },
    }
}

/// For one of the keys that not every game takes.
pub fn takes_key(rules: Rules, key: &str) -> bool {
    of(rules).keys.contains(&key)
}

pub fn tactics_of(rules: Rules) -> &'static [Tactic] {
    of(rules).tactics
}

pub fn sizes_of(rules: Rules) -> std::ops::RangeInclusive<u32> {
    let sizes = &rules.rule_set().sizes;
    *sizes.start() as u32..=*sizes.end() as u32
}

/// Turns away a key that means nothing in this game, rather than ignoring it.
pub(super) fn allow_key<T>(rules: Rules, key: &str, value: &Maybe<T>) -> Result<(), FieldFault> {
    match value {
        Some(value) if !takes_key(rules, key) => {
            fault(value, format!("`{key}` has no meaning in {rules}: leave it out"))
        }
        _ => Ok(()),
    }
}

impl Scenario {
    /// Why this option means nothing here, if it does not. The sentence lacks its subject.
    pub fn refusal_of(&self, option: OptionKind) -> Option<String> {
        let takes = |rules: &&Rules| of(**rules).options.contains(&option);
        if !takes(&&self.rules()) {
            let games: Vec<_> = Rules::VARIANTS.iter().filter(takes).map(Rules::to_string).collect();
            return Some(format!("is for {}, and this scenario's rules are {}", games.join(" and "), self.rules()));
        }
        let is_listed = of(self.rules()).level_generates && self.level.is_none();
        is_listed.then(|| "is for a generated battle, and this scenario lists its own ships".into())
    }
}
