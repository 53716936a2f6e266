//! A set of sectors in one machine word.

use std::ops::{BitAnd, BitOr, Sub};

use crate::rules::Sector;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SectorSet(u64);

impl SectorSet {
    /// It holds rows and columns below this, and ignores any other sector.
    pub const WIDTH: i32 = 8;

    #[inline]
    pub fn only(at: Sector) -> Self {
        let fits = (0..Self::WIDTH).contains(&(at.row | at.col));
        Self(if fits { 1 << (at.row * Self::WIDTH + at.col) } else { 0 })
    }

    #[inline]
    pub fn contains(self, at: Sector) -> bool {
        self.0 & Self::only(at).0 != 0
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
    fn a_sector_grows_into_its_neighbours_and_never_round_an_edge() {
        let bounds = Bounds { first: 0, last: 7 };
        for at in bounds.sectors() {
            assert!(SectorSet::only(at).grown().iter().eq(bounds.within(at, 1)), "{at}");
        }
        assert!([[-1, 0], [0, -1], [8, 0], [3, 8]].into_iter().all(|at| SectorSet::only(at.into()).is_empty()));
    }
}
