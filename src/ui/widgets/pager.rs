//! A long list, a page at a time.

use std::ops::Range;

use bevy_egui::egui::Ui;

use super::{Button, note};

/// Returns the rows to show. It draws its buttons only if there is more than one page.
pub fn pager(ui: &mut Ui, page: &mut usize, rows: usize, rows_on_page: usize) -> Range<usize> {
    let last = rows.saturating_sub(1) / rows_on_page;
    *page = last.min(*page);
    let shown = *page * rows_on_page..rows.min((*page + 1) * rows_on_page);
    if last > 0 {
        ui.horizontal(|ui| {
            let now = *page;
            let leaps =
                [("First", 0), ("Previous", now.saturating_sub(1)), ("Next", last.min(now + 1)), ("Last", last)];
            // A narrow list has no room for the long leaps.
            let is_roomy = ui.available_width() > 450.0;
            for &(label, to) in if is_roomy { &leaps[..] } else { &leaps[1..3] } {
                let refusal = (to == now).then_some("There is no more that way.");
                if Button::new(label).height(26.0).repeatable().unless(refusal).clicked(ui) {
                    *page = to;
                }
            }
            note(ui, format!("{} to {} of {rows}", shown.start + 1, shown.end));
        });
    }
    shown
}
