//! The editor's file, with no window.

use std::collections::BTreeSet;
use std::fs;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use super::document::{Table, sector};
use super::open_file::{BLANKS, OpenFile};
use super::state::{Departure, Editor, Question};
use crate::play::Files;
use crate::record::Home;
use crate::rules::{Class, Sector, Terrain};
use crate::scenario::{builtins, takes_key};
use crate::tests::harness::fixture;

const HAND_WRITTEN: &str = "# My battle\nRules = 'skirmish'\n\n[[Ship]] # mine\nclass = 'federation'\nAT   = [0, 0]  # a corner\nplayer = true\n\n\
    # The wall\n[[star]]\nat = [3, 3]\nto = [5, 5]\n\n[[Ship]]\nclass = 'klingon'\ncount = 3\n";

fn open(text: &str) -> OpenFile {
    OpenFile::new(None, text).unwrap()
}

fn at(row: i32, col: i32) -> Sector {
    Sector::new(row, col)
}

/// The lines that were taken out, and those put in their place.
fn difference<'a>(before: &'a str, after: &'a str) -> [Vec<&'a str>; 2] {
    let [mut old, mut new] = [before, after].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    while !old.is_empty() && old.last() == new.last() {
        _ = (old.pop(), new.pop());
    }
    let same = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
    [old.split_off(same), new.split_off(same)]
}

#[test]
fn every_built_in_scenario_comes_out_byte_for_byte_and_one_edit_changes_one_line() {
    let folder = tempfile::tempdir().unwrap();
    let (home, path) = (Home::at(folder.path()), folder.path().join("copy.toml"));
    for source in builtins().iter().map(|builtin| &builtin.scenario.source) {
        for text in [source.clone(), format!("\u{feff}{}", source.replace('\n', "\r\n"))] {
            let mut file = open(&text);
            assert_eq!(file.battle.document.with(&[]), text);
            file.change(&[Table::TOP.set("name", "Mine")], false).unwrap();
            let [old, new] = difference(&text, file.battle.text());
            assert!(old.len() == 1 && new.len() == 1 && new[0].contains("name = \"Mine\""), "{old:?} {new:?}");
            file.undo();
            file.save(path.clone(), &home).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }
}

#[test]
fn painting_a_built_in_board_only_adds_that_entry() {
    for source in builtins()
        .iter()
        .map(|builtin| &builtin.scenario)
        .filter(|scenario| scenario.lists_board)
        .map(|scenario| &scenario.source)
    {
        let mut file = open(source);
        let battle = &file.battle;
        let free = battle
            .opening
            .bounds()
            .sectors()
            .find(|&at| battle.ship_at(at).is_none() && battle.opening.terrain_at(at).is_none())
            .unwrap();
        let class = battle.ships().last().unwrap().0.class;
        file.change(&battle.paint_ship(class, free).unwrap(), false).unwrap();
        let [old, mut new] = difference(source, file.battle.text());
        new.retain(|line| !line.trim().is_empty());
        assert!(old.is_empty() && (3..=5).contains(&new.len()), "{old:?} {new:?}");
        assert_eq!(file.battle.ship_at(free).map(|ship| ship.class), Some(class));
    }
}

#[test]
fn a_hand_written_file_keeps_its_comments_its_order_and_its_letter_case() {
    let mut file = open(HAND_WRITTEN);
    file.change(&file.battle.shift(at(0, 0), at(1, 2)).unwrap(), false).unwrap();
    assert_eq!(file.battle.text(), HAND_WRITTEN.replace("[0, 0]", "[1, 2]"));

    file.change(&file.battle.erase(at(4, 4)).unwrap(), false).unwrap();
    let stars: BTreeSet<_> = file.battle.opening.terrain.iter().map(|feature| feature.at).collect();
    assert_eq!(stars, at(4, 4).neighbours().collect());
    assert!(file.battle.text().contains("# The wall\n[[star]]\nat = [3, 3]\nto = [3, 5]\n"));
}

#[test]
fn a_list_written_on_lines_of_its_own_stays_so() {
    let text = "rules = 'duel'\nship = [\n    { class = 'fighter', player = true, at = [0, 0] }, # me\n    { class = 'fighter', at = [3, 3] },\n]\n";
    let mut file = open(text);
    file.change(&[Table::entry("ship", 1).set("hull", 9)], false).unwrap();
    file.change(&file.battle.paint_ship(Class::named("fighter").unwrap(), at(1, 1)).unwrap(), false).unwrap();
    assert_eq!(
        file.battle.text(),
        text.replace("[3, 3] },", "[3, 3], hull = 9 },\n    { class = \"fighter\", at = [1, 1] },")
    );
}

#[test]
fn dragging_one_of_several_random_ships_pins_that_one() {
    let mut file = open(HAND_WRITTEN);
    let from = file.battle.opening.ships[2].at;
    file.change(&file.battle.shift(from, at(9, 0)).unwrap(), false).unwrap();
    assert!(
        file.battle.text().ends_with("count = 2\n\n[[Ship]]\nclass = 'klingon'\nat = [9, 0]\n"),
        "{}",
        file.battle.text()
    );
}

#[test]
fn an_impossible_change_is_refused_and_an_unfinished_one_is_kept() {
    let mut file = open(HAND_WRITTEN);
    let error = file
        .change(&[Table::TOP.set("name", "Lost"), Table::entry("ship", 0).set("at", sector(at(4, 4)))], false)
        .unwrap_err();
    assert!(
        error.cause().contains("already has a star") && !file.is_unsaved() && file.can_undo_and_redo() == [false; 2]
    );
    assert!(file.battle.erase(at(0, 0)).is_err());
    file.change(&[Table::TOP.set("objective", "reach")], false).unwrap();
    assert!(file.battle.lack.as_ref().unwrap().contains("needs a beacon"));
    file.change(&file.battle.paint_terrain(Terrain::Beacon, at(9, 9)).unwrap(), false).unwrap();
    assert_eq!(file.battle.lack, None);
}

#[test]
fn any_run_of_strokes_leaves_a_possible_board_and_is_undone_and_redone_exactly() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let sources = builtins()
        .iter()
        .map(|builtin| &builtin.scenario)
        .filter(|scenario| scenario.lists_board)
        .map(|scenario| scenario.source.as_str());
    for source in sources.chain([HAND_WRITTEN]).chain(BLANKS.map(|(_, text)| text)) {
        let (mut file, mut versions) = (open(source), vec![source.to_owned()]);
        for _ in 0..25 {
            let (battle, rules) = (&file.battle, file.battle.scenario.rules());
            let [here, there] =
                [0; 2].map(|_| Sector::from([0; 2].map(|_| dice.random_range(0..battle.scenario.galaxy.size))));
            let taken =
                battle.ships().map(|(ship, _)| ship.at).chain(battle.opening.terrain.iter().map(|feature| feature.at));
            let (taken, kind) =
                (*taken.collect::<Vec<_>>().choose(&mut dice).unwrap(), *Terrain::VARIANTS.choose(&mut dice).unwrap());
            let changes = match dice.random_range(0..4) {
                0 => battle.paint_ship(*battle.scenario.classes().collect::<Vec<_>>().choose(&mut dice).unwrap(), here),
                1 if takes_key(rules, kind.into()) => battle.paint_terrain(kind, here),
                2 => battle.erase(taken),
                _ => battle.shift(taken, there),
            };
            _ = file.change(&changes.unwrap_or_default(), false);
            versions.extend((versions.last().unwrap() != file.battle.text()).then(|| file.battle.text().to_owned()));
            assert!(file.battle.lack.is_some() || file.battle.opening.validate().is_ok(), "{}", file.battle.text());
        }
        assert!(versions.len() > 5);
        for version in versions.iter().rev() {
            (assert_eq!(file.battle.text(), version), file.undo());
        }
        for version in versions.iter() {
            (assert_eq!(file.battle.text(), version), file.redo());
        }
    }
}

#[test]
fn a_battle_is_pasted_out_of_a_chat_message() {
    for message in [
        HAND_WRITTEN.to_owned(),
        format!("Try this!\n```toml\n{HAND_WRITTEN}```\nGood luck."),
        format!("```\n{HAND_WRITTEN}```"),
    ] {
        let pasted = OpenFile::pasted(&message).unwrap();
        assert!(pasted.battle.text() == HAND_WRITTEN && pasted.is_unsaved());
    }
    assert!(OpenFile::pasted("Hello").is_err());
}

/// An editor on a hand-written file, with one change made if `is_changed`.
fn editing(folder: &std::path::Path, is_changed: bool) -> (Editor, Files) {
    let (path, (mut files, _)) = (folder.join("mine.toml"), Files::for_owner(Home::at(folder)));
    fs::write(&path, HAND_WRITTEN).unwrap();
    let mut editor = Editor::new(Some(OpenFile::read(&path).unwrap()), &mut files);
    editor.apply(Ok(is_changed.then(|| Table::TOP.set("size", 12)).into_iter().collect()));
    (editor, files)
}

#[test]
fn one_drag_is_one_undo() {
    let folder = tempfile::tempdir().unwrap();
    let (mut editor, _) = editing(folder.path(), false);
    for (gesture, size) in [(Some("drag"), 11), (Some("drag"), 12), (None, 13), (Some("drag"), 14), (Some("drag"), 15)]
    {
        editor.follow_gesture(gesture.map(bevy_egui::egui::Id::new));
        editor.apply(Ok(vec![Table::TOP.set("size", size)]));
    }
    let sizes = [(); 3].map(|()| (editor.file.undo(), editor.file.battle.scenario.galaxy.size).1);
    assert_eq!(sizes, [13, 12, 10]);
}

#[test]
fn a_file_changed_outside_is_never_written_over_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let (path, theirs) = (folder.path().join("mine.toml"), HAND_WRITTEN.replace("count = 3", "count = 4"));
    let (mut editor, _) = editing(folder.path(), false);
    fs::write(&path, &theirs).unwrap();
    editor.notice_outside_change();
    assert!(editor.file.battle.text() == theirs && !editor.file.is_unsaved() && editor.question.is_none());

    for (is_changed, outside) in [(true, theirs.as_str()), (false, "rules = 'half typed")] {
        let (mut editor, files) = editing(folder.path(), is_changed);
        let mine = editor.file.battle.text().to_owned();
        fs::write(&path, outside).unwrap();
        editor.notice_outside_change();
        assert_eq!((editor.question.take().is_some(), editor.file.battle.text()), (is_changed, mine.as_str()));
        assert!(!editor.save(&files.home) && matches!(editor.question, Some(Question::ChangedOutside(_))));
        assert_eq!(fs::read_to_string(&path).unwrap(), outside);
    }
}

#[test]
fn unsaved_work_is_asked_about_and_comes_back_for_its_own_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (mut editor, mut files) = editing(folder.path(), true);
    editor.depart(Departure::Close);
    assert!(editor.departure.is_none() && matches!(editor.question, Some(Question::Unsaved(_))));
    editor.keep_draft(&mut files);

    assert!(!Editor::new(Some(OpenFile::blank()), &mut files).file.is_unsaved());
    let mut again = Editor::new(None, &mut files);
    assert_eq!(again.file.draft(), editor.file.draft());
    assert!(again.save(&files.home));
    again.keep_draft(&mut files);
    assert!(files.home.drafts().0.is_empty());
}

#[test]
fn a_version_1_draft_still_loads() {
    let (_, draft) = Home::at(fixture("version-1")).drafts().0.remove(0);
    assert_eq!(OpenFile::recovered(draft).unwrap().battle.scenario.name, "Half done");
}

#[test]
fn a_name_stays_text_in_its_file_name_and_no_file_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    for name in ["../up", "a/b\\c:", "CON", "..", "Été 🖖", "Été 🖖"] {
        let mut file = OpenFile::blank();
        file.change(&[Table::TOP.set("name", name)], false).unwrap();
        let path = home.add_scenario(&file.battle.scenario).unwrap();
        assert_eq!(
            (path.parent(), OpenFile::read(&path).unwrap().battle.scenario.name.as_str()),
            (Some(&*home.scenario_folder()), name)
        );
    }
    assert_eq!(home.scenarios().len(), 6);
}
