//! A War's ledger, and its map's entities as lists.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::super::engagement::Deeds;
use super::{Fleet, FleetId, Front, MapPiece, Place, Signal, Stage, Supernova};
use crate::rules::content::war::{Invader, Level, Site, SiteKind};
use crate::rules::{Class, Encounter, Ending, Fitting, Gain, Item, Pack, Parts, Sector};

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

/// A War without its ledger.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MapPieces {
    fronts: Vec<Front>,
    places: Vec<Place>,
    fleets: Vec<Fleet>,
    signals: Vec<Signal>,
    supernovas: Vec<Supernova>,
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
    pub hold: Vec<Item>,
    /// The modules, fitted or not, that are Mark IIs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mark_twos: Vec<Item>,
    /// Those whose items can be found. A War that began before there were packs has them all.
    #[serde(default = "all_packs", skip_serializing_if = "is_every_pack")]
    pub packs: Vec<Pack>,
    /// Items of those packs that the player has yet to earn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub withheld: Vec<Item>,
    /// What is yet to come of the answers given to signals.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sequels: Vec<Sequel>,
    /// Rewards yet to be chosen from, the first of them now.
    pub offers: Vec<Offer>,
    /// The battle of this stardate, from when it begins until the next stardate does.
    pub battle: Option<CurrentBattle>,
    pub history: History,
}

/// An answer's consequence, which comes at the end of its stardate.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sequel {
    pub stardate: u32,
    pub encounter: Encounter,
    pub choice: usize,
    pub effects: Vec<Gain>,
}

fn is_every_pack(packs: &[Pack]) -> bool {
    packs == Pack::VARIANTS
}

fn all_packs() -> Vec<Pack> {
    Pack::VARIANTS.to_vec()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub choices: Vec<Gain>,
    /// The boarded ship that it comes from, if it does.
    pub prize: Option<Class>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CurrentBattle {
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
    pub modules_met: Vec<Item>,
    pub encounters_met: Vec<Encounter>,
}

impl War {
    pub fn pieces(&self) -> MapPieces {
        let Self { ledger: _, fronts, places, fleets, signals, supernovas } = self.clone();
        MapPieces { fronts, places, fleets, signals, supernovas }
    }

    pub fn set_pieces(&mut self, MapPieces { fronts, places, fleets, signals, supernovas }: MapPieces) {
        *self = Self { ledger: self.ledger.clone(), fronts, places, fleets, signals, supernovas };
    }

    /// Whether a module is among the ship's `own` parts, or in its hold.
    pub(in crate::rules) fn owns(&self, module: Item, own: &Parts) -> bool {
        own.items.has(module) || self.ledger.hold.contains(&module)
    }

    /// A module as it is, or would be, on the ship.
    pub fn fitting(&self, module: Item) -> Fitting {
        Fitting { is_mark_ii: self.ledger.mark_twos.contains(&module), ..module.into() }
    }

    /// Whether this War could give a ship with these parts an item that it lacks, and the ship could use it.
    pub(in crate::rules) fn can_give(&self, item: Item, own: &Parts) -> bool {
        let (data, mut owned) = (item.data(), own.items.all().chain(self.ledger.hold.iter().copied()));
        (data.boarding_only || data.pack.is_none_or(|pack| self.ledger.packs.contains(&pack)))
            && !owned.any(|other| other == item || other.excludes(item))
            && !self.ledger.withheld.contains(&item)
            && own.items.can_use(item.into())
    }

    /// What boarding such a ship would give.
    pub fn prize_from(&self, class: Class, own: &Parts) -> Option<Gain> {
        let module = class.data().prize?;
        if !self.owns(module, own) {
            return self.can_give(module, own).then_some(Gain::Module(module));
        }
        (module.data().mark_ii.is_some() && !self.fitting(module).is_mark_ii).then_some(Gain::MarkTwo(module))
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

    pub fn earth(&self) -> Option<&Place> {
        self.places.iter().find(|place| place.site.kind() == SiteKind::Earth)
    }

    pub fn worlds(&self) -> impl Iterator<Item = &Place> + Clone {
        self.places.iter().filter(|place| place.site.kind() == SiteKind::World)
    }

    /// The stardate of the last stand, while it is still to come.
    pub fn last_stand_due(&self) -> Option<u32> {
        self.fronts
            .iter()
            .find_map(|front| if let Stage::Gathering { arrives } = front.stage { Some(arrives) } else { None })
    }

    pub fn is_last_stand(&self) -> bool {
        self.fronts.iter().any(|front| front.stage == Stage::AtEarth)
    }

    /// The flagship that the battle is against, even once it has been destroyed.
    pub fn flagship_in_battle(&self) -> Option<Class> {
        let fought = &self.ledger.battle.as_ref()?.fleets;
        self.fleets.iter().find(|fleet| fleet.is_flagship() && fought.contains(&fleet.id)).map(|fleet| fleet.ships[0])
    }

    /// What the worlds that are still ours will lend for the last stand.
    pub fn gifts(&self) -> impl Iterator<Item = Item> {
        self.worlds().filter(|place| place.stands()).filter_map(|place| place.site.data().gift)
    }

    pub fn slots(&self) -> usize {
        self.ledger.level.difficulty().slots
    }

    /// How many powers have lost their flagships.
    pub fn withdrawn(&self) -> usize {
        self.fronts.iter().filter(|front| front.stage == Stage::Withdrawn).count()
    }

    pub(in crate::rules) fn entities(&self) -> usize {
        self.fronts.len() + self.places.len() + self.fleets.len() + self.signals.len() + self.supernovas.len()
    }

    pub(in crate::rules) fn is_in_order(&self) -> bool {
        fn rises<T: MapPiece>(pieces: &[T]) -> bool {
            pieces.is_sorted_by(|a, b| a.key() < b.key())
        }
        rises(&self.fronts)
            && rises(&self.places)
            && rises(&self.fleets)
            && rises(&self.signals)
            && rises(&self.supernovas)
    }
}

/// Puts a piece in its place in a list, instead of any with its key.
pub(in crate::rules) fn put<T: MapPiece>(pieces: &mut Vec<T>, piece: T) {
    match pieces.binary_search_by_key(&piece.key(), T::key) {
        Ok(index) => pieces[index] = piece,
        Err(index) => pieces.insert(index, piece),
    }
}
