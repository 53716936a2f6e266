//! Sound effects. Without the `sound` feature they are asked for and dropped.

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
    RedAlert,
    Victory,
    Defeat,
    Click,
    Refuse,
    Ambience,
}

/// Sounds that are waiting for their moment in an animation.
#[derive(Resource, Default)]
pub struct Speaker(Vec<(Sound, f32)>);

impl Speaker {
    pub fn play_after(&mut self, sound: Sound, delay: f32) {
        // Fifty ships that decloak together make one sound, not one fifty times as loud.
        if !self.0.contains(&(sound, delay)) {
            self.0.push((sound, delay));
        }
    }
}

#[cfg(feature = "sound")]
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Speaker>().add_plugins(output::plugin);
}

#[cfg(not(feature = "sound"))]
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Speaker>().add_systems(Last, |mut speaker: ResMut<Speaker>| speaker.0.clear());
}
