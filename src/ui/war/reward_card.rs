//! One reward's card: a picture of it at work, what it does, and what it costs.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Color32, Galley, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::presentation::Picture;
use crate::rules::Gain;
use crate::rules::war::MapPosition;
use crate::ui::form::Form;
use crate::ui::panels::{example, links};
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, Button};
use crate::ui::{Hud, signs};
use crate::words::{self, Line, Tone};

/// How much taller a card is than it is wide.
const EXTRA_HEIGHT: f32 = 202.0;
const PADDING: f32 = 12.0;
/// A long text takes room from the picture, down to this.
const LEAST_PICTURE: f32 = 90.0;
const TITLE_HEIGHT: f32 = 46.0;
const BUTTON_HEIGHT: f32 = 30.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum CardState {
    Offered { is_hinted: bool },
    AwaitsSlot,
    PassedOver,
}

/// It is laid out before it is shown, so that the cards of a row can have pictures of one size.
pub(super) struct Card<'a> {
    position: &'a MapPosition,
    gain: Gain,
    width: f32,
    name: String,
    text: Arc<Galley>,
    /// Under the signs: how it goes with the ship's items, and its price.
    remarks: Vec<Arc<Galley>>,
}

impl<'a> Card<'a> {
    pub fn new(ui: &Ui, position: &'a MapPosition, gain: Gain, width: f32) -> Self {
        let (palette, (name, text)) = (Palette::of(ui.ctx()), words::war::reward(gain, position.content));
        let lay_out = |text, font, colour| ui.painter().layout(text, font, colour, width - 2.0 * PADDING);
        let price = match (position.price_of(gain), gain) {
            (Some(price), _) => Some(format!("It has a price. {}", words::war::before_and_after(position, price))),
            (None, Gain::Module(item)) if item.breaks_rules() => Some("It is free, but it never comes off.".into()),
            _ => None,
        };
        let remark = |Line { tone, text, .. }| match tone {
            Tone::Danger => lay_out(text, theme::strong(size::NOTE), palette.red),
            Tone::Recovery => lay_out(text, theme::strong(size::NOTE), palette.green),
            _ => lay_out(text, theme::body(size::NOTE), palette.dim),
        };
        // A phone's card has no picture for this to head.
        let kind = kind_of(gain).filter(|_| Form::of(ui.ctx()).is_phone()).map(|kind| Tone::Plain.says(kind));
        let links = words::war::reward_links(position, gain);
        let remarks = kind.into_iter().chain(links).chain(price.map(|text| Tone::Danger.says(text)));
        let remarks = remarks.map(remark).collect();
        Self { position, gain, width, name, text: lay_out(text, theme::body(size::NOTE), palette.text), remarks }
    }

    pub fn room_for_picture(&self) -> f32 {
        let inside = self.width + EXTRA_HEIGHT - 2.0 * PADDING;
        (inside - TITLE_HEIGHT - self.text.size().y - self.foot_height()).min(self.width - 2.0 * PADDING)
    }

    /// Of all that is under the text.
    fn foot_height(&self) -> f32 {
        let remarks: f32 = self.remarks.iter().map(|remark| remark.size().y + space::HAIR).sum();
        self.gain.fitting().map_or(0.0, links::height) + remarks + BUTTON_HEIGHT + space::GAP
    }

    /// Returns whether it was clicked. With no `picture` it is only as tall as its words.
    pub fn show(self, ui: &mut Ui, hud: &Hud, number: usize, picture: Option<f32>, state: CardState) -> bool {
        let is_lit = matches!(state, CardState::AwaitsSlot | CardState::Offered { is_hinted: true });
        let label = format!("Reward {number}: {}", self.name);
        let words_height = 2.0 * PADDING + TITLE_HEIGHT + self.text.size().y + self.foot_height();
        let height = picture.map_or(words_height, |_| self.width + EXTRA_HEIGHT);
        let button = Button::new(&label).blank().previewed(true).width(self.width).height(height);
        let response = button.selected(is_lit).show(ui);
        let (rect, painter, palette) = (response.rect.shrink(PADDING), ui.painter(), Palette::of(ui.ctx()));
        let side = picture.map_or(0.0, |side| side.max(LEAST_PICTURE));
        let picture = Align2::CENTER_TOP.align_size_within_rect(Vec2::splat(side), rect);
        if side > 0.0 {
            self.picture(ui, hud, picture);
        }

        let badge = Rect::from_min_size(rect.with_min_y(picture.bottom() + 6.0).min, Vec2::splat(36.0));
        widgets::paint_picture(painter, &hud.art, self.icon(), badge, Color32::WHITE);
        let title = badge.right_center() + vec2(6.0, 0.0);
        painter.text(title, Align2::LEFT_CENTER, &self.name, theme::strong(size::LARGE), palette.text);

        let room = rect.with_min_y(picture.bottom() + TITLE_HEIGHT).with_max_y(rect.bottom() - self.foot_height());
        painter.with_clip_rect(room.expand(2.0)).galley(room.min, self.text.clone(), palette.text);
        let mut corner = room.left_bottom() + vec2(0.0, space::HAIR);
        if let Some(fitting) = self.gain.fitting() {
            links::paint(painter, &hud.art, fitting, corner);
            corner.y += links::height(fitting);
        }
        for remark in &self.remarks {
            painter.galley(corner, remark.clone(), palette.text);
            corner.y += remark.size().y + space::HAIR;
        }
        let is_ready = is_lit || widgets::is_pointed_at(&response);
        self.button(painter, rect.with_min_y(rect.bottom() - BUTTON_HEIGHT), number, state, is_ready);

        if side > self.room_for_picture() {
            response.clone().on_hover_text(self.text.text());
        }
        let signs = self.gain.fitting().map(words::links::causes_and_answers).unwrap_or_default();
        widgets::explain_jargon(&response, &format!("{} {signs}", self.text.text()));
        response.clicked()
    }

    fn icon(&self) -> Picture {
        match self.gain {
            Gain::Module(module) | Gain::MarkTwo(module) => Picture::Module(module),
            Gain::Torpedoes(_) => Picture::SupplyTorpedoes,
            Gain::Resolve(_) => Picture::SupplyResolve,
            _ => Picture::SupplyRepair,
        }
    }

    fn picture(&self, ui: &Ui, hud: &Hud, rect: Rect) {
        let (painter, palette) = (ui.painter(), Palette::of(ui.ctx()));
        let (Gain::Module(item) | Gain::MarkTwo(item)) = self.gain else {
            painter.rect_filled(rect, 6.0, palette.well);
            let icon = Rect::from_center_size(rect.center() - vec2(0.0, 16.0), rect.size() * 0.52);
            widgets::paint_picture(painter, &hud.art, self.icon(), icon, Color32::WHITE);
            let (at, change) =
                (rect.center_bottom() - vec2(0.0, 32.0), words::war::before_and_after(self.position, self.gain));
            painter.text(at, Align2::CENTER_CENTER, change, theme::strong(size::LARGE), palette.green);
            return;
        };
        let fill = match self.gain {
            Gain::MarkTwo(_) => palette.amber,
            _ if item.breaks_rules() => palette.amber,
            _ if item.is_upgrade() => palette.blue,
            _ => palette.dim,
        };
        let kind = kind_of(self.gain).unwrap_or_default().to_uppercase();
        let tag = signs::tag(painter, rect.center_top(), Align2::CENTER_TOP, &kind, size::SMALL, fill);
        let side = Vec2::splat(rect.bottom() - tag.bottom() - space::TIGHT);
        let board = Align2::CENTER_BOTTOM.align_size_within_rect(side, rect);
        example::of_item(ui, &hud.art, (item, self.position.content), board, hud.prefs.reduced_motion);
    }

    fn button(&self, painter: &Painter, rect: Rect, number: usize, state: CardState, is_ready: bool) {
        let (palette, font) = (Palette::of(painter.ctx()), theme::strong(size::BODY));
        if state == CardState::AwaitsSlot {
            painter.text(rect.center(), Align2::CENTER_CENTER, "Choose its place below", font, palette.amber);
            return;
        }
        let (fill, ink) = if is_ready { (palette.amber, palette.ink) } else { (palette.well, palette.text) };
        painter.rect_filled(rect, BUTTON_HEIGHT / 2.0, fill);
        let verb = if self.position.price_of(self.gain).is_some() { "Buy" } else { "Take" };
        painter.text(rect.center(), Align2::CENTER_CENTER, verb, font, ink);
        // Once a card is chosen, the digits are the slots'. A bare one would be read as a price.
        if matches!(state, CardState::Offered { .. }) && !Form::of(painter.ctx()).is_phone() {
            let key = Rect::from_center_size(rect.right_center() - vec2(20.0, 0.0), Vec2::splat(17.0));
            painter.rect_stroke(key, 3.0, Stroke::new(1.0, ink.gamma_multiply(0.5)), StrokeKind::Inside);
            painter.text(key.center(), Align2::CENTER_CENTER, number, theme::strong(size::KEY), ink);
        }
    }
}

/// `None` for supplies.
fn kind_of(gain: Gain) -> Option<&'static str> {
    Some(match gain {
        Gain::MarkTwo(_) => "Yours becomes a Mark II",
        Gain::Module(item) if item.breaks_rules() => "Rule-breaker: needs no slot",
        Gain::Module(item) if item.is_upgrade() => "Upgrade: needs no slot",
        Gain::Module(_) => "Module: takes a slot",
        _ => return None,
    })
}
