//! The bar that long work shows.

use indicatif::{ProgressBar, ProgressStyle};

/// It draws on standard error, and only if that is a terminal.
pub(super) fn bar(length: u64, things: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(&format!("{{wide_bar}} {{human_pos}} of {{human_len}} {things}, {{eta}} to go"));
    let bar = ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.tick();
    bar
}
