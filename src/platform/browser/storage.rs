//! The site's local storage, as files. It is written at once and whole, and every tab sees the same.

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use data_encoding::BASE64;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use wasm_bindgen::prelude::*;

use super::shell;
use crate::platform::{FileFacts, NoStorage};

/// A War is packed again after every order. This gives most of the saving, in a few milliseconds.
const COMPRESSION: u8 = 2;

#[wasm_bindgen(raw_module = "./browser.js")]
extern "C" {
    fn stored(path: &str) -> Option<String>;
    /// Returns why it could not.
    fn store(path: &str, value: &str) -> Option<String>;
    fn forget(path: &str);
    fn stored_paths() -> Vec<String>;
}

pub fn usual_folders() -> Option<[PathBuf; 2]> {
    Some(["/transwarp"; 2].map(PathBuf::from))
}

/// A value is the file's time in milliseconds, its length, and its packed bytes.
fn parse(value: &str) -> Option<(FileFacts, &str)> {
    let mut fields = value.splitn(3, ' ');
    let (millis, length) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    Some((FileFacts { modified: SystemTime::UNIX_EPOCH + Duration::from_millis(millis), length }, fields.next()?))
}

/// It stops one byte past `most`, which shows that the file is too large.
pub fn read(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    if let Some(bytes) = shell::brought_file(path, most + 1) {
        return Ok(bytes);
    }
    let value = stored(&path.to_string_lossy()).ok_or(io::ErrorKind::NotFound)?;
    let packed = parse(&value).and_then(|(_, packed)| BASE64.decode(packed.as_bytes()).ok());
    match packed.map(|packed| decompress_to_vec_with_limit(&packed, most as usize + 1)) {
        Some(Ok(bytes)) => Ok(bytes),
        Some(Err(cut_short)) if cut_short.status == TINFLStatus::HasMoreOutput => Ok(cut_short.output),
        _ => Err(io::Error::other("the browser's copy is damaged")),
    }
}

pub fn replace(path: &Path, parts: &[&[u8]]) -> io::Result<()> {
    let (bytes, now) = (parts.concat(), jiff::Timestamp::now().as_millisecond());
    let value = format!("{now} {} {}", bytes.len(), BASE64.encode(&compress_to_vec(&bytes, COMPRESSION)));
    store(&path.to_string_lossy(), &value).map_or(Ok(()), |cause| Err(io::Error::other(NoStorage(cause))))
}

pub fn remove(path: &Path) -> io::Result<()> {
    forget(&path.to_string_lossy());
    Ok(())
}

/// A folder is only a part of its files' names.
pub fn make_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn exists(path: &Path) -> bool {
    stored(&path.to_string_lossy()).is_some()
}

pub fn facts(path: &Path) -> Option<FileFacts> {
    Some(parse(&stored(&path.to_string_lossy())?)?.0)
}

pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(files_under(folder)?.into_iter().filter(|path| path.parent() == Some(folder)).collect())
}

pub fn files_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(stored_paths().into_iter().map(PathBuf::from).filter(|path| path.starts_with(folder)).collect())
}

/// A folder has no time, so it is listed again each time.
pub fn settled_at(_: &Path) -> Option<SystemTime> {
    None
}
