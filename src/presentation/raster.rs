//! From a picture's pixels to textures.

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use resvg::tiny_skia::Pixmap;

/// What a texture is drawn by. egui blends colours that are already multiplied by their alpha, and sprites do not.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TextureUse {
    Sprites,
    Panels,
}

impl TextureUse {
    pub const ALL: [Self; 2] = [Self::Sprites, Self::Panels];
}

/// One picture's textures, by [`TextureUse`].
pub(super) type Handles = [Handle<Image>; 2];

/// From 0 to 1. A picture that is darker than this on the whole is a silhouette, as most icons are.
const SILHOUETTE: f32 = 0.2;

fn lightness(pixel: &[u8]) -> f32 {
    f32::from(pixel[0].max(pixel[1]).max(pixel[2])) / f32::from(pixel[3])
}

/// It would be lost against the sky.
pub(super) fn is_silhouette(pixmap: &Pixmap) -> bool {
    let solid = || pixmap.data().chunks_exact(4).filter(|pixel| pixel[3] > 127);
    solid().map(lightness).sum::<f32>() < SILHOUETTE * solid().count() as f32
}

/// Keeps the shading, and replaces every hue. Multiplying would only turn a green ship black when it is tinted red.
pub(super) fn recolour(pixmap: &mut Pixmap, tint: [u8; 3]) {
    let darkest = if is_silhouette(pixmap) { 0.75 } else { 0.0 };
    for pixel in pixmap.data_mut().chunks_exact_mut(4).filter(|pixel| pixel[3] > 0) {
        let (alpha, light) = (f32::from(pixel[3]), darkest.lerp(1.0, lightness(pixel)));
        for (channel, tint) in pixel.iter_mut().zip(tint) {
            *channel = (alpha * light.powf(0.8) * (f32::from(tint) / 255.0).lerp(1.0, 0.6 * light.powi(4))) as u8;
        }
    }
}

pub(super) fn mipmapped(pixmap: Pixmap, usage: TextureUse) -> Image {
    let size = pixmap.width();
    let levels = with_mip_levels(pixmap.take(), size as usize);
    texture(
        if usage == TextureUse::Sprites { straighten(&levels) } else { levels },
        size,
        size,
        size.trailing_zeros() + 1,
    )
}

/// Appends ever smaller copies, without which a ship a tenth of its texture's size would sparkle.
fn with_mip_levels(mut pixels: Vec<u8>, mut size: usize) -> Vec<u8> {
    while size.is_multiple_of(2) {
        let (start, half) = (pixels.len() - size * size * 4, size / 2);
        let mut smaller = Vec::with_capacity(half * half * 4);
        for rows in pixels[start..].chunks_exact(size * 8) {
            let (upper, lower) = rows.as_chunks::<8>().0.split_at(half);
            for (upper, lower) in upper.iter().zip(lower) {
                let sum =
                    |at: usize| [upper[at], upper[at + 4], lower[at], lower[at + 4]].map(u16::from).iter().sum::<u16>();
                smaller.extend([0, 1, 2, 3].map(|channel| (sum(channel) / 4) as u8));
            }
        }
        pixels.extend(smaller);
        size = half;
    }
    pixels
}

pub(super) fn straighten(premultiplied: &[u8]) -> Vec<u8> {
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
    use crate::scenario::render_drawing;

    #[test]
    fn each_mip_level_is_the_mean_of_four_pixels_of_the_last() {
        let pixels: Vec<u8> = (0..16).flat_map(|index| [index * 4, 0, 255, 100]).collect();
        let smaller = [10, 18, 42, 50, 30].map(|red| [red, 0, 255, 100]);
        assert_eq!(with_mip_levels(pixels, 4)[64..], *smaller.as_flattened());
    }

    #[test]
    fn a_black_icon_takes_its_tint() {
        let icon = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle cx='4' cy='4' r='4'/></svg>";
        let mut pixmap = render_drawing(icon, 16).unwrap();
        recolour(&mut pixmap, [0x58, 0xe0, 0x7c]);
        let middle = pixmap.pixel(8, 8).unwrap();
        assert!(middle.green() > 170 && middle.red() < 110, "{middle:?}");
    }
}
