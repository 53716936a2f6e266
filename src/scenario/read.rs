//! Getting a scenario: by id, from a file, from text, or from one built in code.

use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use super::file::ScenarioFile;
use super::parse::{self, MAX_BYTES, line_at};
use super::{Builtin, Scenario, ScenarioError, builtins};

impl ScenarioFile {
    /// It goes by way of its text, which is what a record keeps.
    pub fn build(&self, name: &str) -> Result<Scenario, ScenarioError> {
        Scenario::parse(name, &self.to_toml())
    }
}

impl Scenario {
    /// A built-in scenario by name, or else a file by path.
    pub fn find(name_or_path: &Path) -> Result<Arc<Self>, ScenarioError> {
        match name_or_path.to_str().and_then(Builtin::named) {
            Some(builtin) => Ok(builtin.scenario.clone()),
            None => Self::read(name_or_path).map(Arc::new),
        }
    }

    pub fn read(path: &Path) -> Result<Self, ScenarioError> {
        let file = path.display().to_string().replace(char::is_control, "\u{fffd}");
        let mut bytes = Vec::new();
        let read =
            std::fs::File::open(path).and_then(|opened| opened.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
        match read {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
                Err(ScenarioError::NotFound { file, built_in: builtins().iter().map(|builtin| builtin.id).collect() })
            }
            Err(cause) => Err(ScenarioError::Unreadable { file, cause }),
            Ok(length) if length > MAX_BYTES => Err(ScenarioError::TooLarge { file }),
            Ok(_) => match std::str::from_utf8(&bytes) {
                Ok(source) => Self::parse(&file, source),
                Err(error) => {
                    let cause = "this is not UTF-8 text: save the file as UTF-8".into();
                    Err(ScenarioError::Invalid { file, line: line_at(&bytes, error.valid_up_to()), cause })
                }
            },
        }
    }

    /// `file` names the text in errors, and the scenario too if it has no name of its own.
    pub fn parse(file: &str, source: &str) -> Result<Self, ScenarioError> {
        let id = Builtin::with_text(source).map(|builtin| builtin.id.into());
        Ok(Self { id, ..parse::scenario(file, source)? })
    }
}
