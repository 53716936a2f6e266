//! A ship's items, added up once so that no rule has to go through them.

use std::ops::Deref;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use strum::EnumCount;

use super::{Fitting, Item};
use crate::rules::{
    ActionRule, Amount, BasicAction, Effect, Modifier, Occasion, Quality, Subject, Terrain, Trigger, Weapon,
};

/// The most items with an action of their own that one ship can have.
pub const MOST_DEVICES: usize = 17;
pub const MOST_ITEMS: usize = 64;
/// Of one action in one turn, however many items give them.
pub const MOST_REPEATS: u32 = 3;

/// Shared, since a position is copied far more often than a ship is refitted.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Fitting>", into = "Vec<Fitting>")]
pub struct Items(Option<Arc<Kit>>);

#[derive(Default)]
pub struct Kit {
    /// In the order of their table.
    pub fittings: Vec<Fitting>,
    /// Those that have an action of their own.
    pub devices: Vec<(Fitting, &'static ActionRule)>,
    pub triggers: Vec<(&'static Trigger, Fitting)>,
    triggers_by_occasion: [Vec<(&'static Trigger, Fitting)>; Occasion::COUNT],
    replacements: [Option<(Fitting, &'static ActionRule)>; BasicAction::COUNT],
    lacking: [bool; BasicAction::COUNT],
    changes: [ActionChange; BasicAction::COUNT],
    pub is_anchored: bool,
    pub holds: Option<u32>,
    pub covers_colonies: Option<u32>,
    boards_up_to: Option<u32>,
    pub free_moves: u32,
    pub collision_damage: u32,
    pub burst_damage: [Option<u32>; Terrain::COUNT],
    pub refills_shields: bool,
    pub crossfire_damage: u32,
    pub edge_damage: Option<u32>,
    pub has_safe_novas: bool,
    pub second_move_jumps: bool,
    pub interdicts: Option<u32>,
    pub guards: Option<u32>,
    pub armour: u32,
    pub screens_flagship: bool,
    pub jam_damage: Option<u32>,
}

/// The sum of the modifiers of one action.
#[derive(Clone, Copy)]
pub struct ActionChange {
    pub cost: Option<u32>,
    pub free_repeats: u32,
    pub reach: u32,
    pub least_damage: u32,
    pub more_damage: u32,
    pub look: Option<Weapon>,
    pub pierces: bool,
    pub spreads: bool,
}

impl Kit {
    fn add(&mut self, fitting: Fitting) {
        let (data, rating) = (fitting.item.data(), fitting.rating());
        self.fittings.push(fitting);
        if let Some(rule) = &data.action {
            match rule.replaces {
                Some(basic) => self.replacements[basic as usize] = Some((fitting, rule)),
                None => self.devices.push((fitting, rule)),
            }
        }
        for trigger in fitting.triggers() {
            self.triggers.push((trigger, fitting));
            self.triggers_by_occasion[trigger.when as usize].push((trigger, fitting));
        }
        for modifier in fitting.modifiers() {
            for &action in &modifier.of {
                self.changes[action as usize].add(modifier, rating);
            }
        }
        let raise = |most: &mut Option<u32>, amount: Amount| *most = (*most).max(Some(amount.with(rating)));
        let add = |total: &mut u32, amount: Amount| *total = total.saturating_add(amount.with(rating));
        for quality in fitting.qualities() {
            match quality {
                Quality::Anchored => self.is_anchored = true,
                Quality::Holds(range) => raise(&mut self.holds, range),
                Quality::CoversColonies(range) => raise(&mut self.covers_colonies, range),
                Quality::BoardsUpTo(hull) => raise(&mut self.boards_up_to, hull),
                Quality::FreeMoves(more) => add(&mut self.free_moves, more),
                Quality::CollisionDamage(more) => add(&mut self.collision_damage, more),
                Quality::BurstDamage { of, is } => raise(&mut self.burst_damage[of as usize], is),
                Quality::RefillsShields => self.refills_shields = true,
                Quality::CrossfireDamage(more) => add(&mut self.crossfire_damage, more),
                Quality::SolidEdge(damage) => raise(&mut self.edge_damage, damage),
                Quality::Interdicts(range) => raise(&mut self.interdicts, range),
                Quality::Guards(range) => raise(&mut self.guards, range),
                Quality::Armour(less) => add(&mut self.armour, less),
                Quality::ScreensFlagship => self.screens_flagship = true,
                Quality::Launched(damage) => raise(&mut self.jam_damage, damage),
                Quality::SafeNovas => self.has_safe_novas = true,
                Quality::SecondMoveJumps => self.second_move_jumps = true,
                Quality::Lacks(action) => self.lacking[action as usize] = true,
            }
        }
    }

    pub fn triggers_on(&self, occasion: Occasion) -> &[(&'static Trigger, Fitting)] {
        &self.triggers_by_occasion[occasion as usize]
    }

    pub fn lacks(&self, action: BasicAction) -> bool {
        self.lacking[action as usize]
    }

    /// Whether the ship has this action as it comes: not taken away, and not replaced.
    pub fn has_plain(&self, action: BasicAction) -> bool {
        !self.lacks(action) && self.replacement_of(action).is_none()
    }

    pub fn replacement_of(&self, action: BasicAction) -> Option<(Fitting, &'static ActionRule)> {
        self.replacements[action as usize]
    }

    /// Those that replace an action or change it.
    pub fn behind(&self, action: BasicAction) -> impl Iterator<Item = Item> {
        let changes = move |fitting: &&Fitting| fitting.modifiers().any(|modifier| modifier.of.contains(&action));
        let replacement = self.replacement_of(action).map(|(fitting, _)| fitting.item);
        replacement.into_iter().chain(self.fittings.iter().filter(changes).map(|fitting| fitting.item))
    }

    pub fn change_to(&self, action: BasicAction) -> &ActionChange {
        &self.changes[action as usize]
    }

    /// The most hull that a ship can have, and be boarded by this one.
    pub fn boarding_limit(&self) -> u32 {
        self.boards_up_to.unwrap_or(1)
    }

    pub fn all(&self) -> impl Iterator<Item = Item> + Clone {
        self.fittings.iter().map(|fitting| fitting.item)
    }

    pub fn modules(&self) -> impl Iterator<Item = Item> {
        self.all().filter(|item| item.takes_slot())
    }

    /// The modules and the upgrades.
    pub fn won(&self) -> impl Iterator<Item = Item> {
        self.all().filter(|item| !item.is_trait())
    }

    pub fn fitting(&self, item: Item) -> Option<Fitting> {
        self.fittings.iter().copied().find(|fitting| fitting.item == item)
    }

    pub fn has(&self, item: Item) -> bool {
        self.fitting(item).is_some()
    }

    /// Whether something more happens when this action has worked on such a thing.
    pub fn follows_up(&self, action: BasicAction, subject: Subject) -> bool {
        self.triggers.iter().any(|(trigger, _)| trigger.with.contains(&action) && trigger.about == Some(subject))
    }

    /// Whether anything at all is done to whatever this action has worked on.
    pub fn answers_hits_of(&self, action: BasicAction) -> bool {
        self.on_hit(action).next().is_some()
    }

    fn on_hit(&self, action: BasicAction) -> impl Iterator<Item = &'static Trigger> {
        let triggers = self.triggers.iter().map(|&(trigger, _)| trigger);
        triggers.filter(move |each| each.when == Occasion::Hit && (each.with.is_empty() || each.with.contains(&action)))
    }

    /// Whether something does damage to whatever this action has worked on.
    pub fn strikes_after(&self, action: BasicAction) -> bool {
        self.on_hit(action).any(|trigger| trigger.does.effects.contains(&Effect::Strike))
    }
}

impl Default for ActionChange {
    fn default() -> Self {
        Self::NONE
    }
}

impl ActionChange {
    pub const NONE: Self = Self {
        cost: None,
        free_repeats: 0,
        reach: 0,
        least_damage: 0,
        more_damage: 0,
        look: None,
        pierces: false,
        spreads: false,
    };

    fn add(&mut self, modifier: &Modifier, rating: u32) {
        let &Modifier { of: _, cost, free_repeats, reach, least_damage, more_damage, look, pierces, spreads } =
            modifier;
        let number = |amount: Option<Amount>| amount.unwrap_or_default().with(rating);
        *self = Self {
            cost: self.cost.into_iter().chain(cost).min(),
            free_repeats: (self.free_repeats + free_repeats).min(MOST_REPEATS),
            reach: self.reach.max(number(reach)),
            least_damage: self.least_damage.max(number(least_damage)),
            more_damage: self.more_damage.saturating_add(number(more_damage)),
            look: look.or(self.look),
            pierces: self.pierces || pierces,
            spreads: self.spreads || spreads,
        };
    }
}

impl Items {
    /// In place of any of the same item.
    pub fn insert(&mut self, fitting: Fitting) {
        *self = [fitting].into_iter().chain(self.fittings.iter().copied()).collect();
    }

    pub fn remove(&mut self, item: Item) {
        *self = self.fittings.iter().copied().filter(|fitting| fitting.item != item).collect();
    }

    pub fn without(&self, item: Item) -> Self {
        let mut others = self.clone();
        others.remove(item);
        others
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }
}

/// Of two fittings of one item, the first is kept.
impl FromIterator<Fitting> for Items {
    fn from_iter<I: IntoIterator<Item = Fitting>>(fittings: I) -> Self {
        let mut fittings: Vec<_> = fittings.into_iter().collect();
        fittings.sort_by_key(|fitting| (fitting.item.data().order, fitting.item));
        fittings.dedup_by_key(|fitting| fitting.item);
        Self((!fittings.is_empty()).then(|| {
            let mut kit = Kit::default();
            fittings.into_iter().for_each(|fitting| kit.add(fitting));
            Arc::new(kit)
        }))
    }
}

impl Deref for Items {
    type Target = Kit;

    fn deref(&self) -> &Kit {
        static NOTHING: LazyLock<Kit> = LazyLock::new(Kit::default);
        self.0.as_deref().unwrap_or_else(|| &NOTHING)
    }
}

impl PartialEq for Items {
    fn eq(&self, other: &Self) -> bool {
        self.fittings == other.fittings
    }
}

impl std::fmt::Debug for Items {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.fittings.fmt(f)
    }
}

impl From<Vec<Fitting>> for Items {
    fn from(fittings: Vec<Fitting>) -> Self {
        fittings.into_iter().collect()
    }
}

impl From<Items> for Vec<Fitting> {
    fn from(items: Items) -> Self {
        items.fittings.clone()
    }
}
