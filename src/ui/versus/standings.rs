//! The harm that each player has done, and what would win.

use crate::presentation::Art;
use crate::rules::View;
use crate::ui::engagement::outlook::Outlook;
use crate::ui::theme::{Palette, size};
use crate::ui::widgets::{self, Column, bold};
use crate::words::{self, versus};

pub fn standings(column: &mut Column, _: &Art, view: &View, (briefing, _): (&str, &Outlook)) {
    let (palette, standings) = (Palette::of(&column.ctx), versus::standings(view));
    column.panel("standings", ("Harm done", palette.amber), |ui| {
        ui.columns(2, |columns| {
            for (ui, (player, round)) in columns.iter_mut().zip(standings) {
                ui.vertical_centered(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.label(bold(player.to_string(), size::BODY, palette.commander(player)));
                    ui.label(bold(
                        round.map_or("–".into(), |round| round.harm.to_string()),
                        size::TITLE,
                        palette.commander(player),
                    ));
                    widgets::note(ui, if round.is_some() { "as the raiders" } else { "raids next" });
                });
            }
        });
        if let ([(_, Some(first)), (chaser, Some(second))], None) = (standings, view.turn().ending) {
            let line = match first.harm.checked_sub(second.harm) {
                Some(behind) => format!("{chaser} needs {} more to lead.", behind + 1),
                None => format!("{chaser} has done enough."),
            };
            widgets::text(ui, line, size::BODY, palette.amber);
        }
        widgets::text(ui, words::objective(view), size::BODY, palette.text);
        if !briefing.is_empty() {
            widgets::note(ui, briefing);
        }
    })
}
