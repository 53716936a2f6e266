//! Why a scenario or a mod cannot be had.

use std::io;

#[derive(Debug, thiserror::Error)]
pub enum ScenarioError {
    #[error("{file}: there is no such file, and the built-in scenarios are {}", .built_in.join(", "))]
    NotFound { file: String, built_in: Vec<&'static str> },
    #[error("{file}: cannot be read: {cause}")]
    Unreadable { file: String, cause: io::Error },
    #[error("{file}: is larger than 1 MiB, the limit for a scenario")]
    TooLarge { file: String },
    #[error("{file}: {cause}")]
    BadCode { file: String, cause: String },
    #[error("{file}: {cause}")]
    BadMod { file: String, cause: String },
    #[error("{file}, line {line}: {cause}")]
    Invalid { file: String, line: usize, cause: String },
}

impl ScenarioError {
    /// What is wrong, for someone who is not looking at the file's text.
    pub fn cause(&self) -> String {
        match self {
            Self::Invalid { cause, .. } | Self::BadCode { cause, .. } => cause.clone(),
            other => other.to_string(),
        }
    }
}
