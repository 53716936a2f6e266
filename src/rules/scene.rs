//! The game's entities and resources copied out as plain data, and put back.

use super::war::{Ledger, War, WarQuery};
use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::engagement::Engagement;
use super::patrol::Voyage;
use super::rule_set::RuleSet;
use super::ship::ShipQuery;
use super::versus::Versus;
use super::{Bounds, Dice, Feature, Mission, Quadrant, Rules, Sector, Ship, ShipId, Side, Switches, Terrain, Turn};

/// Which game is played, and on how large a board.
#[derive(Resource, Reflect, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[reflect(Resource)]
#[serde(deny_unknown_fields)]
pub struct Galaxy {
    pub rules: Rules,
    pub size: i32,
}

impl Galaxy {
    pub const SIZES: std::ops::RangeInclusive<i32> = 2..=100;

    pub fn bounds(self) -> Bounds {
        let first = self.rules.rule_set().first_row;
        Bounds { first, last: first + self.size - 1 }
    }
}

/// The whole truth at one moment, except for the dice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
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

    pub fn rule_set(&self) -> &'static RuleSet {
        self.galaxy.rules.rule_set()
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

    /// The quadrant that the board shows, in Patrol.
    pub fn quadrant(&self) -> Option<Quadrant> {
        self.voyage.as_ref().map(|voyage| voyage.quadrant)
    }

    pub fn ships_here(&self) -> impl Iterator<Item = &Ship> {
        self.ships.iter().filter(|ship| ship.parts.patrol.quadrant == self.quadrant())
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

    pub(super) fn spawn(&self, world: &mut World) {
        world.insert_resource(self.galaxy);
        world.insert_resource(self.turn);
        world.insert_resource(self.switches);
        world.insert_resource(self.mission.clone());
        match &self.voyage {
            Some(voyage) => world.insert_resource(voyage.clone()),
            None => drop(world.remove_resource::<Voyage>()),
        }
        match &self.engagement {
            Some(engagement) => world.insert_resource(Engagement::clone(engagement)),
            None => drop(world.remove_resource::<Engagement>()),
        }
        match &self.versus {
            Some(versus) => world.insert_resource(Versus::clone(versus)),
            None => drop(world.remove_resource::<Versus>()),
        }
        match &self.war {
            Some(war) => war.write(world),
            None => drop(world.remove_resource::<Ledger>()),
        }
        self.ships.iter().for_each(|ship| ship.spawn(world));
        self.terrain.iter().for_each(|feature| feature.spawn(world));
    }
}

/// Read access to everything that a [`Scene`] holds.
#[derive(bevy_ecs::system::SystemParam)]
pub(super) struct SceneQuery<'w, 's> {
    galaxy: Res<'w, Galaxy>,
    turn: Res<'w, Turn>,
    switches: Res<'w, Switches>,
    mission: Res<'w, Mission>,
    voyage: Option<Res<'w, Voyage>>,
    engagement: Option<Res<'w, Engagement>>,
    war: WarQuery<'w, 's>,
    versus: Option<Res<'w, Versus>>,
    ships: Query<'w, 's, ShipQuery>,
    terrain: Query<'w, 's, (&'static Terrain, &'static Sector, Option<&'static Quadrant>)>,
}

impl SceneQuery<'_, '_> {
    pub fn scene(&self) -> Scene {
        let mut ships: Vec<Ship> = self.ships.iter().map(|ship| ship.to_ship()).collect();
        ships.sort_unstable_by_key(|ship| ship.id);
        let features =
            self.terrain.iter().map(|(&kind, &at, quadrant)| Feature { quadrant: quadrant.copied(), at, kind });
        let mut terrain: Vec<Feature> = features.collect();
        terrain.sort_unstable();
        Scene {
            galaxy: *self.galaxy,
            turn: *self.turn,
            switches: *self.switches,
            mission: self.mission.clone(),
            voyage: self.voyage.as_deref().cloned(),
            engagement: self.engagement.as_deref().cloned().map(Box::new),
            war: self.war.war().map(Box::new),
            versus: self.versus.as_deref().cloned().map(Box::new),
            ships,
            terrain,
        }
    }
}
