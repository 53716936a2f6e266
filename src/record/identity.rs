//! Which game a record is a copy of, so that it is credited once however often it is saved, loaded and finished.

use super::{GameId, Record};
use crate::scenario::fingerprint;

impl Record {
    /// For a game that is begun in the home. Another on the same seed is then another game.
    pub fn with_own_identity(self) -> Self {
        Self { identity: Some(GameId(rand::random())), ..self }
    }

    /// The same for every copy of this game, and for every game that is taken over from one.
    pub(super) fn family(&self) -> GameId {
        let scenario = &self.setup.scenario;
        let text = || format!("{:x}", fingerprint(&scenario.source));
        self.identity.unwrap_or_else(|| {
            let unmodded = GameId::of((scenario.id.clone().unwrap_or_else(text), &self.setup.options, self.setup.seed));
            self.modded().map_or(unmodded, |modded| GameId::of((unmodded, &modded.files)))
        })
    }

    /// The same for every copy of this game. A take-over is a game of its own.
    pub fn game_id(&self) -> GameId {
        self.handover.as_ref().map_or(self.family(), |handover| GameId::of((self.family(), handover.steps)))
    }

    /// The same for every copy of this game that has come to the same end.
    pub(super) fn ending_id(&self) -> GameId {
        GameId::of((self.game_id(), self.exclusions, &self.present))
    }
}
