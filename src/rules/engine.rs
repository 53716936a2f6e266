//! The one door in: orders are checked, then the turn's schedule runs to the next prompt.

use bevy::ecs::prelude::*;
use bevy::ecs::system::{SystemParam, SystemState};
use strum::VariantArray;

use super::event::Journal;
use super::scene::Everything;
use super::turn::{self, TurnOf};
use super::{
    Dice, Ending, Event, Galaxy, Order, Phase, Prompt, Refusal, Rules, Scene, ShipId, Snapshot, Terrain, Turn,
};
use super::{check, patrol};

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

    /// Checks an order and hands it to the rules, without running them.
    fn accept(&mut self, order: Order) -> Result<(), Refusal>;

    fn run_one_phase(&mut self) -> Vec<Event>;

    fn run_to_prompt(&mut self) -> Vec<Event>;

    fn scene(&mut self) -> Scene;

    fn snapshot(&mut self) -> Snapshot;

    fn submit(&mut self, order: Order) -> Result<Vec<Event>, Refusal> {
        self.accept(order)?;
        Ok(self.run_to_prompt())
    }
}

impl GameWorld for World {
    fn install_rules(&mut self) {
        self.init_resource::<Journal>();
        self.init_resource::<Flow>();
        self.init_resource::<patrol::Action>();
        let reader = SceneReader(SystemState::new(self));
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
        let mut pieces = self.query_filtered::<Entity, Or<(With<ShipId>, With<Terrain>)>>();
        for entity in pieces.iter(self).collect::<Vec<_>>() {
            self.despawn(entity);
        }
        self.insert_resource(Journal::default());
        self.insert_resource(Flow::default());
        self.insert_resource(patrol::Action::default());
    }

    fn accept(&mut self, order: Order) -> Result<(), Refusal> {
        check(&self.scene(), order)?;
        let answered = self.resource_mut::<Turn>().awaiting.take();
        let mut flow = self.resource_mut::<Flow>();
        flow.order = Some(order);
        flow.answered = answered;
        Ok(())
    }

    fn run_one_phase(&mut self) -> Vec<Event> {
        run(self, Pace::OnePhase)
    }

    fn run_to_prompt(&mut self) -> Vec<Event> {
        run(self, Pace::Full)
    }

    fn scene(&mut self) -> Scene {
        self.resource_scope(|world, mut reader: Mut<SceneReader>| {
            reader.0.get(world).expect("a game has been loaded").scene()
        })
    }

    fn snapshot(&mut self) -> Snapshot {
        Snapshot { scene: self.scene(), dice: self.resource::<Dice>().clone() }
    }
}

fn run(world: &mut World, pace: Pace) -> Vec<Event> {
    world.resource_mut::<Flow>().pace = pace;
    let label = TurnOf(world.resource::<Galaxy>().rules);
    world.schedule_scope(label, |world, schedule| {
        while world.resource::<Turn>().is_running() && world.resource::<Flow>().pace != Pace::Held {
            schedule.run(world);
        }
    });
    world.resource_mut::<Journal>().0.drain(..).collect()
}

#[derive(Resource)]
struct SceneReader(SystemState<Everything<'static, 'static>>);

#[derive(Clone, Copy, Default, PartialEq)]
enum Pace {
    #[default]
    Full,
    OnePhase,
    Held,
}

/// The order on its way through the schedule.
#[derive(Resource, Default)]
pub(super) struct Flow {
    pub order: Option<Order>,
    pub answered: Option<Prompt>,
    pace: Pace,
}

pub(super) fn is_due(phase: Phase) -> impl Fn(Res<Turn>, Res<Flow>) -> bool + Clone {
    move |turn, flow| turn.phase == phase && turn.is_running() && flow.pace != Pace::Held
}

pub(super) fn has_interruption(flow: Res<Flow>) -> bool {
    use Order::*;
    !matches!(flow.order, None | Some(Move(_) | Torpedo(_) | Phasers(_) | Fire(_) | Pass))
}

/// What a phase needs to take an order, report events and move the turn on.
#[derive(SystemParam)]
pub(super) struct Desk<'w> {
    pub turn: ResMut<'w, Turn>,
    pub flow: ResMut<'w, Flow>,
    pub journal: ResMut<'w, Journal>,
}

impl Desk<'_> {
    /// The player's answer to `prompt`. If there is none yet, the turn stops here to ask.
    pub fn order_for(&mut self, prompt: Prompt) -> Option<Order> {
        let order = self.flow.order.take();
        if order.is_none() {
            self.ask(prompt);
        }
        order
    }

    pub fn ask(&mut self, prompt: Prompt) {
        self.turn.awaiting = Some(prompt);
        self.journal.tell(Event::Prompt { awaiting: prompt });
    }

    pub fn enter(&mut self, phase: Phase) {
        self.turn.phase = phase;
        self.journal.tell(Event::Phase { phase });
        if self.flow.pace == Pace::OnePhase {
            self.flow.pace = Pace::Held;
        }
    }

    pub fn end(&mut self, ending: Ending) {
        self.turn.ending = Some(ending);
        self.journal.tell(Event::Ended { ending });
    }
}
