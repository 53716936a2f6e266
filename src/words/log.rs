//! The log: what each event means, with a cause for every number.

use std::collections::BTreeMap;

use super::{crew, describe};
use crate::rules::damage::{self, Layers};
use crate::rules::{Event, Harm, Phase, Rules, Scene, ShipId, Side, Switch, Watcher, Weapon};

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub tone: Tone,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Heading,
    Plain,
    /// Harm done by the player.
    Attack,
    /// Harm done to the player's side.
    Danger,
    Recovery,
    /// Cloaks and adaptation.
    Strange,
    Debug,
}

impl Tone {
    pub fn says(self, text: impl Into<String>) -> Line {
        Line { tone: self, text: text.into() }
    }
}

/// The lines for an event that the watcher has noticed but not yet applied.
pub fn narrate(event: &Event, before: &Watcher) -> Vec<Line> {
    let is_player = |id| side(id, before) == Some(Side::Player);
    let line = match *event {
        Event::Ended { ending } => {
            let (headline, sentence) = describe::ending(ending, before.rules());
            Tone::Plain.says(format!("{headline}. {sentence}"))
        }
        Event::Switched { switch, on } => {
            let name = match switch {
                Switch::Debug => "Debug mode",
                Switch::CovertSensors => "Covert sensors",
                Switch::Invulnerability => "Invulnerability",
            };
            Tone::Debug.says(format!("{name} {}.", if on { "on" } else { "off" }))
        }
        Event::Edited { ship, ref now } => {
            let what = if now.is_some() { "changed" } else { "removed" };
            Tone::Debug.says(format!("The inspector {what} ship {}.", ship.0))
        }
        _ if before.rules() == Rules::Patrol => return crew::report(event, before),
        Event::Turn { turn } => Tone::Heading.says(format!("Turn {turn}")),
        Event::Phase { phase } if before.is_debugging() && before.rules() == Rules::Duel => {
            return whereabouts(phase, before);
        }
        Event::Moved { ship, from, to } => {
            let verb = if from.steps_to(to) > 1 { "jump" } else { "move" };
            Tone::Plain.says(if is_player(ship) {
                format!("You {verb} to {to}.")
            } else {
                format!("{} {verb}s to {to}.", name(ship, before))
            })
        }
        Event::Slipstreamed { .. } => Tone::Debug.says("Quantum slipstream."),
        Event::Reinforced { ship, at } => Tone::Danger.says(format!("{} arrives at {at}.", name(ship, before))),
        Event::Decloaked { ship } if !is_player(ship) => {
            let place = before.surfacing(ship).map_or_else(String::new, |at| format!(" at {at}"));
            Tone::Strange.says(format!("{} decloaks{place}.", name(ship, before)))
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
            return [line].into_iter().chain(detail).collect();
        }
        Event::Destroyed { ship, .. } => match side(ship, before) {
            Some(Side::Player) => Tone::Danger.says("Your ship breaks up."),
            Some(Side::Ally) => Tone::Danger.says(format!("{} destroyed.", name(ship, before))),
            _ => Tone::Attack.says(format!("{} destroyed.", name(ship, before))),
        },
        _ => return Vec::new(),
    };
    vec![line]
}

/// Duel's debug lines either side of a movement phase, which cover a ship that stays put too.
fn whereabouts(entering: Phase, before: &Watcher) -> Vec<Line> {
    let view = before.view();
    let lines = |phase, label: &str| {
        let movers = view.ships.iter().filter(|ship| match phase {
            Phase::EnemyMovement => ship.side != Side::Player,
            Phase::PlayerMovement => ship.side == Side::Player,
            _ => false,
        });
        movers.map(|ship| Tone::Debug.says(format!("{}: {label} {}.", name(ship.id, before), ship.at))).collect()
    };
    let both: [Vec<Line>; 2] = [lines(before.phase(), "destination"), lines(entering, "position")];
    both.concat()
}

pub(super) fn side(id: ShipId, watcher: &Watcher) -> Option<Side> {
    watcher.identity(id).map(|(_, side, _)| side)
}

fn name(id: ShipId, watcher: &Watcher) -> String {
    match watcher.identity(id) {
        Some((_, Side::Player, _)) => "You".into(),
        Some((class, _, parts)) => describe::ship_name(class, parts),
        None => "A ship".into(),
    }
}

fn changes(sign: char, change: Layers) -> String {
    let parts = [("shields", change.shields), ("hull", change.hull)].into_iter().filter(|(_, amount)| *amount > 0);
    parts.map(|(layer, amount)| format!("{layer} {sign}{amount}")).collect::<Vec<_>>().join(", ")
}

struct Hit<'a> {
    attacker: ShipId,
    target: ShipId,
    weapon: Weapon,
    rolled: Option<u32>,
    loss: Layers,
    before: &'a Watcher,
}

impl Hit<'_> {
    fn lines(&self) -> Vec<Line> {
        let Some((_, target_side, parts)) = self.before.identity(self.target) else { return Vec::new() };
        let had = Layers { shields: parts.shields_now(), hull: parts.hull_now() };
        let earlier_hits =
            parts.borg_adaptation.as_ref().filter(|_| self.rolled.is_some()).map(|borg| borg.hits_from(self.attacker));
        let by_player = side(self.attacker, self.before) == Some(Side::Player);
        let owner = if by_player { "Your".into() } else { name(self.attacker, self.before) };
        let target = if target_side == Side::Player { "you".into() } else { name(self.target, self.before) };
        let verb = if matches!(self.weapon, Weapon::Phasers | Weapon::Disruptors) { "hit" } else { "hits" };
        let strength = match (self.rolled, earlier_hits) {
            (Some(rolled), Some(hits @ 1..)) => {
                format!(" for {} ({}% of {rolled})", damage::adapted(rolled, hits), damage::adapted_percent(hits))
            }
            (Some(rolled), _) => format!(" for {rolled}"),
            (None, _) => String::new(),
        };
        let result = match self.loss {
            _ if parts.invulnerable.is_some() => "no harm, invulnerable".into(),
            Layers { shields: 0, hull: 0 } if self.weapon == Weapon::QuantumTorpedo => "shields already down".into(),
            Layers { shields: 0, hull: 0 } => "no harm".into(),
            loss => changes('−', loss),
        };
        let note = match self.weapon {
            _ if self.rolled.is_some() && self.loss.hull == had.hull => " (all that was left)",
            Weapon::Disruptors if self.loss.shields > 0 => " (double on shields)",
            Weapon::Antiproton if self.loss.hull > 0 && had.shields > 0 => " (through shields)",
            _ => "",
        };
        let tone = if target_side == Side::Enemy { Tone::Attack } else { Tone::Danger };
        let mut lines =
            vec![tone.says(format!("{owner} {} {verb} {target}{strength}: {result}{note}.", self.weapon.name()))];

        if let Some(hits @ ..3) = earlier_hits.filter(|_| self.loss.hull < had.hull) {
            let percent = damage::adapted_percent(hits + 1);
            let text = if by_player {
                format!("{target} adapts: your next hit does {percent}%.")
            } else {
                format!("You adapt: its next hit does {percent}%.")
            };
            lines.push(Tone::Strange.says(text));
        }
        if self.before.is_debugging() {
            lines.push(Tone::Debug.says(self.arithmetic(had, earlier_hits)));
        }
        lines
    }

    fn arithmetic(&self, had: Layers, earlier_hits: Option<u32>) -> String {
        let left = had.less(self.loss);
        let mut text = self.rolled.map_or_else(String::new, |rolled| format!("Roll {rolled}. "));
        if let (Some(rolled), Some(hits)) = (self.rolled, earlier_hits) {
            text +=
                &format!("Hit {} by this attacker deals {}. ", hits.saturating_add(1), damage::adapted(rolled, hits));
        }
        let layer = |name, had, lost, left| format!("{name} {had} → {left} (lost {lost}).");
        if self.before.rules() != Rules::Duel || had.shields > 0 {
            text += &layer("Shields", had.shields, self.loss.shields, left.shields);
            text += " ";
        }
        text + &layer("Hull", had.hull, self.loss.hull, left.hull)
    }
}

/// The log's line for the hit that destroyed the last ship to be lost in a game's last turn.
pub fn last_blow<'a>(opening: &Scene, events: impl Iterator<Item = &'a Event>) -> Option<String> {
    let (mut watcher, mut hits, mut blow) = (Watcher::new(opening.clone()), BTreeMap::new(), None);
    for event in events {
        match event {
            Event::Hit { target, .. } => {
                hits.insert(target, watcher.notice(event).and_then(|hit| narrate(&hit, &watcher).into_iter().next()));
            }
            Event::Destroyed { ship, .. } => blow = hits.remove(ship).flatten(),
            Event::Turn { .. } => blow = None,
            _ => {}
        }
        watcher.apply(event);
    }
    blow.map(|line| line.text)
}
