//! Patrol's log, as reports from the bridge crew.

use crate::rules::patrol::{Flight, FlightEnd, Incident, PatrolEvent, ShipSystem, navigation};
use crate::rules::{Cause, Event, Harm, Sector, ShipId, Side, Watcher, Weapon};
use crate::words::names::side;
use crate::words::{Line, Tone};

pub(in crate::words) fn narrate(event: &Event, before: &Watcher) -> Vec<Line> {
    let is_player = |id| side(id, before) == Some(Side::Player);
    let line = match *event {
        Event::Moved { ship, to, .. } if is_player(ship) => {
            Tone::Plain.says(format!("Helm: impulse to sector {to}.")).routine()
        }
        Event::Moved { from, to, .. } if before.is_debugging() => {
            Tone::Debug.says(format!("Klingon moves from {from} to {to}."))
        }

        Event::Hit { target, weapon: Weapon::Torpedo, .. } if !is_player(target) => return Vec::new(),
        Event::Hit { attacker, target, at, weapon, harm } => {
            let line = if is_player(target) {
                hit_taken(attacker, weapon, harm, before)
            } else {
                hit_given(target, at, harm, before)
            };
            let exact = match harm {
                Harm::Energy { amount } if before.is_debugging() => {
                    Some(Tone::Debug.says(format!("The hit was exactly {amount}.")))
                }
                _ => None,
            };
            return [line].into_iter().chain(exact).collect();
        }
        Event::Missed { attacker, .. } => {
            Tone::Plain.says(format!("A torpedo from {} goes wide.", klingon(attacker, before)))
        }
        Event::Destroyed { ship, .. } if is_player(ship) => {
            Tone::Danger.says("The shields are gone. The Enterprise breaks up.").major()
        }
        Event::Destroyed { at, cause, .. } => Tone::Attack
            .says(match cause {
                Cause::SelfDestruct => format!("The Klingon at {at} self-destructs rather than be taken."),
                Cause::Surrender => format!("The Klingon at {at} surrenders. Boarding takes half a stardate."),
                _ => format!("Klingon at {at} destroyed."),
            })
            .major(),
        Event::Patrol(ref event) => return own_event(event, before),
        _ => return Vec::new(),
    };
    vec![line]
}

#[deny(clippy::wildcard_enum_match_arm)]
fn own_event(event: &PatrolEvent, before: &Watcher) -> Vec<Line> {
    let is_player = |id| side(id, before) == Some(Side::Player);
    let line = match *event {
        PatrolEvent::Stopped { by, at } => Tone::Strange.says(format!("Helm: all stop. A {by} at {at} is in the way.")),
        PatrolEvent::Warped { from, to, at } => {
let cost = navigation::warp_cost(from, to);
let report = format!("Helm: warp, for {:.0} energy and {:.2} stardates.", cost.energy, cost.time.0);
return vec![Tone::Plain.says(report).routine(), Tone::Heading.says(format!("Quadrant {to}, sector {at}"))];
}
        PatrolEvent::ShieldsSet { from, to: 0.0 } => Tone::Recovery.says(format!("Engineering: shields were at {from:.0}; now lowered.")),
        PatrolEvent::ShieldsSet { from, to } => Tone::Recovery.says(format!("Engineering: shields were at {from:.0}; now {to:.0}.")),
        PatrolEvent::Torpedo(ref flight) => return torpedo(flight),
        PatrolEvent::Volley { energy, best_guess: false } => Tone::Plain.says(format!("Tactical: phasers firing, {energy:.0} energy.")),
        PatrolEvent::Volley { energy, best_guess: true } => {
            Tone::Plain.says(format!("Tactical: no sensors, so this is a best guess. Phasers firing, {energy:.0} energy."))
        }
        PatrolEvent::StarbaseDestroyed { at, left: 0, .. } => Tone::Danger.says(format!(
            "Fleet Command: that was our last starbase, at {at}. No one is left to resupply you, and you will answer for every life aboard."
        )),
        PatrolEvent::StarbaseDestroyed { at, .. } => {
            Tone::Danger.says(format!("Fleet Command: you have destroyed our own starbase at {at}. Check your aim, Captain."))
        }
        PatrolEvent::Docked { base } => Tone::Recovery.says(format!("Docked at {base}: stores full, all systems repaired, shields lowered.")),
        PatrolEvent::Undocked => Tone::Plain.says("Helm: clear of the starbase.").routine(),
        PatrolEvent::SystemDamaged { system, stardates } => {
            Tone::Danger.says(format!("Damage control: {system} hit, {:.1} stardates of work.", stardates.0)).major()
        }
        PatrolEvent::SystemRepaired { system } => Tone::Recovery.says(format!("Damage control: {system} working again.")),
        PatrolEvent::TimePassed { stardates, repairs } if repairs > stardates => {
            Tone::Plain.says(format!("Stopped for repairs: {:.2} stardates.", stardates.0))
        }
        PatrolEvent::TimePassed { stardates, .. } if before.is_debugging() => Tone::Debug.says(format!("{} stardates pass.", stardates.0)),
        PatrolEvent::EnergySpent { ship, amount } if before.is_debugging() && is_player(ship) => {
            Tone::Debug.says(format!("{amount} energy spent."))
        }
        PatrolEvent::Stranded => Tone::Danger.says("Engineering: too little energy to reach a Klingon or a base. All that is left is to resign."),
        PatrolEvent::Intelligence { found: Some((quadrant, survey)), .. } => {
            Tone::Strange.says(format!("Starfleet intelligence: {} in quadrant {quadrant}.", crate::words::count(survey.klingons, "Klingon"))).major()
        }
        PatrolEvent::Intelligence { .. } | PatrolEvent::TimePassed { .. } | PatrolEvent::EnergySpent { .. } | PatrolEvent::Recharged { .. } | PatrolEvent::Charted { .. } => return Vec::new(),
    };
    vec![line]
}

fn klingon(id: ShipId, watcher: &Watcher) -> String {
    watcher.ship(id).map_or_else(|| "an unseen Klingon".into(), |ship| format!("the Klingon at {}", ship.at))
}

fn hit_taken(attacker: Option<ShipId>, weapon: Weapon, harm: Harm, before: &Watcher) -> Line {
    let amount = if let Harm::Energy { amount } = harm { amount } else { 0.0 };
    let had = before.player().map_or(0.0, |ship| ship.parts.energy_in_shields());
    let left = (had - amount).max(0.0).round();
    // The hit is rounded so that the whole numbers in the log add up.
    let amount = if amount < had { had.round() - left } else { amount };
    let spender = attacker
        .filter(|_| weapon == Weapon::Phasers && before.works(ShipSystem::ShortRangeSensors))
        .and_then(|id| before.ship(id));
    let spent =
        spender.map_or_else(String::new, |ship| format!(" Firing leaves it {}.", ship.parts.total_energy().ceil()));
    let source = match attacker {
        Some(id) if weapon == Weapon::Torpedo => format!("A torpedo from {} hits", klingon(id, before)),
        Some(id) => format!("Phasers from {} hit", klingon(id, before)),
        None => "A mine hits".into(),
    };
    Tone::Danger.says(format!("{source} for {amount:.0}: shields now {left:.0}.{spent}"))
}

fn hit_given(target: ShipId, at: Sector, harm: Harm, before: &Watcher) -> Line {
    Tone::Attack.says(match (harm, before.ship(target)) {
        (Harm::Energy { amount }, Some(ship)) => {
            format!(
                "Klingon at {at} takes {}, {:.0} left.",
                energy_lost(ship.parts.total_energy(), amount),
                (ship.parts.total_energy() - amount).max(0.0).ceil()
            )
        }
        _ => format!("Klingon at {at} hit."),
    })
}

/// A Klingon's energy is shown rounded up, so its loss is the difference of two such figures.
pub fn energy_lost(had: f64, hit: f64) -> f64 {
    had.ceil() - (had - hit).max(0.0).ceil()
}

fn torpedo(flight: &Flight) -> Vec<Line> {
    let track: Vec<_> = flight.track.iter().map(|at| format!("{},{}", at.row, at.col)).collect();
    let track = if track.is_empty() { String::new() } else { format!(" Track: {}.", track.join(" › ")) };
    let mut lines = vec![Tone::Plain.says(format!("Tactical: torpedo away, course {:.2}.{track}", flight.course.0))];
    lines.extend(flight.incidents.iter().map(|(at, incident)| {
        Tone::Strange.says(match incident {
            Incident::Dodged => format!("The Klingon at {at} dodges it."),
            Incident::Deflected => format!("The star at {at} swings it onto a new heading."),
            Incident::CameBack => "Our own torpedo passes us by. No harm done.".into(),
        })
    }));
    lines.extend(match (flight.end, flight.track.last()) {
        (FlightEnd::Missed, _) => Some(Tone::Plain.says("It leaves the quadrant: a miss.")),
        (FlightEnd::Absorbed, Some(at)) => Some(Tone::Plain.says(format!("The star at {at} swallows it."))),
        (FlightEnd::Spent, _) => Some(Tone::Plain.says("It runs out of fuel.")),
        _ => None,
    });
    lines
}
