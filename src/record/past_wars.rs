//! A line for every War that has been finished.

use std::path::Path;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::kinds::PAST_WAR;
use super::shelf::{Shelf, Summary};
use super::{Fault, FileError, GameId, Home, Record};
use crate::rules::war::Level;
use crate::rules::{Class, Content, Ending, Item, Seed};
use crate::scenario::ship_of_day;
use crate::words;

pub(super) const FOLDER: &str = "wars";
const FIRST_REVISION_WITH_MEDALS: u32 = 4;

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
    #[serde(default)]
    pub was_hinted: bool,
    /// Whether it was begun when ships were earned by deeds, and not by medals.
    #[serde(default = "yes")]
    pub earns_by_deeds: bool,
    pub modules: Vec<Item>,
    pub ships_met: Vec<Class>,
    pub modules_met: Vec<Item>,
}

fn yes() -> bool {
    true
}

impl Summary for PastWar {
    fn read(path: &Path) -> Result<Self, FileError> {
        PAST_WAR.read_json(path)
    }

    fn found_at(self, _: &Path) -> Self {
        self
    }
}

impl Record {
    /// The day whose own War this is. Before there were medals, every day had the scenario's own ship.
    pub fn day_of_war(&self, now: Timestamp) -> Option<Date> {
        let is_old = self.revision() < FIRST_REVISION_WITH_MEDALS;
        let its_ship = |day| if is_old { self.setup.scenario.own_class() } else { ship_of_day(day) };
        self.setup.day_of_war(now).filter(|&day| self.opening.player().is_some_and(|ship| ship.class == its_ship(day)))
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
            day: record.day_of_war(at),
            seed: record.setup.seed,
            level: war.ledger.level,
            ship: ship.class,
            ending: scene.turn.ending,
            stardate: scene.game_turn(),
            points: record.points(),
            captures: scene.deeds()?.captures,
            flagships: war.withdrawn() as u32,
            worlds_lost: war.worlds().filter(|place| place.has_fallen).count() as u32,
            was_hinted: record.exclusions.hinted,
            earns_by_deeds: record.revision() < FIRST_REVISION_WITH_MEDALS,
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

    /// For a War of the day, to be pasted anywhere.
    pub fn line_to_share(&self) -> Option<String> {
        let marks = |filled: u32, all: u32, [yes, no]: [&str; 2]| {
            yes.repeat(filled.min(all) as usize) + &no.repeat(all.saturating_sub(filled) as usize)
        };
        let tuning = &Content::built_in().war;
        let (worlds, powers) =
            (tuning.worlds as u32, tuning.invaders.iter().filter(|each| !each.is_raider()).count() as u32);
        Some(format!(
            "Transwarp, the War of {}, in the {}: {} on stardate {}. Flagships {} Worlds {} Score {}{}",
            self.day?,
            self.ship.data().short_name.to_lowercase(),
            words::outcome(self.ending.map(Ending::outcome)),
            self.stardate,
            marks(self.flagships, powers, ["★", "☆"]),
            marks(worlds.saturating_sub(self.worlds_lost), worlds, ["●", "○"]),
            words::points(self.points),
            if self.is_clean && !self.was_hinted { "" } else { ", with help" },
        ))
    }

    pub fn is_won(&self) -> bool {
        self.is_clean && self.ending == Some(Ending::InvadersWithdrew)
    }

    /// Whether a win would open the next rank for its ship.
    pub fn can_open_rank(&self) -> bool {
        self.is_clean && (!self.was_hinted || self.level.rank() == 1) && self.level.rank() < Level::RANKS
    }

    pub fn rank_opened(&self) -> Option<Level> {
        Content::built_in().war.levels.get(self.level.rank()).copied().filter(|_| self.is_won() && self.can_open_rank())
    }

    /// Of two endings of one War, the better, with all that was met in either.
    fn merged(self, later: Self) -> Self {
        let is_bettered = later.merit() > self.merit();
        let (mut best, other) = if is_bettered { (later, self) } else { (self, later) };
        best.ships_met.extend(not_among(other.ships_met, &best.ships_met));
        best.modules_met.extend(not_among(other.modules_met, &best.modules_met));
        best
    }

    fn merit(&self) -> impl PartialOrd + use<> {
        (self.is_clean, self.is_won() && self.can_open_rank(), self.points)
    }

    /// Not its points, which later rules count differently.
    fn result(&self) -> impl PartialEq {
        (self.seed, self.level, self.ship, self.ending, self.stardate, self.captures, self.is_clean)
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
