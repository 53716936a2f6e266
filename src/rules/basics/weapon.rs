//! What does harm, and how much it does.

use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Weapon {
    Phasers,
    Disruptors,
    Antiproton,
    QuantumTorpedo,
    PhotonicCannon,
    Torpedo,
    Mine,
    Tractor,
    Plasma,
    Ram,
    Web,
    Collision,
    Nova,
    Reflection,
    CoreBreach,
    Arc,
    Overload,
    Flare,
}

impl Weapon {
    pub fn name(self) -> &'static str {
        match self {
            Self::Phasers => "phasers",
            Self::Disruptors => "disruptors",
            Self::Antiproton => "antiproton beam",
            Self::QuantumTorpedo => "quantum torpedo",
            Self::PhotonicCannon => "photonic cannon",
            Self::Torpedo => "torpedo",
            Self::Mine => "mine",
            Self::Tractor => "tractor beam",
            Self::Plasma => "plasma",
            Self::Ram => "ram",
            Self::Web => "web",
            Self::Collision => "collision",
            Self::Nova => "nova",
            Self::Reflection => "reflector",
            // Several items and enemies share each of these looks.
            Self::CoreBreach => "blast",
            Self::Arc => "beam",
            Self::Overload => "overload",
            Self::Flare => "flare",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Harm {
    /// What a ship with a hull really lost.
    Layers { rolled: Option<u32>, to_shields: u32, to_hull: u32 },
    /// Patrol's whole hit, even past what the target had.
    Energy { amount: f64 },
    /// What damaged sensors make of a hit. The rules never emit it, so no file holds it.
    #[serde(skip_deserializing)]
    Unmeasured {},
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Weapon,
    SelfDestruct,
    Surrender,
    /// An enemy, by another enemy's attack.
    Crossfire,
    Collision,
    Nova,
    BlackHole,
    Captured,
    Flare,
}

#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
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

/// How many times each of the player's weapons has hit a ship that adapts.
#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WeaponHits {
    pub phasers: u32,
    pub torpedo: u32,
}

impl WeaponHits {
    pub fn of(self, weapon: Weapon) -> u32 {
        if weapon == Weapon::Torpedo { self.torpedo } else { self.phasers }
    }

    pub fn count(&mut self, weapon: Weapon) {
        let hits = if weapon == Weapon::Torpedo { &mut self.torpedo } else { &mut self.phasers };
        *hits = hits.saturating_add(1);
    }

    pub(in crate::rules) fn is_none(&self) -> bool {
        *self == Self::default()
    }
}
