//! Every module and ship of the War. Each is a shadow until it has been met.

use bevy_egui::egui::{self, Color32, Sense, Ui, Vec2, vec2};
use strum::VariantArray;

use crate::presentation::Picture;
use crate::record::Wars;
use crate::rules::{Class, Content, Item, Pack, Rules, Side};
use crate::ui::Hud;
use crate::ui::form::Form;
use crate::ui::panels::{example, modules};
use crate::ui::theme::{self, Palette, paint, size, space};
use crate::ui::widgets::{self, Button, bold};
use crate::words;

const PAGE_WIDTH: f32 = 250.0;
const TILE: f32 = 40.0;

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Module(Item),
    Ship(Class),
}

impl Entry {
    fn is_met(self, wars: &Wars) -> bool {
        match self {
            Self::Module(module) => wars.modules_met.contains(&module),
            Self::Ship(class) => wars.ships_met.contains(&class),
        }
    }
}

#[derive(Default)]
pub(super) struct Guide {
    open: Option<Entry>,
}

impl Guide {
    pub fn show(&mut self, ui: &mut Ui, hud: &Hud, wars: &Wars) {
        let first_met = wars.modules_met.first().copied().map(Entry::Module);
        self.open = self.open.or(first_met).or(wars.ships_met.first().copied().map(Entry::Ship));
        let content = Content::built_in();
        let is_upright = Form::of(ui.ctx()) == Form::Upright;
        widgets::beside(ui, |ui| {
            ui.allocate_ui_with_layout(
                vec2(ui.available_width() - if is_upright { 0.0 } else { PAGE_WIDTH + 20.0 }, 0.0),
                egui::Layout::top_down(egui::Align::Min),
                |ui| {
                    ui.spacing_mut().item_spacing.y = 1.0;
                    for &pack in Pack::VARIANTS {
                        let items = content.rewards().filter(|item| item.data().pack == Some(pack));
                        self.shelf(ui, hud, wars, &pack.to_string(), items.map(Entry::Module).collect());
                    }
                    self.shelf(ui, hud, wars, "Ships", words::guide::enemies(content).map(Entry::Ship).collect());
                },
            );
            ui.add_space(if is_upright { 0.0 } else { ui.available_width() - PAGE_WIDTH });
            ui.vertical(|ui| page(ui, hud, self.open));
        });
    }

    fn shelf(&mut self, ui: &mut Ui, hud: &Hud, wars: &Wars, heading: &str, entries: Vec<Entry>) {
        let met = entries.iter().filter(|entry| entry.is_met(wars)).count();
        ui.label(theme::caps(
            &format!("{heading}: {met} of {}", entries.len()),
            size::NOTE,
            Palette::of(ui.ctx()).amber,
        ));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(3.0);
            for entry in entries {
                let (name, picture) = match entry {
                    Entry::Module(module) => (&module.data().name, Picture::Module(module)),
                    Entry::Ship(class) => (&class.data().name, Picture::Ship(class, Side::Enemy)),
                };
                let is_met = entry.is_met(wars);
                let button = Button::new(if is_met { name } else { "Unknown" })
                    .blank()
                    .width(TILE)
                    .height(TILE)
                    .selected(self.open == Some(entry));
                let response = button.unless((!is_met).then_some("You have yet to meet this in a War.")).show(ui);
                widgets::paint_picture(
                    ui.painter(),
                    &hud.art,
                    picture,
                    response.rect.shrink(2.0),
                    if is_met { Color32::WHITE } else { paint::UNKNOWN },
                );
                if is_met && (response.clicked() || response.has_focus()) {
                    self.open = Some(entry);
                }
            }
        });
        ui.add_space(space::HAIR);
    }
}

fn page(ui: &mut Ui, hud: &Hud, entry: Option<Entry>) {
    let palette = Palette::of(ui.ctx());
    match entry {
        None => {
            widgets::note(ui, "The guide fills in as you meet ships and are offered items.");
        }
        Some(Entry::Module(module)) => {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(PAGE_WIDTH * 0.8), Sense::hover());
            example::of_item(ui, &hud.art, (module, Content::built_in()), rect, hud.prefs.reduced_motion);
            modules::describe(ui, &hud.art, module);
            widgets::note(ui, words::guide::source(module, Content::built_in()));
        }
        Some(Entry::Ship(class)) => {
            let rules = Rules::War;
            ui.vertical_centered(|ui| widgets::picture(ui, &hud.art, Picture::Ship(class, Side::Enemy), 180.0));
            ui.label(bold(&class.data().name, size::LEAD, palette.red));
            widgets::text(ui, format!("{} {}", class.summary(rules), class.advice(rules)), size::NOTE, palette.text);
            if let Some(module) = class.data().prize {
                widgets::note(ui, format!("Board it for: {}.", module.data().name));
            }
        }
    }
}
