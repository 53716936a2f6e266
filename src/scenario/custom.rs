//! A battle of the player's own choosing, written out as a scenario file so that a record holds it.

use super::file::{ScenarioFile, ShipEntry};
use super::{Builtin, Scenario, ScenarioError};
use crate::rules::{Class, Rules, Sector, Side, Tactic};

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
        let is_warship = |class: &Class| class.data().parts.shields.is_some() && class.data().parts.beam.is_some();
        let count = |class| classes(Side::Enemy).filter(|&enemy| enemy == class).count() as u32;
        Self {
            size: classic.galaxy.size as u32,
            player: classes(Side::Player).next().expect("a scenario has a player"),
            enemies: classic
                .content
                .classes_of(classic.rules())
                .filter(is_warship)
                .map(|class| (class, count(class)))
                .collect(),
            hunted,
        }
    }

    pub fn scenario(&self) -> Result<Scenario, ScenarioError> {
        let file = "custom battle";
        if self.enemies.iter().all(|(_, count)| *count == 0) {
            let cause = "there is no enemy: add at least one".into();
            return Err(ScenarioError::Invalid { file: file.into(), line: 1, cause });
        }
        self.to_file().build(file)
    }

    fn to_file(&self) -> ScenarioFile {
        let (name, briefing, tactic) = match self.hunted {
            true => ("Hunted", "They know where you are, and they are coming.", Tactic::Hunt),
            false => ("Custom battle", "Enemies are loose in the galaxy.", Tactic::Wander),
        };
        let enemies = self.enemies.iter().filter(|(_, count)| *count > 0);
        ScenarioFile::new(Rules::Skirmish, name)
            .size(self.size)
            .briefing(briefing)
            .ships([ShipEntry::player(self.player).at(Sector::new(0, 0))])
            .ships(enemies.map(|&(class, count)| ShipEntry::enemy(class, tactic).count(count)))
    }
}
