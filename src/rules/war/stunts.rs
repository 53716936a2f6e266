//! Counting what is done in a game, to see which medals it earns.

use strum::EnumCount;

use super::{FleetLoss, SiteKind, WarEvent};
use crate::rules::engagement::{Capability, EngagementEvent};
use crate::rules::{Cause, Event, Gain, Harm, Medal, Outcome, Phase, Scene, ShipId, Side, Span, Stunt};

/// In the order in which they were earned. Whatever is undone does not count.
pub fn medals_earned<'a>(opening: &Scene, events: impl Iterator<Item = &'a Event>) -> Vec<Medal> {
    let (mut scene, mut tally, mut before_actions) = (opening.clone(), Tally::default(), Vec::new());
    for event in events {
        match event {
            Event::Engagement(EngagementEvent::Acted { .. }) => before_actions.push(tally.clone()),
            Event::Engagement(EngagementEvent::Undone) => tally = before_actions.pop().unwrap_or(tally),
            Event::Engagement(EngagementEvent::Committed) | Event::War(_) => before_actions.clear(),
            _ => {}
        }
        tally.follow(event, &scene);
        scene.apply(event);
    }
    tally.earned
}

#[derive(Clone, Default)]
struct Tally {
    /// By [`Span`], and then by [`Stunt`].
    counts: [[u32; Stunt::COUNT]; Span::COUNT],
    is_acting: bool,
    earned: Vec<Medal>,
}

impl Tally {
    fn follow(&mut self, event: &Event, before: &Scene) {
        let is_in_battle = before.engagement.is_some();
        match *event {
            Event::Engagement(EngagementEvent::Acted { .. }) => {
                (self.counts[Span::Action as usize], self.is_acting) = (Default::default(), true)
            }
            Event::Prompt { .. } => self.close_action(before),
            // By then the turn's arrivals have come, or been held back.
            Event::Phase { phase: Phase::EnemyMovement } => self.close(Span::Turn, before),
            Event::War(WarEvent::BattleBegan { .. }) => self.counts[Span::WonBattle as usize] = Default::default(),
            Event::War(WarEvent::BattleEnded { ending }) | Event::Ended { ending } => {
                self.close_action(before);
                self.close(Span::Turn, before);
                if ending.outcome() == Outcome::Won {
                    self.close(if is_in_battle { Span::WonBattle } else { Span::WonWar }, before);
                }
            }
            _ => {}
        }
        for stunt in stunts_in(event, before).into_iter().flatten() {
            self.counts.iter_mut().for_each(|counts| counts[stunt as usize] += 1);
            self.award(Span::War, before);
        }
    }

    fn close_action(&mut self, scene: &Scene) {
        if std::mem::take(&mut self.is_acting) {
            self.award(Span::Action, scene);
        }
    }

    fn close(&mut self, span: Span, scene: &Scene) {
        self.award(span, scene);
        self.counts[span as usize] = Default::default();
    }

    fn award(&mut self, span: Span, scene: &Scene) {
        let counts = &self.counts[span as usize];
        for &medal in scene.content.medals.iter().filter(|medal| medal.data().within == span) {
            let is_met = medal.data().at_least.iter().all(|(&stunt, &least)| counts[stunt as usize] >= least)
                && medal.data().without.iter().all(|&stunt| counts[stunt as usize] == 0);
            if is_met && !self.earned.contains(&medal) {
                self.earned.push(medal);
            }
        }
    }
}

fn stunts_in(event: &Event, before: &Scene) -> [Option<Stunt>; 3] {
    use Stunt::*;
    let is = |id: ShipId, side| before.ship(id).is_some_and(|ship| ship.side == side);
    let one = |stunt, is_so: bool| [is_so.then_some(stunt), None, None];
    match *event {
        Event::Destroyed { ship, cause, .. }
            if let Some(ship) = before.ship(ship).filter(|ship| ship.side == Side::Enemy) =>
        {
            let manner = match cause {
                Cause::Captured => ship.class.data().elite.then_some(EliteCaptures),
                Cause::Crossfire => Some(CrossfireKills),
                Cause::Nova => Some(NovaKills),
                Cause::Flare => Some(FlareKills),
                Cause::BlackHole => Some(Swallowed),
                Cause::Weapon | Cause::Collision | Cause::SelfDestruct | Cause::Surrender => None,
            };
            [
                Some(if cause == Cause::Captured { Captures } else { Kills }),
                manner,
                ship.parts.flagship.map(|_| Flagships),
            ]
        }
        Event::Hit { target, harm: Harm::Layers { to_shields, to_hull, .. }, .. } if is(target, Side::Player) => {
            [(to_shields > 0).then_some(ShieldHits), (to_hull > 0).then_some(HullHits), None]
        }
        Event::Hit { attacker: Some(attacker), target, .. } => {
            one(Crossfire, is(attacker, Side::Enemy) && is(target, Side::Enemy))
        }
        Event::Moved { ship, from, to } if is(ship, Side::Player) => {
            [Some(Moves), (from.steps_to(to) > 1).then_some(Jumps), None]
        }
        Event::Engagement(ref event) => match *event {
            EngagementEvent::Acted { action, .. } => {
                let capability =
                    before.player().and_then(|ship| Capability::of(action.kind(), &ship.parts, &before.content.battle));
                one(Shots, capability.is_some_and(|capability| capability.rule.is_shot))
            }
            EngagementEvent::Swapped { .. } => one(Moves, true),
            EngagementEvent::Collided { .. } => one(Collisions, true),
            EngagementEvent::Nova { .. } => one(Novas, true),
            EngagementEvent::Triggered { item, .. } => {
                one(Links, !item.is_trait() && before.player().is_some_and(|ship| ship.parts.items.has(item)))
            }
            EngagementEvent::ColonyHit { .. } => one(ColonyHits, true),
            EngagementEvent::Delayed { .. } => one(HeldBack, true),
            EngagementEvent::Jammed { .. } => one(Jams, true),
            EngagementEvent::Rescued { .. } => one(Rescues, true),
            EngagementEvent::EnteredWormhole { ship, .. } => one(EnemiesThroughWormholes, is(ship, Side::Enemy)),
            _ => [None; 3],
        },
        Event::War(WarEvent::PlaceFreed { by_player, .. }) => one(Reliefs, by_player),
        Event::War(WarEvent::FleetLost { cause, .. }) => one(FleetsBurnt, cause == FleetLoss::Supernova),
        Event::War(WarEvent::Gained { effect, .. }) => one(MarkTwos, matches!(effect, Gain::MarkTwo(_))),
        Event::War(WarEvent::PlaceFell { site, .. }) => one(WorldsFallen, site.kind() == SiteKind::World),
        Event::War(WarEvent::DockedAt { .. }) => one(Dockings, true),
        _ => [None; 3],
    }
}
