//! Whether a scenario's own picture is safe to draw, and quick.

use resvg::usvg::{self, roxmltree};

const MOST_KIB: usize = 32;
/// Counting each copy that a `<use>` makes.
const MOST_ELEMENTS: usize = 400;
const MOST_DEPTH: usize = 16;
const MOST_SEGMENTS: usize = 20_000;
/// The work of turning an arc into curves grows with its radius, which these can give.
const SIZES: [&str; 7] = ["d", "r", "rx", "ry", "width", "height", "viewBox"];
const NAMESPACE: &str = "http://www.w3.org/2000/svg";
/// None of these can read a file or the network, or multiply the work of drawing.
const ELEMENTS: [&str; 18] = [
    "svg",
    "g",
    "defs",
    "use",
    "style",
    "title",
    "desc",
    "metadata",
    "path",
    "rect",
    "circle",
    "ellipse",
    "line",
    "polyline",
    "polygon",
    "linearGradient",
    "radialGradient",
    "stop",
];

/// The reason lacks its subject.
pub(super) fn check(text: &str) -> Result<(), String> {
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
    let document = roxmltree::Document::parse_with_options(text.trim(), options).map_err(|error| unreadable(&error))?;
    count(document.root_element(), 0, &mut 0)?;
    let tree = usvg::Tree::from_xmltree(&document, &usvg::Options::default(), &usvg::Resolvers::default());
    check_drawing(tree.map_err(|error| unreadable(&error))?.root(), &mut 0)
}

fn too_complex() -> String {
    format!(
        "is too complex: the limit is {MOST_ELEMENTS} elements, nested {MOST_DEPTH} deep, and {MOST_SEGMENTS} lines and curves"
    )
}

fn count(element: roxmltree::Node, depth: usize, total: &mut usize) -> Result<(), String> {
    *total += 1;
    if *total > MOST_ELEMENTS || depth > MOST_DEPTH {
        return Err(too_complex());
    }
    // A drawing program's notes to itself are in a namespace of their own, and are never drawn.
    let name = element.tag_name();
    if name.namespace().is_none_or(|namespace| namespace == NAMESPACE) && !ELEMENTS.contains(&name.name()) {
        return Err(format!("has <{:.30}>: use only shapes, paths, groups, <use> and gradients", name.name()));
    }
    if element.attributes().any(|attribute| SIZES.contains(&attribute.name()) && has_vast_number(attribute.value())) {
        return Err("has a size of more than seven digits".into());
    }
    if name.name() == "style" && element.descendants().filter_map(|node| node.text()).any(has_chained_selector) {
        return Err("has a style with a comment, a * or a chain of selectors: name each class by itself".into());
    }
    for link in element.attributes().filter(|attribute| attribute.name() == "href") {
        let id = link
            .value()
            .trim()
            .strip_prefix('#')
            .ok_or("links to something outside itself, which a picture may not")?;
        let mut linked =
            element.document().descendants().filter(|other| other.attribute("id").map(str::trim) == Some(id));
        linked.try_for_each(|other| count(other, depth + 1, total))?;
    }
    element.children().filter(roxmltree::Node::is_element).try_for_each(|child| count(child, depth + 1, total))
}

/// A small number's negative exponent is the only kind that a drawing program writes.
fn has_vast_number(text: &str) -> bool {
    let has_exponent = text
        .as_bytes()
        .windows(2)
        .any(|pair| pair[0].eq_ignore_ascii_case(&b'e') && (pair[1].is_ascii_digit() || pair[1] == b'+'));
    let mut whole_parts =
        text.split(|c: char| !c.is_ascii_digit() && c != '.').filter_map(|number| number.split('.').next());
    has_exponent || whole_parts.any(|digits| digits.len() > 7)
}

/// Matching a chain takes time that doubles with each link.
fn has_chained_selector(style: &str) -> bool {
    let mut selectors =
        style.split('}').flat_map(|rule| rule.rsplit_once('{').map_or(rule, |(selectors, _)| selectors).split(','));
    style.contains('*')
        || selectors.any(|selector| selector.trim().contains(|c: char| c.is_whitespace() || ">+".contains(c)))
}

/// A style can ask for a filter or dashes with no element of their own.
fn check_drawing(group: &usvg::Group, segments: &mut usize) -> Result<(), String> {
    let slow = || Err("has a filter or a dashed line, which can take too long to draw".into());
    if !group.filters().is_empty() {
        return slow();
    }
    group.children().iter().try_for_each(|node| match node {
        usvg::Node::Group(inner) => check_drawing(inner, segments),
        usvg::Node::Path(path) if path.stroke().is_some_and(|stroke| stroke.dasharray().is_some()) => slow(),
        usvg::Node::Path(path) => {
            *segments += path.data().len();
            if *segments > MOST_SEGMENTS { Err(too_complex()) } else { Ok(()) }
        }
        _ => Ok(()),
    })
}
