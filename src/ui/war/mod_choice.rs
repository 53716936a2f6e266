//! Choosing among the mods in the player's home, on the War's page.

use std::path::PathBuf;

use bevy_egui::egui::{self, Ui};

use crate::rules::Content;
use crate::scenario::{ScenarioError, load_mod};

use crate::ui::{Hud, widgets};

const NONE: &str = "No mod";

#[derive(Default)]
pub(super) struct ModChoice {
    /// As they were when the page was opened.
    folders: Vec<PathBuf>,
    /// The last that it was shown in.
    last_pass: Option<u64>,
    chosen: Option<(PathBuf, &'static Content)>,
}

fn name(folder: &std::path::Path) -> String {
    folder.file_name().unwrap_or_default().to_string_lossy().chars().filter(|c| !c.is_control()).take(40).collect()
}

impl ModChoice {
    pub fn content(&self) -> &'static Content {
        self.chosen.as_ref().map_or(Content::built_in(), |(_, content)| content)
    }

    /// So that a change to a mod's files is in the next War.
    pub fn read_again(&self) -> Result<&'static Content, ScenarioError> {
        self.chosen.as_ref().map_or(Ok(Content::built_in()), |(folder, _)| load_mod(folder))
    }

    /// It shows nothing to a player who has no mods.
    pub fn show(&mut self, ui: &mut Ui, hud: &mut Hud) {
        let pass = ui.ctx().cumulative_pass_nr();
        if self.last_pass.replace(pass).is_none_or(|last| last + 1 < pass) {
            self.folders = hud.files.home.mods();
        }
        if self.folders.is_empty() && self.chosen.is_none() {
            return;
        }
        ui.horizontal(|ui| {
            let shown = self.chosen.as_ref().map_or(NONE.into(), |(folder, _)| name(folder));
            let list =
                egui::ComboBox::from_id_salt("mod").width(200.0).selected_text(shown).truncate().show_ui(ui, |ui| {
                    let choices = [None].into_iter().chain(self.folders.iter().cloned().map(Some));
                    choices.filter(|folder| widgets::menu_item(ui, &folder.as_deref().map_or(NONE.into(), name))).last()
                });
            widgets::register(ui, "Mod", &list.response);
            if let Some(folder) = list.inner.flatten() {
                self.chosen = folder.and_then(|folder| Some((folder.clone(), hud.files.or_tell(load_mod(&folder))?)));
            }
            if self.chosen.is_some() {
                widgets::note(ui, "A modded War has a score table of its own, and earns nothing.");
            }
        });
    }
}
