//! Every way to spend what is left of a turn.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hash, Hasher};
use std::ops::ControlFlow;

use super::{Action, Position};
use crate::rules::{Ending, Outcome};

impl<'a> Position<'a> {
    /// Visits each position that allowed actions lead to once, this one first, with the actions that lead there.
    pub fn explore<B>(
        &self,
        allows: &impl Fn(&Self, Action) -> bool,
        visit: &mut impl FnMut(&Self, &[Action]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.explore_from(&mut Vec::new(), &mut Seen::default(), allows, visit)
    }

    fn explore_from<B>(
        &self,
        path: &mut Vec<Action>,
        seen: &mut Seen,
        allows: &impl Fn(&Self, Action) -> bool,
        visit: &mut impl FnMut(&Self, &[Action]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        visit(self, path)?;
        if self.verdict().is_some() {
            return ControlFlow::Continue(());
        }
        for action in self.actions().filter(|&action| allows(self, action)) {
            let next = self.after(action);
            if seen.insert(&next) {
                path.push(action);
                next.explore_from(path, seen, allows, visit)?;
                path.pop();
            }
        }
        ControlFlow::Continue(())
    }

    pub fn after(mut self, action: Action) -> Self {
        self.act(action, &mut ());
        self
    }

    /// How things will stand at the next prompt if the turn ends now, and any ending on the way.
    pub fn if_ended(mut self) -> (Self, Option<Ending>) {
        let ending = self.verdict().or_else(|| self.end_turn(&mut ()));
        (self, ending)
    }

    /// Whether ending the turn now would leave the resolve and every friend's hull as they were in `start`, and not lose the battle.
    pub fn is_clean_since(&self, start: &Self) -> bool {
        let (after, ending) = self.if_ended();
        (after.stakes(), after.player().layers.hull) == (start.stakes(), start.player().layers.hull)
            && ending.is_none_or(|ending| ending.outcome() == Outcome::Won)
    }

    /// The resolve and the allies' hulls together: all that the player is there to protect.
    pub fn stakes(&self) -> u64 {
        self.allies().map(|ally| u64::from(ally.layers.hull)).sum::<u64>() + u64::from(self.resolve)
    }

    /// Whether some actions get through this turn with no loss.
    pub fn has_clean_answer(&self) -> bool {
        let mut visit = |next: &Self, _: &[Action]| match next.is_clean_since(self) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        };
        self.explore(&|_, _| true, &mut visit).is_break()
    }
}

/// The positions that a search has been to.
#[derive(Default)]
pub struct Seen(HashSet<u64, BuildHasherDefault<Fingerprint>>);

impl Seen {
    /// Returns whether it is new.
    pub fn insert(&mut self, position: &Position) -> bool {
        let mut fingerprint = Fingerprint::default();
        position.hash(&mut fingerprint);
        self.0.insert(fingerprint.finish())
    }
}

/// The generator explores, so a seed's battle must not depend on a library's hash.
#[derive(Default)]
struct Fingerprint(u64);

impl Hasher for Fingerprint {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
