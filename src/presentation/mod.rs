//! The picture and the sound: Bevy sprites that follow the playback, and decide nothing.

mod art;
mod backdrop;
mod board;
mod camera;
mod clouds;
mod effects;
mod hazards;
mod module_sprites;
mod particles;
mod picture;
mod raster;
mod renderings;
mod rule_set;
mod ship_parts;
mod ship_sprites;
mod sights;
mod sky;
mod sound;
mod sprites;
mod still_layer;
#[cfg(test)]
mod tests;
mod title_scene;
pub mod war;

pub use art::{Art, icon};
pub use backdrop::PanelAreas;
use bevy::asset::AssetEventSystems;
use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy_egui::EguiPostUpdateSet;
pub use board::{Highlight, Highlights};
pub use camera::{BoardCamera, centre};
pub use module_sprites::{Mount, mounts};
pub use particles::{FloatingText, Particle};
pub use picture::Picture;
pub use rule_set::of as style_of;
pub use ship_parts::shows_enemy_gauges;
pub use ship_sprites::{ShipSprite, ShownBy};
pub use sound::{PlaySound, Sound};

use crate::play::{Board, Frame};

pub fn plugin(app: &mut App) {
    app.add_plugins((sprites_plugin, still_layer::plugin, sound::plugin));
    app.add_systems(PostUpdate, still_layer::compose.after(particles::animate).in_set(Frame::Picture));
    app.add_systems(
        PostUpdate,
        renderings::render_what_is_shown
            .after(TransformSystems::Propagate)
            .after(EguiPostUpdateSet::ProcessOutput)
            .before(AssetEventSystems)
            .run_if(is_past_first_frame),
    );
    app.add_systems(PostUpdate, art::load_own_pictures.in_set(Frame::Playback));
}

/// For slow first work. The first frame has no shaders to draw with, and the second runs while they are being compiled.
pub fn is_past_first_frame(frames: Res<FrameCount>) -> bool {
    frames.0 > 0
}

/// All that needs no graphics card, sound device or rendered art.
fn sprites_plugin(app: &mut App) {
    app.init_resource::<Art>()
        .init_resource::<BoardCamera>()
        .init_resource::<Highlights>()
        .init_resource::<PanelAreas>()
        .init_resource::<war::FleetPositions>();
    app.add_message::<PlaySound>().add_observer(ship_sprites::follow_view);
    app.add_systems(Startup, (camera::spawn_camera, backdrop::spawn));
    app.add_systems(OnEnter(Board::Shown), board::open).add_systems(OnEnter(Board::Absent), title_scene::spawn);
    let on_board = (
        sights::show,
        war::show_map,
        sights::sound_red_alert,
        (board::show_terrain, hazards::show),
        board::show_highlights,
        ship_sprites::link_to_ships,
        ship_sprites::animate,
        ship_parts::follow_ships,
        module_sprites::show_modules,
    );
    app.add_systems(
        PostUpdate,
        (
            on_board.chain().run_if(in_state(Board::Shown)),
            title_scene::animate.run_if(any_with_component::<title_scene::TitlePiece>),
            camera::aim_camera,
            backdrop::drift_stars,
            particles::animate,
        )
            .chain()
            .in_set(Frame::Picture),
    );
}
