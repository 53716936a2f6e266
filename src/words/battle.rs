//! The words that Skirmish and Duel share: the log, the objective and steering.

use super::hit::{EmptyShields, Hit, changes};
use super::names::{name, side};
use super::typed::{Misread, direction, here, sector, unknown};
use super::{Line, Tone};
use crate::rules::{Event, Harm, Layers, Objective, Order, Prompt, Side, Terrain, View, Watcher};
use crate::scenario::Setup;

#[deny(clippy::wildcard_enum_match_arm)]
pub(super) fn narrate(event: &Event, before: &Watcher, empty_shields: EmptyShields) -> Vec<Line> {
    let is_player = |id| side(id, before) == Some(Side::Player);
    let line = match *event {
        Event::Turn { turn } => Tone::Heading.says(format!("Turn {turn}")),

        Event::Moved { ship, from, to } => {
            let verb = if from.steps_to(to) > 1 { "jump" } else { "move" };
            Tone::Plain
                .says(if is_player(ship) {
                    format!("You {verb} to {to}.")
                } else {
                    format!("{} {verb}s to {to}.", name(ship, before))
                })
                .routine()
        }
        Event::Slipstreamed { .. } => Tone::Debug.says("Quantum slipstream."),
        Event::Reinforced { ship, at } => Tone::Danger.says(format!("{} arrives at {at}.", name(ship, before))).major(),
        Event::Decloaked { ship } if !is_player(ship) => {
            let place = before.surfacing(ship).map_or_else(String::new, |at| format!(" at {at}"));
            let line = Tone::Strange.says(format!("{} decloaks{place}.", name(ship, before)));
            let is_alongside =
                before.surfacing(ship).zip(before.player()).is_some_and(|(at, player)| at.is_adjacent_to(player.at));
            if is_alongside { line } else { line.routine() }
        }
        Event::Hit {
            attacker: Some(attacker),
            target,
            weapon,
            harm: Harm::Layers { rolled, to_shields, to_hull },
            ..
        } => {
            return Hit {
                attacker,
                target,
                weapon,
                rolled,
                loss: Layers { shields: to_shields, hull: to_hull },
                before,
                empty_shields,
            }
            .lines();
        }
        Event::Missed { .. } => Tone::Plain.says("Your shot goes into empty space."),
        Event::Regenerated { ship, shields, hull } => {
            let gains = changes('+', Layers { shields, hull });
            let line = Tone::Recovery.says(if is_player(ship) {
                format!("You recover: {gains}.")
            } else {
                format!("{} recovers: {gains}.", name(ship, before))
            });
            let was = before.ship(ship).map(|ship| ship.parts.hull_now()).filter(|_| before.is_debugging() && hull > 0);
            let detail = was.map(|was| Tone::Debug.says(format!("Hull {was} → {}.", was.saturating_add(hull))));
            return [line.routine()].into_iter().chain(detail).collect();
        }
        Event::Destroyed { ship, .. } => match side(ship, before) {
            Some(Side::Player) => Tone::Danger.says("Your ship breaks up."),
            Some(Side::Ally) => Tone::Danger.says(format!("{} destroyed.", name(ship, before))),
            _ => Tone::Attack.says(format!("{} destroyed.", name(ship, before))),
        }
        .major(),
        Event::Phase { .. }
        | Event::Prompt { .. }
        | Event::Ended { .. }
        | Event::Switched { .. }
        | Event::Decloaked { .. }
        | Event::Cloaked { .. }
        | Event::Sighted { .. }
        | Event::Hit { .. }
        | Event::Edited { .. }
        | Event::Patrol(_)
        | Event::TerrainEdited { .. }
        | Event::Versus(_)
        | Event::War(_)
        | Event::Engagement(_) => return Vec::new(),
    };
    vec![line]
}

pub(super) fn objective(view: &View) -> String {
    let has_beacon = view.has_terrain(Terrain::Beacon);
    match (view.mission().objective, view.mission().last_turn) {
        (Objective::Destroy, Some(turn)) => format!("Destroy every enemy by turn {turn}."),
        (Objective::Survive, Some(turn)) => format!("Survive to the end of turn {turn}."),
        (Objective::Reach, None) => "Reach the beacon.".into(),
        (Objective::Reach, Some(turn)) => format!("Reach the beacon by turn {turn}."),
        (Objective::Defend, None) if has_beacon => "Bring every ally to a beacon.".into(),
        (Objective::Defend, None) => "Destroy every enemy, and lose no ally.".into(),
        (Objective::Defend, Some(turn)) if has_beacon => {
            format!("Bring every ally to a beacon, or lose none until the end of turn {turn}.")
        }
        (Objective::Defend, Some(turn)) => format!("Lose no ally until the end of turn {turn}."),
        _ => "Destroy every enemy.".into(),
    }
}

pub(super) fn first_line(view: &View) -> String {
    format!("Turn {}", view.turn().number)
}

pub(super) fn progress(_: &Setup, view: &View) -> String {
    first_line(view) + &view.mission().last_turn.map_or_else(String::new, |last| format!(" of {last}"))
}

/// Moves, passes and the keypad.
pub(super) fn steering(verb: &str, rest: &[&str], view: &View) -> Result<Order, Misread> {
    match (verb, rest) {
        ("pass" | "5", []) => Ok(Order::Pass),
        ("move", ["5"]) if view.turn().awaiting == Some(Prompt::Move) => Ok(Order::Pass),
        ("move", [word]) => direction(word).map(|direction| Order::Move(here(view).toward(direction))),
        ("move", _) => sector(rest, "move DIR").map(Order::Move),
        ("0", []) => Ok(Order::Quit),
        (_, []) if verb.parse::<f64>().is_ok() => {
            let direction = direction(verb).or(Err(Misread::Digit))?;
            Ok(Order::toward(direction, here(view), view.turn().awaiting))
        }
        _ => Err(unknown(verb, rest)),
    }
}
