//! What really reaches the sound library, captured with no sound device.
#![cfg(feature = "sound")]

use std::fs::File;
use std::io::Read;
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::driver::{PROGRAM, Sandbox, Window, patiently};

const RATE: usize = 22_050;

#[derive(Default)]
struct Heard {
    samples: Vec<f32>,
    is_open: bool,
}

/// Has ALSA write its output to a pipe, and reads that at the rate of a real device.
fn listen(sandbox: &Sandbox) -> Arc<Mutex<Heard>> {
    let (pipe, heard) = (sandbox.path("sound.pipe"), Arc::<Mutex<Heard>>::default());
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    sandbox.write(".asoundrc", &format!("pcm.!default {{ type file; slave.pcm null; format raw; file {pipe:?} }}"));
    let kept = Arc::clone(&heard);
    thread::spawn(move || {
        while let Ok(mut pipe) = File::open(&pipe) {
            let mut bytes = [0; 4 * RATE / 10];
            while pipe.read_exact(&mut bytes).is_ok() {
                let mut heard = kept.lock().unwrap();
                heard.samples.extend(bytes.as_chunks().0.iter().map(|&sample| f32::from_ne_bytes(sample)));
                heard.is_open = true;
                drop(heard);
                thread::sleep(Duration::from_millis(100));
            }
            kept.lock().unwrap().is_open = false;
        }
    });
    heard
}

/// With the sandbox as its home, so that ALSA reads the `.asoundrc` there.
fn open<'a>(sandbox: &'a Sandbox, arguments: &[&str]) -> Window<'a> {
    Window::run(sandbox, sandbox.command(PROGRAM).args(arguments).env("HOME", sandbox.path("")))
}

/// All that has come out since it was last asked, once the device has been opened and closed again.
fn take(heard: &Mutex<Heard>) -> Vec<f32> {
    let has_closed = || Some(heard.lock().unwrap()).filter(|heard| !heard.is_open && !heard.samples.is_empty());
    std::mem::take(&mut patiently(has_closed).expect("the device is opened, and closed in the silence").samples)
}

/// From the first sample that is not silent to the last, scaled to a peak of 1.
fn shape(samples: &[f32]) -> Vec<f32> {
    let sounding = || (0..samples.len()).filter(|&index| samples[index] != 0.0);
    let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
    let span = sounding().next().zip(sounding().next_back()).map_or(0..0, |(first, last)| first..last + 1);
    samples[span].iter().map(|sample| sample / peak).collect()
}

const ALONE: &str = "rules = 'skirmish'\nship = [{ class = 'federation', player = true, at = [0, 0] },
    { class = 'starship', at = [9, 9], tactic = 'hold' }]";

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_move_after_a_rest_makes_its_whole_sound_and_silence_closes_the_device() {
    let sandbox = Sandbox::new();
    sandbox.write("home/settings.toml", "ambience_volume = 0.0\nmusic_volume = 0.0");
    sandbox.write("alone.toml", ALONE);
    let heard = listen(&sandbox);
    let mut window = open(&sandbox, &["play", "alone.toml"]);
    window.at_rest();
    // The silence that closes the device is long enough for the window to have stopped drawing too.
    window.press("4");
    take(&heard);

    window.press("6");
    window.at_rest();
    let file = std::io::Cursor::new(include_bytes!("../../../assets/sound/engines.ogg"));
    let mut reader = lewton::inside_ogg::OggStreamReader::new(file).unwrap();
    let packets = std::iter::from_fn(|| reader.read_dec_packet_generic::<Vec<Vec<f32>>>().unwrap());
    let engines: Vec<_> = packets.flatten().flatten().collect();
    let (played, wanted) = (shape(&take(&heard)), shape(&engines));
    assert_eq!(played.len(), wanted.len());
    assert!(played.iter().zip(wanted).all(|(played, wanted)| (played - wanted).abs() < 0.001));

    window.press("F8 6");
    assert_eq!(window.at_rest().place_of(0), [0, 2]);
    thread::sleep(Duration::from_secs(2));
    assert!(heard.lock().unwrap().samples.is_empty(), "muted, it is not even opened");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_device_that_is_missing_at_the_launch_is_not_complained_of_and_is_used_when_it_comes() {
    let sandbox = Sandbox::new();
    sandbox.write(".asoundrc", "pcm.!default { type hw; card 31 }");
    let mut window = open(&sandbox, &[]);
    window.click("Settings");
    let heard = listen(&sandbox);
    patiently(|| heard.lock().unwrap().samples.iter().any(|&sample| sample != 0.0).then_some(()))
        .expect("the ambience");
    assert!(!window.errors().contains("ALSA"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn with_no_sound_library_the_game_plays() {
    let sandbox = Sandbox::new();
    for library in ["libasound.so.2", "libasound.so", "libpulse.so.0", "libpulse.so"] {
        sandbox.write(library, "");
    }
    sandbox.write("alone.toml", ALONE);
    let mut command = sandbox.command(PROGRAM);
    let mut window =
        Window::run(&sandbox, command.args(["play", "alone.toml"]).env("LD_LIBRARY_PATH", sandbox.path("")));
    window.at_rest();
    window.press("6");
    assert_eq!(window.at_rest().place_of(0), [0, 1]);
    window.assert_no_panic();
}

fn open_with_music_alone(sandbox: &Sandbox) -> (Window<'_>, Arc<Mutex<Heard>>) {
    sandbox.write("home/settings.toml", "ambience_volume = 0.0\neffects_volume = 0.0\ninterface_volume = 0.0");
    let heard = listen(sandbox);
    (open(sandbox, &[]), heard)
}

/// So many samples from the first that is not silent, once they have come.
fn first_samples(heard: &Mutex<Heard>, length: usize) -> Vec<f32> {
    let so_far = || {
        Vec::from_iter(heard.lock().unwrap().samples.iter().copied().skip_while(|&sample| sample == 0.0).take(length))
    };
    patiently(|| Some(so_far()).filter(|samples| samples.len() == length)).expect("the music plays")
}

/// 1 for the same wave, and near 0 for unrelated ones.
fn likeness(one: &[f32], other: &[f32]) -> f32 {
    let product = |one: &[f32], other: &[f32]| one.iter().zip(other).map(|(one, other)| one * other).sum::<f32>();
    product(one, other) / (product(one, one) * product(other, other)).sqrt()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_music_changes_with_the_battle_and_its_slider_silences_it() {
    let sandbox = Sandbox::new();
    let (mut window, heard) = open_with_music_alone(&sandbox);
    first_samples(&heard, RATE);
    window.click("Start here");
    // The theme changes at the next bar line.
    let length = heard.lock().unwrap().samples.len() + 12 * RATE;
    let into_battle = first_samples(&heard, length);
    let left_on_title = {
        let sandbox = Sandbox::new();
        let (_window, heard) = open_with_music_alone(&sandbox);
        first_samples(&heard, length)
    };
    let [before, after] =
        [0..RATE, length - 4 * RATE..length].map(|span| likeness(&into_battle[span.clone()], &left_on_title[span]));
    assert!(before > 0.99 && after.abs() < 0.3, "the two begin {before} alike, and end {after} alike");

    window.press("Escape");
    window.click("Settings");
    window.click_on("the slider's left end", |probe| Some(probe.control("Music")?.at(0.01, 0.5)));
    assert_eq!(window.now().settings["music_volume"], 0.0);
    let last_second = take(&heard).into_iter().rev().take(RATE);
    assert!(last_second.into_iter().all(|sample| sample == 0.0));
}
