//! A set of sectors in one machine word.

use std::ops::{BitAnd, BitOr, Sub};

use super::{Direction, Sector};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SectorSet(u64);

/// No line on the board is longer.
pub const ANY_RANGE: u32 = SectorSet::WIDTH as u32 - 1;

/// By sector, direction and reach.
static LINES: [[[u64; 8]; 8]; 64] = {
    let (mut lines, mut index) = ([[[0; 8]; 8]; 64], 0);
    while index < 64 * 8 * 8 {
        let (from, way, reach) = (index / 64, index / 8 % 8, index % 8);
        let (rows, cols) = Direction::ALL[way].offset();
        let (row, col) = (from as i32 / 8 + rows * reach as i32, from as i32 % 8 + cols * reach as i32);
        if reach > 0 {
            let end = if row >= 0 && row < 8 && col >= 0 && col < 8 { 1 << (row * 8 + col) } else { 0 };
            lines[from][way][reach] = lines[from][way][reach - 1] | end;
        }
        index += 1;
    }
    lines
};

impl SectorSet {
    /// It holds rows and columns below this, and ignores any other sector.
    pub const WIDTH: i32 = 8;

    pub const CAPACITY: usize = u64::BITS as usize;

    /// A sector's place in reading order, if a set can hold it.
    #[inline]
    pub fn index(at: Sector) -> Option<usize> {
        // The remainder changes nothing, but spares a table's bounds check.
        (0..Self::WIDTH).contains(&(at.row | at.col)).then(|| (at.row * Self::WIDTH + at.col) as usize % Self::CAPACITY)
    }

    #[inline]
    pub fn only(at: Sector) -> Self {
        Self(Self::index(at).map_or(0, |index| 1 << index))
    }

    #[inline]
    pub fn contains(self, at: Sector) -> bool {
        self.0 & Self::only(at).0 != 0
    }

    pub fn bits(self) -> u64 {
        self.0
    }

    pub fn insert(&mut self, at: Sector) {
        self.0 |= Self::only(at).0;
    }

    pub fn remove(&mut self, at: Sector) {
        self.0 &= !Self::only(at).0;
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Those that are wanted, or all if none is.
    pub fn preferring(self, wanted: Self) -> Self {
        if (self & wanted).is_empty() { self } else { self & wanted }
    }

    /// These sectors and all their neighbours.
    pub fn grown(self) -> Self {
        const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
        let wide = self.0 | (self.0 << 1 & !FIRST_COLUMN) | (self.0 & !FIRST_COLUMN) >> 1;
        Self(wide | wide << Self::WIDTH | wide >> Self::WIDTH)
    }

    /// These sectors and all within this many of them.
    pub fn grown_by(self, steps: u32) -> Self {
        (0..steps.min(Self::WIDTH as u32)).fold(self, |set, _| set.grown())
    }

    /// The sectors in one direction, as far as the reach and the widest board allow.
    #[inline]
    pub fn line(from: Sector, direction: Direction, reach: u32) -> Self {
        Self(Self::index(from).map_or(0, |from| LINES[from][direction as usize][reach.min(ANY_RANGE) as usize]))
    }

    /// Of sectors on one line, the first that is met going this way.
    #[inline]
    pub fn first_toward(self, direction: Direction) -> Option<Sector> {
        let runs_forward = matches!(direction, Direction::E | Direction::SE | Direction::S | Direction::SW);
        let index = if runs_forward { self.0.trailing_zeros() } else { self.0.checked_ilog2()? } as i32;
        (!self.is_empty()).then(|| Sector::new(index / Self::WIDTH, index % Self::WIDTH))
    }

    /// In reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Sector> {
        std::iter::from_fn(move || {
            let index = (!self.is_empty()).then(|| self.0.trailing_zeros() as i32)?;
            self.0 &= self.0 - 1;
            Some(Sector::new(index / Self::WIDTH, index % Self::WIDTH))
        })
    }

    /// Moves to the nearest of them, through anything.
    pub fn steps_from(self, at: Sector) -> Option<u32> {
        self.iter().map(|member| member.steps_to(at)).min()
    }
}

impl FromIterator<Sector> for SectorSet {
    fn from_iter<I: IntoIterator<Item = Sector>>(sectors: I) -> Self {
        sectors.into_iter().fold(Self::default(), |set, at| set | Self::only(at))
    }
}

impl BitOr for SectorSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for SectorSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for SectorSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Bounds;

    #[test]
    fn a_line_is_the_steps_in_one_direction_that_stay_on_the_board() {
        let bounds = Bounds { first: 0, last: 7 };
        for (from, way) in bounds.sectors().flat_map(|from| Direction::ALL.map(|way| (from, way))) {
            for reach in 0..10 {
                let steps = std::iter::successors(Some(from), |at| Some(at.toward(way))).skip(1).take(reach);
                let steps: Vec<_> = steps.take_while(|&at| bounds.contains(at)).collect();
                let line = SectorSet::line(from, way, reach as u32);
                assert_eq!(line, steps.iter().copied().collect());
                assert_eq!(
                    [way, way.opposite()].map(|way| line.first_toward(way)),
                    [steps.first().copied(), steps.last().copied()]
                );
            }
        }
    }

    #[test]
    fn a_sector_grows_into_its_neighbours_and_never_round_an_edge() {
        let bounds = Bounds { first: 0, last: 7 };
        for at in bounds.sectors() {
            assert!(SectorSet::only(at).grown().iter().eq(bounds.within(at, 1)), "{at}");
        }
        assert!([[-1, 0], [0, -1], [8, 0], [3, 8]].into_iter().all(|at| SectorSet::only(at.into()).is_empty()));
    }
}
