//! What ships get back at the end of a turn.

use bevy_ecs::prelude::*;

use crate::rules::{
    AutoRepair, Event, EventBuffer, Hull, Sector, ShieldRegeneration, Shields, ShipId, Side, Terrain, TerrainQuery,
};

/// Hull regained by a ship of the player's side that ends a turn next to a starbase.
pub const STARBASE_REPAIR: u32 = 200;

impl ShieldRegeneration {
    pub fn per_turn(self, shields: Shields) -> u32 {
        (u64::from(shields.max) * u64::from(self.percent) / 100) as u32
    }
}

pub(in crate::rules) fn regenerate(
    mut ships: Query<(
        &ShipId,
        &Side,
        &Sector,
        &mut Hull,
        Option<(&mut Shields, &ShieldRegeneration)>,
        Option<&AutoRepair>,
    )>,
    terrain: TerrainQuery,
    mut events: ResMut<EventBuffer>,
) {
    let mut gains = Vec::new();
    for (&ship, &side, &at, mut hull, shields, auto_repair) in &mut ships {
        let at_base = side != Side::Enemy && terrain.all(Terrain::Starbase).any(|base| base.is_adjacent_to(at));
        let repair = auto_repair.map_or(0, |repair| repair.hull) + if at_base { STARBASE_REPAIR } else { 0 };
        let to_hull = repair.min(hull.max - hull.now);
        hull.now += to_hull;

        let mut to_shields = 0;
        if let Some((mut shields, regeneration)) = shields.filter(|_| !terrain.has(Terrain::Nebula, at)) {
            to_shields = regeneration.per_turn(*shields).min(shields.max - shields.now);
            shields.now += to_shields;
        }
        if to_shields + to_hull > 0 {
            gains.push((ship, to_shields, to_hull));
        }
    }
    gains.sort_unstable();
    for (ship, shields, hull) in gains {
        events.push(Event::Regenerated { ship, shields, hull });
    }
}
