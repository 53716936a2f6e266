//! Cloaks going down and up, and each side's memory of where a hidden ship was.

use bevy_ecs::prelude::*;

use super::sight::Cover;
use crate::rules::{Cloak, Event, EventBuffer, LastSeen, Sector, ShipId, Side, Terrain, TerrainQuery, Turn};

pub(in crate::rules) fn decloak(ships: Query<(&ShipId, &mut Cloak)>, events: ResMut<EventBuffer>) {
    set_cloaks(false, ships, events);
}

pub(in crate::rules) fn recloak(ships: Query<(&ShipId, &mut Cloak)>, events: ResMut<EventBuffer>) {
    set_cloaks(true, ships, events);
}

fn set_cloaks(engaged: bool, mut ships: Query<(&ShipId, &mut Cloak)>, mut events: ResMut<EventBuffer>) {
    let mut changing: Vec<_> = ships.iter_mut().filter(|(_, cloak)| cloak.engaged != engaged).collect();
    changing.sort_unstable_by_key(|(id, _)| **id);
    for (&ship, mut cloak) in changing {
        cloak.engaged = engaged;
        events.push(if engaged { Event::Cloaked { ship } } else { Event::Decloaked { ship } });
    }
}

pub(in crate::rules) fn note_sightings(
    mut commands: Commands,
    mut ships: Query<(Entity, &ShipId, &Side, &Sector, Option<&Cloak>, Option<&mut LastSeen>)>,
    watchers: Query<(&Side, &Sector)>,
    terrain: TerrainQuery,
    turn: Res<Turn>,
    mut events: ResMut<EventBuffer>,
) {
    let anyone_can_hide = terrain.all(Terrain::Nebula).next().is_some();
    let mut in_sight: Vec<_> = ships
        .iter_mut()
        .filter(|&(_, _, &side, &at, cloak, _)| {
            let cover = || Cover {
                is_cloaked: cloak.is_some_and(|cloak| cloak.engaged),
                is_obscured: terrain.has(Terrain::Nebula, at),
            };
            (anyone_can_hide || cloak.is_some())
                && !cover().hides(side, at, watchers.iter().map(|(&side, &at)| (side, at)))
        })
        .collect();
    in_sight.sort_unstable_by_key(|(_, id, ..)| **id);

    for (entity, &ship, _, &at, _, last_seen) in in_sight {
        let sighting = LastSeen { at, turn: turn.number };
        match last_seen {
            Some(known) if *known == sighting => continue,
            Some(mut known) => *known = sighting,
            None => {
                commands.entity(entity).insert(sighting);
            }
        }
        events.push(Event::Sighted { ship, at });
    }
}
