//! What a ship is made of. It can do whatever its components let it.

use bevy::ecs::prelude::*;
use bevy::ecs::query::QueryData;
use bevy::reflect::Reflect;
use bevy::reflect::std_traits::ReflectDefault;
use serde::{Deserialize, Serialize};

use super::patrol::{DamagedSystems, Docked, Energy, PhotonTorpedoes, ShieldEnergy};
use super::{Class, Quadrant, Roll, Sector, Weapon};

/// The most that any stat can be, which keeps all the arithmetic far from overflow.
pub const MAX_STAT: u32 = 1_000_000;
pub const MAX_SHIPS: usize = 2_000;

/// Declares components that the inspector can show and add, and that a record can hold.
macro_rules! components {
    ($($item:item)*) => {$(
        #[derive(Component, Reflect, Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[reflect(Component, Default)]
        #[serde(deny_unknown_fields, rename_all = "snake_case")]
        $item
    )*};
}
pub(super) use components;

components! {
    /// Ships act in order of this number.
    #[derive(Copy, Default, Eq, PartialOrd, Ord, Hash)]
    pub struct ShipId(pub u32);

    /// Whose ship it is.
    #[derive(Copy, Default, Eq)]
    pub enum Side {
        Player,
        /// On the player's side, but it never fires.
        Ally,
        #[default]
        Enemy,
    }

    /// Tells ships of one class apart in the log.
    #[derive(Copy, Default)]
    pub struct Pennant(pub u32);

    /// The ship is destroyed at 0.
    #[derive(Copy)]
    pub struct Hull {
        pub now: u32,
        pub max: u32,
    }

    /// Takes damage before the hull does.
    #[derive(Copy)]
    pub struct Shields {
        pub now: u32,
        pub max: u32,
    }

    /// Hides the ship except while shots are exchanged.
    #[derive(Copy)]
    pub struct Cloak {
        pub engaged: bool,
    }

    /// Fires as soon as cloaks drop, ahead of its target.
    #[derive(Copy, Default)]
    pub struct FirstStrike {}

    /// Jumps up to this many sectors, over anything in the way.
    #[derive(Copy)]
    pub struct TranswarpRange(pub u32);

    /// Each beam hit from the same attacker does less than the last.
    #[derive(Default)]
    pub struct BorgAdaptation {
        /// How many times each attacker has hit.
        #[serde(default)]
        pub hits: Vec<(ShipId, u32)>,
    }

    /// The ship's energy weapon.
    #[derive(Copy)]
    pub struct Beam {
        pub kind: BeamKind,
        pub damage: Roll,
    }

    /// Strips a ship's shields, once a turn.
    #[derive(Copy, Default)]
    pub struct QuantumTorpedo {}

    /// Regains this share of its full shields every turn.
    #[derive(Copy)]
    pub struct ShieldRegeneration {
        pub percent: u32,
    }

    /// Regains this much hull every turn.
    #[derive(Copy)]
    pub struct AutoRepair {
        pub hull: u32,
    }

    /// No attack harms it.
    #[derive(Copy, Default)]
    pub struct Invulnerable {}

    /// Where the other side last saw it.
    #[derive(Copy, Default)]
    pub struct LastSeen {
        pub at: Sector,
        pub turn: u32,
    }

    /// How the computer flies it.
    #[derive(Copy, Default, Eq, strum::Display, strum::VariantArray)]
    #[strum(serialize_all = "snake_case")]
    pub enum Tactic {
        /// Any sector in range, with equal chance.
        #[default]
        Wander,
        Hold,
        /// Goes after the player.
        Hunt,
        /// Goes after the player's allies.
        Raid,
        /// Makes for the nearest beacon.
        Convoy,
    }
}

#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BeamKind {
    Phasers,
    Disruptors,
    Antiproton,
}

impl BeamKind {
    pub fn weapon(self) -> Weapon {
        match self {
            Self::Phasers => Weapon::Phasers,
            Self::Disruptors => Weapon::Disruptors,
            Self::Antiproton => Weapon::Antiproton,
        }
    }
}

/// What a component starts as when a scenario or the inspector adds it to a ship.
macro_rules! standard_issue {
    ($($component:ty = $value:expr;)*) => {$(
        impl Default for $component {
            fn default() -> Self {
                $value
            }
        }
    )*};
}

standard_issue! {
    Hull = Self { now: 400, max: 400 };
    Shields = Self { now: 4000, max: 4000 };
    Cloak = Self { engaged: true };
    TranswarpRange = Self(3);
    Beam = Self { kind: BeamKind::Phasers, damage: Roll::whole_numbers(80, 880) };
    ShieldRegeneration = Self { percent: 10 };
    AutoRepair = Self { hull: 40 };
}

impl Side {
    pub fn opposes(self, other: Self) -> bool {
        (self == Self::Enemy) != (other == Self::Enemy)
    }
}

impl TranswarpRange {
    /// How far a ship moves in a turn, with or without transwarp.
    pub fn or_one(range: Option<&Self>) -> u32 {
        range.map_or(1, |range| range.0)
    }
}

impl BorgAdaptation {
    pub fn hits_from(&self, attacker: ShipId) -> u32 {
        self.hits.iter().find(|(id, _)| *id == attacker).map_or(0, |(_, hits)| *hits)
    }

    pub fn count_hit(&mut self, attacker: ShipId) {
        match self.hits.iter_mut().find(|(id, _)| *id == attacker) {
            Some((_, hits)) => *hits = hits.saturating_add(1),
            None => self.hits.push((attacker, 1)),
        }
    }
}

/// Lists the optional components once, for class files, views and records alike.
macro_rules! parts {
    ($($field:ident: $component:ty,)*) => {
        /// A ship's optional components as plain data.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct Parts {
            $(#[serde(skip_serializing_if = "Option::is_none")] pub $field: Option<$component>,)*
        }

        #[derive(QueryData)]
        pub(super) struct ShipQuery {
            id: &'static ShipId,
            class: &'static Class,
            side: &'static Side,
            at: &'static Sector,
            $($field: Option<&'static $component>,)*
        }

        impl ShipQueryItem<'_, '_> {
            pub(super) fn to_ship(&self) -> Ship {
                let parts = Parts { $($field: self.$field.cloned(),)* };
                Ship { id: *self.id, class: *self.class, side: *self.side, at: *self.at, parts }
            }
        }

        impl Ship {
            pub(super) fn spawn(&self, world: &mut World) {
                let name = Name::new(self.class.sheet().name.as_str());
                let mut entity = world.spawn((name, self.id, self.class, self.side, self.at));
                $(if let Some(component) = self.parts.$field.as_ref().cloned() {
                    entity.insert(component);
                })*
            }
        }
    };
}

parts! {
    pennant: Pennant,
    hull: Hull,
    shields: Shields,
    beam: Beam,
    quantum_torpedo: QuantumTorpedo,
    cloak: Cloak,
    first_strike: FirstStrike,
    transwarp_range: TranswarpRange,
    borg_adaptation: BorgAdaptation,
    shield_regeneration: ShieldRegeneration,
    auto_repair: AutoRepair,
    invulnerable: Invulnerable,
    last_seen: LastSeen,
    tactic: Tactic,
    quadrant: Quadrant,
    energy: Energy,
    shield_energy: ShieldEnergy,
    photon_torpedoes: PhotonTorpedoes,
    damaged_systems: DamagedSystems,
    docked: Docked,
}

impl Parts {
    pub fn hull_now(&self) -> u32 {
        self.hull.map_or(0, |hull| hull.now)
    }

    pub fn shields_now(&self) -> u32 {
        self.shields.map_or(0, |shields| shields.now)
    }

    pub fn range(&self) -> u32 {
        TranswarpRange::or_one(self.transwarp_range.as_ref())
    }

    pub fn is_cloaked(&self) -> bool {
        self.cloak.is_some_and(|cloak| cloak.engaged)
    }
}

/// One ship entity, copied out of the world.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ship {
    pub id: ShipId,
    pub class: Class,
    pub side: Side,
    pub at: Sector,
    pub parts: Parts,
}
