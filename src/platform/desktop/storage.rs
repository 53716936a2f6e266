//! The file system.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use atomic_write_file::AtomicWriteFile;
use directories::ProjectDirs;
use walkdir::WalkDir;

use crate::platform::FileFacts;

/// The coarsest that a file system keeps time. A folder that changed more lately may change again and look the same.
const TIME_RESOLUTION: Duration = Duration::from_secs(2);

/// For the settings, and for everything else.
pub fn usual_folders() -> Option<[PathBuf; 2]> {
    ProjectDirs::from("", "", "Transwarp").map(|usual| [usual.config_dir().into(), usual.data_dir().into()])
}

/// It stops one byte past `most`, which shows that the file is too large.
pub fn read(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The file holds either all that it held before or all of `parts`, whenever the process dies.
pub fn replace(path: &Path, parts: &[&[u8]]) -> io::Result<()> {
    // Renaming over a file needs only the folder's permission, so the file's own is checked here.
    if is_write_protected(path) {
        return Err(io::Error::other("it is read-only"));
    }
    // Renaming over a symbolic link would replace the link, and not what it names.
    let mut file = AtomicWriteFile::open(fs::canonicalize(path).unwrap_or_else(|_| path.into()))?;
    parts.iter().try_for_each(|part| file.write_all(part))?;
    file.commit()
}

fn is_write_protected(path: &Path) -> bool {
    let is_denied =
        || File::options().write(true).open(path).is_err_and(|cause| cause.kind() == io::ErrorKind::PermissionDenied);
    fs::metadata(path).is_ok_and(|file| file.is_file() && (file.permissions().readonly() || is_denied()))
}

pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

pub fn make_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
}

/// Whether anything has this name, even a broken link.
pub fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// `None` for anything but an ordinary file, or a link to one.
pub fn facts(path: &Path) -> Option<FileFacts> {
    let file = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Some(FileFacts { modified: file.modified().unwrap_or(SystemTime::UNIX_EPOCH), length: file.len() })
}

/// In no order.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect())
}

/// Every file in the folder, at any depth.
pub fn files_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder).follow_links(true).into_iter().collect::<Result<Vec<_>, _>>()?;
    Ok(entries.into_iter().filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path).collect())
}

/// When a folder's list of files last changed, if any later change is sure to give another time.
pub fn settled_at(folder: &Path) -> Option<SystemTime> {
    let changed_at = fs::metadata(folder).and_then(|folder| folder.modified()).ok();
    changed_at.filter(|time| time.elapsed().is_ok_and(|age| age > TIME_RESOLUTION))
}
