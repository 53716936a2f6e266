//! A battle of the player's own choosing, written out as a scenario file so that a record holds it.

use super::{Builtin, Scenario, ScenarioError};
use crate::rules::{Class, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct CustomBattle {
    pub size: u32,
    pub player: Class,
    /// Each class with how many of it there are, which may be none.
    pub enemies: Vec<(Class, u32)>,
    /// Whether the enemies hunt the player instead of wandering.
    pub hunted: bool,
}

impl CustomBattle {
    /// Classic Skirmish's ships, with a place in the list for every other warship.
    pub fn classic(hunted: bool) -> Self {
        let classic = &Builtin::named("skirmish").expect("Skirmish is built in").scenario;
        let classes = |side| classic.ships.iter().filter(move |ship| ship.side == side).map(|ship| ship.class);
        let is_warship = |class: &Class| class.sheet().parts.shields.is_some() && class.sheet().parts.beam.is_some();
        let count = |class| classes(Side::Enemy).filter(|&enemy| enemy == class).count() as u32;
        Self {
            size: classic.galaxy.size as u32,
            player: classes(Side::Player).next().expect("a scenario has a player"),
            enemies: Class::of_game(classic.rules()).filter(is_warship).map(|class| (class, count(class))).collect(),
            hunted,
        }
    }

    pub fn scenario(&self) -> Result<Scenario, ScenarioError> {
        let file = "custom battle";
        if self.enemies.iter().all(|(_, count)| *count == 0) {
            let cause = "there is no enemy: add at least one".into();
            return Err(ScenarioError::Invalid { file: file.into(), line: 1, cause });
        }
        Scenario::parse(file, &self.source())
    }

    fn source(&self) -> String {
        let (name, briefing, tactic) = match self.hunted {
            true => ("Hunted", "They know where you are, and they are coming.", "hunt"),
            false => ("Custom battle", "Enemies are loose in the galaxy.", "wander"),
        };
        let mut source = format!("name = \"{name}\"\nrules = \"skirmish\"\nsize = {}\n", self.size);
        source += &format!("briefing = \"{briefing}\"\n");
        source += &format!("\n[[ship]]\nclass = \"{}\"\nplayer = true\nat = [0, 0]\n", self.player.key());
        for (class, count) in self.enemies.iter().filter(|(_, count)| *count > 0) {
            source += &format!("\n[[ship]]\nclass = \"{}\"\ncount = {count}\ntactic = \"{tactic}\"\n", class.key());
        }
        source
    }
}
