//! The components that ships have in more than one game.

use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use bevy_reflect::std_traits::ReflectDefault;
use serde::{Deserialize, Serialize};

use super::declare::{components, default_values};
use crate::rules::{Adaptation, BeamKind, DamageRange, Sector, WeaponHits};

components! {
    /// Ships act in order of this number.
    #[derive(Copy, Default, Eq, PartialOrd, Ord, Hash)]
    pub struct ShipId(pub u32);

    /// Whose ship it is.
    #[derive(Copy, Default, Eq, Hash)]
    pub enum Side {
        Player,
        /// On the player's side, but it never fires.
        Ally,
        #[default]
        Enemy,
    }

    /// Tells ships apart in the log.
    #[derive(Copy, Default)]
    pub struct Pennant(pub u32);

    /// What this one ship is called, in place of its class.
    pub struct ShipName(pub String);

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

    /// Hides the ship except while shots are exchanged. In an Engagement, lets lines pass through it.
    #[derive(Copy)]
    pub struct Cloak {
        pub engaged: bool,
    }

    /// In Skirmish, fires as soon as cloaks drop, ahead of its target.
    #[derive(Copy, Default)]
    pub struct FirstStrike {}

    /// Jumps up to this many sectors, over anything in the way.
    #[derive(Copy)]
    pub struct TranswarpRange(pub u32);

    /// Hits do less once it has learnt them: in Skirmish each attacker's, and in an Engagement each weapon's.
    #[derive(Default)]
    pub struct BorgAdaptation {
        /// How many times each attacker has hit.
        #[serde(default)]
        pub hits: Vec<(ShipId, u32)>,
        /// In an Engagement it adapts to each of the player's weapons instead.
        #[serde(default, skip_serializing_if = "WeaponHits::is_none")]
        pub weapons: WeaponHits,
    }

    /// The ship's energy weapon.
    #[derive(Copy)]
    pub struct Beam {
        pub kind: BeamKind,
        pub damage: DamageRange,
    }

    /// Strips a ship's shields, once a turn.
    #[derive(Copy, Default)]
    pub struct QuantumTorpedo {}

    /// The player's stock, which each shot draws on.
    #[derive(Copy, Default)]
    pub struct PhotonTorpedoes {
        pub now: u32,
        pub max: u32,
    }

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

    /// Which of two players gives its orders, whatever its side. Without it, the computer does.
    #[derive(Copy, Default, Eq, strum::Display)]
    pub enum Commander {
        #[default]
        #[strum(to_string = "Player 1")]
        First,
        #[strum(to_string = "Player 2")]
        Second,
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

default_values! {
    ShipName = Self("Nameless".into());
    Hull = Self { now: 400, max: 400 };
    Shields = Self { now: 4000, max: 4000 };
    Cloak = Self { engaged: true };
    TranswarpRange = Self(3);
    Beam = Self { kind: BeamKind::Phasers, damage: DamageRange::whole_numbers(80, 880) };
    ShieldRegeneration = Self { percent: 10 };
    AutoRepair = Self { hull: 40 };
}

impl ShipName {
    pub const MOST_CHARS: usize = 24;
}

impl Commander {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }
}

impl TranswarpRange {
    /// How far a ship moves in a turn, with or without transwarp.
    pub fn or_one(range: Option<&Self>) -> u32 {
        range.map_or(1, |range| range.0)
    }
}

impl BorgAdaptation {
    pub fn to(&self, attacker: ShipId) -> Adaptation {
        Adaptation::after(self.hits_from(attacker))
    }

    pub(super) fn most_hits(&self) -> Option<u32> {
        self.hits.iter().map(|(_, hits)| *hits).max()
    }

    fn hits_from(&self, attacker: ShipId) -> u32 {
        self.hits.iter().find(|(id, _)| *id == attacker).map_or(0, |(_, hits)| *hits)
    }

    pub fn count_hit(&mut self, attacker: ShipId) {
        match self.hits.iter_mut().find(|(id, _)| *id == attacker) {
            Some((_, hits)) => *hits = hits.saturating_add(1),
            None => self.hits.push((attacker, 1)),
        }
    }
}
