//! The built-in pictures' files.

use include_dir::{Dir, include_dir};

pub static ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

pub(super) fn is_built_in(name: &str) -> bool {
    ART.dirs().flat_map(Dir::files).any(|file| file.path().file_stem().is_some_and(|stem| stem == name))
}
