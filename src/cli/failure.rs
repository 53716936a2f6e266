//! Why a command could not be carried out.

use std::io;

use crate::record::FileError;
use crate::scenario::ScenarioError;

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    NoWindow(String),
    #[error("there is no built-in scenario called {0:?}: `transwarp list` names them")]
    NoBuiltIn(String),
    #[error(transparent)]
    Scenario(#[from] ScenarioError),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Io(#[from] io::Error),
}
