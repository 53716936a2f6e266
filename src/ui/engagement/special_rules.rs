//! The rules that only this battle has, each as a sign that explains itself when it is pointed at.

use std::collections::BTreeSet;

use bevy_egui::egui::Ui;

use crate::presentation::{Art, Picture};
use crate::rules::war::Doctrine;
use crate::rules::{HazardKind, Side, View};
use crate::ui::theme::space;
use crate::ui::widgets;
use crate::words;

fn all(view: &View) -> Vec<(Picture, String, String)> {
    let hazard = view.hazard().map(|kind| {
        let picture = match kind {
            HazardKind::Drift => Picture::Asteroid,
            HazardKind::Flare => Picture::Star,
            HazardKind::IonStorm => Picture::IonStorm,
            HazardKind::Wormholes => Picture::Wormhole,
        };
        let (name, rule) = words::engagement::hazard(kind);
        (picture, name.into(), rule)
    });
    let phases = view.enemies().filter_map(|ship| {
        let name = if ship.parts.flagship?.is_cornered { "Cornered" } else { "When it is hurt" };
        Some((Picture::Ship(ship.class, Side::Enemy), name.into(), words::engagement::second_phase(ship)?))
    });
    let ships = view.ships().iter().chain(view.mission().reinforcements.iter().map(|wave| &wave.ship));
    let carried: BTreeSet<_> =
        ships.flat_map(|ship| Doctrine::carried_by(ship, view.content())).filter(|_| view.war().is_some()).collect();
    let doctrines = carried
        .into_iter()
        .map(|each| (Picture::Doctrine(each), each.data().name.clone(), words::war::doctrine_effect(each)));
    let rivals = view.enemies().any(|enemy| enemy.parts.faction.is_some()).then(|| {
        let rule = "Ships with different letters are rivals, and aim at each other too.";
        (Picture::IconCrossfire, "Rivals".into(), rule.into())
    });
    phases.chain(hazard).chain(doctrines).chain(rivals).collect()
}

pub(super) fn show(ui: &mut Ui, art: &Art, view: &View) {
    let rules = all(view);
    if !rules.is_empty() {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = [space::TIGHT; 2].into();
            for (picture, name, rule) in rules {
                widgets::chip(ui, art, picture, &name, &rule);
            }
        });
    }
}
