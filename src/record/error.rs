//! What can go wrong with a file, in words for the player.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::platform::NoStorage;
use crate::rules::Impossible;
use crate::version::VersionError;

/// A message may quote from a file, which can hold a line of any length.
const MAX_MESSAGE_CHARS: usize = 400;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct FileError {
    pub file: PathBuf,
    pub fault: Fault,
}

impl fmt::Display for FileError {
    fn fmt(&self, output: &mut fmt::Formatter) -> fmt::Result {
        let cause = printable(&self.fault.to_string(), MAX_MESSAGE_CHARS);
        match self.fault {
            Fault::NoStorage(_) => write!(output, "{cause}"),
            _ => write!(output, "{}: {cause}", printable(&self.file.to_string_lossy(), usize::MAX)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error("there is no such file")]
    Missing,
    #[error("cannot be read: {0}")]
    Unreadable(String),
    #[error("cannot be written: {0}")]
    Unwritable(String),
    /// Of a browser's storage. It says all that there is to say, whichever file met it.
    #[error("{0}")]
    NoStorage(String),
    #[error("is larger than {mebibytes} MiB, the limit for a {kind} file")]
    TooLarge { kind: &'static str, mebibytes: u64 },
    #[error("is cut short")]
    Cut,
    #[error("is not a Transwarp {0} file")]
    WrongKind(&'static str),
    #[error("is damaged: {0}")]
    Damaged(String),
    #[error(transparent)]
    Version(#[from] VersionError),
    #[error("was played under revision {found} of its rules, from a newer Transwarp: this one has revision {current}")]
    NewerRules { found: u32, current: u32 },
    #[error("is left as it is, because it {0}")]
    Kept(Box<Fault>),
    #[error(
        "holds an unfinished game, which recording would replace: go on with it by `--resume`, or name another file"
    )]
    InProgress,
    #[error("cannot be saved in the middle of a turn")]
    MidTurn,
    #[error("the game is not over yet")]
    Unfinished,
    #[error("the game is over by then, so there is no command to take")]
    Over,
    #[error("{0}")]
    Differs(String),
}

impl Fault {
    pub(super) fn in_file(self, file: &Path) -> FileError {
        FileError { file: file.into(), fault: self }
    }

    pub(super) fn reading(cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::Missing,
            _ => Self::Unreadable(cause.to_string()),
        }
    }

    pub(super) fn writing(cause: io::Error) -> Self {
        cause
            .downcast()
            .map_or_else(|cause| Self::Unwritable(cause.to_string()), |NoStorage(advice)| Self::NoStorage(advice))
    }
}

impl From<Impossible> for Fault {
    fn from(reason: Impossible) -> Self {
        Self::Damaged(reason.0)
    }
}

impl From<serde_json::Error> for Fault {
    fn from(cause: serde_json::Error) -> Self {
        if cause.is_eof() { Self::Cut } else { Self::Damaged(cause.to_string()) }
    }
}

impl FileError {
    /// Turns the reason why a file cannot be read into the reason for not replacing it.
    pub(super) fn kept(self) -> Self {
        Fault::Kept(Box::new(self.fault)).in_file(&self.file)
    }
}

/// Text on one line, with nothing in it that a terminal would obey.
pub(super) fn printable(text: &str, most_chars: usize) -> String {
    text.trim().chars().take(most_chars).map(|c| if c.is_control() { ' ' } else { c }).collect()
}
