//! What each system of a turn touches, as its parameters declare to Bevy.

use std::collections::HashMap;

use bevy_ecs::component::ComponentId;
use bevy_ecs::prelude::*;
use bevy_ecs::query::{FilteredAccess, FilteredAccessSet};

use super::schedule;
use crate::rules::{Phase, Rules};

/// Components and resources go by their short names. Bevy's own are left out.
#[derive(Clone, Debug)]
pub struct SystemAccess {
    pub phase: Phase,
    pub name: String,
    pub writes: Vec<String>,
    pub reads: Vec<String>,
    /// It asks only whether an entity has these.
    pub filters: Vec<String>,
    /// Whether it can spawn, despawn, insert and remove.
    pub has_commands: bool,
}

impl SystemAccess {
    /// Every system of a game's schedule, in the order in which they run.
    pub fn all_of(rules: Rules, world: &mut World) -> Vec<Self> {
        // A schedule that has been run keeps its systems' access to itself, so the chain is built again.
        let mut schedule = schedule::chain(rules, &Phase::all_of(rules));
        let systems = &mut schedule.graph_mut().systems;
        let keys: Vec<_> = systems.iter().map(|(key, ..)| key).collect();
        let declared: HashMap<_, _> =
            keys.into_iter().filter_map(|key| Some((key, systems.get_mut(key)?.initialize(world)))).collect();
        schedule.initialize(world).expect("a turn's schedule has no ambiguity");

        let is_in = |phase: Phase, key| {
            schedule.graph().systems_in_set(phase.intern()).is_ok_and(|members| members.contains(&key))
        };
        let systems = schedule.systems().into_iter().flatten().filter_map(|(key, system)| {
            let phase = Phase::all_of(rules).into_iter().find(|&phase| is_in(phase, key))?;
            let name = Some(system.name().shortname().to_string()).filter(|name| !name.contains("closure"))?;
            let [writes, reads, filters] = touched(declared.get(&key)?, world);
            Some(Self { phase, name, writes, reads, filters, has_commands: system.has_deferred() })
        });
        systems.collect()
    }
}

/// What is written, what is only read, and what is only filtered by.
fn touched(declared: &FilteredAccessSet, world: &World) -> [Vec<String>; 3] {
    let access = declared.combined_access();
    let filters_by = |query: &FilteredAccess, id: ComponentId| {
        query.with_filters().chain(query.without_filters()).any(|other| other == id)
    };
    let mut lists: [Vec<String>; 3] = Default::default();
    for info in world.components().iter_registered().filter(|info| info.name().starts_with(env!("CARGO_CRATE_NAME"))) {
        let list = match info.id() {
            id if access.has_write(id) => 0,
            id if access.has_read(id) => 1,
            id if access.has_archetypal(id)
                || declared.filtered_accesses().iter().any(|query| filters_by(query, id)) =>
            {
                2
            }
            _ => continue,
        };
        lists[list].push(info.name().shortname().to_string());
    }
    lists.iter_mut().for_each(|list| list.sort());
    lists
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_what_each_systems_parameters_ask_for() {
        let systems = SystemAccess::all_of(
            crate::tests::harness::builtin("skirmish").scenario.rules(),
            &mut crate::rules::bare_world(),
        );
        let has = |list: &[String], name: &str| list.iter().any(|listed| listed == name);
        let check_end = systems.iter().find(|system| system.name == "check_end").unwrap();
        assert!(
            has(&check_end.reads, "Mission") && has(&check_end.writes, "Turn") && has(&check_end.filters, "ShipId")
        );
        assert!(!has(&check_end.reads, "Hull") && !check_end.has_commands && check_end.phase == Phase::EndCheck);
        assert!(systems.iter().any(|system| system.phase == Phase::Regeneration && has(&system.writes, "Shields")));
    }
}
