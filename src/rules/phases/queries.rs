//! Reading the game out of the world.

use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;
use bevy_ecs::system::SystemParam;

use crate::rules::state::engagement::Engagement;
use crate::rules::state::patrol::Voyage;
use crate::rules::state::versus::Versus;
use crate::rules::state::war::{Fleet, Front, Ledger, MapPiece, Place, Signal, Supernova, War};
use crate::rules::{
    Class, Content, Feature, Fitting, Fittings, Galaxy, Mission, PartsQuery, Quadrant, Scene, Sector, Ship, ShipId,
    Side, Switches, Terrain, Turn,
};

/// Where each piece of terrain is, for the systems of the one-board games.
#[derive(bevy_ecs::system::SystemParam)]
pub(in crate::rules) struct TerrainQuery<'w, 's> {
    // A ship has a `Sector` too, and systems that move ships also read the map.
    features: Query<'w, 's, (&'static Terrain, &'static Sector), Without<ShipId>>,
}

impl TerrainQuery<'_, '_> {
    pub fn all(&self, kind: Terrain) -> impl Iterator<Item = Sector> {
        self.features.iter().filter(move |(terrain, _)| **terrain == kind).map(|(_, at)| *at)
    }

    pub fn has(&self, kind: Terrain, at: Sector) -> bool {
        self.all(kind).any(|sector| sector == at)
    }

    pub fn obstacles(&self) -> impl Iterator<Item = Sector> {
        self.features.iter().filter(|(terrain, _)| terrain.blocks()).map(|(_, at)| *at)
    }
}

/// The tables that the game in the world is played with.
#[derive(Resource)]
pub(in crate::rules) struct Tables(pub &'static Content);

#[derive(QueryData)]
struct ShipQuery {
    id: &'static ShipId,
    class: &'static Class,
    side: &'static Side,
    at: &'static Sector,
    parts: PartsQuery,
    items: Option<&'static Fittings>,
}

/// Read access to one board: all that a battle needs.
#[derive(SystemParam)]
pub(in crate::rules) struct BoardQuery<'w, 's> {
    tables: Res<'w, Tables>,
    galaxy: Res<'w, Galaxy>,
    turn: Res<'w, Turn>,
    switches: Res<'w, Switches>,
    mission: Res<'w, Mission>,
    engagement: Option<Res<'w, Engagement>>,
    ships: Query<'w, 's, ShipQuery>,
    items: Query<'w, 's, &'static Fitting>,
    terrain: Query<'w, 's, (&'static Terrain, &'static Sector, Option<&'static Quadrant>)>,
}

impl BoardQuery<'_, '_> {
    /// With nothing of the game around the board.
    pub fn scene(&self) -> Scene {
        let ship = |ship: ShipQueryItem| {
            let items =
                ship.items.map(|items| self.items.iter_many(items.iter()).copied().collect()).unwrap_or_default();
            Ship { id: *ship.id, class: *ship.class, side: *ship.side, at: *ship.at, parts: ship.parts.cloned(items) }
        };
        let mut ships: Vec<Ship> = self.ships.iter().map(ship).collect();
        ships.sort_unstable_by_key(|ship| ship.id);
        let features =
            self.terrain.iter().map(|(&kind, &at, quadrant)| Feature { quadrant: quadrant.copied(), at, kind });
        let mut terrain: Vec<Feature> = features.collect();
        terrain.sort_unstable();
        Scene {
            content: self.tables.0,
            galaxy: *self.galaxy,
            turn: *self.turn,
            switches: *self.switches,
            mission: self.mission.clone(),
            voyage: None,
            engagement: self.engagement.as_deref().cloned().map(Box::new),
            war: None,
            versus: None,
            ships,
            terrain,
        }
    }
}

/// Read access to everything that a [`War`] holds.
#[derive(SystemParam)]
pub(in crate::rules) struct WarQuery<'w, 's> {
    ledger: Option<Res<'w, Ledger>>,
    fronts: Query<'w, 's, &'static Front>,
    places: Query<'w, 's, &'static Place>,
    fleets: Query<'w, 's, &'static Fleet>,
    signals: Query<'w, 's, &'static Signal>,
    supernovas: Query<'w, 's, &'static Supernova>,
}

impl WarQuery<'_, '_> {
    pub fn war(&self) -> Option<Box<War>> {
        fn read<T: MapPiece>(query: &Query<&T>) -> Vec<T> {
            let mut pieces: Vec<T> = query.iter().cloned().collect();
            pieces.sort_by_key(T::key);
            pieces
        }
        Some(Box::new(War {
            ledger: self.ledger.as_deref()?.clone(),
            fronts: read(&self.fronts),
            places: read(&self.places),
            fleets: read(&self.fleets),
            signals: read(&self.signals),
            supernovas: read(&self.supernovas),
        }))
    }
}

/// Read access to everything that a [`Scene`] holds.
#[derive(SystemParam)]
pub(in crate::rules) struct SceneQuery<'w, 's> {
    board: BoardQuery<'w, 's>,
    voyage: Option<Res<'w, Voyage>>,
    war: WarQuery<'w, 's>,
    versus: Option<Res<'w, Versus>>,
}

impl SceneQuery<'_, '_> {
    pub fn scene(&self) -> Scene {
        Scene {
            voyage: self.voyage.as_deref().cloned(),
            war: self.war.war(),
            versus: self.versus.as_deref().cloned().map(Box::new),
            ..self.board.scene()
        }
    }
}
