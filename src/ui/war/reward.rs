//! Choosing a reward, and the slot that it takes.

use bevy::prelude::KeyCode;
use bevy_egui::egui::Ui;

use super::reward_card::{Card, CardState};
use super::sheet::{self, Sheet};
use crate::rules::war::{MapPosition, WarOrder};
use crate::rules::{Item, Side};
use crate::ui::Hud;
use crate::ui::form::Form;
use crate::ui::panels::modules;
use crate::ui::theme::{Palette, size};
use crate::ui::widgets::{self, Button};
use crate::words;

const CARD_WIDTH: f32 = 264.0;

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
    // A signal has granted it by name, so asking again would be a formality. An order from here would stop the autopilot.
    if offer.choices.len() == 1 && offer.prize.is_none() && report.is_none() && !needs_slot(0) {
        return (!sheet.has_autopilot).then_some(WarOrder::Take { choice: 0, replacing: None });
    }
    // With one card there is only the slot to choose.
    let is_foregone = offer.choices.len() == 1 && needs_slot(0);
    if is_foregone {
        *taken = Some(0);
    }
    let shows_slots = (0..offer.choices.len()).any(needs_slot);
    let sheet_width = (CARD_WIDTH + 8.0) * count.max(if shows_slots { 3.0 } else { 2.2 });
    sheet.show(&ctx, (&title, if is_lost { palette.amber } else { palette.green }), sheet_width, |ui| {
        if let Some(report) = report {
            let colour = if is_lost { palette.amber } else { palette.green };
            widgets::text(ui, words::war::battle_summary(report, &position.war), size::BODY, colour);
        }
        let mut pressed = if taken.is_some() { None } else { sheet::numbered(hud, offer.choices.len()) };
        let form = Form::of(ui.ctx());
        let width = if form == Form::Upright {
            ui.available_width()
        } else {
            widgets::share(ui, offer.choices.len(), 0.0).min(CARD_WIDTH)
        };
        pressed = pressed.or((offer.choices.len() == 1 && taken.is_none() && hud.keys.confirm()).then_some(0));
        let cards: Vec<_> = offer.choices.iter().map(|&gain| Card::new(ui, position, gain, width)).collect();
        let picture = (!form.is_phone()).then(|| cards.iter().map(Card::room_for_picture).fold(width, f32::min));
        widgets::beside(ui, |ui| {
            ui.add_space((ui.available_width() + 8.0 - (width + 8.0) * count).max(0.0) / 2.0);
            for (choice, card) in cards.into_iter().enumerate() {
                let state = match *taken {
                    Some(taken) if taken == choice => CardState::AwaitsSlot,
                    Some(_) => CardState::PassedOver,
                    None => CardState::Offered {
                        is_hinted: matches!(hinted, Some(WarOrder::Take { choice: hint, .. }) if hint == choice),
                    },
                };
                pressed = pressed.or(card.show(ui, hud, choice + 1, picture, state).then_some(choice));
            }
        });
        match pressed {
            Some(choice) if !needs_slot(choice) => return Some(WarOrder::Take { choice, replacing: None }),
            Some(choice) => *taken = Some(choice),
            None if taken.is_some() && !is_foregone && hud.keys.take(KeyCode::Escape) => *taken = None,
            None => {}
        }
        // The row keeps its place before a card is chosen, so that the cards do not move under the pointer.
        let replacing = shows_slots.then(|| slot(ui, hud, position, taken.is_some())).flatten()?;
        Some(WarOrder::Take { choice: (*taken)?, replacing })
    })
}

/// The module to stow, or `Some(None)` to stow the new one.
fn slot(ui: &mut Ui, hud: &mut Hud, position: &MapPosition, is_asked: bool) -> Option<Option<Item>> {
    let palette = Palette::of(ui.ctx());
    let (question, colour) = match is_asked {
        true => ("Which module makes room? It goes to the hold, and a starbase can fit it again.", palette.amber),
        false => ("Every slot is full. A new module takes the place of one of these:", palette.dim),
    };
    let question = widgets::text(ui, question, size::BODY, colour);
    let was_asked = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(question.id, false), is_asked));
    // On a phone the cards may have pushed it out of sight.
    if is_asked && !was_asked && Form::of(ui.ctx()).is_phone() {
        question.scroll_to_me(Some(bevy_egui::egui::Align::Min));
    }
    let ways: Vec<_> = position.ship.parts.items.modules().map(Some).chain([None]).collect();
    let (width, mut pressed) =
        (widgets::share(ui, ways.len(), 130.0), is_asked.then(|| sheet::numbered(hud, ways.len())).flatten());
    ui.horizontal_wrapped(|ui| {
        for (index, way) in ways.iter().enumerate() {
            let button = Button::new(way.map_or("Keep these", |module| &module.data().name))
                .width(width)
                .height(40.0)
                .previewed(true);
            let key = if is_asked { (index + 1).to_string() } else { String::new() };
            let about = |module| words::cards::item(position.war.fitting(module), Side::Player);
            let tip = (!is_asked).then(|| way.map_or("The new module goes to the hold.".into(), about));
            let response = button.key(key).unless(tip).show(ui);
            pressed = pressed.or((is_asked && response.clicked()).then_some(index));
            if let Some(module) = way.filter(|_| is_asked) {
                response.on_hover_ui(|ui| modules::describe(ui, &hud.art, position.war.fitting(module)));
            }
        }
    });
    pressed.map(|index| ways[index])
}
