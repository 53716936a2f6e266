//! The crate's own source, read as the paths that each file names.

use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::harness::files_in;

pub type Segments = Vec<String>;

pub struct SourceFile {
    /// From the crate's root: `["ui", "battle"]` for `src/ui/battle/mod.rs`.
    pub module: Segments,
    /// Those that lead into this crate begin with `crate`.
    pub paths: Vec<Segments>,
    /// What it names in `pub use`.
    exports: Vec<Segments>,
}

/// Every file but the tests.
pub fn files() -> Vec<SourceFile> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |path: &Path| {
        let stem = path.strip_prefix(&root).unwrap().with_extension("");
        let module = stem.iter().map(|part| part.to_str().unwrap()).filter(|part| !["mod", "lib"].contains(part));
        SourceFile::new(&module.collect::<Vec<_>>(), &fs::read_to_string(path).unwrap())
    };
    let is_test = |path: &Path| path.strip_prefix(&root).unwrap().with_extension("").iter().any(|part| part == "tests");
    files_in(&root).iter().filter(|path| !is_test(path)).map(|path| read(path)).collect()
}

impl SourceFile {
    pub fn new(module: &[&str], text: &str) -> Self {
        let module: Segments = module.iter().map(|&name| name.into()).collect();
        let code = text.split("mod tests {").next().unwrap();
        let exports = code.split(';').filter_map(|item| item.split_once("pub use ").or(item.split_once(") use ")));
        let exports = exports.flat_map(|(_, tree)| paths_in(tree.parse().unwrap_or_default())).collect();
        let paths = paths_in(code.parse().unwrap()).into_iter().map(|path| from_root(&module, path)).collect();
        Self { module, paths, exports }
    }

    pub fn name(&self) -> String {
        self.module.join("::")
    }

    /// The child of this module that a name in it stands for, be it the child or something exported from it.
    pub fn child_for<'a>(&'a self, name: &'a str) -> &'a str {
        self.exports.iter().find(|path| path.last().unwrap() == name).map_or(name, |path| &path[0])
    }
}

fn from_root(module: &[String], path: Segments) -> Segments {
    let ups = path.iter().take_while(|segment| *segment == "super").count();
    if ups == 0 {
        return path;
    }
    [&["crate".into()], &module[..module.len() - ups], &path[ups..]].concat()
}

/// Every path of two segments or more, with each branch of `a::{b, c::d}` spelt out.
fn paths_in(tokens: TokenStream) -> Vec<Segments> {
    branches(tokens).into_iter().filter(|path| path.len() > 1).collect()
}

fn branches(tokens: TokenStream) -> Vec<Segments> {
    let (mut paths, mut colons) = (Vec::<Segments>::new(), 0);
    for token in tokens {
        let continues = colons == 2 && !paths.is_empty();
        colons = if matches!(&token, TokenTree::Punct(mark) if mark.as_char() == ':') { colons + 1 } else { 0 };
        match token {
            TokenTree::Ident(name) if continues => paths.last_mut().unwrap().push(name.to_string()),
            TokenTree::Ident(name) => paths.push(vec![name.to_string()]),
            TokenTree::Group(group) if continues && group.delimiter() == Delimiter::Brace => {
                let stem = paths.pop().unwrap();
                paths.extend(branches(group.stream()).into_iter().map(|branch| [stem.clone(), branch].concat()));
            }
            TokenTree::Group(group) => paths.extend(branches(group.stream())),
            TokenTree::Punct(_) | TokenTree::Literal(_) => {}
        }
    }
    paths
}
