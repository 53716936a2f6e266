//! The enemy's turn to fire.

use super::EngagementEvent::Fired;
use super::chain::{Chain, Force};
use super::{Aiming, Attack, EventLog, Position};
use crate::rules::{BasicAction, Shape};

impl Position<'_> {
    /// Every enemy fires, in id order, at whatever is there now. A win stops them. A loss does not, so a preview shows them all.
    pub fn fire(&mut self, log: &mut impl EventLog) {
        let mut is_won = self.is_won();
        for slot in (self.roles.enemies & self.here).iter() {
            let unit = &self.slots[slot];
            let Some((aim, attack)) = unit.aim.zip(unit.parts().attack) else { continue };
            for direction in unit.directions(attack, aim) {
                if self.slots[slot].is_here() && !is_won {
                    let mut chain = Chain::new(self, log);
                    chain.fire_along(slot, attack, Aiming { direction, ..aim });
                    is_won = chain.has_loss && self.is_won();
                }
            }
        }
    }
}

impl<L: EventLog> Chain<'_, '_, L> {
    /// Out of its turn.
    pub fn fire_now(&mut self, slot: usize) {
        let unit = self.slots[slot];
        let Some((attack, aim)) = unit.parts().attack.zip(unit.aim) else { return };
        for direction in unit.directions(attack, aim) {
            if self.slots[slot].is_here() && self.add_link() {
                self.fire_along(slot, attack, Aiming { direction, ..aim });
            }
        }
    }

    fn fire_along(&mut self, owner: usize, attack: Attack, aim: Aiming) {
        let (unit, data, direction) = (&self.slots[owner], attack.kind.data(), aim.direction);
        let (lane, ship, from) = (self.lane(unit, unit.at, attack, aim, self.solid()), unit.ship.id, unit.at);
        if data.shape.locks_on() && lane.struck.is_empty() {
            return;
        }
        let change = unit.kit.change_to(BasicAction::Attack);
        let weapon = change.look.unwrap_or(data.look);
        let damage = attack.damage.max(change.least_damage).saturating_add(change.more_damage);
        self.log.note(|| Fired { ship, weapon, from, to: lane.end.unwrap_or(from.toward(direction)) });
        let sectors = match data.shape {
            Shape::Sweep => lane.covered,
            Shape::Run | Shape::Lob => lane.end.into_iter().collect(),
            Shape::Itself | Shape::Line | Shape::Area | Shape::Jump | Shape::EveryLine => lane.struck,
        };
        let force = Force { direction, look: Some(weapon), damage, ..Force::of(owner) };
        for at in sectors.iter() {
            self.apply(&data.effects, self.target_at(at), force);
        }
    }
}
