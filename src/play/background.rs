//! Work that is usually quick, but must never hold up the window when it is not.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::platform;

/// A value that is being worked out on another thread.
pub struct Background<T> {
    receiver: Mutex<Receiver<T>>,
    value: Option<T>,
}

impl<T: Send + 'static> Background<T> {
    /// Waits this long for it, so that quick work shows in the frame that asked for it.
    pub fn start(patience: Duration, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        platform::work::spawn(move || drop(sender.send(work())));
        // In a browser it is done by now, and there is no clock to wait by.
        let value = receiver.try_recv().or_else(|_| receiver.recv_timeout(patience)).ok();
        Self { value, receiver: Mutex::new(receiver) }
    }

    pub fn get(&mut self) -> Option<&T> {
        self.value = self.take();
        self.value.as_ref()
    }

    /// Gives it once.
    pub fn take(&mut self) -> Option<T> {
        self.value.take().or_else(|| self.receiver.get_mut().ok()?.try_recv().ok())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unfinished_work_blocks_nobody_and_its_value_comes_later() {
        let (release, gate) = mpsc::channel();
        let mut slow = Background::start(Duration::ZERO, move || gate.recv().unwrap());
        assert_eq!(slow.get(), None);
        release.send(7).unwrap();
        while slow.get().is_none() {
            std::thread::yield_now();
        }
        assert_eq!([slow.take(), slow.take()], [Some(7), None]);
    }
}
