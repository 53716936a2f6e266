//! A line for every War that has been finished.

use std::path::Path;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::kinds::PAST_WAR;
use super::shelf::{Shelf, Summary};
use super::{Fault, FileError, GameId, Home, Record};
use crate::rules::war::{Feat, Level, SiteKind};
use crate::rules::{Class, Ending, Item, Seed};

pub(super) const FOLDER: &str = "wars";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastWar {
    /// `None` for one that was finished before games had identities.
    pub game: Option<GameId>,
    pub finished_at: Timestamp,
    /// The day whose own War this is.
    pub day: Option<Date>,
    #[serde(with = "super::seed")]
    pub seed: Seed,
    pub level: Level,
    pub ship: Class,
    /// `None` for a War that is still going on, which is never kept among the past ones.
    pub ending: Option<Ending>,
    pub stardate: u32,
    pub points: f64,
    pub captures: u32,
    pub flagships: u32,
    pub worlds_lost: u32,
    /// Whether it was the built-in War, played with no autopilot, edit or take-over.
    pub is_clean: bool,
    pub modules: Vec<Item>,
    pub ships_met: Vec<Class>,
    pub modules_met: Vec<Item>,
}

impl Summary for PastWar {
    fn read(path: &Path) -> Result<Self, FileError> {
        PAST_WAR.read_json(path)
    }

    fn found_at(self, _: &Path) -> Self {
        self
    }
}

impl PastWar {
    /// As it stood at that moment. `None` for any other game, and for a modded War, which earns nothing.
    pub fn of(record: &Record, at: Timestamp) -> Option<Self> {
        let (scene, ship) = (record.scene(), record.opening.player()?);
        let war = scene.war.as_ref().filter(|_| record.modded().is_none())?;
        let history = &war.ledger.history;
        Some(Self {
            game: Some(record.game_id()),
            finished_at: at,
            day: record.setup.day_of_war(at),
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
            modules: scene.player().iter().flat_map(|ship| ship.parts.items.won()).collect(),
            ships_met: history.ships_met.clone(),
            modules_met: history.modules_met.clone(),
        })
    }

    /// The War of the day goes by its own date everywhere on Earth.
    pub fn date(&self) -> Date {
        self.day.unwrap_or_else(|| self.finished_at.to_zoned(TimeZone::system()).date())
    }

    pub fn achieves(&self, feat: Feat) -> bool {
        self.is_clean
            && match feat {
                Feat::Captures(count) => self.captures >= count,
                Feat::Flagships(count) => self.flagships >= count,
            }
    }

    /// Of two endings of one War, the better, with all that was met in either.
    fn merged(self, later: Self) -> Self {
        let is_bettered = (later.is_clean, later.points) > (self.is_clean, self.points);
        let (mut best, other) = if is_bettered { (later, self) } else { (self, later) };
        best.ships_met.extend(not_among(other.ships_met, &best.ships_met));
        best.modules_met.extend(not_among(other.modules_met, &best.modules_met));
        best
    }

    fn result(&self) -> impl PartialEq {
        (self.seed, self.level, self.ship, self.ending, self.stardate, self.points, self.is_clean)
    }
}

fn not_among<T: PartialEq>(mut things: Vec<T>, known: &[T]) -> Vec<T> {
    things.retain(|thing| !known.contains(thing));
    things
}

impl Home {
    /// A War has one line, however many times a save of it is played to an end.
    pub(super) fn keep_war(&self, record: &Record, war: PastWar) -> Result<(), FileError> {
        let is_kept_without_identity = || {
            let kept = Shelf::<PastWar>::read_whole(self, FOLDER);
            kept.summaries().any(|old| old.game.is_none() && old.result() == war.result())
        };
        if record.identity.is_none() && is_kept_without_identity() {
            return Ok(());
        }
        let path = self.folder(FOLDER).join(record.game_id().file_name());
        match PastWar::read(&path) {
            Ok(kept) => match kept.clone().merged(war) {
                merged if merged == kept => Ok(()),
                merged => PAST_WAR.write_json(&path, &merged),
            },
            Err(FileError { fault: Fault::Missing, .. }) => PAST_WAR.write_json(&path, &war),
            Err(error) => Err(error.kept()),
        }
    }
}
