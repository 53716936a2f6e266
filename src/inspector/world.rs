//! The World tab: every resource and entity, the game's own first. It only reads.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use serde_json::{Value, json};

use super::tree::{Node, section};
use crate::play::Game;
use crate::rules::war::OnMap;
use crate::rules::{Fitting, ShipId, Snapshot, Terrain};
use crate::ui::widgets;

/// A vast battle has thousands.
const MOST_LISTED: usize = 1000;

pub(super) fn show(ui: &mut Ui, world: &mut World) {
    ui.spacing_mut().item_spacing.y = 3.0;
    let mut groups = [
        ("Ships", Vec::new()),
        ("Items", Vec::new()),
        ("Terrain", Vec::new()),
        ("The War's map", Vec::new()),
        ("Sprites, and Bevy's own", Vec::new()),
    ];
    for (entity, is_ship, is_item, is_terrain, is_on_map) in
        world.query::<(Entity, Has<ShipId>, Has<Fitting>, Has<Terrain>, Has<OnMap>)>().iter(world)
    {
        groups[[is_ship, is_item, is_terrain, is_on_map, true].into_iter().take_while(|is_it| !is_it).count()]
            .1
            .push(entity);
    }
    let own = groups.len() - 1;
    for (index, (title, mut entities)) in groups.into_iter().enumerate() {
        if index == 1 {
            section(ui, "Resources", "resources", true, |ui| resources(ui, &world.resource::<Game>().record.present));
        }
        if entities.is_empty() {
            continue;
        }
        section(ui, &format!("{title}: {}", entities.len()), title, index == 0 && entities.len() <= 12, |ui| {
            entities.sort_by_cached_key(|&entity| (world.get::<ShipId>(entity).copied(), name(world, entity), entity));
            for &entity in entities.iter().take(if index == own { usize::MAX } else { MOST_LISTED }) {
                section(ui, &format!("{}: {entity}", name(world, entity)), entity, false, |ui| {
                    components(ui, world, entity)
                });
            }
        });
    }
}

fn name(world: &World, entity: Entity) -> String {
    let first_component = || {
        world
            .inspect_entity(entity)
            .ok()?
            .map(|info| info.name().shortname().to_string())
            .find(|name| name != "IsResource")
    };
    world.get::<Name>(entity).map(Name::to_string).or_else(first_component).unwrap_or_default()
}

/// All that an entity has. A component that cannot be reflected shows its name alone.
pub(super) fn components(ui: &mut Ui, world: &World, entity: Entity) {
    let registry = world.resource::<AppTypeRegistry>().read();
    let mut infos: Vec<_> = world.inspect_entity(entity).into_iter().flatten().collect();
    infos.sort_by_cached_key(|info| info.name().shortname().to_string());
    for info in infos {
        let kind = info.type_id().and_then(|type_id| registry.get_type_data::<ReflectComponent>(type_id));
        let (value, name) =
            (kind.and_then(|kind| kind.reflect(world.get_entity(entity).ok()?)), info.name().shortname().to_string());
        ui.push_id(info.id(), |ui| {
            Node::of_reflected(&name, value.map_or(&(), |value| value.as_partial_reflect())).show(ui)
        });
    }
}

fn resources(ui: &mut Ui, Snapshot { scene, dice }: &Snapshot) {
    let rows = [
        ("Dice", "Every roll comes from this one number, and changes it.", json!(dice)),
        ("Mission", "What wins, by when, and who is still to arrive.", json!(scene.mission)),
        ("Turn", "Where the schedule has got to.", json!(scene.turn)),
        ("Galaxy", "Which game is played, and on how large a board.", json!(scene.galaxy)),
        ("Switches", "Debug mode and the covert sensors.", json!(scene.switches)),
        ("Voyage", "The clock, the chart and the tally.", json!(scene.voyage)),
        ("Engagement", "The resolve, the totals, and what can be undone.", json!(scene.engagement)),
        ("Ledger", "What lasts from battle to battle.", json!(scene.war.as_ref().map(|war| &war.ledger))),
        ("Versus", "The board to come back to, and each round's harm.", json!(scene.versus)),
    ];
    for (index, (name, description, value)) in rows.into_iter().filter(|(.., value)| *value != Value::Null).enumerate()
    {
        section(ui, name, name, index < 3, |ui| {
            widgets::note(ui, description);
            Node::of_json(name, &value).show_parts(ui);
        });
    }
}
