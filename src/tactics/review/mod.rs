//! A finished game looked back on: how each side's strength went, and how kind the dice were.

mod luck;

pub use luck::Luck;
use luck::LuckTally;

use super::rule_set::{self, Tactics};
use crate::rules::{Event, Scene, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// At most four.
    pub series: Vec<Series>,
    /// None if no dice were rolled that could have gone either way.
    pub luck: Option<Luck>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub label: String,
    pub side: Side,
    /// The turn or stardate, and the percentage of full strength at its end.
    pub points: Vec<[f64; 2]>,
}

pub fn of<'a>(opening: &Scene, events: impl Iterator<Item = &'a Event>) -> Review {
    let Tactics { gauges, time, .. } = rule_set::of(opening.galaxy.rules);
    let mut lines: Vec<_> = gauges.iter().map(|gauge| (gauge, gauge.total(opening)[1], Vec::new())).collect();
    lines.retain(|(_, full, _)| *full > 0.0);
    let mut plot = |scene: &Scene, turn: u32| {
        let time = time(scene, turn);
        for (gauge, full, points) in &mut lines {
            let point = [time, (100.0 * gauge.total(scene)[0] / *full).min(100.0)];
            if points.last() != Some(&point) {
                points.push(point);
            }
        }
    };

    let (mut scene, mut tally) = (opening.clone(), LuckTally::default());
    plot(&scene, scene.turn.number.saturating_sub(1));
    for event in events {
        if let Event::Turn { .. } = event {
            plot(&scene, scene.turn.number);
        }
        tally.note(event, &scene);
        scene.apply(event);
    }
    plot(&scene, scene.turn.number);
    let series =
        lines.into_iter().map(|(gauge, _, points)| Series { label: gauge.label.into(), side: gauge.side, points });
    Review { series: series.collect(), luck: tally.luck() }
}
