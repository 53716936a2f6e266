//! What the platforms have in common.

use std::time::SystemTime;

use serde::Serialize;

#[derive(Clone, Copy, Debug)]
pub struct FileFacts {
    pub modified: SystemTime,
    pub length: u64,
}

/// Why nothing at all can be written, and what to do about it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct NoStorage(pub String);

/// Work that can take seconds. It is given text and tells text, since a browser's other threads share no memory.
#[derive(Clone, Copy)]
pub struct Errand {
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a web worker is told by name"))]
    pub name: &'static str,
    pub run: fn(&str, &dyn Listener),
}

/// Whoever sent an errand.
pub trait Listener {
    fn hear(&self, json: String);
    fn has_left(&self) -> bool;
}

impl dyn Listener + '_ {
    pub fn tell(&self, news: &impl Serialize) {
        self.hear(serde_json::to_string(news).expect("plain data is JSON"));
    }
}
