//! The kiosk's presenter mode, and its link to take home.

use super::driver::{Probe, Sandbox, Window};

const STEPS: usize = 9;

fn step(window: &mut Window, key: &str, number: usize) -> Probe {
    window.press(key);
    window.until("the step", |probe| probe.shows(&format!("Step {number} of {STEPS}")) && probe.shows("Spotlight"));
    window.at_rest()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_clicker_goes_through_the_talk_and_back_and_each_step_stands_still() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, "kiosk --idle 1 --link https://example.org/transwarp");
    let mut forward = vec![step(&mut window, "ctrl+shift+p", 1)];
    let later = window.until("longer than a visitor may idle", |probe| probe.seconds > forward[0].seconds + 3.0);
    assert_eq!((later.kiosk(), &later.scene), ("talk", &forward[0].scene));

    forward.extend((2..=STEPS).map(|number| step(&mut window, "Next", number)));
    assert_ne!(forward[1].scene["ships"], forward[2].scene["ships"], "the push is played");
    assert_eq!([4, 5].map(|index| forward[index].shows("Ship list")), [false, true]);
    for number in (1..STEPS).rev() {
        assert_eq!(step(&mut window, "Prior", number).scene, forward[number - 1].scene, "step {number}");
    }
    window.press("Escape");
    window.until("the kiosk to go on", |probe| probe.kiosk() != "talk" && probe.shows("QR code"));
    window.assert_no_panic();
}
