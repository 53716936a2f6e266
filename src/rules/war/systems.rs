//! The phases. Each reads a position, lets it act, and writes only what its type lists.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::{Fleet, Front, Ledger, MapPosition, Place, Signal, Supernova, WarEvent, WarOrder};
use crate::rules::{
    BoardQuery, BorgAdaptation, Cloak, Dice, Ending, Event, Fitting, Hull, Order, Phase, PhaseContext, PhotonTorpedoes,
    Prompt, Scene, Sector, TranswarpRange, WarQuery, Written, change_board, go_on_from_battle, read_scene,
};

/// What a gain or a cost can change.
type Stores = (Ledger, Hull, PhotonTorpedoes);
/// An item, with any component that it lends.
type Refitting = (Fitting, Cloak, TranswarpRange, BorgAdaptation);

pub(super) fn set_course(mut map: Map<(Sector, Ledger, Signal, Fleet, Place)>, mut dice: ResMut<Dice>) {
    let order = map.obey(Prompt::Course, |position, order| match order {
        WarOrder::Warp(to) => position.set_course(to),
        WarOrder::Chart(bearing) => position.chart(bearing, &mut dice),
        WarOrder::Decoy(at) => position.launch_decoy(at),
        _ => position.set_course(position.ship.at),
    });
    if let Some(WarOrder::Chart(_) | WarOrder::Decoy(_)) = order {
        map.context().ask(Prompt::Course);
    }
}

/// The battle's ships and terrain take the place of the ship on the map.
pub(super) fn begin_battle(mut map: Map<Ledger>, mut dice: ResMut<Dice>, mut commands: Commands) {
    let before = map.scene();
    let (_, scene) = map.run(|position| position.begin_battle(&before, &mut dice));
    if scene.engagement.is_some() {
        map.context().enter(scene.turn.phase);
        commands.queue(move |world: &mut World| change_board(world, &scene));
    }
}

pub(super) fn settle_battle(mut map: Map<(Stores, Fleet, Front, Place)>, mut dice: ResMut<Dice>) {
    map.run(|position| position.settle_battle(&mut dice));
}

pub(super) fn answer_signal(mut map: Map<(Stores, Signal, Fleet, Place)>, mut dice: ResMut<Dice>) {
    let (has_signal, _) = map.run(|position| {
        position.identify_signal(position.ship.at, false, &mut dice);
        !position.answers_at(position.ship.at).is_empty()
    });
    if has_signal {
        map.obey(Prompt::Signal, |position, order| {
            if let WarOrder::Choose(choice) = order {
                position.answer_signal(choice, &mut dice);
            }
        });
    }
}

pub(super) fn choose_rewards(mut map: Map<(Stores, Refitting)>) {
    let (offers, _) = map.run(|position| position.war.ledger.offers.len());
    let take = |position: &mut MapPosition, order| {
        if let WarOrder::Take { choice, replacing } = order {
            position.take(choice, replacing);
        }
    };
    if offers > 0 && map.obey(Prompt::Reward, take).is_some() && offers > 1 {
        map.context().ask(Prompt::Reward);
    }
}

pub(super) fn dock(mut map: Map<(Stores, Refitting)>) {
    let refit = |position: &mut MapPosition, order| match order {
        WarOrder::Fit(module) => position.fit(module),
        WarOrder::Stow(module) => position.stow(module),
        _ => {}
    };
    let is_docked = map.context().state.order.is_some() || map.run(MapPosition::dock).0;
    if is_docked && map.obey(Prompt::Refit, refit).is_some_and(|order| order != WarOrder::Undock) {
        map.context().ask(Prompt::Refit);
    }
}

pub(super) fn press_sieges(mut map: Map<(Place, Fleet, Ledger)>) {
    map.run(MapPosition::press_sieges);
}

pub(super) fn move_fleets(mut map: Map<(Fleet, Place)>) {
    map.run(MapPosition::move_fleets);
}

pub(super) fn clash(mut map: Map<(Fleet, Place)>) {
    map.run(MapPosition::clash);
}

pub(super) fn erupt(mut map: Map<Fleet>) {
    map.run(MapPosition::erupt);
}

pub(super) fn hear_sequels(mut map: Map<(Stores, Fleet, Place)>, mut dice: ResMut<Dice>) {
    map.run(|position| position.hear_sequels(&mut dice));
}

pub(super) fn gather_for_last_stand(mut map: Map<(Fleet, Front, Place, Ledger)>, mut dice: ResMut<Dice>) {
    map.run(|position| position.gather_for_last_stand(&mut dice));
}

pub(super) fn launch_fleets(mut map: Map<(Fleet, Front, Ledger)>, mut dice: ResMut<Dice>) {
    map.run(|position| position.launch_fleets(&mut dice));
}

pub(super) fn announce_supernova(mut map: Map<Supernova>, mut dice: ResMut<Dice>) {
    map.run(|position| position.announce_supernova(&mut dice));
}

pub(super) fn hear_signals(mut map: Map<Signal>, mut dice: ResMut<Dice>) {
    map.run(|position| {
        // They are for the stardate that is about to begin.
        position.stardate += 1;
        position.hear_signals(&mut dice);
    });
}

/// If a War's battle has just ended, and the War has not ended with it, goes back to the map.
pub(in crate::rules) fn return_from_battle(world: &mut World, ending: Ending) {
    let is_in_battle = world
        .get_resource::<Ledger>()
        .and_then(|ledger| ledger.battle.as_ref())
        .is_some_and(|battle| battle.report.is_none());
    if !is_in_battle || ending.is_fatal() || ending == Ending::Quit {
        return;
    }
    let Some(mut scene) = read_scene(world) else { return };
    let events = [
        WarEvent::BattleEnded { ending }.into(),
        WarEvent::Returned { ending }.into(),
        Event::Phase { phase: Phase::Aftermath },
    ];
    events.iter().for_each(|event| scene.apply(event));
    go_on_from_battle(world, ending, events, &scene);
}

/// Reads the map and the ship, and writes `W`.
#[derive(SystemParam)]
pub(super) struct Map<'w, 's, W: Written> {
    world: ParamSet<
        'w,
        's,
        ((BoardQuery<'static, 'static>, WarQuery<'static, 'static>), PhaseContext<'static>, <W as Written>::Access),
    >,
}

impl<W: Written> Map<'_, '_, W> {
    fn context(&mut self) -> PhaseContext<'_> {
        self.world.p1()
    }

    fn scene(&mut self) -> Scene {
        let (board, map) = self.world.p0();
        Scene { war: map.war(), ..board.scene() }
    }

    /// Carries out the player's answer to a prompt, or stops to ask for one.
    fn obey(&mut self, prompt: Prompt, carry_out: impl FnOnce(&mut MapPosition, WarOrder)) -> Option<WarOrder> {
        let Some(Order::War(order)) = self.context().order_for(prompt) else { return None };
        self.run(|position| carry_out(position, order));
        Some(order)
    }

    /// Returns the scene that the phase leads to as well.
    fn run<T: Default>(&mut self, phase: impl FnOnce(&mut MapPosition) -> T) -> (T, Scene) {
        let mut scene = self.scene();
        let Some(mut position) = MapPosition::of(&scene).filter(|_| scene.turn.is_running()) else {
            return (T::default(), scene);
        };
        let result = phase(&mut position);
        if !position.events.is_empty() {
            let (ending, mut context) = (position.verdict(), self.context());
            for event in position.events.into_iter().map(Event::War) {
                scene.apply(&event);
                context.events.push(event);
            }
            if let Some(ending) = ending {
                context.end(ending);
            }
            W::store(self.world.p2(), &scene);
        }
        (result, scene)
    }
}
