//! Help: a page for each game, the controls, and each ship.

use bevy::prelude::KeyCode;
use bevy_egui::egui::{self, Ui, vec2};
use strum::VariantArray;

use super::help_text;
use crate::presentation::Picture;
use crate::rules::{Class, Content, Rules, Side};
use crate::ui::Hud;
use crate::ui::form::Form;
use crate::ui::hud::{Dialog, DialogFate};
use crate::ui::keys::KeyAction;
use crate::ui::panels::ship;
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, Button, bold, modal};
use crate::words;

/// That of the longest page, so that the buttons stay under the pointer as the pages change.
const HEIGHT: f32 = 575.0;
const CLOSE_HEIGHT: f32 = 34.0;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Game(Rules),
    Controls,
    Words,
    TypedOrders,
    /// A class as it is in one game.
    Ship(Class, Rules),
}

impl Page {
    fn title(self) -> &'static str {
        match self {
            Self::Game(rules) => words::of(rules).title,
            Self::Controls => "Controls",
            Self::Words => "Words",
            Self::TypedOrders => "Typed orders",
            Self::Ship(class, _) => &class.data().name,
        }
    }
}

pub fn help(rules: Rules) -> Dialog {
    open_at(Page::Game(rules))
}

pub fn typed_orders() -> Dialog {
    open_at(Page::TypedOrders)
}

fn open_at(mut page: Page) -> Dialog {
    let mut game = if let Page::Game(rules) = page { rules } else { Rules::Patrol };
    Dialog::new("help", move |hud| show(hud, &mut page, &mut game))
}

/// `game` is the one whose ships are listed.
fn show(hud: &mut Hud, page: &mut Page, game: &mut Rules) -> DialogFate {
    let ctx = hud.ctx();
    let palette = Palette::of(&ctx);
    let height = HEIGHT.min(ctx.viewport_rect().height() - 120.0).max(0.0);
    modal(&ctx, ("Help", palette.blue), 940.0, |ui| {
        let mut closes = hud.keys.take(KeyCode::Escape) || hud.pressed(KeyAction::Help);
        if Form::of(&ctx).is_phone() {
            let pages = [Page::Game(Rules::War), Page::Game(Rules::Engagement), Page::Words];
            widgets::choice(ui, page, pages.map(|page| (page.title(), page)));
            widgets::note(ui, "Hold a finger on anything in the game to have it explained.");
            contents(ui, hud, *page);
            closes |= widgets::foot(ui, |ui| Button::new("Close").wide(ui).primary(true).clicked(ui));
            return DialogFate::close_if(closes);
        }
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(vec2(200.0, height), egui::Layout::top_down(egui::Align::Min), |ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                let pages = Rules::VARIANTS.iter().map(|&rules| Page::Game(rules)).chain([
                    Page::Controls,
                    Page::Words,
                    Page::TypedOrders,
                ]);
                for listed in pages {
                    offer(ui, Button::new(listed.title()).width(200.0).height(28.0), listed, page);
                }
                if let Page::Game(rules) = *page {
                    *game = rules.of_ships();
                }
                ui.add_space(space::GAP);
                widgets::note(ui, format!("Ships of {}", words::of(*game).title));
                ui.horizontal_wrapped(|ui| {
                    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
                    for class in Content::built_in().classes_of(*game) {
                        let (listed, button) = (Page::Ship(class, *game), Button::new(&class.data().name).blank());
                        let rect = offer(ui, button.width(36.0).height(36.0), listed, page).shrink(2.0);
                        let picture = Picture::Ship(class, Side::Player);
                        widgets::paint_picture(ui.painter(), &hud.art, picture, rect, egui::Color32::WHITE);
                    }
                });
                ui.add_space((ui.available_height() - CLOSE_HEIGHT).max(8.0));
                closes |= Button::new("Close").key("Esc").width(200.0).height(CLOSE_HEIGHT).primary(true).clicked(ui);
            });
            ui.add_space(space::WIDE);
            ui.vertical(|ui| {
                ui.label(theme::caps(page.title(), size::LARGE, palette.text));
                contents(ui, hud, *page);
            });
        });
        DialogFate::close_if(closes)
    })
}

/// A page is shown as soon as its button has the focus.
fn offer(ui: &mut Ui, button: Button, listed: Page, page: &mut Page) -> egui::Rect {
    let response = button.selected(*page == listed).first(*page == listed).show(ui);
    if response.clicked() {
        response.request_focus();
    }
    if response.has_focus() {
        *page = listed;
    }
    response.rect
}

fn contents(ui: &mut Ui, hud: &Hud, page: Page) {
    let palette = Palette::of(ui.ctx());
    match page {
        Page::Game(rules) => {
            crate::ui::diagrams::show(ui, &hud.art, crate::ui::diagrams::of(rules));
            for (heading, text) in words::of(rules).how_to_play {
                ui.add_space(space::TIGHT);
                ui.label(bold(*heading, size::LEAD, palette.amber));
                ui.add_space(-space::TIGHT);
                widgets::text(ui, widgets::for_the_hand(ui.ctx(), text), size::BODY, palette.text);
            }
        }
        Page::Controls => striped_rows(ui, help_text::controls(hud)),
        Page::Words => {
            egui::Grid::new("words").num_columns(2).spacing([space::WIDE, space::TIGHT]).show(ui, |ui| {
                for term in &words::glossary::TERMS {
                    ui.label(bold(term.word, size::NOTE, palette.amber));
                    ui.add(egui::Label::new(egui::RichText::new(term.meaning).size(size::NOTE)).wrap());
                    ui.end_row();
                }
            });
        }
        Page::TypedOrders => {
            widgets::note(ui, "In Patrol, on the line under the log. Three letters of an order are enough.");
            striped_rows(ui, words::order_list(Rules::Patrol).map(|(form, meaning)| (meaning, form)));
        }
        Page::Ship(class, rules) => {
            let (data, parts) = (class.data(), class.parts(rules));
            ui.vertical_centered(|ui| widgets::picture(ui, &hud.art, Picture::Ship(class, Side::Player), 200.0));
            ui.label(bold(class.summary(rules), size::LEAD, palette.amber));
            widgets::text(ui, class.advice(rules), size::BODY, palette.text);
            widgets::card(ui, |ui| {
                let stats = [
                    ("Letter", Some(data.letter.to_string())),
                    ("Hull", parts.hull.map(|hull| hull.max.to_string())),
                    ("Shields", parts.shields.map(|shields| shields.max.to_string())),
                    (
                        "Energy",
                        parts.energy.filter(|_| parts.shield_energy.is_some()).map(|energy| energy.max.to_string()),
                    ),
                    ("Photon torpedoes", parts.photon_torpedoes.map(|torpedoes| torpedoes.max.to_string())),
                ];
                ui.spacing_mut().item_spacing.y = 3.0;
                for (name, value) in stats.into_iter().filter_map(|(name, value)| Some((name, value?))) {
                    widgets::figure(ui, name, egui::RichText::new(value).size(size::NOTE).color(palette.text));
                }
                ship::abilities(ui, parts, rules);
            });
        }
    }
}

/// The stripes lead the eye from a label to its keys, across a wide page.
fn striped_rows(ui: &mut Ui, rows: impl IntoIterator<Item = (&'static str, impl Into<String>)>) {
    let palette = Palette::of(ui.ctx());
    ui.spacing_mut().item_spacing.y = 0.0;
    for ((label, keys), fill) in rows.into_iter().zip([palette.control, palette.glass].into_iter().cycle()) {
        let row = egui::Frame::new().fill(fill).corner_radius(4).inner_margin(egui::Margin::symmetric(8, 3));
        row.show(ui, |ui| widgets::figure(ui, label, bold(keys, size::BODY, palette.text)));
    }
}
