//! The rules depend on Bevy's ECS and on nothing that draws, listens or belongs to a front end.

use std::fs;
use std::path::{Path, PathBuf};

const FRONT_END_CRATES: [&str; 5] = ["egui", "winit", "wgpu", "resvg", "bevy_"];

/// The lines that reach outside the rules, in a file this many modules below `rules`.
fn trespasses(source: &str, depth: usize) -> Vec<&str> {
    let strays = |code: &str, root: &str, allowed: &[&str]| {
        let is_allowed = |rest: &str| allowed.iter().any(|module| rest.starts_with(module));
        code.split(root).skip(1).any(|rest| !is_allowed(rest))
    };
    let is_trespass = |line: &&str| {
        let code = line.split("//").next().unwrap_or_default();
        strays(code, "bevy::", &["ecs::", "reflect::"])
            || strays(code, "crate::", &["rules"])
            || code.contains(&"super::".repeat(depth + 1))
            || FRONT_END_CRATES.iter().any(|name| code.contains(name))
    };
    source.lines().filter(is_trespass).collect()
}

fn modules(folder: &Path, depth: usize) -> Vec<(PathBuf, usize)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let of_path = |path: PathBuf| match (path.is_dir(), path.ends_with("mod.rs")) {
        (true, _) => modules(&path, depth + 1),
        (false, true) => vec![(path, depth)],
        (false, false) => vec![(path, depth + 1)],
    };
    paths.flat_map(of_path).collect()
}

#[test]
fn the_rules_import_no_rendering_window_input_egui_or_other_part_of_the_crate() {
    let modules = modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/rules"), 0);
    assert!(modules.iter().any(|(path, _)| path.ends_with("patrol/torpedo.rs")));
    for (path, depth) in modules {
        assert_eq!(trespasses(&fs::read_to_string(&path).unwrap(), depth), [""; 0], "in {}", path.display());
    }
}

#[test]
fn the_guard_notices_each_way_out() {
    for line in [
        "use bevy::prelude::*;",
        "use bevy::{ecs::prelude::*, input::ButtonInput};",
        "fn draw(sprite: bevy::sprite::Sprite) {}",
        "use bevy_egui::EguiContexts;",
        "use crate::words::narrate;",
        "use super::super::scenario::Setup;",
    ] {
        assert_eq!(trespasses(line, 1), [line]);
    }
}

/// As in docs/architecture.md, from the bottom up.
const LAYERS: [&[&str]; 11] = [
    &["rules"],
    &["scenario"],
    &["words"],
    &["record", "tactics"],
    &["play", "console"],
    &["view"],
    &["ui"],
    &["inspector"],
    &["kiosk"],
    &["window"],
    &["cli"],
];

#[test]
fn each_module_imports_only_from_the_layers_below_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (height, &module) in
        LAYERS.iter().enumerate().flat_map(|(height, layer)| layer.iter().map(move |module| (height, module)))
    {
        let files = modules(&source.join(module), 0).into_iter().map(|(path, _)| path);
        for path in files.filter(|path| !path.iter().any(|part| part == "tests" || part == "tests.rs")) {
            let text = fs::read_to_string(&path).unwrap();
            for other in LAYERS[height..].concat().into_iter().filter(|&other| other != module) {
                assert!(!text.contains(&format!("crate::{other}")), "{} imports {other}", path.display());
            }
        }
    }
}
