//! The panel of forms.

mod battle;
mod classes;
mod ship;
mod stats;
mod words;

use bevy_egui::EguiClipboard;
use bevy_egui::egui::{self, Rect};

use super::document::Table;
use super::fields::Fields;
use super::state::{Editor, Tab};
use crate::ui::theme::space;
use crate::ui::{Hud, widgets};

pub fn show(hud: &Hud, rect: Rect, editor: &mut Editor, clipboard: &mut EguiClipboard) {
    let mut ui = widgets::glass(&hud.ctx(), "forms", rect, egui::vec2(15.0, 13.0));
    let (battle, focus, mut changes) = (&editor.file.battle, &mut editor.focus, Vec::new());
    let tabs = [("Battle", Tab::Battle), ("Ship", Tab::Ship), ("Words", Tab::Words), ("Classes", Tab::Classes)];
    let tabs =
        tabs.into_iter().filter(|(_, tab)| battle.scenario.lists_board || matches!(tab, Tab::Battle | Tab::Words));
    widgets::choice(&mut ui, &mut focus.tab, tabs);
    ui.add_space(space::TIGHT);
    egui::ScrollArea::vertical().auto_shrink(false).id_salt(focus.tab as u8).show(&mut ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let fields = Fields { ui, document: &battle.document, table: Table::TOP, changes: &mut changes };
        match focus.tab {
            Tab::Ship if battle.scenario.lists_board => ship::show(fields, &hud.art, battle, &mut focus.ship),
            Tab::Classes if battle.scenario.lists_board => classes::show(fields, &hud.art, battle, focus, clipboard),
            Tab::Words => words::show(fields, battle),
            _ => battle::show(fields, battle),
        }
    });
    editor.apply(Ok(changes));
    // A changed class is a new one, and the tool must go on painting it.
    if let super::state::Tool::Ship(held) = editor.focus.tool {
        let now = editor.file.battle.scenario.classes().find(|class| class.key() == held.key());
        editor.focus.tool = now.map(super::state::Tool::Ship).unwrap_or_default();
    }
}
