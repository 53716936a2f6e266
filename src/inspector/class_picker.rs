//! The one value that reflection cannot edit unaided, since it is a key into the class file.

use std::any::Any;

use bevy_egui::egui::{self, Ui};
use bevy_inspector_egui::inspector_egui_impls::InspectorPrimitive;
use bevy_inspector_egui::reflect_inspector::InspectorUi;

use crate::rules::Class;

impl InspectorPrimitive for Class {
    fn ui(&mut self, ui: &mut Ui, _: &dyn Any, id: egui::Id, _: InspectorUi) -> bool {
        let before = *self;
        egui::ComboBox::from_id_salt(id).selected_text(self.key()).show_ui(ui, |ui| {
            for class in Class::all() {
                ui.selectable_value(self, class, class.key());
            }
        });
        *self != before
    }

    fn ui_readonly(&self, ui: &mut Ui, _: &dyn Any, _: egui::Id, _: InspectorUi) {
        ui.label(self.key());
    }
}
