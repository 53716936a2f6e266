//! Packs, chains and the links between items, in words.

use super::in_a_list;
use crate::rules::{Content, Fitting, Happening, Happenings, Item, Kit, Pack, Sector};

pub fn happening(happening: Happening) -> &'static str {
    match happening {
        Happening::Collision => "collisions",
        Happening::Crossfire => "crossfire",
        Happening::Nova => "novas",
        Happening::ShieldHit => "shield hits",
        Happening::Jump => "jumps",
        Happening::Capture => "captures",
    }
}

pub fn pack(pack: Pack) -> &'static str {
    match pack {
        Pack::Collision => "Make ships crash, and make each crash count.",
        Pack::Crossfire => "Turn the enemy's guns on its own fleet.",
        Pack::Nova => "Set off stars, mines and torpedoes.",
        Pack::Shields => "Take hits on purpose, and get something for them.",
        Pack::Jump => "Cross the board at once, and strike as you go.",
        Pack::Capture => "Board ships, and use them against their friends.",
    }
}

pub fn packs_dealt(packs: &[Pack]) -> String {
    format!("This War's packs of items: {}.", in_a_list(&packs.iter().map(Pack::to_string).collect::<Vec<_>>()))
}

/// What the signs on an item's card say. Empty if it has none.
pub fn causes_and_answers(fitting: Fitting) -> String {
    let sentence = |verb, happenings: Happenings| {
        let nouns: Vec<_> = happenings.iter().map(|each| happening(each).to_owned()).collect();
        (!nouns.is_empty()).then(|| format!("{verb} {}.", in_a_list(&nouns)))
    };
    let sentences = [sentence("Causes", fitting.causes()), sentence("Gains from", fitting.answers())];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// How an item that is on offer would work with those of a ship: at most one sentence for each direction.
pub fn with_kit(fitting: Fitting, kit: &Kit) -> Vec<String> {
    let sentence = |verb, is_answer: bool| {
        let links = kit.links_with(fitting).filter(|link| (link.answer == fitting) == is_answer);
        let names: Vec<_> = links.map(|link| if is_answer { link.cause } else { link.answer }.name()).collect();
        (!names.is_empty()).then(|| format!("{verb} your {}.", in_a_list(&names)))
    };
    // "Helps", since many only give more of an action that can bring it about.
    [sentence("Set off more often with", true), sentence("Helps to set off", false)].into_iter().flatten().collect()
}

fn names(items: impl Iterator<Item = Item>) -> Option<String> {
    let names: Vec<_> = items.map(|item| item.data().name.clone()).collect();
    (!names.is_empty()).then(|| in_a_list(&names))
}

/// The ship's own items that would be less use beside this one.
pub fn spoils(item: Item, kit: &Kit) -> Option<String> {
    names(kit.spoilt_by(item)).map(|names| format!("Wastes all or part of your {names}."))
}

/// The items that a ship with this one is never offered.
pub fn bars(item: Item, content: &Content) -> Option<String> {
    names(content.rewards().filter(|&other| other.excludes(item)))
        .map(|names| format!("If you take it, you will not be offered {names}."))
}

/// The items that an action sets off, in order, with a count where one acts several times running.
pub fn chain(links: impl Iterator<Item = (Item, Sector)>) -> Option<String> {
    let items: Vec<_> = links.map(|(item, _)| item).collect();
    let name = |run: &[Item]| match run.len() {
        1 => run[0].data().name.clone(),
        times => format!("{} ×{times}", run[0].data().name),
    };
    (!items.is_empty())
        .then(|| format!("Sets off {}.", in_a_list(&items.chunk_by(Item::eq).map(name).collect::<Vec<_>>())))
}
