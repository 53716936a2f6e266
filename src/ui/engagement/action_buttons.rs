//! A button for each of the ship's actions.

use bevy_egui::egui::{self, Align2, Rect, Response, Ui, Vec2, vec2};

use super::helm::{Input, Offer, Selection};
use super::lesson::Lesson;
use crate::presentation::{Art, Picture};
use crate::rules::engagement::{ActionKind, EngagementRefusal};
use crate::rules::{Item, View};
use crate::ui::form::Form;
use crate::ui::keys::KeyAction;
use crate::ui::signs::{self, Pips};
use crate::ui::theme::{self, Palette, size};
use crate::ui::widgets::{self, Button};

/// What is on an action's button.
#[derive(Clone, Copy)]
pub(super) struct Face {
    pub kind: ActionKind,
    pub label: &'static str,
    key: KeyAction,
    pub icon: Picture,
}

const BASIC: [Face; 6] = [
    Face { kind: ActionKind::Phasers, label: "Phasers", key: KeyAction::Phasers, icon: Picture::IconPhasers },
    Face { kind: ActionKind::Torpedo, label: "Torpedo", key: KeyAction::Torpedo, icon: Picture::IconTorpedo },
    Face { kind: ActionKind::Push, label: "Push", key: KeyAction::Push, icon: Picture::IconPush },
    Face { kind: ActionKind::Pull, label: "Pull", key: KeyAction::Pull, icon: Picture::IconPull },
    Face { kind: ActionKind::Shields, label: "Shields", key: KeyAction::Shields, icon: Picture::IconShields },
    Face { kind: ActionKind::Board, label: "Board", key: KeyAction::Board, icon: Picture::IconBoard },
];

/// The basic actions and then those of the ship's modules.
pub(super) fn faces(view: &View, lesson: Lesson) -> Vec<Face> {
    let Some(kit) = view.player().map(|ship| &ship.parts.items) else { return BASIC.into() };
    let of_item = |kind, key, item: Item| Face { kind, label: item.short_name(), key, icon: Picture::Module(item) };
    let basic = BASIC.into_iter().filter_map(|usual| {
        let basic = usual.kind.basic().ok().filter(|&basic| !kit.lacks(basic))?;
        Some(kit.replacement_of(basic).map_or(usual, |(fitting, _)| of_item(usual.kind, usual.key, fitting.item)))
    });
    // The ship's own verb has a key to itself, so that modules have the same keys on every ship.
    let devices = || kit.devices.iter().map(|(fitting, _)| fitting.item).filter(|item| !item.is_gift());
    let verb = devices().find(|item| item.is_trait());
    let modules = devices().filter(|&item| Some(item) != verb).zip(KeyAction::MODULES);
    let own = verb.map(|item| (item, KeyAction::Warp)).into_iter().chain(modules);
    let mut all: Vec<_> = basic.chain(own.map(|(item, key)| of_item(ActionKind::Use(item), key, item))).collect();
    all.retain(|face| lesson.shows(face.kind));
    // What the ship is built with comes first, in the order of its table: a tow before a throw.
    all.sort_by_key(|face| match face.icon {
        Picture::Module(item) if item.is_trait() => item.data().order,
        _ => usize::MAX,
    });
    all
}

/// One that has been shown blank, for its caller to paint.
pub(super) struct ActionButton {
    kind: ActionKind,
    pub response: Response,
    pub is_ready: bool,
    is_armed: bool,
}

impl ActionButton {
    pub fn show(ui: &mut Ui, input: &Input, kind: ActionKind, label: &str, extent: Vec2) -> Self {
        let (refusal, is_armed) = (input.refusal(kind), input.helm.selection == Selection::Action(kind));
        let button = Button::new(label).blank().width(extent.x).height(extent.y).previewed(input.has_target(kind));
        Self {
            kind,
            is_ready: refusal.is_none(),
            is_armed,
            response: button.selected(is_armed).unless(refusal).show(ui),
        }
    }

    pub fn offer(&self, input: &Input) -> Option<Offer> {
        widgets::is_pointed_at(&self.response).then(|| Offer { kind: self.kind, action: input.obvious(self.kind) })
    }

    pub fn obey_click(&self, input: &mut Input) {
        if self.response.clicked() && self.is_ready {
            self.response.surrender_focus();
            input.click_action(self.kind);
        }
    }
}

pub(super) fn show(ui: &mut Ui, input: &mut Input, extent: Vec2) -> Option<Offer> {
    let (ctx, mut offered) = (input.hud.ctx(), None);
    for Face { kind, label, key, icon } in faces(input.view, input.lesson) {
        let button = ActionButton::show(ui, input, kind, label, extent);
        let rect = button.response.rect;
        let is_beam = matches!(icon, Picture::IconPush | Picture::IconPull) && extent.x >= 84.0;
        let name = if is_beam { format!("Tractor {}", label.to_lowercase()) } else { label.into() };
        paint_face(ui, &input.hud.art, rect, (icon, &name), (button.is_ready, button.is_armed));
        if !Form::of(&ctx).is_phone() {
            corner(ui, rect.right_top() + vec2(-7.0, 5.0), Align2::RIGHT_TOP, input.hud.key_name(key));
        }
        if input.view.position().is_some_and(|now| now.check_kind(kind) == Err(EngagementRefusal::Stilled(kind))) {
            let (at, red) = (rect.center() - vec2(0.0, 9.0), Palette::of(&ctx).red);
            signs::tag(ui.painter(), at, Align2::CENTER_CENTER, "DOWN", size::SMALL, red);
        } else {
            stock_or_cost(ui, input.view, kind, rect);
        }
        offered = button.offer(input).or(offered);
        if input.hud.pressed(key) { input.press_action(kind) } else { button.obey_click(input) }
    }
    offered
}

/// In a button's corner: how many torpedoes are left, or a cost other than 1.
fn stock_or_cost(ui: &Ui, view: &View, kind: ActionKind, button: Rect) {
    let Some(position) = view.position() else { return };
    let at = button.left_top() + vec2((button.width() / 12.0).min(7.0), 5.0);
    match (kind, position.cost(kind)) {
        (ActionKind::Torpedo, _) => {
            corner(ui, at, Align2::LEFT_TOP, format!("×{}", position.player().parts().torpedoes_left()))
        }
        _ if position.is_used_up(kind) => {}
        (_, 0) if button.width() >= 95.0 => corner(ui, at, Align2::LEFT_TOP, "Free".into()),
        (_, 0 | 1) => {}
        (_, cost) => {
            let pips = Pips {
                now: cost,
                max: cost,
                doomed: 0,
                sealed: 0,
                colour: Palette::of(ui.ctx()).amber,
                is_round: false,
            };
            signs::pips(ui.painter(), Rect::from_min_size(at, vec2(button.width() / 8.0 * cost as f32, 6.0)), &[pips]);
        }
    }
}

pub(super) fn paint_face(
    ui: &Ui,
    art: &Art,
    rect: Rect,
    (icon, label): (Picture, &str),
    (is_ready, is_armed): (bool, bool),
) {
    let palette = Palette::of(ui.ctx());
    let colour = match (is_armed, is_ready) {
        (true, _) => palette.amber,
        (false, true) => palette.text,
        (false, false) => palette.dim,
    };
    let (tint, share) = if matches!(icon, Picture::Module(_)) { (egui::Color32::WHITE, 0.56) } else { (colour, 0.42) };
    let picture = Rect::from_center_size(rect.center() - vec2(0.0, 9.0), Vec2::splat(rect.height() * share));
    widgets::paint_picture(ui.painter(), art, icon, picture, tint.gamma_multiply(if is_ready { 1.0 } else { 0.35 }));
    let font = theme::body(match rect.width() {
        ..52.0 => 10.5,
        ..70.0 => 12.0,
        _ => 13.5,
    });
    ui.painter().text(rect.center_bottom() - vec2(0.0, 4.0), Align2::CENTER_BOTTOM, label, font, colour);
}

pub(super) fn corner(ui: &Ui, at: egui::Pos2, align: Align2, text: String) {
    ui.painter().text(at, align, text, theme::strong(size::KEY), Palette::of(ui.ctx()).dim);
}
