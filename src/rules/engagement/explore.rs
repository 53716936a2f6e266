//! Every way to spend what is left of a turn.

use std::ops::ControlFlow;

use super::actions::AimedAction;
use super::{Action, Position, Seen};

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
            Exploration { path: Vec::new(), seen: Seen::default(), allowed: Vec::new(), spare: Vec::new() };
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
    allowed: Vec<AimedAction>,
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
        let (first, mut next) = (self.allowed.len(), self.spare.pop().unwrap_or_else(|| position.clone()));
        position.list_actions(&mut self.allowed);
        for index in first..self.allowed.len() {
            let aimed = self.allowed[index];
            if !allows(position, aimed.action) {
                continue;
            }
            next.clone_from(position);
            next.take(aimed, &mut ());
            if self.seen.insert(&next) {
                self.path.push(aimed.action);
                self.go_on_from(&next, allows, visit)?;
                self.path.pop();
            }
        }
        self.allowed.truncate(first);
        self.spare.push(next);
        ControlFlow::Continue(())
    }
}
