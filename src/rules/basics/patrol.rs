//! The quantities and names that Patrol's ships, orders and events share.

use std::ops::{Add, Sub};

use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};

/// A length of time, kept to a millionth so that ten moves of 0.1 make exactly 1.
#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Stardates(pub f64);

impl Stardates {
    pub fn new(time: f64) -> Self {
        Self(libm::round(time * 1e6) / 1e6)
    }
}

impl Add for Stardates {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.0 + other.0)
    }
}

impl Sub for Stardates {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.0 - other.0)
    }
}

#[derive(
    Reflect,
    Serialize,
    Deserialize,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
)]
#[serde(rename_all = "snake_case")]
pub enum ShipSystem {
    #[strum(to_string = "warp engines")]
    Engines,
    #[strum(to_string = "short-range sensors")]
    ShortRangeSensors,
    #[strum(to_string = "long-range sensors")]
    LongRangeSensors,
    #[strum(to_string = "phasers")]
    Phasers,
    #[strum(to_string = "torpedo tubes")]
    Torpedoes,
    #[strum(to_string = "computer")]
    Computer,
    #[strum(to_string = "shield controls")]
    Shields,
}

impl ShipSystem {
    /// The name in scenario files and JSON.
    pub fn key(self) -> &'static str {
        match self {
            Self::Engines => "engines",
            Self::ShortRangeSensors => "short_range_sensors",
            Self::LongRangeSensors => "long_range_sensors",
            Self::Phasers => "phasers",
            Self::Torpedoes => "torpedoes",
            Self::Computer => "computer",
            Self::Shields => "shields",
        }
    }

    pub fn verb(self) -> &'static str {
        if self == Self::Computer { "is" } else { "are" }
    }
}

/// A heading from 1 to 9, anticlockwise from east in steps of 45°.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Course(pub f64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
pub enum Obstacle {
    Klingon,
    #[strum(to_string = "star")]
    Star,
    #[strum(to_string = "starbase")]
    Starbase,
}

/// What a scan found in one quadrant.
#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Survey {
    pub klingons: u32,
    pub stars: u32,
}
