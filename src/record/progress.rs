//! The best stars earned in each mission.
//!
//! Each improvement is a new small file, so two copies of the game never write the same one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::kinds::PROGRESS;
use super::{FileError, Home, disk};
use crate::rules::Impossible;

pub(super) const FOLDER: &str = "progress";

#[derive(Serialize, Deserialize)]
struct Award {
    mission: String,
    stars: u32,
}

impl Home {
    /// Stars by scenario id, for the missions that have been won.
    pub fn progress(&self) -> (BTreeMap<String, u32>, Vec<FileError>) {
        let (mut awards, errors) = disk::sift(disk::read_each(&self.folder(FOLDER), |path| {
            let award: Award = PROGRESS.read_json(path)?;
            let checked = Impossible::unless_within("`stars`", award.stars, 1..=3);
            checked.map(|()| award).map_err(|reason| FileError { file: path.into(), fault: reason.into() })
        }));
        awards.sort_by_key(|award| award.stars);
        let mut best = BTreeMap::new();
        best.extend(awards.into_iter().map(|award| (award.mission, award.stars)));
        (best, errors)
    }

    pub(super) fn raise_progress(&self, mission: &str, stars: u32) -> Result<(), FileError> {
        if stars <= self.progress().0.get(mission).copied().unwrap_or(0) {
            return Ok(());
        }
        PROGRESS.write_json(&disk::fresh_path(&self.folder(FOLDER)), &Award { mission: mission.into(), stars })
    }
}
