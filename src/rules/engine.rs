//! The one door in: orders are checked, then the turn's schedule runs to the next prompt.

use super::war::{self, OnMap};
use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use bevy_ecs::system::{SystemParam, SystemState};
use strum::VariantArray;

use super::event::EventBuffer;
use super::scene::SceneQuery;
use super::turn::TurnSchedules;
use super::{
    Dice, Ending, Event, Galaxy, Impossible, Order, Phase, Prompt, Refusal, Rules, Scene, Sector, Ship, ShipId, Side,
    Snapshot, Terrain, Turn, View, check, patrol, versus,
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

/// Every entity that some system would take for a ship, for terrain or for a piece of a map.
type IsPiece = Or<(With<ShipId>, With<Side>, With<Terrain>, With<OnMap>)>;

/// Goes on from a battle's end to another board, with `events` in place of that end.
pub(super) fn go_on_from_battle(
    world: &mut World,
    ending: Ending,
    events: impl IntoIterator<Item = Event>,
    scene: &Scene,
) {
    let mut buffer = world.resource_mut::<EventBuffer>();
    buffer.0.retain(|event| *event != Event::Ended { ending });
    buffer.0.extend(events);
    change_board(world, scene);
    if scene.turn.is_running() {
        world.resource_mut::<RunState>().go_on_to(scene.turn.phase);
    }
}

/// Replaces the ships and the terrain with those of another board. The entities of a War's map stay.
pub(super) fn change_board(world: &mut World, scene: &Scene) {
    for entity in world.query_filtered::<Entity, (IsPiece, Without<OnMap>)>().iter(world).collect::<Vec<_>>() {
        world.despawn(entity);
    }
    scene.spawn(world);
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

impl RunState {
    pub fn go_on_to(&mut self, phase: Phase) {
        self.due = (self.pace != Pace::OnePhase).then_some(phase);
    }
}

pub(super) fn is_due(phase: Phase) -> impl Fn(Res<RunState>) -> bool + Clone {
    move |state| state.due == Some(phase)
}

fn may_interrupt(order: Order) -> bool {
    use Order::*;
    !matches!(order, Move(_) | Torpedo(_) | Phasers(_) | Fire(_) | Pass)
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
        self.state.go_on_to(phase);
    }

    pub fn end(&mut self, ending: Ending) {
        (self.turn.ending, self.state.due) = (Some(ending), None);
        self.events.push(Event::Ended { ending });
    }
}
