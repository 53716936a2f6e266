//! Starting in a browser: as the page, or as one of its workers.

use std::process::ExitCode;

use wasm_bindgen::prelude::*;

use super::link;
use crate::platform::{Errand, work};

const ERRANDS: [Errand; 3] = [crate::play::REVIEW, crate::editor::ASSESS, crate::ui::TRY_PRESETS];

#[wasm_bindgen(raw_module = "./browser.js")]
extern "C" {
    /// Its name and its input, in a worker.
    fn own_errand() -> Option<Vec<String>>;
    /// It is taken off the address, so that a reload does not begin the game again.
    fn take_fragment() -> String;
}

/// Runs the program as the page's address asks.
pub fn run() -> ExitCode {
    let is_done = match own_errand().as_deref() {
        Some([name, input]) => {
            ERRANDS.iter().find(|errand| errand.name == name).map(|errand| (errand.run)(input, &work::Page)).is_some()
        }
        _ => crate::window::open(link::open(&take_fragment())).is_ok(),
    };
    if is_done { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
