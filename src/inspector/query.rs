//! The Query tab: the entities that have some components and lack others, listed and lit on the board.

use std::any::TypeId;

use bevy::prelude::*;
use bevy_egui::egui::{self, Stroke, StrokeKind, Ui};

use super::{components, pieces};
use crate::presentation::BoardCamera;
use crate::ui::board;
use crate::ui::theme::{Palette, size, space};
use crate::ui::widgets::{self, Button};

const MOST_LISTED: usize = 100;
const MOST_SEARCH_CHARS: usize = 40;

#[derive(Clone, Copy, PartialEq)]
struct Filter {
    component: TypeId,
    name: &'static str,
    is_wanted: bool,
}

#[derive(Default)]
pub(super) struct QueryTab {
    search: String,
    filters: Vec<Filter>,
}

impl Filter {
    fn code(&self) -> String {
        format!("{}<{}>", if self.is_wanted { "With" } else { "Without" }, self.name)
    }
}

impl QueryTab {
    /// Returns the match that has been clicked.
    pub fn show(&mut self, ui: &mut Ui, world: &mut World) -> Option<Entity> {
        widgets::text_field(
            ui,
            "Search by name or component",
            &mut self.search,
            ui.available_width() - 20.0,
            MOST_SEARCH_CHARS,
        );
        let entities = pieces::all(world);
        ui.horizontal(|ui| {
            for (label, is_wanted) in [("With", true), ("Without", false)] {
                self.filter_menu(ui, world, &entities, label, is_wanted);
            }
        });
        ui.horizontal_wrapped(|ui| {
            self.filters
                .retain(|filter| !Button::new(&filter.code()).badge("×").selected(true).height(24.0).clicked(ui));
        });
        let palette = Palette::of(ui.ctx());
        widgets::note(ui, "A system would ask for these with:");
        widgets::text(ui, self.code(), size::NOTE, palette.blue);

        let matches: Vec<_> = entities.into_iter().filter(|&entity| self.matches(world, entity)).collect();
        if !self.filters.is_empty() || !self.search.trim().is_empty() {
            light(ui.ctx(), world, &matches);
        }
        widgets::text(ui, format!("Entities that match: {}", matches.len()), size::BODY, palette.green);
        let mut chosen = None;
        for &entity in matches.iter().take(MOST_LISTED) {
            let place = pieces::place(world, entity).map(|at| format!("at {at}")).unwrap_or_default();
            let name = pieces::name(world, entity);
            chosen = chosen.or(Button::new(&name).badge(place).listed(ui).height(24.0).clicked(ui).then_some(entity));
        }
        chosen
    }

    fn code(&self) -> String {
        match &self.filters[..] {
            [] => "Query<Entity>".into(),
            [only] => format!("Query<Entity, {}>", only.code()),
            all => format!("Query<Entity, ({})>", all.iter().map(Filter::code).collect::<Vec<_>>().join(", ")),
        }
    }

    /// Only the components that something in this game has.
    fn filter_menu(&mut self, ui: &mut Ui, world: &World, entities: &[Entity], label: &str, is_wanted: bool) {
        let scale = widgets::scale(ui);
        let menu =
            egui::ComboBox::from_id_salt(label).width(150.0 * scale).height(480.0).selected_text(format!("{label}…"));
        let menu = menu.show_ui(ui, |ui| {
            widgets::enlarge(ui, scale);
            let registry = world.resource::<AppTypeRegistry>().read();
            for (registration, _) in components::own_kinds(&registry) {
                let (component, name) = (registration.type_id(), components::name(registration));
                let is_in_use = entities.iter().any(|&entity| world.entity(entity).contains_type_id(component));
                if is_in_use && widgets::menu_item(ui, name) {
                    self.filters.retain(|filter| filter.component != component);
                    self.filters.push(Filter { component, name, is_wanted });
                }
            }
        });
        widgets::register(ui, label, &menu.response);
    }

    fn matches(&self, world: &World, entity: Entity) -> bool {
        let search = self.search.trim().to_lowercase();
        let is_found = || {
            let components =
                world.inspect_entity(entity).into_iter().flatten().map(|info| info.name().shortname().to_string());
            [pieces::name(world, entity)]
                .into_iter()
                .chain(components)
                .any(|name| name.to_lowercase().contains(&search))
        };
        self.filters.iter().all(|filter| world.entity(entity).contains_type_id(filter.component) == filter.is_wanted)
            && (search.is_empty() || is_found())
    }
}

fn light(ctx: &egui::Context, world: &World, matches: &[Entity]) {
    let (camera, green) = (world.resource::<BoardCamera>(), Palette::of(ctx).green);
    let painter = board::painter(ctx, camera);
    for at in matches.iter().filter_map(|&entity| pieces::place(world, entity)) {
        let tile = camera.sector_rect(at);
        if camera.board().intersects(tile) {
            painter.rect(tile, space::GAP, green.gamma_multiply(0.14), Stroke::new(3.0, green), StrokeKind::Inside);
            widgets::mark(ctx, &format!("Match: {at}"), tile);
        }
    }
}
