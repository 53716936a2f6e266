//! Plain questions about a ship's parts, and fitting its items.

use super::{BorgAdaptation, Cloak, Item, Lent, Parts, TranswarpRange};
use crate::rules::{Layers, WeaponHits};

impl Parts {
    pub fn hull_now(&self) -> u32 {
        self.hull.map_or(0, |hull| hull.now)
    }

    pub fn shields_now(&self) -> u32 {
        self.shields.map_or(0, |shields| shields.now)
    }

    pub fn torpedoes_left(&self) -> u32 {
        self.photon_torpedoes.map_or(0, |torpedoes| torpedoes.now)
    }

    pub fn layers(&self) -> Layers {
        Layers { shields: self.shields_now(), hull: self.hull_now() }
    }

    pub fn range(&self) -> u32 {
        TranswarpRange::or_one(self.transwarp_range.as_ref())
    }

    pub fn is_cloaked(&self) -> bool {
        self.cloak.is_some_and(|cloak| cloak.engaged)
    }

    pub fn total_energy(&self) -> f64 {
        self.energy.map_or(0.0, |energy| energy.now)
    }

    pub fn energy_in_shields(&self) -> f64 {
        self.shield_energy.map_or(0.0, |shields| shields.0)
    }

    pub fn free_energy(&self) -> f64 {
        (self.total_energy() - self.energy_in_shields()).max(0.0)
    }

    /// Whether it is built to be flown by the player in an Engagement.
    pub fn has_power(&self) -> bool {
        self.power.is_some()
    }

    pub fn has_lent(&self, lent: Lent) -> bool {
        match lent {
            Lent::Cloak => self.cloak.is_some(),
            Lent::TranswarpRange(_) => self.transwarp_range.is_some(),
            Lent::BorgAdaptation(_) => self.borg_adaptation.is_some(),
        }
    }

    /// Whether it has the item, or the component that is all that the item would give it.
    pub fn has_use_of(&self, item: Item) -> bool {
        self.items.has(item) || item.data().lends.is_some_and(|lent| self.has_lent(lent))
    }

    pub fn fit(&mut self, item: Item) {
        self.fit_lending(item, item.data().lends);
    }

    pub fn remove(&mut self, item: Item) {
        self.remove_lending(item, item.data().lends);
    }

    /// It keeps any such item and component that it has.
    pub(in crate::rules) fn fit_lending(&mut self, item: Item, lent: Option<Lent>) {
        if !self.items.has(item) {
            self.items.insert(item.into());
        }
        match lent.filter(|&lent| !self.has_lent(lent)) {
            Some(Lent::Cloak) => self.cloak = Some(Cloak::default()),
            Some(Lent::TranswarpRange(range)) => self.transwarp_range = Some(TranswarpRange(range)),
            Some(Lent::BorgAdaptation(phasers)) => {
                let weapons = WeaponHits { phasers, torpedo: 0 };
                self.borg_adaptation = Some(BorgAdaptation { hits: Vec::new(), weapons });
            }
            None => {}
        }
    }

    pub(in crate::rules) fn remove_lending(&mut self, item: Item, lent: Option<Lent>) {
        self.items.remove(item);
        match lent {
            Some(Lent::Cloak) => self.cloak = None,
            Some(Lent::TranswarpRange(_)) => self.transwarp_range = None,
            Some(Lent::BorgAdaptation(_)) => self.borg_adaptation = None,
            None => {}
        }
    }

    /// For parts that were written by hand, which name an item and not what it lends.
    pub fn add_lent(&mut self) {
        self.items.clone().all().for_each(|item| self.fit(item));
    }
}
