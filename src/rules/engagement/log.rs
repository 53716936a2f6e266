//! Where a position reports what happens.

use crate::rules::Event;

/// Where the rules report to. A search passes `()`, and no event is even made.
pub trait EventLog {
    const IS_KEPT: bool;

    fn note<E: Into<Event>>(&mut self, event: impl FnOnce() -> E);

    fn count(&self) -> usize;

    /// Puts an event before those that have come since there were `count`. Returns false, and does not, if none has.
    fn introduce(&mut self, count: usize, event: impl Into<Event>) -> bool;
}

impl EventLog for () {
    const IS_KEPT: bool = false;

    #[inline]
    fn note<E: Into<Event>>(&mut self, _: impl FnOnce() -> E) {}

    fn count(&self) -> usize {
        0
    }

    fn introduce(&mut self, _: usize, _: impl Into<Event>) -> bool {
        false
    }
}

impl EventLog for Vec<Event> {
    const IS_KEPT: bool = true;

    fn note<E: Into<Event>>(&mut self, event: impl FnOnce() -> E) {
        self.push(event().into());
    }

    fn count(&self) -> usize {
        self.len()
    }

    fn introduce(&mut self, count: usize, event: impl Into<Event>) -> bool {
        let has_more = self.len() > count;
        if has_more {
            self.insert(count, event.into());
        }
        has_more
    }
}
