//! Saving after every order, in the background.
//!
//! Each sitting of a game gets a new file, so nothing that another copy of the game wrote, and
//! nothing damaged, is ever written over.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, mpsc};

use super::game::Origin;
use super::label::Label;
use super::record_text::{ChangeTracker, RecordChanges, RecordText};
use super::saves::AUTOSAVES;
use super::{FileError, GameId, Home, Record, disk};
use crate::platform::work::Queue;

pub struct Autosaver {
    tracker: ChangeTracker,
    requests: Queue<WriterMessage>,
    warning: Arc<Mutex<Option<FileError>>>,
}

enum WriterMessage {
    Save(Box<RecordChanges>),
    /// Answered by dropping the sender.
    Flush(mpsc::Sender<()>),
    Discard,
}

impl Autosaver {
    pub fn new(home: Home) -> Self {
        let warning = Arc::default();
        let mut writer = Writer { folder: home.folder(AUTOSAVES), warning: Arc::clone(&warning), ..Writer::default() };
        let requests = Queue::new(move |requests| writer.serve(requests));
        Self { tracker: ChangeTracker::default(), requests, warning }
    }

    /// Hands over what is new and returns at once. In the middle of a turn it does nothing.
    pub fn save(&mut self, record: &Record) {
        if let Some(changes) = self.tracker.catch_up(record) {
            self.requests.send(WriterMessage::Save(Box::new(changes)));
        }
    }

    /// Waits until all that was handed over has been written, or has failed to be.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        self.requests.send(WriterMessage::Flush(done));
        wait.recv().ok();
    }

    /// Removes the last game's autosave, once that game is over and all that it earned has been kept.
    pub fn discard(&self) {
        self.requests.send(WriterMessage::Discard);
    }

    /// Given once for each run of failures.
    pub fn warning(&self) -> Option<FileError> {
        self.warning.lock().ok()?.take()
    }
}

impl Drop for Autosaver {
    fn drop(&mut self) {
        self.flush();
    }
}

#[derive(Default)]
struct Writer {
    folder: PathBuf,
    warning: Arc<Mutex<Option<FileError>>>,
    path: PathBuf,
    title: String,
    identity: Option<GameId>,
    record_text: RecordText,
    /// The autosave that this game was continued from, which its own file makes needless.
    superseded: Option<Origin>,
    is_behind: bool,
    is_failing: bool,
}

impl Writer {
    /// It writes once for them all, so that a slow disk builds up no queue.
    fn serve(&mut self, requests: Vec<WriterMessage>) {
        let mut flushes = Vec::new();
        for request in requests {
            match request {
                WriterMessage::Save(changes) => self.take(*changes),
                WriterMessage::Flush(done) => flushes.push(done),
                WriterMessage::Discard => self.discard(),
            }
        }
        self.catch_up();
    }

    fn take(&mut self, changes: RecordChanges) {
        if let Some(start) = &changes.start {
            self.catch_up();
            self.path = disk::fresh_path(&self.folder);
            self.title.clone_from(&start.setup.scenario.name);
            self.superseded = start.origin.clone().filter(|origin| origin.path.parent() == Some(&self.folder));
            self.identity = start.identity;
        }
        self.record_text.add(changes);
        self.is_behind = true;
    }

    fn catch_up(&mut self) {
        if !self.is_behind {
            return;
        }
        let failure = self.write().err();
        let was_failing = std::mem::replace(&mut self.is_failing, failure.is_some());
        if let (Some(failure), false, Ok(mut warning)) = (failure, was_failing, self.warning.lock()) {
            *warning = Some(failure);
        }
    }

    fn write(&mut self) -> Result<(), FileError> {
        disk::make_folder(&self.folder)?;
        self.record_text.write(&self.path, Some(&Label::now(&self.title, self.identity)))?;
        self.is_behind = false;
        // If that file has changed since it was read, another copy of the game is still playing it.
        if let Some(old) = self.superseded.take().filter(|old| disk::modified(&old.path) == old.modified) {
            disk::remove(&old.path)?;
        }
        Ok(())
    }

    fn discard(&mut self) {
        self.is_behind = false;
        // One that stays is gone through at the next start, which credits nothing twice.
        disk::remove(&self.path).ok();
    }
}
