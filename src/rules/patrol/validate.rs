//! What Patrol's systems take for granted of a position, a ship and an event.

use super::{Flight, MAX_KLINGONS_IN_QUADRANT, PatrolEvent, Stardates, Survey, Voyage};
use crate::rules::{
    Bounds, Checked, Impossible, MAX_COUNT, MAX_STAT, Quadrant, Scene, Ship, Side, Terrain, amount, stat,
};

/// More sectors than a torpedo has fuel to enter.
const MAX_TRACK: usize = 5_000;

pub(super) fn scene(scene: &Scene) -> Checked {
    scene.validate_no_mission()?;
    scene.validate_no_resolve()?;
    scene.validate_terrain(|feature| {
        matches!(feature.kind, Terrain::Star | Terrain::Starbase)
            && feature.quadrant.is_some_and(Quadrant::is_in_galaxy)
    })?;
    let missing = || Impossible("a patrol has a voyage, and no other game does".into());
    validate_voyage(scene, scene.voyage.as_ref().ok_or_else(missing)?)
}

fn validate_voyage(scene: &Scene, voyage: &Voyage) -> Checked {
    Impossible::unless_in_galaxy(voyage.quadrant)?;
    let is_aboard = scene.player().is_none_or(|player| player.parts.quadrant == Some(voyage.quadrant));
    Impossible::unless(is_aboard, "the player must be in the quadrant on the board")?;
    Impossible::unless_within("the time allowed", voyage.allowed.0, 0.01..=f64::from(MAX_STAT))?;
    Impossible::unless_within("the time used", voyage.used.0, 0.0..=voyage.allowed.0)?;
    let is_exact = [voyage.allowed, voyage.used].iter().all(|&time| Stardates::new(time.0) == time);
    Impossible::unless(is_exact, "the clock runs in whole millionths of a stardate")?;
    validate_surveys(&voyage.surveys)?;
    voyage.intelligence.map_or(Ok(()), |intelligence| validate_empty_warps(intelligence.empty_warps))?;

    let tally = voyage.tally;
    let is_right = tally.klingons_left as usize == scene.enemies().count();
    Impossible::unless(is_right, "the count of Klingons left does not match the ships")?;
    Impossible::unless_within("the score's multiplier", tally.multiplier, 0.0..=f64::from(MAX_COUNT))?;
    for count in [tally.klingons_gone, tally.self_destructs, tally.surrenders, tally.starbases_destroyed] {
        Impossible::unless_within("a count in the score", count, 0..=MAX_COUNT)?;
    }
    Quadrant::all().try_for_each(|quadrant| {
        let klingons = scene.enemies().filter(|ship| ship.parts.quadrant == Some(quadrant)).count();
        Impossible::unless_within("the number of Klingons in a quadrant", klingons, 0..=MAX_KLINGONS_IN_QUADRANT)
    })
}

pub(super) fn ship(Ship { side, parts, .. }: &Ship) -> Checked {
    Impossible::unless(*side != Side::Ally, "there are no allies in patrol")?;
    if *side == Side::Enemy {
        Impossible::unless(parts.total_energy() > 0.0, "a Klingon with no energy is destroyed")?;
        let can_be_hit = parts.invulnerable.is_none() && parts.docked.is_none();
        Impossible::unless(can_be_hit, "a Klingon cannot have Invulnerable or Docked")?;
    }
    Impossible::unless_within("the energy in its shields", parts.energy_in_shields(), 0.0..=parts.total_energy())
}

impl PatrolEvent {
    pub(in crate::rules) fn validate(&self, scene: &Scene) -> Checked {
        let (on_board, in_galaxy) =
            (|at| Impossible::unless_on_board(at, Bounds::PATROL), Impossible::unless_in_galaxy);
        match *self {
            Self::Torpedo(ref flight) => validate_flight(flight),
            Self::Volley { energy, .. } => amount(energy),
            Self::EnergySpent { ship, amount: spent } => scene.validate_id(ship).and(amount(spent)),
            Self::ShieldsSet { from, to } => amount(from).and(amount(to)),
            Self::Stopped { at, .. } | Self::Docked { base: at } => on_board(at),
            Self::Warped { from, to, at } => in_galaxy(from).and(in_galaxy(to)).and(on_board(at)),
            Self::Recharged { ship } => scene.validate_id(ship),
            Self::StarbaseDestroyed { quadrant, at, left } => {
                in_galaxy(quadrant).and(on_board(at)).and(stat("an amount", left))
            }
            Self::SystemDamaged { stardates, .. } => amount(stardates.0),
            Self::TimePassed { stardates, repairs } => amount(stardates.0).and(amount(repairs.0)),
            Self::Charted { ref surveys } => validate_surveys(surveys),
            Self::Intelligence { empty_warps, found } => {
                validate_empty_warps(empty_warps).and(validate_surveys(found.as_slice()))
            }
            Self::Undocked | Self::SystemRepaired { .. } | Self::Stranded => Ok(()),
        }
    }
}

fn validate_flight(flight: &Flight) -> Checked {
    Impossible::unless_within("a torpedo's course", flight.course.0, 1.0..=9.0)?;
    Impossible::unless_within("the number of points on a torpedo's path", flight.path.len(), 2..=MAX_TRACK)?;
    for count in [flight.track.len(), flight.incidents.len(), flight.dodges as usize, flight.deflections as usize] {
        Impossible::unless_within("a count in a torpedo's flight", count, 0..=MAX_TRACK)?;
    }
    let mut sectors = flight.track.iter().chain(flight.incidents.iter().map(|(at, _)| at));
    sectors.try_for_each(|&at| Impossible::unless_on_board(at, Bounds::PATROL))?;
    // A miss ends one step outside the quadrant.
    flight.path.iter().flatten().try_for_each(|&part| Impossible::unless_within("a torpedo's place", part, -1.0..=11.0))
}

fn validate_empty_warps(count: u32) -> Checked {
    Impossible::unless_within("the count of empty warps", count, 0..=super::Intelligence::EMPTY_WARPS_FOR_REPORT)
}

fn validate_surveys(surveys: &[(Quadrant, Survey)]) -> Checked {
    Impossible::unless(surveys.is_sorted_by(|a, b| a.0 < b.0), "the chart must list each quadrant once, in order")?;
    surveys.iter().try_for_each(|&(quadrant, survey)| {
        Impossible::unless_in_galaxy(quadrant)?;
        Impossible::unless_within("a count on the chart", survey.klingons.max(survey.stars), 0..=64)
    })
}
