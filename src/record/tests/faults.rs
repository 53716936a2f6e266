//! Files that cannot be read are named and left alone; folders that cannot be written stop nothing else.

use std::fs;

use crate::record::{Autosaver, Fault, FileError, Home, Record, Recorder, Settings};
use crate::tests::harness::*;

/// Writes one of everything.
fn fill(home: &Home, seed: u64) -> Result<(), FileError> {
    let record = Game::of(small("duel"), seed).record;
    Autosaver::new(home.clone()).save(&record);
    home.save_as("saved", &record)?;
    home.finish(&Game::of(small("duel"), seed).finished(), None)?;
    home.raise_progress("drill", 2)?;
    home.save_settings(&Settings { muted: true, ..Settings::default() })
}

fn complaints(home: &Home) -> Vec<FileError> {
    let listing = home.listing();
    let games =
        [&listing.unfinished, &listing.named, &listing.finished].into_iter().flat_map(|list| list.errors.clone());
    games.chain(home.scores().1).chain(home.progress().1).chain(home.settings().err()).collect()
}

#[test]
fn cut_corrupt_and_newer_files_are_named_and_left_while_the_game_goes_on() {
    let damages: [(fn(&str) -> Vec<u8>, &[&str]); _] = [
        (|text| text[..text.find("version").unwrap() + 8].into(), &["cut short", "line 1"]),
        (|text| [b"\xff\0", text.as_bytes()].concat(), &["not UTF-8"]),
        (|text| text.replacen(['1', '2', '3'], "9", 1).into(), &["version 9, from a newer"]),
    ];
    for (damage, causes) in damages {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        fill(&home, 1).unwrap();
        let mut paths = files_in(folder.path());
        paths.retain(|path| !path.parent().unwrap().ends_with("replays"));
        paths.iter().for_each(|path| fs::write(path, damage(&fs::read_to_string(path).unwrap())).unwrap());
        let contents = || paths.iter().map(|path| fs::read(path).unwrap()).collect::<Vec<_>>();
        let damaged = contents();

        assert!(matches!(fill(&home, 2).unwrap_err().fault, Fault::Kept(_)), "only the settings have no other file");
        assert_eq!(home.latest_game().unwrap().setup.seed, 2);
        assert_eq!(home.listing().named.games[0].seed, 2);
        assert_eq!(home.scores().0[0].entries[0].seed, 2);
        assert_eq!(home.progress().0["drill"], 2);
        home.clear_scores().unwrap();
        assert_eq!(contents(), damaged);

        let messages: Vec<_> = complaints(&home).iter().map(FileError::to_string).collect();
        assert_eq!(messages.len(), 6);
        for path in &paths {
            let message = messages.iter().find(|message| message.contains(path.to_str().unwrap())).unwrap();
            assert!(causes.iter().any(|cause| message.contains(cause)), "{message}");
        }
    }
}

#[test]
fn a_home_that_cannot_be_made_fails_each_write_and_reads_as_empty() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (home, record) = (Home::at(file.path().join("home")), Game::of(small("duel"), 1).finished());
    let writes =
        [home.save_as("x", &record), home.finish(&record, None).map(drop), home.save_settings(&Settings::default())];
    assert!(writes.into_iter().all(|write| matches!(write.unwrap_err().fault, Fault::Unwritable(_))));
    assert_eq!(complaints(&home), []);
}

#[test]
fn a_score_that_cannot_be_written_still_leaves_the_replay() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("scores"), "").unwrap();
    let home = Home::at(folder.path());
    assert!(home.finish(&Game::of(small("duel"), 1).finished(), None).is_err());
    assert_eq!(home.listing().finished.games.len(), 1);
}

#[test]
fn a_record_past_the_limit_is_neither_read_nor_written() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    fs::File::create(&path).unwrap().set_len((64 << 20) + 1).unwrap();
    assert!(Record::read(&path).unwrap_err().to_string().contains("larger than 64 MiB"));

    let mut record = Game::of(small("duel"), 1).record;
    record.write(&path).unwrap();
    record.setup.options.level = Some("x".repeat(64 << 20));
    assert!(record.write(&path).unwrap_err().to_string().contains("larger than 64 MiB"));
    assert!(Record::read(&path).is_ok());
}

#[test]
fn a_message_is_one_short_line_whatever_the_file_holds() {
    let text = format!("{{\"format\":\"transwarp-record\",\"version\":1,\"\\u001b[2J\\n{}\":0}}", "x".repeat(9999));
    let message = Record::parse(&text).unwrap_err().in_file("odd\n.json".as_ref()).to_string();
    assert!(message.len() < 500 && !message.contains(char::is_control), "{message}");
}

#[test]
fn a_read_only_file_is_never_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let (home, path) = (Home::at(folder.path()), folder.path().join("game.json"));
    Game::of(small("duel"), 1).finished().write(&path).unwrap();
    home.save_settings(&Settings::default()).unwrap();
    let contents = || files_in(folder.path()).iter().map(|path| fs::read(path).unwrap()).collect::<Vec<_>>();
    let before = contents();
    for path in files_in(folder.path()) {
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(path, permissions).unwrap();
    }

    let record = Game::of(small("duel"), 2).record;
    let warning = Recorder::new(path, &record).unwrap().save(&record).unwrap();
    let failure = home.save_settings(&Settings { muted: true, ..Settings::default() }).unwrap_err();
    assert!([warning, failure].iter().all(|error| error.to_string().ends_with("it is read-only")));
    assert_eq!(contents(), before);
}

#[test]
fn a_recorder_stops_writing_once_another_has_played_on_in_its_file() {
    let (folder, start) = (tempfile::tempdir().unwrap(), Game::of(small("skirmish"), 1).record);
    let path = folder.path().join("game.json");
    let mut recorders = [(); 2].map(|()| Recorder::new(path.clone(), &start).unwrap());
    assert_eq!(recorders.each_mut().map(|recorder| recorder.save(&start)), [None, None]);
    let [long, short] =
        ["debug; debug; debug", "pass"].map(|orders| Game::resumed(start.clone()).play(orders).record.clone());
    assert_eq!([recorders[0].save(&long), recorders[1].save(&short)], [None, Some(Fault::InProgress.in_file(&path))]);
    assert_eq!(Record::read(&path).unwrap().steps, long.steps);
}

#[test]
fn no_piece_of_a_record_is_read_if_it_is_far_larger_than_any_game_writes() {
    let (junk, whole) = (
        format!("[{}0]", "{\"\":0},".repeat(700_000)),
        fs::read_to_string(fixture("version-1-built-in/duel.json")).unwrap(),
    );
    for place in ["\"present\":{", "\"scenario\":{", "\"events\":[{"] {
        let fault = Record::parse(&whole.replacen(place, &format!("{place}\"junk\":{junk},"), 1)).unwrap_err();
        assert!(fault.to_string().contains("MiB, the limit for one"), "{place}: {fault}");
    }
}
