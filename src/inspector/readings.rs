//! Notices which of a component's values have just changed.

use bevy::reflect::PartialReflect;

use super::tree::Node;

const HIGHLIGHT_SECONDS: f64 = 4.0;

#[derive(Default)]
pub(super) struct Reading {
    values: Vec<(String, String)>,
    change: Option<(f64, String)>,
}

impl Reading {
    /// What has just changed, for as long as it is worth pointing out.
    pub fn update(&mut self, value: &dyn PartialReflect, now: f64) -> Option<String> {
        let earlier = std::mem::replace(&mut self.values, Node::of_reflected("", value).leaves());
        if !earlier.is_empty() && earlier != self.values {
            let changed = self.values.iter().zip(&earlier).filter(|(new, old)| new != old);
            self.change = Some((
                now,
                changed.map(|((name, new), (_, old))| format!("{name} {old} → {new}")).collect::<Vec<_>>().join(", "),
            ));
        }
        self.change.as_ref().filter(|(when, _)| now - when < HIGHLIGHT_SECONDS).map(|(_, text)| text.trim().to_owned())
    }
}
