//! The cues of Patrol's own events.

use super::cue::{Cue, Label, TORPEDO_SPEED};
use super::sight::PatrolSight;
use crate::rules::Ship;
use crate::rules::patrol::{Flight, FlightEnd, Incident, PatrolEvent};
use crate::words::Tone;

pub(super) fn cue(event: &PatrolEvent, player: &Ship) -> Cue {
    use PatrolEvent::*;
    let here = player.at;
    match *event {
        Torpedo(ref flight) => {
            torpedo(flight).showing(PatrolSight::Torpedo { ship: player.id, flight: flight.clone() })
        }
        Warped { from, to, at } => {
            Cue::landing(0.34, 0.75).showing(PatrolSight::Warp { ship: Box::new(player.clone()), from, to, at })
        }
        StarbaseDestroyed { at, .. } => Cue::lasting(0.5).showing(PatrolSight::StarbaseLost(at)),
        Docked { base } => {
            Cue::lasting(0.5).saying("docked", Tone::Recovery, here).showing(PatrolSight::Docking { base, ship: here })
        }
        ShieldsSet { from, to } => Cue::lasting(0.2).showing(PatrolSight::Shields { at: here, rise: to > from }),
        SystemDamaged { system, .. } => {
            Cue::lasting(0.2).saying(format!("{system} hit"), Tone::Danger, here).showing(PatrolSight::Damage(here))
        }
        SystemRepaired { .. } => Cue::default().showing(PatrolSight::Repair(here)),
        Stopped { at, .. } => Cue::lasting(0.2).saying("in the way", Tone::Strange, at),
        Volley { .. }
        | EnergySpent { .. }
        | Recharged { .. }
        | Undocked
        | TimePassed { .. }
        | Charted { .. }
        | Intelligence { .. }
        | Stranded => Cue::default(),
    }
}

fn torpedo(flight: &Flight) -> Cue {
    let legs = flight.path.windows(2).map(|leg| (leg[1][0] - leg[0][0]).hypot(leg[1][1] - leg[0][1]));
    let seconds = (legs.sum::<f64>() as f32 / TORPEDO_SPEED).clamp(0.01, 6.0);
    let label = |&(at, incident)| {
        let text = match incident {
            Incident::Dodged => "dodged",
            Incident::Deflected => "deflected",
            Incident::CameBack => "near miss",
        };
        let entered = flight.track.iter().position(|&entered| entered == at).unwrap_or(0);
        Label {
            text: text.into(),
            tone: Tone::Strange,
            at,
            delay: seconds * entered as f32 / flight.track.len().max(1) as f32,
        }
    };
    let mut labels: Vec<_> = flight.incidents.iter().map(label).collect();
    let star = flight.track.last().filter(|_| flight.end == FlightEnd::Absorbed);
    labels.extend(star.map(|&at| Label { text: "absorbed".into(), tone: Tone::Plain, at, delay: seconds }));
    Cue { labels, ..Cue::landing(seconds, seconds) }
}
