//! The one door in: orders are checked, then the turn's schedule runs to the next prompt.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemState;
use strum::VariantArray;

use super::check;
use super::schedule::TurnSchedules;
use crate::rules::{
    Dice, Event, EventBuffer, FittedTo, Fittings, Galaxy, Impossible, IsPiece, Order, Pace, Phase, Refusal, Rules,
    RunState, Scene, SceneReader, Sector, ShipId, Snapshot, Turn, View, patrol, read_scene, versus, war,
};

/// A world with nothing in it but the rules, for text mode and simulation.
pub fn bare_world() -> World {
    let mut world = World::new();
    world.install_rules();
    world
}

/// Playing a game in a Bevy `World`, be it a bare one or the window's own.
pub trait GameWorld {
    fn install_rules(&mut self);

    /// Replaces any game in the world. Nothing runs until [`Self::run_to_prompt`] or an order.
    fn load(&mut self, snapshot: &Snapshot);

    fn unload(&mut self);

    /// Undoes edits to the game in the world. Ships keep their entities, and an order under way goes on.
    fn restore(&mut self, snapshot: &Snapshot);

    #[cfg(test)]
    fn spawn_ship(&mut self, ship: &crate::rules::Ship);

    /// Checks an order and hands it to the rules, without running them.
    fn accept(&mut self, order: Order) -> Result<(), Refusal>;

    /// [`Self::submit`] for a simulation, which is not asked to fire at nothing. A refused order comes back.
    ///
    /// `scene` is the world's own. The events are added to it, which is far quicker than reading the world again.
    fn play_from_view(&mut self, scene: &mut Scene, choose: impl FnOnce(&View) -> Order) -> Result<(), Order>;

    fn run_one_phase(&mut self) -> Vec<Event>;

    fn run_to_prompt(&mut self) -> Vec<Event>;

    fn scene(&mut self) -> Scene;

    fn snapshot(&mut self) -> Snapshot;

    /// A snapshot of a world that the inspector may have left with parts missing.
    fn edited_snapshot(&mut self) -> Result<Snapshot, Impossible>;

    fn submit(&mut self, order: Order) -> Result<Vec<Event>, Refusal> {
        self.accept(order)?;
        Ok(self.run_to_prompt())
    }
}

impl GameWorld for World {
    fn install_rules(&mut self) {
        self.init_resource::<EventBuffer>();
        self.init_resource::<RunState>();
        self.init_resource::<patrol::CurrentCommand>();
        let reader = SceneReader(Some(Box::new(SystemState::new(self))));
        self.insert_resource(reader);
        self.insert_resource(SchedulesByRules(Rules::VARIANTS.iter().copied().map(TurnSchedules::new).collect()));
    }

    fn load(&mut self, snapshot: &Snapshot) {
        self.unload();
        self.insert_resource(snapshot.dice.clone());
        snapshot.scene.spawn(self);
    }

    fn unload(&mut self) {
        // Cached, since a simulation unloads thousands of games a second.
        let pieces = self.run_system_cached(|pieces: Query<Entity, IsPiece>| pieces.iter().collect::<Vec<_>>());
        for entity in pieces.expect("a query can always run") {
            self.despawn(entity);
        }
        self.insert_resource(EventBuffer::default());
        self.insert_resource(RunState::default());
        self.insert_resource(patrol::CurrentCommand::default());
    }

    fn restore(&mut self, snapshot: &Snapshot) {
        let mut pieces = self.query_filtered::<(Entity, Option<&ShipId>, Option<&Sector>), IsPiece>();
        let mut claims: Vec<_> = pieces
            .iter(self)
            .map(|(entity, id, at)| {
                let ship = id.and_then(|&id| snapshot.scene.ship(id));
                (entity, ship.map(|ship| ship.id), ship.map(|ship| &ship.at) != at)
            })
            .collect();
        // Of two entities with one id, the ship is the one on the ship's sector.
        claims.sort_by_key(|&(_, _, is_elsewhere)| is_elsewhere);
        let mut kept = BTreeMap::new();
        for (entity, id, _) in claims {
            if let Some(id) = id.filter(|id| !kept.contains_key(id)) {
                kept.insert(id, self.entity_mut(entity).despawn_related::<Fittings>().clear().id());
            } else {
                self.despawn(entity);
            }
        }

        self.insert_resource(snapshot.dice.clone());
        snapshot.scene.spawn(self);
        let mut ships = self.query::<(Entity, &ShipId)>();
        let twins: Vec<_> = ships.iter(self).filter_map(|(fresh, id)| Some((fresh, *kept.get(id)?))).collect();
        for (fresh, old) in twins {
            let items: Vec<_> = self.get::<Fittings>(fresh).into_iter().flat_map(Fittings::iter).collect();
            self.entity_mut(old).add_related::<FittedTo>(&items);
            self.entity_mut(fresh).remove::<Fittings>().clone_with_opt_out(old, |_| {});
            self.despawn(fresh);
        }
    }

    #[cfg(test)]
    fn spawn_ship(&mut self, ship: &crate::rules::Ship) {
        ship.spawn(self);
    }

    fn accept(&mut self, order: Order) -> Result<(), Refusal> {
        check(&self.scene(), order)?;
        queue_order(self, order);
        Ok(())
    }

    fn play_from_view(&mut self, scene: &mut Scene, choose: impl FnOnce(&View) -> Order) -> Result<(), Order> {
        let order = choose(&View::of(scene.clone()));
        check(scene, order).or(Err(order))?;
        queue_order(self, order);
        run(self, Pace::Unattended).drain(..).for_each(|event| scene.apply(&event));
        Ok(())
    }

    fn run_one_phase(&mut self) -> Vec<Event> {
        run(self, Pace::OnePhase).drain(..).collect()
    }

    fn run_to_prompt(&mut self) -> Vec<Event> {
        run(self, Pace::Full).drain(..).collect()
    }

    fn scene(&mut self) -> Scene {
        read_scene(self).expect("a game has been loaded")
    }

    fn snapshot(&mut self) -> Snapshot {
        Snapshot { scene: self.scene(), dice: self.resource::<Dice>().clone() }
    }

    fn edited_snapshot(&mut self) -> Result<Snapshot, Impossible> {
        let scene = read_scene(self);
        let (Some(scene), Some(dice)) = (scene, self.get_resource::<Dice>().cloned()) else {
            return Err(Impossible("the rules cannot do without any of their resources".into()));
        };
        let pieces = self.query_filtered::<(), IsPiece>().iter(self).count();
        let are_whole =
            pieces == scene.ships.len() + scene.terrain.len() + scene.war.as_ref().map_or(0, |war| war.entities());
        Impossible::unless(are_whole, "a ship needs ShipId, Class, Side and Sector, and cannot also be Terrain")?;
        Ok(Snapshot { scene, dice })
    }
}

fn queue_order(world: &mut World, order: Order) {
    let answered = world.resource_mut::<Turn>().awaiting.take();
    let mut state = world.resource_mut::<RunState>();
    (state.order, state.answered) = (Some(order), answered);
}

/// Returns the event buffer, for the caller to empty.
fn run(world: &mut World, pace: Pace) -> &mut Vec<Event> {
    let turn = *world.resource::<Turn>();
    let mut due = turn.is_running().then_some(turn.phase);
    let mut state = world.resource_mut::<RunState>();
    (state.pace, state.due) = (pace, due);
    let mut may_interrupt = state.order.is_some_and(may_interrupt);
    let mut by_rules = std::mem::take(&mut world.resource_mut::<SchedulesByRules>().0);
    while let Some(phase) = due {
        // A War's schedules and its battles' take turns.
        let schedules = &mut by_rules[world.resource::<Galaxy>().rules as usize];
        if std::mem::take(&mut may_interrupt) {
            schedules.interruptions.run(world);
        } else {
            schedules.containing(phase).run(world);
        }
        due = world.resource::<RunState>().due.or_else(|| go_on_from_ending(world));
    }
    world.resource_mut::<SchedulesByRules>().0 = by_rules;
    &mut world.resource_mut::<EventBuffer>().into_inner().0
}

/// The phase that is due next, if what has ended is only one battle of a War or one round of a match.
fn go_on_from_ending(world: &mut World) -> Option<Phase> {
    let ending = world.resource::<Turn>().ending?;
    war::return_from_battle(world, ending);
    versus::end_round(world, ending);
    world.resource::<RunState>().due
}

/// Not in Bevy's `Schedules`, which moves a schedule out of a map and back for every run.
#[derive(Resource)]
struct SchedulesByRules(Vec<TurnSchedules>);

fn may_interrupt(order: Order) -> bool {
    use Order::*;
    !matches!(order, Move(_) | Torpedo(_) | Phasers(_) | Fire(_) | Pass)
}
