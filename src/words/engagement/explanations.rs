//! What terrain and hazards do, and what sets a flagship apart.

use crate::rules::engagement::{Flagship, WeakPoint};
use crate::rules::{Hazard, HazardKind, Ship, Terrain, WhenHit};
use crate::words::cards;

pub fn terrain(kind: Terrain) -> String {
    let (properties, burst) = (kind.properties(), cards::placed(kind).or(cards::burst(kind, None)));
    let text = match properties.when_hit {
        _ if kind == Terrain::Wormhole => return hazard(HazardKind::Wormholes).1,
        WhenHit::CostsResolve => "Each hit, collision or nova on it costs 1 resolve, whoever caused it.",
        WhenHit::Breaks if burst.is_some() => "Solid.",
        WhenHit::Breaks => "Solid, so it is cover and something to collide with. Any damage removes it.",
        WhenHit::Nothing if properties.swallows => "Shots pass over it. A ship that is pushed in is destroyed.",
        WhenHit::Nothing if properties.is_solid => "A torpedo makes it explode, and any star beside it too.",
        WhenHit::Nothing => "The ship that is making for it must end a turn on it.",
    };
    burst.map_or(text.into(), |burst| format!("{text} {burst}"))
}

/// Its name, and its rule.
pub fn hazard(kind: HazardKind) -> (&'static str, String) {
    let damage = Hazard::DAMAGE;
    match kind {
        HazardKind::Drift => (
            "Drifting asteroids",
            format!("Before the enemy fires, each asteroid moves one sector, and does {damage} to what it hits."),
        ),
        HazardKind::Flare => ("Solar flare", format!("Before the enemy fires, the marked row burns for {damage}.")),
        HazardKind::IonStorm => {
            ("Ion storm", "No ship inside it can fire, yours or theirs. It moves every turn.".into())
        }
        HazardKind::Wormholes => {
            ("Wormholes", "A ship that is moved onto one comes out of the other, if that is free.".into())
        }
    }
}

pub fn weak_point(weak_point: WeakPoint) -> String {
    let cause = match weak_point {
        WeakPoint::Collisions => "a collision with it".into(),
        WeakPoint::Crossfire => "a hit from its own fleet".into(),
        WeakPoint::Losses => format!("an escort lost within {} sectors", WeakPoint::RANGE),
    };
    format!("Weak point: once a turn, {cause} costs it {} hull past that limit.", WeakPoint::DAMAGE)
}

/// What a flagship does in its second phase, and when that begins.
pub fn second_phase(ship: &Ship) -> Option<String> {
    let (flagship, change) = (ship.parts.flagship?, ship.class.data().when_cornered.as_ref()?);
    Some(match flagship.is_cornered {
        true => format!("It is cornered. {change}"),
        false => format!(
            "Once it is down to {} hull, it is cornered and fights harder. {change}",
            Flagship::cornered_at(ship.parts.hull?.max)
        ),
    })
}
