//! The exact odds of this turn in Skirmish, missions and Duel, from what the player knows.

mod exchange;
pub(super) mod lethality;
mod working;

use std::cmp::Reverse;
use std::collections::HashMap;

use exchange::{Attacker, Exchange};
use serde::Serialize;

use crate::rules::{Contact, Layers, Prompt, Sector, ShipId, View};

/// What comes of giving every weapon not yet fired to one enemy.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Odds {
    pub target: ShipId,
    pub kill: f64,
    pub death: f64,
    /// The chance of destroying it and being destroyed, which `kill` and `death` both include.
    pub both: f64,
    /// The least roll that kills, if any can.
    pub needed_roll: Option<u32>,
    /// What the player loses if the target survives and every enemy's roll is the middle one.
    pub typical_loss: Layers,
    /// Whether destroying the target would stop its shot.
    #[serde(skip)]
    pub is_shot_preventable: bool,
    /// The arithmetic, in lines of under 45 characters.
    pub working: Vec<String>,
}

impl Odds {
    /// The typical loss in words, if there is any to expect.
    pub fn cost(&self) -> Option<String> {
        let amount = match self.typical_loss {
            Layers { shields: 0, hull: 0 } => return None,
            Layers { shields, hull: 0 } => format!("{shields} shields"),
            Layers { shields: 0, hull } => format!("{hull} hull"),
            Layers { shields, hull } => format!("{shields} shields and {hull} hull"),
        };
        Some(format!("about {amount}{}", if self.is_shot_preventable { ", or less if it dies" } else { "" }))
    }
}

/// What ending the move in one sector risks.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MoveRisk {
    pub at: Sector,
    /// From the ships in sight, firing at the safest target.
    pub death: f64,
    /// The same with every hidden ship alongside that could be. None if none could.
    pub worst_case: Option<f64>,
    /// One for each adjacent enemy in sight, the safest first.
    pub odds: Vec<Odds>,
}

impl MoveRisk {
    /// The chance of being destroyed by hidden ships, where those in sight give none.
    pub fn hidden_danger(&self) -> Option<f64> {
        self.worst_case.filter(|&worst| worst > 0.005 && self.death == 0.0)
    }
}

/// Whether a hidden ship could be next to this sector when the shooting starts.
pub(super) fn could_be_ambushed(view: &View, at: Sector) -> bool {
    !lurkers(view, &view.contacts.iter().collect::<Vec<_>>(), at).is_empty()
}

/// Each sector that the player can end the move in, in reading order. Empty at other prompts.
pub fn moves(view: &View) -> Vec<MoveRisk> {
    let Some(mut exchange) = Exchange::new(view).filter(|_| view.turn().awaiting == Some(Prompt::Move)) else {
        return Vec::new();
    };
    let mut contacts: Vec<_> = view.contacts.iter().collect();
    contacts.sort_by_key(|contact| Reverse(menace(&exchange, contact)));
    let risk = |at| {
        let mut odds = odds_at(&mut exchange, at);
        odds.sort_by(|a, b| a.death.total_cmp(&b.death).then(b.kill.total_cmp(&a.kill)));
        let death = odds.first().map_or(0.0, |best| best.death);
        let mut attackers = lurkers(view, &contacts, at);
        let worst_case = (!attackers.is_empty()).then(|| {
            attackers.extend(exchange.alongside(at));
            exchange.least_death(at, &attackers).max(death)
        });
        MoveRisk { at, death, worst_case, odds }
    };
    reachable(view).into_iter().map(risk).collect()
}

/// Each adjacent enemy, in id order. Empty except at an attack prompt.
pub fn attacks(view: &View) -> Vec<Odds> {
    let player = view.player().filter(|_| view.turn().awaiting.is_some_and(Prompt::is_attack));
    player.map(|player| attacks_from(view, player.at)).unwrap_or_default()
}

/// The odds against each enemy next to one sector in the player's range, in id order.
pub(super) fn attacks_from(view: &View, at: Sector) -> Vec<Odds> {
    Exchange::new(view).map(|mut exchange| odds_at(&mut exchange, at)).unwrap_or_default()
}

/// A chance in words that never rounds a risk to nothing, or a doubt to certainty.
pub fn percent(chance: f64) -> String {
    match chance * 100.0 {
        share if share > 0.0 && share < 1.0 => "<1%".into(),
        share if share > 99.0 && share < 100.0 => ">99%".into(),
        share => format!("{share:.0}%"),
    }
}

/// The sectors that look free within the player's range, and the player's own.
pub(super) fn reachable(view: &View) -> Vec<Sector> {
    let Some(player) = view.player() else { return Vec::new() };
    let board = super::board::occupied(view);
    view.bounds().within(player.at, player.parts.range()).filter(|&at| at == player.at || board.is_free(at)).collect()
}

fn odds_at(exchange: &mut Exchange, at: Sector) -> Vec<Odds> {
    let attackers = exchange.alongside(at);
    let odds = |target: &Attacker| {
        let chances = exchange.chances(at, &attackers, target);
        Odds {
            target: target.id,
            kill: chances.kill,
            death: chances.death,
            both: chances.both,
            needed_roll: exchange.shot_at(target).lethal_rolls(target.parts.layers()).map(|(least, _)| least),
            is_shot_preventable: chances.kill > 0.0
                && !exchange.is_simultaneous()
                && !exchange.fires_before_player(target),
            typical_loss: exchange.typical_loss(at, &attackers),
            working: working::lines(exchange, at, &attackers, target),
        }
    };
    attackers.iter().map(odds).collect()
}

/// The most hull, then the most shields, that a hidden ship could take from the player.
fn menace(exchange: &Exchange, contact: &Contact) -> (u32, u32) {
    let own = exchange.player.parts.layers();
    let loss = own.less(supposed(contact).shot_at(exchange.player).leaves(own, |roll| roll.max));
    (loss.hull, loss.shields)
}

fn supposed(contact: &Contact) -> Attacker<'_> {
    Attacker { id: contact.id, class: contact.class, parts: &contact.parts, at: None }
}

/// As many of the contacts as could be next to `at` at once, the earlier ones by preference.
fn lurkers<'a>(view: &View, contacts: &[&'a Contact], at: Sector) -> Vec<Attacker<'a>> {
    let berths: Vec<_> = view.bounds().within(at, 1).filter(|&berth| berth != at).collect();
    let within_drift = |contact: &&Contact| {
        view.drift(contact).is_none_or(|(seen, reach)| seen.steps_to(at) <= reach.saturating_add(1))
    };
    // Contacts that have drifted over every berth and hide alike are tried once, however many there are.
    let mut options: HashMap<_, Vec<usize>> = HashMap::new();
    let mut holders: Vec<Option<(Attacker, Vec<usize>)>> = vec![None; berths.len()];
    for contact in contacts.iter().copied().filter(within_drift) {
        let binding = view.drift(contact).filter(|(seen, reach)| seen.steps_to(at) >= *reach);
        let possible = options
            .entry((binding, contact.parts.is_cloaked()))
            .or_insert_with(|| (0..berths.len()).filter(|&berth| view.could_be_at(contact, berths[berth])).collect());
        if let Some(berth) = make_room(possible, &mut holders, &mut [false; 8]) {
            holders[berth] = Some((supposed(contact), possible.clone()));
        }
        if holders.iter().all(Option::is_some) {
            break;
        }
    }
    holders.into_iter().flatten().map(|(attacker, _)| attacker).collect()
}

/// Frees one of the `possible` berths, shifting those who hold them to others that they could be in.
fn make_room(
    possible: &[usize],
    holders: &mut [Option<(Attacker, Vec<usize>)>],
    tried: &mut [bool; 8],
) -> Option<usize> {
    possible.iter().copied().find(|&berth| {
        if std::mem::replace(&mut tried[berth], true) {
            return false;
        }
        let Some(holder) = holders[berth].take() else { return true };
        let other = make_room(&holder.1, holders, tried);
        holders[other.unwrap_or(berth)] = Some(holder);
        other.is_some()
    })
}
