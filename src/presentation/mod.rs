//! The picture and the sound: Bevy sprites that follow the playback, and decide nothing.

mod art;
mod backdrop;
mod board;
mod camera;
mod clouds;
mod effects;
mod engagement;
mod event_effects;
mod fittings;
mod particles;
mod patrol;
mod picture;
mod rule_set;
mod ship_sprites;
mod shots;
mod sound;
mod sprites;
#[cfg(test)]
mod tests;
mod title_scene;

pub use art::{Art, ArtLoader};
pub use backdrop::PanelAreas;
use bevy::prelude::*;
pub use board::{Highlight, Highlights};
pub use camera::{BoardCamera, centre};
pub use particles::{FloatingText, Particle};
pub use picture::Picture;
pub use rule_set::of;
pub use ship_sprites::{ShipSprite, ShownBy, SpriteOf};
pub use sound::{PlaySound, Sound};

use crate::play::{Board, Frame, Prefs};

pub fn plugin(app: &mut App) {
    app.add_plugins((sprites_plugin, sound::plugin)).add_systems(Startup, art::load_textures);
    app.add_systems(PostUpdate, art::repaint_sky.in_set(Frame::Picture));
}

/// All that needs no graphics card, sound device or rendered art.
fn sprites_plugin(app: &mut App) {
    app.init_resource::<Art>()
        .init_resource::<BoardCamera>()
        .init_resource::<Highlights>()
        .init_resource::<PanelAreas>();
    app.init_resource::<board::SectorsOnScreen>().add_message::<PlaySound>().add_observer(ship_sprites::follow_view);
    app.add_systems(Startup, (camera::spawn_camera, backdrop::spawn));
    app.add_systems(OnEnter(Board::Shown), board::open).add_systems(OnEnter(Board::Absent), title_scene::spawn);
    let on_board = (
        event_effects::show_effects,
        engagement::show_effects,
        patrol::sound_red_alert,
        board::find_sectors_on_screen,
        board::show_tiles.run_if(resource_changed::<board::SectorsOnScreen>.or_else(resource_changed::<Prefs>)),
        board::show_terrain,
        board::show_highlights,
        ship_sprites::link_to_ships,
        ship_sprites::animate,
        fittings::follow_ships,
    );
    app.add_systems(
        PostUpdate,
        (
            on_board.chain().run_if(in_state(Board::Shown)),
            title_scene::animate.run_if(any_with_component::<title_scene::TitlePiece>),
            camera::aim_camera,
            backdrop::show_sky,
            backdrop::drift_stars,
            particles::animate,
        )
            .chain()
            .in_set(Frame::Picture),
    );
}
