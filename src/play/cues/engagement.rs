//! The cues of an Engagement's own events, and of its hits.

use super::cue::{Cue, TORPEDO_SPEED};
use super::ships::seen;
use super::sight::{BoardSight, ShipSight, WeaponSight};
use crate::rules::engagement::{ActionKind, EngagementEvent};
use crate::rules::{Harm, Layers, Phase, Sector, ShipId, Side, Terrain, Watcher, Weapon};
use crate::words::{self, Tone};

const WIND_UP: f32 = 0.12;

/// The pause after a hit. It is longer in the enemy's fire, so that each shot can be followed.
fn aftermath(weapon: Weapon, before: &Watcher) -> Cue {
    let is_blast = matches!(weapon, Weapon::Nova | Weapon::Collision);
    Cue::lasting(if before.phase() == Phase::EnemyFire && !is_blast { 0.16 } else { 0.06 })
}

pub(super) fn blow(
    attacker: Option<ShipId>,
    target: ShipId,
    weapon: Weapon,
    harm: Harm,
    before: &Watcher,
) -> Option<Cue> {
    let Harm::Layers { to_shields, to_hull, .. } = harm else { return None };
    let (attacker, target) = (attacker.and_then(|id| before.ship(id)), seen(target, before)?);
    let (at, is_enemy, mut cue) = (target.at, target.side == Side::Enemy, aftermath(weapon, before));
    for (loss, tone) in [(to_shields, Tone::Recovery), (to_hull, if is_enemy { Tone::Attack } else { Tone::Danger })] {
        if loss > 0 {
            cue = cue.saying(format!("−{loss}"), tone, at);
        }
    }
    if to_shields + to_hull == 0 {
        cue = cue.saying("no harm", Tone::Plain, at);
    }
    let is_crossfire = is_enemy && attacker.is_some_and(|ship| ship.side == Side::Enemy && ship.id != target.id);
    if weapon == Weapon::Overload {
        cue = cue.saying("Overload!", Tone::Attack, at).linking();
    } else if is_crossfire {
        cue = cue.saying("Crossfire!", Tone::Attack, at).linking();
    }
    let (source, loss) = (attacker.map_or(at, |ship| ship.at), Layers { shields: to_shields, hull: to_hull });
    Some(cue.showing(WeaponSight::Blow { target, source, weapon, loss, is_crossfire }))
}

fn shot(ship: ShipId, weapon: Weapon, from: Sector, to: Sector, before: &Watcher) -> Option<Cue> {
    let ship = seen(ship, before)?;
    let flights = [
        (Weapon::Torpedo, from.distance_to(to) as f32 / TORPEDO_SPEED + 0.05),
        (Weapon::Plasma, 0.42),
        (Weapon::Tractor, 0.24),
    ];
    let flight = flights.into_iter().find(|&(own, _)| own == weapon).map_or(0.17, |(_, seconds)| seconds);
    Some(Cue::landing(flight, flight).showing(match weapon == Weapon::Arc || from != ship.at {
        true => WeaponSight::Beam { side: ship.side, weapon, from, to },
        false => WeaponSight::Shot { ship, weapon, to },
    }))
}

pub(super) fn cue(event: &EngagementEvent, before: &Watcher) -> Option<Cue> {
    use EngagementEvent::*;
    let (place, player) = (|id| before.ship(id).map(|ship| ship.at), before.player());
    let own_news = |seconds, text: String| Some(Cue::lasting(seconds).saying(text, Tone::Attack, player?.at));
    let gain = |gained: u32, what: &str| own_news(0.1, format!("+{gained} {what}")).filter(|_| gained > 0);
    Some(match *event {
        Acted { action, .. } => {
            let is_quick = action.kind().is_travel() || action.kind() == ActionKind::Shields;
            let wind_up = WeaponSight::WindUp { ship: seen(player?.id, before)?, action: action.kind() };
            Cue::lasting(if is_quick { 0.0 } else { WIND_UP }).showing(wind_up)
        }
        Fired { ship, weapon, from, to } => shot(ship, weapon, from, to, before)?,
        Collided { ship, at, with } => {
            Cue::landing(0.1, 0.1).showing(WeaponSight::Collision { ship, at, with }).linking()
        }
        Nova { at } => Cue::landing(0.24, 0.3).showing(BoardSight::Nova(at)).linking(),
        // An enemy's trait comes every turn, and is soon known.
        Triggered { item, at } => Cue {
            is_link: player.is_some_and(|ship| ship.parts.items.has(item)),
            ..Cue::lasting(if item.is_trait() { 0.08 } else { 0.3 })
                .saying(&item.data().name, Tone::Strange, at)
                .showing(BoardSight::ItemActs { item, at })
        },
        ColonyHit { at, weapon, .. } => {
            aftermath(weapon, before).saying("−1 resolve", Tone::Danger, at).showing(BoardSight::ColonyHit(at))
        }
        Cleared { at, terrain: Terrain::Mine, weapon } => aftermath(weapon, before).showing(BoardSight::MineBlast(at)),
        Cleared { at, terrain, weapon } => aftermath(weapon, before).showing(BoardSight::Crumble { at, terrain }),
        Mined { at } | Laid { at, .. } => Cue::lasting(0.1).showing(BoardSight::Laid(at)),
        Webbed { at } => Cue::lasting(0.06).showing(BoardSight::Webbed(at)),
        Hauled { terrain, from, to } => {
            // A whole field of asteroids can drift, one after another.
            let seconds = if before.phase() == Phase::EnemyFire { 0.07 } else { 0.2 };
            Cue::landing(seconds, seconds).showing(BoardSight::Haul { terrain, from, to })
        }
        Recalled { at } => Cue::default().showing(BoardSight::Recall { from: at, to: player?.at }),
        Swapped { .. } => Cue::lasting(0.25).showing(ShipSight::Swap),
        ShieldLent { at } => Cue::lasting(0.12).showing(BoardSight::ShieldLent(at)),
        ColonySpared { at } | LentShieldHit { at } => {
            Cue::lasting(0.2).saying("shielded", Tone::Recovery, at).showing(BoardSight::Deflection(at))
        }
        Disarmed { ship } => {
            Cue::lasting(0.12).saying("aim lost", Tone::Attack, place(ship)?).showing(ShipSight::AimLost(place(ship)?))
        }
        Readied { action } => own_news(0.12, format!("{action} again"))?,
        Reserved { power } => own_news(0.12, format!("{power} power stored"))?,
        PowerGained { power } => gain(power.saturating_sub(player?.parts.power.as_ref()?.now), "power")?,
        Reloaded { torpedoes } => gain(torpedoes.saturating_sub(player?.parts.torpedoes_left()), "torpedo")?,
        Stilled { .. } => own_news(0.3, "system down".into())?,
        Adapted { ship, .. } => {
            Cue::default().saying("adapts", Tone::Strange, place(ship)?).showing(ShipSight::Adaptation(place(ship)?))
        }
        ShieldsChanged { ship, from, to } if to > from => Cue::default()
            .saying(format!("+{}", to - from), Tone::Recovery, place(ship)?)
            .showing(ShipSight::ShieldsUp(place(ship)?)),
        Assimilated { ship, system, .. } => {
            let (player, flagship) = (player?, place(ship)?);
            Cue::lasting(0.8)
                .saying(
                    format!("takes {}", words::engagement::system(system, &player.parts.items)),
                    Tone::Danger,
                    flagship,
                )
                .showing(ShipSight::Assimilation { player: player.at, flagship })
        }
        Cornered { ship, .. } => {
            let flagship = before.ship(ship)?;
            let change = flagship.class.data().when_cornered.as_deref().unwrap_or_default();
            Cue::lasting(3.0).showing(ShipSight::Cornered(flagship.at)).announcing(
                ("Cornered", format!("The flagship is hurt, and fights harder. {change}")),
                Tone::Danger,
                Some(flagship.at),
            )
        }
        Flared { row } => Cue::landing(0.25, 0.35).showing(BoardSight::Flare { row }),
        EnteredWormhole { from, to, .. } => Cue::lasting(0.3).showing(BoardSight::Wormhole { from, to }),
        Jammed { at, .. } => Cue::landing(0.25, 0.35).saying("Jammed!", Tone::Attack, at).showing(BoardSight::Jam(at)),
        Delayed { at, .. } => {
            Cue::lasting(0.25).saying("held back", Tone::Strange, at).showing(BoardSight::HeldBack(at))
        }
        Rescued { at, .. } => Cue::lasting(0.5).saying("Rescued!", Tone::Recovery, at).showing(BoardSight::Rescue(at)),
        BeaconPassed { at } => Cue::lasting(0.5).saying("Passed!", Tone::Recovery, at).showing(BoardSight::Rescue(at)),
        Aimed { .. } => Cue::lasting(0.04).showing(ShipSight::Aim),
        Undone => Cue::default().showing(ShipSight::Undo),
        ShieldsChanged { .. }
        | Hitched { .. }
        | Queued { .. }
        | Spent { .. }
        | Manoeuvred { .. }
        | Committed
        | Recovered => Cue::default(),
    })
}
