//! Which modules may know of which, as docs/architecture.md sets out.

use std::collections::{BTreeMap, BTreeSet};

use strum::VariantArray;

use super::source::{self, SourceFile};
use crate::rules::Rules;

/// From the bottom up.
const LAYERS: [&[&str]; 13] = [
    &["version", "platform"],
    &["rules"],
    &["scenario"],
    &["words"],
    &["record", "tactics"],
    &["play", "console"],
    &["presentation"],
    &["ui"],
    &["inspector", "editor"],
    &["kiosk"],
    &["window"],
    &["cli", "bench", "fuzz"],
    &["main"],
];

fn layer(module: &str) -> usize {
    LAYERS.iter().position(|layer| layer.contains(&module)).unwrap_or_else(|| panic!("give `{module}` a layer"))
}

/// The paths by which a file reaches its own layer or a higher one, or by which the rules reach a front end.
fn trespasses(file: &SourceFile) -> Vec<String> {
    let Some(own) = file.module.first() else { return Vec::new() };
    let is_trespass = |path: &&Vec<String>| match (path[0].as_str(), path[1].as_str()) {
        ("crate", other) => other != own && layer(other) >= layer(own),
        ("bevy_ecs" | "bevy_reflect", _) => false,
        (library, _) => {
            own == "rules"
                && ["bevy", "egui", "winit", "wgpu", "resvg", "rand"].iter().any(|name| library.starts_with(name))
        }
    };
    file.paths.iter().filter(is_trespass).map(|path| path.join("::")).collect()
}

#[test]
fn each_module_imports_only_from_the_layers_below_it_and_the_rules_draw_nothing() {
    let files = source::files();
    assert!(files.iter().any(|file| file.name() == "rules::patrol::torpedo" && !file.paths.is_empty()));
    for file in files {
        assert_eq!(trespasses(&file), [""; 0], "in {}", file.name());
    }
}

#[test]
fn the_guard_notices_each_way_out() {
    for (code, path) in [
        ("use bevy::prelude::*;", "bevy::prelude::*"),
        ("use bevy_ecs::prelude::*;\nuse bevy::{input::ButtonInput};", "bevy::input::ButtonInput"),
        ("fn draw(sprite: bevy::sprite::Sprite) {}", "bevy::sprite::Sprite"),
        ("use bevy_egui::EguiContexts;", "bevy_egui::EguiContexts"),
        ("use crate::words::narrate;", "crate::words::narrate"),
        ("use crate::{rules, ui};", "crate::ui"),
        ("use crate::{\n    rules::{Ship, Side},\n    play::{self as playing},\n};", "crate::play::self"),
        ("use super::super::scenario::Setup;", "crate::scenario::Setup"),
        ("use super::{super::{words}};", "crate::words"),
    ] {
        assert_eq!(trespasses(&SourceFile::new(&["rules", "combat"], code))[0], path);
    }
}

/// The children of a module that import one another in a circle, with any that the circle leads to.
fn circle_within(parent: &SourceFile, files: &[SourceFile]) -> Vec<String> {
    let depth = parent.module.len();
    let mut imports = BTreeMap::<&str, BTreeSet<&str>>::new();
    for file in files.iter().filter(|file| file.module.len() > depth && file.module.starts_with(&parent.module)) {
        let inside = file.paths.iter().filter(|path| path[0] == "crate" && path[1..].starts_with(&parent.module));
        let siblings = inside.filter_map(|path| parent.child_for(path.get(depth + 1)?, files));
        imports
            .entry(&file.module[depth])
            .or_default()
            .extend(siblings.filter(|&sibling| sibling != file.module[depth]));
    }
    while let Some(&unused) = imports.keys().find(|&child| imports.values().all(|used| !used.contains(child))) {
        imports.remove(unused);
    }
    imports.into_keys().map(String::from).collect()
}

#[test]
fn no_modules_import_one_another_in_a_circle() {
    let files = source::files();
    let circles = files.iter().map(|parent| (parent.name(), circle_within(parent, &files)));
    assert_eq!(circles.filter(|(_, circle)| !circle.is_empty()).collect::<Vec<_>>(), []);
}

#[test]
fn every_name_that_is_taken_from_the_rules_is_traced_to_its_file() {
    let files = source::files();
    let rules = files.iter().find(|file| file.name() == "rules").unwrap();
    let names =
        files.iter().flat_map(|file| &file.paths).filter(|path| path.len() > 2 && path[..2] == ["crate", "rules"]);
    let lost: BTreeSet<_> = names.map(|path| &path[2]).filter(|name| rules.child_for(name, &files).is_none()).collect();
    assert_eq!(lost, BTreeSet::new(), "the guard against circles cannot see these");
}

#[test]
fn the_guard_notices_a_circle_through_glob_exports() {
    let files = |last: &str| {
        [
            SourceFile::new(&["rules"], "mod state;\nmod war;\npub use state::*;\npub use war::*;"),
            SourceFile::new(&["rules", "state"], "mod scene;\npub use scene::*;"),
            SourceFile::new(&["rules", "war"], "use crate::rules::Scene;\npub fn erupt() {}"),
            SourceFile::new(&["rules", "state", "scene"], last),
        ]
    };
    let [circular, plain] = ["use crate::rules::erupt;\npub struct Scene;", "pub struct Scene;"].map(files);
    assert_eq!(circle_within(&circular[0], &circular), ["state", "war"]);
    assert_eq!(circle_within(&plain[0], &plain), [""; 0]);
}

#[test]
fn the_guard_notices_a_circle_through_a_parents_exports() {
    let files = |last: &str| {
        [
            SourceFile::new(&["ui"], "mod hud;\npub use hud::{Hud, Pass};"),
            SourceFile::new(&["ui", "hud"], "use super::dialogs::Dialogs;"),
            SourceFile::new(&["ui", "dialogs"], "mod help;"),
            SourceFile::new(&["ui", "dialogs", "help"], last),
        ]
    };
    let [circular, plain] = ["use crate::ui::{Hud, theme};", "use crate::ui::theme;"].map(files);
    assert_eq!(circle_within(&circular[0], &circular), ["dialogs", "hud"]);
    assert_eq!(circle_within(&plain[0], &plain), [""; 0]);
}

#[test]
fn a_rule_set_is_named_only_in_its_own_modules_and_at_the_seams() {
    // The table of parts, custom battles, the title's menu and a page of help say which game they mean, and do not branch.
    // The tables of content are Engagement's and the War's alone.
    let listed = ["rules::ships::parts", "scenario::custom", "ui::screens::title", "ui::dialogs::help"];
    let listed = [&listed[..], &["rules::basics::games", "rules::content::checks", "words::guide"]].concat();
    for file in source::files().iter().filter(|file| !listed.contains(&file.name().as_str())) {
        for rules in Rules::VARIANTS {
            // A War and a match are fought as Engagements.
            let games = Rules::VARIANTS.iter().filter(|game| *game == rules || game.of_ships() == *rules);
            let homes: Vec<_> = games.map(Rules::to_string).chain(["rule_set".into()]).collect();
            let is_at_home = file.module.iter().any(|name| homes.contains(name));
            let is_named = file.paths.iter().any(|path| path.ends_with(&["Rules".into(), format!("{rules:?}")]));
            assert!(is_at_home || !is_named, "{} names {rules}: ask its layer's `rule_set` instead", file.name());
        }
    }
}

#[test]
fn screens_take_their_colours_from_the_theme() {
    // These turn data into colours: an invader's, a tint that a user chose, and a shadow as faint as its text.
    let listed = ["ui::theme", "ui::war::panels", "editor::forms::classes", "ui::board"];
    let mixes =
        |path: &Vec<String>| matches!(&path[..], [.., kind, maker] if kind == "Color32" && maker.starts_with("from_"));
    let mixers = source::files().into_iter().filter(|file| file.paths.iter().any(mixes)).map(|file| file.name());
    assert_eq!(mixers.filter(|name| !listed.contains(&name.as_str())).collect::<Vec<_>>(), [""; 0]);
}
