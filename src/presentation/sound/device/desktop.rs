//! The sound device, through miniaudio, which finds the system's sound library at run time.
//!
//! It is open only while there is something to hear, since an open stream keeps a laptop awake. One that is missing or
//! has stopped is tried again.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use crate::presentation::sound::mixer::Mixer;

/// Long enough that it is not opened again for each sound of a turn.
const SILENCE_BEFORE_CLOSING: Duration = Duration::from_secs(10);
/// A device that has asked for no samples in this long has gone, as it does when the sound server restarts.
const STALL: Duration = Duration::from_secs(3);
const BETWEEN_TRIES: Duration = Duration::from_secs(5);

/// Every real one but JACK. Without this list miniaudio falls back on one that plays to nowhere, and stays on it.
#[rustfmt::skip]
const BACKENDS: [Backend; 8] = [
    Backend::Wasapi, Backend::DSound, Backend::CoreAudio, Backend::Sndio, Backend::Audio4, Backend::Oss,
    Backend::PulseAudio, Backend::Alsa,
];

/// Its thread ends when it is dropped.
pub struct Device(SyncSender<()>);

impl Device {
    pub fn open(mixer: Arc<Mutex<Mixer>>) -> Self {
        let (wake, heard) = mpsc::sync_channel(1);
        // A sound server can be slow to answer, and the window must not wait for it.
        std::thread::spawn(move || serve(&mixer, &heard));
        Self(wake)
    }

    /// For when the mixer has become audible.
    pub fn wake(&self) {
        self.0.try_send(()).ok();
    }
}

fn serve(mixer: &Arc<Mutex<Mixer>>, heard: &Receiver<()>) {
    #[cfg(target_os = "linux")]
    let _alsa = silence_alsa();
    let is_audible = || mixer.lock().is_ok_and(|mixer| mixer.is_audible());
    while is_audible() || heard.recv().is_ok() {
        match play_until_silent(mixer, heard) {
            Ok(Stop::Silence) => {}
            Ok(Stop::Exit) => return,
            Ok(Stop::Stall) | Err(_) => {
                std::thread::sleep(BETWEEN_TRIES);
                // They would all be heard at once, long after their moments.
                mixer.lock().map(|mut mixer| mixer.drop_effects()).ok();
            }
        }
    }
}

enum Stop {
    Silence,
    Stall,
    Exit,
}

fn play_until_silent(mixer: &Arc<Mutex<Mixer>>, heard: &Receiver<()>) -> maudio::MaResult<Stop> {
    let (context, playing) = (ContextBuilder::new().preferred_backends(BACKENDS).build()?, Arc::clone(mixer));
    let mut format = DeviceBuilder::playback().f32();
    format.context(&context).playback_channels(1).sample_rate(SampleRate::Sr22050);
    let mut device = format.with_callback(move |_, samples| _ = playing.lock().map(|mut mixer| mixer.fill(samples)))?;
    device.device_start()?;
    let (mut filled, mut filled_at, mut audible_at) = (0, Instant::now(), Instant::now());
    loop {
        if heard.recv_timeout(Duration::from_millis(500)) == Err(RecvTimeoutError::Disconnected) {
            return Ok(Stop::Exit);
        }
        let Ok(mut mixer) = mixer.lock() else { return Ok(Stop::Exit) };
        if mixer.take_has_sounded() {
            audible_at = Instant::now();
        }
        if std::mem::replace(&mut filled, mixer.samples_filled()) != filled {
            filled_at = Instant::now();
        }
        if filled_at.elapsed() > STALL {
            return Ok(Stop::Stall);
        }
        if audible_at.elapsed() > SILENCE_BEFORE_CLOSING {
            return Ok(Stop::Silence);
        }
    }
}

/// With no sound card, ALSA prints a page of complaints at each try. It is quiet on this thread while the result lasts.
#[cfg(target_os = "linux")]
fn silence_alsa() -> Option<libloading::Library> {
    use std::ffi::{c_char, c_int, c_void};
    type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);
    extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char, _: *mut c_void) {}
    // SAFETY: miniaudio loads the same library, and the types are those of `snd_lib_error_set_local` in its `error.h`.
    unsafe {
        let alsa = libloading::Library::new("libasound.so.2").ok()?;
        alsa.get::<unsafe extern "C" fn(Handler) -> *const c_void>(b"snd_lib_error_set_local").ok()?(ignore);
        Some(alsa)
    }
}
