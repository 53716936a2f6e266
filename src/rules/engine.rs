//! The one door in: orders are checked, then the turn's schedule runs to the next prompt.

use std::collections::BTreeMap;

use bevy::ecs::prelude::*;
use bevy::ecs::system::{SystemParam, SystemState};
use strum::VariantArray;

use super::event::EventBuffer;
use super::scene::SceneQuery;
use super::turn::{self, TurnOf};
use super::{
    Dice, Ending, Event, Galaxy, Impossible, Order, Phase, Prompt, Refusal, Rules, Scene, Sector, Ship, ShipId, Side,
    Snapshot, Terrain, Turn, View, check, patrol,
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

    fn spawn_ship(&mut self, ship: &Ship);

    /// Checks an order and hands it to the rules, without running them.
    fn accept(&mut self, order: Order) -> Result<(), Refusal>;

    /// [`Self::submit`] for a simulation, which reads the world once, keeps no events and is not asked
    /// to fire at nothing. A refused order comes back.
    fn play_from_view(&mut self, choose: impl FnOnce(&View) -> Order) -> Result<(), Order>;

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
        for &rules in Rules::VARIANTS {
            self.add_schedule(turn::schedule(rules));
        }
    }

    fn load(&mut self, snapshot: &Snapshot) {
        self.unload();
        self.insert_resource(snapshot.dice.clone());
        snapshot.scene.spawn(self);
    }

    fn unload(&mut self) {
        let mut pieces = self.query_filtered::<Entity, IsPiece>();
        for entity in pieces.iter(self).collect::<Vec<_>>() {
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
            match id.filter(|id| !kept.contains_key(id)) {
                Some(id) => drop(kept.insert(id, self.entity_mut(entity).clear().id())),
                None => drop(self.despawn(entity)),
            }
        }

        self.insert_resource(snapshot.dice.clone());
        snapshot.scene.spawn(self);
        let mut ships = self.query::<(Entity, &ShipId)>();
        let twins: Vec<_> = ships.iter(self).filter_map(|(fresh, id)| Some((fresh, *kept.get(id)?))).collect();
        for (fresh, old) in twins {
            self.entity_mut(fresh).clone_with_opt_out(old, |_| {});
            self.despawn(fresh);
        }
    }

    fn spawn_ship(&mut self, ship: &Ship) {
        ship.spawn(self);
    }

    fn accept(&mut self, order: Order) -> Result<(), Refusal> {
        check(&self.scene(), order)?;
        queue_order(self, order);
        Ok(())
    }

    fn play_from_view(&mut self, choose: impl FnOnce(&View) -> Order) -> Result<(), Order> {
        let scene = self.scene();
        let order = choose(&View::of(scene.clone()));
        check(&scene, order).or(Err(order))?;
        queue_order(self, order);
        run(self, Pace::Unattended).clear();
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
        let are_whole = pieces == scene.ships.len() + scene.terrain.len();
        Impossible::unless(are_whole, "a ship needs ShipId, Class, Side and Sector, and cannot also be Terrain")?;
        Ok(Snapshot { scene, dice })
    }
}

/// Every entity that some system would take for a ship or for terrain.
type IsPiece = Or<(With<ShipId>, With<Side>, With<Terrain>)>;

fn queue_order(world: &mut World, order: Order) {
    let answered = world.resource_mut::<Turn>().awaiting.take();
    let mut state = world.resource_mut::<RunState>();
    (state.order, state.answered) = (Some(order), answered);
}

/// Returns the event buffer, for the caller to empty.
fn run(world: &mut World, pace: Pace) -> &mut Vec<Event> {
    let turn = *world.resource::<Turn>();
    let mut state = world.resource_mut::<RunState>();
    (state.pace, state.due) = (pace, turn.is_running().then_some(turn.phase));
    let label = TurnOf(world.resource::<Galaxy>().rules);
    world.schedule_scope(label, |world, schedule| {
        while world.resource::<RunState>().due.is_some() {
            schedule.run(world);
        }
    });
    &mut world.resource_mut::<EventBuffer>().into_inner().0
}

#[derive(Resource)]
struct SceneReader(Option<Box<SystemState<SceneQuery<'static, 'static>>>>);

/// Borrows the reader by taking it out of its box, which is several times cheaper than `resource_scope`.
fn read_scene(world: &mut World) -> Option<Scene> {
    let mut reader = world.resource_mut::<SceneReader>().0.take()?;
    let scene = reader.get(world).ok().map(|query| query.scene());
    world.resource_mut::<SceneReader>().0 = Some(reader);
    scene
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Pace {
    #[default]
    Full,
    /// As `Full`, but an attack prompt with no target is passed without being put.
    Unattended,
    OnePhase,
}

/// The order on its way through the schedule.
#[derive(Resource, Default)]
pub(super) struct RunState {
    pub order: Option<Order>,
    pub answered: Option<Prompt>,
    pace: Pace,
    /// The phase that may run now, if any. Every phase asks at every run, so it is kept ready.
    due: Option<Phase>,
}

pub(super) fn is_due(phase: Phase) -> impl Fn(Res<RunState>) -> bool + Clone {
    move |state| state.due == Some(phase)
}

pub(super) fn has_interruption(state: Res<RunState>) -> bool {
    use Order::*;
    !matches!(state.order, None | Some(Move(_) | Torpedo(_) | Phasers(_) | Fire(_) | Pass))
}

/// What a phase needs to take an order, report events and move the turn on.
#[derive(SystemParam)]
pub(super) struct PhaseContext<'w> {
    pub turn: ResMut<'w, Turn>,
    pub state: ResMut<'w, RunState>,
    pub events: ResMut<'w, EventBuffer>,
}

impl PhaseContext<'_> {
    /// The player's answer to `prompt`. If there is none yet, the turn stops here to ask.
    pub fn order_for(&mut self, prompt: Prompt) -> Option<Order> {
        let order = self.state.order.take();
        if order.is_none() {
            self.ask(prompt);
        }
        order
    }

    /// [`Self::order_for`] an attack prompt.
    pub fn order_to_attack(&mut self, prompt: Prompt, has_target: impl FnOnce() -> bool) -> Option<Order> {
        let is_futile = self.state.pace == Pace::Unattended && self.state.order.is_none() && !has_target();
        if is_futile { None } else { self.order_for(prompt) }
    }

    pub fn ask(&mut self, prompt: Prompt) {
        (self.turn.awaiting, self.state.due) = (Some(prompt), None);
        self.events.push(Event::Prompt { awaiting: prompt });
    }

    pub fn enter(&mut self, phase: Phase) {
        self.turn.phase = phase;
        self.events.push(Event::Phase { phase });
        self.state.due = (self.state.pace != Pace::OnePhase).then_some(phase);
    }

    pub fn end(&mut self, ending: Ending) {
        (self.turn.ending, self.state.due) = (Some(ending), None);
        self.events.push(Event::Ended { ending });
    }
}
