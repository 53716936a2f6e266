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

use super::backdrop;
use crate::rules::{Class, Side};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// Each folder, its textures' size in pixels, and whether panels show them too.
const FOLDERS: [(&str, u32, bool); 4] =
    [("ships", 384, true), ("objects", 256, true), ("effects", 128, false), ("board", 128, false)];

struct Painting {
    name: &'static str,
    for_sprites: Image,
    for_panels: Option<Image>,
}

/// The art while it is being rendered on other threads.
#[derive(Resource)]
pub struct Easel(Option<JoinHandle<Vec<Painting>>>);

impl Easel {
    pub fn start() -> Self {
        Self(Some(std::thread::spawn(paint_all)))
    }

    /// The window's icon as straight RGBA, and its width.
    pub fn icon() -> Option<(Vec<u8>, u32)> {
        let pixmap = render(FILES.get_file("icon.svg")?.contents(), 128)?;
        Some((straighten(pixmap.data()), pixmap.width()))
    }
}

/// Pictures by file name, without folder or extension.
#[derive(Resource, Default)]
pub struct Art {
    sprites: HashMap<&'static str, Handle<Image>>,
    panels: HashMap<&'static str, egui::TextureId>,
}

impl Art {
    pub fn sprite(&self, name: &str) -> Handle<Image> {
        self.sprites.get(name).cloned().unwrap_or_default()
    }

    pub fn texture(&self, name: &str) -> egui::TextureId {
        self.panels.get(name).copied().unwrap_or_default()
    }
}

pub fn ship_picture(class: Class, side: Side) -> &'static str {
    class.sheet().enemy_art.as_deref().filter(|_| side == Side::Enemy).unwrap_or(class.key())
}

pub(super) fn hang(
    mut commands: Commands,
    mut easel: ResMut<Easel>,
    mut images: ResMut<Assets<Image>>,
    mut egui: ResMut<EguiUserTextures>,
) {
    let mut art = Art::default();
    for painting in easel.0.take().and_then(|thread| thread.join().ok()).unwrap_or_default() {
        art.sprites.insert(painting.name, images.add(painting.for_sprites));
        if let Some(image) = painting.for_panels {
            art.panels.insert(painting.name, egui.add_image(EguiTextureHandle::Strong(images.add(image))));
        }
    }
    commands.insert_resource(art);
}

fn paint_all() -> Vec<Painting> {
    let files = FOLDERS.into_iter().flat_map(|(folder, size, in_panels)| {
        FILES.get_dir(folder).into_iter().flat_map(Dir::files).map(move |file| (file, size, in_panels))
    });
    let paint = |(file, size, in_panels): (&'static include_dir::File, u32, bool)| {
        let levels = with_mip_levels(render(file.contents(), size)?.take(), size as usize);
        Some(Painting {
            name: file.path().file_stem()?.to_str()?,
            for_sprites: texture(straighten(&levels), size, size, size.trailing_zeros() + 1),
            // egui blends colours that are already multiplied by their alpha, and sprites do not.
            for_panels: in_panels.then(|| texture(levels, size, size, size.trailing_zeros() + 1)),
        })
    };
    let (mut paintings, sky): (Vec<_>, _) =
        rayon::join(|| files.collect::<Vec<_>>().into_par_iter().filter_map(paint).collect(), backdrop::paint);
    paintings.push(Painting { name: "backdrop", for_sprites: sky, for_panels: None });
    paintings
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

pub(super) fn texture(pixels: Vec<u8>, width: u32, height: u32, mip_levels: u32) -> Image {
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
    use super::*;

    #[test]
    fn every_class_has_a_picture_that_renders_for_both_sides() {
        for (class, side) in Class::all().flat_map(|class| [(class, Side::Player), (class, Side::Enemy)]) {
            let path = format!("ships/{}.svg", ship_picture(class, side));
            let pixmap =
                FILES.get_file(&path).and_then(|file| render(file.contents(), 32)).unwrap_or_else(|| panic!("{path}"));
            assert!(pixmap.pixels().iter().filter(|pixel| pixel.alpha() > 200).count() > 80, "{path} is nearly empty");
        }
    }
}
