//! What a mission has besides its ships: stars to earn, and tips that teach.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::rules::{BattleResult, Outcome, Prompt, View};

/// Winning earns one star, and each of these one more.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Par {
    /// Win by the end of this turn.
    pub turns: Option<u32>,
    /// Keep at least this percentage of the hull.
    pub hull: Option<u32>,
    /// Leave no enemy on the board, or at most this many.
    pub enemies: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub enum Goal {
    Turns(u32),
    HullPercent(u32),
    EnemiesLeft(usize),
}

impl Par {
    /// Each goal after the win itself.
    pub fn goals(self) -> impl Iterator<Item = Goal> {
        [self.turns.map(Goal::Turns), self.hull.map(Goal::HullPercent), self.enemies.map(Goal::EnemiesLeft)]
            .into_iter()
            .flatten()
    }

    pub fn stars(self, result: &BattleResult) -> u32 {
        let met = self.goals().filter(|goal| goal.is_met(result)).count() as u32;
        if result.outcome() == Some(Outcome::Won) { 1 + met } else { 0 }
    }
}

impl Goal {
    pub fn is_met(self, result: &BattleResult) -> bool {
        match self {
            Self::Turns(most) => result.turns <= most,
            Self::HullPercent(least) => {
                result.hull().is_some_and(|hull| u64::from(hull.now) * 100 >= u64::from(hull.max) * u64::from(least))
            }
            Self::EnemiesLeft(most) => result.enemies_left <= most,
        }
    }

    /// How it stands in a game still being played, and whether a win now would meet it.
    pub fn standing(self, view: &View) -> (String, bool) {
        let result = view.result();
        let words = match self {
            Self::Turns(most) if result.turns > most => "missed".into(),
            Self::Turns(most) => format!("{} left", most + 1 - result.turns),
            Self::HullPercent(_) => {
                format!("{}%", result.hull().map_or(0, |hull| u64::from(hull.now) * 100 / u64::from(hull.max.max(1))))
            }
            Self::EnemiesLeft(_) => format!("{} now", result.enemies_left),
        };
        (words, self.is_met(&result))
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Turns(most) => write!(f, "Win within {most} turns"),
            Self::HullPercent(least) => write!(f, "Keep {least}% of your hull"),
            Self::EnemiesLeft(0) => write!(f, "Destroy every enemy"),
            Self::EnemiesLeft(most) => {
                write!(f, "Leave at most {most} {}", if *most == 1 { "enemy" } else { "enemies" })
            }
        }
    }
}

/// Advice that shows while all its conditions hold. Where several do, the last in the file wins.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tip {
    pub text: String,
    /// From this turn on.
    turn: Option<u32>,
    /// With exactly this many enemies left, those still to come included.
    enemies: Option<usize>,
    when: Option<TipMoment>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, strum::EnumString)]
#[serde(try_from = "String", rename_all = "snake_case")]
#[strum(ascii_case_insensitive)]
enum TipMoment {
    /// At the move prompt, with an enemy that one move can bring alongside.
    Near,
    /// At the move prompt, with an enemy alongside already.
    Beside,
    /// At an attack prompt, with an enemy alongside.
    Attack,
    /// At the move prompt, with less than half the shields.
    Hurt,
}

impl TryFrom<String> for TipMoment {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        name.parse().or(Err("unknown `when`: use one of near, beside, attack, hurt"))
    }
}

impl Tip {
    pub fn current<'a>(tips: &'a [Self], view: &View) -> Option<&'a Self> {
        tips.iter().rev().find(|tip| tip.applies(view))
    }

    fn applies(&self, view: &View) -> bool {
        let Some(player) = view.player() else { return false };
        let enemies = view.enemies_remaining();
        let within = |steps| view.enemies().any(|enemy| enemy.at.steps_to(player.at) <= steps);
        let moving = view.turn().awaiting == Some(Prompt::Move);
        self.turn.is_none_or(|turn| view.turn().number >= turn)
            && self.enemies.is_none_or(|count| count == enemies)
            && self.when.is_none_or(|moment| match moment {
                TipMoment::Near => moving && within(player.parts.range() + 1),
                TipMoment::Beside => moving && within(1),
                TipMoment::Attack => view.turn().awaiting.is_some_and(Prompt::is_attack) && within(1),
                TipMoment::Hurt => moving && player.parts.shields.is_some_and(|shields| shields.now * 2 < shields.max),
            })
    }
}
