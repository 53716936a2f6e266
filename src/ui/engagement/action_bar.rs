//! The row of actions under the board.

use bevy::prelude::KeyCode;
use bevy_egui::egui::{self, Align2, Rect, Response, Ui, vec2};

use super::gifts;
use super::helm::{Input, Moment, Offer, Selection};
use super::lesson::Lesson;
use super::outlook::Outlook;
use crate::presentation::Picture;
use crate::rules::engagement::{ActionKind, EngagementOrder, EngagementRefusal, Position};
use crate::rules::{Item, Objective, Outcome, View};
use crate::ui::Hud;
use crate::ui::form::{FINGER, Form};
use crate::ui::keys::KeyAction;
use crate::ui::signs::{self, Pips};
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, Button};

const GAP: f32 = 6.0;

const POWER_WIDTH: f32 = 112.0;

const ACTIONS: [(ActionKind, &str, KeyAction, Picture); 6] = [
    (ActionKind::Phasers, "Phasers", KeyAction::Phasers, Picture::IconPhasers),
    (ActionKind::Torpedo, "Torpedo", KeyAction::Torpedo, Picture::IconTorpedo),
    (ActionKind::Push, "Push", KeyAction::Push, Picture::IconPush),
    (ActionKind::Pull, "Pull", KeyAction::Pull, Picture::IconPull),
    (ActionKind::Shields, "Shields", KeyAction::Shields, Picture::IconShields),
    (ActionKind::Board, "Board", KeyAction::Board, Picture::IconBoard),
];

/// The basic actions and then those of the ship's modules, each with its label, key and picture.
pub(super) fn actions(view: &View, lesson: Lesson) -> Vec<(ActionKind, &'static str, KeyAction, Picture)> {
    let Some(kit) = view.player().map(|ship| &ship.parts.items) else { return ACTIONS.into() };
    let face = |kind, key, item: Item| (kind, item.short_name(), key, Picture::Module(item));
    let basic = ACTIONS.into_iter().filter_map(|usual @ (kind, _, key, _)| {
        let basic = kind.basic().ok().filter(|&basic| !kit.lacks(basic))?;
        Some(kit.replacement_of(basic).map_or(usual, |(fitting, _)| face(kind, key, fitting.item)))
    });
    // The ship's own verb has a key to itself, so that modules have the same keys on every ship.
    let devices = || kit.devices.iter().map(|(fitting, _)| fitting.item).filter(|item| !item.is_gift());
    let verb = devices().find(|item| item.is_trait());
    let modules = devices().filter(|&item| Some(item) != verb).zip(KeyAction::MODULES);
    let own = verb.map(|item| (item, KeyAction::Warp)).into_iter().chain(modules);
    let mut all: Vec<_> = basic.chain(own.map(|(item, key)| face(ActionKind::Use(item), key, item))).collect();
    all.retain(|&(kind, ..)| lesson.shows(kind));
    // What the ship is built with comes first, in the order of its table: a tow before a throw.
    all.sort_by_key(|&(.., picture)| match picture {
        Picture::Module(item) if item.is_trait() => item.data().order,
        _ => usize::MAX,
    });
    all
}

pub(super) fn show(input: &mut Input, rect: Rect, outlook: &Outlook) -> Option<Offer> {
    let ui = &mut widgets::free_area(&input.hud.ctx(), "actions", rect);
    // Then come undo, and an end button as wide as one and a half.
    let count = actions(input.view, input.lesson).len() as f32;
    let spare = rect.width() - POWER_WIDTH - (count + 3.0) * GAP;
    let width = (spare / (count + 2.6)).min(112.0);
    let undo_width = width.max(76.0).min(spare / 8.6);
    let width = width.min((spare - 2.6 * undo_width) / count);
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        power(ui, input, rect.height(), outlook);
        if input.lesson.is_first() {
            ui.add_space((ui.available_width() - width - 2.6 * undo_width - 2.0 * GAP).max(0.0));
        }
        let offered = buttons(ui, input, [width, rect.height()]);
        ui.add_space((ui.available_width() - 2.6 * undo_width - GAP).max(0.0));
        undo_and_end(ui, input, vec2(undo_width, rect.height()));
        offered
    };
    ui.horizontal(row).inner
}

/// The actions and gifts, in a row that can be dragged, and under them the rest.
pub(super) fn show_on_phone(input: &mut Input, rect: Rect, outlook: &Outlook) -> Option<Offer> {
    let (ctx, (upper, lower)) = (input.hud.ctx(), rect.split_top_bottom_at_y(rect.bottom() - FINGER));
    let (count, side) =
        (actions(input.view, input.lesson).len() + gifts::of(input.view).count(), upper.height() - space::TIGHT);
    // When there are more than fit, half of one shows.
    let across = ((rect.width() / 56.0).floor() + 0.5).min(count as f32);
    let width = ((rect.width() + space::HAIR) / across - space::HAIR).min(112.0);
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = space::HAIR;
        buttons(ui, input, [width, side]).or(gifts::buttons(ui, input, side))
    };
    let scroll =
        egui::ScrollArea::horizontal().scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysHidden);
    let offered = scroll.show(&mut widgets::free_area(&ctx, "actions", upper), |ui| ui.horizontal(row).inner).inner;
    widgets::free_area(&ctx, "turn", lower).horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        power(ui, input, FINGER, outlook);
        undo_and_end(ui, input, vec2((ui.available_width() - GAP) / 2.6, FINGER));
    });
    offered
}

fn buttons(ui: &mut Ui, input: &mut Input, [width, height]: [f32; 2]) -> Option<Offer> {
    let (ctx, mut offered) = (input.hud.ctx(), None);
    for (kind, label, key, icon) in actions(input.view, input.lesson) {
        let (refusal, is_armed) = (input.refusal(kind), input.helm.selection == Selection::Action(kind));
        let is_ready = refusal.is_none();
        let response = Button::new(label)
            .blank()
            .width(width)
            .height(height)
            .previewed(input.has_target(kind))
            .selected(is_armed)
            .unless(refusal)
            .show(ui);
        let torpedoes = input.view.player().map(|player| player.parts.torpedoes_left());
        let is_stilled =
            input.view.position().is_some_and(|now| now.check_kind(kind) == Err(EngagementRefusal::Stilled(kind)));
        let count = match kind {
            _ if is_stilled => None,
            ActionKind::Torpedo => torpedoes.map(|left| format!("×{left}")),
            _ if width < 95.0 => None,
            _ => match input.view.position().filter(|now| !now.is_used_up(kind)).map(|now| now.cost(kind)) {
                Some(0) => Some("Free".into()),
                cost => cost.filter(|&cost| cost > 1).map(|cost| format!("Cost {cost}")),
            },
        };
        let is_beam = matches!(icon, Picture::IconPush | Picture::IconPull) && width >= 84.0;
        let name = if is_beam { format!("Tractor {}", label.to_lowercase()) } else { label.into() };
        face(ui, input.hud, &response, (icon, &name), (is_ready, is_armed));
        if !Form::of(&ctx).is_phone() {
            corner(ui, response.rect.right_top() + vec2(-7.0, 5.0), Align2::RIGHT_TOP, input.hud.key_name(key));
        }
        if is_stilled {
            signs::tag(
                ui.painter(),
                response.rect.center() - vec2(0.0, 9.0),
                Align2::CENTER_CENTER,
                "DOWN",
                size::SMALL,
                Palette::of(&ctx).red,
            );
        }
        if let Some(count) = count {
            corner(ui, response.rect.left_top() + vec2(7.0, 5.0), Align2::LEFT_TOP, count);
        }
        if response.hovered() || response.has_focus() {
            offered = Some(Offer { kind, action: input.obvious(kind) });
        }
        if input.hud.pressed(key) {
            input.press_action(kind);
        } else if response.clicked() && is_ready {
            response.surrender_focus();
            input.click_action(kind);
        }
    }
    offered
}

pub(super) fn face(
    ui: &Ui,
    hud: &Hud,
    button: &Response,
    (icon, label): (Picture, &str),
    (is_ready, is_armed): (bool, bool),
) {
    let (palette, rect) = (Palette::of(ui.ctx()), button.rect);
    let colour = if is_armed {
        palette.amber
    } else if is_ready {
        palette.text
    } else {
        palette.dim
    };
    let (tint, size) = if matches!(icon, Picture::Module(_)) { (egui::Color32::WHITE, 0.56) } else { (colour, 0.42) };
    let picture = Rect::from_center_size(rect.center() - vec2(0.0, 9.0), egui::Vec2::splat(rect.height() * size));
    widgets::paint_picture(
        ui.painter(),
        &hud.art,
        icon,
        picture,
        tint.gamma_multiply(if is_ready { 1.0 } else { 0.35 }),
    );
    let font = theme::body(if rect.width() < 70.0 { 12.0 } else { 13.5 });
    ui.painter().text(rect.center_bottom() - vec2(0.0, 4.0), Align2::CENTER_BOTTOM, label, font, colour);
}

fn corner(ui: &Ui, at: egui::Pos2, align: Align2, text: String) {
    ui.painter().text(at, align, text, theme::strong(size::KEY), Palette::of(ui.ctx()).dim);
}

fn power(ui: &mut Ui, input: &Input, height: f32, outlook: &Outlook) {
    let (rect, response) = ui.allocate_exact_size(vec2(POWER_WIDTH, height), egui::Sense::hover());
    widgets::explain(&response, "Power");
    // The first turn of all takes one action, so there is nothing to count yet.
    if input.lesson.is_first() && input.view.turn().number == 1 {
        return;
    }
    let Some(power) = input.view.player().and_then(|player| player.parts.power.as_ref()) else { return };
    let (palette, painter) = (Palette::of(ui.ctx()), ui.painter());
    painter.text(
        rect.left_top() + vec2(8.0, 2.0),
        Align2::LEFT_TOP,
        "POWER",
        theme::display(size::NOTE),
        palette.amber,
    );
    if power.reserve > 0 {
        corner(ui, rect.right_top() + vec2(-6.0, 1.0), Align2::RIGHT_TOP, format!("+{} next", power.reserve));
    }
    // What it comes to in the end, since items can give power back.
    let after = outlook.action().and(outlook.preview()).and_then(|preview| preview.before_fire.position());
    let cost = after.map_or(0, |after| power.now.saturating_sub(after.power));
    let row =
        Rect::from_min_size(rect.left_top() + vec2(8.0, 18.0), vec2(rect.width() - 20.0, (height - 34.0).min(20.0)));
    signs::pips(
        painter,
        row,
        &[Pips { now: power.now, max: power.max, doomed: cost, sealed: 0, colour: palette.amber, is_round: false }],
    );
    let (words, colour) = match input.view.position().map_or((false, 0), |now| (now.is_held(), now.free_moves())) {
        (true, _) => ("Held".into(), palette.red),
        (false, 0) => ("A move costs 1".into(), palette.dim),
        (false, 1) => ("1 free move".into(), palette.blue),
        (false, moves) => (format!("{moves} free moves"), palette.blue),
    };
    let icon = Rect::from_min_size(rect.left_bottom() + vec2(8.0, -16.0), vec2(13.0, 13.0));
    widgets::paint_picture(painter, &input.hud.art, Picture::IconMove, icon, colour);
    painter.text(icon.right_center() + vec2(4.0, 0.0), Align2::LEFT_CENTER, words, theme::body(size::SMALL), colour);
}

fn undo_and_end(ui: &mut Ui, input: &mut Input, size: egui::Vec2) {
    let refusal = |order: EngagementOrder| input.view.check(order.into()).err();
    let (no_undo, no_end) = (refusal(EngagementOrder::Undo), refusal(EngagementOrder::End));
    let undo = Button::new("Undo").key(input.hud.key_name(KeyAction::Undo)).width(size.x).height(size.y).repeatable();
    let is_untaught = input.lesson.is_first() && no_undo.is_some();
    if is_untaught {
        ui.add_space(size.x + GAP);
    } else if undo.unless(no_undo).clicked(ui)
        || input.hud.pressed(KeyAction::Undo)
        || input.hud.keys.take(KeyCode::Backspace)
    {
        input.give(EngagementOrder::Undo);
    }

    let has_actions = input.view.position().is_some_and(|position| position.actions().next().is_some());
    let can_act = has_actions && input.view.position().is_some_and(|position| position.power > 0);
    let loses = |now: &Position| now.if_ended().1.is_some_and(|ending| ending.outcome() == Outcome::Lost);
    let has_acted = input.view.engagement().is_some_and(|battle| battle.can_undo());
    // With a deadline to meet, a turn in which nothing is done is a loss too.
    let is_wasted =
        !has_acted && input.view.mission().last_turn.is_some() && input.view.mission().objective == Objective::Destroy;
    let is_costly = no_end.is_none()
        && (is_wasted || input.view.position().is_some_and(|now| !now.is_clean_since(&now) || loses(&now)));
    let label = if input.helm.is_confirming_end() { "End anyway" } else { "End turn" };
    let end = Button::new(label).key(input.hud.key_name(KeyAction::EndTurn)).width(size.x * 1.6).height(size.y);
    let (can_end, is_confirming) = (no_end.is_none(), input.helm.is_confirming_end());
    let is_early = has_actions && is_costly || can_act && !has_acted;
    let response = end.primary(!is_early).selected(is_confirming).unless(no_end).show(ui);
    if is_confirming {
        response.show_tooltip_text("You still have power to use. Press again to end the turn anyway.");
    }
    if can_end && response.clicked() || input.hud.pressed(KeyAction::EndTurn) {
        let now = Moment::now(ui.ctx());
        let idle_player = input.view.commander_to_act().filter(|_| !has_acted && !input.game.has_orders_waiting());
        match input.helm.confirming_since {
            _ if let Some(player) = idle_player => input.hud.dialogs.open(crate::ui::dialogs::skip_go(player)),
            None if can_act && is_costly => {
                (input.helm.selection, input.helm.confirming_since, input.game.refusal) =
                    (Selection::Nothing, Some(now), None)
            }
            Some(asked) if now.is_right_after(asked) => {}
            _ => input.give(EngagementOrder::End),
        }
    }
}

/// The hint and the autopilot, which `advice` adds, and the log's switch.
pub(super) fn tools(hud: &mut Hud, rect: Rect, shows_log: &mut bool, advice: impl FnOnce(&mut Ui, &mut Hud, f32)) {
    let ui = &mut widgets::free_area(&hud.ctx(), "tools", rect);
    ui.spacing_mut().item_spacing = vec2(4.0, 2.0);
    ui.horizontal(|ui| advice(ui, hud, rect.width() / 2.0 - 2.0));
    let log = Button::new("Log").key(hud.key_name(KeyAction::Log)).wide(ui).height(28.0).selected(*shows_log);
    *shows_log ^= log.clicked(ui) | hud.pressed(KeyAction::Log);
}
