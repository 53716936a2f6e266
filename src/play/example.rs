//! An example, cut into beats for a diagram.

use crate::rules::engagement::EngagementEvent;
use crate::rules::{Event, Phase, View};
use crate::tactics::example::Played;

pub struct Beat {
    pub before: View,
    /// `None` for a pause.
    pub event: Option<Event>,
    pub seconds: f32,
}

pub fn beats(played: Played) -> Vec<Beat> {
    let (mut last, mut beats) = (None, Vec::new());
    for (mut view, events) in played.orders {
        beats.push(Beat { before: view.clone(), event: None, seconds: if beats.is_empty() { 1.0 } else { 0.45 } });
        for event in events.into_iter().take_while(|event| *event != Event::Phase { phase: Phase::EnemyMovement }) {
            let after = view.after(std::slice::from_ref(&event));
            let before = std::mem::replace(&mut view, after);
            beats.extend(seconds(&event).map(|seconds| Beat { before, event: Some(event), seconds }));
        }
        last = Some(view);
    }
    beats.extend(last.map(|before| Beat { before, event: None, seconds: 1.1 }));
    beats
}

/// `None` for an event that a diagram does not draw.
fn seconds(event: &Event) -> Option<f32> {
    use EngagementEvent::*;
    match event {
        Event::Moved { .. } | Event::Destroyed { .. } => Some(0.4),
        Event::Hit { .. } => Some(0.55),
        Event::Engagement(event) => match event {
            Hauled { .. } | Webbed { .. } | Collided { .. } | Cleared { .. } | Mined { .. } | Laid { .. } => Some(0.25),
            Fired { .. } | Swapped { .. } | Nova { .. } => Some(0.4),
            ShieldLent { .. } | LentShieldHit { .. } | ColonyHit { .. } | ColonySpared { .. } => Some(0.55),
            PowerGained { .. } | Reloaded { .. } => Some(0.55),
            Triggered { .. } | Readied { .. } | Reserved { .. } | Disarmed { .. } | Adapted { .. } | Stilled { .. } => {
                Some(0.65)
            }
            Flared { .. } | Jammed { .. } | Delayed { .. } | Rescued { .. } | BeaconPassed { .. } => Some(0.65),
            ShieldsChanged { from, to, .. } if to.saturating_sub(*from) > 1 => Some(0.8),
            _ => None,
        },
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Content;
    use crate::scenario::Introduction;
    use crate::tactics::example;

    #[test]
    fn every_example_shows_something() {
        for module in Content::built_in().rewards() {
            assert!(
                beats(example::play(module, Content::built_in())).iter().any(|beat| beat.event.is_some()),
                "{module:?}"
            );
        }
        for card in Introduction::all() {
            let played = example::play_orders(card.setup(), &card.orders);
            assert_eq!(played.fault, None, "{}", card.title);
            assert!(beats(played).iter().any(|beat| beat.event.is_some()), "{}", card.title);
        }
    }
}
