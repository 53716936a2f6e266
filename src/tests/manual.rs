//! The manual's tables are the game's own.

use std::fmt::Write;

use super::harness::{example_mod, files_in, in_repository};
use crate::rules::Content;
use crate::words::guide::{self, GuideRow};

fn page() -> String {
    let mut page = "# Guide to the War\n\nThis page is made from the tables in `assets`, as `transwarp guide` is. \
        [The War](war.md) has the rules.\n"
        .to_owned();
    for section in guide::sections(Content::built_in()).iter().filter(|section| !section.rows.is_empty()) {
        let has_source = section.rows.iter().any(|row| row.source.is_some());
        let [heading, rule] = if has_source { [" How you get it |", "---|"] } else { ["", ""] };
        write!(page, "\n## {}\n\n| Name | Key | What it does |{heading}\n|---|---|---|{rule}\n", section.title)
            .unwrap();
        for GuideRow { key, name, text, source, .. } in &section.rows {
            let item = Content::built_in().item(key).filter(|item| section.key == "items" && item.ability() != key);
            let ability = item.map(|item| format!(" (`{}` in a scenario)", item.ability())).unwrap_or_default();
            let source =
                if has_source { format!(" {} |", source.as_deref().unwrap_or_default()) } else { String::new() };
            writeln!(page, "| {name} | `{key}`{ability} | {text} |{source}").unwrap();
        }
    }
    page
}

#[test]
fn the_guide_in_the_manual_is_up_to_date() {
    assert!(page().lines().eq(include_str!("../../docs/guide.md").lines()), "run `cargo rewrite`");
}

#[test]
#[ignore = "writes docs/guide.md"]
fn rewrite_the_guide() {
    std::fs::write(in_repository("docs/guide.md"), page()).unwrap();
}

#[test]
fn the_page_on_mods_shows_the_example_mod_as_it_is() {
    let page = include_str!("../../docs/mods.md").replace('\r', "");
    for file in files_in(&example_mod()) {
        let text = std::fs::read_to_string(&file).unwrap().replace('\r', "");
        let is_shown = |row: &str| page.contains(row.trim());
        assert!(file.extension().is_some_and(|kind| kind == "svg") || text.split("\n\n").all(is_shown), "{file:?}");
    }
}
