//! What a victory or a signal offers, and taking it.

use super::WarEvent::*;
use super::{Fleet, MapPosition, Offer, Reason};
use crate::rules::{Class, Dice, Gain, Item, Price};

/// How many things a victory offers.
const REWARDS: usize = 3;
/// A ship that is short of this much of anything is offered it in place of a second upgrade.
const PRESSING_NEED: u32 = 3;

impl MapPosition {
    /// What the player is to choose from now.
    pub fn rewards(&self) -> &[Gain] {
        self.war.ledger.offers.first().map_or(&[], |offer| &offer.choices)
    }

    /// How things would stand with this reward.
    pub fn with_gain(&self, effect: Gain) -> Self {
        let mut after = self.clone();
        after.happen(Gained { effect, reason: Reason::Reward });
        after
    }

    /// As much of it as there is room for, which may be none.
    pub fn usable_part(&self, effect: Gain) -> Option<Gain> {
        let (hull, ledger) = (self.ship.parts.hull.unwrap_or_default(), &self.war.ledger);
        let part = |by: i32, now: u32, most: u32| Some(by.min(most.saturating_sub(now) as i32)).filter(|&by| by != 0);
        match effect {
            Gain::Hull(by) => part(by, hull.now, hull.max).map(Gain::Hull),
            Gain::Resolve(by) => part(by, ledger.resolve, ledger.full_resolve).map(Gain::Resolve),
            Gain::Torpedoes(0) => None,
            _ => Some(effect),
        }
    }

    pub(super) fn gain(&mut self, effect: Gain, reason: Reason) {
        if let Some(effect) = self.usable_part(effect) {
            self.happen(Gained { effect, reason });
        }
    }

    /// What a reward that is on offer costs. Whatever is taken from a ship is free.
    pub fn price_of(&self, reward: Gain) -> Option<Gain> {
        let is_free = self.war.ledger.offers.first().is_some_and(|offer| offer.prize.is_some());
        let Gain::Module(module) = reward else { return None };
        module.data().price.filter(|_| !is_free).map(Gain::from)
    }

    /// Whether a reward is a module that has no room.
    pub fn needs_slot(&self, reward: Gain) -> bool {
        matches!(reward, Gain::Module(module) if !module.is_upgrade()) && !self.has_free_slot()
    }

    pub(super) fn take(&mut self, choice: usize, replacing: Option<Item>) {
        let Some(&effect) = self.rewards().get(choice) else { return };
        let price = self.price_of(effect);
        self.happen(OfferClosed);
        for gain in price.into_iter().chain([effect]) {
            self.gain(gain, Reason::Reward);
        }
        if let Some(module) = replacing {
            self.stow(module);
        }
        if let (Gain::Module(module), false) = (effect, self.needs_slot(effect)) {
            self.fit(module);
        }
    }

    /// The modules that could yet be salvaged.
    pub(super) fn salvage(&self) -> Vec<Item> {
        let is_salvage = |module: &Item| module.takes_slot() && self.content.owners_of(*module).next().is_none();
        self.content.rewards().filter(is_salvage).filter(|&module| self.can_be_offered(module)).collect()
    }

    pub(super) fn can_be_offered(&self, module: Item) -> bool {
        !self.owns(module) && !self.war.ledger.offers.iter().any(|offer| offer.choices.contains(&Gain::Module(module)))
    }

    /// A flagship gives up upgrades. Any other fleet leaves modules, and upgrades for sale once the slots are full.
    pub(super) fn offer_reward(&mut self, beaten: &Fleet, dice: &mut Dice) {
        let mut upgrades: Vec<_> =
            self.content.rewards().filter(|&module| module.is_upgrade() && self.can_be_offered(module)).collect();
        if beaten.is_flagship() {
            return self.offer(draw(upgrades, None, REWARDS, dice), REWARDS, beaten.ships.first().copied());
        }
        let mut choices = draw(self.salvage(), beaten.salvage, if self.has_free_slot() { 2 } else { 1 }, dice);
        if !self.has_free_slot() {
            // One choice is always free.
            let wants_supply = choices.is_empty() || self.needs().iter().any(|&(need, _)| need >= PRESSING_NEED);
            let room = REWARDS - choices.len() - usize::from(wants_supply);
            upgrades.retain(|module| module.data().price.is_some_and(|price| self.shortage(price.into()).is_none()));
            // So that the same one is not turned down again and again.
            let (met, unmet) =
                upgrades.into_iter().partition(|each| self.war.ledger.history.modules_met.contains(each));
            let unmet = draw(unmet, None, room, dice);
            choices.extend(unmet.iter().copied().chain(draw(met, None, room - unmet.len(), dice)));
        }
        self.offer(choices, REWARDS, None);
    }

    pub(super) fn offer_salvage(&mut self, count: usize, dice: &mut Dice) {
        self.offer(draw(self.salvage(), None, count, dice), count, None);
    }

    /// Supplies make up the number.
    fn offer(&mut self, mut choices: Vec<Gain>, in_all: usize, prize: Option<Class>) {
        choices.extend(self.needs().into_iter().map(|(_, supply)| supply).take(in_all.saturating_sub(choices.len())));
        self.happen(Offered { offer: Offer { choices, prize } });
    }

    /// The supplies that would do some good, each with how much it is needed, the most first.
    fn needs(&self) -> Vec<(u32, Gain)> {
        let (parts, ledger, amounts) = (&self.ship.parts, &self.war.ledger, &self.tuning().supplies);
        let damage = parts.hull.map_or(0, |hull| hull.max - hull.now);
        let mut needs = vec![
            (damage, Gain::Hull(amounts.repair)),
            (ledger.full_resolve.saturating_sub(ledger.resolve), Gain::Resolve(amounts.resolve)),
            (if parts.torpedoes_left() == 0 { PRESSING_NEED } else { 1 }, Gain::Torpedoes(amounts.torpedoes)),
            (1, Gain::Plating(amounts.plating)),
        ];
        needs.retain(|&(need, effect)| need > if matches!(effect, Gain::Hull(_)) { amounts.plating } else { 0 });
        needs.sort_by_key(|&(need, _)| std::cmp::Reverse(need));
        needs
    }
}

/// Up to `count` from the pool, beginning with `promised` if it is there.
fn draw(mut pool: Vec<Item>, promised: Option<Item>, count: usize, dice: &mut Dice) -> Vec<Gain> {
    let mut promised = promised.filter(|module| pool.contains(module));
    let next = || {
        let module = promised.take().or_else(|| dice.pick(&pool))?;
        pool.retain(|&other| other != module);
        Some(Gain::Module(module))
    };
    std::iter::from_fn(next).take(count).collect()
}

impl From<Price> for Gain {
    fn from(price: Price) -> Self {
        match price {
            Price::Hull(amount) => Self::Hull(-i32::from(amount)),
            Price::Resolve(amount) => Self::Resolve(-i32::from(amount)),
            Price::Torpedoes(amount) => Self::Torpedoes(-i32::from(amount)),
            Price::Probes(amount) => Self::Probes(-i32::from(amount)),
        }
    }
}
