//! Every picture that the game draws. A test holds this list and `assets/art` to each other.

use crate::rules::{Class, Side, Terrain};

/// Each is the SVG file of that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Picture {
    /// Whichever file `assets/classes.toml` gives it.
    #[strum(disabled)]
    Ship(Class, Side),
    Battlecruiser,
    Borg,
    Enterprise,
    Federation,
    FighterHostile,
    Jemhadar,
    Klingon,

    Beacon,
    Mine,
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
    Tile,

    /// Painted from noise, with no file.
    Backdrop,
}

impl Picture {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ship(class, side) => {
                class.data().enemy_art.as_deref().filter(|_| side == Side::Enemy).unwrap_or(class.key())
            }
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
        }
    }
}
