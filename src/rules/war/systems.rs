//! The phases. Each reads a position from the entities, lets it act, and writes back what has changed.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::{Ledger, MapPosition, WarEvent, WarOrder};
use crate::rules::engine::{PhaseContext, change_board, go_on_from_battle};

use crate::rules::scene::SceneQuery;
use crate::rules::{Dice, Ending, Event, GameWorld, Order, PartRow, Phase, Prompt, Scene, Sector, Side};

pub(super) fn set_course(mut map: Map) {
    if let Some(WarOrder::Chart(_) | WarOrder::Decoy(_)) = map.obey(Prompt::Course) {
        map.ask(Prompt::Course);
    }
}

pub(super) fn begin_battle(mut map: Map) {
    let scene = map.world.p0().scene();
    map.run(|position, dice| position.begin_battle(&scene, dice));
}

pub(super) fn settle_battle(mut map: Map) {
    map.run(MapPosition::settle_battle);
}

pub(super) fn answer_signal(mut map: Map) {
    let has_signal = map.run(|position, dice| {
        position.identify_signal(position.ship.at, false, dice);
        !position.answers_at(position.ship.at).is_empty()
    });
    if has_signal {
        map.obey(Prompt::Signal);
    }
}

pub(super) fn choose_rewards(mut map: Map) {
    let offers = map.run(|position, _| position.war.ledger.offers.len());
    if offers > 0 && map.obey(Prompt::Reward).is_some() && offers > 1 {
        map.ask(Prompt::Reward);
    }
}

pub(super) fn dock(mut map: Map) {
    let is_docked = map.world.p1().0.state.order.is_some() || map.run(|position, _| position.dock());
    if is_docked && map.obey(Prompt::Refit).is_some_and(|order| order != WarOrder::Undock) {
        map.ask(Prompt::Refit);
    }
}

pub(super) fn press_sieges(mut map: Map) {
    map.run(|position, _| position.press_sieges());
}

pub(super) fn move_fleets(mut map: Map) {
    map.run(|position, _| position.move_fleets());
}

pub(super) fn clash(mut map: Map) {
    map.run(|position, _| position.clash());
}

pub(super) fn erupt(mut map: Map) {
    map.run(|position, _| position.erupt());
}

pub(super) fn launch_fleets(mut map: Map) {
    map.run(MapPosition::launch_fleets);
}

pub(super) fn announce_supernova(mut map: Map) {
    map.run(MapPosition::announce_supernova);
}

pub(super) fn hear_signals(mut map: Map) {
    map.run(|position, dice| {
        // They are for the stardate that is about to begin.
        position.stardate += 1;
        position.hear_signals(dice);
    });
}

/// If a War's battle has just ended, and the War has not ended with it, goes back to the map.
pub(in crate::rules) fn return_from_battle(world: &mut World, ending: Ending) {
    let is_in_battle = world
        .get_resource::<Ledger>()
        .and_then(|ledger| ledger.battle.as_ref())
        .is_some_and(|battle| battle.report.is_none());
    if !is_in_battle || matches!(ending, Ending::Destroyed | Ending::ResolveLost | Ending::Quit) {
        return;
    }
    let mut scene = world.scene();
    let events = [
        WarEvent::BattleEnded { ending }.into(),
        WarEvent::Returned { ending }.into(),
        Event::Phase { phase: Phase::Aftermath },
    ];
    events.iter().for_each(|event| scene.apply(event));
    go_on_from_battle(world, ending, events, &scene);
}

#[derive(SystemParam)]
pub(super) struct Map<'w, 's> {
    world: ParamSet<'w, 's, (SceneQuery<'static, 'static>, (PhaseContext<'static>, ResMut<'static, Dice>))>,
    commands: Commands<'w, 's>,
}

impl Map<'_, '_> {
    /// Carries out the player's answer to a prompt, or stops to ask for one.
    fn obey(&mut self, prompt: Prompt) -> Option<WarOrder> {
        let Some(Order::War(order)) = self.world.p1().0.order_for(prompt) else { return None };
        self.run(|position, dice| position.obey(order, dice));
        Some(order)
    }

    fn ask(&mut self, prompt: Prompt) {
        self.world.p1().0.ask(prompt);
    }

    fn run<T: Default>(&mut self, phase: impl FnOnce(&mut MapPosition, &mut Dice) -> T) -> T {
        let mut scene = self.world.p0().scene();
        let (mut context, mut dice) = self.world.p1();
        let Some(mut position) = MapPosition::of(&scene).filter(|_| context.turn.is_running()) else {
            return T::default();
        };
        let result = phase(&mut position, &mut dice);
        let (ending, has_changed) = (position.verdict(), !position.events.is_empty());
        for event in position.events.into_iter().map(Event::War) {
            scene.apply(&event);
            context.events.push(event);
        }
        if scene.engagement.is_some() {
            context.enter(scene.turn.phase);
            self.commands.queue(move |world: &mut World| change_board(world, &scene));
        } else if has_changed {
            ending.into_iter().for_each(|ending| context.end(ending));
            self.commands.queue(move |world: &mut World| write_map(&scene, world));
        }
        result
    }
}

fn write_map(scene: &Scene, world: &mut World) {
    scene.war.iter().for_each(|war| war.write(world));
    let entity = world.query::<(Entity, &Side, &Sector)>().iter(world).next().map(|(entity, ..)| entity);
    if let (Some(entity), Some(ship)) = (entity, scene.player()) {
        let gone = PartRow::all().filter(|row| !(row.is_in)(&ship.parts));
        let gone: Vec<_> = gone.filter_map(|row| world.components().get_id(row.type_id)).collect();
        ship.parts.insert_into(world.entity_mut(entity).insert(ship.at).remove_by_ids(&gone));
    }
}
