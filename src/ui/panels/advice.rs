//! The ace's hint, the autopilot switch, and the line under the board that says what to do.

use bevy_egui::egui::{self, Align, Rect, Stroke, StrokeKind, Ui};

use crate::play::{Game, Playback};
use crate::presentation::Highlight;
use crate::rules::patrol::PatrolOrder;
use crate::rules::{Order, Sector};
use crate::scenario::Tip;
use crate::tactics::{self, Captain, Hint};
use crate::ui::Hud;
use crate::ui::keys::KeyAction;
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, Button};

/// What is being advised. A hint lasts until the position changes.
#[derive(Default)]
pub struct Advice {
    hint: Option<Hint>,
    /// The tip at the last prompt, which stays up while the turn plays out.
    tip: Option<String>,
}

impl Advice {
    pub fn forget_hint(&mut self) {
        self.hint = None;
    }

    pub fn ask(&mut self, playback: &Playback, game: &mut Game) {
        game.refusal = None;
        self.hint = playback.prompt().and_then(|_| tactics::hint_avoiding(&playback.view, &game.refused_orders));
    }

    pub fn buttons(&mut self, ui: &mut Ui, hud: &mut Hud, playback: &Playback, game: &mut Game, width: f32) {
        let button = |label, action, hud: &Hud| Button::new(label).key(hud.key_name(action)).width(width).height(28.0);
        let is_off = (!hud.prefs.tactical_aids).then_some("The tactical aids are turned off in Settings.");
        if button("Hint", KeyAction::Hint, hud).unless(is_off).clicked(ui)
            || (hud.pressed(KeyAction::Hint) && is_off.is_none())
        {
            self.ask(playback, game);
        }
        if button("Auto", KeyAction::Autopilot, hud).selected(game.has_autopilot()).clicked(ui)
            || hud.pressed(KeyAction::Autopilot)
        {
            game.set_autopilot((!game.has_autopilot()).then_some(Captain::Ace));
        }
    }

    /// Says the most pressing of: a refusal, a hint, who has the helm, a mission's tip, and `prompt`.
    pub fn speak(&mut self, hud: &mut Hud, rect: Rect, playback: &Playback, game: &Game, prompt: &str) {
        let ctx = hud.ctx();
        if playback.prompt().is_some() && !game.has_next_order(playback, &hud.prefs) {
            self.tip = Tip::current(&game.record.setup.scenario.tips, &playback.view).map(|tip| tip.text.clone());
        }
        let (palette, hint) = (Palette::of(&ctx), self.hint.as_ref());
        hud.highlights.extend(hint.and_then(|hint| sector_of(hint.order, playback)).map(|at| (at, Highlight::Hint)));

        let (text, accent) = match (&game.refusal, hint, &self.tip) {
            (Some(refusal), ..) => (refusal.clone(), Some(palette.red)),
            (_, Some(hint), _) => (format!("Hint: {}", hint.reason), Some(palette.green)),
            _ if playback.view.turn().ending.is_some() => (prompt.into(), None),
            _ if game.has_autopilot() => {
                ("The ace has the helm. Give any order to take it back.".into(), Some(palette.violet))
            }
            (_, _, Some(tip)) => (tip.clone(), Some(palette.amber)),
            _ => (prompt.into(), None),
        };
        let ui = widgets::free_area(&ctx, "prompt", rect);
        let mut job = egui::text::LayoutJob::simple(
            text,
            crate::ui::theme::body(14.0),
            accent.unwrap_or(palette.text),
            rect.width() - 28.0,
        );
        job.halign = Align::Center;
        let galley = ui.painter().layout_job(job);
        // A long message grows upward over the board rather than off the screen.
        let size = galley.size() + egui::vec2(26.0, 12.0);
        let plate = Rect::from_center_size(
            egui::pos2(rect.center().x, (rect.center().y + 4.0).min(rect.bottom() + 10.0 - size.y / 2.0)),
            size,
        );
        let painter = ctx.layer_painter(egui::LayerId::background());
        painter.rect(plate, 14.0, palette.glass, Stroke::new(1.0, accent.unwrap_or(palette.edge)), StrokeKind::Inside);
        painter.galley(plate.center_top() + egui::vec2(0.0, 6.0), galley, palette.text);
    }
}

fn sector_of(order: Order, playback: &Playback) -> Option<Sector> {
    let here = playback.view.player()?.at;
    match order {
        Order::Move(at) | Order::Torpedo(at) | Order::Phasers(at) => Some(at),
        Order::Patrol(PatrolOrder::Impulse(at) | PatrolOrder::TorpedoAt(at)) => Some(at),
        Order::Fire(direction) => Some(here.toward(direction)),
        Order::Pass => Some(here),
        _ => None,
    }
}
