//! Skirmish's cheat menu, and Duel's hidden one.

use bevy::prelude::KeyCode;
use bevy_egui::egui::Ui;

use crate::play::{Game, Playback};
use crate::rules::{Aim, Cheat, Order, Scene, Side};
use crate::ui::Hud;
use crate::ui::hud::{Dialog, DialogFate};
use crate::ui::targeting::Targeting;
use crate::ui::theme::{Palette, space};
use crate::ui::widgets::{self, Button, modal};
use crate::words;

const MOST_LISTED: usize = 9;

fn item(ui: &mut Ui, hud: &mut Hud, name: &str, key: KeyCode, is_on: Option<bool>, effect: &str) -> bool {
    let label = is_on.map_or_else(|| name.to_owned(), |is_on| format!("{name}: {}", if is_on { "on" } else { "off" }));
    let button = Button::new(&label).key(crate::ui::key_names::label(key)).selected(is_on == Some(true)).wide(ui);
    let is_chosen = button.clicked(ui) || hud.keys.take(key);
    ui.add_space(-space::TIGHT);
    widgets::note(ui, format!("    {effect}"));
    ui.add_space(space::GAP);
    is_chosen
}

fn invulnerability(ui: &mut Ui, hud: &mut Hud, scene: &Scene) -> bool {
    let is_on = scene.player().is_some_and(|player| player.parts.invulnerable.is_some());
    item(ui, hud, "Invulnerability", KeyCode::KeyI, Some(is_on), "No attack harms you.")
}

fn leave(ui: &mut Ui, hud: &mut Hud, key: &str) -> bool {
    ui.add_space(space::TIGHT);
    Button::new("Back").key(key).wide(ui).primary(true).first(true).clicked(ui) || hud.keys.take(KeyCode::Escape)
}

/// The four cheats as buttons. Returns whether one was chosen.
pub fn switches(ui: &mut Ui, hud: &mut Hud, game: &mut Game) -> bool {
    let covert = Some(game.record.scene().switches.covert_sensors);
    let protects = invulnerability(ui, hud, game.record.scene());
    let slips = item(ui, hud, "Quantum slipstream", KeyCode::KeyS, None, "Move to any free sector.");
    let fires = item(ui, hud, "Photonic cannon", KeyCode::KeyP, None, "Destroy any one ship, cloaked or not.");
    let senses = item(ui, hud, "Covert sensors", KeyCode::KeyC, covert, "List every enemy, cloaked or not.");
    match (protects, slips, fires, senses) {
        (true, ..) => game.order(Order::Cheat(Cheat::Invulnerable)),
        (_, true, ..) => *hud.targeting = Targeting::Slipstream,
        (.., true, _) => hud.dialogs.open(Dialog::in_game("cannon_target", cannon_target)),
        (.., true) => game.order(Order::Cheat(Cheat::Sensors)),
        _ => return false,
    }
    true
}

pub(super) fn menu() -> Dialog {
    Dialog::in_game("cheats", |hud, game, _| show_menu(hud, game))
}

fn show_menu(hud: &mut Hud, game: &mut Game) -> DialogFate {
    let ctx = hud.ctx();
    modal(&ctx, ("Cheats", Palette::of(&ctx).violet), 340.0, |ui| {
        widgets::note(ui, "They use up no step, and keep the game off the score table.");
        DialogFate::close_if(switches(ui, hud, game) | leave(ui, hud, "Esc"))
    })
}

/// A list as well as the board, since a cloaked ship cannot be pointed at.
fn cannon_target(hud: &mut Hud, game: &mut Game, playback: &Playback) -> DialogFate {
    let (ctx, view) = (hud.ctx(), &playback.view);
    let hidden = view
        .contacts
        .iter()
        .map(|contact| (contact.id, format!("{}, hidden", words::ship_name(contact.class, &contact.parts))));
    let in_sight = view.ships().iter().filter(|ship| ship.side != Side::Player);
    let mut ships: Vec<_> = hidden
        .chain(in_sight.map(|ship| (ship.id, format!("{} at {}", words::ship_name(ship.class, &ship.parts), ship.at))))
        .collect();
    ships.truncate(MOST_LISTED);
    ships.sort();
    modal(&ctx, ("Photonic cannon", Palette::of(&ctx).violet), 340.0, |ui| {
        let digit = hud.keys.digit(&hud.prefs);
        for ((id, name), number) in ships.iter().zip(1..) {
            if Button::new(name).key(number.to_string()).wide(ui).clicked(ui) || digit == Some(number) {
                game.order(Order::Cheat(Cheat::Cannon(Aim::Ship(*id))));
                return DialogFate::Close;
            }
        }
        let points = Button::new("Pick on the board").key("P").wide(ui).clicked(ui) || hud.keys.take(KeyCode::KeyP);
        if points {
            *hud.targeting = Targeting::Cannon;
        }
        DialogFate::close_if(points | leave(ui, hud, "Esc"))
    })
}

pub(super) fn hidden_menu() -> Dialog {
    Dialog::in_game("hidden_menu", |hud, game, _| show_hidden_menu(hud, game))
}

fn show_hidden_menu(hud: &mut Hud, game: &mut Game) -> DialogFate {
    let ctx = hud.ctx();
    modal(&ctx, ("Hidden menu", Palette::of(&ctx).violet), 340.0, |ui| {
        if invulnerability(ui, hud, game.record.scene()) {
            game.order(Order::Cheat(Cheat::Invulnerable));
        }
        if item(
            ui,
            hud,
            "Debug mode",
            KeyCode::KeyD,
            Some(game.record.scene().switches.debug),
            "Log every move, roll and hull.",
        ) {
            game.order(Order::Cheat(Cheat::Debug));
        }
        let leaves = leave(ui, hud, "X") || hud.keys.take(KeyCode::KeyX);
        widgets::note(ui, "This visit has used up your step.");
        if leaves {
            game.order(Order::LeaveHiddenMenu);
        }
        DialogFate::close_if(leaves)
    })
}
