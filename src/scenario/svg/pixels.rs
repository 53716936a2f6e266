//! From an SVG picture to a square of pixels.

use resvg::tiny_skia::{self, Pixmap};
use resvg::usvg;

use super::Drawing;

/// Of the square, what a drawing is given. The built-in ships leave about as much room round them.
const SHARE_DRAWN: f32 = 0.9;

/// A built-in picture, whose whole page is shown.
pub fn render_page(svg: &[u8], size: u32) -> Option<Pixmap> {
    let tree = usvg::Tree::from_data(svg, &usvg::Options::default(), &usvg::Resolvers::default()).ok()?;
    render_part(&tree, tree.size().to_rect(0.0, 0.0)?, 1.0, size)
}

/// A scenario's own. `None` if it is refused or blank.
pub fn render_drawing(svg: &str, size: u32) -> Option<Pixmap> {
    let Drawing { tree, frame, .. } = Drawing::read(svg).ok()?;
    render_part(&tree, frame?, SHARE_DRAWN, size).filter(|pixmap| pixmap.pixels().iter().any(|pixel| pixel.alpha() > 0))
}

fn render_part(tree: &usvg::Tree, part: usvg::Rect, share: f32, size: u32) -> Option<Pixmap> {
    let (mut pixmap, side) = (Pixmap::new(size, size)?, size as f32);
    let scale = share * side / part.width().max(part.height());
    let fit =
        tiny_skia::Transform::from_translate(-part.left() - part.width() / 2.0, -part.top() - part.height() / 2.0)
            .post_scale(scale, scale)
            .post_translate(side / 2.0, side / 2.0);
    resvg::render(tree, fit, &mut pixmap.as_mut());
    Some(pixmap)
}
