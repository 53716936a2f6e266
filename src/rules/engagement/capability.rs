//! The actions that the player's ship has, as its items have made them.

use super::{ActionKind, EngagementRefusal};
use crate::rules::{ActionChange, ActionRule, BasicAction, BattleRules, Kit, MOST_DEVICES, Parts, Shape, Weapon};

pub(super) type Refused<T> = Result<T, EngagementRefusal>;

/// An action as the player's items have made it.
#[derive(Clone, Copy)]
pub struct Capability<'a> {
    pub(super) kind: ActionKind,
    pub rule: &'static ActionRule,
    pub change: &'a ActionChange,
    pub reach: u32,
    pub usual_cost: u32,
    rating: u32,
    pub(super) basic: Option<BasicAction>,
    pub(super) is_system: bool,
    /// Its place in a position's count of uses.
    pub(super) counter: usize,
}

impl<'a> Capability<'a> {
    /// `None` if a ship with these parts has no such action.
    pub fn of(kind: ActionKind, parts: &'a Parts, rules: &'static BattleRules) -> Option<Self> {
        let kit: &Kit = &parts.items;
        let (rule, change, rating, counter) = match kind.basic() {
            Ok(basic) if kit.lacks(basic) => return None,
            Ok(basic) => match kit.replacement_of(basic) {
                Some((fitting, rule)) => (rule, kit.change_to(basic), fitting.rating(), counter_of(basic, kit)),
                None => (rules.action(basic)?, kit.change_to(basic), 0, counter_of(basic, kit)),
            },
            Err(item) => {
                let index = kit.devices.iter().take(MOST_DEVICES).position(|(fitting, _)| fitting.item == item)?;
                let (fitting, rule) = kit.devices[index];
                (rule, &ActionChange::NONE, fitting.rating(), BasicAction::COUNT + index)
            }
        };
        let reach = match rule.shape {
            Shape::Jump => parts.transwarp_range.map_or(0, |range| range.0),
            _ => rule.reach.with(rating).max(change.reach),
        };
        let usual_cost = change.cost.map_or(rule.cost, |most| most.min(rule.cost));
        let (basic, is_system) = (kind.basic().ok(), kind.is_system());
        Some(Self { kind, rule, change, reach, usual_cost, rating, basic, is_system, counter })
    }

    /// Every one that a ship with these parts has: the basic ones, and then those of items.
    pub(super) fn all_of(parts: &'a Parts, rules: &'static BattleRules) -> impl Iterator<Item = Self> {
        let devices = parts.items.devices.iter().map(|(fitting, _)| ActionKind::Use(fitting.item));
        ActionKind::BASIC.into_iter().chain(devices).filter_map(move |kind| Self::of(kind, parts, rules))
    }

    pub fn look(&self) -> Option<Weapon> {
        self.change.look.or(self.rule.look)
    }

    /// Before any ambush.
    pub fn damage(&self, is_alongside: bool) -> u32 {
        let usual = self.rule.damage_alongside.filter(|_| is_alongside).unwrap_or(self.rule.damage.with(self.rating));
        usual.max(self.change.least_damage).saturating_add(self.change.more_damage)
    }

    pub fn is_move(&self) -> bool {
        self.basic == Some(BasicAction::Move)
    }

    pub fn pierces(&self) -> bool {
        self.change.pierces && self.rule.shape == Shape::Line
    }
}

/// One beam both pushes and pulls.
pub(super) fn counter_of(action: BasicAction, kit: &Kit) -> usize {
    let is_shared = action == BasicAction::Pull && kit.replacement_of(action).is_none();
    (if is_shared { BasicAction::Push } else { action }) as usize
}
