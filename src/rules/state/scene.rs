//! The game's entities and resources, copied out as plain data.

use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::Mission;
use super::engagement::{Board, Deeds, Engagement, PuzzleGoal, Stakes};
use super::patrol::Voyage;
use super::versus::Versus;
use super::war::War;
use crate::rules::{Bounds, Content, Dice, Feature, Galaxy, Quadrant, Sector, Ship, ShipId, Side, Terrain, Turn};

/// Debug mode and the covert sensors.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[reflect(Resource)]
#[serde(deny_unknown_fields)]
pub struct Switches {
    pub debug: bool,
    pub covert_sensors: bool,
}

/// The whole truth at one moment, except for the dice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    #[serde(skip, default = "Content::being_read")]
    pub content: &'static Content,
    pub galaxy: Galaxy,
    pub turn: Turn,
    pub switches: Switches,
    pub mission: Mission,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub voyage: Option<Voyage>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub engagement: Option<Box<Engagement>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub war: Option<Box<War>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub versus: Option<Box<Versus>>,
    /// In id order.
    pub ships: Vec<Ship>,
    /// Sorted.
    pub terrain: Vec<Feature>,
}

/// All that is needed to go on with a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    pub scene: Scene,
    pub dice: Dice,
}

impl Scene {
    pub fn bounds(&self) -> Bounds {
        self.galaxy.bounds()
    }

    pub fn ship(&self, id: ShipId) -> Option<&Ship> {
        self.ships.binary_search_by_key(&id, |ship| ship.id).ok().map(|index| &self.ships[index])
    }

    pub fn player(&self) -> Option<&Ship> {
        self.ships.iter().find(|ship| ship.side == Side::Player)
    }

    pub fn enemies(&self) -> impl Iterator<Item = &Ship> {
        self.ships.iter().filter(|ship| ship.side == Side::Enemy)
    }

    /// With those still to arrive.
    pub fn all_ships(&self) -> impl Iterator<Item = &Ship> {
        self.ships.iter().chain(self.mission.reinforcements.iter().map(|wave| &wave.ship))
    }

    pub fn all_ships_mut(&mut self) -> impl Iterator<Item = &mut Ship> {
        self.ships.iter_mut().chain(self.mission.reinforcements.iter_mut().map(|wave| &mut wave.ship))
    }

    /// In id order, with those still to arrive.
    pub(in crate::rules) fn all_enemies_mut(&mut self) -> Vec<&mut Ship> {
        let mut enemies: Vec<_> = self.all_ships_mut().filter(|ship| ship.side == Side::Enemy).collect();
        enemies.sort_by_key(|ship| ship.id);
        enemies
    }

    /// The quadrant that the board shows, in Patrol.
    pub fn quadrant(&self) -> Option<Quadrant> {
        self.voyage.as_ref().map(|voyage| voyage.quadrant)
    }

    pub fn ships_here(&self) -> impl Iterator<Item = &Ship> {
        self.ships.iter().filter(|ship| ship.parts.quadrant == self.quadrant())
    }

    pub fn terrain_here(&self) -> impl Iterator<Item = &Feature> {
        self.terrain.iter().filter(|feature| feature.quadrant == self.quadrant())
    }

    pub fn ship_at(&self, at: Sector) -> Option<&Ship> {
        self.ships_here().find(|ship| ship.at == at)
    }

    pub fn has_terrain(&self, kind: Terrain) -> bool {
        self.terrain_here().any(|feature| feature.kind == kind)
    }

    pub fn terrain_at(&self, at: Sector) -> Option<Terrain> {
        let found = self.terrain.binary_search_by_key(&(self.quadrant(), at), |feature| (feature.quadrant, feature.at));
        found.ok().map(|index| self.terrain[index].kind)
    }

    /// A ship that is lost has no hull.
    pub fn stakes(&self) -> Option<Stakes> {
        let hull = self.player().map_or(0, |ship| ship.parts.hull_now());
        self.engagement.as_ref().map(|battle| Stakes { hull, resolve: battle.resolve })
    }

    pub fn puzzle_goal(&self) -> Option<PuzzleGoal> {
        self.engagement.as_ref()?.goal
    }

    /// A match has none, since its other side is a person.
    pub fn has_debrief(&self) -> bool {
        self.game().has_items() && self.versus.is_none()
    }

    /// `None` unless it is a battle.
    pub fn into_board(self) -> Option<Board> {
        let Self { mission, engagement, ships, terrain, .. } = self;
        Some(Board { mission, engagement: *engagement?, ships, terrain })
    }

    /// How far on the whole game is: the stardate of a War, or else the turn.
    pub fn game_turn(&self) -> u32 {
        let battle = self.war.as_ref().and_then(|war| war.ledger.battle.as_ref()).filter(|_| self.engagement.is_some());
        battle.map_or(self.turn.number, |battle| battle.stardate)
    }

    /// The totals of a battle, or of a whole War so far.
    pub fn deeds(&self) -> Option<Deeds> {
        let (past, present) = (
            self.war.as_ref().map(|war| war.ledger.history.deeds),
            self.engagement.as_ref().map(|battle| battle.deeds),
        );
        past.into_iter().chain(present).reduce(std::ops::Add::add)
    }
}
