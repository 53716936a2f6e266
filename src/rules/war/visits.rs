//! What the ship finds besides battles: signals and starbases.

use super::WarEvent::*;
use super::{MapPosition, Offer, Reason, Sequel};
use crate::rules::{Choice, Dice, Gain, Kit, Need, Sector};

/// The ship is never left with fewer things to do than this, while there are encounters left.
const FEWEST_CHOICES: usize = 2;

impl MapPosition {
    /// The ways to answer the signal there, as they would really turn out.
    pub fn answers_at(&self, at: Sector) -> Vec<Choice> {
        let Some((signal, encounter)) = self.war.signal_at(at).and_then(|signal| Some((signal, signal.encounter?)))
        else {
            return Vec::new();
        };
        let adjust = |effects: &mut Vec<Gain>| {
            effects.retain(|effect| !(signal.is_charted && effect.is_cost()));
            for effect in effects {
                if matches!(*effect, Gain::Module(module) if !self.war.can_give(module, &self.ship.parts)) {
                    *effect = Gain::Modules(2);
                }
            }
        };
        let mut answers = encounter.data().choices.clone();
        for answer in &mut answers {
            adjust(&mut answer.effects);
            if let Some(later) = &mut answer.later {
                adjust(&mut later.effects);
            }
            answer.later.take_if(|later| later.effects.is_empty());
        }
        answers
    }

    pub fn meets(&self, need: Need) -> bool {
        let kit: &Kit = &self.ship.parts.items;
        match need {
            Need::Item(item) => kit.has(item),
            Need::Ship(class) => self.ship.class == class,
            Need::Causes(happening) => kit.fittings.iter().any(|fitting| fitting.causes().contains(happening)),
        }
    }

    pub(super) fn identify_signal(&mut self, at: Sector, by_probe: bool, dice: &mut Dice) {
        let met = &self.war.ledger.history.encounters_met;
        let fresh = self.content.encounters.iter().copied().filter(|encounter| !met.contains(encounter));
        let is_unknown = self.war.signal_at(at).is_some_and(|signal| signal.encounter.is_none());
        if let Some(encounter) = is_unknown.then(|| dice.pick_among(fresh)).flatten() {
            self.happen(SignalIdentified { at, encounter, by_probe });
        }
    }

    pub(super) fn answer_signal(&mut self, choice: usize, dice: &mut Dice) {
        let at = self.ship.at;
        let encounter = self.war.signal_at(at).and_then(|signal| signal.encounter);
        let Some((encounter, answer)) = encounter.zip(self.answers_at(at).into_iter().nth(choice)) else { return };
        self.happen(SignalAnswered { at, encounter, choice });
        if let Some(later) = answer.later {
            let sequel = Sequel { stardate: self.stardate + later.after, encounter, choice, effects: later.effects };
            self.happen(SequelPromised { sequel });
        }
        self.bring_about(&answer.effects, dice);
    }

    pub(super) fn hear_sequels(&mut self, dice: &mut Dice) {
        for Sequel { stardate, encounter, choice, mut effects } in self.war.ledger.sequels.clone() {
            if stardate <= self.stardate {
                self.happen(SequelCame { encounter, choice });
                // Like any other cost, it cannot end the War.
                for effect in &mut effects {
                    if let Gain::Resolve(by) = effect {
                        *by = (*by).max(1 - self.war.ledger.resolve as i32);
                    }
                }
                self.bring_about(&effects, dice);
            }
        }
    }

    fn bring_about(&mut self, effects: &[Gain], dice: &mut Dice) {
        let at = self.ship.at;
        for &effect in effects {
            match effect {
                Gain::Module(_) => self.happen(Offered { offer: Offer { choices: vec![effect], prize: None } }),
                Gain::Modules(count) => self.offer_salvage(count as usize, dice),
                Gain::Sabotage(ships) => {
                    let nearest =
                        self.war.fleets.iter().min_by_key(|fleet| fleet.at.steps_to(at)).map(|fleet| fleet.id);
                    if let Some(fleet) = nearest {
                        self.weaken(fleet, ships as usize);
                    }
                    self.free_abandoned_places(None);
                }
                Gain::Raid => self.launch_raid(dice),
                _ => self.gain(effect, Reason::Signal),
            }
        }
    }

    pub(super) fn hear_signals(&mut self, dice: &mut Dice) {
        while self.reach().filter(|&at| self.is_worthwhile(at)).count() < FEWEST_CHOICES {
            let unknown = self.war.signals.iter().filter(|signal| signal.encounter.is_none()).count();
            let are_left = self.war.ledger.history.encounters_met.len() + unknown < self.content.encounters.len();
            let quiet = self.reach().filter(|&at| are_left && self.is_quiet(at));
            let Some(at) = dice.pick_among(quiet) else { return };
            self.happen(SignalHeard { at });
        }
    }

    /// Returns whether there is a starbase here.
    pub(super) fn dock(&mut self) -> bool {
        let Some(site) = self.dock_at(self.ship.at).map(|place| place.site) else { return false };
        self.happen(DockedAt { site });
        let parts = &self.ship.parts;
        let hull = parts.hull.map(|hull| Gain::Hull((hull.max - hull.now) as i32));
        let torpedoes = parts.photon_torpedoes.map(|load| Gain::Torpedoes((load.max - load.now) as i32));
        for effect in hull.into_iter().chain(torpedoes) {
            self.gain(effect, Reason::Starbase);
        }
        true
    }
}
