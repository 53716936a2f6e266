//! Where the sounds' files come from.

#[cfg(not(target_family = "wasm"))]
pub(super) fn sound_file(name: &str) -> Option<&'static [u8]> {
    static FILES: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets/sound");
    Some(FILES.get_file(name)?.contents())
}

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen(raw_module = "./browser.js")]
extern "C" {
    /// A page fetches them once the game is on screen.
    pub(super) fn sound_file(name: &str) -> Option<Vec<u8>>;
}
