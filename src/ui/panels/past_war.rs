//! What a finished War has to show for itself.

use bevy_egui::egui::{Color32, Sense, Ui, Vec2};

use crate::presentation::{Art, Picture};
use crate::record::{Honours, PastWar};
use crate::rules::Locked;
use crate::ui::theme::{Palette, size};
use crate::ui::widgets;
use crate::words::war::{self, medals};
use crate::words::{capitalised, count, in_a_list};

/// What one War has brought: the next rank, its medals, and what they open.
pub fn earned_in(ui: &mut Ui, art: &Art, past: &PastWar, honours: &Honours) {
    let (palette, earned) = (Palette::of(ui.ctx()), past.game.map(|game| honours.earned_in(game)).unwrap_or_default());
    ui.spacing_mut().item_spacing.y = 3.0;
    if let Some(level) = past.rank_opened() {
        let label = format!("{} is open", war::rank(level));
        let response =
            widgets::text(ui, format!("{label} to this ship. {}", level.data().text), size::NOTE, palette.green);
        widgets::mark(ui.ctx(), &label, response.rect);
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for &medal in &earned {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(40.0), Sense::hover());
            widgets::paint_picture(ui.painter(), art, Picture::Medal(medal), rect, Color32::WHITE);
            response.on_hover_text(format!("{}. {}", medal.data().name, medals::card(medal)));
        }
    });
    let names = |locks: Vec<Locked>| in_a_list(&locks.into_iter().map(medals::locked).collect::<Vec<_>>());
    let opened: Vec<_> = honours.opened_by_last(earned.len()).map(|unlock| unlock.opens).collect();
    if !opened.is_empty() {
        widgets::text(ui, format!("Now open: {}.", names(opened)), size::NOTE, palette.amber);
    }
    if let Some(next) = honours.closed().next() {
        let more = count(next.medals - honours.count(), "more medal");
        widgets::note(ui, format!("{} is {more} away.", capitalised(&medals::locked(next.opens))));
    }
}

/// For a War of the day.
pub fn share_button(ui: &mut Ui, war: &PastWar) {
    let Some(line) = war.line_to_share() else { return };
    widgets::note(ui, &line);
    widgets::copy_button(ui, line, "war&today");
}
