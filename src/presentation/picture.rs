//! Every picture that the game draws. A test holds this list and `assets/art` to each other.

use crate::rules::war::{Doctrine, Site};
use crate::rules::{Class, Encounter, Feature, Happening, Item, Medal, Side, Terrain};

/// Each is the SVG file of that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Picture {
    /// Whichever file `assets/classes.toml` gives it.
    #[strum(disabled)]
    Ship(Class, Side),
    #[strum(disabled)]
    Module(Item),
    /// These four are whichever file their table gives them.
    #[strum(disabled)]
    Doctrine(Doctrine),
    #[strum(disabled)]
    Site(Site),
    #[strum(disabled)]
    Encounter(Encounter),
    #[strum(disabled)]
    Medal(Medal),
    Signal,
    Probe,
    Decoy,
    Earth,
    SupplyRepair,
    SupplyResolve,
    SupplyTorpedoes,
    CrewFirstOfficer,
    CrewEngineer,
    CrewGunner,
    CrewScientist,
    Battlecruiser,
    Borg,
    Enterprise,
    Federation,
    Fighter,
    FighterHostile,
    Jemhadar,
    Klingon,

    Romulan,

    Asteroid,
    AsteroidB,
    Beacon,
    BlackHole,
    Colony,
    ColonyDesert,
    ColonyIce,
    Web,
    Mine,
    Sentry,
    Buoy,
    Wormhole,
    IonStorm,
    SolarFlare,
    Nebula,
    Star,
    StarBlue,
    StarRed,
    Starbase,

    Beam,
    Bubble,
    Fireball,
    Flare,
    Glow,
    Hexes,
    Plasma,
    Ring,
    ShardA,
    ShardB,
    ShardC,
    ShieldFlare,
    Smoke,
    Streak,
    Torpedo,

    Cursor,
    Hatch,
    Lit,
    Reticle,
    Solid,

    IconBoard,
    IconMove,
    IconPhasers,
    IconPull,
    IconPush,
    IconShields,
    IconSkull,
    IconTorpedo,
    IconCollision,
    IconCrossfire,
    IconNova,
    IconShieldHit,
    IconJump,
    IconCapture,
}

impl Picture {
    /// Varied by place, so that a board looks the same on every visit.
    pub fn of(feature: &Feature) -> Self {
        let choices: &[Self] = match feature.kind {
            Terrain::Star => &[Self::Star, Self::StarBlue, Self::Star, Self::StarRed, Self::Star],
            Terrain::Colony => &[Self::Colony, Self::ColonyDesert, Self::ColonyIce],
            Terrain::Asteroid => &[Self::Asteroid, Self::AsteroidB],
            kind => return kind.into(),
        };
        choices[variety(feature) as usize % choices.len()]
    }
    pub fn name(self) -> &'static str {
        match self {
            Self::Ship(class, side) => class.art(side),
            Self::Module(module) => &module.data().art,
            Self::Doctrine(doctrine) => &doctrine.data().art,
            Self::Site(site) => &site.data().art,
            Self::Encounter(encounter) => &encounter.data().art,
            Self::Medal(medal) => &medal.data().art,
            other => other.into(),
        }
    }
}

impl From<Terrain> for Picture {
    fn from(terrain: Terrain) -> Self {
        match terrain {
            Terrain::Star => Self::Star,
            Terrain::Starbase => Self::Starbase,
            Terrain::Nebula => Self::Nebula,
            Terrain::Beacon => Self::Beacon,
            Terrain::Colony => Self::Colony,
            Terrain::Asteroid => Self::Asteroid,
            Terrain::BlackHole => Self::BlackHole,
            Terrain::Web => Self::Web,
            Terrain::Mine => Self::Mine,
            Terrain::Sentry => Self::Sentry,
            Terrain::Buoy => Self::Buoy,
            Terrain::Wormhole => Self::Wormhole,
        }
    }
}

impl From<Happening> for Picture {
    fn from(happening: Happening) -> Self {
        match happening {
            Happening::Collision => Self::IconCollision,
            Happening::Crossfire => Self::IconCrossfire,
            Happening::Nova => Self::IconNova,
            Happening::ShieldHit => Self::IconShieldHit,
            Happening::Jump => Self::IconJump,
            Happening::Capture => Self::IconCapture,
        }
    }
}

pub(super) fn variety(Feature { at, quadrant, .. }: &Feature) -> u32 {
    (at.row * 7 + at.col * 13 + quadrant.map_or(0, |quadrant| quadrant.row * 5 + quadrant.col)).unsigned_abs()
}
