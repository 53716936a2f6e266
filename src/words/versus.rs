//! A match's typed orders, log and help. In the cruiser's go they are Engagement's.

use super::typed::{Input, Misread, direction, numbers, sector};
use super::{Line, Tone, engagement};
use crate::rules::engagement::{Aiming, Manoeuvre};
use crate::rules::versus::{Round, VersusEvent};
use crate::rules::{Commander, Event, Order, Phase, ShipId, Terrain, View, Watcher};

const USAGE: &str = "raider N ROW COL DIR [DISTANCE]";

pub(super) const ORDERS: &[(&str, &str)] = &[
    ("raider N ROW COL DIR", "move that raider there, and aim it; for plasma, add a distance"),
    ("move, phasers DIR", "the cruiser's actions, as in an Engagement; also torpedo, push, pull, board and shields"),
    ("undo", "take back your last order"),
    ("end", "hand over to the other player"),
];

pub(super) const HOW_TO_PLAY: &[(&str, &str)] = &[
    (
        "The raiders go first",
        "Move each one, and aim it. Point at a colony or the cruiser to be shown a shot at it. Undo takes anything back until you hand over.",
    ),
    (
        "Then the cruiser",
        "It sees every aim, and has 3 power and a free move to spoil them, as in an Engagement. Then the raiders fire.",
    ),
    ("Harm", "Each hit on a colony is 1, and so is each point of the cruiser's hull, whoever caused it."),
    (
        "Swap sides",
        "After three turns the same board begins again, with the other player raiding. Whoever did more harm as the raiders wins. If that is level, whoever lost fewer ships does.",
    ),
];

pub(super) fn parse(verb: &str, rest: &[&str], view: &View) -> Result<Input, Misread> {
    let (number, place, way, distance) = match (verb, rest) {
        ("raider", &[number, row, col, way, ref distance @ ..]) => (number, [row, col], way, distance),
        ("raider", _) => return Err(Misread::Usage(USAGE)),
        _ => return engagement::parse(verb, rest, view),
    };
    let ship = ShipId(numbers::<u32, 1>(&[number], USAGE)?[0]);
    let reach = view.ship(ship).and_then(|ship| ship.parts.attack).map_or(0, |attack| attack.reach);
    let [distance] = if distance.is_empty() { [reach] } else { numbers(distance, USAGE)? };
    let aim = Aiming { direction: direction(way)?, distance };
    Ok(Input::Order(Order::Manoeuvre(Manoeuvre { ship, to: sector(&place, USAGE)?, aim })))
}

pub(super) fn narrate(event: &Event, before: &Watcher) -> Vec<Line> {
    match *event {
        Event::Versus(VersusEvent::RoundEnded { raiders, round }) => {
            vec![Tone::Strange.says(format!("The round is over. {raiders} {}.", summary(round)))]
        }
        Event::Versus(VersusEvent::SidesSwapped) => vec![Tone::Heading.says("Swap sides: the same board again")],
        _ => engagement::narrate(event, before),
    }
}

/// What the raiders' player did, lacking its subject.
pub fn summary(Round { harm, ships_lost }: Round) -> String {
    format!("did {harm} harm, and lost {}", super::count(ships_lost as usize, "ship"))
}

/// What the player whose go it is should try for.
pub(super) fn objective(view: &View) -> String {
    match view.turn().phase {
        Phase::Manoeuvres => "Hit the colonies, or the cruiser's hull.".into(),
        _ => "Keep the raiders' shots off the colonies and your hull.".into(),
    }
}

pub(super) fn terrain(kind: Terrain) -> String {
    engagement::terrain(kind).replace("costs 1 resolve", "is 1 harm")
}

pub(super) fn round(view: &View) -> String {
    format!("Round {} of 2", 1 + u32::from(view.versus().is_some_and(|versus| versus.is_swapped)))
}

/// Which side a player has on this board.
pub fn side_of(player: Commander, view: &View) -> &'static str {
    if view.versus().is_some_and(|versus| versus.raiders() == player) { "raiders" } else { "cruiser" }
}

/// Each player with what they have done as the raiders, once their round has begun.
pub fn standings(view: &View) -> [(Commander, Option<Round>); 2] {
    let deeds = view.engagement().map(|engagement| engagement.deeds).unwrap_or_default();
    Commander::BOTH.map(|player| (player, view.versus().and_then(|versus| versus.round_of(player, deeds))))
}

pub(super) fn score_items(view: &View) -> Vec<(String, String)> {
    let item =
        |(player, round): (Commander, Option<Round>)| Some((format!("Harm done by {player}"), round?.harm.to_string()));
    standings(view).into_iter().filter_map(item).collect()
}
