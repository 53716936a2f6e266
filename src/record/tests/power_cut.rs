//! Stops every change to the files under a folder after a number of them, as if the program had been killed there.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::record::missed_turns;

/// Each folder, with the changes that it has left. Below 0, it has refused some.
static CUTS: Mutex<Vec<(PathBuf, isize)>> = Mutex::new(Vec::new());

pub fn before_change(path: &Path) -> io::Result<()> {
    let mut cuts = CUTS.lock().unwrap();
    // Missed turns are written in the background, so they have no fixed place among the changes.
    let is_counted = |folder: &Path| path.starts_with(folder) && !path.starts_with(folder.join(missed_turns::FOLDER));
    let Some((_, left)) = cuts.iter_mut().find(|(folder, _)| is_counted(folder)) else { return Ok(()) };
    *left -= 1;
    if *left < 0 { Err(io::Error::other("the power is off")) } else { Ok(()) }
}

/// Returns whether `work` tried to make more changes than that.
pub fn after(changes: isize, folder: &Path, work: impl FnOnce()) -> bool {
    CUTS.lock().unwrap().push((folder.into(), changes));
    work();
    let cut = CUTS.lock().unwrap().extract_if(.., |(other, _)| other == folder).next();
    cut.unwrap().1 < 0
}
