//! Which enemies the player has laid eyes on, for telling when there is a new contact.

use crate::rules::{ShipId, View};

/// Both lists are in id order.
#[derive(Clone, Debug)]
pub struct Sightings {
    in_sight: Vec<ShipId>,
    /// With those that have shown themselves and hidden again.
    ever: Vec<ShipId>,
}

impl Sightings {
    pub fn of(view: &View) -> Self {
        let in_sight: Vec<_> = view.enemies().map(|enemy| enemy.id).collect();
        let glimpsed = view.contacts.iter().filter(|contact| contact.parts.last_seen.is_some());
        let mut ever: Vec<_> = glimpsed.map(|contact| contact.id).chain(in_sight.iter().copied()).collect();
        ever.sort_unstable();
        Self { in_sight, ever }
    }

    pub fn has_new_since(&self, earlier: &Self) -> bool {
        let has_new = |now: &[ShipId], before: &[ShipId]| now.iter().any(|id| before.binary_search(id).is_err());
        has_new(&self.in_sight, &earlier.in_sight) || has_new(&self.ever, &earlier.ever)
    }
}
