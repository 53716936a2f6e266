//! An entity's components, found and edited through the type registry. No component is named here.

use std::any::TypeId;
use std::collections::HashMap;

use bevy::prelude::*;
use bevy::reflect::{TypeRegistration, TypeRegistry};
use bevy_egui::egui::{self, Ui};
use bevy_inspector_egui::reflect_inspector;

use super::readings::Reading;
use super::systems;
use crate::rules::{Ability, PartRow, SystemAccess};
use crate::ui::theme::{Palette, size};
use crate::ui::widgets::{self, Button, bold};

#[derive(Default)]
pub(super) struct ComponentEditor {
    entity: Option<Entity>,
    /// An edit that is still being dragged or typed. The rules get it only when it is finished.
    draft: Option<(TypeId, Box<dyn Reflect>)>,
    readings: HashMap<TypeId, Reading>,
    /// The component whose systems are listed.
    pub explained: Option<TypeId>,
}

pub(super) enum Change {
    /// The entity has it already.
    NewValue,
    Remove(Ability),
}

pub(super) fn name(registration: &TypeRegistration) -> &'static str {
    registration.type_info().type_path_table().short_path()
}

/// Its doc comment, in one line.
fn description(registration: &TypeRegistration) -> String {
    registration
        .type_info()
        .docs()
        .unwrap_or_default()
        .replace('`', "")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

fn row_of(type_id: TypeId) -> Option<&'static PartRow> {
    PartRow::all().find(|row| row.type_id == type_id)
}

/// The game's own components: first those that a ship can gain and lose, as their table lists them.
pub(super) fn own_kinds(registry: &TypeRegistry) -> Vec<(&TypeRegistration, &ReflectComponent)> {
    let is_ours = |registration: &TypeRegistration| {
        registration.type_info().type_path().starts_with(concat!(env!("CARGO_CRATE_NAME"), "::rules"))
    };
    let mut kinds: Vec<_> =
        registry.iter_with_data::<ReflectComponent>().filter(|(registration, _)| is_ours(registration)).collect();
    let place = |type_id| PartRow::all().position(|row| row.type_id == type_id).unwrap_or(usize::MAX);
    kinds.sort_by_cached_key(|(registration, _)| (place(registration.type_id()), name(registration)));
    kinds
}

impl ComponentEditor {
    pub fn show(&mut self, ui: &mut Ui, world: &mut World, entity: Entity, systems: &[SystemAccess]) -> Option<Change> {
        if self.entity.replace(entity) != Some(entity) {
            *self = Self { entity: Some(entity), explained: self.explained, ..default() };
        }
        let registry = world.resource::<AppTypeRegistry>().clone();
        let (registry, mut change) = (registry.read(), None);
        ui.spacing_mut().item_spacing.y = 3.0;
        for (registration, kind) in own_kinds(&registry) {
            let Some(value) = kind.reflect(world.entity(entity)).and_then(|value| value.reflect_clone().ok()) else {
                continue;
            };
            let removed =
                ui.push_id(name(registration), |ui| self.component(ui, registration, value, &registry, systems)).inner;
            change = change.or(removed.map(Ability::Part).map(Change::Remove));
        }
        let is_typing = crate::ui::widgets::being_typed_in(ui.ctx()).is_some();
        if let Some((type_id, value)) =
            self.draft.take_if(|_| change.is_none() && !is_typing && !ui.input(|input| input.pointer.any_down()))
        {
            registry.get_type_data::<ReflectComponent>(type_id)?.insert(
                &mut world.entity_mut(entity),
                value.as_partial_reflect(),
                &registry,
            );
            return Some(Change::NewValue);
        }
        change
    }

    /// Returns its row, if it is to be removed.
    fn component(
        &mut self,
        ui: &mut Ui,
        registration: &TypeRegistration,
        live: Box<dyn Reflect>,
        registry: &TypeRegistry,
        systems: &[SystemAccess],
    ) -> Option<&'static PartRow> {
        let (palette, now, type_id) = (Palette::of(ui.ctx()), ui.input(|input| input.time), registration.type_id());
        let change = self.readings.entry(type_id).or_default().update(live.as_partial_reflect(), now);
        let stroke = egui::Stroke::new(1.0, if change.is_some() { palette.amber } else { palette.edge });
        let frame = egui::Frame::new()
            .fill(palette.well)
            .stroke(stroke)
            .corner_radius(8)
            .inner_margin(egui::Margin::symmetric(8, 4));
        let contents = |ui: &mut Ui| {
            ui.set_width(ui.available_width());
            let removed = ui.horizontal(|ui| self.title(ui, registration, change)).inner;
            widgets::text(ui, description(registration), size::SMALL, palette.dim);
            if self.explained == Some(type_id) {
                systems::show_users(ui, systems, name(registration));
            }
            self.fields(ui, type_id, live, registry);
            removed
        };
        frame.show(ui, contents).inner
    }

    fn title(
        &mut self,
        ui: &mut Ui,
        registration: &TypeRegistration,
        change: Option<String>,
    ) -> Option<&'static PartRow> {
        let (palette, type_id, scale) = (Palette::of(ui.ctx()), registration.type_id(), widgets::scale(ui));
        let (title, row) = (ui.label(bold(name(registration), size::BODY * scale, palette.green)), row_of(type_id));
        widgets::register(ui, name(registration), &title);
        let buttons = |ui: &mut Ui| {
            let removed = row.filter(|_| Button::new("×").width(22.0 * scale).height(20.0).quiet().clicked(ui));
            let is_explained = self.explained == Some(type_id);
            if Button::new("Systems").height(20.0).selected(is_explained).clicked(ui) {
                self.explained = (!is_explained).then_some(type_id);
            }
            // A change takes the place of the name in files, so that nothing below it moves.
            let (text, colour) =
                change.map_or((row.map_or("", |row| row.key).into(), palette.dim), |change| (change, palette.amber));
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.add(egui::Label::new(egui::RichText::new(text).small().color(colour)).truncate())
            });
            removed
        };
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), buttons).inner
    }

    fn fields(&mut self, ui: &mut Ui, type_id: TypeId, live: Box<dyn Reflect>, registry: &TypeRegistry) {
        if matches!(live.reflect_ref(), bevy::reflect::ReflectRef::Struct(fields) if fields.field_len() == 0) {
            return;
        }
        let draft = self.draft.take_if(|(drafted, _)| *drafted == type_id);
        let (was_drafted, mut value) = (draft.is_some(), draft.map_or(live, |(_, value)| value));
        let editor = ui.scope(|ui| {
            ui.style_mut().override_text_style = Some(egui::TextStyle::Small);
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            ui.style_mut().number_formatter =
                egui::style::NumberFormatter::new(|number, _| super::tree::rounded(number));
            ui.spacing_mut().button_padding.y = 1.0;
            egui::ScrollArea::horizontal()
                .show(ui, |ui| reflect_inspector::ui_for_value(value.as_partial_reflect_mut(), ui, registry))
                .inner
        });
        widgets::mark(ui.ctx(), &format!("Fields of {}", value.reflect_short_type_path()), editor.response.rect);
        if editor.inner || was_drafted {
            self.draft = Some((type_id, value));
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy::reflect::TypeInfo;
    use bevy_inspector_egui::inspector_egui_impls::InspectorEguiImpl;

    use super::*;

    fn registry() -> AppTypeRegistry {
        let mut app = App::new();
        app.add_plugins((super::super::registry::plugin, super::super::editors::plugin))
            .world()
            .resource::<AppTypeRegistry>()
            .clone()
    }

    #[test]
    fn every_component_has_a_description() {
        let registry = registry();
        let registry = registry.read();
        let kinds = own_kinds(&registry);
        assert!(kinds.len() > PartRow::all().count());
        let bare: Vec<_> =
            kinds.iter().filter(|(kind, _)| description(kind).is_empty()).map(|(kind, _)| name(kind)).collect();
        assert_eq!(bare, [""; 0]);
    }

    /// Reflection's own editor cannot make a new item for a list, or a value for an empty option.
    #[test]
    fn no_part_leaves_a_list_to_reflection() {
        fn has_bare_list(type_id: TypeId, registry: &TypeRegistry) -> bool {
            let inner: Vec<_> = match registry.get_type_info(type_id) {
                _ if registry.get_type_data::<InspectorEguiImpl>(type_id).is_some() => return false,
                Some(TypeInfo::List(_) | TypeInfo::Map(_) | TypeInfo::Set(_)) => return true,
                Some(TypeInfo::Struct(info)) => info.iter().map(|field| field.type_id()).collect(),
                Some(TypeInfo::TupleStruct(info)) => info.iter().map(|field| field.type_id()).collect(),
                _ => Vec::new(),
            };
            inner.into_iter().any(|field| has_bare_list(field, registry))
        }
        let registry = registry();
        let registry = registry.read();
        assert!(
            has_bare_list(TypeId::of::<crate::rules::war::Fleet>(), &registry),
            "the search finds one where there is one"
        );
        assert_eq!(PartRow::all().find(|row| has_bare_list(row.type_id, &registry)).map(|row| row.key), None);
    }
}
