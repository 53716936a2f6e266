//! Where a ship with a purpose goes. Pure, so that an autopilot can think ahead with it.

use std::collections::VecDeque;

use super::{Dice, Occupancy, Sector};

/// A hunter's character, which follows from its components.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// Takes the straightest line.
    Charge,
    /// Works round to the side that the other hunters leave open.
    Flank,
    /// Jumps in front of the quarry, between it and open space.
    CutOff,
}

impl Manner {
    pub fn of(has_cloak: bool, range: u32) -> Self {
        match (has_cloak, range) {
            (_, 2..) => Self::CutOff,
            (true, _) => Self::Flank,
            (false, _) => Self::Charge,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Hunter {
    pub at: Sector,
    pub range: u32,
    pub manner: Manner,
}

/// One turn's chase after a set of goals.
#[derive(Clone, Debug)]
pub struct Pursuit {
    goals: Vec<Sector>,
    obstacles: Occupancy,
    /// Moves from each sector to the nearest goal, going round obstacles.
    moves_left: Vec<u32>,
    /// The sectors by a goal that hunters have taken so far this turn.
    posts: Vec<Sector>,
}

impl Pursuit {
    pub fn new(goals: Vec<Sector>, obstacles: Occupancy) -> Option<Self> {
        let bounds = obstacles.bounds();
        let mut moves_left = vec![u32::MAX; bounds.area()];
        let mut frontier: VecDeque<_> = goals.iter().map(|&goal| (goal, 0)).collect();
        for &goal in &goals {
            moves_left[bounds.index(goal)?] = 0;
        }
        while let Some((at, moves)) = frontier.pop_front() {
            for next in at.neighbours().filter(|&next| obstacles.is_free(next)) {
                let cell = &mut moves_left[bounds.index(next)?];
                if *cell == u32::MAX {
                    *cell = moves + 1;
                    frontier.push_back((next, moves + 1));
                }
            }
        }
        (!goals.is_empty()).then_some(Self { goals, obstacles, moves_left, posts: Vec::new() })
    }

    /// The sectors that the hunter likes best, all equally.
    pub fn choices(&self, hunter: Hunter, board: &Occupancy) -> Vec<Sector> {
        let goal = self.goals.iter().copied().min_by_key(|goal| (goal.steps_to(hunter.at), *goal)).unwrap_or(hunter.at);
        let open = board.bounds().within(hunter.at, hunter.range).filter(|&to| to == hunter.at || board.is_free(to));
        let rated: Vec<_> = open.map(|to| (self.cost(hunter, to, goal), to)).collect();
        let best = rated.iter().map(|(cost, _)| *cost).min();
        rated.into_iter().filter(|(cost, _)| Some(*cost) == best).map(|(_, to)| to).collect()
    }

    /// Picks among the choices, and remembers the pick so that later hunters spread out.
    pub fn advance(&mut self, hunter: Hunter, board: &Occupancy, dice: &mut Dice) -> Sector {
        let to = dice.pick(&self.choices(hunter, board)).unwrap_or(hunter.at);
        if self.goals.iter().any(|goal| goal.steps_to(to) <= 3) {
            self.posts.push(to);
        }
        to
    }

    /// Lower is better: first get close, then close off exits, then act in character.
    fn cost(&self, hunter: Hunter, to: Sector, goal: Sector) -> (u32, usize, i32) {
        let bounds = self.obstacles.bounds();
        let moves_left = bounds.index(to).map_or(u32::MAX, |index| self.moves_left[index]);
        let is_covered = |exit: Sector| self.posts.iter().chain([&to]).any(|post| post.steps_to(exit) <= 1);
        let open_exits =
            bounds.within(goal, 1).filter(|&exit| self.obstacles.is_free(exit) && !is_covered(exit)).count();
        let squared = |a: Sector, b: Sector| (a.row - b.row).pow(2) + (a.col - b.col).pow(2);
        let style = match hunter.manner {
            Manner::Charge => squared(to, goal),
            Manner::Flank => {
                -self.posts.iter().map(|&post| squared(to, post)).min().unwrap_or_else(|| squared(to, goal))
            }
            Manner::CutOff => {
                let middle = bounds.first + bounds.last;
                squared(Sector::new(2 * to.row, 2 * to.col), Sector::new(middle, middle))
            }
        };
        (moves_left, open_exits, style)
    }
}
