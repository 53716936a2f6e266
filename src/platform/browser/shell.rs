//! What passes between the game and its page.

use std::io;
use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./browser.js")]
extern "C" {
    fn page_address() -> String;
    fn ask_for_text() -> Option<String>;
    pub fn ask_for_file();
    fn take_brought_name() -> Option<String>;
    fn brought_bytes(name: &str, most: f64) -> Option<Vec<u8>>;
    fn download(name: &str, text: &str);
    pub fn is_probed() -> bool;
    fn set_probe(json: &str);
}

pub const IS_PAGE: bool = true;

pub fn link_to(fragment: &str) -> Option<String> {
    Some(format!("{}#{fragment}", page_address()))
}

/// A page may read the clipboard only as the player pastes, so a button has to ask for that.
pub fn text_to_paste(_: impl FnOnce() -> Option<String>) -> Option<String> {
    ask_for_text()
}

/// A file that has just been chosen or dropped. It can be read by this name until another is.
pub fn newly_brought() -> Option<PathBuf> {
    take_brought_name().map(PathBuf::from)
}

pub(super) fn brought_file(name: &Path, most: u64) -> Option<Vec<u8>> {
    brought_bytes(&name.to_string_lossy(), most as f64)
}

pub fn hand_over(name: &str, text: &str) -> io::Result<String> {
    download(name, text);
    Ok(format!("{name}, among your downloads"))
}

pub fn report_to_probe(json: &str) -> io::Result<()> {
    set_probe(json);
    Ok(())
}
