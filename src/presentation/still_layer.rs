//! The sky and the grid, composed once and then copied into each frame before anything is drawn.
//!
//! Without a graphics card, copying a pixel costs far less than drawing it.

use std::sync::Arc;
use std::time::Duration;

use bevy::core_pipeline::{Core2d, Core2dSystems};
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::extract_resource::{ExtractResource, ExtractResourcePlugin};
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{
    Extent3d, Origin3d, RenderPassDescriptor, TexelCopyTextureInfo, Texture, TextureUsages,
};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::texture::GpuImage;
use bevy::render::view::ViewTarget;
use bevy::window::{PrimaryWindow, RequestRedraw};
use bevy_egui::egui;

use super::backdrop::{PanelAreas, around};
use super::sky::{Grid, Sky};
use super::{BoardCamera, clouds, raster, war};
use crate::play::{Background, Playback, Prefs};

#[derive(Resource, ExtractResource, Clone)]
pub(super) struct StillLayer {
    image: Handle<Image>,
    /// The parts of it that no panel covers, in pixels.
    pieces: Vec<URect>,
}

#[derive(Resource)]
pub(super) struct Clouds {
    place: Option<u32>,
    /// The last that were finished, which stay until this place's are.
    pixels: Option<Arc<[u8]>>,
    being_painted: Option<Background<Vec<u8>>>,
}

/// Paints on another thread, one sky at a time. At 4K a sky is 33 MB, and a resize asks for one in every frame.
#[derive(Default)]
pub(super) struct Painter {
    /// The last that it began.
    composed: Option<Sky>,
    size: UVec2,
    at_work: Option<Background<Image>>,
}

impl Painter {
    /// Long enough for the grid to keep up with the ships in a window of the usual size.
    const PATIENCE: Duration = Duration::from_millis(25);

    fn paint(&mut self, sky: Sky, clouds: &Arc<[u8]>) -> Option<Image> {
        if self.at_work.is_none() && self.composed.as_ref() != Some(&sky) {
            let is_new_size = std::mem::replace(&mut self.size, sky.size) != sky.size;
            let clouds = Arc::clone(clouds);
            self.composed = Some(sky.clone());
            self.at_work =
                Some(Background::start(if is_new_size { Duration::ZERO } else { Self::PATIENCE }, move || {
                    let mut image = raster::texture(sky.paint(&clouds), sky.size.x, sky.size.y, 1);
                    image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
                    image
                }));
        }
        self.at_work.as_mut()?.take().inspect(|_| self.at_work = None)
    }
}

pub(super) fn plugin(app: &mut App) {
    let image = app.world().resource::<Assets<Image>>().reserve_handle();
    app.insert_resource(StillLayer { image, pieces: Vec::new() })
        .add_plugins(ExtractResourcePlugin::<StillLayer>::default());
    app.insert_resource(Clouds { place: None, pixels: None, being_painted: Some(paint_clouds(None)) });
    app.sub_app_mut(RenderApp).add_systems(Core2d, copy_into_frame.before(Core2dSystems::MainPass));
}

fn paint_clouds(place: Option<u32>) -> Background<Vec<u8>> {
    Background::start(default(), move || clouds::paint(place))
}

pub(super) fn compose(
    (camera, prefs, playback, panels): (Res<BoardCamera>, Res<Prefs>, Option<Res<Playback>>, Res<PanelAreas>),
    window: Single<&Window, With<PrimaryWindow>>,
    (mut clouds, mut layer, mut clear): (ResMut<Clouds>, ResMut<StillLayer>, ResMut<ClearColor>),
    mut images: ResMut<Assets<Image>>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut painter: Local<Painter>,
) -> Result {
    let playback = playback.as_deref();
    let place =
        playback.and_then(|playback| playback.view.engagement().map(|battle| battle.place).or(playback.scenery.sky));
    if std::mem::replace(&mut clouds.place, place) != place {
        clouds.being_painted = Some(paint_clouds(place));
    }
    if let Some(pixels) = clouds.being_painted.as_mut().and_then(Background::take) {
        (clouds.pixels, clouds.being_painted, painter.composed) = (Some(pixels.into()), None, None);
    }

    let size = window.physical_size().max(UVec2::ONE);
    let scale = size.x as f32 / camera.screen_size().x;
    let in_pixels = |rect: egui::Rect| {
        Rect::new(rect.left() * scale, rect.top() * scale, rect.right() * scale, rect.bottom() * scale)
    };
    let line_width = (camera.tile() * 0.018).clamp(0.6, 1.4) * scale;
    let grid = playback.map(|_| Grid { area: in_pixels(camera.board()), tile: camera.tile() * scale, line_width });
    let glows = playback.map_or_else(Vec::new, |playback| war::edge_glows(&playback.view));
    let sky = Sky { size, grid, glows, is_high_contrast: prefs.high_contrast };
    if let Some(image) = clouds.pixels.as_ref().and_then(|pixels| painter.paint(sky.clone(), pixels)) {
        images.insert(&layer.image, image)?;
    }
    if clouds.being_painted.is_some() || painter.at_work.is_some() || painter.composed != Some(sky) {
        redraw.write(RequestRedraw);
    }

    clear.0 = panels.colour;
    let whole_pixels = |piece: Rect| URect::from_corners(piece.min.round().as_uvec2(), piece.max.round().as_uvec2());
    layer.pieces = around(camera.screen(), &panels.insides).into_iter().map(in_pixels).map(whole_pixels).collect();
    Ok(())
}

fn copy_into_frame(
    view: ViewQuery<&ViewTarget>,
    layer: Res<StillLayer>,
    images: Res<RenderAssets<GpuImage>>,
    mut ctx: RenderContext,
) {
    let target = view.into_inner();
    let frame = target.main_texture();
    let Some(still) =
        images.get(&layer.image).map(|image| &image.texture).filter(|still| still.format() == frame.format())
    else {
        return;
    };
    // The first pass to use the frame clears it, so an empty one has to come before the copies.
    let encoder = ctx.command_encoder();
    encoder.begin_render_pass(&RenderPassDescriptor {
        color_attachments: &[Some(target.get_color_attachment())],
        ..default()
    });
    // While the window is being resized, the two can differ.
    let both = URect::new(0, 0, frame.width().min(still.width()), frame.height().min(still.height()));
    for piece in layer.pieces.iter().map(|piece| piece.intersect(both)).filter(|piece| !piece.is_empty()) {
        let extent = Extent3d { width: piece.width(), height: piece.height(), depth_or_array_layers: 1 };
        encoder.copy_texture_to_texture(corner_of(still, piece), corner_of(frame, piece), extent);
    }
}

fn corner_of(texture: &Texture, piece: URect) -> TexelCopyTextureInfo<'_> {
    TexelCopyTextureInfo { origin: Origin3d { x: piece.min.x, y: piece.min.y, z: 0 }, ..texture.as_image_copy() }
}
