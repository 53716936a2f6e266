//! The SVG art, rendered to textures while the window is still opening.

use std::collections::HashMap;
use std::thread::JoinHandle;

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_egui::{EguiTextureHandle, EguiUserTextures, egui};
use include_dir::{Dir, include_dir};
use rayon::prelude::*;
use resvg::tiny_skia::{self, Pixmap};
use resvg::usvg;

use super::{Picture, clouds};
use crate::play::Playback;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// Each folder, and its textures' size in pixels.
const FOLDERS: [(&str, u32); 5] = [("ships", 384), ("objects", 256), ("effects", 128), ("board", 128), ("icons", 64)];

/// A picture's pixels, for sprites and for panels.
struct Rendered {
    name: &'static str,
    images: Vec<Image>,
}

/// The art while it is being rendered on other threads.
#[derive(Resource)]
pub struct ArtLoader(Option<JoinHandle<Vec<Rendered>>>);

impl ArtLoader {
    pub fn start() -> Self {
        Self(Some(std::thread::spawn(render_all)))
    }

    /// The window's icon as straight RGBA, and its width.
    pub fn icon() -> Option<(Vec<u8>, u32)> {
        let pixmap = render(FILES.get_file("icon.svg")?.contents(), 128)?;
        Some((straighten(pixmap.data()), pixmap.width()))
    }
}

/// A handle for every picture. They exist from the start, and are filled once the art has been rendered.
#[derive(Resource)]
pub struct Art(HashMap<&'static str, Textures>);

struct Textures {
    /// For sprites and for panels.
    images: [Handle<Image>; 2],
    in_egui: egui::TextureId,
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let names = files().map(|(name, ..)| name).chain([Picture::Backdrop.name()]);
        let reserve = |name| {
            let images = [(); 2].map(|()| world.resource::<Assets<Image>>().reserve_handle());
            let in_egui =
                world.resource_mut::<EguiUserTextures>().add_image(EguiTextureHandle::Strong(images[1].clone()));
            (name, Textures { images, in_egui })
        };
        Self(names.map(reserve).collect())
    }
}

impl Art {
    pub fn sprite(&self, picture: Picture) -> Handle<Image> {
        self.0[picture.name()].images[0].clone()
    }

    pub fn texture(&self, picture: Picture) -> egui::TextureId {
        self.0[picture.name()].in_egui
    }
}

pub(super) fn load_textures(mut loader: ResMut<ArtLoader>, art: Res<Art>, mut images: ResMut<Assets<Image>>) -> Result {
    let Some(thread) = loader.0.take() else { return Ok(()) };
    for rendered in thread.join().or(Err("the art could not be rendered"))? {
        for (handle, image) in art.0[rendered.name].images.iter().zip(rendered.images) {
            images.insert(handle, image)?;
        }
    }
    Ok(())
}

/// Each file's name without its folder or extension, its contents, and its texture's size.
fn files() -> impl Iterator<Item = (&'static str, &'static [u8], u32)> {
    FOLDERS.into_iter().flat_map(|(folder, size)| {
        let files = FILES.get_dir(folder).into_iter().flat_map(Dir::files);
        files.filter_map(move |file| Some((file.path().file_stem()?.to_str()?, file.contents(), size)))
    })
}

fn render_all() -> Vec<Rendered> {
    let render_file = |(name, svg, size): (&'static str, &[u8], u32)| {
        let pixmap = render(svg, size).unwrap_or_else(|| panic!("{name}.svg is not an SVG picture"));
        let levels = with_mip_levels(pixmap.take(), size as usize);
        // egui blends colours that are already multiplied by their alpha, and sprites do not.
        let images = [straighten(&levels), levels].map(|pixels| texture(pixels, size, size, size.trailing_zeros() + 1));
        Rendered { name, images: images.into() }
    };
    let (mut all, sky): (Vec<_>, _) =
        rayon::join(|| files().collect::<Vec<_>>().into_par_iter().map(render_file).collect(), || sky(None));
    all.push(Rendered { name: Picture::Backdrop.name(), images: vec![sky] });
    all
}

fn sky(place: Option<u32>) -> Image {
    Image { sampler: ImageSampler::nearest(), ..texture(clouds::paint(place), clouds::SIZE.x, clouds::SIZE.y, 1) }
}

/// Each Engagement's place has a sky of its own.
pub(super) fn repaint_sky(
    playback: Option<Res<Playback>>,
    art: Res<Art>,
    mut images: ResMut<Assets<Image>>,
    mut painted: Local<Option<u32>>,
) -> Result {
    let place = playback.and_then(|playback| Some(playback.view.engagement()?.place));
    if std::mem::replace(&mut *painted, place) != place {
        images.insert(&art.sprite(Picture::Backdrop), sky(place))?;
    }
    Ok(())
}

fn render(svg: &[u8], size: u32) -> Option<Pixmap> {
    let tree = usvg::Tree::from_data(svg, &usvg::Options::default(), &usvg::Resolvers::default()).ok()?;
    let mut pixmap = Pixmap::new(size, size)?;
    let fit = tiny_skia::Transform::from_scale(size as f32 / tree.size().width(), size as f32 / tree.size().height());
    resvg::render(&tree, fit, &mut pixmap.as_mut());
    Some(pixmap)
}

/// Appends ever smaller copies, without which a ship a tenth of its texture's size would sparkle.
fn with_mip_levels(mut pixels: Vec<u8>, mut size: usize) -> Vec<u8> {
    while size.is_multiple_of(2) {
        let (start, half) = (pixels.len() - size * size * 4, size / 2);
        for index in 0..half * half * 4 {
            let (row, col, channel) = (index / 4 / half, index / 4 % half, index % 4);
            let corner = start + (row * size + col) * 8 + channel;
            let sum: u32 = [0, 4, size * 4, size * 4 + 4].iter().map(|offset| u32::from(pixels[corner + offset])).sum();
            pixels.push((sum / 4) as u8);
        }
        size = half;
    }
    pixels
}

fn straighten(premultiplied: &[u8]) -> Vec<u8> {
    let mut pixels = premultiplied.to_vec();
    for pixel in pixels.chunks_exact_mut(4).filter(|pixel| (1..255).contains(&pixel[3])) {
        let alpha = u32::from(pixel[3]);
        pixel[..3].iter_mut().for_each(|channel| *channel = (u32::from(*channel) * 255 / alpha).min(255) as u8);
    }
    pixels
}

fn texture(pixels: Vec<u8>, width: u32, height: u32, mip_levels: u32) -> Image {
    let size = Extent3d { width, height, depth_or_array_layers: 1 };
    let mut image =
        Image::new_uninit(size, TextureDimension::D2, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    image.texture_descriptor.mip_level_count = mip_levels;
    image.data = Some(pixels);
    // Blending between mip levels doubles the cost of every pixel without a graphics card.
    image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
        mipmap_filter: ImageFilterMode::Nearest,
        ..ImageSamplerDescriptor::linear()
    });
    image
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use strum::IntoEnumIterator;

    use super::*;
    use crate::rules::{Class, Side};

    #[test]
    fn every_picture_and_class_has_a_file_that_renders_and_every_file_is_used() {
        let ships = Class::all().flat_map(|class| [Side::Player, Side::Enemy].map(|side| Picture::Ship(class, side)));
        let pictures = Picture::iter().filter(|&picture| picture != Picture::Backdrop).chain(ships);
        let (wanted, found): (BTreeSet<_>, BTreeSet<_>) =
            (pictures.map(Picture::name).collect(), files().map(|(name, ..)| name).collect());
        assert_eq!(
            wanted.symmetric_difference(&found).collect::<Vec<_>>(),
            [&""; 0],
            "a picture with no file, or the reverse"
        );
        for (name, svg, _) in files() {
            let pixmap = render(svg, 32).expect(name);
            assert!(pixmap.pixels().iter().filter(|pixel| pixel.alpha() > 40).count() > 20, "{name} is nearly empty");
        }
    }
}
