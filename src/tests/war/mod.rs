//! The War's rules, run through the real schedules.

mod balance;
mod battles;
mod builds_balance;
mod flagships;
mod flights;
mod last_stand;
mod map;
mod medals;
mod modules;
mod properties;
mod ranks;
mod rewards;
mod visits;

use super::harness::{Game, setup_at_level};
use crate::rules::war::{Control, Fleet, FleetId, Invader, MapPosition, Offer, Place, Site, Stage, War};
use crate::rules::{Class, Gain, Item, Objective, Phase, Prompt, Scene, Seed, Ship, Side};
use crate::scenario::Setup;
use crate::tactics::Captain;

fn at_level(level: &str, seed: Seed) -> Setup {
    setup_at_level("war", level, seed)
}

fn site(key: &str) -> Site {
    Site::named(key).unwrap()
}

fn class(key: &str) -> Class {
    Class::named(key).unwrap()
}

fn module(key: &str) -> Item {
    Item::named(key).unwrap()
}

/// Three of a power's lightest ships.
fn fleet(invader: &str, at: [i32; 2], target: &str) -> Fleet {
    let invader = Invader::named(invader).unwrap();
    Fleet {
        id: FleetId(0),
        invader,
        at: at.into(),
        target: site(target),
        ships: vec![invader.data().ships[1]; 3],
        flagship_hull: None,
        objective: Objective::Survive,
        doctrine: None,
        second_doctrine: None,
        hazard: None,
        salvage: None,
        lure: None,
        is_garrison: false,
    }
}

fn flagship(at: [i32; 2], hull: u32) -> Fleet {
    Fleet { ships: vec![class("dreadnought")], flagship_hull: Some(hull), ..fleet("klingon", at, "earth") }
}

/// The ship at Earth, (4, 4), with Vega at (2, 2), Altair at (2, 6) and Starbase Anchor at (6, 4). No power sends a fleet.
fn with_fleets(fleets: &[Fleet]) -> Game {
    Game::new(at_level("cadet", 1)).staged(|scene| {
        scene.ships[0].at = [4, 4].into();
        let war = war_of(scene);
        let place = |(key, at): (_, [i32; 2])| Place {
            site: site(key),
            at: at.into(),
            control: Control::Free,
            times_relieved: 0,
            has_fallen: false,
        };
        war.places = [("vega", [2, 2]), ("altair", [2, 6]), ("earth", [4, 4]), ("anchor", [6, 4])].map(place).into();
        war.fleets = fleets.iter().zip(1..).map(|(fleet, id)| Fleet { id: FleetId(id), ..fleet.clone() }).collect();
        war.fronts.iter_mut().for_each(|front| front.next_fleet = 99);
        war.signals.clear();
        war.ledger.packs = <crate::rules::Pack as strum::VariantArray>::VARIANTS.to_vec();
        (war.ledger.resolve, war.ledger.full_resolve) = (10, 10);
    })
}

fn leave_only_the_klingons(scene: &mut Scene) {
    for front in war_of(scene).fronts.iter_mut().filter(|front| front.invader.key() != "klingon") {
        front.stage = Stage::Withdrawn;
    }
}

/// Only the Klingons are left, and the ship is in a far corner.
fn with_one_power(fleets: &[Fleet]) -> Game {
    with_fleets(fleets).staged(|scene| {
        scene.ships[0].at = [7, 0].into();
        leave_only_the_klingons(scene);
    })
}

/// At the prompt for one reward.
fn offering(game: Game, choices: &[Gain], prize: Option<Class>) -> Game {
    game.staged(|scene| {
        (scene.turn.phase, scene.turn.awaiting) = (Phase::Reward, Some(Prompt::Reward));
        war_of(scene).ledger.offers = vec![Offer { choices: choices.to_vec(), prize }];
    })
}

/// With those that are still to arrive.
fn enemies(game: &Game) -> impl Iterator<Item = &Ship> {
    let awaited = game.scene.mission.reinforcements.iter().map(|wave| &wave.ship);
    game.scene.ships.iter().chain(awaited).filter(|ship| ship.side == Side::Enemy)
}

fn war_of(scene: &mut Scene) -> &mut War {
    scene.war.as_mut().unwrap()
}

impl Game {
    fn war(&self) -> &War {
        self.scene.war.as_ref().unwrap()
    }

    fn map(&self) -> MapPosition {
        MapPosition::of(&self.scene).expect("the ship is on the map")
    }

    fn control(&self, key: &str) -> Control {
        self.war().place(site(key)).unwrap().control
    }

    fn modules(&self) -> Vec<&'static str> {
        self.ship(0).parts.items.won().map(Item::key).collect()
    }

    /// Lets the ace fight the battle that has begun.
    fn fight(&mut self) -> &mut Self {
        assert!(self.scene.engagement.is_some(), "there is no battle");
        while self.scene.engagement.is_some() && self.ending().is_none() {
            self.fly(Captain::Ace, 1);
        }
        self
    }
}
