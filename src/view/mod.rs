//! The picture and the sound: Bevy sprites that follow the stage, and decide nothing.

mod art;
mod backdrop;
mod board;
mod choreography;
mod clouds;
mod effects;
mod figures;
mod fittings;
mod lens;
mod particles;
mod patrol;
mod picture;
mod rule_set;
mod shots;
mod sound;
mod sprites;
mod tableau;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use art::{Art, Easel};
pub use backdrop::Panes;
pub use board::{Mark, Marks};
pub use figures::{Figure, ShipSprites, SpriteOf};
pub use lens::{Lens, centre};
pub use particles::{Floater, Particle};
pub use picture::Picture;
pub use rule_set::of;
pub use sound::{PlaySound, Sound};

use crate::play::{Board, Frame, Prefs};

pub fn plugin(app: &mut App) {
    app.add_plugins((sprites_plugin, sound::plugin)).add_systems(Startup, art::load_textures);
}

/// All that needs no graphics card, sound device or rendered art.
fn sprites_plugin(app: &mut App) {
    app.init_resource::<Art>().init_resource::<Lens>().init_resource::<Marks>().init_resource::<Panes>();
    app.init_resource::<board::SectorsOnScreen>().add_message::<PlaySound>().add_observer(figures::follow_view);
    app.add_systems(Startup, (lens::spawn_camera, backdrop::spawn));
    app.add_systems(OnEnter(Board::Shown), board::open).add_systems(OnEnter(Board::Absent), tableau::spawn);
    let on_board = (
        choreography::perform,
        patrol::sound_red_alert,
        board::find_sectors_on_screen,
        board::show_tiles.run_if(resource_changed::<board::SectorsOnScreen>.or_else(resource_changed::<Prefs>)),
        board::show_terrain,
        board::show_marks,
        figures::link_to_ships,
        figures::animate,
        fittings::follow_ships,
    );
    app.add_systems(
        PostUpdate,
        (
            on_board.chain().run_if(in_state(Board::Shown)),
            tableau::animate.run_if(any_with_component::<tableau::TitlePiece>),
            lens::aim_camera,
            backdrop::show_sky,
            backdrop::drift_stars,
            particles::animate,
        )
            .chain()
            .in_set(Frame::Picture),
    );
}
