//! Sound effects and music. Without the `sound` feature they are asked for and dropped.

#[cfg(feature = "sound")]
mod device;
#[cfg(feature = "sound")]
mod files;
#[cfg(feature = "sound")]
mod mixer;
#[cfg(feature = "sound")]
mod mood;
#[cfg(feature = "sound")]
mod music;
#[cfg(feature = "sound")]
mod output;

use bevy::prelude::*;

/// Each is the file of that name in `assets/sound`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Sound {
    Phasers,
    Disruptors,
    Antiproton,
    QuantumTorpedo,
    PhotonTorpedo,
    PhotonicCannon,
    ShieldHit,
    HullHit,
    Cloak,
    Decloak,
    Transwarp,
    Warp,
    Engines,
    Adapt,
    Regenerate,
    Deflect,
    Explosion,
    Docking,
    Tractor,
    Collision,
    Nova,
    Swallow,
    Capture,
    Crossfire,
    ColonyHit,
    Web,
    Plasma,
    LockOn,
    Charge,
    Undo,
    Crumble,
    Throw,
    LinkCollision,
    LinkCrossfire,
    LinkNova,
    LinkShields,
    LinkJump,
    LinkCapture,
    Siege,
    WorldFalls,
    Flagship,
    FlagshipDeath,
    Flare,
    Wormhole,
    Assimilate,
    Rescue,
    Medal,
    Rank,
    Chain,
    Reward,
    Probe,
    Refit,
    RedAlert,
    Victory,
    Defeat,
    Click,
    Refuse,
    Ambience,
}

#[derive(Message, Clone, Copy, PartialEq)]
pub struct PlaySound {
    pub sound: Sound,
    /// Seconds of animation to wait for its moment.
    pub delay: f32,
    /// How far above its own pitch it is played.
    pub semitones: u8,
}

impl From<Sound> for PlaySound {
    fn from(sound: Sound) -> Self {
        Self { sound, delay: 0.0, semitones: 0 }
    }
}

#[cfg(feature = "sound")]
pub(super) use output::plugin;

#[cfg(not(feature = "sound"))]
pub(super) fn plugin(_: &mut App) {}
