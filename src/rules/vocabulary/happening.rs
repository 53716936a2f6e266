//! The six things that items cause and answer, and which of them each word of the vocabulary stands for.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{ActionRule, BasicAction, Effect, Modifier, Occasion, Precondition, Quality, Shape, Trigger};
use crate::rules::Terrain;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Happening {
    Collision,
    Crossfire,
    Nova,
    ShieldHit,
    Jump,
    Capture,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Happenings(u8);

impl Happenings {
    pub fn contains(self, happening: Happening) -> bool {
        self.0 & 1 << happening as u8 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Happening> {
        Happening::VARIANTS.iter().copied().filter(move |&each| self.contains(each))
    }

    /// The first that is in both.
    pub fn shared_with(self, other: Self) -> Option<Happening> {
        Self(self.0 & other.0).iter().next()
    }
}

impl FromIterator<Happening> for Happenings {
    fn from_iter<I: IntoIterator<Item = Happening>>(happenings: I) -> Self {
        Self(happenings.into_iter().fold(0, |bits, each| bits | 1 << each as u8))
    }
}

impl BasicAction {
    /// What more of it brings about.
    pub fn causes(self) -> &'static [Happening] {
        match self {
            Self::Push | Self::Pull => &[Happening::Collision, Happening::Crossfire],
            Self::Torpedo => &[Happening::Nova],
            Self::Shields => &[Happening::ShieldHit],
            Self::Board => &[Happening::Capture],
            Self::Move | Self::Phasers | Self::Attack => &[],
        }
    }
}

impl Effect {
    pub fn causes(self) -> &'static [Happening] {
        match self {
            Self::Push | Self::Pull | Self::Ram | Self::Throw => &[Happening::Collision],
            Self::Tow | Self::TurnAim | Self::Fire | Self::Lay(Terrain::Buoy) => &[Happening::Crossfire],
            Self::Swap => &[Happening::Crossfire, Happening::Jump],
            Self::Charge | Self::Strafe | Self::Vault => &[Happening::Jump],
            Self::Ignite | Self::Nova | Self::Lay(Terrain::Star) | Self::Torpedoes(_) => &[Happening::Nova],
            Self::Lay(Terrain::Web | Terrain::Asteroid | Terrain::Mine) => &[Happening::Collision],
            Self::LendShield | Self::Shields(_) => &[Happening::ShieldHit],
            Self::Capture | Self::Cripple => &[Happening::Capture],
            Self::Again(action) => action.causes(),
            Self::Strike | Self::Go | Self::Disarm | Self::Lay(_) => &[],
            Self::Power(_) | Self::Reserve(_) | Self::Repair(_) | Self::Cloak => &[],
            Self::Reaim | Self::Still | Self::Assimilate | Self::StillAll => &[],
        }
    }
}

impl ActionRule {
    pub fn causes(&self, rating: u32) -> impl Iterator<Item = Happening> {
        let goes_far = self.effects.contains(&Effect::Go) && (self.shape == Shape::Jump || self.reach.with(rating) > 1);
        self.effects.iter().flat_map(|effect| effect.causes()).copied().chain(goes_far.then_some(Happening::Jump))
    }
}

impl Modifier {
    pub fn causes(&self) -> impl Iterator<Item = Happening> {
        let gives_more = self.cost.is_some() || self.free_repeats > 0 || self.reach.is_some();
        self.of.iter().filter(move |_| gives_more).flat_map(|action| action.causes()).copied()
    }
}

impl Quality {
    pub fn causes(self) -> Option<Happening> {
        match self {
            Self::SolidEdge(_) => Some(Happening::Collision),
            Self::CoversColonies(_) | Self::RefillsShields => Some(Happening::ShieldHit),
            Self::SecondMoveJumps => Some(Happening::Jump),
            Self::BoardsUpTo(_) => Some(Happening::Capture),
            Self::Anchored | Self::Holds(_) | Self::FreeMoves(_) | Self::Lacks(_) => None,
            Self::CollisionDamage(_) | Self::CrossfireDamage(_) | Self::BurstDamage { .. } | Self::SafeNovas => None,
            Self::Interdicts(_) | Self::Guards(_) | Self::Armour(_) | Self::ScreensFlagship | Self::Launched(_) => None,
        }
    }

    pub fn answers(self) -> Option<Happening> {
        match self {
            Self::CollisionDamage(_) | Self::BurstDamage { of: Terrain::Asteroid, .. } => Some(Happening::Collision),
            Self::CrossfireDamage(_) => Some(Happening::Crossfire),
            Self::SafeNovas | Self::BurstDamage { of: Terrain::Star, .. } => Some(Happening::Nova),
            Self::Anchored | Self::Holds(_) | Self::FreeMoves(_) | Self::Lacks(_) | Self::BurstDamage { .. } => None,
            Self::SolidEdge(_) | Self::CoversColonies(_) | Self::RefillsShields => None,
            Self::SecondMoveJumps | Self::BoardsUpTo(_) => None,
            Self::Interdicts(_) | Self::Guards(_) | Self::Armour(_) | Self::ScreensFlagship | Self::Launched(_) => None,
        }
    }
}

impl Trigger {
    pub fn answers(&self) -> Option<Happening> {
        match (self.when, self.only) {
            (Occasion::Collision, _) | (_, Some(Precondition::Collision)) => Some(Happening::Collision),
            (Occasion::Capture, _) | (_, Some(Precondition::Loss)) => Some(Happening::Capture),
            (Occasion::Crossfire, _) => Some(Happening::Crossfire),
            (Occasion::Nova, _) => Some(Happening::Nova),
            (Occasion::ShieldHit, _) => Some(Happening::ShieldHit),
            (Occasion::Jump | Occasion::Landing, _) => Some(Happening::Jump),
            (Occasion::Hit | Occasion::LastHit | Occasion::Action | Occasion::Destruction, _) => None,
            (Occasion::TurnEnd | Occasion::BetweenTurns, _) => None,
            (Occasion::Struck | Occasion::HullHit | Occasion::Misfire, _) => None,
        }
    }
}
