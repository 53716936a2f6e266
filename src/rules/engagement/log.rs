//! Where a position reports what happens.

use crate::rules::Event;

/// Where the rules report to. A search passes `()`, and no event is even made.
pub trait EventLog {
    fn note<E: Into<Event>>(&mut self, event: impl FnOnce() -> E);
}

impl EventLog for () {
    #[inline]
    fn note<E: Into<Event>>(&mut self, _: impl FnOnce() -> E) {}
}

impl EventLog for Vec<Event> {
    fn note<E: Into<Event>>(&mut self, event: impl FnOnce() -> E) {
        self.push(event().into());
    }
}
