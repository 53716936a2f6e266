//! Keeping all that a finished game has earned, exactly once.
//!
//! Its autosave is written first and removed last, and each step between does nothing if it has been done. So an end
//! that is cut short anywhere is simply gone through again at the next start.

use jiff::Timestamp;

use super::{Fault, FileError, Home, PastWar, Record, Saved};
use crate::rules::Outcome;
use crate::scenario::Builtin;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finished {
    /// The game's place on its table, counting from 1, if it has one.
    pub rank: Option<usize>,
    pub points: f64,
    /// For a clean game of a scenario that has a par.
    pub stars: Option<u32>,
}

impl Home {
    pub fn finish(&self, record: &Record, initials: Option<&str>) -> Result<Finished, FileError> {
        self.credit(record, initials, Timestamp::now())
    }

    /// For the autosave of a finished game, which is only there if its end was cut short.
    pub(super) fn finish_late(&self, autosave: &Saved) -> Result<(), FileError> {
        match Record::read(&autosave.path) {
            // Another copy of the game has seen to it.
            Err(FileError { fault: Fault::Missing, .. }) => Ok(()),
            record => self.credit(&record?, None, autosave.saved_at).and_then(|_| self.delete(autosave)),
        }
    }

    /// A part that cannot be written does not stop the others.
    fn credit(&self, record: &Record, initials: Option<&str>, at: Timestamp) -> Result<Finished, FileError> {
        let outcome = record.outcome().ok_or_else(|| record.error(Fault::Unfinished))?;
        let scenario = &record.setup.scenario;
        let stars = scenario.par.filter(|_| record.exclusions.is_clean()).map(|par| par.stars(&record.result()));
        let mission = Builtin::of(scenario).filter(|builtin| builtin.series.is_some() && record.modded().is_none());
        // A battle with no par has one star, for the win.
        let earned = stars.or((record.exclusions.is_clean() && outcome == Outcome::Won).then_some(1));
        let progress = mission.zip(earned).map_or(Ok(()), |(mission, stars)| self.raise_progress(mission.id, stars));
        let rank = self.rank(record);
        let score = rank.map_or(Ok(()), |_| self.enter(record, outcome, initials, at));
        let war =
            PastWar::of(record, at).map_or(Ok(()), |war| self.keep_honours(record, at).and(self.keep_war(record, war)));
        // The kiosk has no list of finished games, and a score has its own replay.
        let kept = if self.is_daily { Ok(()) } else { self.keep_as_finished(record, at) };
        progress.and(score).and(war).and(kept)?;
        Ok(Finished { rank, points: record.points(), stars })
    }
}
