//! What the systems of the schedule touch, in words.

use std::collections::HashMap;

use bevy::prelude::World;
use bevy_egui::egui::{self, Ui};

use crate::play::Game;
use crate::rules::{Rules, SystemAccess};
use crate::ui::theme::{Palette, size};
use crate::ui::widgets;

/// A longer list is cut short until it is clicked.
const SHORT_LIST: usize = 8;

#[derive(Default)]
pub(super) struct Systems(HashMap<Rules, Vec<SystemAccess>>);

impl Systems {
    /// Those of the board that is being played.
    pub fn of_game(&mut self, world: &mut World) -> &[SystemAccess] {
        let rules = world.resource::<Game>().record.scene().galaxy.rules;
        self.0.entry(rules).or_insert_with(|| SystemAccess::all_of(rules, world))
    }
}

pub(super) fn show_access(ui: &mut Ui, system: &SystemAccess) {
    let palette = Palette::of(ui.ctx());
    list(ui, "writes", &system.writes, palette.amber);
    list(ui, "reads", &system.reads, palette.blue);
    list(ui, "filters by", &system.filters, palette.violet);
    if system.has_commands {
        widgets::text(ui, "can add and remove components and entities", size::SMALL, palette.dim);
    }
}

/// The systems that touch a component.
pub(super) fn show_users(ui: &mut Ui, systems: &[SystemAccess], component: &str) {
    let palette = Palette::of(ui.ctx());
    let users = |touched: fn(&SystemAccess) -> &Vec<String>| {
        let users = systems.iter().filter(|system| touched(system).iter().any(|name| name == component));
        users.fold(Vec::new(), |mut names, system| {
            names.extend((!names.contains(&system.name)).then(|| system.name.clone()));
            names
        })
    };
    let lists = [
        ("written by", users(|system| &system.writes), palette.amber),
        ("read by", users(|system| &system.reads), palette.blue),
        ("a filter for", users(|system| &system.filters), palette.violet),
    ];
    if lists.iter().all(|(_, names, _)| names.is_empty()) {
        widgets::text(ui, "No system of this game's turn touches it.", size::SMALL, palette.dim);
    }
    lists.into_iter().for_each(|(verb, names, colour)| list(ui, verb, &names, colour));
}

fn list(ui: &mut Ui, verb: &str, names: &[String], colour: egui::Color32) {
    if names.is_empty() {
        return;
    }
    let id = ui.id().with(verb);
    let is_whole = names.len() <= SHORT_LIST + 1 || ui.data(|data| data.get_temp(id).unwrap_or(false));
    let shown = if is_whole {
        names.join(", ")
    } else {
        format!("{}, and {} more…", names[..SHORT_LIST].join(", "), names.len() - SHORT_LIST)
    };
    let text = egui::RichText::new(format!("{verb} {shown}")).small().color(colour);
    let response = ui.add(egui::Label::new(text).wrap().sense(if names.len() > SHORT_LIST + 1 {
        egui::Sense::click()
    } else {
        egui::Sense::hover()
    }));
    widgets::register(ui, &format!("{verb}: {shown}"), &response);
    if response.clicked() {
        ui.data_mut(|data| data.insert_temp(id, !is_whole));
    }
}
