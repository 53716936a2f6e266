//! Every way to spend what is left of a turn.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hash, Hasher};
use std::ops::ControlFlow;

use super::{Action, Position};

/// More than the cruiser has in any turn. A ship with a verb of its own can have millions.
const MOST_TRIED: u32 = 30_000;

impl<'a> Position<'a> {
    /// Visits each position that allowed actions lead to once, this one first, with the actions that lead there.
    pub fn explore<B>(
        &self,
        allows: &impl Fn(&Self, Action) -> bool,
        visit: &mut impl FnMut(&Self, &[Action]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut search =
            Exploration { path: Vec::new(), seen: Seen::default(), actions: Vec::new(), spare: Vec::new() };
        search.go_on_from(self, allows, visit)
    }

    pub fn after(&self, action: Action) -> Self {
        let mut after = self.clone();
        after.act(action, &mut ());
        after
    }

    pub fn after_all(&self, actions: &[Action]) -> Self {
        actions.iter().fold(self.clone(), |now, &action| now.after(action))
    }

    /// Whether some actions are found that get through this turn with no loss.
    pub fn has_clean_answer(&self) -> bool {
        let mut tried = 0..MOST_TRIED;
        let mut visit = |next: &Self, _: &[Action]| match next.is_clean_since(self) {
            false if tried.next().is_some() => ControlFlow::Continue(()),
            is_clean => ControlFlow::Break(is_clean),
        };
        self.explore(&|_, _| true, &mut visit) == ControlFlow::Break(true)
    }
}

struct Exploration<'a> {
    path: Vec<Action>,
    seen: Seen,
    /// Those of each position on the path, one list after another.
    actions: Vec<Action>,
    /// Positions to copy into.
    spare: Vec<Position<'a>>,
}

impl<'a> Exploration<'a> {
    fn go_on_from<B>(
        &mut self,
        position: &Position<'a>,
        allows: &impl Fn(&Position<'a>, Action) -> bool,
        visit: &mut impl FnMut(&Position<'a>, &[Action]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        visit(position, &self.path)?;
        if position.verdict().is_some() {
            return ControlFlow::Continue(());
        }
        let (first, mut next) = (self.actions.len(), self.spare.pop().unwrap_or_else(|| position.clone()));
        position.list_actions(&mut self.actions);
        for index in first..self.actions.len() {
            let action = self.actions[index];
            if !allows(position, action) {
                continue;
            }
            next.clone_from(position);
            next.act(action, &mut ());
            if self.seen.insert(&next) {
                self.path.push(action);
                self.go_on_from(&next, allows, visit)?;
                self.path.pop();
            }
        }
        self.actions.truncate(first);
        self.spare.push(next);
        ControlFlow::Continue(())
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
