//! The page's sound, which starts at the first gesture.

use std::sync::{Arc, Mutex};

use wasm_bindgen::prelude::*;

use crate::presentation::sound::mixer::Mixer;

#[wasm_bindgen(raw_module = "./browser.js")]
extern "C" {
    /// `fill` is given how many samples are wanted, and gives none while there is nothing to hear.
    fn play_sound(fill: JsValue);
    fn wake_sound();
}

pub struct Device;

impl Device {
    pub fn open(mixer: Arc<Mutex<Mixer>>) -> Self {
        let fill = move |count: usize| {
            let mut mixer = mixer.lock().ok().filter(|mixer| mixer.is_audible())?;
            let mut samples = vec![0.0; count];
            mixer.fill(&mut samples);
            Some(samples)
        };
        play_sound(Closure::<dyn FnMut(usize) -> Option<Vec<f32>>>::new(fill).into_js_value());
        Self
    }

    pub fn wake(&self) {
        wake_sound();
    }
}
