//! The picture and the sound: Bevy sprites that follow the stage, and decide nothing.

mod art;
mod backdrop;
mod board;
mod choreography;
mod effects;
mod figures;
mod lens;
mod particles;
mod sketch;
mod sound;
mod tableau;

use bevy::prelude::*;

pub use art::{Art, Easel, ship_picture};
pub use backdrop::Panes;
pub use board::{Mark, Marks};
pub use figures::Figure;
pub use lens::Lens;
pub use particles::{Floater, Particle};
pub use sound::{Sound, Speaker};
pub use tableau::Tableau;

use crate::play::{Frame, Stage};
use crate::rules::Sector;

/// What is drawn in front of what.
#[derive(Clone, Copy)]
enum Layer {
    Backdrop,
    Stars,
    Tiles,
    Nebulae,
    Marks,
    Terrain,
    UnderShips,
    Ships,
    Bars,
    Effects,
}

impl Layer {
    fn z(self) -> f32 {
        f32::from(self as u8)
    }
}

/// The centre of a sector in the picture, where a sector is one unit wide and up is +y.
pub fn centre(at: Sector) -> Vec2 {
    Vec2::new(at.col as f32, -(at.row as f32))
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Lens>().init_resource::<Marks>().init_resource::<sketch::Sketch>().init_resource::<Tableau>();
    app.init_resource::<Panes>().add_plugins(sound::plugin);
    app.add_systems(Startup, (lens::spawn_camera, art::hang, backdrop::spawn).chain());
    let on_stage = (figures::follow_view, choreography::perform, board::sketch, figures::animate).chain();
    app.add_systems(
        PostUpdate,
        (
            figures::clear_old_stage,
            on_stage.run_if(resource_exists::<Stage>),
            tableau::perform,
            lens::aim_camera,
            backdrop::sketch_sky,
            backdrop::drift_stars,
            particles::animate,
            sketch::show,
        )
            .chain()
            .in_set(Frame::Picture),
    );
}
