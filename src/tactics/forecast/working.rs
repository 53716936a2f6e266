//! The arithmetic behind a forecast, in lines short enough for a side panel.

use super::exchange::{Attacker, Exchange};
use super::lethality::{Shot, shield_rate};
use super::percent;
use crate::rules::classic::defence::torpedo_loss;
use crate::rules::{Layers, Sector};
use crate::words::{defence_lines, ship_name};

pub fn lines<'a>(
    exchange: &mut Exchange<'a>,
    at: Sector,
    attackers: &[Attacker<'a>],
    target: &Attacker,
) -> Vec<String> {
    let mut lines = outgoing(exchange.shot_at(target), target.parts.layers());
    let to_come: Vec<_> =
        attackers.iter().filter(|attacker| !exchange.has_fired(attacker) && attacker.parts.beam.is_some()).collect();
    for attacker in &to_come {
        lines.extend(incoming(exchange, at, attacker, target));
    }
    let (own, peril) = (exchange.player.parts.layers(), exchange.peril_unanswered(at, attackers));
    let lone_shot = match attackers {
        [attacker] if !exchange.is_drawn_off(attacker, at) => Some(attacker.shot_at(exchange.player)),
        _ => None,
    };
    lines.push(match lone_shot.and_then(|shot| lethal_rolls(shot, own)) {
        _ if to_come.is_empty() => "Nothing is left to fire at you".into(),
        _ if peril == 0.0 => "No roll can destroy you this turn".into(),
        Some(rolls) => format!("Fatal on {rolls}"),
        None if to_come.len() == 1 => format!("If it fires: {} fatal", percent(peril)),
        None => format!("If all {} fire: {} fatal", to_come.len(), percent(peril)),
    });
    lines
}

fn outgoing(shot: Shot, mut target: Layers) -> Vec<String> {
    let mut lines = Vec::new();
    let verdict =
        lethal_rolls(shot, target).map_or("No roll kills it this turn".into(), |rolls| format!("Kills on {rolls}"));
    if shot.torpedo && target.shields > 0 {
        lines.push(format!("Torpedo strips its {} shields", target.shields));
        target = target.less(torpedo_loss(target));
    }
    if let Some((kind, roll)) = shot.beam {
        lines.push(format!("You roll {roll} at hull {}", target.hull));
        lines.extend((target.shields > 0).then(|| match shield_rate(kind) {
            0 => "Your beam bypasses its shields".into(),
            1 => format!("Its {} shields take it first", target.shields),
            rate => format!("Its {} shields take it first, ×{rate}", target.shields),
        }));
        lines.extend(defence_lines(shot.defence, "It has"));
    }
    lines.push(verdict);
    lines
}

fn incoming(exchange: &Exchange, at: Sector, attacker: &Attacker, target: &Attacker) -> Vec<String> {
    let (name, shot) = (ship_name(attacker.class, attacker.parts), attacker.shot_at(exchange.player));
    let Some((kind, roll)) = shot.beam else { return Vec::new() };
    if exchange.is_drawn_off(attacker, at) {
        return vec![format!("{name} fires on your ally first")];
    }
    let when = match attacker.id == target.id {
        _ if exchange.fires_before_player(attacker) => " first",
        true if !exchange.is_simultaneous() => " if alive",
        _ => "",
    };
    let effect = match shield_rate(kind) {
        _ if exchange.player.parts.shields_now() == 0 => None,
        0 => Some("  bypassing your shields".into()),
        _ if shot.torpedo => Some("  after a torpedo strips your shields".into()),
        1 => None,
        rate => Some(format!("  ×{rate} on your {} shields", exchange.player.parts.shields_now())),
    };
    [format!("{name} rolls {roll}{when}")]
        .into_iter()
        .chain(effect)
        .chain(defence_lines(shot.defence, "  you have"))
        .collect()
}

fn lethal_rolls(shot: Shot, target: Layers) -> Option<String> {
    let ((least, lethal), (_, roll)) = shot.lethal_rolls(target).zip(shot.beam)?;
    Some(if lethal == roll.faces() {
        "every roll".into()
    } else {
        format!("{least}+: {lethal} of {} rolls", roll.faces())
    })
}
