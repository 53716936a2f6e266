//! The ace's hint, the autopilot switch, and the line that says what to do.

use std::sync::Arc;
use std::time::Duration;

use bevy_egui::egui::{self, Align, Rect, Stroke, StrokeKind, Ui};

use crate::play::{Background, Game, Playback};
use crate::presentation::Highlight;
use crate::record::PastWar;
use crate::rules::engagement::EngagementOrder;
use crate::rules::patrol::PatrolOrder;
use crate::rules::war::WarOrder;
use crate::rules::{Order, Sector};
use crate::scenario::Tip;
use crate::tactics::{self, Captain, Hint};
use crate::ui::Hud;
use crate::ui::dialogs;
use crate::ui::keys::KeyAction;
use crate::ui::theme::{self, Palette, size};
use crate::ui::widgets::{self, Button};

/// How long a frame waits for the ace or the forecast.
pub const PATIENCE: Duration = Duration::from_millis(3);
const PADDING: egui::Vec2 = egui::vec2(13.0, 6.0);

/// What is being advised. A hint lasts until the position changes.
#[derive(Default)]
pub struct Advice {
    hint: Option<Hint>,
    /// A hint that is taking longer than a frame can wait.
    awaited: Option<Background<Option<Hint>>>,
    /// The tip at the last prompt, which stays up while the turn plays out.
    tip: Option<String>,
    is_tip_hushed: bool,
    /// Whether a hint is wanted once the player has agreed to its price.
    awaits_consent: bool,
}

impl Advice {
    pub fn forget_hint(&mut self) {
        (self.hint, self.awaited, self.awaits_consent) = (None, None, false);
    }

    pub fn hinted_order(&self) -> Option<Order> {
        self.hint.as_ref().map(|hint| hint.order)
    }

    fn collect_hint(&mut self, ctx: &egui::Context) {
        match self.awaited.as_mut().map(Background::take) {
            Some(Some(hint)) => (self.hint, self.awaited) = (hint, None),
            Some(None) => ctx.request_repaint(),
            None => {}
        }
    }

    pub fn ask(&mut self, playback: &Playback, game: &mut Game) {
        (game.refusal, game.halt) = (None, None);
        self.forget_hint();
        if playback.prompt().is_some() {
            game.record.note_hint();
            let (view, refused) = (playback.view.clone(), game.refused_orders.clone());
            self.awaited = Some(Background::start(PATIENCE, move || tactics::hint_avoiding(&view, &refused)));
        }
    }

    pub fn buttons(&mut self, ui: &mut Ui, hud: &mut Hud, playback: &Playback, game: &mut Game, width: f32) {
        let button = |label| Button::new(label).width(width).height(28.0);
        let is_off = (!hud.prefs.tactical_aids).then_some("Forecasts and hints are turned off in Settings.");
        let war = |hud: &Hud, game: &Game| {
            PastWar::of(&game.record, jiff::Timestamp::now())
                .filter(|war| hud.files.keeps_games() && war.ending.is_none())
        };
        if hud.offer(ui, button("Hint").unless(is_off), KeyAction::Hint) && is_off.is_none() {
            self.awaits_consent = war(hud, game).is_some_and(|war| war.can_open_rank() && war.level.rank() > 1);
            if self.awaits_consent { hud.dialogs.open(dialogs::first_hint()) } else { self.ask(playback, game) }
        } else if self.awaits_consent && game.record.exclusions.hinted {
            self.ask(playback, game);
        }
        if hud.offer(ui, button("Auto").selected(game.has_autopilot()), KeyAction::Autopilot) {
            match game.has_autopilot() {
                true => game.set_autopilot(None),
                false if war(hud, game).is_some_and(|war| war.is_clean) => hud.dialogs.open(dialogs::first_autopilot()),
                false => game.set_autopilot(Some(Captain::Ace)),
            }
        }
    }

    /// Lets the next prompt be heard over a tip.
    pub fn hush_tip(&mut self) {
        self.is_tip_hushed = true;
    }

    pub fn speak(&mut self, hud: &mut Hud, rect: Rect, playback: &Playback, game: &Game, prompt: &str) {
        let (text, accent) = self.line(hud, playback, game, prompt);
        show_line(&hud.ctx(), rect, &text, accent);
    }

    /// The most pressing of: a refusal, a hint, why a task stopped, who has the helm, a mission's tip, and `prompt`.
    /// All but `prompt` have a colour.
    pub fn line(
        &mut self,
        hud: &mut Hud,
        playback: &Playback,
        game: &Game,
        prompt: &str,
    ) -> (String, Option<egui::Color32>) {
        let ctx = hud.ctx();
        self.collect_hint(&ctx);
        if playback.prompt().is_some() && !game.has_next_order(playback, &hud.prefs) {
            self.tip = Tip::current(&game.record.setup.scenario.tips, &playback.view).map(|tip| tip.text.clone());
        }
        let (palette, hint) = (Palette::of(&ctx), self.hint.as_ref());
        hud.highlights.extend(hint.and_then(|hint| sector_of(hint.order, playback)).map(|at| (at, Highlight::Hint)));

        let tip = if std::mem::take(&mut self.is_tip_hushed) { None } else { self.tip.as_ref() };
        match (&game.refusal, hint, tip) {
            (Some(refusal), ..) => (refusal.clone(), Some(palette.red)),
            (_, Some(hint), _) => (format!("Hint: {}", hint.reason), Some(palette.green)),
            _ if playback.view.turn().ending.is_some() => (prompt.into(), None),
            _ if let Some(halt) = &game.halt => (format!("Stopped: {halt}."), Some(palette.blue)),
            _ if game.has_standing_order() => ("Under way. Esc, or any order, stops.".into(), Some(palette.blue)),
            _ if game.has_autopilot() => {
                ("The autopilot is flying. Give any order to take over.".into(), Some(palette.violet))
            }
            (_, _, Some(tip)) => (widgets::for_the_hand(&ctx, tip), Some(palette.amber)),
            _ => (widgets::for_the_hand(&ctx, prompt), None),
        }
    }
}

fn lay_out(ctx: &egui::Context, text: &str, size: f32, width: f32) -> Arc<egui::Galley> {
    let mut job = egui::text::LayoutJob::simple(
        text.into(),
        theme::body(size),
        egui::Color32::PLACEHOLDER,
        width - 2.0 * PADDING.x - 14.0,
    );
    job.halign = Align::Center;
    ctx.fonts_mut(|fonts| fonts.layout_job(job))
}

/// Text that is too long for its place is set smaller, and then scrolls. It never covers the board.
fn show_line(ctx: &egui::Context, rect: Rect, text: &str, accent: Option<egui::Color32>) {
    let (palette, room) = (Palette::of(ctx), rect.translate(egui::vec2(0.0, 4.0)).with_max_y(rect.bottom() + 14.0));
    let mut galleys = [size::LEAD, size::BODY].into_iter().map(|size| lay_out(ctx, text, size, room.width()));
    let galley = galleys
        .find(|galley| galley.size().y + 2.0 * PADDING.y <= room.height())
        .unwrap_or_else(|| lay_out(ctx, text, size::SMALL, room.width()));
    let size = galley.size() + 2.0 * PADDING;
    egui::ScrollArea::vertical().id_salt(text).min_scrolled_height(0.0).show(
        &mut widgets::free_area(ctx, "prompt", room),
        |ui| {
            let wanted = egui::vec2(ui.available_width(), size.y.max(room.height() - 10.0));
            let (place, response) = ui.allocate_exact_size(wanted, egui::Sense::hover());
            let plate = Rect::from_center_size(place.center(), size);
            ui.painter().rect(
                plate,
                14.0,
                palette.glass,
                Stroke::new(1.0, accent.unwrap_or(palette.edge)),
                StrokeKind::Inside,
            );
            ui.painter().galley(
                plate.center_top() + egui::vec2(0.0, PADDING.y),
                galley,
                accent.unwrap_or(palette.text),
            );
            response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, text));
            ctx.accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
        },
    );
}

fn sector_of(order: Order, playback: &Playback) -> Option<Sector> {
    let here = playback.view.player()?.at;
    match order {
        Order::Move(at) | Order::Torpedo(at) | Order::Phasers(at) => Some(at),
        Order::Patrol(PatrolOrder::Impulse(at) | PatrolOrder::TorpedoAt(at)) => Some(at),
        Order::Fire(direction) => Some(here.toward(direction)),
        Order::Engagement(EngagementOrder::Act(action)) => playback.view.position()?.target(action).ok(),
        Order::War(WarOrder::Warp(at) | WarOrder::Decoy(at)) => Some(at),
        Order::Pass | Order::War(WarOrder::Wait) => Some(here),
        _ => None,
    }
}
