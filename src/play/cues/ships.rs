//! A ship's arrival and its loss, and a classic game's hits.

use super::cue::{Cue, FLAGSHIP_DEATH_SECONDS};
use super::sight::{ShipSight, Strike, WeaponSight};
use crate::rules::{Cause, Gain, Harm, Sector, Ship, ShipId, Side, Watcher, Weapon};
use crate::words::{self, Tone};

const STOP_AT_KILL: f32 = 0.08;

pub(super) fn seen(id: ShipId, before: &Watcher) -> Option<Box<Ship>> {
    before.ship(id).cloned().map(Box::new)
}

pub(super) fn arrival(id: ShipId, at: Sector, before: &Watcher) -> Option<Cue> {
    let (class, _, parts) = before.identity(id)?;
    Some(match parts.flagship {
        Some(_) => Cue::lasting(3.0).showing(ShipSight::FlagshipArrival(at)).announcing(
            (&class.data().name, class.summary(before.game())),
            Tone::Danger,
            Some(at),
        ),
        None => Cue::lasting(0.32).showing(ShipSight::Arrival { at, sounds_alarm: !before.shows_shots_apart() }),
    })
}

pub(super) fn loss(id: ShipId, at: Sector, cause: Cause, before: &Watcher) -> Cue {
    let explosion = Cue::lasting(if before.shows_shots_apart() { 0.24 } else { 0.44 })
        .stopping(STOP_AT_KILL)
        .showing(ShipSight::Explosion { ship: id, at });
    let Some(ship) = seen(id, before) else { return explosion };
    if ship.parts.flagship.is_some() {
        let news = ("Flagship destroyed", format!("The {} is breaking up.", ship.class.data().name));
        let death = Cue::lasting(FLAGSHIP_DEATH_SECONDS + 1.0).stopping(3.0 * STOP_AT_KILL);
        return death.announcing(news, Tone::Attack, Some(at)).showing(ShipSight::FlagshipDeath(ship));
    }
    match cause {
        Cause::BlackHole => {
            Cue::lasting(0.8).saying("Swallowed!", Tone::Attack, at).showing(ShipSight::Swallowed(ship))
        }
        Cause::Captured => capture(ship, before),
        Cause::Surrender => Cue::lasting(0.5).saying("surrenders", Tone::Strange, at).showing(ShipSight::Surrender(at)),
        Cause::Weapon | Cause::SelfDestruct | Cause::Crossfire | Cause::Collision | Cause::Nova | Cause::Flare => {
            explosion
        }
    }
}

fn capture(ship: Box<Ship>, before: &Watcher) -> Cue {
    let (at, player) = (ship.at, before.player());
    let prize = before.war().zip(player).and_then(|(war, own)| war.prize_from(ship.class, &own.parts));
    let gain = prize.and_then(Gain::fitting).map(|module| format!(" After the battle you get its {}.", module.name()));
    let sentence = format!("The {} is yours.{}", words::full_name(ship.class, &ship.parts), gain.unwrap_or_default());
    let by = player.map_or(at, |player| player.at);
    Cue::lasting(1.3)
        .announcing(("Captured", sentence), Tone::Recovery, Some(at))
        .showing(ShipSight::Boarded { ship, by })
}

pub(super) fn strike(
    attacker: Option<ShipId>,
    target: ShipId,
    at: Sector,
    weapon: Weapon,
    harm: Harm,
    before: &Watcher,
) -> Cue {
    let (attacker, target) = (attacker.and_then(|id| seen(id, before)), seen(target, before));
    let is_friend = target.as_ref().is_some_and(|ship| ship.side != Side::Enemy);
    // The player's torpedo has already been shown in flight.
    if weapon == Weapon::Torpedo && !is_friend {
        return Cue::default();
    }
    let (to_shields, to_hull) = match harm {
        Harm::Layers { to_shields, to_hull, .. } => (f64::from(to_shields), f64::from(to_hull)),
        Harm::Energy { amount } if is_friend => (amount, 0.0),
        Harm::Energy { amount } => {
            (0.0, target.as_ref().map_or(amount, |klingon| words::energy_lost(klingon.parts.total_energy(), amount)))
        }
        Harm::Unmeasured {} => (0.0, 0.0),
    };
    let mut cue = match (weapon, harm) {
        (Weapon::QuantumTorpedo, _) => Cue::landing(0.24, 0.4),
        (Weapon::Torpedo | Weapon::Mine | Weapon::PhotonicCannon, _) => Cue::landing(0.36, 0.6),
        (_, Harm::Energy { .. } | Harm::Unmeasured {}) => Cue::landing(0.14, 0.34),
        (_, Harm::Layers { .. }) => Cue::landing(0.14, 0.46),
    };
    if target.as_ref().is_some_and(|ship| ship.parts.invulnerable.is_some()) {
        cue = cue.saying("no harm", Tone::Plain, at);
    } else if to_shields > 0.0 {
        let text = if weapon == Weapon::QuantumTorpedo { "shields down".into() } else { format!("−{to_shields:.0}") };
        cue = cue.saying(text, Tone::Recovery, at);
    }
    if to_hull > 0.0 {
        cue = cue.saying(format!("−{to_hull:.0}"), if is_friend { Tone::Danger } else { Tone::Attack }, at);
    }
    let is_beam = matches!(harm, Harm::Layers { rolled: Some(_), .. });
    let survivor = target.as_ref().filter(|ship| is_beam && f64::from(ship.parts.hull_now()) > to_hull);
    let adaptation = survivor.and_then(|ship| ship.parts.borg_adaptation.as_ref()).zip(attacker.as_ref());
    let adapts_to = adaptation.map(|(adaptation, attacker)| adaptation.to(attacker.id).next().percent());
    if let Some(percent) = adapts_to {
        cue = cue.saying(format!("adapts: {percent}%"), Tone::Strange, at);
    }
    let (hits_shields, hits_hull) = (to_shields > 0.0, to_hull > 0.0 || harm == Harm::Unmeasured {});
    cue.showing(WeaponSight::Strike(Strike { attacker, target, at, weapon, hits_shields, hits_hull, adapts_to }))
}
