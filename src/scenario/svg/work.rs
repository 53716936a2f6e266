//! An upper bound on the work of reading a picture, found before any of that work is done.
//!
//! The reader cannot be stopped, and a few bytes can ask it for any number of copies or curves. So each element is
//! charged, once for each copy, for the most that it could take: its text, its styles, and the curves that its arcs
//! become.

use resvg::usvg::roxmltree::{Document, Node};
use svgtypes::{Length, LengthUnit, PathParser, PathSegment, ViewBox};

use super::styles::Styles;
use super::{MOST_DEPTH, MOST_ELEMENTS, MOST_SEGMENTS, too_complex};

const NAMESPACE: &str = "http://www.w3.org/2000/svg";
/// None of these can read a file or the network, and the work of each is known.
#[rustfmt::skip]
const ELEMENTS: [&str; 19] = [
    "svg", "g", "defs", "use", "style", "title", "desc", "metadata", "clipPath", "linearGradient", "radialGradient",
    "stop", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon",
];

/// The unit of work is one line or curve. This is more than a picture may have, since it is held against a bound.
const MOST_WORK: f64 = 2.0 * MOST_SEGMENTS as f64;
const WORK_OF_A_BYTE: f64 = 1.0 / 64.0;
const WORK_OF_A_COMPARISON: f64 = 1.0 / 64.0;
const WORK_OF_A_STYLE: f64 = 1.0 / 16.0;
const PIXELS_IN_AN_INCH: f64 = 96.0;
const USUAL_FONT_SIZE: f64 = 12.0;
const USUAL_PAGE_SIZE: f64 = 100.0;

struct Meter<'a> {
    styles: Styles<'a>,
    /// The most that `1em` and `100%` can be.
    em: f64,
    page: f64,
    elements: usize,
    work: f64,
}

pub(super) fn estimate(document: &Document) -> Result<usize, String> {
    let (styles, root) = (Styles::of(document)?, document.root_element());
    let elements = || root.descendants().filter(Node::is_element);
    if elements().count() > MOST_ELEMENTS {
        return Err(too_complex());
    }
    // Font sizes and pages within pages multiply, and no drawing program measures its shapes by them.
    let em = if styles.may_set_font { f64::INFINITY } else { USUAL_FONT_SIZE };
    let mut meter = Meter { styles, em, page: USUAL_PAGE_SIZE, elements: 0, work: 0.0 };
    meter.page = match elements().filter(|element| element.tag_name().name() == "svg").count() {
        1 => root
            .attributes()
            .map(|attribute| meter.page_size(attribute.name(), attribute.value()))
            .fold(USUAL_PAGE_SIZE, f64::max),
        _ => f64::INFINITY,
    };
    meter.charge(root, 0)?;
    Ok(meter.work as usize)
}

impl<'a> Meter<'a> {
    fn charge(&mut self, element: Node<'a, '_>, depth: usize) -> Result<(), String> {
        self.elements += 1;
        if self.elements > MOST_ELEMENTS || depth > MOST_DEPTH {
            return Err(too_complex());
        }
        // A drawing program's notes to itself are in a namespace of their own, and are never drawn.
        let name = element.tag_name();
        if name.namespace().is_none_or(|namespace| namespace == NAMESPACE) && !ELEMENTS.contains(&name.name()) {
            return Err(format!(
                "has <{:.30}>: use only shapes, paths, groups, clips, <use> and gradients",
                name.name()
            ));
        }
        self.add_work(self.styles.comparisons(element) as f64 * WORK_OF_A_COMPARISON)?;
        let declared = self.styles.declared(element);
        let values = |wanted: &'static str| {
            declared.iter().filter(move |(name, _)| *name == wanted).map(|(_, value)| value.trim())
        };
        let bytes: usize = declared.iter().map(|(name, value)| name.len() + value.len()).sum();
        self.add_work(bytes as f64 * WORK_OF_A_BYTE + declared.len() as f64 * WORK_OF_A_STYLE)?;
        self.add_work(self.segments(name.name(), &declared))?;

        let mut ids = Vec::new();
        for link in values("href") {
            ids.push(link.strip_prefix('#').ok_or("links to something outside itself, which a picture may not")?);
        }
        for clip in values("clip-path").filter(|&clip| clip != "none") {
            ids.push(svgtypes::FuncIRI::from_str(clip).or(Err("has a clip that names no <clipPath>"))?.0);
        }
        // A link ends at a space, and the reader takes one of the elements that have its id.
        let ids: Vec<_> = ids.into_iter().filter_map(|id| id.split_whitespace().next()).collect();
        let ids_of = |other: &Node<'a, '_>| {
            other.attributes().filter(|id| id.name() == "id").map(|id| id.value().trim()).collect::<Vec<_>>()
        };
        let linked = element
            .document()
            .descendants()
            .filter(|other| !ids.is_empty() && ids_of(other).iter().any(|id| ids.contains(id)));
        linked.chain(element.children().filter(Node::is_element)).try_for_each(|inner| self.charge(inner, depth + 1))
    }

    fn add_work(&mut self, work: f64) -> Result<(), String> {
        self.work += work;
        if self.work <= MOST_WORK { Ok(()) } else { Err(too_complex()) }
    }

    fn segments(&self, element: &str, declared: &[(&str, &str)]) -> f64 {
        let values =
            |names: &'static [&str]| declared.iter().filter(|(name, _)| names.contains(name)).map(|&(_, value)| value);
        match element {
            "path" => values(&["d"]).map(segments_in_path).sum(),
            "polyline" | "polygon" => values(&["points"]).map(|points| points.len() as f64 / 4.0).sum(),
            "circle" | "ellipse" | "rect" => {
                4.0 + curves_in_circle(values(&["r", "rx", "ry"]).map(|radius| self.length(radius)).fold(0.0, f64::max))
            }
            _ => 0.0,
        }
    }

    /// The most that a length can be, in the picture's own units. The reader passes over one that it cannot read.
    fn length(&self, text: &str) -> f64 {
        let Ok(Length { number, unit }) = text.parse() else { return 0.0 };
        let factor = match unit {
            LengthUnit::None | LengthUnit::Px => 1.0,
            LengthUnit::Em | LengthUnit::Ex => self.em,
            LengthUnit::Percent => self.page / 100.0,
            LengthUnit::In | LengthUnit::Cm | LengthUnit::Mm | LengthUnit::Pt | LengthUnit::Pc => PIXELS_IN_AN_INCH,
        };
        if number == 0.0 { 0.0 } else { number.abs() * factor }
    }

    fn page_size(&self, attribute: &str, value: &str) -> f64 {
        value
            .parse::<ViewBox>()
            .ok()
            .filter(|_| attribute == "viewBox")
            .map_or(self.length(value), |page| page.w.max(page.h))
    }
}

fn segments_in_path(data: &str) -> f64 {
    use PathSegment::*;
    let (mut segments, mut at, mut start) = (0.0, [0.0; 2], [0.0; 2]);
    for segment in PathParser::from(data).map_while(Result::ok) {
        let origin = if segment.is_abs() { [0.0; 2] } else { at };
        let end = match segment {
            HorizontalLineTo { x, .. } => [origin[0] + x, at[1]],
            VerticalLineTo { y, .. } => [at[0], origin[1] + y],
            ClosePath { .. } => start,
            MoveTo { x, y, .. }
            | LineTo { x, y, .. }
            | CurveTo { x, y, .. }
            | SmoothCurveTo { x, y, .. }
            | Quadratic { x, y, .. }
            | SmoothQuadratic { x, y, .. }
            | EllipticalArc { x, y, .. } => [origin[0] + x, origin[1] + y],
        };
        segments += match segment {
            EllipticalArc { rx, ry, .. } if rx != 0.0 && ry != 0.0 => {
                // Radii that are too short to span the two ends are stretched until they do.
                let span = (end[0] - at[0]).hypot(end[1] - at[1]);
                curves_in_circle(rx.abs().max(ry.abs()) * (span / rx.abs().min(ry.abs())).max(1.0))
            }
            _ => 1.0,
        };
        (at, start) = (end, if matches!(segment, MoveTo { .. }) { end } else { start });
    }
    segments
}

/// As the reader divides it, to within a tenth of a unit.
fn curves_in_circle(radius: f64) -> f64 {
    (12.0 * radius).powf(1.0 / 6.0).max(4.0).ceil()
}
