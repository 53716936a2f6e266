//! Engagement's log.

use crate::rules::engagement::{Action, EngagementEvent};
use crate::rules::{Cause, Event, Harm, Layers, Phase, ShipId, Side, Terrain, Watcher, Weapon};
use crate::words::hit::changes;
use crate::words::names::{is_you, name, side};
use crate::words::{Line, Tone, count};

#[deny(clippy::wildcard_enum_match_arm)]
pub(in crate::words) fn narrate(event: &Event, before: &Watcher) -> Vec<Line> {
    let tone = |id| if side(id, before) == Some(Side::Enemy) { Tone::Attack } else { Tone::Danger };
    let line = match *event {
        Event::Turn { turn } => Tone::Heading.says(format!("Turn {turn}")),
        Event::Moved { ship, to, .. } => {
            let line = Tone::Plain.says(format!("{} to {to}.", does(ship, "move", before)));
            if before.phase() == Phase::EnemyMovement { line.routine() } else { line }
        }
        Event::Reinforced { ship, at } => Tone::Danger.says(format!("{} at {at}.", does(ship, "arrive", before))),
        Event::Hit { attacker, target, weapon, harm: Harm::Layers { to_shields, to_hull, .. }, .. } => {
            let whose = match attacker {
                Some(id) if is_you(id, before) => "your".into(),
                Some(id) => format!("{}'s", name(id, before)),
                None => "the".into(),
            };
            let verb = if is_you(target, before) { "are" } else { "is" };
            let loss = losses(Layers { shields: to_shields, hull: to_hull });
            tone(target).says(format!("{} {verb} hit by {whose} {}: {loss}.", name(target, before), weapon.name()))
        }
        Event::Destroyed { ship, cause, .. } => tone(ship).says(match cause {
            _ if is_you(ship, before) => "Your ship breaks up.".into(),
            Cause::Captured => format!("You board and capture {}.", name(ship, before)),
            Cause::BlackHole => format!("{} falls into the black hole.", name(ship, before)),
            Cause::Weapon
            | Cause::SelfDestruct
            | Cause::Surrender
            | Cause::Crossfire
            | Cause::Collision
            | Cause::Nova
            | Cause::Flare => {
                format!("{} is destroyed.", name(ship, before))
            }
        }),
        Event::Decloaked { .. } => Tone::Strange.says("Your cloak drops."),
        Event::Cloaked { .. } => Tone::Strange.says("Your cloak is back."),
        Event::Regenerated { ship, hull, .. } => {
            Tone::Recovery.says(format!("{} {hull} hull.", does(ship, "mend", before)))
        }
        Event::Engagement(ref event) => return own_line(event, before).into_iter().collect(),
        Event::Phase { .. }
        | Event::Prompt { .. }
        | Event::Ended { .. }
        | Event::Switched { .. }
        | Event::Slipstreamed { .. }
        | Event::Sighted { .. }
        | Event::Hit { .. }
        | Event::Missed { .. }
        | Event::Edited { .. }
        | Event::Patrol(_)
        | Event::TerrainEdited { .. }
        | Event::Versus(_)
        | Event::War(_) => return Vec::new(),
    };
    vec![line]
}

#[deny(clippy::wildcard_enum_match_arm)]
fn own_line(event: &EngagementEvent, before: &Watcher) -> Option<Line> {
    use EngagementEvent::*;
    Some(match *event {
        Undone => Tone::Plain.says("You take that back."),
        Fired { ship, weapon: Weapon::Ram, .. } => Tone::Plain.says(format!("{}.", does(ship, "charge", before))),
        Fired { from, to, .. } if before.view().terrain_at(from) == Some(Terrain::Sentry) => {
            Tone::Plain.says(format!("The sentry at {from} fires at {to}."))
        }
        Fired { ship, from, to, .. } if before.view().ship(ship).is_some_and(|ship| ship.at != from) => {
            Tone::Plain.says(format!("A shot goes from {from} to {to}."))
        }
        Fired { ship, weapon, to, .. } => {
            Tone::Plain.says(format!("{} {} toward {to}.", does(ship, "fire", before), weapon.name()))
        }
        Triggered { item, at } => Tone::Strange.says(format!("{} acts at {at}.", item.data().name)),
        Hauled { terrain, from, to } => Tone::Plain.says(format!("The {terrain} goes from {from} to {to}.")),
        ShieldLent { at } => Tone::Recovery.says(format!("The colony at {at} is shielded.")),
        LentShieldHit { at } => Tone::Recovery.says(format!("The shield on the colony at {at} takes the hit.")),
        Disarmed { ship } => Tone::Attack.says(format!("{} loses its aim.", name(ship, before))),
        Readied { action } => Tone::Recovery.says(format!("You can use {action} once more, for no power.")),
        Reserved { power } => Tone::Recovery.says(format!("You will have {power} more power next turn.")),
        Collided { ship, with, .. } if !before.view().bounds().contains(with) => {
            Tone::Plain.says(format!("{} with the edge of the board.", does(ship, "collide", before)))
        }
        Collided { ship, with, .. } => Tone::Plain.says(format!("{} at {with}.", does(ship, "collide", before))),
        Nova { at } => Tone::Attack.says(format!("The star at {at} goes nova.")),
        ColonyHit { at, weapon, resolve_lost } => {
            Tone::Danger.says(format!("The colony at {at} is hit by the {}: resolve −{resolve_lost}.", weapon.name()))
        }
        Cleared { at, terrain, .. } => Tone::Plain.says(format!("The {terrain} at {at} is gone.")),
        Webbed { at } => Tone::Strange.says(format!("Web fills {at}.")),
        Mined { at } => Tone::Plain.says(format!("A mine is laid at {at}.")),
        Laid { at, terrain } => Tone::Plain.says(format!("There is now {} at {at}.", terrain.with_article())),
        Swapped { ships: [one, other] } => {
            Tone::Plain.says(format!("{} places with {}.", does(one, "change", before), name(other, before)))
        }
        ColonySpared { at } => Tone::Recovery.says(format!("You take the hit for the colony at {at}.")),
        PowerGained { power } => {
            let gained = power.saturating_sub(before.player()?.parts.power.as_ref()?.now);
            (gained > 0).then(|| Tone::Recovery.says(format!("You get {gained} power back.")))?
        }
        Reloaded { torpedoes } => {
            let gained = torpedoes.saturating_sub(before.player()?.parts.torpedoes_left());
            Tone::Recovery.says(format!("You gain {}.", count(gained, "torpedo")))
        }
        Adapted { ship, .. } if side(ship, before) != Some(Side::Enemy) => {
            Tone::Strange.says(format!("{}.", does(ship, "adapt", before)))
        }
        Adapted { ship, weapon, .. } => {
            Tone::Strange.says(format!("{} adapts to your {}.", name(ship, before), weapon.name()))
        }
        ShieldsChanged { ship, from, to } => {
            Tone::Recovery.says(format!("{}: shields {from} → {to}.", name(ship, before)))
        }
        Delayed { ship, at } => Tone::Strange.says(format!("{} cannot arrive at {at}, and waits.", name(ship, before))),
        Jammed { at, .. } => Tone::Attack.says(format!("The bay at {at} is blocked, and the launch explodes.")),
        Stilled { system } => Tone::Danger
            .says(format!("You cannot use {} next turn.", super::system(system, &before.player()?.parts.items))),
        Assimilated { ship, system, .. } => Tone::Danger.says(format!(
            "{} assimilates {}.",
            name(ship, before),
            super::system(system, &before.player()?.parts.items)
        )),
        Cornered { ship, .. } => {
            let change = before.ship(ship)?.class.data().when_cornered.as_deref().unwrap_or_default();
            Tone::Danger.says(format!("{} is cornered. {change}", name(ship, before)).trim_end())
        }
        Flared { row } => Tone::Attack.says(format!("A flare burns along row {row}.")),
        EnteredWormhole { ship, from, .. } => {
            Tone::Strange.says(format!("{} the wormhole at {from}.", does(ship, "enter", before)))
        }
        Rescued { ship, .. } => Tone::Recovery.says(format!("You take {} aboard.", name(ship, before))),
        BeaconPassed { at } => Tone::Recovery.says(format!("You pass the beacon at {at}.")),
        Acted { action: Action::Use(item, _), .. } => Tone::Plain.says(format!("You use {}.", item.data().name)),
        Manoeuvred { .. }
        | Aimed { .. }
        | Acted { .. }
        | Hitched { .. }
        | Recalled { .. }
        | Queued { .. }
        | Spent { .. }
        | Committed
        | Recovered => return None,
    })
}

/// "You move", or "Klingon moves".
fn does(ship: ShipId, verb: &str, before: &Watcher) -> String {
    format!("{} {verb}{}", name(ship, before), if is_you(ship, before) { "" } else { "s" })
}

pub fn losses(loss: Layers) -> String {
    if loss == Layers::default() { "no harm".into() } else { changes('−', loss) }
}
