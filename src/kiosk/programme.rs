//! What the kiosk plays: the showcases, and the visitor's own battle.

use std::sync::{Arc, LazyLock};

use crate::play::Request;
use crate::record::Record;
use crate::rules::patrol::{PatrolEvent, PatrolOrder};
use crate::rules::{Event, Order, Terrain, bare_world};
use crate::scenario::{Options, Scenario, Setup, random_seed};

fn load(source: &str) -> Arc<Scenario> {
    Arc::new(Scenario::parse("kiosk", source).unwrap_or_else(|error| panic!("built-in scenario {error}")))
}

/// Picks a showcase's seed and its first order, if it needs them.
type Opening = fn(Setup) -> (Setup, Option<Order>);

static SHOWCASES: LazyLock<[(Arc<Scenario>, Opening); 4]> = LazyLock::new(|| {
    let as_dealt: Opening = |setup| (setup, None);
    [
        (load(include_str!("../../assets/kiosk/cloak.toml")), as_dealt),
        (load(include_str!("../../assets/kiosk/adaptation.toml")), as_dealt),
        (load(include_str!("../../assets/kiosk/antiproton.toml")), as_dealt),
        (load(include_str!("../../assets/kiosk/trick-shot.toml")), trick_shot),
    ]
});

static VISITORS_BATTLE: LazyLock<Arc<Scenario>> =
    LazyLock::new(|| load(include_str!("../../assets/kiosk/visitor.toml")));

fn fresh(scenario: &Arc<Scenario>) -> Setup {
    Setup { scenario: scenario.clone(), options: Options::default(), seed: random_seed() }
}

pub(super) fn titles() -> Vec<&'static str> {
    SHOWCASES.iter().map(|(scenario, _)| scenario.name.as_str()).collect()
}

pub(super) fn visitors_battle() -> Setup {
    fresh(&VISITORS_BATTLE)
}

pub(super) fn showcase(index: usize) -> Request {
    let (scenario, open) = &SHOWCASES[index];
    let (setup, opening) = open(fresh(scenario));
    Request::Showcase(setup, opening)
}

/// The ace never aims at a star, so this showcase opens with a shot at one, on a seed where it bends.
fn trick_shot(setup: Setup) -> (Setup, Option<Order>) {
    let mut world = bare_world();
    let bending = |seed| {
        let mut record = Record::begin(Setup { seed, ..setup.clone() }, &mut world);
        let (scene, here) = (record.scene(), record.scene().player()?.at);
        let stars = scene.terrain_here().filter(|feature| feature.kind == Terrain::Star).map(|star| star.at);
        let order = Order::Patrol(PatrolOrder::TorpedoAt(
            stars.min_by(|a, b| a.distance_to(here).total_cmp(&b.distance_to(here)))?,
        ));
        let bends = matches!(record.submit(order, &mut world).ok()?.first(), Some(Event::Patrol(PatrolEvent::Torpedo(flight))) if flight.deflections > 0);
        bends.then_some((record.setup, Some(order)))
    };
    (setup.seed..).take(64).find_map(bending).unwrap_or((setup, None))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Outcome, Weapon};
    use crate::tactics::Captain;
    use crate::tests::harness::Game;

    fn fly(setup: Setup, opening: Option<Order>, captain: Captain) -> Record {
        let mut game = Game::new(setup);
        opening.into_iter().for_each(|order| _ = game.order(order));
        game.fly(captain, 150);
        game.record
    }

    #[test]
    fn each_showcase_shows_what_its_caption_is_for() {
        for seed in 0..3 {
            let seeded = |index: usize| Setup { seed, ..fresh(&SHOWCASES[index].0) };
            let hits = |index, wanted| {
                let record = fly(seeded(index), None, Captain::Ace);
                record.events().filter(|event| matches!(event, Event::Hit { weapon, .. } if *weapon == wanted)).count()
            };
            assert!(
                hits(0, Weapon::Disruptors) >= 1
                    && hits(1, Weapon::QuantumTorpedo) >= 1
                    && hits(2, Weapon::Antiproton) >= 1
            );
            let (setup, opening) = trick_shot(seeded(3));
            assert!(
                fly(setup, opening, Captain::Ace).events().any(
                    |event| matches!(event, Event::Patrol(PatrolEvent::Torpedo(flight)) if flight.deflections > 0)
                )
            );
        }
    }

    #[test]
    fn a_visitor_who_just_closes_in_and_fires_usually_wins() {
        let wins = (0..60)
            .filter(|&seed| {
                fly(Setup { seed, ..visitors_battle() }, None, Captain::Reckless).outcome() == Some(Outcome::Won)
            })
            .count();
        assert!(wins >= 48, "{wins} of 60");
    }
}
