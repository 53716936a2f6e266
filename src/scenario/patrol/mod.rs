//! Patrol's ships, and the limits of its galaxy.

mod galaxy;

pub(super) use galaxy::populate;
use strum::VariantArray;
use toml::Spanned;

use super::fields::{FieldFault, amount, fault, one_of, whole};
use super::file::ShipEntry;
use crate::rules::patrol::{Energy, MAX_KLINGONS_IN_QUADRANT, ShieldEnergy, ShipSystem, TUNING};
use crate::rules::{MAX_STAT, Parts, PhotonTorpedoes, Side};

/// The most that a file may list.
#[derive(Clone, Copy)]
pub(super) struct QuadrantLimits {
    pub klingons_in_quadrant: usize,
    pub klingons: usize,
    /// The rest of the sectors are kept free for a generated galaxy's Klingons, bases and stars.
    pub things: usize,
}

pub(super) const LIMITS: QuadrantLimits =
    QuadrantLimits { klingons_in_quadrant: MAX_KLINGONS_IN_QUADRANT, klingons: 200, things: 2048 };

pub(super) fn fit_ship(entry: &ShipEntry, side: Side, parts: &mut Parts) -> Result<(), FieldFault> {
    let is_enterprise = parts.shield_energy.is_some();
    if is_enterprise != (side == Side::Player) {
        return fault(
            &entry.class,
            "in patrol, the enterprise has `player = true` and every other ship is a battlecruiser",
        );
    }
    if let Some(now) = amount("energy", &entry.energy, 0.01)? {
        let usual = parts.energy.filter(|_| is_enterprise).map_or(0.0, |energy| energy.max);
        parts.energy = Some(Energy { now, max: now.max(usual) });
    }
    if !is_enterprise {
        let spans = [
            ("shields", entry.shields.as_ref().map(Spanned::span)),
            ("torpedoes", entry.torpedoes.as_ref().map(Spanned::span)),
            ("damaged", entry.damaged.as_ref().map(Spanned::span)),
        ];
        let misplaced = spans.into_iter().find_map(|(key, span)| Some((key, span?)));
        return misplaced.map_or(Ok(()), |(key, span)| {
            Err(FieldFault { span, cause: format!("a Klingon has no `{key}`, only `energy`") })
        });
    }

    let energy = parts.total_energy();
    let shields = match (&entry.shields, amount("shields", &entry.shields, 0.0)?) {
        (Some(written), Some(shields)) if shields > energy => {
            return fault(
                written,
                format!("`shields` is {shields}: it is part of the ship's energy, so at most {energy}"),
            );
        }
        (_, shields) => shields.unwrap_or(parts.energy_in_shields().min(energy)),
    };
    parts.shield_energy = Some(ShieldEnergy(shields));
    if let Some(now) = whole("torpedoes", &entry.torpedoes, 0..=MAX_STAT)? {
        parts.photon_torpedoes = Some(PhotonTorpedoes { now, max: now.max(parts.torpedoes_left()) });
    }
    for name in entry.damaged.iter().flat_map(Spanned::get_ref) {
        let system = one_of("system", name, ShipSystem::VARIANTS.iter().map(|&system| (system.key(), system)))?;
        let damaged = parts.damaged_systems.get_or_insert_default();
        if damaged.time_to_repair(system).is_none() {
            damaged.add(system, TUNING.time.listed_damage);
        }
    }
    Ok(())
}
