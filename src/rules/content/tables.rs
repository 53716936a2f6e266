//! All the tables together.

use std::cell::Cell;
use std::fmt;

use serde::Deserialize;

use super::{Encounter, Locked, Medal, Mod, Unlock, Withheld};
use crate::rules::ships::engagement::AttackKind;
use crate::rules::{ActionRule, BasicAction, Class, Item, Response, Rules, Terrain, row_named};

thread_local! {
    static BEING_READ: Cell<Option<&'static Content>> = const { Cell::new(None) };
}

/// It is kept for the rest of the run, so that a row can be named by a pointer.
pub struct Content {
    pub items: Vec<Item>,
    pub attacks: Vec<AttackKind>,
    pub classes: Vec<Class>,
    pub encounters: Vec<Encounter>,
    pub medals: Vec<Medal>,
    /// In the order in which they come.
    pub unlocks: Vec<Unlock>,
    pub battle: BattleRules,
    pub engagement: super::engagement::Tuning,
    pub war: super::war::Tuning,
    /// The mod that went into it.
    pub modded: Option<Mod>,
}

/// What `assets/battle.toml` holds.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BattleRules {
    action: BasicActions,
    #[serde(rename = "burst")]
    bursts: Vec<Burst>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct BasicActions {
    r#move: ActionRule,
    phasers: ActionRule,
    torpedo: ActionRule,
    push: ActionRule,
    pull: ActionRule,
    shields: ActionRule,
    board: ActionRule,
}

/// What a kind of terrain does when it breaks or is ignited.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Burst {
    of: Terrain,
    does: Response,
}

impl BattleRules {
    /// `None` for an enemy's attack, which each ship has its own of.
    pub fn action(&self, action: BasicAction) -> Option<&ActionRule> {
        let rules = &self.action;
        Some(match action {
            BasicAction::Move => &rules.r#move,
            BasicAction::Phasers => &rules.phasers,
            BasicAction::Torpedo => &rules.torpedo,
            BasicAction::Push => &rules.push,
            BasicAction::Pull => &rules.pull,
            BasicAction::Shields => &rules.shields,
            BasicAction::Board => &rules.board,
            BasicAction::Attack => return None,
        })
    }

    pub fn burst_of(&self, terrain: Terrain) -> Option<&Response> {
        self.bursts.iter().find(|burst| burst.of == terrain).map(|burst| &burst.does)
    }
}

impl Content {
    pub fn item(&self, key: &str) -> Option<Item> {
        row_named(&self.items, key)
    }

    pub fn class(&self, key: &str) -> Option<Class> {
        row_named(&self.classes, key)
    }

    pub fn classes_of(&self, rules: Rules) -> impl Iterator<Item = Class> + Clone {
        self.classes.iter().copied().filter(move |class| class.data().games.contains(&rules.of_ships()))
    }

    /// What is not dealt to a player with so many medals.
    pub fn withheld(&self, medals: usize) -> Withheld {
        let mut withheld = Withheld::default();
        for unlock in self.unlocks.iter().filter(|unlock| unlock.medals > medals) {
            match unlock.opens {
                Locked::Ship(_) => {}
                Locked::Pack(pack) => withheld.packs.push(pack),
                Locked::RuleBreaker(item) => withheld.items.push(item),
            }
        }
        withheld
    }

    /// The modules and the upgrades.
    pub fn rewards(&self) -> impl Iterator<Item = Item> + Clone {
        self.items.iter().copied().filter(|item| !item.is_trait())
    }

    /// The classes that give up this module when they are boarded.
    pub fn owners_of(&self, item: Item) -> impl Iterator<Item = Class> {
        self.classes.iter().copied().filter(move |class| class.data().prize == Some(item))
    }

    pub(super) fn current() -> Option<&'static Self> {
        BEING_READ.get()
    }

    pub(super) fn as_current<T>(&'static self, read: impl FnOnce() -> T) -> T {
        let outer = BEING_READ.replace(Some(self));
        let result = read();
        BEING_READ.set(outer);
        result
    }
}

impl PartialEq for Content {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl fmt::Debug for Content {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.modded.as_ref().map_or("built in", |modded| &modded.name))
    }
}
