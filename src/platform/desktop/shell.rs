//! What passes between the game and the rest of the computer.

use std::io;
use std::path::PathBuf;

use directories::UserDirs;

use super::storage;

/// Whether the game is a web page, which knows no paths and cannot be quit.
pub const IS_PAGE: bool = false;

/// There is no address that leads to a desktop's game.
pub fn link_to(_: &str) -> Option<String> {
    None
}

/// For a button that pastes.
pub fn text_to_paste(on_clipboard: impl FnOnce() -> Option<String>) -> Option<String> {
    on_clipboard()
}

/// Files are dropped on the window, or named by their paths.
pub fn ask_for_file() {}

/// Gives the player a file to keep, and returns where it is.
pub fn hand_over(name: &str, text: &str) -> io::Result<String> {
    let folders = UserDirs::new().ok_or_else(|| io::Error::other("this account has no home folder"))?;
    let path = folders.download_dir().filter(|folder| folder.is_dir()).unwrap_or(folders.home_dir()).join(name);
    storage::replace(&path, &[text.as_bytes()]).map(|()| path.display().to_string())
}

fn probe_file() -> Option<PathBuf> {
    std::env::var_os("TRANSWARP_PROBE").map(PathBuf::from)
}

pub fn is_probed() -> bool {
    probe_file().is_some()
}

pub fn report_to_probe(json: &str) -> io::Result<()> {
    let path = probe_file().ok_or(io::ErrorKind::NotFound)?;
    let draft = path.with_extension("draft");
    std::fs::write(&draft, json).and_then(|()| std::fs::rename(&draft, &path))
}
