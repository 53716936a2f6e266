//! Routes round obstacles, and the sectors that one hunter likes best.

use crate::rules::{Bounds, Occupancy, Sector};

/// A hunter's character, which follows from its components.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// Takes the straightest line.
    Charge,
    /// Swings wide, and comes in on the side that the other hunters leave open.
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

/// The moves from each sector to the nearest of some goals, going round obstacles.
#[derive(Clone, Debug)]
pub struct Routes {
    bounds: Bounds,
    /// With a wall all round, so that a search needs no test for the edge.
    cells: Vec<u16>,
}

impl Routes {
    const WALL: u16 = u16::MAX;
    const UNREACHED: u16 = u16::MAX - 1;

    /// A map of the obstacles, with no goal yet.
    pub fn round(obstacles: &Occupancy) -> Self {
        let bounds = obstacles.bounds();
        let mut routes = Self { bounds, cells: vec![Self::WALL; (bounds.size() as usize + 2).pow(2)] };
        for at in obstacles.free_sectors() {
            let index = routes.index(at);
            routes.cells[index] = Self::UNREACHED;
        }
        routes
    }

    pub fn avoiding(mut self, sectors: &[Sector]) -> Self {
        let bounds = self.bounds;
        for &at in sectors.iter().filter(|&&at| bounds.contains(at)) {
            let index = self.index(at);
            self.cells[index] = Self::WALL;
        }
        self
    }

    /// Works outward from the goals, until about `most_sectors` have a route.
    pub fn to(mut self, goals: &[Sector], most_sectors: usize) -> Self {
        let width = self.bounds.size() as usize + 2;
        let mut reached: Vec<_> =
            goals.iter().filter(|&&goal| self.bounds.contains(goal)).map(|&goal| self.index(goal)).collect();
        reached.iter().for_each(|&goal| self.cells[goal] = 0);
        let mut done = 0;
        while done < reached.len().min(most_sectors) {
            let at = reached[done];
            let (above, below) = (at - width, at + width);
            for next in [above - 1, above, above + 1, at - 1, at + 1, below - 1, below, below + 1] {
                if self.cells[next] == Self::UNREACHED {
                    self.cells[next] = self.cells[at] + 1;
                    reached.push(next);
                }
            }
            done += 1;
        }
        self
    }

    pub fn moves_from(&self, at: Sector) -> Option<u32> {
        Some(self.cell(at)).filter(|&moves| moves < Self::UNREACHED).map(u32::from)
    }

    /// Lower is nearer. Where no route leads, a ship can still close up to whatever is in the way.
    pub fn remoteness(&self, at: Sector, goal: Sector) -> u32 {
        self.moves_from(at).unwrap_or_else(|| u32::from(Self::WALL) + at.steps_to(goal))
    }

    pub fn is_open(&self, at: Sector) -> bool {
        self.cell(at) != Self::WALL
    }

    fn cell(&self, at: Sector) -> u16 {
        if self.bounds.contains(at) { self.cells[self.index(at)] } else { Self::WALL }
    }

    fn index(&self, at: Sector) -> usize {
        let Bounds { first, last } = self.bounds;
        ((at.row - first + 1) * (last - first + 3) + at.col - first + 1) as usize
    }
}

/// What one hunter knows as it moves.
pub struct Chase<'a> {
    pub routes: &'a Routes,
    pub goal: Sector,
    /// Where the hunters that moved before it have closed in.
    pub posts: &'a [Sector],
}

impl Chase<'_> {
    /// A hunter this near its quarry is one for the others to keep clear of.
    pub const POST_RANGE: u32 = 3;

    /// The sectors that the hunter likes best, all equally. It first gets
    /// close, then makes for a free side of the quarry, then shuts exits, then acts in character.
    pub fn choose(&self, hunter: Hunter, is_free: impl Fn(Sector) -> bool) -> Vec<Sector> {
        let is_open = |to: Sector| to == hunter.at || is_free(to);
        let (low, high) = self.routes.bounds.corners(hunter.at, hunter.range);
        let (mut least, mut best) = (u32::MAX, Vec::new());
        for row in low.row..=high.row {
            for col in low.col..=high.col {
                let to = Sector::new(row, col);
                let remoteness = self.routes.remoteness(to, self.goal);
                if remoteness <= least && is_open(to) {
                    if remoteness < least {
                        best.clear();
                    }
                    least = remoteness;
                    best.push(to);
                }
            }
        }
        let around_goal = || self.routes.bounds.within(self.goal, 1).filter(|&at| self.routes.is_open(at));
        if least == 2 && best.len() > 1 {
            let berths = around_goal().filter(|&at| at != self.goal && is_open(at));
            let berths = berths.fold(0, |all, at| all | self.reach(at, 0));
            keep_least(&mut best, |to| (1..4).find(|&steps| self.reach(to, steps) & berths != 0).unwrap_or(4));
        }
        if least <= 2 && best.len() > 1 {
            let exits = around_goal().fold(0, |all, at| all | self.reach(at, 0));
            let exits = self.posts.iter().fold(exits, |open, &post| open & !self.reach(post, 1));
            keep_least(&mut best, |to| (exits & !self.reach(to, 1)).count_ones() as i32);
        }
        keep_least(&mut best, |to| self.style(hunter.manner, to));
        best
    }

    /// Which of the nine sectors at and around the goal are within `steps` of `from`, as bits.
    fn reach(&self, from: Sector, steps: i32) -> u16 {
        let line = |offset: i32, spacing: u32| {
            let near = |place: i32| u16::from((offset - place).abs() <= steps);
            near(-1) | (near(0) << spacing) | (near(1) << (2 * spacing))
        };
        line(from.row - self.goal.row, 3) * line(from.col - self.goal.col, 1)
    }

    fn style(&self, manner: Manner, to: Sector) -> i32 {
        let squared = |a: Sector, b: Sector| (a.row - b.row).pow(2) + (a.col - b.col).pow(2);
        match manner {
            Manner::Charge => squared(to, self.goal),
            Manner::Flank => -self.posts.iter().map(|&post| squared(to, post)).min().unwrap_or(squared(to, self.goal)),
            Manner::CutOff => {
                let middle = self.routes.bounds.first + self.routes.bounds.last;
                squared(Sector::new(2 * to.row, 2 * to.col), Sector::new(middle, middle))
            }
        }
    }
}

fn keep_least(sectors: &mut Vec<Sector>, cost: impl Fn(Sector) -> i32) {
    if sectors.len() > 1 {
        let least = sectors.iter().map(|&at| cost(at)).min();
        sectors.retain(|&at| Some(cost(at)) == least);
    }
}
