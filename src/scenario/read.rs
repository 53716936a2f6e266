//! Getting a scenario: by id, from a file, from text, or from one built in code.

use std::io;
use std::path::Path;
use std::sync::Arc;

use super::file::ScenarioFile;
use super::messages::as_utf8;
use super::parse::{self, MAX_BYTES, Pictures};
use super::{Builtin, Scenario, ScenarioError, Setup, builtins, has_share_code, puzzles, sharing};
use crate::platform::storage;
use crate::rules::{Content, UnknownKeys};

/// What a pasted battle is called, if it has no name of its own.
const PASTED: &str = "Shared battle";

impl ScenarioFile {
    /// It goes by way of its text, which is what a record keeps.
    pub fn build(&self, name: &str) -> Result<Scenario, ScenarioError> {
        Scenario::parse(name, &self.to_toml())
    }
}

impl Setup {
    /// For one turn of one of this game's battles, played by itself.
    pub fn for_one_turn(&self, name: String) -> Self {
        let battle = || Builtin::named("engagement")?.with_tables_being_read().ok();
        let battle = (self.scenario.rules().of_ships() != self.scenario.rules())
            .then(|| self.scenario.content.reading(UnknownKeys::Refused, battle))
            .flatten();
        let scenario = Scenario::clone(battle.as_ref().unwrap_or(&self.scenario));
        Self::new(Scenario { id: None, name, ..scenario }, self.seed)
    }

    /// With its scenario as the file now has it. One whose file has gone is played as it was.
    pub fn read_again(self) -> Result<Self, ScenarioError> {
        let read = |path| self.scenario.content.reading(UnknownKeys::Refused, || Scenario::read(path));
        match self.scenario.path.as_deref().map(read) {
            None | Some(Err(ScenarioError::NotFound { .. })) => Ok(self),
            Some(read) => {
                let scenario = Arc::new(read?);
                let is_same_game =
                    (scenario.rules(), scenario.lists_board) == (self.scenario.rules(), self.scenario.lists_board);
                Ok(Self {
                    scenario,
                    options: if is_same_game { self.options } else { Default::default() },
                    seed: self.seed,
                })
            }
        }
    }
}

impl Scenario {
    /// A built-in scenario by name, today's first puzzle, a shared one by its code, or else a file by path.
    pub fn find(name_or_path: &Path) -> Result<Arc<Self>, ScenarioError> {
        if name_or_path.as_os_str().eq_ignore_ascii_case(puzzles::NAME) {
            return Ok(puzzles::first_of_today().setup().scenario);
        }
        match name_or_path.to_str().and_then(Builtin::named) {
            Some(builtin) => builtin.with_tables_being_read(),
            None => match name_or_path.to_str().filter(|text| has_share_code(text) && !name_or_path.is_file()) {
                Some(code) => Self::pasted(code).map(Arc::new),
                None => Self::read(name_or_path).map(Arc::new),
            },
        }
    }

    pub fn read(path: &Path) -> Result<Self, ScenarioError> {
        Ok(Self { path: Some(path.into()), ..Self::parse(&file_name(path), &read_text(path)?)? })
    }

    /// For an editor: its objective may still lack something, and then that is returned too.
    pub fn parse_unfinished(file: &str, source: &str) -> Result<(Self, Option<ScenarioError>), ScenarioError> {
        Content::being_read()
            .reading(UnknownKeys::Refused, || parse::unfinished_scenario(file, source, Pictures::Checked))
    }

    /// `file` names the text in errors, and the scenario too if it has no name of its own.
    pub fn parse(file: &str, source: &str) -> Result<Self, ScenarioError> {
        let id = Builtin::with_text(source).map(|builtin| builtin.id.into());
        let parse = || parse::scenario(file, source, Pictures::Checked);
        Ok(Self { id, ..Content::being_read().reading(UnknownKeys::Refused, parse)? })
    }

    /// The one in a record. A game that has been played must open, whatever is thought of its pictures now.
    pub fn parse_recorded(source: &str) -> Result<Self, ScenarioError> {
        parse::scenario("its scenario", source, Pictures::Unchecked)
    }

    /// From a battle's code or its text, as a chat or a mail has passed it on.
    pub fn pasted(text: &str) -> Result<Self, ScenarioError> {
        Self::parse(PASTED, &unwrap_text(PASTED, text)?)
    }
}

pub(super) fn file_name(path: &Path) -> String {
    path.display().to_string().replace(char::is_control, "\u{fffd}")
}

/// A scenario's text, valid or not, out of whatever a chat or a word processor has put round it.
pub fn unwrap_text(file: &str, text: &str) -> Result<String, ScenarioError> {
    if text.len() > MAX_BYTES {
        return Err(ScenarioError::TooLarge { file: file.into() });
    }
    sharing::unwrap(text).map(Into::into).map_err(|cause| ScenarioError::BadCode { file: file.into(), cause })
}

/// The same, from a file.
pub fn read_text(path: &Path) -> Result<String, ScenarioError> {
    let file = file_name(path);
    match storage::read(path, MAX_BYTES as u64) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
            Err(ScenarioError::NotFound { file, built_in: builtins().iter().map(|builtin| builtin.id).collect() })
        }
        Err(cause) => Err(ScenarioError::Unreadable { file, cause }),
        Ok(bytes) if bytes.len() > MAX_BYTES => Err(ScenarioError::TooLarge { file }),
        Ok(bytes) => unwrap_text(&file, as_utf8(&file, &bytes)?),
    }
}
