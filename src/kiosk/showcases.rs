//! What the kiosk plays by itself.

use std::sync::LazyLock;

use crate::play::Request;
use crate::record::Record;
use crate::rules::engagement::{EngagementEvent, EngagementOrder};
use crate::rules::patrol::{PatrolEvent, PatrolOrder};
use crate::rules::war::{Control, MapPosition, WarOrder};
use crate::rules::{Event, Order, Sector, Terrain, View, bare_world};
use crate::scenario::{LEVELS, Options, Scenario, Setup, random_seed};
use crate::tactics::engagement::Preview;
use crate::tactics::{Captain, Pilot};

pub(super) struct Showcase {
    pub title: &'static str,
    /// Its first caption.
    pub text: &'static str,
    start: fn() -> Request,
}

pub(super) const CLOAK: &str = include_str!("../../assets/kiosk/cloak.toml");

pub(super) const ALL: [Showcase; 7] = [
    Showcase {
        title: "A world besieged",
        text: "Three invasions, and one ship. It cannot save everyone.",
        start: || Request::ShowcaseFrom(Box::new(RELIEF.clone())),
    },
    Showcase {
        title: "The cloak",
        text: "Two Klingon raiders are out there. They can only be seen for a moment each turn.",
        start: || Request::Showcase(fresh(CLOAK), None),
    },
    Showcase {
        title: "A machine",
        text: "Every victory adds an item, and items set each other off.",
        start: || Request::ShowcaseFrom(Box::new(CHAIN.clone())),
    },
    Showcase {
        title: "The Borg",
        text: "A Borg cube: it jumps three sectors at a time, and learns from every hit.",
        start: || Request::Showcase(fresh(include_str!("../../assets/kiosk/adaptation.toml")), None),
    },
    Showcase {
        title: "The flagship",
        text: "Late in a War, the ship is fitted with what it took from its enemies.",
        start: || Request::ShowcaseFrom(Box::new(FLAGSHIP.clone())),
    },
    Showcase {
        title: "The Jem'Hadar",
        text: "A Jem'Hadar battleship charges in. Shields are no use against its beam.",
        start: || Request::Showcase(fresh(include_str!("../../assets/kiosk/antiproton.toml")), None),
    },
    Showcase {
        title: "Patrol",
        text: "The Enterprise meets three Klingon battlecruisers, and tries a trick shot past a star.",
        start: || trick_shot(fresh(include_str!("../../assets/kiosk/trick-shot.toml"))),
    },
];

/// Items that one action sets off.
const LONG_CHAIN: usize = 3;

pub(super) static RELIEF: LazyLock<Record> = LazyLock::new(|| {
    war_before(|view, order| {
        let place = course(view, order).and_then(|(map, to)| map.war.place_at(to).copied());
        place.is_some_and(|place| matches!(place.control, Control::Besieged { .. }))
    })
});
static FLAGSHIP: LazyLock<Record> = LazyLock::new(|| {
    war_before(|view, order| {
        course(view, order)
            .is_some_and(|(map, to)| !map.has_free_slot() && map.war.fleets_at(to).any(|fleet| fleet.is_flagship()))
    })
});
static CHAIN: LazyLock<Record> = LazyLock::new(|| {
    war_before(|view, order| {
        let Order::Engagement(EngagementOrder::Act(action)) = order else { return false };
        let is_link = |event: &&Event| matches!(event, Event::Engagement(EngagementEvent::Triggered { .. }));
        Preview::of(view, &[action])
            .is_some_and(|preview| preview.action_events.iter().filter(is_link).count() >= LONG_CHAIN)
    })
});

fn course(view: &View, order: Order) -> Option<(MapPosition, Sector)> {
    if let Order::War(WarOrder::Warp(to)) = order { Some((view.map()?, to)) } else { None }
}

pub(super) fn start(index: usize) -> Request {
    (ALL[index].start)()
}

/// Flies the longer Wars now, so that no frame has to wait for them.
pub(super) fn prepare() {
    LazyLock::force(&CHAIN);
    LazyLock::force(&FLAGSHIP);
}

pub(super) fn fresh(source: &str) -> Setup {
    let scenario = Scenario::parse("kiosk", source).unwrap_or_else(|error| panic!("built-in scenario {error}"));
    Setup::new(scenario, random_seed())
}

/// The first of the ace's Wars to come to such an order, as it stands just before.
fn war_before(is_wanted: fn(&View, Order) -> bool) -> Record {
    let mut world = bare_world();
    let fly = |seed| {
        let options = Options { level: Some(LEVELS[1].into()), ..Options::default() };
        let mut record =
            Record::begin(Setup { scenario: super::programme::scenario("war"), options, seed }, &mut world);
        let mut ace = Pilot::new(Captain::Ace, seed);
        loop {
            let view = record.view();
            let order = record.outcome().is_none().then(|| ace.order(&view))?;
            if is_wanted(&view, order) {
                return Some(record);
            }
            record.submit(order, &mut world).ok()?;
        }
    };
    (1..).find_map(fly).expect("there is no last seed")
}

/// The ace never aims at a star, so this showcase opens with a shot at one, on a seed where it bends.
fn trick_shot(setup: Setup) -> Request {
    let mut world = bare_world();
    let bending = |seed| {
        let mut record = Record::begin(Setup { seed, ..setup.clone() }, &mut world);
        let (scene, here) = (record.scene(), record.scene().player()?.at);
        let stars = scene.terrain_here().filter(|feature| feature.kind == Terrain::Star).map(|star| star.at);
        let order = Order::Patrol(PatrolOrder::TorpedoAt(
            stars.min_by(|a, b| a.distance_to(here).total_cmp(&b.distance_to(here)))?,
        ));
        let Event::Patrol(PatrolEvent::Torpedo(flight)) = record.submit(order, &mut world).ok()?.first()? else {
            return None;
        };
        (flight.deflections > 0).then_some(Request::Showcase(record.setup, Some(order)))
    };
    (setup.seed..).take(64).find_map(bending).unwrap_or(Request::Showcase(setup, None))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Weapon;
    use crate::rules::war::WarEvent;
    use crate::tests::harness::Game;

    /// The events of a showcase's first orders.
    fn shown(index: usize, seed: u64) -> Vec<Event> {
        let mut game = match start(index) {
            Request::ShowcaseFrom(record) => Game::resumed(*record),
            Request::Showcase(setup, None) => Game::new(Setup { seed, ..setup }),
            Request::Showcase(setup, Some(_)) => {
                let Request::Showcase(setup, Some(order)) = trick_shot(Setup { seed, ..setup }) else {
                    panic!("no seed bends")
                };
                let mut game = Game::new(setup);
                return game.order(order).events.clone();
            }
            _ => panic!("it is no showcase"),
        };
        let first = game.record.steps.len();
        game.fly(Captain::Ace, super::super::lobby::MOST_SHOWCASE_ORDERS).record.steps[first..]
            .iter()
            .flat_map(|step| step.events.clone())
            .collect()
    }

    #[test]
    fn each_showcase_shows_what_its_caption_is_for() {
        let promises: [fn(&Event) -> bool; ALL.len()] = [
            |event| matches!(event, Event::War(WarEvent::PlaceFreed { by_player: true, .. })),
            |event| matches!(event, Event::Hit { weapon: Weapon::Disruptors, .. }),
            |event| matches!(event, Event::Engagement(EngagementEvent::Triggered { .. })),
            |event| matches!(event, Event::Hit { weapon: Weapon::QuantumTorpedo, .. }),
            |event| matches!(event, Event::War(WarEvent::Withdrew { .. })),
            |event| matches!(event, Event::Hit { weapon: Weapon::Antiproton, .. }),
            |event| matches!(event, Event::Patrol(PatrolEvent::Torpedo(flight)) if flight.deflections > 0),
        ];
        for (index, is_promised) in promises.into_iter().enumerate() {
            assert!((0..2).all(|seed| shown(index, seed).iter().any(is_promised)), "{}", ALL[index].title);
        }
    }
}
