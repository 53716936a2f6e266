//! The questions that are asked before anything is lost.

use std::sync::Arc;

use bevy::prelude::{AppExit, KeyCode};
use bevy_egui::egui;

use crate::play::{Playback, Request};
use crate::record::Saved;
use crate::rules::engagement::EngagementOrder;
use crate::rules::{Commander, Order};
use crate::tactics::Captain;
use crate::ui::Hud;
use crate::ui::hud::{Dialog, DialogFate};
use crate::ui::theme::{Palette, size, space};
use crate::ui::widgets::{self, Button, modal};
use crate::words;

/// The safe answer has the focus, and Esc gives it. `act` is what the answer labelled `yes` does.
fn confirm(hud: &mut Hud, title: &str, question: &str, yes: &str, act: impl FnOnce(&mut Hud)) -> DialogFate {
    let ctx = hud.ctx();
    let palette = Palette::of(&ctx);
    let (cancels, agrees) = modal(&ctx, (title, palette.red), 400.0, |ui| {
        widgets::text(ui, question, size::LEAD, palette.text);
        ui.add_space(space::GAP);
        let width = (ui.available_width() - 8.0) / 2.0;
        let answers = |ui: &mut egui::Ui| {
            let cancel = Button::new("Cancel").key("Esc").width(width).primary(true).first(true);
            let cancels = cancel.clicked(ui) || hud.keys.take(KeyCode::Escape);
            (cancels, Button::new(yes).key("Y").width(width).clicked(ui) || hud.keys.take(KeyCode::KeyY))
        };
        ui.horizontal(answers).inner
    });
    if agrees {
        act(hud);
    }
    DialogFate::close_if(cancels || agrees)
}

pub(super) fn quit_verb(playback: &Playback) -> &'static str {
    words::of(playback.view.game()).give_up
}

pub fn quit() -> Dialog {
    Dialog::in_game("quit", |hud, game, playback| {
        let verb = quit_verb(playback);
        confirm(hud, &format!("{verb}?"), "This ends the game, and it cannot be continued.", verb, |hud| {
            game.order(Order::Quit);
            hud.dialogs.clear();
        })
    })
}

/// For a game that is more than the battle on the board. `whole` is what it is called.
pub(super) fn restart(whole: &'static str) -> Dialog {
    Dialog::in_game("restart", move |hud, game, _| {
        let mut question =
            format!("This begins the whole {whole} again, with the same seed, and not just this part of it.");
        if hud.files.keeps_games() {
            question += &format!(" The {whole} that you leave stays under Saves and scenarios.");
        }
        confirm(hud, &format!("Restart the {whole}?"), &question, "Restart", |hud| {
            hud.request(Request::Start(game.record.setup.clone()));
        })
    })
}

/// Both players end a go with the same key, so a second press of it must not be what ends the other's.
pub fn skip_go(player: Commander) -> Dialog {
    Dialog::in_game("skip_go", move |hud, game, _| {
        let question =
            format!("It is {player}'s turn, and the cruiser has not acted yet. Let the raiders fire anyway?");
        confirm(hud, "Skip your turn?", &question, "Skip my turn", |_| {
            game.order(EngagementOrder::End.into());
        })
    })
}

pub fn first_hint() -> Dialog {
    Dialog::in_game("hint", |hud, game, _| {
        let question =
            "If you take a hint, winning this War will not open the next rank. Medals and the score still count.";
        confirm(hud, "Take a hint?", question, "Take hints", |hud| {
            game.record.note_hint();
            hud.files.keep(&mut game.record);
        })
    })
}

pub fn first_autopilot() -> Dialog {
    Dialog::in_game("autopilot", |hud, game, _| {
        let question = "It plays battles and the map until you stop it. This War will then earn no more medals, and no rank or score.";
        confirm(hud, "Let the autopilot fly?", question, "Let it fly", |_| game.set_autopilot(Some(Captain::Ace)))
    })
}

pub fn exit() -> Dialog {
    Dialog::new("exit", |hud| {
        confirm(hud, "Leave Transwarp?", "Any game in progress is saved.", "Leave", |hud| {
            hud.exit.write(AppExit::Success);
        })
    })
}

pub fn delete(saved: Arc<Saved>) -> Dialog {
    Dialog::new("delete", move |hud| {
        let question = format!("“{}” will be gone for good.", saved.name);
        confirm(hud, "Delete this game?", &question, "Delete", |hud| {
            let deleted = hud.files.home.delete(&saved);
            hud.files.or_tell(deleted);
            hud.files.look_again();
        })
    })
}
