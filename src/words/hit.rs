//! The log's lines for a hit on a ship with a hull, with a cause for every number.

use super::names::{name, side};
use super::{Line, Tone, defence};
use crate::rules::classic::defence::Defence;
use crate::rules::{Layers, ShipId, Side, Watcher, Weapon};

pub(super) fn changes(sign: char, change: Layers) -> String {
    let parts = [("shields", change.shields), ("hull", change.hull)].into_iter().filter(|(_, amount)| *amount > 0);
    parts.map(|(layer, amount)| format!("{layer} {sign}{amount}")).collect::<Vec<_>>().join(", ")
}

pub(super) struct Hit<'a> {
    pub attacker: ShipId,
    pub target: ShipId,
    pub weapon: Weapon,
    pub rolled: Option<u32>,
    pub loss: Layers,
    pub before: &'a Watcher,
    pub empty_shields: EmptyShields,
}

/// Whether debug mode's arithmetic has a figure for shields that are down.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum EmptyShields {
    Shown,
    Omitted,
}

impl Hit<'_> {
    pub fn lines(&self) -> Vec<Line> {
        let Some((_, target_side, parts)) = self.before.identity(self.target) else { return Vec::new() };
        let (had, defence) = (parts.layers(), Defence::of(parts, self.attacker));
        let by_player = side(self.attacker, self.before) == Some(Side::Player);
        let owner = if by_player { "Your".into() } else { name(self.attacker, self.before) };
        let target = if target_side == Side::Player { "you".into() } else { name(self.target, self.before) };
        let verb = if matches!(self.weapon, Weapon::Phasers | Weapon::Disruptors) { "hit" } else { "hits" };
        let strength =
            self.rolled.map_or_else(String::new, |rolled| format!(" for {}", defence::strength(defence, rolled)));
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

        let adapts = self.rolled.is_some() && self.loss.hull < had.hull;
        if let Some(adaptation) = defence.adaptation.filter(|adaptation| adapts && !adaptation.is_complete()) {
            let percent = adaptation.next().percent();
            let text = if by_player {
                format!("{target} adapts: your next hit does {percent}%.")
            } else if target_side == Side::Player {
                format!("You adapt: its next hit does {percent}%.")
            } else {
                format!("{target} adapts: the next hit from {owner} does {percent}%.")
            };
            lines.push(Tone::Strange.says(text));
        }
        if self.before.is_debugging() {
            lines.push(Tone::Debug.says(self.arithmetic(had, defence)));
        }
        lines
    }

    fn arithmetic(&self, had: Layers, defence: Defence) -> String {
        let left = had.less(self.loss);
        let mut text = self.rolled.map_or_else(String::new, |rolled| format!("Roll {rolled}. "));
        if let (Some(rolled), Some(adaptation)) = (self.rolled, defence.adaptation) {
            text +=
                &format!("Hit {} by this attacker deals {}. ", adaptation.next().earlier_hits, defence.dealt(rolled));
        }
        let layer = |name, had, lost, left| format!("{name} {had} → {left} (lost {lost}).");
        if self.empty_shields == EmptyShields::Shown || had.shields > 0 {
            text += &layer("Shields", had.shields, self.loss.shields, left.shields);
            text += " ";
        }
        text + &layer("Hull", had.hull, self.loss.hull, left.hull)
    }
}
