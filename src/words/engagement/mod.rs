//! Engagement's typed orders, objectives and help.

mod log;

pub use log::losses;
pub(super) use log::narrate;

use super::ship_name;
use super::typed::{Input, Misread, direction, here, sector, unknown};
use crate::rules::engagement::Flagship;
use crate::rules::engagement::{Action, ActionKind, EngagementOrder, WeakPoint};
use crate::rules::{
    BasicAction, Bonus, Direction, Hazard, HazardKind, Item, Kit, Objective, Order, Sector, Ship, Side, Terrain, View,
    WhenHit, row_named,
};
use crate::scenario::Setup;

const PLACES: [&str; 16] = [
    "Vega",
    "Altair",
    "Deneb",
    "Rigel",
    "Antares",
    "Capella",
    "Mizar",
    "Pollux",
    "Spica",
    "Achernar",
    "Canopus",
    "Alcor",
    "Izar",
    "Sirius",
    "Procyon",
    "Bellatrix",
];

pub(super) const ORDERS: &[(&str, &str)] = &[
    ("move DIR", "one sector; the first in a turn is free"),
    ("phasers DIR", "up to 3 sectors: 2 damage next to you, otherwise 1"),
    ("torpedo DIR", "any distance: strips shields, does 1 damage and pushes"),
    ("push DIR, pull DIR", "up to 3 sectors: moves a ship one sector"),
    ("shields", "+1 shield"),
    ("board DIR", "2 power: captures an adjacent ship with hull 1 and no shields"),
    ("use MODULE ROW COL", "work a module on that sector"),
    ("forecast ORDER", "all that one of these would do, link by link, at no cost"),
    ("undo", "take back the last action of this turn"),
    ("end", "end the turn, and let the enemy fire"),
];

pub(super) const HOW_TO_PLAY: &[(&str, &str)] = &[
    (
        "They aim first",
        "Each arrow is a shot that comes when you end the turn, in the order of the numbers. An aim moves with its ship, and hits whatever is there: friend or foe.",
    ),
    (
        "You have 3 power and a free move",
        "Boarding costs 2 and anything else 1. Each works once a turn, but you can pay to move again. Point at one to see all that would follow. Undo takes anything back until you end the turn.",
    ),
    (
        "Protect the colonies",
        "Every hit on one costs 1 resolve, whoever caused it. You lose when your hull or your resolve is gone. Shields take damage first, and regain 1 a turn.",
    ),
    (
        "Use the board",
        "A ship pushed at something solid collides, and both take 1, past shields. A torpedo makes a star go nova, for 2 all round. A black hole destroys any ship pushed in.",
    ),
    ("Arrival marks", "A dashed ring shows who comes next turn. Anything on it takes 1, and holds the newcomer back."),
];

pub(super) fn module(word: &str, view: &View) -> Result<Item, Misread> {
    // A retired one can still be in the hold.
    let held = view.war().and_then(|war| row_named(&war.ledger.hold, word));
    view.content().item(word).or(held).ok_or_else(|| Misread::Module(word.chars().take(40).collect()))
}

pub(super) fn parse(verb: &str, rest: &[&str], view: &View) -> Result<Input, Misread> {
    // What takes the place of a basic action can be ordered by either name.
    let replaced = |module: Item| module.data().action.as_ref()?.replaces.and_then(ActionKind::of);
    let own = view.player().and_then(|ship| ship.parts.items.all().find(|item| item.key() == verb)).and_then(replaced);
    let order = match (verb, own.map_or_else(|| verb.parse(), Ok), rest) {
        ("debug", _, []) => Order::Debug,
        ("undo", _, []) => EngagementOrder::Undo.into(),
        ("end", _, []) => EngagementOrder::End.into(),
        ("use", _, [name, place @ ..]) => {
            let module = module(name, view)?;
            module.data().action.as_ref().ok_or(Misread::Passive(module.key()))?;
            replaced(module).map_or(Ok(()), |kind| Err(Misread::Replaces(module.key(), kind.to_string())))?;
            Action::Use(module, if place.is_empty() { here(view) } else { sector(place, "use MODULE ROW COL")? }).into()
        }
        ("use", ..) => return Err(Misread::Usage("use MODULE ROW COL")),
        (_, Ok(ActionKind::Shields), []) => Action::Shields.into(),
        (_, Ok(ActionKind::Shields), _) => return Err(Misread::Usage("shields")),
        (_, Ok(kind), [word]) => ActionKind::toward(kind, direction(word)?).ok_or(Misread::Direction)?.into(),
        (_, Ok(_), _) => return Err(Misread::Direction),
        _ => return Err(unknown(verb, rest)),
    };
    Ok(Input::Order(order))
}

pub(super) fn objective(view: &View) -> String {
    let mission = view.mission();
    if let Some(goal) = view.puzzle_goal() {
        return super::puzzles::goal(goal, mission.objective);
    }
    let by = match mission.last_turn {
        None => String::new(),
        Some(turn) if turn == view.turn().number => " this turn".into(),
        Some(turn) => format!(" by turn {turn}"),
    };
    let mut ships = view.ships().iter().chain(mission.reinforcements.iter().map(|wave| &wave.ship));
    let marked = ships.find(|ship| ship.parts.marked.is_some());
    let flagship = view.war().and_then(|war| war.flagship_in_battle());
    let due = mission.reinforcements.iter().find(|wave| wave.ship.parts.marked.is_some()).map(|wave| wave.turn);
    let coming = due
        .filter(|&turn| turn > view.turn().number)
        .map_or_else(String::new, |turn| format!(", which arrives on turn {turn},"));
    let marked = marked.map(|ship| ship.class).or(flagship).map_or("ship", |class| &class.data().short_name);
    let left = |count: usize| format!("{count} to go");
    match (mission.objective, mission.last_turn) {
        (Objective::Survive, Some(turns)) if view.engagement().is_some_and(|battle| battle.full_resolve == 1) => {
            format!("Let no colony be hit, and survive for {}.", super::count(turns, "turn"))
        }
        (Objective::Survive, Some(1)) => "Survive this turn.".into(),
        (Objective::Survive, Some(turns)) => format!("Survive for {turns} turns."),
        (Objective::Intercept, _) if view.war().is_some_and(|war| war.is_last_stand()) => {
            format!("Destroy the {marked}{coming}{by}, or Earth falls.")
        }
        (Objective::Intercept, _) if flagship.is_some() => format!("Destroy the {marked}{by}, or it gets away."),
        (Objective::Intercept, _) => format!("Destroy the marked {marked}{coming}{by}, before it escapes."),
        (Objective::Escort, _) if mission.allies > 1 => {
            format!("Get all the transports safely to the beacons{by}.")
        }
        (Objective::Escort, _) => {
            format!("Get the transport safely to the beacon{by}.")
        }
        (Objective::Capture, _) if view.engagement().is_some_and(|battle| battle.marked_prize.is_some()) => {
            "The prize is yours, so now just survive this turn.".into()
        }
        (Objective::Capture, _) => {
            let hull = view.position().map_or(1, |now| now.boarding_limit());
            format!("Board the marked {marked}{coming}{by}, once it is down to hull {hull} and no shields.")
        }
        (Objective::Rescue, _) => {
            let ally = view.ships().iter().find(|ship| ship.side == Side::Ally);
            let ally = ally.map_or("ally".into(), |ship| ship.class.data().short_name.to_lowercase());
            format!("Pick up every {ally}{by}, by ending a turn beside it ({}).", left(mission.allies))
        }
        (Objective::Blockade, _) => {
            let beacons = view.terrain().iter().filter(|feature| feature.kind == Terrain::Beacon).count();
            format!("End a turn on each beacon{by} ({}).", left(beacons))
        }
        (Objective::Demolish, _) => format!("Destroy every marked {marked}{by}."),
        _ => format!("Destroy every enemy{by}."),
    }
}

/// One that the player has chosen among.
fn level(setup: &Setup) -> Option<&str> {
    setup.level_name().filter(|name| crate::scenario::LEVELS.iter().any(|level| level.eq_ignore_ascii_case(name)))
}

/// A generated battle is named after its place.
pub(super) fn title(setup: &Setup, view: &View) -> String {
    let Some(engagement) = view.engagement().filter(|battle| level(setup).is_some() && battle.goal.is_none()) else {
        return setup.scenario.name.clone();
    };
    let place = PLACES[engagement.place as usize % PLACES.len()];
    match view.mission().objective {
        Objective::Intercept => format!("Pursuit at {place}"),
        Objective::Escort => format!("The {place} convoy"),
        Objective::Capture => format!("The {place} prize"),
        _ => format!("Defend {place}"),
    }
}

pub(super) fn progress(setup: &Setup, view: &View) -> String {
    if view.puzzle_goal().is_some() {
        return "One turn".into();
    }
    let series = crate::scenario::Builtin::of(&setup.scenario).and_then(|lesson| lesson.number());
    level(setup).map_or_else(
        || series.map(|number| format!("Lesson {number}")).unwrap_or_default(),
        |level| format!("{} difficulty", super::capitalised(level)),
    )
}

pub(super) fn with_total(mut items: Vec<(String, u32)>) -> Vec<(String, String)> {
    items.push(("Score".into(), items.iter().fold(0, |total, (_, points)| points.saturating_add(total))));
    items.into_iter().map(|(label, points)| (label, points.to_string())).collect()
}

/// The optional goal with how far on it is, and whether it is achieved or failed once that is settled.
pub fn bonus(view: &View) -> Option<(String, Option<bool>)> {
    let (bonus, deeds) = view.engagement().and_then(|engagement| Some((engagement.bonus?, engagement.deeds)))?;
    let goal = match bonus {
        Bonus::NoColonyHit => "Let no colony be hit",
        Bonus::NoHullLost => "Lose no hull",
        Bonus::Capture => "Capture a ship",
        Bonus::Crossfire => "Make enemies hit each other",
        Bonus::Collisions => "Cause collisions",
        Bonus::Nova => "Destroy a ship with a nova",
        Bonus::BlackHole => "Push a ship into the black hole",
    };
    let count = bonus.progress(deeds).filter(|(_, needed)| *needed > 1);
    let count = count.map_or_else(String::new, |(done, needed)| format!(" ({}/{needed})", done.min(needed)));
    // A goal to do something is settled by doing it, and one to avoid something by failing to.
    let is_met = bonus.is_met(deeds);
    let is_settled = is_met == bonus.progress(deeds).is_some() || view.turn().ending.is_some();
    Some((format!("{goal}{count}"), is_settled.then_some(is_met)))
}

pub fn weak_point(weak_point: WeakPoint) -> String {
    let cause = match weak_point {
        WeakPoint::Collisions => "a collision with it".into(),
        WeakPoint::Crossfire => "a hit from its own fleet".into(),
        WeakPoint::Losses => format!("an escort lost within {} sectors", WeakPoint::RANGE),
    };
    format!("Weak point: once a turn, {cause} costs it {} hull past that limit.", WeakPoint::DAMAGE)
}

/// As the object of a sentence. A push and a pull share one beam.
pub fn system(kind: ActionKind, kit: &Kit) -> String {
    let is_beam = kind.is_tractor() && kit.has_plain(BasicAction::Push);
    format!("your {}", if is_beam { "Tractor beam".into() } else { action_name(kind, kit) })
}

/// Its name, and its rule.
pub fn hazard(kind: HazardKind) -> (&'static str, String) {
    let damage = Hazard::DAMAGE;
    match kind {
        HazardKind::Drift => (
            "Drifting asteroids",
            format!("Before the enemy fires, each asteroid moves one sector, and does {damage} to what it hits."),
        ),
        HazardKind::Flare => ("Solar flare", format!("Before the enemy fires, the marked row burns for {damage}.")),
        HazardKind::IonStorm => {
            ("Ion storm", "No ship inside it can fire, yours or theirs. It moves every turn.".into())
        }
        HazardKind::Wormholes => {
            ("Wormholes", "A ship that is moved onto one comes out of the other, if that is free.".into())
        }
    }
}

/// What its button says: the name of the item that does it, if one does.
pub fn action_name(kind: ActionKind, kit: &Kit) -> String {
    let item = kind.basic().map_or_else(Some, |basic| kit.replacement_of(basic).map(|(fitting, _)| fitting.item));
    item.map_or_else(|| super::capitalised(&kind.to_string()), |item| item.short_name().into())
}

pub fn device_use(module: Item, at: Sector, view: &View) -> String {
    let name = &module.data().name;
    match view.ship_at(at) {
        Some(ship) if ship.side == Side::Player => format!("use {name}"),
        None if view.terrain_at(at).is_none() => format!("use {name} at {at}"),
        _ => format!("use {name} on {}", thing_at(view, at)),
    }
}

pub fn terrain(kind: Terrain) -> String {
    let (properties, burst) = (kind.properties(), super::cards::placed(kind).or(super::cards::burst(kind, None)));
    let text = match properties.when_hit {
        _ if kind == Terrain::Wormhole => return hazard(HazardKind::Wormholes).1,
        WhenHit::CostsResolve => "Each hit, collision or nova on it costs 1 resolve, whoever caused it.",
        WhenHit::Breaks if burst.is_some() => "Solid.",
        WhenHit::Breaks => "Solid, so it is cover and something to collide with. Any damage removes it.",
        WhenHit::Nothing if properties.swallows => "Shots pass over it. A ship that is pushed in is destroyed.",
        WhenHit::Nothing if properties.is_solid => "A torpedo makes it explode, and any star beside it too.",
        WhenHit::Nothing => "The ship that is making for it must end a turn on it.",
    };
    burst.map_or(text.into(), |burst| format!("{text} {burst}"))
}

pub fn compass(direction: Direction) -> &'static str {
    ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"][direction as usize]
}

/// As the object of a sentence.
pub fn thing_at(view: &View, at: Sector) -> String {
    match (view.ship_at(at), view.terrain_at(at)) {
        (Some(ship), _) if ship.side == Side::Player => "you".into(),
        (Some(ship), _) if ship.parts.pennant.is_some() => ship_name(ship.class, &ship.parts),
        (Some(ship), _) => format!("the {}", ship_name(ship.class, &ship.parts)),
        (None, Some(terrain)) => format!("the {}", terrain.name()),
        (None, None) => "empty space".into(),
    }
}

/// What a flagship does in its second phase, and when that begins.
pub fn second_phase(ship: &Ship) -> Option<String> {
    let (flagship, change) = (ship.parts.flagship?, ship.class.data().when_cornered.as_ref()?);
    Some(match flagship.is_cornered {
        true => format!("It is cornered. {change}"),
        false => format!(
            "Once it is down to {} hull, it is cornered and fights harder. {change}",
            Flagship::cornered_at(ship.parts.hull?.max)
        ),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::harness::Game;

    #[test]
    fn a_capture_asks_for_the_hull_that_marines_can_board() {
        let source = "rules = 'engagement'\nobjective = 'capture'\nturns = 5\nship = [\
            { class = 'federation', player = true, at = [3, 3], add = ['marines'] }, \
            { class = 'klingon', at = [0, 0], marked = true }]";
        assert!(objective(&Game::from_source(source, 1).view()).ends_with("hull 2 and no shields."));
    }
}
