//! The turns that the player missed. Each is an ordinary record: the position, and then the better plan.

use super::game::Handover;
use super::label::Label;
use super::saves::Saved;
use super::shelf::Shelf;
use super::{FileError, GameId, Games, Home, Record, ScoreExclusions, Step};
use crate::platform::storage;
use crate::rules::{Event, Scene, Snapshot, Turn};
use crate::scenario::Setup;

pub(super) const FOLDER: &str = "missed";

impl Record {
    /// A game that begins at a prompt of another's.
    pub fn from_position(setup: Setup, scene: Scene) -> Self {
        let Turn { number: turn, phase, awaiting, .. } = scene.turn;
        let events = [Event::Turn { turn }, Event::Phase { phase }].into_iter();
        let step =
            Step { order: None, events: events.chain(awaiting.map(|awaiting| Event::Prompt { awaiting })).collect() };
        let (opening, identity) =
            (Scene { turn: Turn::first(scene.galaxy.rules), ..scene.clone() }, Some(GameId::of(&scene)));
        let dice = Self::dice_after_take_over(setup.seed, 1);
        let handover = Some(Handover { steps: 1, dice: dice.clone() });
        let exclusions = ScoreExclusions { taken_over: true, ..ScoreExclusions::default() };
        Self { handover, exclusions, identity, ..Self::new(setup, opening, vec![step], Snapshot { scene, dice }) }
    }

    /// Such a game as it began, with no order given.
    pub fn back_at_position(&self) -> Self {
        Self { identity: self.identity, ..Self::from_position(self.setup.clone(), self.scene_after(1)) }
    }

    /// Of a game that was begun from a position: the same for the same position.
    pub fn position_id(&self) -> GameId {
        self.family()
    }
}

impl Saved {
    /// For one of [`Home::missed_turns`].
    pub fn position_id(&self) -> Option<GameId> {
        self.path.file_stem()?.to_str()?.to_owned().try_into().ok()
    }
}

impl Home {
    /// Once, however often its game is debriefed.
    pub fn keep_missed_turn(&self, solved: &Record) -> Result<(), FileError> {
        let path = self.folder(FOLDER).join(solved.position_id().file_name());
        if storage::exists(&path) {
            return Ok(());
        }
        solved.keep(&path, &Label::now(&solved.setup.scenario.name, solved.identity))
    }

    pub fn missed_turns(&self) -> Games {
        Shelf::<Saved>::read_whole(self, FOLDER).games()
    }
}
