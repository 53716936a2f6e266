//! An entity's components, found and edited through the type registry. No component is named here.

use std::any::TypeId;
use std::collections::HashMap;

use bevy::prelude::*;
use bevy::reflect::{ReflectRef, TypeRegistration, TypeRegistry};
use bevy_egui::egui::{self, Ui};
use bevy_inspector_egui::reflect_inspector;

use crate::rules::{Galaxy, PartRow, Side};
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, Button, bold};

const HIGHLIGHT_SECONDS: f64 = 4.0;

#[derive(Default)]
pub(super) struct ComponentEditor {
    entity: Option<Entity>,
    /// An edit that is still being dragged or typed. The rules get it only when it is finished.
    draft: Option<(TypeId, Box<dyn Reflect>)>,
    readings: HashMap<TypeId, Reading>,
}

#[derive(Default)]
struct Reading {
    values: Vec<(String, String)>,
    change: Option<(f64, String)>,
}

fn name(registration: &TypeRegistration) -> &'static str {
    registration.type_info().type_path_table().short_path()
}

impl ComponentEditor {
    /// Returns whether the entity was edited.
    pub fn show(&mut self, ui: &mut Ui, world: &mut World, entity: Entity) -> bool {
        if self.entity.replace(entity) != Some(entity) {
            *self = Self { entity: Some(entity), ..default() };
        }
        let registry = world.resource::<AppTypeRegistry>().clone();
        let registry = registry.read();
        let is_ours = |registration: &TypeRegistration| {
            registration.type_info().type_path().starts_with(env!("CARGO_CRATE_NAME"))
        };
        let mut kinds: Vec<_> =
            registry.iter_with_data::<ReflectComponent>().filter(|(registration, _)| is_ours(registration)).collect();
        kinds.sort_by_key(|(registration, _)| name(registration));
        let (present, absent): (Vec<_>, Vec<_>) =
            kinds.into_iter().partition(|(_, kind)| kind.contains(world.entity(entity)));

        // Of the parts that it lacks, a ship is offered those that the table allows it in this game.
        let (rules, side) = (world.resource::<Galaxy>().rules, world.get::<Side>(entity).copied().unwrap_or_default());
        let is_offered = |registration: &TypeRegistration| {
            PartRow::all().any(|row| row.type_id == registration.type_id() && row.is_allowed(rules, side))
        };
        let mut has_edited = false;
        let menu = egui::ComboBox::from_id_salt("add")
            .width(200.0)
            .height(400.0)
            .selected_text("Add a component")
            .show_ui(ui, |ui| {
                for (registration, kind) in absent.into_iter().filter(|(registration, _)| is_offered(registration)) {
                    if let Some(standard) =
                        registration.data::<ReflectDefault>().filter(|_| widgets::menu_item(ui, name(registration)))
                    {
                        kind.insert(&mut world.entity_mut(entity), standard.default().as_partial_reflect(), &registry);
                        has_edited = true;
                    }
                }
            });
        widgets::register(ui, "Add a component", &menu.response);

        ui.spacing_mut().item_spacing.y = 3.0;
        for (registration, kind) in present {
            let Some(value) = kind.reflect(world.entity(entity)).and_then(|value| value.reflect_clone().ok()) else {
                continue;
            };
            if ui.push_id(name(registration), |ui| self.component(ui, registration, value, &registry)).inner {
                kind.remove(&mut world.entity_mut(entity));
                has_edited = true;
            }
        }

        let is_typing = ui
            .memory(|memory| memory.focused())
            .is_some_and(|id| egui::text_edit::TextEditState::load(ui.ctx(), id).is_some());
        if let Some((type_id, value)) =
            self.draft.take_if(|_| !is_typing && !ui.input(|input| input.pointer.any_down()))
            && let Some(kind) = registry.get_type_data::<ReflectComponent>(type_id)
        {
            kind.insert(&mut world.entity_mut(entity), value.as_partial_reflect(), &registry);
            has_edited = true;
        }
        has_edited
    }

    /// Returns whether it is to be removed.
    fn component(
        &mut self,
        ui: &mut Ui,
        registration: &TypeRegistration,
        live: Box<dyn Reflect>,
        registry: &TypeRegistry,
    ) -> bool {
        let (palette, now, type_id) = (Palette::of(ui.ctx()), ui.input(|input| input.time), registration.type_id());
        let change = self.readings.entry(type_id).or_default().update(live.as_partial_reflect(), now);
        let stroke = egui::Stroke::new(1.0, if change.is_some() { palette.amber } else { palette.edge });
        let frame = egui::Frame::new()
            .fill(palette.well)
            .stroke(stroke)
            .corner_radius(8)
            .inner_margin(egui::Margin::symmetric(8, 4));
        let mut removes = false;
        frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal_top(|ui| {
                let title =
                    bold(name(registration), 13.0, if change.is_some() { palette.amber } else { palette.green });
                let title = ui.vertical(|ui| {
                    ui.set_width(126.0);
                    ui.label(title)
                });
                let title = title.inner.on_hover_text(registration.type_info().docs().unwrap_or_default().trim());
                widgets::register(ui, name(registration), &title);

                let draft = self.draft.take_if(|(drafted, _)| *drafted == type_id);
                let (was_drafted, mut value) = (draft.is_some(), draft.map_or(live, |(_, value)| value));
                let editor = ui.vertical(|ui| {
                    ui.set_width(ui.available_width() - 30.0);
                    ui.style_mut().override_text_style = Some(egui::TextStyle::Small);
                    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                    ui.spacing_mut().button_padding.y = 1.0;
                    ui.spacing_mut().interact_size.y = 16.0;
                    let fields =
                        |ui: &mut Ui| reflect_inspector::ui_for_value(value.as_partial_reflect_mut(), ui, registry);
                    egui::ScrollArea::horizontal().show(ui, fields).inner
                });
                if editor.inner || was_drafted {
                    self.draft = Some((type_id, value));
                }
                removes = Button::new("×").width(22.0).height(20.0).quiet().clicked(ui);
            });
            change.into_iter().for_each(|change| drop(widgets::text(ui, change, 12.0, palette.amber)));
        });
        removes
    }
}

impl Reading {
    /// What has just changed, for as long as it is worth pointing out.
    fn update(&mut self, value: &dyn PartialReflect, now: f64) -> Option<String> {
        let mut values = Vec::new();
        flatten("", value, &mut values);
        let earlier = std::mem::replace(&mut self.values, values);
        if !earlier.is_empty() && earlier != self.values {
            let changed = self.values.iter().zip(&earlier).filter(|(new, old)| new != old);
            self.change = Some((
                now,
                changed.map(|((path, new), (_, old))| format!("{path} {old} → {new}")).collect::<Vec<_>>().join(", "),
            ));
        }
        self.change.as_ref().filter(|(when, _)| now - when < HIGHLIGHT_SECONDS).map(|(_, text)| text.trim().to_owned())
    }
}

fn flatten(path: &str, value: &dyn PartialReflect, leaves: &mut Vec<(String, String)>) {
    match value.reflect_ref() {
        ReflectRef::Struct(fields) => {
            (0..fields.field_len())
                .filter_map(|index| fields.name_at(index).zip(fields.field_at(index)))
                .for_each(|(name, field)| flatten(name, field, leaves));
        }
        ReflectRef::TupleStruct(fields) => fields.iter_fields().for_each(|field| flatten(path, field, leaves)),
        _ => leaves.push((
            path.to_owned(),
            format!("{value:?}").replace("transwarp::rules::ship::", "").replace("transwarp::rules::abilities::", ""),
        )),
    }
}
