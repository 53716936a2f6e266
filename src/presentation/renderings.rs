//! Renders each built-in picture when it is first shown, and again if it is ever shown larger.
//!
//! Most are shown at a fraction of their full size, which is there for a 4K screen.

use bevy::math::Vec3A;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::tasks::ComputeTaskPool;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::epaint::{Mesh, Primitive};
use bevy_egui::{EguiRenderOutput, PrimaryEguiContext, egui};

use super::BoardCamera;
use super::raster::{Handles, TextureUse, mipmapped};
use crate::scenario::render_page;

/// Below this, reading a picture costs more than drawing it, so one that grows from nothing is not rendered over and over.
const SMALLEST: u32 = 64;

#[derive(Resource, Default)]
pub(super) struct Renderings {
    by_image: HashMap<AssetId<Image>, Rendering>,
    images_in_egui: HashMap<egui::TextureId, AssetId<Image>>,
}

/// Sizes are in pixels across.
#[derive(Clone, Copy)]
struct Rendering {
    svg: &'static [u8],
    usage: TextureUse,
    full_size: u32,
    /// 0 until it is first shown.
    size: u32,
}

impl Renderings {
    pub fn add(&mut self, svg: &'static [u8], full_size: u32, handles: &Handles, in_egui: egui::TextureId) {
        for (handle, usage) in handles.iter().zip(TextureUse::ALL) {
            self.by_image.insert(handle.id(), Rendering { svg, usage, full_size, size: 0 });
        }
        self.images_in_egui.insert(in_egui, handles[TextureUse::Panels as usize].id());
    }
}

impl Rendering {
    /// Returns whether that takes a larger texture than it has. Each is half the next, as mip levels are.
    fn grow_to(&mut self, shown: f32) -> bool {
        let halves = std::iter::successors(Some(self.full_size), |size| Some(size / 2));
        let enough = halves.take_while(|&size| size >= SMALLEST && size as f32 >= shown).last();
        let before = self.size;
        self.size = enough.unwrap_or(self.full_size).max(before);
        self.size > before
    }
}

pub(super) fn render_what_is_shown(
    sprites: Query<(&Sprite, &GlobalTransform)>,
    panels: Single<&EguiRenderOutput, With<PrimaryEguiContext>>,
    (camera, window): (Res<BoardCamera>, Single<&Window, With<PrimaryWindow>>),
    mut renderings: ResMut<Renderings>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    let Renderings { by_image, images_in_egui } = &mut *renderings;
    let pixels_per_point = window.physical_width() as f32 / camera.screen_size().x;
    let on_board = sprites.iter().map(|(sprite, place)| {
        let sides = [place.affine().x_axis, place.affine().y_axis].map(Vec3A::length);
        let sectors = (Vec2::from(sides) * sprite.custom_size.unwrap_or(Vec2::ONE)).max_element();
        (sprite.image.id(), sectors * camera.tile())
    });
    let in_panels = panels.paint_jobs.iter().filter_map(|job| match &job.primitive {
        Primitive::Mesh(mesh) => Some((*images_in_egui.get(&mesh.texture_id)?, points_across_texture(mesh))),
        Primitive::Callback(_) => None,
    });
    let mut outgrown = HashMap::new();
    for (image, points) in on_board.chain(in_panels) {
        if let Some(rendering) = by_image.get_mut(&image)
            && rendering.grow_to(points * pixels_per_point)
        {
            outgrown.insert(image, *rendering);
        }
    }
    if outgrown.is_empty() {
        return Ok(());
    }
    let rendered = ComputeTaskPool::get().scope(|scope| {
        for (image, Rendering { svg, usage, size, .. }) in outgrown {
            scope.spawn(async move { Some((image, mipmapped(render_page(svg, size)?, usage))) });
        }
    });
    Ok(rendered.into_iter().flatten().try_for_each(|(id, image)| images.insert(id, image))?)
}

/// How wide the whole texture would be, where the mesh stretches it most.
fn points_across_texture(mesh: &Mesh) -> f32 {
    let stretch = |[from, to]: [u32; 2]| {
        let [from, to] = [from, to].map(|index| mesh.vertices[index as usize]);
        // A shorter edge is a rounded corner's, and too short to measure by.
        Some(from.uv.distance(to.uv)).filter(|&share| share > 0.01).map(|share| from.pos.distance(to.pos) / share)
    };
    mesh.triangles().flat_map(|[a, b, c]| [[a, b], [b, c], [c, a]]).filter_map(stretch).fold(0.0, f32::max)
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Color32, Rect, pos2};

    use super::*;

    #[test]
    fn a_picture_is_rendered_no_smaller_than_it_is_shown_up_to_its_full_size_and_never_shrinks() {
        let mut rendering = Rendering { svg: &[], usage: TextureUse::Sprites, full_size: 384, size: 0 };
        let sizes = [0.0, 96.0, 97.0, 20.0, 5000.0, 385.0].map(|shown| (rendering.grow_to(shown), rendering.size));
        assert_eq!(sizes, [(true, 96), (false, 96), (true, 192), (false, 192), (true, 384), (false, 384)]);
    }

    #[test]
    fn a_mesh_needs_as_much_as_its_most_enlarged_part() {
        let (mut mesh, square) = (Mesh::default(), |side| Rect::from_min_max(pos2(0.0, 0.0), pos2(side, side)));
        mesh.add_rect_with_uv(square(100.0), square(1.0), Color32::WHITE);
        mesh.add_rect_with_uv(square(60.0), square(0.25), Color32::WHITE);
        assert_eq!(points_across_texture(&mesh).round(), 240.0);
    }
}
