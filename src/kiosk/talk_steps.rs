//! The five-minute talk: each step's position, what is lit in it, and what to say.

use super::{programme, showcases};
use crate::inspector::Exhibit;
use crate::record::Record;
use crate::rules::engagement::EngagementOrder;
use crate::rules::war::Control;
use crate::rules::{Order, Sector, bare_world};
use crate::scenario::Setup;
use crate::tactics::engagement::Preview;
use crate::tactics::{Captain, Pilot};

/// Its first turn has a push that makes one enemy shoot another down, as every visitor's battle does.
const SEED: u64 = 1;

pub(super) struct Step {
    pub notes: &'static str,
    pub record: Record,
    /// It is played as the step begins, and the step stands still on what comes of it.
    pub order: Option<Order>,
    pub exhibit: Option<Exhibit>,
    pub lit: Lit,
}

pub(super) enum Lit {
    Board,
    Sectors(Vec<Sector>),
    Inspector,
}

/// `None` only if a change to the rules has spoilt a step, which a test would show.
pub(super) fn all() -> Option<Vec<Step>> {
    let mut world = bare_world();
    let skirmish = ambush();
    let ambushed =
        Lit::Sectors(skirmish.view().enemies_alongside().chain(skirmish.view().player()).map(|ship| ship.at).collect());

    let battle = Record::begin(Setup { seed: SEED, ..programme::todays_battle() }, &mut world);
    let view = battle.view();
    let push = view.position()?.crossfire_push()?;
    let pushed_ship = view.ship_at(view.position()?.target(push).ok()?)?.id;
    let mut pushed = battle.clone();
    pushed.submit(push.into(), &mut world).ok()?;
    let shot = |record: &Record| {
        let preview = Preview::of(&record.view(), &[])?;
        preview.shots.iter().find(|shot| shot.ship == pushed_ship).map(|shot| Lit::Sectors(vec![shot.from, shot.to]))
    };
    let mut ended = pushed.clone();
    ended.submit(EngagementOrder::End.into(), &mut world).ok()?;

    let (mut edited, spread) = (battle.clone(), battle.scene().content.item("spread")?);
    edited.resume(&mut world);
    edited
        .edit(&mut world, |scene| {
            for ship in scene.ships.iter_mut().filter(|ship| ship.id == pushed_ship) {
                ship.parts.fit(spread);
            }
        })
        .ok()?;

    let war = showcases::RELIEF.clone();
    let besieged =
        war.scene().war.as_ref()?.places.iter().find(|place| matches!(place.control, Control::Besieged { .. }))?.at;
    let choice = Lit::Sectors(vec![besieged, war.scene().player()?.at]);

    let step = |record: &Record, lit, notes| Step { notes, record: record.clone(), order: None, exhibit: None, lit };
    let playing = |order: Order, step| Step { order: Some(order), ..step };
    let inspecting = |exhibit, step| Step { exhibit: Some(exhibit), ..step };
    Some(vec![
        step(
            &skirmish,
            ambushed,
            "This began as a programming assignment: letters on a grid. The rules are the same. A cloaked Klingon has just appeared alongside.",
        ),
        step(
            &battle,
            shot(&battle)?,
            "We built a new game from the same ships. Here the enemy shows every shot before it fires. This arrow is one.",
        ),
        playing(
            push.into(),
            step(&battle, shot(&pushed)?, "Push the ship, and its aim moves with it. Now it points at its own friend."),
        ),
        playing(
            EngagementOrder::End.into(),
            step(
                &pushed,
                Lit::Board,
                "End the turn, and it fires anyway. So every turn is a puzzle, with no dice on your side.",
            ),
        ),
        step(
            &war,
            choice,
            "Between battles there is a War. This world is under siege, and while you save it, the other fleets move on.",
        ),
        inspecting(
            Exhibit::Components(pushed_ship),
            step(
                &battle,
                Lit::Inspector,
                "To the program there is no such thing as a warship. A ship is a number, with a list of parts called components.",
            ),
        ),
        inspecting(
            Exhibit::Components(pushed_ship),
            step(
                &edited,
                Lit::Board,
                "We have just given that ship one more part, Spread, and it fires three ways. Nobody wrote code for this ship to do that.",
            ),
        ),
        inspecting(
            Exhibit::Systems(pushed_ship),
            step(
                &battle,
                Lit::Inspector,
                "Parts are only data. Small programs, called systems, do all the work. These are the ones that can touch a hull.",
            ),
        ),
        inspecting(
            Exhibit::Turn,
            step(
                &ended,
                Lit::Inspector,
                "A turn is those systems run in order. Here is each one, and what it did. Now it is your turn to play.",
            ),
        ),
    ])
}

/// A Skirmish, at the moment when a Klingon has dropped its cloak beside the player.
fn ambush() -> Record {
    let mut world = bare_world();
    let setup = Setup { seed: SEED, ..showcases::fresh(showcases::CLOAK) };
    let (mut record, mut ace) = (Record::begin(setup, &mut world), Pilot::new(Captain::Ace, SEED));
    while record.outcome().is_none() && record.view().enemies_alongside().next().is_none() {
        let order = ace.order(&record.view());
        if record.submit(order, &mut world).is_err() {
            ace.refused(order);
        }
    }
    record
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Cause, Event};
    use crate::tests::harness::Game;

    #[test]
    fn each_step_shows_what_its_notes_say() {
        let steps = all().unwrap();
        assert!(steps.iter().all(|step| step.record.outcome().is_none()));
        assert_eq!(steps[0].record.view().enemies_alongside().next().unwrap().class.key(), "klingon");
        let mut ending = Game::resumed(steps[3].record.clone());
        let events = &ending.order(steps[3].order.unwrap()).events;
        assert!(events.iter().any(|event| matches!(event, Event::Destroyed { cause: Cause::Crossfire, .. })));
        let shots = |step: &Step| Preview::of(&step.record.view(), &[]).unwrap().shots.len();
        assert_eq!(shots(&steps[6]), shots(&steps[5]) + 2);
    }
}
