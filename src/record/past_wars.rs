//! A line for every War that has been finished. The guide and the ships that have been earned follow from them.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::kinds::PAST_WAR;
use super::{FileError, Home, Record, disk};
use crate::rules::engagement::Module;
use crate::rules::war::{Feat, Level, SiteKind};
use crate::rules::{Class, Ending, Seed};

const FOLDER: &str = "wars";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastWar {
    pub finished_at: Timestamp,
    #[serde(with = "super::seed")]
    pub seed: Seed,
    pub level: Level,
    pub ship: Class,
    /// `None` for a War that is still going on, which is never kept in a file.
    pub ending: Option<Ending>,
    pub stardate: u32,
    pub points: f64,
    pub captures: u32,
    pub flagships: u32,
    pub worlds_lost: u32,
    /// Whether it was the built-in War, played with no autopilot, edit or take-over.
    pub is_clean: bool,
    pub modules: Vec<Module>,
    pub ships_met: Vec<Class>,
    pub modules_met: Vec<Module>,
}

impl PastWar {
    /// `None` for any other game.
    pub fn of(record: &Record) -> Option<Self> {
        let (scene, ship) = (record.scene(), record.opening.player()?);
        let war = scene.war.as_ref()?;
        let history = &war.ledger.history;
        Some(Self {
            finished_at: Timestamp::now(),
            seed: record.setup.seed,
            level: war.ledger.level,
            ship: ship.class,
            ending: scene.turn.ending,
            stardate: scene.game_turn(),
            points: record.points(),
            captures: scene.deeds()?.captures,
            flagships: war.withdrawn() as u32,
            worlds_lost: war
                .places
                .iter()
                .filter(|place| place.has_fallen && place.site.kind() == SiteKind::World)
                .count() as u32,
            is_clean: record.exclusions.is_clean() && record.setup.scenario.id.is_some(),
            modules: scene.player().iter().flat_map(|ship| Module::all_in(&ship.parts)).collect(),
            ships_met: history.ships_met.clone(),
            modules_met: history.modules_met.clone(),
        })
    }

    pub fn achieves(&self, feat: Feat) -> bool {
        self.is_clean
            && match feat {
                Feat::Captures(count) => self.captures >= count,
                Feat::Flagships(count) => self.flagships >= count,
            }
    }
}

impl Home {
    /// Newest first, and the files that could not be read.
    pub fn past_wars(&self) -> (Vec<PastWar>, Vec<FileError>) {
        let (mut wars, errors) =
            disk::sift(disk::read_each(&self.folder(FOLDER), |path| PAST_WAR.read_json::<PastWar>(path)));
        wars.sort_by_key(|war| std::cmp::Reverse(war.finished_at));
        (wars, errors)
    }

    pub(super) fn keep_war(&self, record: &Record) -> Result<(), FileError> {
        let (Some(war), folder) = (PastWar::of(record), self.folder(FOLDER)) else { return Ok(()) };
        disk::make_folder(&folder)?;
        PAST_WAR.write_json(&disk::fresh_path(&folder), &war)
    }
}
