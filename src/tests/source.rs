//! The crate's own source, read as the paths that each file names.

use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::harness::{files_in, in_repository};

pub type Segments = Vec<String>;

pub struct SourceFile {
    /// From the crate's root: `["ui", "battle"]` for `src/ui/battle/mod.rs`.
    pub module: Segments,
    /// Those that lead into this crate begin with `crate`.
    pub paths: Vec<Segments>,
    /// What it names in `pub use`.
    exports: Vec<Segments>,
    /// The items that it declares, by hand or in a macro.
    declared: Vec<String>,
}

/// Every file but the tests.
pub fn files() -> Vec<SourceFile> {
    let root = in_repository("src");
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
        Self { module, paths, exports, declared: declared_in(code) }
    }

    pub fn name(&self) -> String {
        self.module.join("::")
    }

    /// The child of this module that a name in it stands for: the child itself, or something exported from it.
    pub fn child_for<'a>(&'a self, name: &'a str, files: &[Self]) -> Option<&'a str> {
        let child =
            |name: &str| files.iter().find(|file| file.module.split_last() == Some((&name.into(), &self.module[..])));
        let is_from = |path: &&Segments| match path.last().unwrap().as_str() {
            "*" => child(&path[0]).is_some_and(|file| file.provides(name, files)),
            last => last == name,
        };
        self.exports.iter().find(is_from).map(|path| path[0].as_str()).or(child(name).map(|_| name))
    }

    fn provides(&self, name: &str, files: &[Self]) -> bool {
        self.declared.iter().any(|own| own == name) || self.child_for(name, files).is_some_and(|child| child != name)
    }
}

fn declared_in(code: &str) -> Vec<String> {
    let words: Vec<_> =
        code.split(|c: char| !c.is_alphanumeric() && !"_'".contains(c)).filter(|word| !word.is_empty()).collect();
    // "by" is for the table of parts, which declares its query as `read by PartsQuery`.
    let keywords = ["struct", "enum", "trait", "type", "const", "static", "macro_rules", "by"];
    let items = words.windows(2).filter(|pair| keywords.contains(&pair[0])).map(|pair| pair[1]);
    // As in `data_key! { Medal, for MedalData, called "medal" }`.
    let keys = words.windows(4).filter(|row| row[1] == "for" && row[3] == "called").map(|row| row[0]);
    // A method is indented, and is not imported.
    let functions = code
        .lines()
        .filter(|line| line.starts_with("pub"))
        .filter_map(|line| line.split_once("fn ")?.1.split(['(', '<']).next());
    let coordinates = code
        .split("coordinate!")
        .skip(1)
        .filter_map(|call| call.lines().map(str::trim).find(|line| line.starts_with(char::is_uppercase)));
    items.chain(keys).chain(functions).chain(coordinates).map(String::from).collect()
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
            TokenTree::Punct(mark) if continues && mark.as_char() == '*' => paths.last_mut().unwrap().push("*".into()),
            TokenTree::Punct(_) | TokenTree::Literal(_) => {}
        }
    }
    paths
}
