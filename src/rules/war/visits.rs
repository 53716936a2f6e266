//! What the ship finds besides battles: signals, starbases and rewards.

use super::WarEvent::*;
use super::{Choice, Effect, Encounter, MapPosition, Offer, Reason, TUNING};
use crate::rules::engagement::Module;
use crate::rules::{Dice, Sector};

/// How many things a victory offers.
const REWARDS: usize = 3;
/// The ship is never left with fewer things to do than this, while there are encounters left.
const FEWEST_CHOICES: usize = 2;

impl MapPosition {
    /// What the player is to choose from now.
    pub fn rewards(&self) -> &[Effect] {
        self.war.ledger.offers.first().map_or(&[], |offer| &offer.choices)
    }

    /// How things would stand with this reward.
    pub fn with_gain(&self, effect: Effect) -> Self {
        let mut after = self.clone();
        after.happen(Gained { effect, reason: Reason::Reward });
        after
    }

    /// The ways to answer the signal there, as they would really turn out.
    pub fn answers_at(&self, at: Sector) -> Vec<Choice> {
        let Some((signal, encounter)) = self.war.signal_at(at).and_then(|signal| Some((signal, signal.encounter?)))
        else {
            return Vec::new();
        };
        let mut answers = encounter.data().choices.clone();
        for effects in answers.iter_mut().map(|answer| &mut answer.effects) {
            effects.retain(|effect| !(signal.is_charted && effect.is_cost()));
            for effect in
                effects.iter_mut().filter(|effect| matches!(effect, Effect::Module(module) if self.owns(*module)))
            {
                *effect = Effect::Modules(2);
            }
        }
        answers
    }

    pub(super) fn identify_signal(&mut self, at: Sector, by_probe: bool, dice: &mut Dice) {
        let fresh: Vec<_> =
            Encounter::all().filter(|encounter| !self.war.ledger.history.encounters_met.contains(encounter)).collect();
        let is_unknown = self.war.signal_at(at).is_some_and(|signal| signal.encounter.is_none());
        if let Some(encounter) = is_unknown.then(|| dice.pick(&fresh)).flatten() {
            self.happen(SignalIdentified { at, encounter, by_probe });
        }
    }

    pub(super) fn answer_signal(&mut self, choice: usize, dice: &mut Dice) {
        let at = self.ship.at;
        let encounter = self.war.signal_at(at).and_then(|signal| signal.encounter);
        let Some((encounter, answer)) = encounter.zip(self.answers_at(at).into_iter().nth(choice)) else { return };
        self.happen(SignalAnswered { at, encounter, choice });
        for effect in answer.effects {
            match effect {
                Effect::Module(_) => self.happen(Offered { offer: Offer { choices: vec![effect], prize: None } }),
                Effect::Modules(count) => self.offer(None, count as usize, count as usize, dice),
                Effect::Sabotage(ships) => {
                    let nearest =
                        self.war.fleets.iter().min_by_key(|fleet| fleet.at.steps_to(at)).map(|fleet| fleet.id);
                    nearest.into_iter().for_each(|fleet| self.weaken(fleet, ships as usize));
                    self.free_abandoned_places(None);
                }
                Effect::Raid => self.launch_raid(dice),
                _ => self.happen(Gained { effect, reason: Reason::Signal }),
            }
        }
    }

    pub(super) fn hear_signals(&mut self, dice: &mut Dice) {
        while self.reach().filter(|&at| self.is_worthwhile(at)).count() < FEWEST_CHOICES {
            let unknown = self.war.signals.iter().filter(|signal| signal.encounter.is_none()).count();
            let are_left = self.war.ledger.history.encounters_met.len() + unknown < Encounter::all().count();
            let is_quiet =
                |&at: &Sector| at != self.ship.at && self.is_empty(at) && self.war.supernova_at(at).is_none();
            let quiet: Vec<_> = self.reach().filter(|_| are_left).filter(is_quiet).collect();
            let Some(at) = dice.pick(&quiet) else { return };
            self.happen(SignalHeard { at });
        }
    }

    /// Returns whether there is a starbase here.
    pub(super) fn dock(&mut self) -> bool {
        let Some(site) = self.dock_at(self.ship.at).map(|place| place.site) else { return false };
        self.happen(DockedAt { site });
        let parts = &self.ship.parts;
        let hull = parts.hull.map(|hull| Effect::Hull((hull.max - hull.now) as i32));
        let torpedoes = parts.photon_torpedoes.map(|load| Effect::Torpedoes((load.max - load.now) as i32));
        for effect in
            hull.into_iter().chain(torpedoes).filter(|effect| !matches!(effect, Effect::Hull(0) | Effect::Torpedoes(0)))
        {
            self.happen(Gained { effect, reason: Reason::Starbase });
        }
        true
    }

    /// The modules that could yet be salvaged.
    pub(super) fn salvage(&self) -> Vec<Module> {
        Module::all().filter(|&module| module.data().from.is_empty() && self.can_be_offered(module)).collect()
    }

    pub(super) fn can_be_offered(&self, module: Module) -> bool {
        !self.owns(module)
            && !self.war.ledger.offers.iter().any(|offer| offer.choices.contains(&Effect::Module(module)))
    }

    /// A full ship is offered fewer modules, and more supplies.
    pub(super) fn offer_reward(&mut self, promised: Option<Module>, dice: &mut Dice) {
        self.offer(promised, if self.has_free_slot() { REWARDS - 1 } else { 1 }, REWARDS, dice);
    }

    fn offer(&mut self, promised: Option<Module>, modules: usize, in_all: usize, dice: &mut Dice) {
        let (mut pool, mut choices) = (self.salvage(), Vec::new());
        let mut promised = promised.filter(|module| pool.contains(module));
        while let Some(module) =
            (choices.len() < modules).then(|| promised.take().or_else(|| dice.pick(&pool))).flatten()
        {
            pool.retain(|&other| other != module);
            choices.push(Effect::Module(module));
        }
        choices.extend(self.supplies().into_iter().take(in_all.saturating_sub(choices.len())));
        self.happen(Offered { offer: Offer { choices, prize: None } });
    }

    /// Those that would do some good, the most needed first.
    fn supplies(&self) -> Vec<Effect> {
        let (parts, ledger, amounts) = (&self.ship.parts, &self.war.ledger, &TUNING.supplies);
        let damage = parts.hull.map_or(0, |hull| hull.max - hull.now);
        let mut needs = vec![
            (damage, Effect::Hull(amounts.repair)),
            (ledger.full_resolve.saturating_sub(ledger.resolve), Effect::Resolve(amounts.resolve)),
            (if parts.torpedoes_left() == 0 { 3 } else { 1 }, Effect::Torpedoes(amounts.torpedoes)),
            (1, Effect::Plating(amounts.plating)),
        ];
        needs.retain(|&(need, effect)| need > if matches!(effect, Effect::Hull(_)) { amounts.plating } else { 0 });
        needs.sort_by_key(|&(need, _)| std::cmp::Reverse(need));
        needs.into_iter().map(|(_, effect)| effect).collect()
    }
}
