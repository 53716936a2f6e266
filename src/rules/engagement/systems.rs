//! The phases. Each reads a position, lets it act, and writes only what its type lists.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::{
    Aiming, Attack, Bulkheads, Engagement, EngagementEvent, EngagementOrder, Flagship, LentShields, Position, Power,
    Towing,
};
use crate::rules::{
    BoardQuery, BorgAdaptation, Cloak, Dice, Ending, Event, Hull, Mission, Occasion, Order, PhaseContext,
    PhotonTorpedoes, Prompt, Roster, Sector, Shields, Systems, Terrain, Turn, Written,
};

/// All that an effect can change, whether an action, a shot or a trigger has it.
type Impacts = (Sector, Hull, Shields, Aiming, Defences, Attack, Stores, Terrain, Roster, Engagement);
type Defences = (BorgAdaptation, Bulkheads, Cloak);
type Stores = (Power, PhotonTorpedoes, LentShields);

pub(in crate::rules) fn arrive(mut battle: Battle<(Impacts, Mission)>) {
    battle.run(|position, events| {
        position.arrive(events);
        position.verdict()
    });
}

pub(in crate::rules) fn move_and_aim(mut battle: Battle<(Sector, Aiming)>, mut dice: ResMut<Dice>) {
    battle.change(|position, events| position.move_and_aim(&mut dice, events));
}

/// Asks until every ship that a player commands, other than the one that acts, has its place and its aim.
pub(in crate::rules) fn take_manoeuvres(mut battle: Battle<(Sector, Aiming, Engagement)>) {
    let scene = battle.world.p0().scene();
    let has_raiders = Position::of(&scene).is_some_and(|position| position.commanded().next().is_some());
    if !has_raiders && battle.context().state.order.is_none() {
        return;
    }
    let Some(order) = battle.context().order_for(Prompt::Manoeuvre) else { return };
    match order {
        Order::Manoeuvre(manoeuvre) => battle.change(|position, events| position.manoeuvre(manoeuvre, events)),
        Order::Engagement(EngagementOrder::Undo) => battle.report(EngagementEvent::Undone),
        _ => return battle.report(EngagementEvent::Committed),
    }
    battle.context().ask(Prompt::Manoeuvre);
}

pub(in crate::rules) fn obey(mut battle: Battle<(Impacts, Towing)>) {
    let Some(Order::Engagement(order)) = battle.context().order_for(Prompt::Action) else { return };
    match order {
        EngagementOrder::Act(action) => battle.run(|position, events| {
            position.act(action, events);
            position.verdict()
        }),
        EngagementOrder::Undo => battle.report(EngagementEvent::Undone),
        EngagementOrder::End => return battle.report(EngagementEvent::Committed),
    }
    let mut context = battle.context();
    if context.turn.is_running() {
        context.ask(Prompt::Action);
    }
}

pub(in crate::rules) fn fire(mut battle: Battle<(Impacts, Mission)>) {
    battle.run(|position, events| {
        position.run_triggers(Occasion::TurnEnd, events);
        position.fire(events);
        position.verdict()
    });
}

pub(in crate::rules) fn check_end(mut world: ParamSet<(BoardQuery, PhaseContext)>) {
    let scene = world.p0().scene();
    if let Some(ending) = Position::of(&scene).map_or(Some(Ending::Destroyed), |position| position.final_verdict()) {
        world.p1().end(ending);
    }
}

pub(in crate::rules) fn between_turns() -> Systems {
    let is_running = |turn: Res<Turn>| turn.is_running();
    (regenerate_shields, corner_flagship, run_items, (restore_cloak, recover).chain().run_if(is_running)).chain()
}

fn regenerate_shields(mut battle: Battle<Shields>) {
    battle.change(|position, events| position.regenerate(events));
}

fn corner_flagship(mut battle: Battle<(Flagship, Attack)>) {
    battle.change(|position, events| position.corner_flagship(events));
}

fn run_items(mut battle: Battle<Impacts>) {
    battle.run(|position, events| {
        position.run_triggers(Occasion::BetweenTurns, events);
        position.verdict()
    });
}

fn restore_cloak(mut battle: Battle<Cloak>) {
    battle.change(|position, events| position.restore_cloak(events));
}

fn recover(mut battle: Battle<(Power, Towing, Aiming, Bulkheads, BorgAdaptation)>) {
    battle.change(|position, events| position.recover(events));
}

/// Reads the board, and writes `W`.
#[derive(SystemParam)]
pub(in crate::rules) struct Battle<'w, 's, W: Written> {
    world: ParamSet<'w, 's, (BoardQuery<'static, 'static>, PhaseContext<'static>, <W as Written>::Access)>,
}

impl<W: Written> Battle<'_, '_, W> {
    fn context(&mut self) -> PhaseContext<'_> {
        self.world.p1()
    }

    /// `phase` returns the ending, if it has brought one about.
    fn run(&mut self, phase: impl FnOnce(&mut Position, &mut Vec<Event>) -> Option<Ending>) {
        let (mut scene, mut events) = (self.world.p0().scene(), Vec::new());
        let ending =
            Position::of(&scene).map_or(Some(Ending::Destroyed), |mut position| phase(&mut position, &mut events));
        if !events.is_empty() {
            events.iter().for_each(|event| scene.apply(event));
            W::store(self.world.p2(), &scene);
            self.context().events.0.append(&mut events);
        }
        if let Some(ending) = ending {
            self.context().end(ending);
        }
    }

    /// For a phase that cannot end the battle.
    fn change(&mut self, phase: impl FnOnce(&mut Position, &mut Vec<Event>)) {
        self.run(|position, events| {
            phase(position, events);
            None
        });
    }

    fn report(&mut self, event: EngagementEvent) {
        self.change(|_, events| events.push(event.into()));
    }
}
