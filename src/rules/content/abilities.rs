//! What a scenario, the editor and the inspector can add to a ship by name.

use super::Content;
use crate::rules::{Fit, Fitting, Item, PartRow, Parts, Rules, Side};

#[derive(Clone, Copy)]
pub enum Ability {
    Part(&'static PartRow),
    Item(Item),
    MarkTwo(Item),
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
        let improved = items.iter().copied().filter(|item| side == Side::Player && item.data().mark_ii.is_some());
        parts.chain(items.iter().copied().map(Ability::Item)).chain(improved.map(Ability::MarkTwo)).collect()
    }
}

impl Ability {
    pub fn key(self) -> &'static str {
        match self {
            Self::Part(row) => row.key,
            Self::Item(item) => item.ability(),
            Self::MarkTwo(item) => item.data().mark_ii.as_ref().map_or(item.ability(), |mark| &mark.ability),
        }
    }

    pub fn is_in(self, parts: &Parts) -> bool {
        match self {
            Self::Part(row) => (row.is_in)(parts),
            Self::Item(item) => parts.items.has(item),
            Self::MarkTwo(item) => parts.items.fitting(item).is_some_and(|fitting| fitting.is_mark_ii),
        }
    }

    pub fn set(self, parts: &mut Parts, is_wanted: bool) {
        match self {
            Self::Part(row) => (row.set)(parts, is_wanted),
            Self::Item(item) if is_wanted => parts.fit(item),
            Self::Item(item) => parts.remove(item),
            Self::MarkTwo(item) if is_wanted => {
                parts.items.insert(Fitting::mark_ii(item));
                parts.fit(item);
            }
            Self::MarkTwo(item) if self.is_in(parts) => parts.items.insert(item.into()),
            Self::MarkTwo(_) => {}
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
        let improved = self.items.fittings.iter().filter(|fitting| fitting.is_mark_ii);
        let marks = improved.map(|fitting| (Ability::MarkTwo(fitting.item).key(), serde_json::json!({})));
        let parts = PartRow::all().filter(|row| row.fit == Fit::Ability);
        parts.filter_map(|row| Some((row.key, (row.to_json)(self)?))).chain(items).chain(marks).collect()
    }
}
