//! A module's example, played by the real rules and cut into beats for a diagram.

use crate::rules::engagement::{EngagementEvent, Module};
use crate::rules::{Event, GameWorld, View, bare_world};
use crate::scenario::module_example;
use crate::words::{self, Input};

pub struct Beat {
    pub before: View,
    /// `None` for a pause.
    pub event: Option<Event>,
    pub seconds: f32,
}

pub fn beats(module: Module) -> Vec<Beat> {
    let mut world = bare_world();
    world.load(&module_example(module).opening());
    world.run_to_prompt();
    let (mut view, mut beats) = (View::of(world.scene()), Vec::new());
    for typed in &module.data().example.orders {
        view = View::of(world.scene());
        beats.push(Beat { before: view.clone(), event: None, seconds: if beats.is_empty() { 1.0 } else { 0.45 } });
        let Some(Ok(Input::Order(order))) = words::parse(typed, &view) else { panic!("`{typed}` is no order") };
        let events = world.submit(order).unwrap_or_else(|refusal| panic!("{}: `{typed}`: {refusal}", module.key()));
        for event in events.into_iter().take_while(|event| !matches!(event, Event::Turn { .. })) {
            let after = view.after(std::slice::from_ref(&event));
            let before = std::mem::replace(&mut view, after);
            beats.extend(seconds(&event).map(|seconds| Beat { before, event: Some(event), seconds }));
        }
    }
    beats.push(Beat { before: view, event: None, seconds: 1.1 });
    beats
}

/// `None` for an event that a diagram does not draw.
fn seconds(event: &Event) -> Option<f32> {
    use EngagementEvent::*;
    match event {
        Event::Moved { .. } | Event::Destroyed { .. } | Event::Engagement(Fired { .. } | Swapped { .. }) => Some(0.4),
        Event::Hit { .. } | Event::Engagement(ColonyHit { .. } | ColonySpared { .. } | PowerGained | Reloaded) => {
            Some(0.55)
        }
        Event::Engagement(ShieldsChanged { from, to, .. }) if to.saturating_sub(*from) > 1 => Some(0.8),
        Event::Engagement(Collided { .. } | Cleared { .. }) => Some(0.25),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_shows_something() {
        for module in Module::all() {
            assert!(beats(module).iter().any(|beat| beat.event.is_some()), "{module:?}");
        }
    }
}
