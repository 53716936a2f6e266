//! The player's actions: listing those that are allowed, and carrying one out.

use super::EngagementEvent::{Acted, Fired, Hitched, Spent};
use super::capability::{Capability, Refused};
use super::chain::{Chain, Force, Target};
use super::{Action, ActionKind, EventLog, Position};
use crate::rules::{Direction, Effect, Occasion, Sector, SectorSet, Shape, Supply};

/// An action that is allowed, with what was worked out in allowing it.
#[derive(Clone, Copy)]
pub struct AimedAction {
    pub action: Action,
    /// The sector that it works on.
    to: Sector,
    /// Its place among the position's.
    capability: usize,
}

impl Position<'_> {
    pub fn check(&self, action: Action) -> Refused<()> {
        self.check_kind(action.kind())?;
        self.target(action).map(drop)
    }

    /// Every action that is allowed now.
    pub fn actions(&self) -> impl Iterator<Item = Action> + use<> {
        let mut allowed = Vec::new();
        self.list_actions(&mut allowed);
        allowed.into_iter().map(|aimed| aimed.action)
    }

    /// The same, added to a list that a search keeps.
    pub fn list_actions(&self, allowed: &mut Vec<AimedAction>) {
        for (index, capability) in self.capabilities.iter().enumerate() {
            // Most of a search's positions have no power left, so that is asked first.
            if self.cost_of(capability) > self.power || self.check_ready(capability).is_err() {
                continue;
            }
            let mut add = |action, to| allowed.push(AimedAction { action, to, capability: index });
            match capability.kind {
                ActionKind::Use(item) => {
                    self.targets_of_device(capability).iter().for_each(|at| add(Action::Use(item, at), at))
                }
                basic => {
                    for action in basic.actions() {
                        if let Ok(to) = self.target_of_basic(action.direction(), capability) {
                            add(action, to);
                        }
                    }
                }
            }
        }
    }

    /// Carries out an action that has passed [`Self::check`].
    pub fn act(&mut self, action: Action, log: &mut impl EventLog) {
        let Some(capability) = self.capabilities.iter().position(|each| each.kind == action.kind()) else { return };
        let aimed = match action {
            Action::Use(_, at) => Ok(at),
            basic => self.target_of_basic(basic.direction(), &self.capabilities[capability]),
        };
        if let Ok(to) = aimed {
            self.take(AimedAction { action, to, capability }, log);
        }
    }

    /// Carries out one that this position has listed.
    pub fn take(&mut self, AimedAction { action, to, capability }: AimedAction, log: &mut impl EventLog) {
        let capability = self.capabilities[capability];
        let sectors = self.worked_on(action, &capability, to);
        self.power = self.power.saturating_sub(self.cost_of(&capability));
        self.torpedoes = self.torpedoes.saturating_sub((capability.rule.spends == Some(Supply::Torpedo)).into());
        self.count_use(&capability);
        log.note(|| Acted { action, power: self.power, torpedoes: self.torpedoes });
        if let Action::Use(item, _) = action
            && item.is_gift()
        {
            self.spent |= 1 << capability.counter;
            log.note(|| Spent { item });
        }
        Chain::new(self, log).carry_out(&capability, to, sectors);
    }
}

impl<L: EventLog> Chain<'_, '_, L> {
    fn carry_out(&mut self, capability: &Capability, to: Sector, mut sectors: SectorSet) {
        let (owner, ship, from, rule) = (self.player, self.player().ship.id, self.player().at, capability.rule);
        if rule.spends == Some(Supply::Shield) {
            self.set_shields(owner, self.player().layers.shields.saturating_sub(1));
        }
        let ambush = if rule.is_shot { self.drop_cloak() } else { 0 };
        self.begin_action(capability.basic, sectors);

        // Along one line it begins at the far end, so that no ship is pushed into the beam again.
        let backward = (to != from).then(|| Direction::nearest(to, from));
        let next = |sectors: SectorSet| backward.map_or_else(|| sectors.iter().next(), |way| sectors.first_toward(way));
        let mut furthest = None;
        while let Some(at) = next(sectors) {
            sectors.remove(at);
            // An earlier collision may have destroyed it.
            if rule.shape == Shape::EveryLine && !self.solid().contains(at) {
                continue;
            }
            // A strafing run shows a shot for each ship that it passes.
            let is_shown = (furthest.is_none() || rule.shape == Shape::EveryLine) && rule.effects[0] != Effect::Strafe;
            if let Some(weapon) = capability.look().filter(|_| is_shown && !rule.throws()) {
                self.log.note(|| Fired { ship, weapon, from, to: at });
            }
            let target = self.towed.filter(|_| rule.throws()).unwrap_or_else(|| self.target_at(at));
            let (direction, look, reach) = (Direction::nearest(from, at), capability.look(), capability.reach);
            let damage = capability.damage(from.is_adjacent_to(at)).saturating_add(ambush);
            self.apply(&rule.effects, target, Force { owner, direction, look, damage, reach, is_blast: false });
            self.announce(Occasion::Hit, owner, target, direction);
            if let Target::Ship(slot) = target
                && slot != owner
            {
                self.announce(Occasion::Struck, slot, Target::Ship(owner), direction.opposite());
            }
            furthest.get_or_insert((target, direction));
        }
        if let Some((target, direction)) = furthest {
            self.announce(Occasion::LastHit, owner, target, direction);
            self.announce(Occasion::Action, owner, Target::Ship(owner), direction);
        }
        let at = self.place_of_tow();
        if std::mem::replace(&mut self.in_tow, at) != at {
            self.log.note(|| Hitched { at });
        }
    }
}
