//! The War's typed orders, help, and names for things.

mod crew;
mod log;
pub mod medals;
mod prospect;

pub use crew::{Officer, Remark, remark};
pub(super) use log::narrate;
pub use prospect::{Prospect, advice, course_of};

use super::endings::Endings;
use super::engagement::module;
use super::typed::{Input, Misread, direction, numbers, sector, unknown};
use super::{Line, Tone, count};
use crate::rules::war::{Control, Doctrine, DoctrineData, Fleet, Level, MapPosition, Place, SiteKind, War, WarOrder};
use crate::rules::{Choice, Class, Content, Encounter, Ending, Gain, Later, Need, Order, Outcome, Parts, Side, View};
use crate::scenario::Setup;

pub(super) const ORDERS: &[(&str, &str)] = &[
    ("warp ROW COL", "go up to two quadrants, and deal with what is there"),
    ("wait", "stay, and deal with what is here"),
    ("chart DIR", "a probe: names the signals that way, and waives their costs"),
    ("decoy ROW COL", "a probe: draws the nearest fleet to an empty quadrant"),
    ("choose N", "answer a signal"),
    ("take N", "take a reward; add `replace MODULE` to fit it in a full slot"),
    ("fit MODULE", "at a starbase; also `stow MODULE`"),
    ("undock", "leave the starbase"),
];

pub(super) const HOW_TO_PLAY: &[(&str, &str)] = &[
    (
        "Three flagships",
        "Beat three of an invader's fleets and its flagship comes out, making for Earth. Each is a machine, and its card says how to take it apart. When two are gone, the third comes to Earth for a last stand. You lose with your ship, your resolve or Earth.",
    ),
    (
        "One move a stardate",
        "Warp up to two quadrants, or wait, and deal with what is there. Then every fleet moves one. Point at a quadrant to see its battle, its reward, and what you give up elsewhere.",
    ),
    (
        "You cannot save everyone",
        "A besieged world falls when its count runs out. That costs 2 resolve, and it builds fleets until you free it. A relief gives back 1. Each world that you still hold lends you an action in the last stand.",
    ),
    (
        "You become what you defeat",
        "Each victory offers items from this War's four packs: modules for your slots, and upgrades at a price. A ship that you board gives up its module, or makes yours a Mark II. A starbase repairs, reloads, and changes modules.",
    ),
    (
        "Build a machine",
        "An item can cause collisions, crossfire, novas, shield hits, jumps or captures, and can answer them. Take one that answers what another causes, and they set each other off.",
    ),
    (
        "Probes",
        "A probe takes no time. It charts the signals on one bearing, so that they cost you nothing, or it decoys a fleet: off a siege, into a rival, or into a supernova.",
    ),
];

pub(super) fn parse(verb: &str, rest: &[&str], view: &View) -> Result<Input, Misread> {
    let index = |word: &str, usage| {
        numbers::<usize, 1>(&[word], usage).and_then(|[number]| number.checked_sub(1).ok_or(Misread::Usage(usage)))
    };
    let order = match (verb, rest) {
        ("debug", []) => return Ok(Input::Order(Order::Debug)),
        ("warp", _) => WarOrder::Warp(sector(rest, "warp ROW COL")?),
        ("wait", []) => WarOrder::Wait,
        ("chart", [word]) => WarOrder::Chart(direction(word)?),
        ("chart", _) => return Err(Misread::Direction),
        ("decoy", _) => WarOrder::Decoy(sector(rest, "decoy ROW COL")?),
        ("take", [number]) => WarOrder::Take { choice: index(number, "take N")?, replacing: None },
        ("take", [number, "replace", old]) => {
            WarOrder::Take { choice: index(number, "take N")?, replacing: Some(module(old, view)?) }
        }
        ("take", _) => return Err(Misread::Usage("take N replace MODULE")),
        ("choose", _) => WarOrder::Choose(index(&rest.join(" "), "choose N")?),
        ("fit", [name]) => WarOrder::Fit(module(name, view)?),
        ("stow", [name]) => WarOrder::Stow(module(name, view)?),
        ("undock", []) => WarOrder::Undock,
        _ => return Err(unknown(verb, rest)),
    };
    Ok(Input::Order(order.into()))
}

pub(super) fn objective(_: &View) -> String {
    "Destroy the three flagships before Earth falls.".into()
}

/// A battle is named after what is fought for.
pub(super) fn title(setup: &Setup, view: &View) -> String {
    let fought = view.war().filter(|_| view.engagement().is_some()).and_then(|war| {
        let battle = war.ledger.battle.as_ref()?;
        Some(battle_name(war, war.fleet(*battle.fleets.first()?)?, battle.fleets.len() > 1))
    });
    fought.unwrap_or_else(|| setup.scenario.name.clone())
}

fn battle_name(war: &War, leader: &Fleet, has_rival: bool) -> String {
    match war.place_at(leader.at).filter(|place| leader.invests(place)) {
        _ if leader.is_flagship() && war.is_last_stand() => "The last stand".into(),
        _ if leader.is_flagship() => fleet_name(leader),
        Some(place) if place.stands() => format!("Siege of {}", place.site.name()),
        Some(place) => format!("Retake {}", place.site.name()),
        None if has_rival => "Rivals at war".into(),
        None => fleet_name(leader),
    }
}

pub fn fleet_name(fleet: &Fleet) -> String {
    let kind = match fleet {
        _ if fleet.is_flagship() => "flagship",
        _ if fleet.invader.is_raider() => "raiding party",
        Fleet { is_garrison: true, .. } => "garrison",
        _ => "fleet",
    };
    format!("{} {kind}", fleet.invader.data().adjective)
}

pub fn place_name(place: &Place) -> String {
    let kind = if place.site.kind() == SiteKind::Starbase { "Starbase " } else { "" };
    format!("{kind}{}", place.site.name())
}

pub(super) fn progress(_: &Setup, view: &View) -> String {
    let level = view.war().map(|war| rank(war.ledger.level)).unwrap_or_default();
    format!("Stardate {} · {level}", view.game_turn())
}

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

/// How the War's latest battle ended.
pub fn battle_ending(ending: Ending, war: &War) -> &'static str {
    match (ending, war.flagship_in_battle()) {
        (Ending::Intercepted, Some(_)) => "The flagship is destroyed.",
        (Ending::Escaped | Ending::OutOfTime, Some(_)) => "The flagship got away.",
        _ => Endings::OF_BATTLE.tell(ending).1,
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

/// What the battle that has just been fought came to.
pub fn battle_summary(report: &crate::rules::war::Report, war: &War) -> String {
    let (deeds, why) = (report.deeds, battle_ending(report.ending, war));
    let goal = if report.met_goal { "You met the optional goal." } else { "You missed the optional goal." };

    let fighting = format!(
        "You defeated {}, and lost {} hull and {} resolve.",
        count(deeds.kills + deeds.captures, "ship"),
        deeds.hull_lost,
        deeds.resolve_lost
    );
    if report.ending.is_victory() {
        return format!("Victory! {fighting} {goal}");
    }
    format!("{fighting} {why} So the battle is lost, which costs more resolve.")
}

/// A reward's name, and what it does.
pub fn reward(reward: Gain, content: &'static Content) -> (String, String) {
    match reward {
        _ if let Some(fitting) = reward.fitting() => (fitting.name(), super::cards::item(fitting, Side::Player)),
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
    let with = super::links::with_kit(fitting, kit).into_iter().map(|text| Tone::Recovery.says(text));
    let spoils = super::links::spoils(fitting.item, kit).map(|text| Tone::Danger.says(text));
    with.chain(spoils)
        .chain(super::links::bars(fitting.item, position.content).map(|text| Tone::Heading.says(text)))
        .collect()
}

pub fn doctrine(doctrine: Doctrine) -> String {
    format!("{}. {}", doctrine.data().name, doctrine_effect(doctrine))
}

pub fn doctrine_effect(doctrine: Doctrine) -> String {
    let DoctrineData { gives, every, needs_line, .. } = *doctrine.data();
    let share = match every {
        1 => "Each escort".into(),
        2 => "Every other escort".into(),
        _ => format!("One in every {every} escorts"),
    };
    let which = if needs_line { " with a beam" } else { "" };
    format!("{share}{which} has this: {}", super::cards::item(gives, Side::Enemy))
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

/// "Rank 5, Fleet captain".
pub fn rank(level: Level) -> String {
    format!("Rank {}, {}", level.rank(), rank_name(level))
}

pub fn rank_name(level: Level) -> String {
    super::capitalised(&level.key().replace('_', " "))
}

/// What is reported when an answer comes back.
pub fn sequel(encounter: Encounter, choice: usize) -> Option<String> {
    Some(encounter.data().choices.get(choice)?.later.as_ref()?.text.clone())
}

pub fn need(need: Need) -> String {
    match need {
        Need::Item(item) => format!("Needs: {}", item.data().name),
        Need::Ship(class) => format!("Needs the {}", class.data().short_name.to_lowercase()),
        Need::Causes(happening) => format!("Needs an item that causes {}", super::links::happening(happening)),
    }
}

/// What comes of an answer after this many stardates.
pub fn later(after: u32, effects: &[Gain], content: &Content) -> Line {
    let texts: Vec<_> = effects.iter().map(|&each| effect(each, content).text).collect();
    let tone = if effects.iter().any(|each| each.is_cost()) { Tone::Danger } else { Tone::Strange };
    tone.says(format!("In {}: {}", count(after, "stardate"), texts.join("; ")))
}

/// All that an answer needs, does now and does later. `now` words one effect.
pub fn answer_lines(answer: &Choice, content: &Content, now: impl Fn(Gain) -> Line) -> Vec<Line> {
    let needs = answer.needs.map(|each| Tone::Recovery.says(need(each)));
    let sequel = answer.later.as_ref().map(|Later { after, effects, .. }| later(*after, effects, content));
    needs.into_iter().chain(answer.effects.iter().map(|&each| now(each))).chain(sequel).collect()
}

/// The same in one line, with the answer's own words.
pub fn answer(answer: &Choice, content: &Content) -> String {
    let lines: Vec<_> =
        answer_lines(answer, content, |gain| effect(gain, content)).into_iter().map(|line| line.text).collect();
    format!("{}: {}", answer.text, if lines.is_empty() { "nothing".into() } else { lines.join("; ") })
}

/// What is still to come of the answers that have been given.
pub fn sequels(position: &MapPosition) -> impl Iterator<Item = Line> {
    position
        .war
        .ledger
        .sequels
        .iter()
        .map(|sequel| later(position.time_until(sequel.stardate), &sequel.effects, position.content))
}

/// How the last stand is shaping, once it has been called.
pub fn last_stand_outlook(position: &MapPosition) -> Option<String> {
    let (due, (from_worlds, from_fleets)) = (position.war.last_stand_due()?, position.last_stand_recruits());
    let mut sentences = vec![
        format!("The last stand is at Earth in {}.", count(due.saturating_sub(position.stardate), "stardate")),
        format!("The worlds that you hold will lend you {}.", count(position.war.gifts().count(), "action")),
    ];
    sentences.extend(
        (from_worlds > 0).then(|| format!("Lost worlds will add {} to the enemy.", count(from_worlds, "ship"))),
    );
    sentences.extend(
        (from_fleets > 0)
            .then(|| format!("Its fleets will add {}, unless you beat them first.", count(from_fleets, "ship"))),
    );
    Some(sentences.join(" "))
}

/// A whole War in a line.
pub fn summary(view: &View) -> String {
    let Some(war) = view.war() else { return String::new() };
    let (history, lost) = (&war.ledger.history, war.worlds().filter(|place| place.has_fallen));
    let (battles, flagships) = (count(history.battles, "battle"), count(war.withdrawn(), "flagship"));
    format!(
        "Stardate {}. {} of {battles} won, {flagships} destroyed, {} fallen.",
        view.game_turn(),
        history.victories,
        count(lost.count(), "world")
    )
}

/// What became of a place by the end, in a few words and in a sentence.
pub fn fate(place: &Place, outcome: Outcome, content: &Content) -> (Line, &'static str) {
    let data = place.site.data();
    match place.control {
        Control::Destroyed => (Tone::Danger.says("Destroyed"), &data.lost),
        Control::Occupied { by, .. } => (Tone::Danger.says(format!("Fell to the {}", by.data().name)), &data.lost),
        _ if place.has_fallen => (Tone::Attack.says("Fell, and was freed"), "They have begun to rebuild."),
        Control::Besieged { .. } if outcome != Outcome::Won => {
            (Tone::Attack.says("Under siege"), "It was still calling for you at the end.")
        }
        Control::Besieged { .. } => (Tone::Strange.says("Besieged to the end"), "The siege was lifted with the peace."),
        _ if outcome != Outcome::Won => {
            let place = content.war.sites.iter().position(|&site| site == place.site).unwrap_or_default();
            (Tone::Plain.says("Still free"), LEFT_ALONE[place % LEFT_ALONE.len()])
        }
        _ if place.times_relieved > 0 => (Tone::Strange.says("Relieved by you"), &data.held),
        _ => (Tone::Strange.says("Safe"), &data.held),
    }
}

/// For the places that a lost War leaves standing, in the order of their table.
const LEFT_ALONE: [&str; 12] = [
    "It will have to look after itself now.",
    "They keep a channel open, in case you call.",
    "The lights are put out at dusk.",
    "Whoever can leave is packing.",
    "They are arming the freighters.",
    "Nobody there has been told yet.",
    "Your name has gone up on a wall.",
    "The shelters are being dug deeper.",
    "It has sent out an envoy, to ask for terms.",
    "They watch the sky in shifts.",
    "Every berth is full of strangers.",
    "Someone there is learning to fly.",
];

/// What the loss of a place costs.
fn stake(place: &Place, content: &Content) -> String {
    match place.site.kind() {
        SiteKind::Earth => "the War is lost".into(),
        SiteKind::World => format!("resolve {}", signed(content.war.stakes.world_falls)),
        SiteKind::Starbase => format!("resolve {}", signed(content.war.stakes.starbase_falls)),
    }
}
