//! Work on other threads.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::Duration;

use crate::platform::{Errand, Listener};

/// For work that is usually over within a frame or two.
pub fn spawn(work: impl FnOnce() + Send + 'static) {
    thread::spawn(work);
}

pub fn rest(time: Duration) {
    thread::sleep(time);
}

/// Messages that are dealt with in order, and without the sender waiting.
pub struct Queue<M>(Sender<M>);

impl<M: Send + 'static> Queue<M> {
    /// `deal_with` is given all that is waiting at once, so that it never falls far behind.
    pub fn new(mut deal_with: impl FnMut(Vec<M>) + Send + 'static) -> Self {
        let (sender, inbox) = mpsc::channel();
        spawn(move || {
            while let Ok(first) = inbox.recv() {
                deal_with([first].into_iter().chain(inbox.try_iter()).collect());
            }
        });
        Self(sender)
    }

    pub fn send(&self, message: M) {
        self.0.send(message).ok();
    }
}

/// An errand under way. Dropping it calls the errand off.
pub struct Running(Arc<Mutex<Receiver<String>>>);

/// The errand's end of the channel. The other end lasts as long as its [`Running`].
struct Channel {
    sender: Sender<String>,
    receiver: Weak<Mutex<Receiver<String>>>,
}

impl Listener for Channel {
    fn hear(&self, json: String) {
        self.sender.send(json).ok();
    }

    fn has_left(&self) -> bool {
        self.receiver.strong_count() == 0
    }
}

impl Running {
    /// It is not begun if it is dropped within `delay`.
    pub fn start(errand: Errand, input: String, delay: Duration) -> Self {
        let (sender, receiver) = mpsc::channel();
        let receiver = Arc::new(Mutex::new(receiver));
        let channel = Channel { sender, receiver: Arc::downgrade(&receiver) };
        spawn(move || {
            rest(delay);
            if !channel.has_left() {
                (errand.run)(&input, &channel);
            }
        });
        Self(receiver)
    }

    /// The next thing that it has told. It is disconnected once it is over.
    pub fn news(&self) -> Result<String, TryRecvError> {
        self.0.lock().map_err(|_| TryRecvError::Disconnected)?.try_recv()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::time::Instant;

    use super::*;

    fn wait_for(running: &Running) -> Result<String, TryRecvError> {
        std::iter::repeat_with(|| running.news()).find(|news| *news != Err(TryRecvError::Empty)).unwrap()
    }

    #[test]
    fn an_errand_tells_its_news_in_order_and_then_ends() {
        let run = |input: &str, listener: &dyn Listener| input.chars().for_each(|letter| listener.tell(&letter));
        let running = Running::start(Errand { name: "spell", run }, "ab".into(), Duration::ZERO);
        let told = [(); 3].map(|()| wait_for(&running));
        assert_eq!(told, [Ok(r#""a""#.into()), Ok(r#""b""#.into()), Err(TryRecvError::Disconnected)]);
    }

    #[test]
    fn an_errand_that_is_dropped_is_called_off() {
        static HAS_STOPPED: AtomicBool = AtomicBool::new(false);
        let run = |_: &str, listener: &dyn Listener| {
            listener.tell(&"begun");
            while !listener.has_left() {
                thread::yield_now();
            }
            HAS_STOPPED.store(true, Ordering::Relaxed);
        };
        let running = Running::start(Errand { name: "endless", run }, String::new(), Duration::ZERO);
        assert!(wait_for(&running).is_ok() && !HAS_STOPPED.load(Ordering::Relaxed));
        drop(running);
        let dropped_at = Instant::now();
        while !HAS_STOPPED.load(Ordering::Relaxed) {
            assert!(dropped_at.elapsed() < Duration::from_secs(60), "the errand goes on");
            thread::yield_now();
        }
    }
}
