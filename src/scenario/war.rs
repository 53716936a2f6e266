//! A War's scenario: a level and the player's ship. The rest is generated.

use jiff::Timestamp;
use jiff::civil::Date;

use super::calendar::{day_number, day_of_seed};
use super::fields::{FieldFault, fault};
use super::file::ScenarioFile;
use super::{Options, Setup};
use crate::rules::war::Level;
use crate::rules::{Class, Content, Dice, Rules, Scene, row_named};

pub(super) fn check_file(file: &ScenarioFile) -> Result<(), FieldFault> {
    match file
        .ship
        .iter()
        .find(|ship| ship.get_ref().at.is_some() || !ship.get_ref().player.as_ref().is_some_and(|flag| *flag.get_ref()))
    {
        Some(ship) => fault(ship, "a war is generated: list only the player's ship, with no `at`"),
        None => Ok(()),
    }
}

pub(super) fn populate(setup: &Setup, scene: &mut Scene, dice: &mut Dice) {
    let (level, ship) = (level(setup), super::engagement::chosen_ship(setup));
    let resolve = setup.scenario.resolve.unwrap_or_else(|| scene.content.war.resolve_of(ship.class, level));
    level.deal(ship, resolve, &setup.options.withheld, scene, dice);
}

pub(super) fn level(setup: &Setup) -> Level {
    let named = |name| row_named(&setup.scenario.content.war.levels, name);
    setup.level_name().and_then(named).or(named(super::LEVELS[1])).expect("the war has every level")
}

/// The classes that [`super::Options::ship`] can be.
pub fn starting_ships(content: &Content) -> impl Iterator<Item = Class> {
    content.war.ships.iter().map(|ship| ship.class)
}

/// The days take the ships in turn.
pub fn ship_of_day(day: Date) -> Class {
    let ships = &Content::built_in().war.ships;
    ships[day_number(day).rem_euclid(ships.len() as i64) as usize].class
}

impl Options {
    /// Those of that day's War. Its packs come from its seed.
    pub fn of_day(day: Date) -> Self {
        Self { ship: Some(ship_of_day(day)), ..Self::default() }
    }
}

impl Setup {
    pub fn is_built_in_war(&self) -> bool {
        self.scenario.rules() == Rules::War && self.scenario.id.is_some() && self.scenario.content.modded.is_none()
    }

    /// The day that has this seed, if this is the built-in War with everything dealt, at the usual level.
    pub fn day_of_war(&self, now: Timestamp) -> Option<Date> {
        let has_terms =
            self.is_built_in_war() && self.options.withheld.is_nothing() && level(self).key() == super::LEVELS[1];
        day_of_seed(self.seed, now).filter(|_| has_terms)
    }
}
