//! The one mapping from each event to its cue: how long it takes, what is seen, and what is said.
#![deny(clippy::wildcard_enum_match_arm)]

mod cue;
mod engagement;
mod patrol;
mod ships;
mod sight;
mod war;

pub use cue::{Cue, FLAGSHIP_DEATH_SECONDS, Label, News, TORPEDO_SPEED};
pub use sight::{BoardSight, MapSight, PatrolSight, ShipSight, Sight, Strike, WeaponSight};

use crate::rules::versus::VersusEvent;
use crate::rules::{Event, Outcome, Watcher};
use crate::words::{self, Tone};

/// For an event that the watcher has noticed but not yet applied.
pub(super) fn of(event: &Event, before: &Watcher) -> Cue {
    known(event, before).unwrap_or_default()
}

/// `None` if it is about something that is out of sight.
fn known(event: &Event, before: &Watcher) -> Option<Cue> {
    let (place, here) = (|id| before.ship(id).map(|ship| ship.at), before.player().map(|ship| ship.at));
    Some(match *event {
        Event::Moved { ship, from, to } => Cue::lasting(if from.steps_to(to) > 1 { 0.26 } else { 0.2 })
            .showing(ShipSight::Move { ship: ships::seen(ship, before)?, to }),
        Event::Reinforced { ship, at } => ships::arrival(ship, at, before)?,
        Event::Cloaked { ship } => Cue::lasting(0.05).showing(ShipSight::Cloak(place(ship)?)),
        Event::Decloaked { ship } => Cue::lasting(0.32).showing(ShipSight::Decloak(before.surfacing(ship)?)),
        Event::Regenerated { ship, shields, hull } => {
            let at = place(ship)?;
            let repair = Cue::lasting(0.05).showing(ShipSight::Repair { at, is_of_hull: hull > 0 });
            let gains = [shields, hull].into_iter().filter(|&gain| gain > 0);
            gains.fold(repair, |cue, gain| cue.saying(format!("+{gain}"), Tone::Recovery, at))
        }
        Event::Hit { attacker, target, weapon, harm, .. } if before.shows_shots_apart() => {
            engagement::blow(attacker, target, weapon, harm, before)?
        }
        Event::Hit { attacker, target, at, weapon, harm } => ships::strike(attacker, target, at, weapon, harm, before),
        Event::Missed { attacker, weapon, toward } => {
            let miss = Cue::landing(0.14, 0.46).saying("miss", Tone::Plain, toward);
            miss.showing(WeaponSight::Miss { ship: ships::seen(attacker, before)?, weapon, toward })
        }
        Event::Destroyed { ship, at, cause } => ships::loss(ship, at, cause, before),
        Event::Switched { .. } => Cue::default().showing(ShipSight::Switch(here?)),
        // A victory is celebrated before it is tabulated.
        Event::Ended { ending } if ending.is_victory() => Cue::lasting(2.0)
            .showing(ShipSight::Victory(here))
            .announcing(words::ending(ending, before.game()), Tone::Strange, here),
        Event::Ended { ending } if ending.outcome() == Outcome::Won => {
            Cue::lasting(0.7).showing(ShipSight::Victory(None))
        }
        Event::Ended { .. } => Cue::lasting(0.7).showing(ShipSight::Defeat),
        Event::Patrol(ref event) => patrol::cue(event, before.player()?),
        Event::Engagement(ref event) => engagement::cue(event, before)?,
        Event::War(ref event) => war::cue(event, before)?,
        // The board stays up, so that the round can be seen to be over.
        Event::Versus(VersusEvent::RoundEnded { .. }) => Cue::lasting(1.0),
        Event::Versus(VersusEvent::SidesSwapped) => Cue::lasting(0.2),
        Event::Turn { .. }
        | Event::Phase { .. }
        | Event::Prompt { .. }
        | Event::Slipstreamed { .. }
        | Event::Sighted { .. }
        | Event::Edited { .. }
        | Event::TerrainEdited { .. } => Cue::default(),
    })
}
