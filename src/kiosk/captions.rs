//! What just happened, in a headline and a sentence for someone three metres away.

use crate::play::StartedEvent;
use crate::play::cues::{ShipSight, Sight, WeaponSight};
use crate::rules::engagement::{Action, EngagementEvent};
use crate::rules::patrol::{FlightEnd, PatrolEvent};
use crate::rules::war::WarEvent;
use crate::rules::{Cause, Event, Harm, Outcome, Phase, Side, View, Weapon};
use crate::words::Tone;

#[derive(Clone, PartialEq)]
pub(super) struct Caption {
    pub headline: String,
    pub text: String,
    pub tone: Tone,
}

pub(super) fn for_event(started: &StartedEvent, view: &View) -> Option<Caption> {
    if view.war().is_some() { in_war(started, view) } else { in_classic(started) }
}

fn in_war(started: &StartedEvent, view: &View) -> Option<Caption> {
    use EngagementEvent::*;
    let sight = started.cue.sight.as_ref();
    let (tone, headline, text): (_, _, String) = match started.event {
        _ if started.cue.is_link && started.earlier_links >= 2 => {
            (Tone::Debug, "A chain", "One action sets off an item, and that sets off the next.".into())
        }
        _ if matches!(sight, Some(Sight::Ship(ShipSight::FlagshipArrival(_)))) => {
            (Tone::Danger, "A flagship", "Guns alone will not stop it. Its own machinery must be turned on it.".into())
        }
        _ if matches!(sight, Some(Sight::Ship(ShipSight::FlagshipDeath(_)))) => {
            (Tone::Attack, "Flagship down", "Destroy all three, and the War is won.".into())
        }
        Event::Phase { phase: Phase::PlayerAction } if view.turn().number == 1 => (
            Tone::Danger,
            "They aim first",
            "Each red arrow is a shot to come. There are three actions to spoil them.".into(),
        ),
        _ if matches!(sight, Some(Sight::Weapon(WeaponSight::Blow { is_crossfire: true, .. }))) => {
            (Tone::Attack, "Crossfire", "An aim moves with its ship, and hits whatever is there.".into())
        }
        Event::Engagement(Collided { .. }) => {
            (Tone::Attack, "Collision", "Push a ship into something, and both are hurt.".into())
        }
        Event::Engagement(Nova { .. }) => {
            (Tone::Attack, "Nova", "One torpedo sets off a star, and all that is beside it.".into())
        }
        Event::Destroyed { cause: Cause::BlackHole, .. } => {
            (Tone::Attack, "Black hole", "No hull is thick enough.".into())
        }
        Event::Destroyed { cause: Cause::Captured, .. } => {
            (Tone::Strange, "Boarded", "A captured ship gives up its special part.".into())
        }
        Event::Engagement(Acted { action: Action::Use(module, _), .. }) => {
            (Tone::Recovery, module.data().name.as_str(), "The ship won this in an earlier battle.".into())
        }
        Event::War(WarEvent::PlaceFreed { site, by_player: true }) => {
            (Tone::Strange, "Saved", format!("{} is free. Elsewhere, the other fleets have moved on.", site.name()))
        }
        Event::War(WarEvent::Withdrew { invader }) => (
            Tone::Strange,
            "One down",
            format!("That invasion is over, and the {} fleets go home.", invader.data().adjective),
        ),
        Event::War(WarEvent::Fitted { module, .. }) => {
            (Tone::Strange, "New module", format!("{} is fitted. No two Wars build the same ship.", module.data().name))
        }
        _ => return None,
    };
    Some(Caption { headline: headline.into(), text, tone })
}

fn in_classic(started: &StartedEvent) -> Option<Caption> {
    let (by_player, adapts_to) = match &started.cue.sight {
        Some(Sight::Weapon(WeaponSight::Strike(strike))) => {
            (strike.attacker.as_ref().is_some_and(|ship| ship.side == Side::Player), strike.adapts_to)
        }
        Some(Sight::Ship(ShipSight::Move { ship, .. })) => (ship.side == Side::Player, None),
        _ => (false, None),
    };
    let (tone, headline, text): (_, _, String) = match (&started.event, adapts_to) {
        (_, Some(percent)) => (
            Tone::Strange,
            "The Borg adapt",
            format!("The cube learns from each hit. The next will do only {percent}%."),
        ),
        (Event::Hit { weapon: Weapon::Disruptors, .. }, _) => (
            Tone::Danger,
            "First strike",
            "The Klingon drops its cloak alongside, and fires before its target can.".into(),
        ),
        (Event::Hit { weapon: Weapon::Antiproton, .. }, _) => (
            Tone::Danger,
            "Through the shields",
            "The antiproton beam ignores shields and burns the hull itself.".into(),
        ),
        (Event::Hit { weapon: Weapon::QuantumTorpedo, harm: Harm::Layers { to_shields: 1.., .. }, .. }, _) => (
            Tone::Recovery,
            "Shields down",
            "One quantum torpedo strips every shield. Now the phasers can reach the hull.".into(),
        ),
        (Event::Hit { harm: Harm::Energy { .. }, weapon: Weapon::Phasers, .. }, _) if !by_player => (
            Tone::Danger,
            "Under fire",
            "Each Klingon shot drains the shields. If they empty, the ship is lost.".into(),
        ),
        (Event::Moved { from, to, .. }, _) if from.steps_to(*to) > 1 && !by_player => {
            (Tone::Strange, "Transwarp", "The cube jumps ahead to cut off the escape.".into())
        }
        (Event::Decloaked { .. }, _) => {
            (Tone::Strange, "There they are", "Cloaks drop for a moment every turn. Remember where they were.".into())
        }
        (Event::Patrol(PatrolEvent::Torpedo(flight)), _) if flight.deflections > 0 => (
            Tone::Attack,
            "Bent by a star",
            "A star swings the torpedo onto a new course. It could hit anything.".into(),
        ),
        (Event::Patrol(PatrolEvent::Torpedo(flight)), _) if flight.end == FlightEnd::Klingon => {
            (Tone::Attack, "Direct hit", "One photon torpedo destroys a battlecruiser, however strong.".into())
        }
        (Event::Patrol(PatrolEvent::Volley { .. }), _) => (
            Tone::Attack,
            "Phasers",
            "They never miss, but are shared among the targets and fade with distance.".into(),
        ),
        (Event::Destroyed { cause: Cause::Surrender, .. }, _) => {
            (Tone::Strange, "Surrender", "Alone and outgunned, the Klingon gives up.".into())
        }
        (Event::Ended { ending }, _) if ending.outcome() == Outcome::Won => {
            (Tone::Strange, "Victory", "That was the computer flying. Can you do as well?".into())
        }
        (Event::Ended { .. }, _) => (Tone::Danger, "Defeat", "That was the computer flying. Can you do better?".into()),
        _ => return None,
    };
    Some(Caption { headline: headline.into(), text, tone })
}
