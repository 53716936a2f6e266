//! A scenario's own picture: whether it is safe and quick to draw, and which part of its page to show.

mod pixels;
mod styles;
mod work;

pub use pixels::{render_drawing, render_page};
use resvg::usvg::{self, Rect, Transform, roxmltree};

/// Of all the pictures of one file or one mod.
pub(super) const MOST_DRAWING_WORK: usize = 150_000;
const MOST_KIB: usize = 32;
/// Counting each copy that a `<use>` or a clip makes.
const MOST_ELEMENTS: usize = 400;
const MOST_DEPTH: usize = 16;
const MOST_SEGMENTS: usize = 20_000;
/// Against the size of what is shown: how large a shape may be, and how far from the origin. Beyond these the
/// rasteriser's numbers overflow, or have too few digits left for an outline's curves to settle.
const MOST_OVERHANG: f32 = 100.0;
const MOST_OFFSET: f32 = 2000.0;

pub struct Drawing {
    pub tree: usvg::Tree,
    /// What is drawn on the page, without the margins. `None` if nothing is drawn at all.
    pub frame: Option<Rect>,
    /// About how long it takes to read, counted in lines and curves.
    pub(super) work: usize,
}

impl Drawing {
    /// A refusal is worded to follow the picture's name: "is too large…".
    pub fn read(text: &str) -> Result<Self, String> {
        if text.len() > MOST_KIB << 10 {
            return Err(format!("is too large: the limit is {MOST_KIB} KiB"));
        }
        if text.contains("<!ENTITY") {
            return Err("declares an entity, which a picture may not".into());
        }
        // The parser recurses, so it must not be given more tags than it has stack for.
        if text.matches('<').count() > 2 * MOST_ELEMENTS {
            return Err(too_complex());
        }
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let unreadable = |error: &dyn std::error::Error| format!("is not an SVG picture: {error}");
        let document =
            roxmltree::Document::parse_with_options(text.trim(), options).map_err(|error| unreadable(&error))?;
        let work = work::estimate(&document)?;
        let tree = usvg::Tree::from_xmltree(&document, &usvg::Options::default(), &usvg::Resolvers::default());
        let tree = tree.map_err(|error| unreadable(&error))?;
        let mut shapes = Vec::new();
        gather(tree.root(), Transform::identity(), false, &mut shapes)?;
        if shapes.iter().map(|shape| shape.segments).sum::<usize>() > MOST_SEGMENTS {
            return Err(too_complex());
        }
        let frame = frame(&tree, &shapes);
        let size = frame.map_or(f32::INFINITY, |frame| frame.width().max(frame.height()));
        let is_near = |shape: &Shape| {
            shape.extent.width().max(shape.extent.height()) <= MOST_OVERHANG * size
                && shape.magnitude <= MOST_OFFSET * size
        };
        if shapes.iter().all(is_near) { Ok(Self { tree, frame, work }) } else { Err(too_far()) }
    }
}

/// A path as it lies on the page, once styles, units and transforms have been worked out.
struct Shape {
    /// With its outline.
    extent: Rect,
    /// The largest number that goes into placing it.
    magnitude: f32,
    segments: usize,
    is_clip: bool,
}

fn frame(tree: &usvg::Tree, shapes: &[Shape]) -> Option<Rect> {
    let mut extents = shapes.iter().filter(|shape| !shape.is_clip).map(|shape| shape.extent);
    let drawn = extents.next().and_then(|first| extents.try_fold(first, |all, next| all.join(&next)))?;
    let has_size = |rect: &Rect| rect.width().max(rect.height()) > 0.0;
    tree.size().to_rect(0.0, 0.0).and_then(|page| page.intersect(&drawn)).into_iter().chain([drawn]).find(has_size)
}

fn too_complex() -> String {
    format!(
        "is too complex: the limit is {MOST_ELEMENTS} elements, nested {MOST_DEPTH} deep, and {MOST_SEGMENTS} lines and curves"
    )
}

fn too_far() -> String {
    format!("has a shape that is over {MOST_OVERHANG} times as large as what is shown, or is very far from it")
}

fn gather(group: &usvg::Group, outer: Transform, is_clip: bool, shapes: &mut Vec<Shape>) -> Result<(), String> {
    // A style can ask for a filter or dashes with no element of their own.
    let slow = || Err("has a filter or a dashed line, which can take too long to draw".into());
    if !group.filters().is_empty() {
        return slow();
    }
    let transform = outer.pre_concat(group.transform());
    for clip in std::iter::successors(group.clip_path(), |clip| clip.clip_path()) {
        gather(clip.root(), transform.pre_concat(clip.transform()), true, shapes)?;
    }
    for node in group.children() {
        match node {
            usvg::Node::Group(inner) => gather(inner, transform, is_clip, shapes)?,
            usvg::Node::Path(path) if path.stroke().is_some_and(|stroke| stroke.dasharray().is_some()) => {
                return slow();
            }
            usvg::Node::Path(path) => shapes.push(place(path, transform, is_clip).ok_or_else(too_far)?),
            usvg::Node::Image(_) | usvg::Node::Text(_) => {}
        }
    }
    Ok(())
}

/// `None` if a number overflows.
fn place(path: &usvg::Path, transform: Transform, is_clip: bool) -> Option<Shape> {
    let half_width = path.stroke().map_or(0.0, |stroke| stroke.width().get() / 2.0);
    let extent = path.bounding_box()?.outset(half_width, half_width)?.transform(transform)?;
    let furthest = |rect: Rect| {
        [rect.left(), rect.top(), rect.right(), rect.bottom()].map(f32::abs).into_iter().fold(0.0, f32::max)
    };
    let stretch =
        [transform.sx, transform.kx, transform.ky, transform.sy].map(f32::abs).into_iter().fold(0.0, f32::max);
    let magnitude = furthest(extent).max((furthest(path.data().bounds()) + half_width) * stretch);
    Some(Shape { extent, magnitude, segments: path.data().len(), is_clip })
}
