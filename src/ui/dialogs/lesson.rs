//! The end of an Academy lesson: what was learnt, or what to try.

use bevy::prelude::KeyCode;

use super::onward::{next_battle, onward};
use crate::presentation::Picture;
use crate::rules::Outcome;
use crate::ui::hud::{Dialog, DialogFate};
use crate::ui::panels::{celebration, crew};
use crate::ui::theme::{Palette, size};
use crate::ui::widgets::{self, modal};
use crate::words;

const GRADUATION: &str =
    "That was the last lesson, and you are a cadet no longer. There is a War on, Captain, and we need you in it.";

pub(super) fn end() -> Dialog {
    Dialog::in_game("end", |hud, game, _| {
        let (ctx, palette, record) = (hud.ctx(), Palette::of(&hud.ctx()), &game.record);
        let (Some(ending), scenario) = (record.scene().turn.ending, &record.setup.scenario) else {
            return DialogFate::Close;
        };
        let is_won = ending.outcome() == Outcome::Won;
        let graduates = is_won && next_battle(scenario).is_none();
        let title = match (graduates, is_won) {
            (true, _) => ("You have graduated", palette.amber),
            (_, true) => ("Well done", palette.green),
            _ => ("Not quite", palette.amber),
        };
        modal(&ctx, title, 680.0, |ui| {
            match record.opening.player().filter(|_| is_won) {
                Some(ship) => celebration::show(
                    ui,
                    hud,
                    Picture::Ship(ship.class, ship.side),
                    title.1,
                    if graduates { 220.0 } else { 150.0 },
                ),
                None => {
                    widgets::text(ui, words::ending(ending, scenario.rules()).1, size::LARGE, palette.text);
                }
            }
            let afterword = words::afterword(scenario, ending.outcome());
            let said: Vec<_> = afterword.into_iter().chain(graduates.then_some(GRADUATION)).collect();
            widgets::card(ui, |ui| crew::speech(ui, &hud.art, &said.join("\n\n")));
            if is_won && !graduates {
                widgets::note(ui, "The lessons are optional: the War explains each new thing as you meet it.");
            }
            widgets::foot(ui, |ui| onward(ui, hud, record, ending.outcome()));
            DialogFate::close_if(hud.keys.take(KeyCode::Escape))
        })
    })
}
