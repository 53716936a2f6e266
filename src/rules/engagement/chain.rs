//! One action or one shot, and the triggers that it sets off.

use std::ops::{Deref, DerefMut};

use smallvec::SmallVec;

use super::EngagementEvent::{Fired, Triggered};
use super::{EventLog, Position, Unit};
use crate::rules::{
    BasicAction, Direction, Effect, Occasion, Precondition, Quality, Response, Sector, SectorSet, Subject, Terrain,
    Trigger, Weapon, Whom,
};

/// No chain of built-in items comes near it. It keeps the longest that a mod can make within the stack.
const MOST_LINKS: usize = 200;

/// A position while something is happening in it.
pub(super) struct Chain<'c, 'a, L> {
    position: &'c mut Position<'a>,
    pub log: &'c mut L,
    /// The player's action, if that is what began it and it is a basic one.
    pub action: Option<BasicAction>,
    /// What the player has in tow, during an action.
    pub towed: Option<Target>,
    /// A bit for the slot of each ship that the action was aimed at.
    aimed_at: u32,
    pub has_collision: bool,
    pub has_loss: bool,
    /// Each trigger that has gone off: its owner, its occasion, its place among the owner's for that, and what it was about.
    triggered: SmallVec<[(usize, Occasion, usize, Target); 8]>,
    links: usize,
}

/// What an effect works on. A ship is followed wherever it is moved to.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Target {
    Ship(usize),
    Sector(Sector),
}

/// Who is behind some effects, and with what force.
#[derive(Clone, Copy)]
pub(super) struct Force {
    pub owner: usize,
    /// The way that a push goes.
    pub direction: Direction,
    pub look: Option<Weapon>,
    pub damage: u32,
    /// How far a throw goes.
    pub reach: u32,
    /// It comes from a place and not from a ship, so nothing learns from it or answers it.
    pub is_blast: bool,
}

impl Force {
    /// With no look, damage or reach.
    pub fn of(owner: usize) -> Self {
        Self { owner, direction: Direction::N, look: None, damage: 0, reach: 0, is_blast: false }
    }
}

impl<'a, L> Deref for Chain<'_, 'a, L> {
    type Target = Position<'a>;

    fn deref(&self) -> &Position<'a> {
        self.position
    }
}

impl<'a, L> DerefMut for Chain<'_, 'a, L> {
    fn deref_mut(&mut self) -> &mut Position<'a> {
        self.position
    }
}

impl Position<'_> {
    pub(super) fn target_at(&self, at: Sector) -> Target {
        self.slot_at(at).map_or(Target::Sector(at), Target::Ship)
    }

    /// For a ship that is lost, where it was.
    pub(super) fn sector_of(&self, target: Target) -> Sector {
        match target {
            Target::Ship(slot) => self.slots[slot].at,
            Target::Sector(at) => at,
        }
    }

    pub(super) fn is_subject(&self, subject: Subject, owner: usize, target: Target) -> bool {
        match (subject, target) {
            (Subject::Opponent, Target::Ship(slot)) => self.slots[slot].opposes(&self.slots[owner]),
            (Subject::Owner, Target::Ship(slot)) => slot == owner,
            (Subject::Star, Target::Sector(at)) => self.all(Terrain::Star).contains(at),
            (Subject::Opponent | Subject::Owner, Target::Sector(_)) | (Subject::Star, Target::Ship(_)) => false,
        }
    }

    pub(super) fn awaits(&self, occasion: Occasion) -> bool {
        self.awaited & 1 << occasion as u32 != 0
    }
}

impl<'c, 'a, L: EventLog> Chain<'c, 'a, L> {
    pub fn new(position: &'c mut Position<'a>, log: &'c mut L) -> Self {
        Self {
            position,
            log,
            action: None,
            towed: None,
            aimed_at: 0,
            has_collision: false,
            has_loss: false,
            triggered: SmallVec::new(),
            links: 0,
        }
    }

    pub fn begin_action(&mut self, action: Option<BasicAction>, sectors: SectorSet) {
        (self.action, self.towed) = (action, self.in_tow.map(|at| self.target_at(at)));
        if self.awaited != 0 {
            self.aimed_at = sectors.iter().filter_map(|at| self.slot_at(at)).fold(0, |bits, slot| bits | 1 << slot);
        }
    }

    /// Returns whether there is room for one more.
    pub fn add_link(&mut self) -> bool {
        self.links += 1;
        self.links <= MOST_LINKS
    }

    /// Names, as links of the chain, the player's items that have a quality which has just made a difference.
    #[inline]
    pub fn credit(&mut self, at: Sector, is_meant: impl Fn(Quality) -> bool) {
        self.credit_to(self.player, at, is_meant);
    }

    /// The same, for any ship's.
    #[inline]
    pub fn credit_to(&mut self, slot: usize, at: Sector, is_meant: impl Fn(Quality) -> bool) {
        if !L::IS_KEPT {
            return;
        }
        for fitting in &self.slots[slot].kit.fittings {
            if fitting.qualities().any(&is_meant) {
                self.log.note(|| Triggered { item: fitting.item, at });
            }
        }
    }

    /// Sets off the triggers for something that has happened to the ship in this slot, or before everyone's eyes.
    #[inline]
    pub fn announce(&mut self, occasion: Occasion, slot: usize, about: Target, direction: Direction) {
        if self.awaits(occasion) {
            // First, so that it answers from where it happened.
            self.hear(occasion, slot, about, direction);
            for other in self.roles.with_triggers.iter().filter(|&other| occasion.is_public() && other != slot) {
                self.hear(occasion, other, about, direction);
            }
        }
    }

    fn hear(&mut self, occasion: Occasion, owner: usize, about: Target, direction: Direction) {
        let (kit, mut named) = (self.slots[owner].kit, None);
        for (index, &(trigger, fitting)) in kit.triggers_on(occasion).iter().enumerate() {
            // A ship still answers what has just destroyed it.
            let is_present = self.slots[owner].is_here() || occasion.is_public() && about == Target::Ship(owner);
            let link = (owner, occasion, index, about);
            if is_present && self.applies(trigger, owner, about) && !self.triggered.contains(&link) && self.add_link() {
                self.triggered.push(link);
                let (item, rating, earlier) = (fitting.item, fitting.rating(), self.log.count());
                let is_for_owner = trigger.does.to == Whom::Owner || trigger.does.effects[0].is_for_owner();
                let at = if is_for_owner { self.slots[owner].at } else { self.sector_of(about) };
                let (damage, within) = (trigger.does.damage.with(rating), trigger.does.within.with(rating));
                let force = Force { direction, look: trigger.does.look, damage, ..Force::of(owner) };
                self.respond(&trigger.does, within, about, force);
                // An item is named once for one occasion, and only if something came of it.
                if named != Some(item) && self.log.introduce(earlier, Triggered { item, at }) {
                    named = Some(item);
                }
            }
        }
    }

    fn applies(&self, trigger: &Trigger, owner: usize, about: Target) -> bool {
        let Trigger { when: _, with, about: subject, only, does: _ } = trigger;
        (with.is_empty() || self.action.is_some_and(|action| with.contains(&action)))
            && subject.is_none_or(|subject| self.is_subject(subject, owner, about))
            && only.is_none_or(|condition| match condition {
                Precondition::Collision => self.has_collision,
                Precondition::Loss => self.has_loss,
                Precondition::Cornered => self.slots[owner].is_cornered,
            })
    }

    pub fn respond(&mut self, response: &Response, within: u32, about: Target, force: Force) {
        let (centre, owner, effects) = (self.sector_of(about), self.slots[force.owner], &response.effects);
        let outward = |at: Sector| Force { direction: Direction::nearest(centre, at), is_blast: true, ..force };
        let is_near = |unit: &Unit| unit.is_here() && unit.at.steps_to(centre) <= within;
        match response.to {
            Whom::It => self.apply(effects, about, force),
            Whom::Owner => self.apply(effects, Target::Ship(force.owner), force),
            Whom::Flagship => {
                if let Some(at) = self.flagship().map(|unit| unit.at) {
                    self.apply(effects, self.target_at(at), outward(at));
                }
            }
            Whom::Neighbours => {
                for at in centre.neighbours() {
                    self.apply(effects, self.target_at(at), outward(at));
                }
            }
            Whom::Opponents | Whom::Fleet => {
                for slot in self.here.iter() {
                    let unit = &self.slots[slot];
                    let is_meant =
                        if response.to == Whom::Fleet { unit.is_in_fleet_of(&owner) } else { unit.opposes(&owner) };
                    if is_meant && is_near(unit) {
                        self.apply(effects, Target::Ship(slot), outward(unit.at));
                    }
                }
            }
            Whom::OpponentsInLine => {
                for way in Direction::ALL {
                    let first = self.first_on_line(centre, way, within).and_then(|at| self.slot_at(at));
                    if let Some(slot) = first.filter(|&slot| self.slots[slot].opposes(&owner)) {
                        self.shoot_from(centre, slot, effects, force);
                    }
                }
            }
            Whom::NearestOpponent => {
                let is_other = |slot: usize| self.aimed_at & 1 << slot == 0 && about != Target::Ship(slot);
                let near = self
                    .slots
                    .iter()
                    .enumerate()
                    .filter(|&(slot, unit)| is_other(slot) && unit.opposes(&owner) && is_near(unit));
                if let Some((slot, _)) = near.min_by_key(|(_, unit)| unit.at.steps_to(centre)) {
                    self.shoot_from(centre, slot, effects, force);
                }
            }
        }
    }

    /// A shot of the owner's that need not come from its own sector.
    pub fn shoot_from(&mut self, from: Sector, slot: usize, effects: &[Effect], force: Force) {
        let (owner, to) = (self.slots[force.owner], self.slots[slot].at);
        if let Some(weapon) = force.look.filter(|_| owner.is_here()) {
            self.log.note(|| Fired { ship: owner.ship.id, weapon, from, to });
        }
        let direction = Direction::nearest(from, to);
        self.apply(effects, Target::Ship(slot), Force { direction, is_blast: false, ..force });
    }
}
