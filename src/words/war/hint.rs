//! The ace's order on the map, in words.

use super::gains::reward;
use super::prospect::Prospect;
use crate::rules::Item;
use crate::rules::war::{MapPosition, WarOrder};
use crate::words::engagement::compass;
use crate::words::links;

pub fn advice(position: &MapPosition, order: WarOrder) -> String {
    let name = |module: Item| &module.data().name;
    match order {
        WarOrder::Warp(to) if !position.is_worthwhile(to) => {
            format!("Warp to {to}, to be in reach of what matters next.")
        }
        WarOrder::Warp(to) => format!("Warp to {to}: {}.", Prospect::of(position, to).title),
        WarOrder::Wait => format!("Wait here: {}.", Prospect::of(position, position.ship.at).title),
        WarOrder::Chart(bearing) => format!("Chart the signals to the {}.", compass(bearing)),
        WarOrder::Decoy(at) if position.war.supernova_at(at).is_some() => {
            format!("Decoy a fleet into the supernova at {at}.")
        }
        WarOrder::Decoy(at) => format!("Send a decoy to {at}, to draw a fleet off its siege."),
        WarOrder::Take { choice, replacing } => taking(position, choice, replacing),
        WarOrder::Choose(choice) => position
            .answers_at(position.ship.at)
            .get(choice)
            .map(|answer| format!("{}.", answer.text))
            .unwrap_or_default(),
        WarOrder::Fit(module) => format!("Fit {}.", name(module)),
        WarOrder::Stow(module) => format!("Stow {}, to make room for a better module.", name(module)),
        WarOrder::Undock => "Undock: the ship is as good as it can be made.".into(),
    }
}

/// With the links that the reward would have to what the ship keeps.
fn taking(position: &MapPosition, choice: usize, replacing: Option<Item>) -> String {
    let (chosen, items) = (position.rewards().get(choice).copied(), &position.ship.parts.items);
    let name = chosen.map(|gain| reward(gain, position.content).0).unwrap_or_default();
    let instead = replacing.map_or_else(String::new, |old| format!(", in place of {}", old.data().name));
    let kept = replacing.map_or_else(|| items.clone(), |old| items.without(old));
    let mut sentences = vec![format!("Take {name}{instead}.")];
    if let Some(fitting) = chosen.and_then(|gain| gain.fitting()) {
        sentences.extend(links::with_kit(fitting, &kept));
    }
    sentences.join(" ")
}
