//! All that the menus show of the player's home, however many files it has.

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use super::saves::{self, Games};
use super::scores::{self, ScoreFile};
use super::shelf::Shelf;
use super::{FileError, Home, Honours, PastWar, Record, Saved, Table, past_wars};
use crate::rules::war::Level;
use crate::rules::{Class, Item};

/// Of each folder. Each later batch is twice as large, so the newest games show at once and the rest cost little more.
const FIRST_BATCH: usize = 32;

/// It is kept from one look to the next, so that each reads only what has changed.
pub struct Catalogue {
    home: Home,
    named: Shelf<Saved>,
    autosaves: Shelf<Saved>,
    finished: Shelf<Saved>,
    wars: Shelf<PastWar>,
    scores: Shelf<ScoreFile>,
    batch: usize,
    /// The finished autosaves that have been gone through, well or not.
    credited: HashSet<PathBuf>,
    listing: Option<Arc<Listing>>,
}

#[derive(Debug, Default)]
pub struct Listing {
    pub named: Games,
    pub unfinished: Games,
    pub finished: Games,
    /// The unfinished game that was played last, and the unfinished War that was.
    pub latest: Option<Arc<Record>>,
    pub latest_war: Option<Arc<Record>>,
    pub wars: Wars,
    pub tables: Vec<Table>,
    /// All that has gone wrong, but for the files that `named` and `finished` list.
    pub errors: Vec<FileError>,
    /// How many files are not in it yet.
    pub unread: usize,
}

#[derive(Debug, Default)]
pub struct Wars {
    /// Newest first.
    pub past: Vec<Arc<PastWar>>,
    /// Those among them that were some day's own War, and those that were won unaided.
    pub daily: Vec<Arc<PastWar>>,
    pub won: Vec<Arc<PastWar>>,
    /// These three count unfinished Wars too.
    pub honours: Honours,
    pub ships_met: BTreeSet<Class>,
    pub modules_met: BTreeSet<Item>,
}

impl Wars {
    /// A win opens the next rank for the same ship.
    pub fn is_open(&self, ship: Class, level: Level) -> bool {
        let opens = |war: &Arc<PastWar>| {
            war.ship.key() == ship.key() && war.level.rank() + 1 == level.rank() && war.can_open_rank()
        };
        Level::NAMED.iter().any(|&(rank, _)| rank == level.rank()) || self.won.iter().any(opens)
    }

    pub fn has_won(&self, ship: Class, level: Level) -> bool {
        self.won.iter().any(|war| (war.ship, war.level) == (ship, level))
    }
}

impl Catalogue {
    pub fn open(home: Home) -> Self {
        Self {
            named: Shelf::open(&home, saves::NAMED),
            autosaves: Shelf::open(&home, saves::AUTOSAVES),
            finished: Shelf::open(&home, saves::FINISHED),
            wars: Shelf::open(&home, past_wars::FOLDER),
            scores: Shelf::open(&home, scores::FOLDER),
            home,
            batch: FIRST_BATCH,
            credited: HashSet::new(),
            listing: None,
        }
    }

    /// Reads a batch of what has changed, and credits any game whose end was cut short. Ask again while any is `unread`.
    pub fn look(&mut self) -> Arc<Listing> {
        let mut has_changed = self.autosaves.look() | self.autosaves.read(self.batch);
        let is_due = |saved: &&Arc<Saved>| saved.outcome.is_some() && self.credited.insert(saved.path.clone());
        let due: Vec<_> = self.autosaves.summaries().filter(is_due).collect();
        let failures: Vec<_> = due.into_iter().filter_map(|saved| self.home.finish_late(saved).err()).collect();

        has_changed |= self.named.look() | self.finished.look() | self.wars.look() | self.scores.look();
        has_changed |= self.named.read(self.batch) | self.finished.read(self.batch);
        has_changed |= self.wars.read(self.batch) | self.scores.read(self.batch);
        let listing = self.listing.take().filter(|_| !has_changed).unwrap_or_else(|| Arc::new(self.list(failures)));
        self.batch = if listing.unread > 0 { self.batch * 2 } else { FIRST_BATCH };
        self.listing.insert(listing).clone()
    }

    fn list(&self, mut errors: Vec<FileError>) -> Listing {
        let mut unfinished = self.autosaves.games();
        unfinished.games.retain(|saved| saved.outcome.is_none());
        errors.extend([unfinished.errors.clone(), self.wars.errors(), self.scores.errors()].concat());
        let latest = first_to_load(&unfinished.games, |_| true, &mut errors);
        let latest_war = (latest.clone().filter(|record| record.scene().war.is_some()))
            .or_else(|| first_to_load(&unfinished.games, |saved| saved.is_war, &mut errors));
        let shelves = [&self.named, &self.autosaves, &self.finished];
        Listing {
            named: self.named.games(),
            finished: self.finished.games(),
            unfinished,
            latest,
            latest_war,
            wars: self.list_wars(&mut errors),
            tables: self.home.tables(&self.scores),
            errors,
            unread: shelves.map(Shelf::unread).iter().sum::<usize>() + self.wars.unread() + self.scores.unread(),
        }
    }

    fn list_wars(&self, errors: &mut Vec<FileError>) -> Wars {
        let (past, (honours, unreadable)) = (self.wars.newest_first(|war| war.finished_at), self.home.honours());
        errors.extend(unreadable);
        let those = |is_wanted: fn(&PastWar) -> bool| past.iter().filter(|war| is_wanted(war)).cloned().collect();
        let mut wars =
            Wars { daily: those(|war| war.day.is_some()), won: those(PastWar::is_won), honours, ..Wars::default() };
        let saved = self.autosaves.summaries().chain(self.named.summaries()).filter_map(|saved| saved.war.as_ref());
        for war in past.iter().rev().map(Arc::as_ref).chain(saved) {
            wars.ships_met.extend(&war.ships_met);
            wars.modules_met.extend(&war.modules_met);
            // The save that shows a deed may be deleted, and the ship stays earned.
            if war.ships_earned().any(|ship| !wars.honours.ships_by_deed.contains(&ship)) {
                errors.extend(self.home.keep_deeds(war).err());
                wars.honours.ships_by_deed.extend(war.ships_earned());
            }
        }
        Wars { past, ..wars }
    }
}

fn first_to_load(
    games: &[Arc<Saved>],
    is_wanted: fn(&Saved) -> bool,
    errors: &mut Vec<FileError>,
) -> Option<Arc<Record>> {
    // A record that was only copied into the folder has never been played here.
    let labelled = |is_labelled| games.iter().filter(move |saved| saved.is_labelled == is_labelled && is_wanted(saved));
    let mut candidates = labelled(true).chain(labelled(false));
    candidates.find_map(|saved| Record::read(&saved.path).map_err(|error| errors.push(error)).ok()).map(Arc::new)
}

#[cfg(test)]
impl Home {
    /// All of it, as the next start would find it.
    pub fn listing(&self) -> Arc<Listing> {
        let mut catalogue = Catalogue::open(self.clone());
        std::iter::repeat_with(|| catalogue.look()).find(|listing| listing.unread == 0).unwrap()
    }

    pub fn latest_game(&self) -> Option<Record> {
        self.listing().latest.as_deref().cloned()
    }
}
