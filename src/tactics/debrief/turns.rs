//! Cutting a record into its battles' turns.

use crate::rules::engagement::{Action, EngagementOrder};
use crate::rules::war::WarEvent;
use crate::rules::{Ending, Event, Order, Phase, Prompt, Scene};

pub(super) struct PlayedTurn {
    pub orders: usize,
    pub stardate: Option<u32>,
    /// The battle by itself, at the turn's first prompt.
    pub start: Scene,
    /// Less those that were undone.
    pub actions: Vec<Action>,
    /// By the record's own events, whatever rules it was played under.
    pub lost: u32,
    pub hull_lost: u32,
}

pub(super) fn of<'a>(
    opening: &Scene,
    steps: impl Iterator<Item = (Option<Order>, &'a [Event])>,
    from: usize,
) -> Vec<PlayedTurn> {
    let (mut scene, mut turns, mut under_way, mut orders) = (opening.clone(), Vec::new(), None::<PlayedTurn>, 0);
    for (order, events) in steps {
        orders += usize::from(order.is_some());
        match (order, &mut under_way) {
            (Some(Order::Engagement(EngagementOrder::Act(action))), Some(turn)) => turn.actions.push(action),
            (Some(Order::Engagement(EngagementOrder::Undo)), Some(turn)) => _ = turn.actions.pop(),
            // An edit makes it another position.
            (None, _) => under_way = None,
            _ => {}
        }
        for event in events {
            if let Some(mut turn) = under_way.take_if(|_| closes_turn(event)) {
                if let Some((now, start)) = scene.stakes().zip(turn.start.stakes()) {
                    (turn.lost, turn.hull_lost) = (now.lost_since(start), start.hull.saturating_sub(now.hull));
                }
                turns.extend(Some(turn).filter(|_| *event != Event::Ended { ending: Ending::Quit }));
            }
            scene.apply(event);
        }
        let is_fresh = scene.engagement.as_ref().is_some_and(|battle| !battle.can_undo());
        if under_way.is_none() && is_fresh && scene.turn.awaiting == Some(Prompt::Action) && orders >= from {
            let stardate = scene.war.as_ref().map(|_| scene.game_turn());
            under_way = Some(PlayedTurn {
                orders,
                stardate,
                start: by_itself(&scene),
                actions: Vec::new(),
                lost: 0,
                hull_lost: 0,
            });
        }
    }
    turns
}

/// An arrival's harm belongs to the turn in which its mark was blocked.
fn closes_turn(event: &Event) -> bool {
    matches!(
        event,
        Event::Phase { phase: Phase::EnemyMovement | Phase::Manoeuvres }
            | Event::Ended { .. }
            | Event::War(WarEvent::BattleEnded { .. })
            | Event::Versus(_)
    )
}

fn by_itself(scene: &Scene) -> Scene {
    let mut battle = Scene { war: None, ..scene.clone() };
    if let Some(engagement) = &mut battle.engagement {
        (engagement.goal, engagement.bonus) = (None, None);
    }
    battle
}
