//! A battle of the player's own choosing, written out as a scenario file so that a record holds it.

use crate::rules::Class;
use crate::scenario::{Scenario, ScenarioError};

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
