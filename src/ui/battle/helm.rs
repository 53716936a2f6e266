//! The movement and attack menus: a pad of directions, and the weapons.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{cheats, input};
use crate::play::{Game, Playback};
use crate::rules::{BeamKind, Direction, Order, Prompt, Sector};
use crate::ui::Hud;
use crate::ui::keys::KeyAction;
use crate::ui::panels::advice::Advice;
use crate::ui::targeting::Targeting;
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{self, Button};

/// Returns the sector whose button is under the pointer or has the focus.
pub(super) fn show(
    hud: &mut Hud,
    rect: Rect,
    has_cheat_menu: bool,
    playback: &Playback,
    game: &mut Game,
    targeting: &mut Targeting,
    advice: &mut Advice,
) -> Option<Sector> {
    let ctx = hud.ctx();
    let palette = Palette::of(&ctx);
    let title = if playback.prompt().is_some_and(Prompt::is_attack) {
        ("Attack", palette.red)
    } else {
        ("Helm", palette.amber)
    };
    let mut considered = None;
    widgets::panel(&ctx, "helm", rect, title, |ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        ui.add_space(2.0);
        for row in [[7, 8, 9], [4, 5, 6], [1, 2, 3]] {
            let width = (ui.available_width() - 12.0) / 3.0;
            ui.horizontal(|ui| {
                for digit in row {
                    considered = pad_button(ui, hud, digit, width, playback, game, targeting).or(considered);
                }
            });
        }
        ui.add_space(2.0);
        weapons(ui, hud, playback, game, targeting);
        ui.add_space(2.0);
        let has_cheats = has_cheat_menu && !hud.files.is_kiosk();
        let width = if has_cheats { (ui.available_width() - 26.0) / 3.0 } else { (ui.available_width() - 6.0) / 2.0 };
        ui.horizontal(|ui| {
            advice.buttons(ui, hud, playback, game, width);
            if has_cheats
                && (Button::new("Cheats").key(hud.key_name(KeyAction::Cheats)).wide(ui).height(28.0).clicked(ui)
                    || hud.pressed(KeyAction::Cheats))
            {
                hud.dialogs.open(cheats::menu());
            }
        });
    });
    considered
}

fn pad_button(
    ui: &mut Ui,
    hud: &Hud,
    digit: i32,
    width: f32,
    playback: &Playback,
    game: &mut Game,
    targeting: &mut Targeting,
) -> Option<Sector> {
    let (palette, view) = (Palette::of(ui.ctx()), &playback.view);
    let (direction, here) = (Direction::from_keypad(digit), view.player().map(|player| player.at).unwrap_or_default());
    let order = direction.map_or(Order::Pass, |direction| Order::toward(direction, here, playback.prompt()));
    // While the picture catches up the pad stays live, since a press then is kept for the next prompt.
    let refusal = view.check(order).err().filter(|_| !playback.is_busy() && !game.has_next_order(playback, &hud.prefs));
    let is_attacking = playback.prompt().is_some_and(Prompt::is_attack) && !game.has_next_order(playback, &hud.prefs);
    let sector = direction.map_or(here, |direction| here.toward(direction));
    let is_shot = is_attacking && view.enemies().any(|enemy| enemy.at == sector);

    let label = direction.map_or_else(|| "Hold".to_owned(), |direction| direction.to_string());
    let colour = if is_shot {
        palette.ink
    } else if refusal.is_some() {
        palette.dim.gamma_multiply(0.5)
    } else {
        palette.text
    };
    let is_allowed = refusal.is_none();
    let response = Button::new(&label).blank().width(width).height(48.0).primary(is_shot).unless(refusal).show(ui);
    let (rect, painter) = (response.rect, ui.painter());
    match direction.map(Direction::offset) {
        Some((rows, cols)) => widgets::arrow(painter, rect.center(), vec2(cols as f32, rows as f32), 8.5, colour),
        None => drop(painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            if is_attacking { "Pass" } else { "Hold" },
            theme::body(14.0),
            colour,
        )),
    }
    let key_colour = if is_shot { palette.ink } else { palette.dim };
    painter.text(rect.left_top() + vec2(7.0, 4.0), Align2::LEFT_TOP, digit, theme::strong(11.0), key_colour);
    let laptop_key = KeyAction::for_digit(digit).map(|action| hud.key_name(action)).unwrap_or_default();
    painter.text(rect.right_top() + vec2(-7.0, 4.0), Align2::RIGHT_TOP, laptop_key, theme::strong(11.0), key_colour);

    if response.clicked() && is_allowed {
        input::steer(direction, view, game, targeting);
    }
    (is_allowed && (response.hovered() || response.has_focus())).then_some(sector)
}

fn weapons(ui: &mut Ui, hud: &mut Hud, playback: &Playback, game: &mut Game, targeting: &mut Targeting) {
    let Some(parts) = playback.view.player().map(|player| &player.parts) else { return };
    let beam = parts.beam.map(|beam| match beam.kind {
        BeamKind::Phasers => "Phasers",
        BeamKind::Disruptors => "Disruptors",
        BeamKind::Antiproton => "Antiproton beam",
    });
    let torpedo = parts.quantum_torpedo.map(|_| "Quantum torpedo");
    for (name, weapon, action) in
        [(torpedo, Targeting::Torpedo, KeyAction::Torpedo), (beam, Targeting::Beam, KeyAction::Phasers)]
    {
        let Some(name) = name else { continue };
        let refusal = input::weapon_refusal(weapon, playback);
        let button = Button::new(name)
            .key(hud.key_name(action))
            .wide(ui)
            .selected(*targeting == weapon)
            .unless(refusal.as_ref());
        if button.show(ui).clicked() || hud.pressed(action) {
            match refusal {
                Some(reason) => game.refuse(reason),
                None => input::choose_weapon(weapon, &playback.view, game, targeting),
            }
        }
    }
}
