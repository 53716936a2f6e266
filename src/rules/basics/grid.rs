//! Sectors, quadrants and the directions between them.

use std::fmt;

use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use bevy_reflect::std_traits::ReflectDefault;
use serde::{Deserialize, Serialize};

macro_rules! coordinate {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Component, Reflect, Serialize, Deserialize)]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[reflect(Component, Default)]
        #[serde(from = "[i32; 2]", into = "[i32; 2]")]
        pub struct $name {
            pub row: i32,
            pub col: i32,
        }

        impl $name {
            pub const fn new(row: i32, col: i32) -> Self {
                Self { row, col }
            }

            pub fn offset(self, rows: i32, cols: i32) -> Self {
                Self::new(self.row.saturating_add(rows), self.col.saturating_add(cols))
            }

            /// Moves needed to get there, a diagonal counting as one.
            pub fn steps_to(self, other: Self) -> u32 {
                self.row.abs_diff(other.row).max(self.col.abs_diff(other.col))
            }

            pub fn distance_to(self, other: Self) -> f64 {
                let rows = f64::from(self.row.abs_diff(other.row));
                let cols = f64::from(self.col.abs_diff(other.col));
                libm::sqrt(rows * rows + cols * cols)
            }
        }

        impl From<[i32; 2]> for $name {
            fn from([row, col]: [i32; 2]) -> Self {
                Self { row, col }
            }
        }

        impl From<$name> for [i32; 2] {
            fn from(at: $name) -> Self {
                [at.row, at.col]
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write!(f, "{}, {}", self.row, self.col)
            }
        }
    };
}

coordinate! {
    /// Where something is on the board, numbered as the player sees it.
    Sector
}
coordinate! {
    /// Which of Patrol's 64 boards something is on.
    Quadrant
}

impl Sector {
    pub fn is_adjacent_to(self, other: Self) -> bool {
        self.steps_to(other) == 1
    }

    pub fn toward(self, direction: Direction) -> Self {
        let (rows, cols) = direction.offset();
        Self::new(self.row.wrapping_add(rows), self.col.wrapping_add(cols))
    }

    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().map(move |direction| self.toward(direction))
    }
}

impl Quadrant {
    pub fn all() -> impl Iterator<Item = Self> {
        Bounds::PATROL.sectors().map(|at| Self::new(at.row, at.col))
    }

    pub fn is_in_galaxy(self) -> bool {
        Bounds::PATROL.contains(Sector::new(self.row, self.col))
    }
}

#[derive(
    Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display, strum::EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    #[default]
    N,
    NE,
    E,
    SE,
    S,
    SW,
    W,
    NW,
}

impl Direction {
    pub const ALL: [Self; 8] = [Self::N, Self::NE, Self::E, Self::SE, Self::S, Self::SW, Self::W, Self::NW];
    pub const CARDINAL: [Self; 4] = [Self::N, Self::E, Self::S, Self::W];

    /// Rows down and columns right.
    pub const fn offset(self) -> (i32, i32) {
        match self {
            Self::N => (-1, 0),
            Self::NE => (-1, 1),
            Self::E => (0, 1),
            Self::SE => (1, 1),
            Self::S => (1, 0),
            Self::SW => (1, -1),
            Self::W => (0, -1),
            Self::NW => (-1, -1),
        }
    }

    pub fn keypad_digit(self) -> i32 {
        let (rows, cols) = self.offset();
        5 - 3 * rows + cols
    }

    pub fn from_keypad(digit: i32) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.keypad_digit() == digit)
    }

    /// Clockwise, by eighths of a circle.
    pub fn turned(self, eighths: i32) -> Self {
        Self::ALL[(self as i32 + eighths).rem_euclid(8) as usize]
    }

    pub fn opposite(self) -> Self {
        self.turned(4)
    }

    /// The direction that points most nearly from one sector to another, and north from a sector to itself.
    pub fn nearest(from: Sector, to: Sector) -> Self {
        use Direction::*;
        let (rows, cols) = (to.row - from.row, to.col - from.col);
        let step = |along: i32, across: i32| if 2 * along.abs() > across.abs() { along.signum() } else { 0 };
        const AROUND: [[Direction; 3]; 3] = [[NW, N, NE], [W, N, E], [SW, S, SE]];
        AROUND[(1 + step(rows, cols)) as usize][(1 + step(cols, rows)) as usize]
    }

    pub fn between(from: Sector, adjacent: Sector) -> Option<Self> {
        Self::ALL.into_iter().find(|&direction| from.toward(direction) == adjacent)
    }
}

/// The first and last number of a square board's rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub first: i32,
    pub last: i32,
}

impl Bounds {
    pub const PATROL: Self = Self { first: 1, last: 8 };

    pub fn size(self) -> i32 {
        self.last - self.first + 1
    }

    pub fn area(self) -> usize {
        (self.size() * self.size()) as usize
    }

    pub fn contains(self, at: Sector) -> bool {
        let range = self.first..=self.last;
        range.contains(&at.row) && range.contains(&at.col)
    }

    pub fn clamp(self, at: Sector) -> Sector {
        Sector::new(at.row.clamp(self.first, self.last), at.col.clamp(self.first, self.last))
    }

    /// What is at least this far from every edge.
    pub fn inset(self, margin: i32) -> Self {
        Self { first: self.first + margin, last: self.last - margin }
    }

    /// A sector's place in reading order, for tables with a cell to a sector.
    pub fn index(self, at: Sector) -> Option<usize> {
        self.contains(at).then(|| ((at.row - self.first) * self.size() + at.col - self.first) as usize)
    }

    pub fn sectors(self) -> impl Iterator<Item = Sector> {
        self.within(Sector::new(self.first, self.first), self.size() as u32)
    }

    /// The top left and bottom right of what is on the board within `range` of `centre`.
    pub fn corners(self, centre: Sector, range: u32) -> (Sector, Sector) {
        let reach = range.min(self.size() as u32) as i32;
        (self.clamp(centre.offset(-reach, -reach)), self.clamp(centre.offset(reach, reach)))
    }

    /// The sectors within `range` of `centre` on both axes, `centre` included, in reading order.
    pub fn within(self, centre: Sector, range: u32) -> impl Iterator<Item = Sector> {
        let (low, high) = self.corners(centre, range);
        (low.row..=high.row).flat_map(move |row| (low.col..=high.col).map(move |col| Sector::new(row, col)))
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} to {}", self.first, self.last)
    }
}

/// Which sectors of one board are taken. It keeps a turn linear in the number of ships.
#[derive(Clone, Debug)]
pub struct Occupancy {
    bounds: Bounds,
    taken: Vec<bool>,
}

impl Occupancy {
    pub fn new(bounds: Bounds, taken: impl IntoIterator<Item = Sector>) -> Self {
        let mut occupancy = Self { bounds, taken: vec![false; bounds.area()] };
        taken.into_iter().for_each(|at| occupancy.take(at));
        occupancy
    }

    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    pub fn is_free(&self, at: Sector) -> bool {
        self.bounds.index(at).is_some_and(|index| !self.taken[index])
    }

    pub fn take(&mut self, at: Sector) {
        self.set(at, true);
    }

    pub fn release(&mut self, at: Sector) {
        self.set(at, false);
    }

    pub fn free_sectors(&self) -> impl Iterator<Item = Sector> {
        self.bounds.sectors().filter(|&at| self.is_free(at))
    }

    /// `wanted` if it is free, else the closest free sector, the first in reading order on a tie.
    pub fn nearest_free(&self, wanted: Sector) -> Option<Sector> {
        self.free_sectors().min_by(|a, b| a.distance_to(wanted).total_cmp(&b.distance_to(wanted)))
    }

    fn set(&mut self, at: Sector, taken: bool) {
        if let Some(index) = self.bounds.index(at) {
            self.taken[index] = taken;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_direction_is_straight_unless_the_way_is_more_than_half_across() {
        let from = Sector::new(3, 3);
        for way in Direction::ALL {
            assert_eq!(Direction::nearest(from, from.toward(way).toward(way)), way);
        }
        let ways = [[3, 3], [4, 5], [5, 6], [0, 2], [0, 1]].map(|to| Direction::nearest(from, to.into()));
        assert_eq!(ways, [Direction::N, Direction::E, Direction::SE, Direction::N, Direction::NW]);
    }
}
