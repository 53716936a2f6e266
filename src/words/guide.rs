//! All that the War holds, in the words of its cards.

use serde::Serialize;
use strum::VariantArray;

use super::describe::abilities;
use super::{cards, engagement, links, war};

use crate::rules::{
    Class, Content, Encounter, Fitting, Happening, HazardKind, Item, ItemKind, Locked, Pack, Rules, Side, Terrain,
};

pub struct Section {
    pub key: &'static str,
    pub title: &'static str,
    pub rows: Vec<GuideRow>,
}

#[derive(Serialize)]
pub struct GuideRow {
    pub key: String,
    pub name: String,
    pub text: String,
    /// How it is come by.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// Only an item has the field, and one that belongs to no pack has null in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pack: Option<Option<Pack>>,
    #[serde(flatten)]
    pub item: Option<ItemFacts>,
}

#[derive(Serialize)]
pub struct ItemFacts {
    pub kind: ItemKind,
    pub causes: Vec<Happening>,
    pub answers: Vec<Happening>,
    pub excludes: Vec<Item>,
    /// The card of its Mark II.
    pub mark_ii: Option<String>,
}

fn row(key: &str, name: &str, text: String) -> GuideRow {
    GuideRow { key: key.into(), name: name.into(), text, source: None, pack: None, item: None }
}

pub fn sections(content: &'static Content) -> Vec<Section> {
    let tuning = &content.war;
    let item = |item: Item| GuideRow {
        source: Some(source(item, content)),
        pack: Some(item.data().pack),
        item: Some(ItemFacts {
            kind: item.data().kind,
            causes: Fitting::from(item).causes().iter().collect(),
            answers: Fitting::from(item).answers().iter().collect(),
            excludes: content.rewards().filter(|&other| other.excludes(item)).collect(),
            mark_ii: item.data().mark_ii.as_ref().map(|_| cards::item(Fitting::mark_ii(item), Side::Player)),
        }),
        ..row(item.key(), &item.data().name, cards::item(item, Side::Player))
    };
    let ships = tuning
        .ships
        .iter()
        .map(|ship| GuideRow { source: opened_by(Locked::Ship(ship.class), content), ..class(ship.class) });
    let doctrines = tuning.doctrines.iter().map(|&each| row(each.key(), &each.data().name, war::doctrine_effect(each)));
    let terrain = Terrain::VARIANTS
        .iter()
        .filter(|kind| !matches!(kind, Terrain::Starbase | Terrain::Nebula | Terrain::Wormhole));
    let terrain = terrain.map(|&kind| row(kind.into(), &super::capitalised(&kind.name()), engagement::terrain(kind)));
    let levels = tuning.levels.iter().map(|&level| row(level.key(), &war::rank(level), level.data().text.clone()));
    let hazards = HazardKind::VARIANTS.iter().map(|&kind| {
        let (name, rule) = engagement::hazard(kind);
        row(kind.into(), name, rule)
    });
    let gifts = tuning
        .sites
        .iter()
        .filter_map(|site| site.data().gift)
        .map(|gift| row(gift.key(), &gift.data().name, cards::item(gift, Side::Player)));
    let medals = content.medals.iter().map(|&medal| row(medal.key(), &medal.data().name, war::medals::card(medal)));
    let section = |key, title, rows| Section { key, title, rows };
    vec![
        section("items", "Modules and upgrades", content.rewards().map(item).collect()),
        section("ships", "Your ships", ships.collect()),
        section("enemies", "Enemies", enemies(content).map(class).collect()),
        section("doctrines", "Doctrines", doctrines.collect()),
        section("hazards", "Hazards", hazards.collect()),
        section("terrain", "Terrain", terrain.collect()),
        section("gifts", "Gifts", gifts.collect()),
        section("signals", "Signals", content.encounters.iter().map(|&each| signal(each, content)).collect()),
        section("ranks", "Ranks", levels.collect()),
        section("medals", "Medals", medals.collect()),
    ]
}

/// The classes that some invader brings.
pub fn enemies(content: &Content) -> impl Iterator<Item = Class> {
    let is_brought = |class: &Class| {
        *class == content.war.station
            || content.war.invaders.iter().any(|each| each.data().classes().any(|own| own == *class))
    };
    content.classes.iter().copied().filter(is_brought)
}

fn opened_by(locked: Locked, content: &Content) -> Option<String> {
    content
        .unlocks
        .iter()
        .find(|unlock| unlock.opens == locked)
        .map(|unlock| format!("Opened by {}.", super::count(unlock.medals, "medal")))
}

pub fn source(item: Item, content: &Content) -> String {
    let owners: Vec<_> = content.owners_of(item).map(|class| class.data().short_name.as_str()).collect();
    let boarding = (!owners.is_empty()).then(|| format!("by boarding: {}", owners.join(", ")));
    let way = match (item.data().price, boarding) {
        _ if item.breaks_rules() => "A rule-breaker, taken from a flagship.".into(),
        (Some(price), _) => {
            format!("An upgrade. {}, unless it is taken from a flagship.", war::price(price.into(), content))
        }
        (None, Some(boarding)) if item.data().boarding_only => format!("Taken in any War {boarding}."),
        (None, Some(boarding)) => format!("Found as salvage, or {boarding}."),
        (None, None) => "Found as salvage.".into(),
    };
    [way]
        .into_iter()
        .chain(opened_by(Locked::RuleBreaker(item), content))
        .chain(links::bars(item, content))
        .collect::<Vec<_>>()
        .join(" ")
}

fn class(class: Class) -> GuideRow {
    let parts = class.parts(Rules::War);
    let mut facts = vec![format!("Hull {}, shields {}.", parts.hull_now(), parts.shields_now())];
    facts.extend(parts.photon_torpedoes.map(|load| format!("Torpedoes: {}.", load.now)));
    facts.extend(
        parts.items.won().filter(|_| parts.has_power()).map(|item| format!("Begins with: {}.", item.data().name)),
    );
    let is_told = |(heading, _): &(&str, _)| !parts.has_power() || *heading != "Power";
    let lines = abilities(parts, Rules::Engagement).into_iter().filter(is_told);
    facts.extend(lines.map(|(heading, line)| format!("{heading}: {}.", line.trim_end_matches('.'))));
    let change =
        class.data().when_cornered.as_ref().map(|change| format!(" Losing a third of its hull corners it. {change}"));
    row(
        class.key(),
        &class.data().name,
        format!("{}{} {}", class.summary(Rules::War), change.unwrap_or_default(), facts.join(" ")),
    )
}

fn signal(encounter: Encounter, content: &Content) -> GuideRow {
    let data = encounter.data();
    let choices = data.choices.iter().map(|choice| format!(" {}.", war::answer(choice, content)));
    row(&data.key, &data.name, data.text.clone() + &choices.collect::<String>())
}
