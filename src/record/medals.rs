//! The medals that have been earned, and all that they open. A medal counts when it is earned, whatever becomes of its War.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::kinds::MEDAL;
use super::{FileError, GameId, Home, PastWar, Record};
use crate::platform::storage;
use crate::rules::war::medals_earned;
use crate::rules::{Class, Content, Locked, Medal, Unlock, row_named};
use crate::scenario::Setup;

pub(super) const FOLDER: &str = "medals";

#[derive(Serialize, Deserialize)]
struct Award {
    /// A key. One that has been retired stays on disk, and still counts toward what is open.
    medal: String,
    game: Option<GameId>,
    earned_at: Timestamp,
}

#[derive(Clone, Debug, Default)]
pub struct Honours {
    /// By key, with the game in which each was earned.
    medals: BTreeMap<String, Option<GameId>>,
    pub(super) ships_by_deed: BTreeSet<Class>,
}

impl Honours {
    pub fn count(&self) -> usize {
        self.medals.len()
    }

    pub fn has(&self, medal: Medal) -> bool {
        self.medals.contains_key(medal.key())
    }

    pub fn earned_in(&self, game: GameId) -> Vec<Medal> {
        let keys = self.medals.iter().filter(|(_, own)| **own == Some(game));
        keys.filter_map(|(key, _)| row_named(&Content::built_in().medals, key)).collect()
    }

    /// What is still closed, the nearest first.
    pub fn closed(&self) -> impl Iterator<Item = Unlock> {
        self.unlocks().filter(|unlock| unlock.medals > self.count())
    }

    /// What was opened by the last so many medals.
    pub fn opened_by_last(&self, medals: usize) -> impl Iterator<Item = Unlock> {
        let counts = self.count().saturating_sub(medals) + 1..=self.count();
        self.unlocks().filter(move |unlock| counts.contains(&unlock.medals))
    }

    /// All that medals open, less the ships that deeds have earned.
    fn unlocks(&self) -> impl Iterator<Item = Unlock> {
        let is_by_deed =
            |unlock: &Unlock| matches!(unlock.opens, Locked::Ship(ship) if self.ships_by_deed.contains(&ship));
        Content::built_in().unlocks.iter().copied().filter(move |unlock| !is_by_deed(unlock))
    }

    /// By key, since a mod has a row of its own for each ship.
    pub fn lock_on(&self, ship: Class) -> Option<Unlock> {
        self.closed().find(|unlock| matches!(unlock.opens, Locked::Ship(own) if own.key() == ship.key()))
    }
}

impl Home {
    /// With the files that could not be read.
    pub fn honours(&self) -> (Honours, Vec<FileError>) {
        let (awards, errors) = MEDAL.read_folder::<Award>(&self.folder(FOLDER));
        let (deeds, more_errors) = self.deeds();
        let medals = awards.into_iter().map(|award| (award.medal, award.game)).collect();
        (
            Honours { medals, ships_by_deed: deeds.into_iter().map(|deed| deed.ship).collect() },
            [errors, more_errors].concat(),
        )
    }

    /// For a game whose seed the player did not choose: the built-in War deals only what has been opened.
    pub fn as_earned(&self, mut setup: Setup) -> Setup {
        if setup.is_built_in_war() {
            setup.options.withheld = Content::built_in().withheld(self.honours().0.count());
        }
        setup
    }

    /// Keeps all that a War has earned so far. Returns the medals that no War had earned before.
    pub fn keep_honours(&self, record: &Record, at: Timestamp) -> Result<Vec<Medal>, FileError> {
        let Some(war) = PastWar::of(record, at).filter(|war| war.is_clean) else { return Ok(Vec::new()) };
        self.keep_deeds(&war)?;
        let path = |medal: Medal| self.file_for(FOLDER, medal.key());
        // What can still be undone is not yet done.
        let is_settled =
            record.outcome().is_some() || record.scene().engagement.as_ref().is_none_or(|battle| !battle.can_undo());
        let mut new = if is_settled { medals_earned(&record.opening, record.events()) } else { Vec::new() };
        new.retain(|&medal| !storage::exists(&path(medal)));
        for &medal in &new {
            MEDAL.write_json(&path(medal), &Award { medal: medal.key().into(), game: war.game, earned_at: at })?;
        }
        Ok(new)
    }
}
