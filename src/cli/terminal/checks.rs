//! `transwarp check` and `transwarp verify`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::{Failure, game};
use crate::cli::arguments::ModFlag;
use crate::record::{Record, Verified};
use crate::rules::Content;
use crate::scenario::row_fault;
use crate::tactics::{example, warnings};
use crate::words::count;

pub(super) fn verify(file: &Path) -> Result<(), Failure> {
    let verdict = match Record::read(file)?.verify()? {
        Verified::Whole => "is verified: every order gives the events recorded for it".into(),
        Verified::SinceRevision { begun_under, checked: 0, .. } => format!(
            "was played under earlier rules (revision {begun_under}), so its orders cannot be run again. It is whole, and can be watched and played on."
        ),
        Verified::SinceRevision { begun_under, unchecked, checked } => format!(
            "was played under earlier rules (revision {begun_under}) for {}, which cannot be run again. The {checked} since give the events recorded for them.",
            count(unchecked, "order")
        ),
    };
    Ok(writeln!(io::stdout(), "{file:?} {verdict}")?)
}

pub(super) fn check(mut file: Option<PathBuf>, modded: ModFlag) -> Result<(), Failure> {
    let folder = modded.folder.or_else(|| file.take_if(|path| path.is_dir()));
    let (content, mut output) = (ModFlag { folder: folder.clone() }.tables()?, io::stdout().lock());
    if let Some(folder) = folder {
        play_examples(content, &folder)?;
        writeln!(output, "{folder:?} is a valid mod")?;
    }
    let Some(file) = file else { return Ok(()) };
    let scenario = game::find(&file, content)?;
    writeln!(output, "{file:?} is a valid {} scenario: {}", scenario.rules(), scenario.name)?;
    let start = Instant::now();
    let warnings = warnings::of(&scenario, || start.elapsed() > warnings::PATIENCE);
    Ok(warnings.iter().try_for_each(|warning| writeln!(output, "warning: {warning}"))?)
}

/// Only the mod's own, since its other rows may spoil a built-in example, which is then simply cut short.
fn play_examples(content: &'static Content, folder: &Path) -> Result<(), Failure> {
    let built_in = |key| Content::built_in().item(key).map(|item| &item.data().example);
    for item in content.rewards().filter(|item| built_in(item.key()) != Some(&item.data().example)) {
        if let Some(cause) = example::play(item, content).fault {
            return Err(
                row_fault(content, folder, "items.toml", item.key(), &format!("in its example, {cause}")).into()
            );
        }
    }
    Ok(())
}
