//! A page has one thread, so short work is done at once. An errand goes to a web worker, which runs this same program.

use std::sync::Mutex;
use std::sync::mpsc::TryRecvError;
use std::time::Duration;

use wasm_bindgen::prelude::*;

use crate::platform::{Errand, Listener};

#[wasm_bindgen(raw_module = "./browser.js")]
extern "C" {
    fn start_errand(program: JsValue, name: &str, input: &str, delay_millis: f64) -> u32;
    fn errand_news(number: u32) -> Option<String>;
    fn is_errand_over(number: u32) -> bool;
    fn call_off_errand(number: u32);
    fn tell_page(json: &str);
}

pub fn spawn(work: impl FnOnce() + Send + 'static) {
    work();
}

/// The browser slows a hidden page by itself.
pub fn rest(_: Duration) {}

pub struct Queue<M>(Mutex<Box<dyn FnMut(Vec<M>) + Send>>);

impl<M: Send + 'static> Queue<M> {
    pub fn new(deal_with: impl FnMut(Vec<M>) + Send + 'static) -> Self {
        Self(Mutex::new(Box::new(deal_with)))
    }

    pub fn send(&self, message: M) {
        if let Ok(mut deal_with) = self.0.lock() {
            deal_with(vec![message]);
        }
    }
}

pub struct Running(u32);

impl Running {
    pub fn start(errand: Errand, input: String, delay: Duration) -> Self {
        Self(start_errand(wasm_bindgen::module(), errand.name, &input, delay.as_secs_f64() * 1000.0))
    }

    pub fn news(&self) -> Result<String, TryRecvError> {
        errand_news(self.0).ok_or(if is_errand_over(self.0) { TryRecvError::Disconnected } else { TryRecvError::Empty })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        call_off_errand(self.0);
    }
}

/// The page that sent an errand, as its worker sees it.
pub struct Page;

impl Listener for Page {
    fn hear(&self, json: String) {
        tell_page(&json);
    }

    /// A page that calls an errand off ends its worker, so a worker that can ask is still wanted.
    fn has_left(&self) -> bool {
        false
    }
}
