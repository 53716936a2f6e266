//! What happens in a solution.

use strum::VariantArray;

use crate::rules::engagement::{Action, EngagementEvent};
use crate::rules::{Cause, Event, Side, Terrain, View};
use crate::scenario::puzzles::Theme;
use crate::tactics::engagement::{Preview, Victim};

/// Those that every one of the solutions has.
pub(super) fn of(start: &View, solutions: &[Vec<Action>]) -> Vec<Theme> {
    let Some(idle) = Preview::of(start, &[]) else { return Vec::new() };
    let previews: Vec<_> = solutions.iter().filter_map(|actions| Preview::of(start, actions)).collect();
    let is_in_all = |&theme: &Theme| previews.iter().all(|solved| is_in(theme, start, &idle, solved));
    Theme::VARIANTS.iter().copied().filter(is_in_all).collect()
}

fn is_in(theme: Theme, start: &View, idle: &Preview, solved: &Preview) -> bool {
    let has = |is_meant: fn(&EngagementEvent) -> bool| {
        solved.events().any(|event| matches!(event, Event::Engagement(event) if is_meant(event)))
    };
    let is_ship_of = |victim, side| matches!(victim, Victim::Ship { id, .. } if start.ship(id).is_some_and(|ship| ship.side == side));
    let is_colony = |victim| matches!(victim, Victim::Terrain { kind: Terrain::Colony, .. });
    // Whether some enemy's shot was going to hit one kind of thing, and now hits another.
    let turns = |from: &dyn Fn(Victim) -> bool, to: &dyn Fn(Victim) -> bool| {
        start.enemies().any(|enemy| idle.victims_of(enemy.id).any(from) && solved.victims_of(enemy.id).any(to))
    };
    match theme {
        Theme::BlockedArrival => has(|event| matches!(event, EngagementEvent::Delayed { .. })),
        Theme::Nova => has(|event| matches!(event, EngagementEvent::Nova { .. })),
        Theme::BlackHole => solved.lost_ships().any(|(_, cause)| cause == Cause::BlackHole),
        Theme::BodyBlock => turns(&is_colony, &|victim| is_ship_of(victim, Side::Player)),
        Theme::Chain => solved.chain().any(|(item, _)| !item.is_trait()),
        Theme::Crossfire => start.enemies().any(|enemy| {
            let hits_fleet = |preview: &Preview| preview.victims_of(enemy.id).any(|hit| is_ship_of(hit, Side::Enemy));
            hits_fleet(solved) && !hits_fleet(idle)
        }),
        Theme::Capture => solved.lost_ships().any(|(_, cause)| cause == Cause::Captured),
        Theme::Cover => turns(&|victim| is_colony(victim) || is_ship_of(victim, Side::Player), &|victim| {
            matches!(victim, Victim::Terrain { .. })
        }),
        Theme::TwoForOne => {
            let is_action = |event: &Event| matches!(event, Event::Engagement(EngagementEvent::Acted { .. }));
            let kills =
                |events: &[Event]| events.iter().filter(|event| matches!(event, Event::Destroyed { .. })).count();
            solved.action_events.split(is_action).any(|events| kills(events) > 1)
        }
        Theme::Ambush => solved.events().filter(|event| matches!(event, Event::Decloaked { .. })).count() > 1,
        Theme::Collision => has(|event| matches!(event, EngagementEvent::Collided { .. })),
    }
}
