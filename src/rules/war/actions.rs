//! The player's orders on the map: which are allowed, and what each does.

use super::WarEvent::*;
use super::{Fleet, Lure, MAP, MapPosition, WarOrder, WarRefusal};
use crate::rules::{Choice, Dice, Direction, Gain, Item, Prompt, Refusal, Sector};

impl WarOrder {
    /// The question that it answers.
    pub fn prompt(self) -> Prompt {
        match self {
            Self::Warp(_) | Self::Wait | Self::Chart(_) | Self::Decoy(_) => Prompt::Course,
            Self::Take { .. } => Prompt::Reward,
            Self::Choose(_) => Prompt::Signal,
            Self::Fit(_) | Self::Stow(_) | Self::Undock => Prompt::Refit,
        }
    }
}

impl MapPosition {
    pub fn check(&self, order: WarOrder) -> Result<(), Refusal> {
        let ledger = &self.war.ledger;
        let check_stowing = |module: Item| match self.ship.parts.items.has(module) {
            true => (!module.takes_slot()).then_some(WarRefusal::Permanent),
            false => Some(WarRefusal::NotFitted),
        };
        let refusal = match order {
            WarOrder::Warp(at) | WarOrder::Decoy(at) if !MAP.contains(at) => return Err(Refusal::OffGalaxy(MAP)),
            WarOrder::Warp(to) if to == self.ship.at => Some(WarRefusal::AlreadyThere),
            WarOrder::Warp(to) => self.check_course(to).err(),
            WarOrder::Wait => self.check_course(self.ship.at).err(),
            WarOrder::Chart(_) | WarOrder::Decoy(_) if ledger.probes == 0 => Some(WarRefusal::NoProbes),
            WarOrder::Chart(bearing) => self.signals_toward(bearing).is_empty().then_some(WarRefusal::NothingToChart),
            WarOrder::Decoy(at) if self.is_burnt(at) => Some(WarRefusal::Burnt),
            WarOrder::Decoy(at) if !self.is_empty(at) => Some(WarRefusal::NotEmpty),
            WarOrder::Decoy(at) => {
                self.lured_by(at).is_none().then_some(WarRefusal::NothingToLure(self.tuning().decoy_range))
            }
            WarOrder::Take { choice, replacing } => match (self.rewards().get(choice), replacing) {
                (None, _) => Some(WarRefusal::NoSuchChoice(self.rewards().len())),
                (Some(Gain::Module(new)), Some(old)) if !new.is_upgrade() => check_stowing(old),
                (Some(_), Some(_)) => Some(WarRefusal::NotAModule),
                (Some(&reward), None) => self.price_of(reward).and_then(|price| self.shortage(price)),
            },
            WarOrder::Choose(choice) => {
                let answers = self.answers_at(self.ship.at);
                let shortage = |answer: &Choice| answer.effects.iter().find_map(|&effect| self.shortage(effect));
                let lack = |answer: &Choice| {
                    answer.needs.is_some_and(|need| !self.meets(need)).then_some(WarRefusal::Unqualified)
                };
                answers
                    .get(choice)
                    .map_or(Some(WarRefusal::NoSuchChoice(answers.len())), |answer| lack(answer).or(shortage(answer)))
            }
            WarOrder::Fit(module) if !ledger.hold.contains(&module) => Some(WarRefusal::NotInHold),
            WarOrder::Fit(_) => (!self.has_free_slot()).then_some(WarRefusal::SlotsFull),
            WarOrder::Stow(module) => check_stowing(module),
            WarOrder::Undock => None,
        };
        refusal.map_or(Ok(()), |refusal| Err(refusal.into()))
    }

    pub(super) fn check_course(&self, to: Sector) -> Result<(), WarRefusal> {
        match self.war.supernova_at(to) {
            _ if self.war.is_last_stand() => {
                self.war.earth().filter(|earth| earth.at == to).map(drop).ok_or(WarRefusal::LastStand)
            }
            _ if self.ship.at.steps_to(to) > self.tuning().warp_range => {
                Err(WarRefusal::TooFar(self.tuning().warp_range))
            }
            Some(supernova) if supernova.stardate < self.stardate => Err(WarRefusal::Burnt),
            Some(supernova) if supernova.stardate == self.stardate => Err(WarRefusal::AboutToErupt),
            _ => Ok(()),
        }
    }

    /// Every order that is allowed at this prompt.
    pub fn orders(&self, prompt: Prompt) -> Vec<WarOrder> {
        let fitted = || self.ship.parts.items.modules();
        let mut orders: Vec<_> = match prompt {
            Prompt::Reward => {
                let ways = |choice| {
                    [None]
                        .into_iter()
                        .chain(fitted().map(Some))
                        .map(move |replacing| WarOrder::Take { choice, replacing })
                };
                (0..self.rewards().len()).flat_map(ways).collect()
            }
            Prompt::Signal => (0..self.answers_at(self.ship.at).len()).map(WarOrder::Choose).collect(),
            Prompt::Refit => {
                let fits = self.war.ledger.hold.iter().map(|&module| WarOrder::Fit(module));
                fits.chain(fitted().map(WarOrder::Stow)).chain([WarOrder::Undock]).collect()
            }
            _ => {
                let probes = Direction::ALL.map(WarOrder::Chart).into_iter().chain(MAP.sectors().map(WarOrder::Decoy));
                self.reach().map(|to| self.course_to(to)).chain(probes).collect()
            }
        };
        orders.retain(|&order| self.check(order).is_ok());
        orders
    }

    pub fn course_to(&self, to: Sector) -> WarOrder {
        if to == self.ship.at { WarOrder::Wait } else { WarOrder::Warp(to) }
    }

    pub(super) fn set_course(&mut self, to: Sector) {
        self.happen(CourseTaken { from: self.ship.at, to });
    }

    pub(super) fn chart(&mut self, bearing: Direction, dice: &mut Dice) {
        let (here, signals) = (self.ship.at, self.signals_toward(bearing));
        let toward = signals.iter().copied().max_by_key(|at| at.steps_to(here)).unwrap_or(here);
        self.happen(ProbeLaunched { toward });
        signals.into_iter().for_each(|at| self.identify_signal(at, true, dice));
    }

    pub(super) fn fit(&mut self, module: Item) {
        self.happen(Fitted { module, lends: module.data().lends });
    }

    pub(super) fn stow(&mut self, module: Item) {
        self.happen(Stowed { module, lends: module.data().lends });
    }

    /// The fleet that would follow a decoy there.
    pub fn lured_by(&self, at: Sector) -> Option<&Fleet> {
        let is_fooled = |fleet: &&Fleet| !fleet.is_flagship() && !fleet.is_garrison && fleet.lure.is_none();
        let near =
            self.war.fleets.iter().filter(is_fooled).filter(|fleet| fleet.at.steps_to(at) <= self.tuning().decoy_range);
        near.min_by_key(|fleet| fleet.at.steps_to(at))
    }

    pub fn launch_decoy(&mut self, at: Sector) {
        let Some(fleet) = self.lured_by(at).map(|fleet| fleet.id) else { return };
        self.happen(ProbeLaunched { toward: at });
        self.happen(FleetLured { fleet, lure: Some(Lure { at, until: self.stardate + self.tuning().decoy_time - 1 }) });
        self.free_abandoned_places(None);
    }

    /// The unknown signals that lie more nearly this way than any other.
    pub fn signals_toward(&self, bearing: Direction) -> Vec<Sector> {
        let unknown = self.war.signals.iter().filter(|signal| signal.encounter.is_none()).map(|signal| signal.at);
        unknown.filter(|&at| Direction::nearest(self.ship.at, at) == bearing).collect()
    }

    /// No cost may end the War, and none may be shirked by having nothing to pay with.
    pub(super) fn shortage(&self, effect: Gain) -> Option<WarRefusal> {
        let (parts, ledger) = (&self.ship.parts, &self.war.ledger);
        let (what, spare, change) = match effect {
            Gain::Hull(change) => ("hull", parts.hull_now().saturating_sub(1), change),
            Gain::Plating(change) => ("hull", parts.hull.map_or(0, |hull| hull.max - 1), change),
            Gain::Resolve(change) => ("resolve", ledger.resolve.saturating_sub(1), change),
            Gain::Torpedoes(change) => ("torpedoes", parts.torpedoes_left(), change),
            Gain::Probes(change) => ("probe", ledger.probes, change),
            _ => return None,
        };
        spare.checked_add_signed(change).is_none().then_some(WarRefusal::CannotAfford(what))
    }
}
