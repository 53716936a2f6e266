//! Running a record's orders again under the present rules.

use bevy_ecs::world::World;

use super::{Fault, FileError, Record, Step};
use crate::rules::{Event, GameWorld, Snapshot, bare_world};

/// How much of a record has been found to be what the rules give.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verified {
    Whole,
    /// Orders that were given under earlier rules cannot be run again. Those since have been.
    SinceRevision {
        begun_under: u32,
        unchecked: usize,
        checked: usize,
    },
}

impl Record {
    /// Fails at the first order whose events differ. A take-over is run from where command changed hands.
    pub fn verify(&self) -> Result<Verified, FileError> {
        let differs = |difference| self.error(Fault::Differs(difference));
        let orders = |steps: &[Step]| steps.iter().filter(|step| step.order.is_some()).count();
        let (before, since) = self.steps.split_at(self.earlier.as_ref().map_or(0, |earlier| earlier.steps));
        if !since.is_empty() && self.rerun().map_err(differs)? != self.present {
            return Err(differs("the saved position differs from the one that the orders lead to".into()));
        }
        Ok(self.earlier.as_ref().map_or(Verified::Whole, |earlier| Verified::SinceRevision {
            begun_under: earlier.revision,
            unchecked: orders(before),
            checked: orders(since),
        }))
    }

    /// Where the orders lead, if each gives the events that were recorded for it.
    pub(super) fn rerun(&self) -> Result<Snapshot, String> {
        let earlier = self.earlier.as_ref().map(|earlier| (earlier.steps, &earlier.dice));
        let handover = self.handover.as_ref().map(|handover| (handover.steps, &handover.dice));
        // Of two at one step, the take-over came later.
        let (first, start) = match earlier.into_iter().chain(handover).max_by_key(|&(steps, _)| steps) {
            Some((steps, dice)) => (steps, Snapshot { scene: self.scene_after(steps), dice: dice.clone() }),
            None => (0, self.setup.opening()),
        };
        if first == 0 && start.scene != self.opening {
            return Err("the opening differs: the scenario and seed now give another position".into());
        }
        start.validate().map_err(|reason| format!("the starting position is impossible: {reason}"))?;

        let mut world = bare_world();
        world.load(&start);
        for (index, step) in self.steps.iter().enumerate().skip(first) {
            let result = match step.order {
                Some(order) => match world.submit(order) {
                    Ok(events) => compare(step, &events),
                    Err(refusal) => Err(format!("it is now refused: {refusal}")),
                },
                None if index == 0 => compare(step, &world.run_to_prompt()),
                None => edit_again(step, &mut world),
            };
            result.map_err(|how| format!("{} differs: {how}", self.step_name(index)))?;
        }
        Ok(world.snapshot())
    }
}

fn compare(step: &Step, events: &[Event]) -> Result<(), String> {
    let show = |event: Option<&Event>| event.map_or("nothing".into(), |event| serde_json::json!(event).to_string());
    let mut pairs = (0..step.events.len().max(events.len())).map(|index| (step.events.get(index), events.get(index)));
    match pairs.find(|(recorded, now)| recorded != now) {
        Some((recorded, now)) => Err(format!("the record has {}, and the rules give {}", show(recorded), show(now))),
        None => Ok(()),
    }
}

fn edit_again(step: &Step, world: &mut World) -> Result<(), String> {
    let mut edited = world.snapshot();
    step.events.iter().for_each(|event| edited.scene.apply(event));
    edited.scene.recount_klingons();
    edited.validate().map_err(|reason| reason.0)?;
    world.load(&edited);
    Ok(())
}
