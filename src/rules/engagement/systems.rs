//! The phases. Each reads a position from the components, lets it act, and writes back what has changed.

use std::borrow::Cow;

use crate::rules::Cloak;
use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;
use bevy_ecs::system::SystemParam;

use super::{Aiming, Bulkheads, Engagement, EngagementEvent, EngagementOrder, Position, Power, Presence, Unit};
use crate::rules::engine::PhaseContext;
use crate::rules::scene::SceneQuery;
use crate::rules::{
    BorgAdaptation, Dice, Ending, Event, Feature, GameWorld, Hull, Mission, Order, PhotonTorpedoes, Prompt, Sector,
    Shields, Ship, ShipId, Terrain,
};

pub fn arrive(mut battle: Battle) {
    battle.run(|position, events| {
        position.arrive(events);
        position.verdict()
    });
}

pub fn move_and_aim(mut battle: Battle, mut dice: ResMut<Dice>) {
    battle.run(|position, events| {
        position.move_and_aim(&mut dice, events);
        None
    });
}

/// Asks until every ship that a player commands, other than the one that acts, has its place and its aim.
pub fn take_manoeuvres(mut battle: Battle) {
    let scene = battle.world.p0().scene();
    if Position::of(&scene).is_none_or(|position| position.commanded().next().is_none())
        && battle.world.p1().context.state.order.is_none()
    {
        return;
    }
    match battle.world.p1().context.order_for(Prompt::Manoeuvre) {
        Some(Order::Manoeuvre(manoeuvre)) => battle.run(|position, events| {
            position.manoeuvre(manoeuvre, events);
            None
        }),
        Some(Order::Engagement(EngagementOrder::Undo)) => battle.world.p1().undo(),
        Some(_) => return battle.world.p1().commit(),
        None => return,
    }
    battle.world.p1().context.ask(Prompt::Manoeuvre);
}

pub fn obey(mut battle: Battle) {
    let Some(Order::Engagement(order)) = battle.world.p1().context.order_for(Prompt::Action) else { return };
    match order {
        EngagementOrder::Act(action) => battle.run(|position, events| {
            position.act(action, events);
            position.verdict()
        }),
        EngagementOrder::Undo => battle.world.p1().undo(),
        EngagementOrder::End => return battle.world.p1().commit(),
    }
    let context = &mut battle.world.p1().context;
    if context.turn.is_running() {
        context.ask(Prompt::Action);
    }
}

pub fn fire(mut battle: Battle) {
    battle.run(|position, events| {
        position.fire(events);
        position.verdict()
    });
}

pub fn check_end(mut battle: Battle) {
    battle.run(|position, _| position.final_verdict());
}

pub fn recover(mut battle: Battle) {
    battle.run(|position, events| {
        position.recover(events);
        None
    });
}

#[derive(SystemParam)]
pub struct Battle<'w, 's> {
    world: ParamSet<'w, 's, (SceneQuery<'static, 'static>, Writer<'static, 'static>)>,
}

#[derive(SystemParam)]
struct Writer<'w, 's> {
    context: PhaseContext<'w>,
    commands: Commands<'w, 's>,
    engagement: ResMut<'w, Engagement>,
    mission: ResMut<'w, Mission>,
    ships: Query<'w, 's, ShipState>,
    terrain: Query<'w, 's, (Entity, &'static Terrain, &'static Sector), Without<ShipId>>,
}

/// The components that a battle changes.
#[derive(QueryData)]
#[query_data(mutable)]
struct ShipState {
    entity: Entity,
    id: &'static ShipId,
    at: &'static mut Sector,
    hull: &'static mut Hull,
    shields: Option<&'static mut Shields>,
    adaptation: Option<&'static mut BorgAdaptation>,
    cloak: Option<&'static mut Cloak>,
    bulkheads: Option<&'static mut Bulkheads>,
    power: Option<&'static mut Power>,
    torpedoes: Option<&'static mut PhotonTorpedoes>,
    aim: Option<&'static Aiming>,
}

impl Battle<'_, '_> {
    /// `phase` returns the ending, if it has brought one about.
    fn run(&mut self, phase: impl FnOnce(&mut Position, &mut Vec<Event>) -> Option<Ending>) {
        let scene = self.world.p0().scene();
        let mut writer = self.world.p1();
        let Some(before) = Position::of(&scene) else { return writer.context.end(Ending::Destroyed) };
        let (mut after, mut events) = (before, Vec::new());
        let ending = phase(&mut after, &mut events);
        let mut ships = Cow::from(&scene.ships);
        for event in events {
            writer.engagement.note(&event, &ships, &scene.terrain);
            if let Event::Reinforced { ship, .. } = event {
                let arrival = before.units().iter().find(|unit| unit.ship.id == ship);
                ships.to_mut().extend(arrival.map(|unit| unit.ship.clone()));
            }
            writer.context.events.push(event);
        }
        writer.engagement.resolve = after.resolve;
        writer.write_ships(&after);
        writer.write_arrivals(&after);
        writer.write_terrain(&before, &after);
        ending.into_iter().for_each(|ending| writer.context.end(ending));
    }
}

impl Writer<'_, '_> {
    fn undo(&mut self) {
        self.context.events.push(EngagementEvent::Undone);
        self.commands.queue(|world: &mut World| {
            let mut snapshot = world.snapshot();
            snapshot.scene.undo();
            world.restore(&snapshot);
        });
    }

    fn commit(&mut self) {
        self.engagement.undo.clear();
        self.context.events.push(EngagementEvent::Committed);
    }

    fn write_ships(&mut self, position: &Position) {
        for mut ship in &mut self.ships {
            let mut entity = self.commands.entity(ship.entity);
            let Some(unit) = position.units().iter().find(|unit| unit.ship.id == *ship.id && unit.is_here()) else {
                entity.despawn();
                continue;
            };
            ship.at.set_if_neq(unit.at);
            ship.hull.map_unchanged(|hull| &mut hull.now).set_if_neq(unit.layers.hull);
            ship.shields
                .map(|shields| shields.map_unchanged(|shields| &mut shields.now).set_if_neq(unit.layers.shields));
            ship.adaptation.map(|hits| hits.map_unchanged(|hits| &mut hits.weapons).set_if_neq(unit.adapted));
            ship.cloak.map(|mut cloak| cloak.set_if_neq(Cloak { engaged: unit.is_cloaked }));
            ship.bulkheads.zip(unit.bulkheads).map(|(mut old, new)| old.set_if_neq(new));
            ship.power.map(|mut power| power.set_if_neq(position.power));
            ship.torpedoes.map(|load| load.map_unchanged(|load| &mut load.now).set_if_neq(position.torpedoes));
            match unit.aim {
                aim if aim.as_ref() == ship.aim => {}
                Some(aim) => drop(entity.insert(aim)),
                None => drop(entity.remove::<Aiming>()),
            }
        }
    }

    fn write_arrivals(&mut self, position: &Position) {
        self.mission.reinforcements.retain_mut(|wave| {
            let Some(unit) = position.units().iter().find(|unit| unit.ship.id == wave.ship.id) else { return false };
            match unit.presence {
                Presence::Due(turn) => wave.turn = turn,
                Presence::Here => {
                    let ship = as_it_stands(unit);
                    self.commands.queue(move |world: &mut World| world.spawn_ship(&ship));
                }
                Presence::Destroyed | Presence::Captured => {}
            }
            matches!(unit.presence, Presence::Due(_))
        });
    }

    fn write_terrain(&mut self, before: &Position, after: &Position) {
        let changes = [
            (Terrain::Star, before.stars, after.stars),
            (Terrain::Asteroid, before.asteroids, after.asteroids),
            (Terrain::Web, before.webs, after.webs),
            (Terrain::Mine, before.mines, after.mines),
        ];
        for (kind, old, new) in changes {
            for (entity, ..) in self.terrain.iter().filter(|(_, own, at)| **own == kind && (old - new).contains(**at)) {
                self.commands.entity(entity).despawn();
            }
            for at in (new - old).iter() {
                self.commands.queue(move |world: &mut World| Feature { quadrant: None, at, kind }.spawn(world));
            }
        }
    }
}

/// A ship can be harmed in the phase that it arrives in, by what a later arrival sets off.
fn as_it_stands(unit: &Unit) -> Ship {
    let mut ship = Ship { at: unit.at, ..unit.ship.clone() };
    let parts = &mut ship.parts;
    parts.hull.iter_mut().for_each(|hull| hull.now = unit.layers.hull);
    parts.shields.iter_mut().for_each(|shields| shields.now = unit.layers.shields);
    parts.borg_adaptation.iter_mut().for_each(|hits| hits.weapons = unit.adapted);
    parts.cloak.iter_mut().for_each(|cloak| cloak.engaged = unit.is_cloaked);
    parts.engagement.bulkheads = unit.bulkheads;
    ship
}
