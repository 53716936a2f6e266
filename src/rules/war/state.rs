//! A War as plain data, and the way between that and the world.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use serde::{Deserialize, Serialize};

use super::map::MapPiece;
use super::{Effect, Encounter, Fleet, FleetId, Front, Invader, Level, Place, Signal, Site, Stage, Supernova};
use crate::rules::engagement::{Deeds, Module};
use crate::rules::{Class, Ending, Parts, Sector};

/// The map's entities, each kind in order, and the one resource.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct War {
    pub ledger: Ledger,
    pub fronts: Vec<Front>,
    pub places: Vec<Place>,
    pub fleets: Vec<Fleet>,
    pub signals: Vec<Signal>,
    pub supernovas: Vec<Supernova>,
}

/// All that is not on the map or on the ship.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ledger {
    pub level: Level,
    /// A battle takes it over, and hands back what is left.
    pub resolve: u32,
    pub full_resolve: u32,
    pub probes: u32,
    /// The modules that are owned and not fitted.
    pub hold: Vec<Module>,
    /// Rewards yet to be chosen from, the first of them now.
    pub offers: Vec<Offer>,
    /// The battle of this stardate, from when it begins until the next stardate does.
    pub battle: Option<Battle>,
    pub history: History,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub choices: Vec<Effect>,
    /// The boarded ship that it comes from, if it does.
    pub prize: Option<Class>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Battle {
    pub at: Sector,
    pub stardate: u32,
    pub fleets: Vec<FleetId>,
    pub report: Option<Report>,
}

/// How a battle went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Report {
    pub ending: Ending,
    pub deeds: Deeds,
    pub prizes: Vec<Class>,
    pub met_goal: bool,
    /// What the marked ship had left, if it came through.
    pub marked_hull: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct History {
    pub battles: u32,
    pub victories: u32,
    pub fleets_launched: u32,
    /// With the hull and the resolve that were lost on the map.
    pub deeds: Deeds,
    pub ships_met: Vec<Class>,
    pub modules_met: Vec<Module>,
    pub encounters_met: Vec<Encounter>,
}

impl War {
    /// Whether a module is among the ship's `own` parts, or in its hold.
    pub(super) fn owns(&self, module: Module, own: &Parts) -> bool {
        module.is_in(own) || self.ledger.hold.contains(&module)
    }

    /// The module that boarding such a ship would give, unless it is owned already.
    pub fn prize_from(&self, class: Class, own: &Parts) -> Option<Module> {
        Module::signature_of(class).filter(|&module| !self.owns(module, own))
    }

    pub fn place(&self, site: Site) -> Option<&Place> {
        self.places.iter().find(|place| place.site == site)
    }

    pub fn place_at(&self, at: Sector) -> Option<&Place> {
        self.places.iter().find(|place| place.at == at)
    }

    pub fn fleet(&self, id: FleetId) -> Option<&Fleet> {
        self.fleets.iter().find(|fleet| fleet.id == id)
    }

    pub fn fleets_at(&self, at: Sector) -> impl Iterator<Item = &Fleet> + Clone {
        self.fleets.iter().filter(move |fleet| fleet.at == at)
    }

    pub fn front(&self, invader: Invader) -> Option<&Front> {
        self.fronts.iter().find(|front| front.invader == invader)
    }

    pub fn signal_at(&self, at: Sector) -> Option<&Signal> {
        self.signals.iter().find(|signal| signal.at == at)
    }

    pub fn supernova_at(&self, at: Sector) -> Option<&Supernova> {
        self.supernovas.iter().find(|supernova| supernova.at == at)
    }

    /// How many powers have lost their flagships.
    pub fn withdrawn(&self) -> usize {
        self.fronts.iter().filter(|front| front.stage == Stage::Withdrawn).count()
    }

    pub(in crate::rules) fn entities(&self) -> usize {
        self.fronts.len() + self.places.len() + self.fleets.len() + self.signals.len() + self.supernovas.len()
    }

    pub(super) fn is_in_order(&self) -> bool {
        fn rises<T: MapPiece>(pieces: &[T]) -> bool {
            pieces.is_sorted_by(|a, b| a.key() < b.key())
        }
        rises(&self.fronts)
            && rises(&self.places)
            && rises(&self.fleets)
            && rises(&self.signals)
            && rises(&self.supernovas)
    }

    /// Makes the world's War this one. A piece that is there already keeps its entity.
    pub(in crate::rules) fn write(&self, world: &mut World) {
        world.insert_resource(self.ledger.clone());
        write(&self.fronts, world);
        write(&self.places, world);
        write(&self.fleets, world);
        write(&self.signals, world);
        write(&self.supernovas, world);
    }
}

/// Puts a piece in its place in a list, instead of any with its key.
pub(super) fn put<T: MapPiece>(pieces: &mut Vec<T>, piece: T) {
    match pieces.binary_search_by_key(&piece.key(), T::key) {
        Ok(index) => pieces[index] = piece,
        Err(index) => pieces.insert(index, piece),
    }
}

fn write<T: MapPiece>(pieces: &[T], world: &mut World) {
    let (mut new, mut gone): (Vec<_>, Vec<_>) = (pieces.iter().collect(), Vec::new());
    for (entity, mut old) in world.query::<(Entity, &mut T)>().iter_mut(world) {
        match new.iter().position(|piece| piece.key() == old.key()) {
            Some(index) => drop(old.set_if_neq(new.remove(index).clone())),
            None => gone.push(entity),
        }
    }
    gone.into_iter().for_each(|entity| _ = world.despawn(entity));
    new.into_iter().for_each(|piece| _ = world.spawn((Name::new(piece.label()), piece.clone())));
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
    pub fn war(&self) -> Option<War> {
        fn read<T: MapPiece>(query: &Query<&T>) -> Vec<T> {
            let mut pieces: Vec<T> = query.iter().cloned().collect();
            pieces.sort_by_key(T::key);
            pieces
        }
        Some(War {
            ledger: self.ledger.as_deref()?.clone(),
            fronts: read(&self.fronts),
            places: read(&self.places),
            fleets: read(&self.fleets),
            signals: read(&self.signals),
            supernovas: read(&self.supernovas),
        })
    }
}
