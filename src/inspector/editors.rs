//! The values that reflection cannot edit unaided: a key into one of the tables, and lists that have rules of their own.

use std::any::Any;

use bevy::prelude::App;
use bevy_egui::egui::{self, Ui};
use bevy_inspector_egui::inspector_egui_impls::{InspectorEguiImpl, InspectorPrimitive};
use bevy_inspector_egui::reflect_inspector::InspectorUi;
use strum::VariantArray;

use crate::rules::patrol::{DamagedSystems, ShipSystem, Stardates};
use crate::rules::war::{Doctrine, Invader, Site};
use crate::rules::{BorgAdaptation, Class, Content, Encounter, Item, ShipId};
use crate::ui::widgets::{self, Button};

pub(super) fn plugin(app: &mut App) {
    register_keys(app);
    app.register_type_data::<BorgAdaptation, InspectorEguiImpl>();
    app.register_type_data::<DamagedSystems, InspectorEguiImpl>();
}

/// Each key is chosen from a list of its table's rows.
macro_rules! key_editors {
    ($($key:ty: $($table:ident).+;)*) => {
        fn register_keys(app: &mut App) {
            $(app.register_type::<$key>().register_type_data::<$key, InspectorEguiImpl>();)*
        }

        $(impl InspectorPrimitive for $key {
            fn ui(&mut self, ui: &mut Ui, _: &dyn Any, id: egui::Id, _: InspectorUi) -> bool {
                let before = *self;
                egui::ComboBox::from_id_salt(id).selected_text(self.key()).show_ui(ui, |ui| {
                    for &row in &Content::built_in().$($table).+ {
                        ui.selectable_value(self, row, row.key());
                    }
                });
                *self != before
            }

            fn ui_readonly(&self, ui: &mut Ui, _: &dyn Any, _: egui::Id, _: InspectorUi) {
                ui.label(self.key());
            }
        })*
    };
}

key_editors! {
    Class: classes;
    Item: items;
    Encounter: encounters;
    Site: war.sites;
    Invader: war.invaders;
    Doctrine: war.doctrines;
}

impl InspectorPrimitive for BorgAdaptation {
    fn ui(&mut self, ui: &mut Ui, _: &dyn Any, _: egui::Id, _: InspectorUi) -> bool {
        let before = self.clone();
        ui.vertical(|ui| {
            self.hits.retain_mut(|(attacker, hits)| {
                let row = |ui: &mut Ui| {
                    ui.add(egui::DragValue::new(hits).suffix(" hits"));
                    ui.add(egui::DragValue::new(&mut attacker.0).prefix("from #"));
                    !Button::new("×").quiet().height(20.0).clicked(ui)
                };
                ui.horizontal(row).inner
            });
            if Button::new("Add an attacker").height(20.0).clicked(ui) {
                let unlisted = (0..).map(ShipId).find(|id| self.hits.iter().all(|(attacker, _)| attacker != id));
                self.hits.extend(unlisted.map(|attacker| (attacker, 1)));
            }
            ui.horizontal(|ui| {
                ui.add(egui::DragValue::new(&mut self.weapons.phasers).prefix("phasers "));
                ui.add(egui::DragValue::new(&mut self.weapons.torpedo).prefix("torpedo "));
            });
        });
        *self != before
    }

    fn ui_readonly(&self, ui: &mut Ui, _: &dyn Any, _: egui::Id, _: InspectorUi) {
        ui.label(format!("{self:?}"));
    }
}

impl InspectorPrimitive for DamagedSystems {
    fn ui(&mut self, ui: &mut Ui, _: &dyn Any, _: egui::Id, _: InspectorUi) -> bool {
        let before = self.clone();
        ui.vertical(|ui| {
            for &system in ShipSystem::VARIANTS {
                ui.horizontal(|ui| {
                    let mut is_damaged = self.time_to_repair(system).is_some();
                    let response = ui.checkbox(&mut is_damaged, system.to_string());
                    widgets::register(ui, &system.to_string(), &response);
                    match (response.changed(), is_damaged) {
                        (true, true) => self.add(system, Stardates(1.0)),
                        (true, false) => self.0.retain(|(damaged, _)| *damaged != system),
                        (false, _) => {}
                    }
                    for (_, time) in self.0.iter_mut().filter(|(damaged, _)| *damaged == system) {
                        let mut typed = time.0;
                        if ui.add(egui::DragValue::new(&mut typed).speed(0.05).max_decimals(2)).changed() {
                            *time = Stardates::new(typed.max(0.01));
                        }
                    }
                });
            }
        });
        *self != before
    }

    fn ui_readonly(&self, ui: &mut Ui, _: &dyn Any, _: egui::Id, _: InspectorUi) {
        ui.label(format!("{self:?}"));
    }
}
