//! A mod's folder: reading it, and saying where it is at fault.

use std::collections::BTreeMap;
use std::path::Path;

use walkdir::WalkDir;

use super::messages::{as_utf8, invalid, with_its_line};
use super::read::file_name;
use super::svg::{Drawing, MOST_DRAWING_WORK};
use super::{ScenarioError, art, example_of};
use crate::platform::storage;
use crate::rules::{Content, Mod, Side, TableFault};

/// As in `art/ships/warbird.svg`.
const MOST_DEPTH: usize = 3;
/// Of any kind, so that a wrong folder is given up on quickly.
const MOST_ENTRIES: usize = 1000;
const MOST_NAME_CHARS: usize = 40;

/// The built-in tables with the mod in this folder, checked whole.
pub fn load_mod(folder: &Path) -> Result<&'static Content, ScenarioError> {
    let content = tables_of(read_folder(folder)?, folder)?;
    check_pictures(content, folder)?;
    for item in content.rewards() {
        if let Some(Err(error)) = example_of(item, content) {
            return Err(row_fault(
                content,
                folder,
                "items.toml",
                item.key(),
                &format!("in its example, {}", error.cause()),
            ));
        }
    }
    Ok(content)
}

/// For the mod in a record. Its pictures are still checked before they are drawn.
pub fn tables_of(modded: Mod, folder: &Path) -> Result<&'static Content, ScenarioError> {
    check_size(modded.files.len(), modded.files.values().map(String::len).sum(), folder)?;
    let name = modded.name.chars().take(MOST_NAME_CHARS).map(|c| if c.is_control() { ' ' } else { c }).collect();
    let files = modded.files.clone();
    Content::with_mod(Mod { name, ..modded }).map_err(|TableFault { file, span, cause }| {
        let source = files.get(file).map_or("", String::as_str);
        invalid(&file_name(&folder.join(file)), source, span.start, &with_its_line(&cause, source, &span, true))
    })
}

fn bad_mod(path: &Path, cause: impl Into<String>) -> ScenarioError {
    ScenarioError::BadMod { file: file_name(path), cause: cause.into() }
}

fn unreadable(path: &Path, cause: std::io::Error) -> ScenarioError {
    ScenarioError::Unreadable { file: file_name(path), cause }
}

fn check_size(files: usize, bytes: usize, folder: &Path) -> Result<(), ScenarioError> {
    if files > Mod::MOST_FILES || bytes > Mod::MOST_KIB << 10 {
        let limit = format!("the limit is {} files, and {} KiB in all", Mod::MOST_FILES, Mod::MOST_KIB);
        return Err(bad_mod(folder, format!("is too large for a mod: {limit}")));
    }
    Ok(())
}

fn read_folder(folder: &Path) -> Result<Mod, ScenarioError> {
    let whole = folder.canonicalize().map_err(|cause| unreadable(folder, cause))?;
    if !whole.is_dir() {
        return Err(bad_mod(folder, "is a file, and a mod is a folder"));
    }
    let is_shown = |entry: &walkdir::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let entries = WalkDir::new(folder).min_depth(1).max_depth(MOST_DEPTH).into_iter().filter_entry(is_shown);
    let (mut files, mut size) = (BTreeMap::new(), 0);
    for (count, entry) in entries.enumerate() {
        let entry = entry.map_err(|error| unreadable(folder, error.into()))?;
        let path = entry.path();
        if count == MOST_ENTRIES {
            return Err(bad_mod(folder, format!("holds over {MOST_ENTRIES} files, which is too many for a mod")));
        }
        if entry.path_is_symlink() {
            return Err(bad_mod(path, "is a link, and a mod reads nothing outside its folder: copy the file in"));
        }
        let parts: Vec<_> =
            path.strip_prefix(folder).unwrap_or(path).iter().map(|part| part.to_string_lossy()).collect();
        let name = parts.join("/").to_lowercase();
        let is_table = entry.depth() == 1 && name.ends_with(".toml");
        if is_table && !Mod::TABLES.contains(&name.as_str()) {
            return Err(bad_mod(path, format!("is not a table that a mod can have: use {}", Mod::TABLES.join(", "))));
        }
        if entry.file_type().is_file() && (is_table || name.ends_with(".svg")) {
            let text = read_file(path)?;
            size += text.len();
            files.insert(name, text);
            check_size(files.len(), size, folder)?;
        }
    }
    if files.is_empty() {
        return Err(bad_mod(folder, format!("is no mod: it has no picture, and none of {}", Mod::TABLES.join(", "))));
    }
    Ok(Mod { name: whole.file_name().unwrap_or_default().to_string_lossy().into(), files })
}

/// With the same line endings everywhere, so that one mod has one score table.
fn read_file(path: &Path) -> Result<String, ScenarioError> {
    let bytes = storage::read(path, (Mod::MOST_KIB << 10) as u64).map_err(|cause| unreadable(path, cause))?;
    check_size(1, bytes.len(), path)?;
    let text = as_utf8(&file_name(path), &bytes)?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

fn check_pictures(content: &'static Content, folder: &Path) -> Result<(), ScenarioError> {
    let pictures = || content.modded.iter().flat_map(Mod::pictures);
    let mut work = 0;
    for (_, path, svg) in pictures() {
        work += Drawing::read(svg).map_err(|cause| bad_mod(&folder.join(path), cause))?.work;
        if work > MOST_DRAWING_WORK {
            let limit = format!("the limit is about {MOST_DRAWING_WORK} lines and curves");
            return Err(bad_mod(&folder.join(path), format!("makes the mod's pictures too complex together: {limit}")));
        }
    }
    let war = &content.war;
    let mut named = (content.items.iter().map(|row| ("items.toml", row.key(), row.data().art.as_str())))
        .chain(
            content
                .classes
                .iter()
                .flat_map(|row| [Side::Player, Side::Enemy].map(|side| ("classes.toml", row.key(), row.art(side)))),
        )
        .chain(content.encounters.iter().map(|row| ("encounters.toml", row.key(), row.data().art.as_str())))
        .chain(war.doctrines.iter().map(|row| ("war.toml", row.key(), row.data().art.as_str())))
        .chain(war.sites.iter().map(|row| ("war.toml", row.key(), row.data().art.as_str())));
    match named.find(|&(.., name)| !art::is_built_in(name) && pictures().all(|(own, ..)| own != name)) {
        Some((file, key, name)) => {
            let cause =
                format!("there is no picture called {name:?}: add art/{name}.svg, or name a built-in one in `art`");
            Err(row_fault(content, folder, file, key, &cause))
        }
        None => Ok(()),
    }
}

/// At the line of the row's key.
pub fn row_fault(content: &Content, folder: &Path, file: &str, key: &str, cause: &str) -> ScenarioError {
    let source = content.modded.as_ref().and_then(|modded| modded.files.get(file)).map_or("", String::as_str);
    let offset = ['"', '\''].into_iter().find_map(|quote| source.find(&format!("key = {quote}{key}{quote}")));
    invalid(&file_name(&folder.join(file)), source, offset.unwrap_or(0), &format!("for {key:?}, {cause}"))
}
