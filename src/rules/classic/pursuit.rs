//! One turn's moves by the computer's ships: what each is after, what is in its way, and where it may go.
//!
//! The movement system, the inspector's overlay and the ace all move ships with this.

use std::rc::Rc;

use super::hunt::{Chase, Hunter, Manner, Routes};
use crate::rules::{Occupancy, Parts, Sector, Side, Tactic};

/// A ship as the turn begins.
#[derive(Clone, Copy, Debug)]
pub struct Mover {
    pub side: Side,
    pub tactic: Tactic,
    pub hunter: Hunter,
    /// Where the enemy believes it to be. It matters only on the player's side.
    pub known_at: Option<Sector>,
}

impl Hunter {
    pub fn of(at: Sector, parts: &Parts) -> Self {
        Self { at, range: parts.range(), manner: Manner::of(parts.cloak.is_some(), parts.range()) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Choices {
    Stay,
    /// Any free sector in range, or its own, with equal chance.
    Anywhere,
    /// One of these, with equal chance.
    Among(Vec<Sector>),
}

/// A chase after a set of goals.
pub struct Pursuit {
    goals: Vec<Sector>,
    routes: Rc<Routes>,
    posts: Vec<Sector>,
}

impl Pursuit {
    pub fn after(goal: Sector, obstacles: &Occupancy) -> Self {
        Self { goals: vec![goal], routes: Rc::new(Routes::round(obstacles).to(&[goal], usize::MAX)), posts: Vec::new() }
    }

    /// The sectors that the hunter likes best, all equally.
    pub fn choices(&self, hunter: Hunter, is_free: impl Fn(Sector) -> bool) -> Vec<Sector> {
        let goal = self.goals.iter().copied().min_by_key(|goal| (goal.steps_to(hunter.at), *goal)).unwrap_or(hunter.at);
        Chase { routes: &self.routes, goal, posts: &self.posts }.choose(hunter, is_free)
    }
}

/// The tactics that chase something.
const CHASING: [Tactic; 3] = [Tactic::Hunt, Tactic::Raid, Tactic::Convoy];

/// This turn's chases: one for each tactic that is in use and has something to chase.
pub struct Pursuits([Option<Pursuit>; CHASING.len()]);

impl Tactic {
    pub fn chases(self) -> bool {
        CHASING.contains(&self)
    }
}

impl Pursuits {
    /// `routes` finds the way to some goals, round the terrain and round the sectors that it is given.
    pub fn plan(
        ships: &[Mover],
        beacons: impl Fn() -> Vec<Sector>,
        routes: impl Fn(Tactic, &[Sector], Vec<Sector>) -> Rc<Routes>,
    ) -> Self {
        let known = |side| ships.iter().filter(|ship| ship.side == side).filter_map(|ship| ship.known_at).collect();
        let goals = |tactic| match tactic {
            Tactic::Hunt => known(Side::Player),
            Tactic::Raid => Some(known(Side::Ally))
                .filter(|allies: &Vec<_>| !allies.is_empty())
                .unwrap_or_else(|| known(Side::Player)),
            Tactic::Convoy => beacons(),
            Tactic::Wander | Tactic::Hold => Vec::new(),
        };
        Self(CHASING.map(|tactic| {
            ships.iter().find(|ship| ship.tactic == tactic)?;
            let goals = Some(goals(tactic)).filter(|goals| !goals.is_empty())?;
            let anchored = ships.iter().filter(|ship| ship.tactic == Tactic::Hold).map(|ship| ship.hunter.at);
            Some(Pursuit { routes: routes(tactic, &goals, anchored.collect()), goals, posts: Vec::new() })
        }))
    }

    pub fn choices(&self, ship: &Mover, is_free: impl Fn(Sector) -> bool) -> Choices {
        match (Self::index(ship.tactic).and_then(|index| self.0[index].as_ref()), ship.tactic) {
            (Some(pursuit), _) => Choices::Among(pursuit.choices(ship.hunter, is_free)),
            (None, Tactic::Hold | Tactic::Convoy) => Choices::Stay,
            (None, Tactic::Wander | Tactic::Hunt | Tactic::Raid) => Choices::Anywhere,
        }
    }

    /// Takes note of where a ship went, so that later ones in the same chase spread out.
    pub fn record_move(&mut self, ship: &Mover, to: Sector) {
        if let Some(pursuit) = Self::index(ship.tactic).and_then(|index| self.0[index].as_mut())
            && pursuit.goals.iter().any(|goal| goal.steps_to(to) <= Chase::POST_RANGE)
        {
            pursuit.posts.push(to);
        }
    }

    fn index(tactic: Tactic) -> Option<usize> {
        CHASING.iter().position(|&chasing| chasing == tactic)
    }
}
