//! What a mission has besides its ships: stars to earn, and tips that teach.

use serde::Deserialize;

use crate::rules::{Outcome, Prompt, Scene, View};

/// Winning earns one star, and each of these one more.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Par {
    /// Win by the end of this turn.
    pub turns: Option<u32>,
    /// Keep at least this percentage of the hull.
    pub hull: Option<u32>,
    /// Leave no enemy on the board, or at most this many.
    pub enemies: Option<usize>,
}

impl Par {
    /// Each goal after the win itself, and whether this scene meets it.
    pub fn goals(self, scene: &Scene) -> Vec<(String, bool)> {
        let hull = scene.player().and_then(|player| player.parts.hull);
        let keeps = |percent: u32| {
            hull.is_some_and(|hull| u64::from(hull.now) * 100 >= u64::from(hull.max) * u64::from(percent))
        };
        let leave = |most| {
            if most == 0 { "Destroy every enemy".to_owned() } else { format!("Leave at most {most} of the enemy") }
        };
        let goals = [
            self.turns.map(|turns| (format!("Win within {turns} turns"), scene.turn.number <= turns)),
            self.hull.map(|percent| (format!("Keep {percent}% of your hull"), keeps(percent))),
            self.enemies.map(|most| (leave(most), scene.enemies().count() <= most)),
        ];
        goals.into_iter().flatten().collect()
    }

    pub fn stars(self, scene: &Scene) -> u32 {
        let won = scene.turn.ending.is_some_and(|ending| ending.outcome() == Outcome::Won);
        if won { 1 + self.goals(scene).iter().filter(|(_, met)| *met).count() as u32 } else { 0 }
    }

    pub(super) fn goal_count(self) -> usize {
        usize::from(self.turns.is_some()) + usize::from(self.hull.is_some()) + usize::from(self.enemies.is_some())
    }
}

/// Advice that shows while all its conditions hold. Where several do, the last in the file wins.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tip {
    pub text: String,
    /// From this turn on.
    turn: Option<u32>,
    /// With exactly this many enemies left, those still to come included.
    enemies: Option<usize>,
    when: Option<Moment>,
}

#[derive(Clone, Copy, Debug, Deserialize, strum::EnumString)]
#[serde(try_from = "String")]
#[strum(ascii_case_insensitive)]
enum Moment {
    /// At the move prompt, with an enemy that one move can bring alongside.
    Near,
    /// At an attack prompt, with an enemy alongside.
    Attack,
    /// At the move prompt, with less than half the shields.
    Hurt,
}

impl TryFrom<String> for Moment {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        name.parse().or(Err("unknown `when`: use one of near, attack, hurt"))
    }
}

impl Tip {
    pub fn current<'a>(tips: &'a [Self], view: &View) -> Option<&'a Self> {
        tips.iter().rev().find(|tip| tip.applies(view))
    }

    fn applies(&self, view: &View) -> bool {
        let Some(player) = view.player() else { return false };
        let enemies = view.enemies().count() + view.contacts.len() + view.mission.reinforcements.len();
        let within = |steps| view.enemies().any(|enemy| enemy.at.steps_to(player.at) <= steps);
        let moving = view.turn.awaiting == Some(Prompt::Move);
        self.turn.is_none_or(|turn| view.turn.number >= turn)
            && self.enemies.is_none_or(|count| count == enemies)
            && self.when.is_none_or(|moment| match moment {
                Moment::Near => moving && within(player.parts.range() + 1),
                Moment::Attack => view.turn.awaiting.is_some_and(Prompt::is_attack) && within(1),
                Moment::Hurt => moving && player.parts.shields.is_some_and(|shields| shields.now * 2 < shields.max),
            })
    }
}
