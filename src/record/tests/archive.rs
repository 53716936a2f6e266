//! Moving a home as one file.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::copy_of_home;
use crate::record::archive::Imported;
use crate::record::{Fault, Home};
use crate::tests::harness::{files_in, fixture};

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    files_in(folder).iter().map(|file| (file.strip_prefix(folder).unwrap().into(), fs::read(file).unwrap())).collect()
}

/// An archive of these files, and an empty home beside it.
fn arriving(text: &str) -> (tempfile::TempDir, PathBuf, Home) {
    let folder = tempfile::tempdir().unwrap();
    let (archive, home) = (folder.path().join("mine.twhome"), Home::at(folder.path().join("home")));
    fs::write(&archive, text).unwrap();
    (folder, archive, home)
}

#[test]
fn every_kind_of_file_but_drafts_and_the_kiosks_arrives_unchanged_and_only_once() {
    for name in ["version-1", "version-2-home", "version-3"] {
        let (old_folder, old_home) = copy_of_home(name);
        fs::write(old_folder.path().join("diary.json"), "not the game's").unwrap();
        let (text, left_out) = old_home.export();
        assert_eq!(left_out, []);

        let mut expected = contents(old_folder.path());
        let stays = ["drafts", "kiosk", "diary.json", "modded.json", "home.twhome"];
        expected.retain(|path, _| !stays.iter().any(|name| path.starts_with(name)));
        let (folder, archive, home) = arriving(&text);
        assert_eq!(home.import(&archive), Ok(Imported { added: expected.len(), kept: 0 }));
        assert_eq!(home.import(&archive), Ok(Imported { added: 0, kept: expected.len() }));
        assert!(contents(&folder.path().join("home")) == expected, "{name}");
    }
}

#[test]
fn a_version_1_archive_still_imports() {
    let (_folder, _, home) = arriving("");
    assert_eq!(home.import(&fixture("version-1/home.twhome")).unwrap().added, 3);
    assert_eq!(home.settings().unwrap().animation_speed, 2.0);
    assert_eq!(home.scenarios()[0].as_ref().unwrap().name, "Mine");
}

#[test]
fn the_homes_own_files_stay_and_a_scenario_of_the_same_name_goes_beside_its_own() {
    let (folder, _, home) = arriving("");
    let own = [("settings.toml", "muted = true\n"), ("scenarios/mine.toml", "# Another\n")];
    fs::create_dir_all(home.scenario_folder()).unwrap();
    own.iter().for_each(|(name, text)| fs::write(folder.path().join("home").join(name), text).unwrap());

    let archive = fixture("version-1/home.twhome");
    assert_eq!([(); 2].map(|()| home.import(&archive).unwrap().added), [2, 0]);
    for (name, text) in own {
        assert_eq!(fs::read_to_string(folder.path().join("home").join(name)).unwrap(), text);
    }
    assert!(home.scenario_folder().join("mine 2.toml").is_file());
}

#[test]
fn an_archive_that_names_any_other_place_is_refused_whole() {
    for name in [
        "../out.json",
        "saves/../../out.json",
        "/out.json",
        "saves/..\\..\\out.json",
        "saves/C:out.json",
        "saves/run.sh",
        "drafts/one.json",
        "out.toml",
    ] {
        let files = serde_json::json!({ "medals/fine.json": "{}", name: "{}" });
        let (folder, archive, home) =
            arriving(&format!(r#"{{"format":"transwarp-home","version":1,"files":{files}}}"#));
        assert_eq!(home.import(&archive).unwrap_err().fault, Fault::Damaged(format!("`{name}` is no file of a home")));
        assert_eq!(files_in(folder.path()), [archive]);
    }
}

#[test]
fn a_file_that_is_not_text_is_named_and_the_rest_are_exported() {
    let (folder, home) = copy_of_home("version-2");
    let damaged = folder.path().join("saves/damaged.json");
    fs::write(&damaged, [0xff, b'{']).unwrap();
    let (text, left_out) = home.export();
    assert_eq!(Vec::from_iter(left_out.into_iter().map(|error| error.file)), [damaged]);
    assert!(text.contains("saves/20261226-071639-944668646-642a23cb.json"));
}
