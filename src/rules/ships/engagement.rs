//! Engagement's components.

use std::fmt;
use std::sync::LazyLock;

use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use bevy_reflect::std_traits::ReflectDefault;
use serde::{Deserialize, Serialize};

use super::Item;
use super::declare::{components, default_values};
use crate::rules::{BasicAction, Direction, Effect, Sector, Shape, Weapon, data_key};

/// The captains try every order of a turn's actions, which only a small budget allows.
pub(in crate::rules) const MAX_POWER: u32 = 4;
/// The most power that can be carried into the next turn, on top of the usual.
pub const MOST_RESERVE: u32 = 2;
/// In one turn. No build comes near it, and the limit on each action's uses keeps a mod's within it.
pub const MOST_ACTIONS: usize = 100;

components! {
    /// What the player's ship has left to act with this turn.
    #[derive(Default)]
    pub struct Power {
        pub now: u32,
        pub max: u32,
        /// The actions of this turn so far.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[reflect(ignore, clone)]
        pub used: Vec<ActionKind>,
        /// Those that an item has let work once more this turn.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[reflect(ignore, clone)]
        pub again: Vec<BasicAction>,
        /// How much more there will be next turn.
        #[serde(default, skip_serializing_if = "is_zero")]
        pub reserve: u32,
        /// The systems that do not work this turn, and those that will not next turn.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[reflect(ignore, clone)]
        pub stilled: Vec<ActionKind>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[reflect(ignore, clone)]
        pub stilled_next: Vec<ActionKind>,
        /// The gifts that have been used.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[reflect(ignore, clone)]
        pub spent: Vec<Item>,
    }

    /// Where the thing is that the ship has in tow, for the rest of this turn.
    #[derive(Copy, Default)]
    pub struct Towing(pub Sector);

    /// The colonies that the ship has lent a shield to, in order.
    #[derive(Default)]
    pub struct LentShields(#[reflect(ignore, clone)] pub Vec<Sector>);

    /// Moves up to this many sectors before it aims, round anything in the way.
    #[derive(Copy, Default)]
    pub struct Impulse(pub u32);

    /// What an enemy does when its turn to fire comes.
    #[derive(Copy)]
    pub struct Attack {
        pub kind: AttackKind,
        pub reach: u32,
        pub damage: u32,
    }

    /// Where it will fire this turn. It is a direction from the ship, so it moves with the ship.
    #[derive(Copy, Default, Eq, Hash)]
    pub struct Aiming {
        pub direction: Direction,
        /// How far plasma is lobbed. Other attacks go as far as they reach.
        pub distance: u32,
    }

    /// It stays put and aims this way on turn 1, and on every turn if it holds.
    #[derive(Copy, Default)]
    pub struct SetAim(pub Direction);

    /// It loses only so much hull in one turn.
    #[derive(Copy, Eq)]
    pub struct Bulkheads {
        pub limit: u32,
        /// This turn.
        #[serde(default)]
        pub lost: u32,
        /// Whether its weak point has been found this turn.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub is_overloaded: bool,
    }

    /// What overloads its bulkheads, once a turn, for damage that passes them and its shields.
    #[derive(Copy, Default, Eq)]
    pub enum WeakPoint {
        /// Anything that runs into it.
        #[default]
        Collisions,
        /// A hit from another enemy.
        Crossfire,
        /// The loss of an enemy near it.
        Losses,
    }

    /// The ship that an `intercept` or a `capture` is about.
    #[derive(Copy, Default)]
    pub struct Marked {}

    /// The ship that its fleet's machinery protects, and overloads.
    #[derive(Copy, Default)]
    #[serde(default)]
    pub struct Flagship {
        /// It is, from the end of the turn that leaves it two thirds of its hull or less.
        pub is_cornered: bool,
        /// Its attack from then on, if that changes.
        pub last_resort: Option<Attack>,
    }

    /// Enemies of different factions aim at each other as well as at the player's side.
    #[derive(Copy, Default)]
    pub struct Faction(pub u32);
}

default_values! {
    Bulkheads = Self::new(3);
}

impl WeakPoint {
    pub const DAMAGE: u32 = 2;
    /// How near a lost ship must be.
    pub const RANGE: u32 = 2;
}

impl Bulkheads {
    pub fn new(limit: u32) -> Self {
        Self { limit, lost: 0, is_overloaded: false }
    }

    /// How much more hull it can lose this turn.
    pub fn left(self) -> u32 {
        self.limit.saturating_sub(self.lost)
    }

    /// Counts a loss of hull, and returns how much of it gets through.
    pub(in crate::rules) fn admit(&mut self, weapon: Weapon, hull: u32) -> u32 {
        if weapon == Weapon::Overload {
            self.is_overloaded = true;
            return hull;
        }
        let admitted = hull.min(self.left());
        self.lost += admitted;
        admitted
    }
}

impl Power {
    pub fn full(max: u32) -> Self {
        Self { now: max, max, ..Self::default() }
    }
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

/// A row of `assets/attacks.toml`. A ship gives it a reach and a damage.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttackData {
    pub key: String,
    pub name: String,
    pub shape: Shape,
    pub look: Weapon,
    pub effects: Vec<Effect>,
}

data_key! {
    /// A way for an enemy to attack.
    AttackKind, for AttackData, called "attack"
}

/// What a scenario or the inspector adds.
impl Default for Attack {
    fn default() -> Self {
        Self { kind: AttackKind::usual(), reach: 3, damage: 1 }
    }
}

impl AttackKind {
    /// The one that is not in the table, since a component needs a default that no table can take away.
    pub(in crate::rules) fn usual() -> Self {
        static USUAL: LazyLock<AttackKind> = LazyLock::new(|| {
            let (key, name) = ("disruptors".into(), "Disruptors".into());
            AttackKind::keep(AttackData {
                key,
                name,
                shape: Shape::Line,
                look: Weapon::Disruptors,
                effects: vec![Effect::Strike],
            })
        });
        *USUAL
    }
}

impl Attack {
    pub fn shape(self) -> Shape {
        self.kind.data().shape
    }

    /// Such an attack hems the player in, and does not aim to hit.
    pub fn lays_terrain(self) -> bool {
        matches!(self.kind.data().effects[..], [Effect::Lay(_), ..])
    }

    pub fn is_harmless(self) -> bool {
        !self.kind.data().effects.iter().any(|effect| effect.does_damage())
    }

    /// What it does and how far, as a sentence.
    pub fn summary(self) -> String {
        let (Self { reach, damage, .. }, data) = (self, self.kind.data());
        let sectors = if reach == 1 { "1 sector".into() } else { format!("{reach} sectors") };
        let place = match data.shape {
            Shape::Line | Shape::Run | Shape::Sweep => format!("along a line, up to {sectors} away"),
            Shape::Lob => format!("over anything, {} to {sectors} away", Shape::SHORTEST_LOB.min(reach)),
            Shape::Area | Shape::Jump => format!("anywhere within {sectors}"),
            Shape::EveryLine => format!("along all eight lines, up to {sectors} away"),
            Shape::Itself => "on itself".into(),
        };
        match data.look {
            _ if self.is_harmless() => format!("It works {place}."),
            _ if data.effects.contains(&Effect::Ram) => format!("It charges for {damage} damage, and takes 1 itself."),
            Weapon::Disruptors => format!("{damage} damage {place}. Shields lose twice as much."),
            Weapon::Antiproton => format!("{damage} damage {place}. Shields do not stop it."),
            _ => format!("{damage} damage {place}."),
        }
    }
}

/// An action without its direction or its sector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ActionKind {
    Move,
    Phasers,
    Torpedo,
    Push,
    Pull,
    Shields,
    Board,
    #[strum(disabled)]
    Use(Item),
}

impl ActionKind {
    /// Those that need no module.
    pub const BASIC: [Self; 7] =
        [Self::Move, Self::Phasers, Self::Torpedo, Self::Push, Self::Pull, Self::Shields, Self::Board];

    /// `None` for an enemy's attack.
    pub fn of(action: BasicAction) -> Option<Self> {
        Self::BASIC.into_iter().find(|kind| kind.basic() == Ok(action))
    }

    /// Or else the item whose action it is.
    pub fn basic(self) -> Result<BasicAction, Item> {
        Ok(match self {
            Self::Move => BasicAction::Move,
            Self::Phasers => BasicAction::Phasers,
            Self::Torpedo => BasicAction::Torpedo,
            Self::Push => BasicAction::Push,
            Self::Pull => BasicAction::Pull,
            Self::Shields => BasicAction::Shields,
            Self::Board => BasicAction::Board,
            Self::Use(item) => return Err(item),
        })
    }
}

/// The words that it is typed with.
impl fmt::Display for ActionKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Use(item) => write!(f, "use {}", item.key()),
            basic => f.write_str(&format!("{basic:?}").to_lowercase()),
        }
    }
}

impl Flagship {
    /// The most hull that one is cornered with.
    pub fn cornered_at(full_hull: u32) -> u32 {
        full_hull - full_hull.div_ceil(3)
    }
}
