//! What a victory or a signal offers, and taking it.

use super::WarEvent::*;
use super::{Fleet, MapPosition, Offer, Reason};
use crate::rules::{Class, Dice, Gain, Item, Price};

/// How many things a victory offers.
const REWARDS: usize = 3;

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
        match effect {
            Gain::Module(module) if !self.needs_slot(effect) => self.fit(module),
            Gain::MarkTwo(module) if self.ship.parts.items.has(module) => self.fit(module),
            _ => {}
        }
    }

    /// The items that could yet be found.
    fn findable(&self) -> impl Iterator<Item = Item> {
        let is_free = |item: &Item| !item.data().boarding_only && !self.is_on_offer(Gain::Module(*item));
        self.content.rewards().filter(is_free).filter(|&item| self.war.can_give(item, &self.ship.parts))
    }

    pub(super) fn salvage(&self) -> Vec<Item> {
        self.findable().filter(|item| item.takes_slot()).collect()
    }

    pub(super) fn is_on_offer(&self, gain: Gain) -> bool {
        self.war.ledger.offers.iter().any(|offer| offer.choices.contains(&gain))
    }

    pub(super) fn offer_reward(&mut self, beaten: &Fleet, dice: &mut Dice) {
        if beaten.is_flagship() {
            return self.offer(self.flagships_reward(dice), REWARDS, beaten.ships.first().copied());
        }
        // One choice is always free, one builds on what the ship has, and one needs no slot.
        let mut choices = draw(self.salvage(), beaten.salvage, 1, dice);
        if choices.is_empty() {
            choices.extend(self.needed_supplies().first());
        }
        let is_affordable = |item: &Item| item.data().price.is_none_or(|price| self.shortage(price.into()).is_none());
        let is_linked = |item: &Item| self.ship.parts.items.links_with((*item).into()).next().is_some();
        let pool: Vec<_> = self.findable().filter(|item| !item.breaks_rules()).filter(is_affordable).collect();
        choices.extend(self.draw_new(&pool, &choices, is_linked, dice));
        choices.extend(self.draw_new(&pool, &choices, |item| item.is_upgrade(), dice));
        self.offer(choices, REWARDS, None);
    }

    /// A rule-breaker, and upgrades.
    fn flagships_reward(&self, dice: &mut Dice) -> Vec<Gain> {
        let (breakers, upgrades) =
            self.findable().filter(|item| item.is_upgrade()).partition(|item| item.breaks_rules());
        let mut choices = draw(upgrades, None, REWARDS, dice);
        let breaker = draw(breakers, None, 1, dice);
        choices.truncate(REWARDS - breaker.len());
        choices.into_iter().chain(breaker).collect()
    }

    /// One that has not been turned down before if there is any, and then one that is wanted.
    fn draw_new(
        &self,
        pool: &[Item],
        drawn: &[Gain],
        is_wanted: impl Fn(&Item) -> bool,
        dice: &mut Dice,
    ) -> Option<Gain> {
        let left = || pool.iter().copied().filter(|&item| !drawn.contains(&Gain::Module(item)));
        let rank = |item: &Item| (!self.war.ledger.history.modules_met.contains(item), is_wanted(item));
        let best = left().map(|item| rank(&item)).max()?;
        dice.pick_among(left().filter(|item| rank(item) == best)).map(Gain::Module)
    }

    pub(super) fn offer_salvage(&mut self, count: usize, dice: &mut Dice) {
        self.offer(draw(self.salvage(), None, count, dice), count, None);
    }

    /// Supplies make up the number.
    fn offer(&mut self, mut choices: Vec<Gain>, in_all: usize, prize: Option<Class>) {
        let supplies: Vec<_> = self.needed_supplies().into_iter().filter(|supply| !choices.contains(supply)).collect();
        choices.extend(supplies.into_iter().take(in_all.saturating_sub(choices.len())));
        self.happen(Offered { offer: Offer { choices, prize } });
    }

    /// The supplies that would do some good, the most needed first.
    fn needed_supplies(&self) -> Vec<Gain> {
        let (parts, ledger, amounts) = (&self.ship.parts, &self.war.ledger, &self.tuning().supplies);
        // A starbase is about to mend it for nothing.
        let damage = parts.hull.filter(|_| self.dock_at(self.ship.at).is_none()).map_or(0, |hull| hull.max - hull.now);
        let mut needs = vec![
            (damage, Gain::Hull(amounts.repair)),
            (ledger.full_resolve.saturating_sub(ledger.resolve), Gain::Resolve(amounts.resolve)),
            (if parts.torpedoes_left() == 0 { 3 } else { 1 }, Gain::Torpedoes(amounts.torpedoes)),
            (1, Gain::Plating(amounts.plating)),
        ];
        needs.retain(|&(need, effect)| {
            need > if matches!(effect, Gain::Hull(_)) { amounts.plating.unsigned_abs() } else { 0 }
        });
        needs.sort_by_key(|&(need, _)| std::cmp::Reverse(need));
        needs.into_iter().map(|(_, supply)| supply).collect()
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
            Price::Hull(amount) => Self::Plating(-i32::from(amount)),
            Price::Resolve(amount) => Self::Resolve(-i32::from(amount)),
            Price::Torpedoes(amount) => Self::Torpedoes(-i32::from(amount)),
            Price::Probes(amount) => Self::Probes(-i32::from(amount)),
        }
    }
}
