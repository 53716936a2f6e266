//! Choosing a reward, and the slot that it takes.

use bevy::prelude::KeyCode;
use bevy_egui::egui::{Align2, Color32, Rect, Ui, Vec2, vec2};

use super::sheet::{self, Sheet};
use crate::presentation::Picture;
use crate::rules::war::{MapPosition, WarOrder};
use crate::rules::{Gain, Item, Side};
use crate::ui::panels::{example, links, modules};
use crate::ui::theme::{self, Palette, size};
use crate::ui::widgets::{self, Button};
use crate::ui::{Hud, signs};
use crate::words::{self, Line, Tone};

const CARD_WIDTH: f32 = 264.0;
/// Below the picture.
const CARD_TEXT: f32 = 214.0;
/// A long text takes room from the picture, down to this.
const LEAST_PICTURE: f32 = 90.0;

#[derive(Clone, Copy, PartialEq)]
enum CardState {
    Offered { is_hinted: bool },
    AwaitsSlot,
    PassedOver,
}

/// `taken` is a module that is waiting for a slot.
pub(super) fn show(sheet: Sheet, hud: &mut Hud, taken: &mut Option<usize>) -> Option<WarOrder> {
    let (ctx, position, hinted) = (hud.ctx(), sheet.position, sheet.hinted);
    let (palette, offer) = (Palette::of(&ctx), position.war.ledger.offers.first()?);
    let battle = position.war.ledger.battle.as_ref().filter(|battle| battle.stardate == position.stardate);
    let report = battle.and_then(|battle| battle.report.as_ref());
    let is_lost = report.is_some_and(|report| !report.ending.is_victory());
    let title = match (offer.prize, offer.choices.len()) {
        (Some(_), _) if is_lost => "A lost battle, but a prize".into(),
        (Some(prize), _) => format!("Taken from the {}", prize.data().short_name),
        (None, 1) => "Salvage".into(),
        (None, _) => "Choose your reward".into(),
    };
    let needs_slot = |choice: usize| position.needs_slot(offer.choices[choice]);
    let count = offer.choices.len() as f32;
    // A signal has granted it by name, so asking again would be a formality.
    if offer.choices.len() == 1 && offer.prize.is_none() && report.is_none() && !needs_slot(0) {
        return Some(WarOrder::Take { choice: 0, replacing: None });
    }
    // With one card there is only the slot to choose.
    let is_foregone = offer.choices.len() == 1 && needs_slot(0);
    if is_foregone {
        *taken = Some(0);
    }
    sheet.show(
        &ctx,
        (&title, if is_lost { palette.amber } else { palette.green }),
        (CARD_WIDTH + 8.0) * count.max(if (0..offer.choices.len()).any(needs_slot) { 3.0 } else { 2.2 }),
        |ui| {
            if let Some(report) = report {
                widgets::note(ui, words::war::battle_summary(report, &position.war));
            }
            let mut pressed = if taken.is_some() { None } else { sheet::numbered(hud, offer.choices.len()) };
            let width = ((ui.available_width() + 8.0) / count - 8.0).min(CARD_WIDTH);
            pressed = pressed.or((offer.choices.len() == 1 && taken.is_none() && hud.keys.confirm()).then_some(0));
            ui.horizontal(|ui| {
                ui.add_space((ui.available_width() + 8.0 - (width + 8.0) * count) / 2.0);
                for (choice, &effect) in offer.choices.iter().enumerate() {
                    let state = match *taken {
                        Some(taken) if taken == choice => CardState::AwaitsSlot,
                        Some(_) => CardState::PassedOver,
                        None => CardState::Offered {
                            is_hinted: matches!(hinted, Some(WarOrder::Take { choice: hint, .. }) if hint == choice),
                        },
                    };
                    pressed = pressed.or(card(ui, hud, position, (choice, effect), width, state).then_some(choice));
                }
            });
            match pressed {
                Some(choice) if !needs_slot(choice) => return Some(WarOrder::Take { choice, replacing: None }),
                Some(choice) => *taken = Some(choice),
                None if taken.is_some() && !is_foregone && hud.keys.take(KeyCode::Escape) => *taken = None,
                None => {}
            }
            // The row keeps its place before a card is chosen, so that the cards do not move under the pointer.
            let replacing =
                (0..offer.choices.len()).any(needs_slot).then(|| slot(ui, hud, position, taken.is_some())).flatten()?;
            Some(WarOrder::Take { choice: (*taken)?, replacing })
        },
    )
}

/// Returns whether it was clicked.
fn card(
    ui: &mut Ui,
    hud: &Hud,
    position: &MapPosition,
    (choice, effect): (usize, Gain),
    width: f32,
    state: CardState,
) -> bool {
    let is_lit = matches!(state, CardState::AwaitsSlot | CardState::Offered { is_hinted: true });
    let (palette, (name, text)) = (Palette::of(ui.ctx()), words::war::reward(effect, position.content));
    let label = format!("Reward {}: {name}", choice + 1);
    let response = Button::new(&label).blank().width(width).height(width + CARD_TEXT - 12.0).selected(is_lit).show(ui);
    let (rect, painter) = (response.rect.shrink(12.0), ui.painter());
    let is_upgrade = matches!(effect, Gain::Module(module) if module.is_upgrade());
    let breaks_rules = matches!(effect, Gain::Module(item) if item.breaks_rules());
    let kind = match effect {
        Gain::MarkTwo(_) => Some(("YOURS BECOMES A MARK II", palette.amber)),
        _ if breaks_rules => Some(("RULE-BREAKER: NO SLOT", palette.amber)),
        _ => is_upgrade.then_some(("UPGRADE: NEEDS NO SLOT", palette.blue)),
    };
    let rect = kind.map_or(rect, |(kind, fill)| {
        rect.with_min_y(
            signs::tag(painter, rect.center_top(), Align2::CENTER_TOP, kind, size::SMALL, fill).bottom() + 3.0,
        )
    });
    let (above_text, below_text) = (46.0, if is_upgrade { 56.0 } else { 34.0 });
    let galley = painter.layout(text.clone(), theme::body(size::NOTE), palette.text, rect.width());
    let lay_out = |Line { tone, text, .. }| {
        let colour = if tone == Tone::Danger { palette.red } else { palette.green };
        painter.layout(text, theme::strong(size::NOTE), colour, rect.width())
    };
    let ties: Vec<_> = words::war::reward_links(position, effect).into_iter().map(lay_out).collect();
    let signs_height = effect.fitting().map_or(0.0, links::height);
    let below_text = below_text + signs_height + ties.iter().map(|tie| tie.size().y + 2.0).sum::<f32>() + 4.0;
    let spare = rect.height() - above_text - galley.size().y - below_text;
    let side = spare.max(LEAST_PICTURE).min(rect.width());
    let picture = Align2::CENTER_TOP.align_size_within_rect(Vec2::splat(side), rect);
    let below = rect.with_min_y(picture.bottom());
    let icon = match effect {
        Gain::Module(module) | Gain::MarkTwo(module) => Picture::Module(module),
        Gain::Torpedoes(_) => Picture::SupplyTorpedoes,
        Gain::Resolve(_) => Picture::SupplyResolve,
        _ => Picture::SupplyRepair,
    };
    if let Gain::Module(module) | Gain::MarkTwo(module) = effect {
        example::of_item(ui, &hud.art, (module, position.content), picture, hud.prefs.reduced_motion);
    } else {
        painter.rect_filled(picture, 6.0, palette.well);
        widgets::paint_picture(
            painter,
            &hud.art,
            icon,
            Rect::from_center_size(picture.center() - vec2(0.0, 16.0), picture.size() * 0.52),
            Color32::WHITE,
        );
        let change = words::war::before_and_after(position, effect);
        painter.text(
            picture.center_bottom() - vec2(0.0, 32.0),
            Align2::CENTER_CENTER,
            change,
            theme::strong(size::LARGE),
            palette.green,
        );
    }
    let badge = Rect::from_min_size(below.min + vec2(0.0, 6.0), Vec2::splat(36.0));
    widgets::paint_picture(painter, &hud.art, icon, badge, Color32::WHITE);
    painter.text(
        badge.right_center() + vec2(6.0, 0.0),
        Align2::LEFT_CENTER,
        name,
        theme::strong(size::LARGE),
        palette.text,
    );
    if is_upgrade {
        let (text, colour) = match position.price_of(effect) {
            Some(price) => (words::war::before_and_after(position, price), palette.red),
            None if breaks_rules => ("Free, but it never comes off".into(), palette.red),
            None => ("Free".into(), palette.green),
        };
        painter.text(
            below.center_bottom() - vec2(0.0, 36.0),
            Align2::CENTER_BOTTOM,
            text,
            theme::strong(size::BODY),
            colour,
        );
    }
    let (take, is_ready) =
        (below.with_min_y(below.bottom() - 30.0), is_lit || response.hovered() || response.has_focus());
    let (fill, ink) = if is_ready { (palette.amber, palette.ink) } else { (palette.well, palette.text) };
    if state == CardState::AwaitsSlot {
        painter.text(
            take.center(),
            Align2::CENTER_CENTER,
            "Choose its place below",
            theme::strong(size::BODY),
            palette.amber,
        );
    } else {
        painter.rect_filled(take, 15.0, fill);
        let verb = if position.price_of(effect).is_some() { "Buy" } else { "Take" };
        painter.text(take.center(), Align2::CENTER_CENTER, verb, theme::strong(size::BODY), ink);
    }
    // Once a card is chosen, the digits are the slots'.
    if matches!(state, CardState::Offered { .. }) {
        painter.text(
            take.right_center() - vec2(14.0, 0.0),
            Align2::RIGHT_CENTER,
            choice + 1,
            theme::strong(size::KEY),
            ink,
        );
    }
    let room = below.with_min_y(below.top() + above_text).with_max_y(below.bottom() - below_text);
    painter.with_clip_rect(room.expand(2.0)).galley(room.min, galley, palette.text);
    let mut corner = room.left_bottom() + vec2(0.0, 2.0);
    if let Some(fitting) = effect.fitting() {
        links::paint(painter, &hud.art, fitting, corner);
        corner.y += signs_height;
    }
    for tie in ties {
        let height = tie.size().y + 2.0;
        painter.galley(corner, tie, palette.text);
        corner.y += height;
    }
    let response = if spare < LEAST_PICTURE { response.on_hover_text(text) } else { response };
    response.clicked()
}

/// The module to stow, or `Some(None)` to stow the new one.
fn slot(ui: &mut Ui, hud: &mut Hud, position: &MapPosition, is_asked: bool) -> Option<Option<Item>> {
    let palette = Palette::of(ui.ctx());
    let (question, colour) = match is_asked {
        true => ("Which module makes room? It goes to the hold, and a starbase can fit it again.", palette.amber),
        false => ("Every slot is full. A new module takes the place of one of these:", palette.dim),
    };
    widgets::text(ui, question, size::BODY, colour);
    let ways: Vec<_> = position.ship.parts.items.modules().map(Some).chain([None]).collect();
    let (width, mut pressed) = (
        (ui.available_width() + 8.0) / ways.len() as f32 - 8.0,
        is_asked.then(|| sheet::numbered(hud, ways.len())).flatten(),
    );
    ui.horizontal(|ui| {
        for (index, way) in ways.iter().enumerate() {
            let button = Button::new(way.map_or("Keep these", |module| &module.data().name)).width(width).height(40.0);
            let key = if is_asked { (index + 1).to_string() } else { String::new() };
            let response = button
                .key(key)
                .unless((!is_asked).then(|| {
                    way.map_or("The new module goes to the hold.".into(), |module| {
                        words::cards::item(position.war.fitting(module), Side::Player)
                    })
                }))
                .show(ui);
            pressed = pressed.or((is_asked && response.clicked()).then_some(index));
            if let Some(module) = way.filter(|_| is_asked) {
                response.on_hover_ui(|ui| modules::describe(ui, &hud.art, position.war.fitting(module)));
            }
        }
    });
    pressed.map(|index| ways[index])
}
