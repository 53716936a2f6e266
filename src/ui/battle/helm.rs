//! The movement and attack menus: a pad of directions, the weapons, and the orders that last several turns.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{BattleScreen, cheats, input};
use crate::play::{Game, Intent, Playback};
use crate::rules::{BeamKind, Direction, Order, Prompt, Refusal, Sector};
use crate::tactics::standing_order::Task;
use crate::ui::Hud;
use crate::ui::advice::Advice;
use crate::ui::keys::KeyAction;
use crate::ui::signs;
use crate::ui::targeting::Targeting;
use crate::ui::theme::{self, Palette, size};
use crate::ui::widgets::{self, Button};

const ROW: f32 = 30.0;
const PAD_ROW: f32 = 38.0;
const SPACING: f32 = 5.0;

pub(super) const HEIGHT: f32 = 48.0 + 3.0 * (PAD_ROW + SPACING) + 3.0 * (ROW + SPACING);

pub(super) struct HelmPanel<'a, 'w> {
    pub hud: &'a mut Hud<'w>,
    pub playback: &'a Playback,
    pub game: &'a mut Game,
    pub targeting: &'a mut Targeting,
    pub pointed_at: Option<Sector>,
}

impl HelmPanel<'_, '_> {
    /// Its title is the step that the turn is at. Returns the sector whose button is under the pointer or has the focus.
    pub fn show(&mut self, rect: Rect, screen: &BattleScreen, advice: &mut Advice) -> Option<Sector> {
        let (ctx, turn) = (self.hud.ctx(), self.playback.view.turn());
        let palette = Palette::of(&ctx);
        let step = screen.steps.iter().position(|(_, phases)| turn.ending.is_none() && phases.contains(&turn.phase));
        let accent = if self.playback.prompt().is_some_and(Prompt::is_attack) { palette.red } else { palette.amber };
        let mut considered = None;
        widgets::panel(&ctx, "helm", rect, (step.map_or("Helm", |step| screen.steps[step].0), accent), |ui| {
            ui.spacing_mut().item_spacing = vec2(SPACING, SPACING);
            let across = |ui: &Ui, count: f32| (ui.available_width() + SPACING) / count - SPACING;
            let (half, third) = (across(ui, 2.0), across(ui, 3.0));
            for row in [[7, 8, 9], [4, 5, 6], [1, 2, 3]] {
                ui.horizontal(|ui| {
                    row.into_iter().for_each(|digit| considered = self.pad_button(ui, digit, third).or(considered))
                });
            }
            ui.horizontal(|ui| self.weapons(ui));
            ui.horizontal(|ui| self.standing_orders(ui, half));
            let has_cheats = screen.has_cheat_menu && !self.hud.files.is_kiosk();
            ui.horizontal(|ui| {
                advice.buttons(ui, self.hud, self.playback, self.game, if has_cheats { third - 5.0 } else { half });
                let button = Button::new("Cheats").key(self.hud.key_name(KeyAction::Cheats)).wide(ui).height(28.0);
                if has_cheats && (button.clicked(ui) || self.hud.pressed(KeyAction::Cheats)) {
                    self.hud.dialogs.open(cheats::menu());
                }
            });
        });
        let painter = ctx.layer_painter(bevy_egui::egui::LayerId::background());
        for index in 0..screen.steps.len() {
            let corner = rect.right_top() + vec2(-14.0 - 9.0 * (screen.steps.len() - index) as f32, 15.0);
            painter.rect_filled(
                Rect::from_min_size(corner, vec2(7.0, 9.0)),
                0.0,
                if Some(index) == step { accent } else { palette.hovered },
            );
        }
        considered
    }

    fn standing_orders(&mut self, ui: &mut Ui, width: f32) {
        let view = &self.playback.view;
        let is_over = view.turn().ending.map(|_| Refusal::GameOver);
        for (label, action, task, width, help) in [
            ("Wait", KeyAction::Warp, Task::Wait, width - 16.0, "Hold, turn after turn, until something changes."),
            (
                "Keep firing",
                KeyAction::EndTurn,
                Task::keep_firing(view, self.pointed_at),
                width + 16.0,
                "Fire at the nearest enemy, or a hidden one that comes alongside, for as long as that is safe.",
            ),
        ] {
            let button =
                Button::new(label).key(self.hud.key_name(action)).width(width).height(ROW).unless(is_over.as_ref());
            if (button.show(ui).on_hover_text(help).clicked() || self.hud.pressed(action)) && is_over.is_none() {
                self.game.ask(Intent::Task(task));
            }
        }
    }

    fn pad_button(&mut self, ui: &mut Ui, digit: i32, width: f32) -> Option<Sector> {
        let Self { hud, playback, game, targeting, .. } = self;
        let (palette, view) = (Palette::of(ui.ctx()), &playback.view);
        let (direction, here) =
            (Direction::from_keypad(digit), view.player().map(|player| player.at).unwrap_or_default());
        let order = direction.map_or(Order::Pass, |direction| Order::toward(direction, here, playback.prompt()));
        // While the picture catches up the pad stays live, since a press then is kept for the next prompt.
        let refusal =
            view.check(order).err().filter(|_| !playback.is_busy() && !game.has_next_order(playback, &hud.prefs));
        let is_attacking =
            playback.prompt().is_some_and(Prompt::is_attack) && !game.has_next_order(playback, &hud.prefs);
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
        let response =
            Button::new(&label).blank().width(width).height(PAD_ROW).primary(is_shot).unless(refusal).show(ui);
        let (rect, painter) = (response.rect, ui.painter());
        match direction {
            Some(direction) => widgets::arrow(painter, rect.center(), signs::way(direction), 8.5, colour),
            None => {
                painter.text(
                    rect.center() + vec2(0.0, 3.0),
                    Align2::CENTER_CENTER,
                    if is_attacking { "Pass" } else { "Hold" },
                    theme::body(size::BODY),
                    colour,
                );
            }
        }
        let key_colour = if is_shot { palette.ink } else { palette.dim };
        painter.text(rect.left_top() + vec2(7.0, 4.0), Align2::LEFT_TOP, digit, theme::strong(size::KEY), key_colour);
        let laptop_key = KeyAction::for_digit(digit).map(|action| hud.key_name(action)).unwrap_or_default();
        painter.text(
            rect.right_top() + vec2(-7.0, 4.0),
            Align2::RIGHT_TOP,
            laptop_key,
            theme::strong(size::KEY),
            key_colour,
        );

        if response.clicked() && is_allowed {
            input::steer(direction, view, game, targeting);
        }
        (is_allowed && widgets::is_pointed_at(&response)).then_some(sector)
    }

    fn weapons(&mut self, ui: &mut Ui) {
        let Self { hud, playback, game, targeting, .. } = self;
        let Some(parts) = playback.view.player().map(|player| &player.parts) else { return };
        let beam = parts.beam.map(|beam| match beam.kind {
            BeamKind::Phasers => "Phasers",
            BeamKind::Disruptors => "Disruptors",
            BeamKind::Antiproton => "Antiproton",
        });
        let torpedo = parts.quantum_torpedo.map(|_| "Torpedo");
        let width =
            if beam.and(torpedo).is_some() { (ui.available_width() - SPACING) / 2.0 } else { ui.available_width() };
        for (name, weapon, action) in
            [(torpedo, Targeting::Torpedo, KeyAction::Torpedo), (beam, Targeting::Beam, KeyAction::Phasers)]
        {
            let Some(name) = name else { continue };
            let refusal = input::weapon_refusal(weapon, playback);
            let button = Button::new(name)
                .key(hud.key_name(action))
                .width(width)
                .height(ROW)
                .selected(**targeting == weapon)
                .unless(refusal.as_ref());
            if button.show(ui).clicked() || hud.pressed(action) {
                match refusal {
                    Some(reason) => game.refuse(reason),
                    None => input::choose_weapon(weapon, &playback.view, game, targeting),
                }
            }
        }
    }
}
