//! Format versions. Each kind of file counts its own, and lists the steps from each to the next.

/// The steps that bring a file up to date: the first takes version 1 to version 2, and so on.
#[derive(Clone, Copy)]
pub struct Migrations<Step: 'static>(pub &'static [Step]);

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum VersionError {
    #[error("is version {found}, from a newer Transwarp: this one reads up to version {current}")]
    Newer { found: u64, current: u64 },
    #[error("has no usable `version`: it must be a whole number from 1 to {current}")]
    Invalid { current: u64 },
}

impl<Step> Migrations<Step> {
    /// The version that this build writes. Adding a step is what raises it.
    pub fn current(&self) -> u64 {
        self.0.len() as u64 + 1
    }

    /// The steps that a file of this version has yet to go through, in order.
    pub fn since(&self, version: Option<u64>) -> Result<&'static [Step], VersionError> {
        let current = self.current();
        match version {
            Some(found) if found > current => Err(VersionError::Newer { found, current }),
            Some(found @ 1..) => Ok(&self.0[found as usize - 1..]),
            _ => Err(VersionError::Invalid { current }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_goes_through_every_step_after_its_own_version() {
        let chain = Migrations(&["1 to 2", "2 to 3"]);
        assert_eq!(chain.since(Some(1)), Ok(&["1 to 2", "2 to 3"][..]));
        assert_eq!(chain.since(Some(2)), Ok(&["2 to 3"][..]));
        assert_eq!(chain.since(Some(3)), Ok(&[][..]));
        assert_eq!(chain.since(Some(4)), Err(VersionError::Newer { found: 4, current: 3 }));
        for version in [Some(0), None] {
            assert_eq!(chain.since(version), Err(VersionError::Invalid { current: 3 }));
        }
    }
}
