//! Each kind of stored file: its name, its size limit, and its migrations, which give its version.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::pieces::RecordFields;
use super::{Fault, FileError, disk, version_1, version_2};
use crate::platform::storage;
use crate::rules::{Content, UnknownKeys};
use crate::version::Migrations;

pub(super) const RECORD: FileKind<RecordFields> = FileKind {
    name: "record",
    mebibytes: 64,
    migrations: Migrations(&[version_1::upgrade_record, version_2::upgrade_record]),
};

pub(super) const SCORE: FileKind<Value> = FileKind {
    name: "score",
    mebibytes: 1,
    migrations: Migrations(&[version_1::upgrade_score, version_2::upgrade_score]),
};

pub(super) const PROGRESS: FileKind<Value> = FileKind::at_first_version("progress", 1);

pub(super) const PAST_WAR: FileKind<Value> =
    FileKind { name: "war", mebibytes: 1, migrations: Migrations(&[version_1::upgrade_past_war]) };

pub(super) const DEED: FileKind<Value> = FileKind::at_first_version("deed", 1);

pub(super) const MEDAL: FileKind<Value> = FileKind::at_first_version("medal", 1);

pub(super) const ATTEMPT: FileKind<Value> = FileKind::at_first_version("attempt", 1);

pub(super) const REVEALED: FileKind<Value> = FileKind::at_first_version("revealed", 1);

pub(super) const INTRODUCED: FileKind<Value> = FileKind::at_first_version("introduced", 1);

/// One that does not load is made again, so it needs no migrations.
pub(super) const INDEX: FileKind<Value> = FileKind::at_first_version("index", 256);

pub(super) const ARCHIVE: FileKind<Value> = FileKind::at_first_version("home", 256);

/// It holds two scenarios, in which a character can take six bytes to write.
pub(super) const DRAFT: FileKind<Value> = FileKind::at_first_version("draft", 16);

pub(super) const SETTINGS: FileKind<toml::Table> = FileKind {
    name: "settings",
    mebibytes: 1,
    migrations: Migrations(&[version_1::upgrade_settings, version_2::upgrade_settings]),
};

/// A migration passes over whatever it does not recognise, and leaves it for the reader to refuse.
pub(super) struct FileKind<Document: 'static> {
    name: &'static str,
    mebibytes: u64,
    pub migrations: Migrations<fn(&mut Document)>,
}

/// What every JSON file says about itself, whatever its version.
#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    #[serde(default)]
    format: String,
    version: Option<u64>,
}

impl<Document> FileKind<Document> {
    pub fn check_length(&self, bytes: u64) -> Result<(), Fault> {
        if bytes > self.mebibytes << 20 {
            return Err(Fault::TooLarge { kind: self.name, mebibytes: self.mebibytes });
        }
        Ok(())
    }

    pub fn read_text(&self, path: &Path) -> Result<String, Fault> {
        let bytes = storage::read(path, self.mebibytes << 20).map_err(Fault::reading)?;
        self.check_length(bytes.len() as u64)?;
        let mut text = String::from_utf8(bytes).map_err(|error| match error.utf8_error().error_len() {
            None => Fault::Cut,
            Some(_) => Fault::Damaged("it is not UTF-8 text".into()),
        })?;
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        Ok(text)
    }
}

impl<Document: DeserializeOwned> FileKind<Document> {
    pub fn header(&self) -> Header {
        Header { format: format!("transwarp-{}", self.name), version: Some(self.migrations.current()) }
    }

    /// The header is read by itself first, so that a newer file is never mistaken for a damaged one.
    fn steps_for(&self, text: &str) -> Result<&'static [fn(&mut Document)], Fault> {
        if text.trim_start().chars().next().is_some_and(|first| first != '{') {
            return Err(Fault::WrongKind(self.name));
        }
        // The parser takes a number that is cut off for a wrong one.
        let stops_in_number = text.ends_with(['-', '+', '.', 'e']);
        let header: Header =
            serde_json::from_str(text).map_err(|cause| if stops_in_number { Fault::Cut } else { cause.into() })?;
        if header.format != self.header().format {
            return Err(Fault::WrongKind(self.name));
        }
        Ok(self.migrations.since(header.version)?)
    }

    /// In the present version.
    pub fn parse_document(&self, text: &str) -> Result<Document, Fault> {
        let (steps, mut document) = (self.steps_for(text)?, serde_json::from_str(text)?);
        for step in steps {
            step(&mut document);
        }
        Ok(document)
    }
}

impl FileKind<Value> {
    const fn at_first_version(name: &'static str, mebibytes: u64) -> Self {
        Self { name, mebibytes, migrations: Migrations(&[]) }
    }

    pub fn read_json<T: DeserializeOwned>(&self, path: &Path) -> Result<T, FileError> {
        let parse = |text: String| match self.steps_for(&text)? {
            [] => Ok(serde_json::from_str(&text)?),
            _ => Ok(serde_json::from_value(self.parse_document(&text)?)?),
        };
        // These files outlive any row that they name.
        let parse = |text| Content::built_in().reading(UnknownKeys::StoodInFor, || parse(text));
        self.read_text(path).and_then(parse).map_err(|fault| fault.in_file(path))
    }

    /// Every file in a folder, newest first, and the errors of those that could not be read.
    pub fn read_folder<T: DeserializeOwned>(&self, folder: &Path) -> (Vec<T>, Vec<FileError>) {
        disk::sift(disk::read_each(folder, |path| self.read_json(path)))
    }

    /// Makes its folder too.
    pub fn write_json(&self, path: &Path, body: &impl Serialize) -> Result<(), FileError> {
        write(path, &serde_json::to_string_pretty(&Headed { header: self.header(), body }).expect("plain data is JSON"))
    }

    pub fn write_compact_json(&self, path: &Path, body: &impl Serialize) -> Result<(), FileError> {
        write(path, &self.to_json(body))
    }

    pub fn to_json(&self, body: &impl Serialize) -> String {
        serde_json::to_string(&Headed { header: self.header(), body }).expect("plain data is JSON")
    }
}

#[derive(Serialize)]
struct Headed<T> {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    body: T,
}

fn write(path: &Path, json: &str) -> Result<(), FileError> {
    disk::make_folder_for(path)?;
    disk::replace(path, &[json.as_bytes(), b"\n"])
}
