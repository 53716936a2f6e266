//! The break between a match's rounds, and its result.

use bevy::prelude::KeyCode;
use bevy_egui::egui::Ui;

use super::onward::onward;
use crate::presentation::{Art, Picture};
use crate::rules::{Commander, Content, Ending, Side, View};
use crate::ui::hud::{Dialog, DialogFate};
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, Button, bold, modal};
use crate::words::{self, versus};

pub fn swap_sides() -> Dialog {
    Dialog::in_game("swap_sides", |hud, game, _| {
        let (ctx, view) = (hud.ctx(), game.record.view());
        let (palette, [(first, round), (second, _)]) = (Palette::of(&ctx), versus::standings(&view));
        modal(&ctx, ("Swap sides", palette.amber), 560.0, |ui| {
            let round = round.unwrap_or_default();
            ui.vertical_centered(|ui| {
                ui.label(bold(format!("{first} {}.", versus::summary(round)), size::HEADING, palette.commander(first)));
                ui.label(bold(
                    format!("{second} needs {} to beat it.", round.harm + 1),
                    size::HEADING,
                    palette.commander(second),
                ));
            });
            ui.columns(2, |columns| {
                for (ui, player) in columns.iter_mut().zip(Commander::BOTH) {
                    ui.vertical_centered(|ui| {
                        let ship = view.ships().iter().find(|ship| ship.parts.commander == Some(player));
                        ship.map(|ship| widgets::picture(ui, &hud.art, Picture::Ship(ship.class, ship.side), 130.0));
                        ui.label(theme::caps(
                            &format!("{player}: {}", versus::side_of(player, &view)),
                            size::LARGE,
                            palette.commander(player),
                        ));
                    });
                }
            });
            ui.add_space(space::GAP);
            let begins =
                Button::new("Begin round 2").key("Enter").wide(ui).height(44.0).primary(true).first(true).clicked(ui);
            DialogFate::close_if(begins || hud.keys.take(KeyCode::Escape))
        })
    })
}

pub(super) fn end() -> Dialog {
    Dialog::in_game("end", |hud, game, _| {
        let (ctx, view) = (hud.ctx(), game.record.view());
        let Some(ending) = view.turn().ending else { return DialogFate::Close };
        let (headline, _) = words::ending(ending, view.rules());
        modal(&ctx, (headline, Palette::of(&ctx).amber), 680.0, |ui| {
            match_result(ui, &hud.art, &view);
            ui.add_space(space::GAP);
            // Somebody has won, whoever it was, so what is offered first is another board.
            ui.horizontal(|ui| onward(ui, hud, &game.record, crate::rules::Outcome::Draw));
            DialogFate::close_if(hud.keys.take(KeyCode::Escape))
        })
    })
}

/// The two raids side by side.
pub fn match_result(ui: &mut Ui, art: &Art, view: &View) {
    let (palette, standings) = (Palette::of(ui.ctx()), versus::standings(view));
    let winner = match view.turn().ending {
        Some(Ending::FirstPlayerWon) => Some(Commander::First),
        Some(Ending::SecondPlayerWon) => Some(Commander::Second),
        _ => None,
    };
    let raider = Content::built_in().engagement.versus.ships[0];
    ui.columns(2, |columns| {
        for (ui, (player, round)) in columns.iter_mut().zip(standings) {
            widgets::card(ui, |ui| {
                ui.vertical_centered(|ui| {
                    let (has_won, colour) = (winner == Some(player), palette.commander(player));
                    ui.label(theme::caps(&player.to_string(), size::HEADING, colour));
                    let place = widgets::picture(ui, art, Picture::Ship(raider, Side::Enemy), 110.0);
                    if has_won {
                        crate::ui::signs::tag(
                            ui.painter(),
                            place.center_bottom(),
                            bevy_egui::egui::Align2::CENTER_BOTTOM,
                            "WINNER",
                            size::LARGE,
                            colour,
                        );
                    }
                    ui.label(bold(
                        round.map_or("–".into(), |round| format!("{} harm", round.harm)),
                        size::BANNER,
                        colour,
                    ));
                    widgets::note(
                        ui,
                        round.map_or("Did not raid".into(), |round| {
                            format!("{} lost", words::count(round.ships_lost, "raider"))
                        }),
                    );
                });
            });
        }
    });
    if matches!(standings, [(_, Some(first)), (_, Some(second))] if first.harm == second.harm && winner.is_some()) {
        ui.vertical_centered(|ui| {
            widgets::text(ui, "The harm is level, so the fewer ships lost decides it.", size::LEAD, palette.text)
        });
    }
}
