//! What is gained and what is paid: rewards, prizes, prices and stakes.

use crate::rules::war::{MapPosition, Place, SiteKind, War};
use crate::rules::{Class, Content, Gain, Parts, Side};
use crate::words::{Line, Tone, cards, count, links};

fn signed(change: i32) -> String {
    format!("{}{}", if change < 0 { '−' } else { '+' }, change.unsigned_abs())
}

/// In a few words, as a gain or as a cost.
pub fn effect(effect: Gain, content: &Content) -> Line {
    let text = match effect {
        Gain::MarkTwo(module) => format!("{} becomes a Mark II", module.data().name),
        Gain::Module(module) if module.breaks_rules() => format!("Rule-breaker: {}", module.data().name),
        Gain::Module(module) if module.is_upgrade() => format!("Upgrade: {}", module.data().name),
        Gain::Module(module) => format!("Module: {}", module.data().name),
        Gain::Modules(among) => format!("Your choice of {among} modules"),
        Gain::Hull(by) => format!("Hull {}", signed(by)),
        Gain::Plating(by) => format!("Maximum hull {}", signed(by)),
        Gain::Torpedoes(by) => format!("Torpedoes {}", signed(by)),
        Gain::Resolve(by) => format!("Resolve {}", signed(by)),
        Gain::FullResolve(more) => format!("Resolve +{more}, and its maximum too"),
        Gain::Probes(by) => format!("Probes {}", signed(by)),
        Gain::Sieges(by) => format!(
            "Every siege ends {} {}",
            count(by.unsigned_abs(), "stardate"),
            if by < 0 { "sooner" } else { "later" }
        ),
        Gain::Sabotage(ships) => format!(
            "The nearest fleet loses {}, and scatters if fewer than {} are left",
            count(ships, "ship"),
            content.war.fewest_ships
        ),
        Gain::Raid => "Raiders set out for a starbase".into(),
    };
    if effect.is_cost() { Tone::Danger } else { Tone::Strange }.says(text)
}

/// The same, but saying so if it would do nothing as things stand.
pub fn effect_now(position: &MapPosition, gain: Gain) -> Line {
    let (after, line) = (position.with_gain(gain), effect(gain, position.content));
    let is_idle = after.war == position.war && after.ship == position.ship;
    match gain {
        Gain::Hull(1..) | Gain::Resolve(1..) if is_idle => {
            Tone::Heading.says(format!("{} (yours is full already)", line.text))
        }
        Gain::Sieges(_) if is_idle => Tone::Heading.says(format!("{} (no siege would change)", line.text)),
        _ => line,
    }
}

/// What boarding such a ship would give, or why it would give nothing. `None` for a ship that carries no module.
pub fn prize(war: &War, class: Class, own: &Parts) -> Option<String> {
    let module = class.data().prize?;
    let name = &module.data().name;
    Some(match war.prize_from(class, own) {
        Some(Gain::MarkTwo(_)) => format!("Board it, and your {name} becomes a Mark II."),
        Some(_) => format!("Board it to win an item: {name}."),
        None if own.items.has(module) || war.ledger.hold.contains(&module) => {
            format!("Boarding it gives no item, since you have its {name} already.")
        }
        None => format!("Boarding it gives no item, since your ship has no use for its {name}."),
    })
}

/// A reward's name, and what it does.
pub fn reward(reward: Gain, content: &'static Content) -> (String, String) {
    match reward {
        _ if let Some(fitting) = reward.fitting() => (fitting.name(), cards::item(fitting, Side::Player)),
        Gain::Hull(by) => ("Repairs".into(), format!("Mend up to {by} hull.")),
        Gain::Plating(more) => ("Plating".into(), format!("{more} more hull, for the rest of the War.")),
        Gain::Torpedoes(by) => ("Torpedoes".into(), format!("Load {by} more. The magazine grows to hold them.")),
        Gain::Resolve(by) => ("Aid".into(), format!("Send the salvage to the colonies, for up to {by} resolve.")),
        other => ("Supplies".into(), effect(other, content).text),
    }
}

/// How a reward would work with what the ship has, and against it.
pub fn reward_links(position: &MapPosition, reward: Gain) -> Vec<Line> {
    let (Some(fitting), kit) = (reward.fitting(), &position.ship.parts.items) else { return Vec::new() };
    let with = links::with_kit(fitting, kit).into_iter().map(|text| Tone::Recovery.says(text));
    let spoils = links::spoils(fitting.item, kit).map(|text| Tone::Danger.says(text));
    with.chain(spoils).chain(links::bars(fitting.item, position.content).map(|text| Tone::Heading.says(text))).collect()
}

pub fn price(cost: Gain, content: &Content) -> String {
    format!("Price: {}", effect(cost, content).text.to_lowercase())
}

/// What a supply or a price would change, from what and to what.
pub fn before_and_after(position: &MapPosition, supply: Gain) -> String {
    let figure = |position: &MapPosition| match supply {
        Gain::Torpedoes(_) => ("Torpedoes", position.ship.parts.torpedoes_left()),
        Gain::Resolve(_) => ("Resolve", position.war.ledger.resolve),
        Gain::Probes(_) => ("Probes", position.war.ledger.probes),
        Gain::Plating(_) => ("Maximum hull", position.ship.parts.hull.map_or(0, |hull| hull.max)),
        _ => ("Hull", position.ship.parts.hull_now()),
    };
    let ((what, before), (_, after)) = (figure(position), figure(&position.with_gain(supply)));
    format!("{what} {before} → {after}")
}

/// What a battle's optional goal earns, to follow the goal.
pub fn optional_goal(content: &Content) -> String {
    format!(", for +{} resolve", content.war.stakes.optional_goal)
}

/// What the loss of a place costs.
pub(super) fn stake(place: &Place, content: &Content) -> String {
    match place.site.kind() {
        SiteKind::Earth => "the War is lost".into(),
        SiteKind::World => format!("resolve {}", signed(content.war.stakes.world_falls)),
        SiteKind::Starbase => format!("resolve {}", signed(content.war.stakes.starbase_falls)),
    }
}
