//! What a window manager can do to the window, at the worst moment.

use super::driver::{Probe, SIZE, Sandbox, Window};
use super::scenarios::ENDLESS;

/// The autopilot keeps the animation going for good.
fn in_mid_animation(sandbox: &Sandbox) -> Window<'_> {
    let mut window = Window::play(sandbox, ENDLESS);
    window.press("a");
    play_on(&mut window);
    window
}

fn play_on(window: &mut Window) -> Probe {
    let before = window.now();
    window.until("the battle to go on", |probe| {
        probe.busy && probe.steps > before.steps && probe.frame > before.frame + 3
    })
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_battle_goes_on_through_resizing_and_minimising() {
    let sandbox = Sandbox::new();
    let mut window = in_mid_animation(&sandbox);
    // The second time round, with the inspector open.
    for _ in 0..2 {
        for size in [[1280, 720], [1, 1], [40, 700], [1200, 30], [320, 200], SIZE] {
            assert!(window.resize(size).busy);
        }
        window.manage("windowunmap --sync", "");
        play_on(&mut window);
        window.manage("windowmap --sync", "");
        window.manage("windowfocus", "");
        play_on(&mut window);
        window.press("F12");
    }
    assert_eq!(window.click("Menu").dialog(), Some("pause"));
    window.assert_no_panic();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn closing_the_window_in_mid_animation_exits_cleanly_and_keeps_the_game() {
    let sandbox = Sandbox::new();
    let mut window = in_mid_animation(&sandbox);
    let seen = play_on(&mut window).steps;
    window.press_close_button();
    window.assert_exits_cleanly();

    assert!(Window::open(&sandbox, "").click("Continue").steps >= seen);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn every_screen_outlasts_being_squeezed_flat() {
    let sandbox = Sandbox::new();
    for arguments in ["", "play engagement", "play war", "play versus", "play patrol", "edit"] {
        let mut window = Window::open(&sandbox, arguments);
        window.at_rest();
        for size in [[1280, 60], [1280, 100], [60, 720], [1, 1], SIZE] {
            window.resize(size);
        }
        window.assert_no_panic();
    }
}
