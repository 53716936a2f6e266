//! One version of the battle being edited: its text, and all that follows from it.

use std::sync::Arc;

use super::document::{Document, Table};
use crate::rules::{Scene, Sector, Seed, Ship};
use crate::scenario::{Scenario, ScenarioError, Setup};

/// Whatever is placed at random is shown, and first played, as this seed deals it.
pub(super) const SEED: Seed = 1;

pub struct EditedBattle {
    pub document: Document,
    pub scenario: Arc<Scenario>,
    /// What its objective still needs before it can be played.
    pub lack: Option<String>,
    pub opening: Scene,
}

impl EditedBattle {
    /// `file` names the text in errors.
    pub fn parse(file: &str, text: &str) -> Result<Self, ScenarioError> {
        let (scenario, lack) = Scenario::parse_unfinished(file, text)?;
        let document = Document::parse(text).map_err(|error| ScenarioError::Invalid {
            file: file.into(),
            line: 1,
            cause: error.message().into(),
        })?;
        let setup = Setup::new(scenario, SEED);
        Ok(Self {
            document,
            opening: setup.opening().scene,
            scenario: setup.scenario,
            lack: lack.map(|error| super::wording::for_forms(&error.cause())),
        })
    }

    pub fn text(&self) -> &str {
        &self.scenario.source
    }

    pub fn setup(&self) -> Setup {
        Setup::new(self.scenario.clone(), SEED)
    }

    /// Those on the board, and then those to come, with the turn on which each does.
    pub fn ships(&self) -> impl Iterator<Item = (&Ship, Option<u32>)> {
        let awaited = self.opening.mission.reinforcements.iter().map(|wave| (&wave.ship, Some(wave.turn)));
        self.opening.ships.iter().map(|ship| (ship, None)).chain(awaited)
    }

    pub fn ship_at(&self, at: Sector) -> Option<&Ship> {
        self.ships().map(|(ship, _)| ship).find(|ship| ship.at == at)
    }

    /// The `[[ship]]` that each ship comes from, by its id.
    pub fn entries_by_id(&self) -> Vec<usize> {
        self.document
            .entries("ship")
            .flat_map(|(index, table)| std::iter::repeat_n(index, self.count(table) as usize))
            .collect()
    }

    pub fn entry_of(&self, ship: &Ship) -> Option<usize> {
        self.entries_by_id().get(ship.id.0 as usize).copied()
    }

    /// The first, if the entry has several.
    pub fn ship_of(&self, entry: usize) -> Option<&Ship> {
        let id = self.entries_by_id().iter().position(|&index| index == entry)?;
        self.ships().map(|(ship, _)| ship).find(|ship| ship.id.0 as usize == id)
    }

    pub fn count(&self, entry: Table) -> u32 {
        self.document.number(entry, "count").unwrap_or(1)
    }
}
