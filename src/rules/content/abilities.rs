//! What a scenario, the editor and the inspector can add to a ship by name.

use super::Content;
use crate::rules::{Fit, Item, PartRow, Parts, Rules, Side};

#[derive(Clone, Copy)]
pub enum Ability {
    Part(&'static PartRow),
    Item(Item),
}

impl Content {
    /// On the player's ship, a component that a module lends goes by that module.
    pub fn abilities(&self, rules: Rules, side: Side) -> Vec<Ability> {
        let is_offered = |item: &Item| match item.data().lends {
            Some(_) => side == Side::Player && !item.is_trait(),
            None => item.suits(side),
        };
        let items: Vec<_> = self.items.iter().copied().filter(|_| rules.has_items()).filter(is_offered).collect();
        let parts = PartRow::all().filter(|row| row.fit == Fit::Ability && row.is_allowed(rules, side));
        let parts = parts.filter(|row| items.iter().all(|item| item.ability() != row.key)).map(Ability::Part);
        parts.chain(items.iter().copied().map(Ability::Item)).collect()
    }
}

impl Ability {
    pub fn key(self) -> &'static str {
        match self {
            Self::Part(row) => row.key,
            Self::Item(item) => item.ability(),
        }
    }

    pub fn is_in(self, parts: &Parts) -> bool {
        match self {
            Self::Part(row) => (row.is_in)(parts),
            Self::Item(item) => parts.items.has(item),
        }
    }

    pub fn set(self, parts: &mut Parts, is_wanted: bool) {
        match self {
            Self::Part(row) => (row.set)(parts, is_wanted),
            Self::Item(item) if is_wanted => parts.fit(item),
            Self::Item(item) => parts.remove(item),
        }
    }
}

impl Parts {
    /// Each that it has, with its number or its fields.
    pub fn abilities_json(&self) -> serde_json::Value {
        let items = self.items.fittings.iter().filter(|fitting| fitting.item.data().lends.is_none()).map(|fitting| {
            let rating = fitting.item.data().rating.map(|_| fitting.rating());
            (fitting.item.ability(), rating.map_or(serde_json::json!({}), Into::into))
        });
        let parts = PartRow::all().filter(|row| row.fit == Fit::Ability);
        parts.filter_map(|row| Some((row.key, (row.to_json)(self)?))).chain(items).collect()
    }
}
