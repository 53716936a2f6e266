//! The values that a picture gives an element's properties, in attributes or in styles.

use resvg::usvg::roxmltree::{Document, Node};
use simplecss::{AttributeOperator, DeclarationTokenizer, PseudoClass, StyleSheet};

/// Reading a sheet copies each rule's declarations for each of its selectors.
const MOST_SELECTORS_BY_DECLARATIONS: usize = 100_000;

pub(super) struct Styles<'a> {
    sheet: StyleSheet<'a>,
    /// No fewer than the names in all its selectors.
    names: usize,
    pub may_set_font: bool,
}

impl<'a> Styles<'a> {
    pub fn of(document: &'a Document) -> Result<Self, String> {
        let elements = document.descendants().filter(|node| node.tag_name().name() == "style");
        let texts: Vec<_> = elements.filter_map(|element| element.text()).collect();
        if texts.iter().copied().any(has_chained_selector) {
            return Err("has a style with a comment, a * or a chain of selectors: name each class by itself".into());
        }
        let count = |marks: &[char]| texts.iter().map(|text| text.matches(marks).count()).sum::<usize>();
        if count(&[',', '{']) * count(&[':']) > MOST_SELECTORS_BY_DECLARATIONS {
            return Err("has too many styles".into());
        }
        let mut sheet = StyleSheet::new();
        for text in &texts {
            sheet.parse_more(text);
        }
        let attributes = document.descendants().flat_map(|node| node.attributes());
        let mut words =
            attributes.flat_map(|attribute| [attribute.name(), attribute.value()]).chain(texts.iter().copied());
        let may_set_font = words.any(|text| text.contains("font"));
        Ok(Self { sheet, names: count(&['.', '#', ':', ',', '{']), may_set_font })
    }

    /// No fewer than the comparisons that it takes to find which rules apply to the element.
    pub fn comparisons(&self, element: Node) -> usize {
        self.names * (1 + element.attribute("class").map_or(0, str::len) / 8)
    }

    /// Every name and value that the element is given, whichever of them wins.
    pub fn declared(&self, element: Node<'a, '_>) -> Vec<(&'a str, &'a str)> {
        let rules = self.sheet.rules.iter().filter(|rule| rule.selector.matches(&Element(element)));
        let own = element.attributes().filter(|attribute| attribute.name() == "style");
        let styles = rules
            .flat_map(|rule| rule.declarations.iter().copied())
            .chain(own.flat_map(|style| DeclarationTokenizer::from(style.value())));
        let attributes = element.attributes().map(|attribute| (attribute.name(), attribute.value()));
        attributes.chain(styles.map(|style| (style.name, style.value))).collect()
    }
}

/// Matching a chain takes time that doubles with each link.
fn has_chained_selector(style: &str) -> bool {
    let mut selectors =
        style.split('}').flat_map(|rule| rule.rsplit_once('{').map_or(rule, |(selectors, _)| selectors).split(','));
    style.contains(['*', '['])
        || selectors.any(|selector| selector.trim().contains(|c: char| c.is_whitespace() || ">+".contains(c)))
}

struct Element<'a, 'input>(Node<'a, 'input>);

impl simplecss::Element for Element<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.0.parent_element().map(Self)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.0.prev_sibling_element().map(Self)
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        self.0.attribute(name).is_some_and(|value| operator.matches(value))
    }

    /// It is enough to know that a rule may apply.
    fn pseudo_class_matches(&self, _: PseudoClass) -> bool {
        true
    }
}
