//! The open-house kiosk.

use super::driver::{Probe, Sandbox, Window, patiently};

const IDLE_SECONDS: f64 = 4.0;
const COUNTDOWN_SECONDS: f64 = 10.0;
/// Longer than the kiosk is deaf after it wakes.
const PAUSE_SECONDS: f64 = 0.5;

fn is_attracting(probe: &Probe) -> bool {
    matches!(probe.kiosk(), "showcase" | "scores")
}

fn pause(window: &mut Window) -> Probe {
    let start = window.now().seconds;
    window.until("the kiosk to listen", |probe| probe.seconds > start + PAUSE_SECONDS)
}

/// Presses until a battle starts: on a slow machine the welcome can time out between presses.
fn start_visit(window: &mut Window) -> Probe {
    patiently(|| {
        window.press("5");
        Some(pause(window)).filter(|probe| probe.screen == "battle")
    })
    .expect("a battle starts")
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_kiosk_goes_from_attract_to_play_to_a_clean_reset_and_back() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, &format!("kiosk --idle {IDLE_SECONDS}"));
    window.until("the kiosk to play itself", |probe| is_attracting(probe) && probe.steps > Some(1));

    let first = start_visit(&mut window);
    // The first key may be spent on cancelling a countdown.
    let muted = patiently(|| Some(window.press("5 F8")).filter(|probe| probe.settings["muted"] == true));
    assert!(muted.is_some() && window.at_rest().steps > first.steps);

    window.until("the countdown", |probe| probe.kiosk() == "countdown");
    let reset = window.until("the reset", |probe| is_attracting(probe) && probe.screen == "lobby");
    assert_eq!(reset.settings, first.settings);

    let second = start_visit(&mut window);
    assert_eq!(second.steps, Some(1));
    assert_ne!(second.seed, first.seed);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn mouse_movement_alone_cancels_the_countdown_and_holds_off_the_reset() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, &format!("kiosk --idle {IDLE_SECONDS}"));
    let visit = start_visit(&mut window);
    let start = window.until("the countdown", |probe| probe.kiosk() == "countdown").seconds;
    for x in [10, 20].into_iter().cycle() {
        let probe = window.point_at([x, 10]);
        assert_eq!((probe.screen.as_str(), probe.seed), ("battle", visit.seed));
        if probe.seconds > start + IDLE_SECONDS + COUNTDOWN_SECONDS + 1.0 {
            break;
        }
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_key_or_click_that_wakes_the_kiosk_is_not_an_order() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, "kiosk --idle 3600");
    assert_eq!(window.press("5").kiosk(), "welcome");
    pause(&mut window);
    assert_eq!(window.press("5").kiosk(), "visit");
    let by_key = window.at_rest();
    assert_eq!((by_key.steps, &by_key.refusal), (Some(1), &None));
    let hold = by_key.control("Hold").unwrap().centre();

    assert_eq!(window.press("ctrl+shift+o").kiosk(), "operator");
    assert!(is_attracting(&window.click("Reset now")));
    assert_eq!(window.click_on("where Hold will be", |_| Some(hold)).kiosk(), "welcome");
    pause(&mut window);
    assert_eq!(window.click_on("where Hold will be", |_| Some(hold)).kiosk(), "visit");
    assert_eq!(window.at_rest().steps, Some(1));

    pause(&mut window);
    window.click("Hold");
    assert!(window.at_rest().steps > Some(1), "once awake, the same click is an order");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_visitor_cannot_quit_or_touch_the_owners_files_and_the_operator_can_quit() {
    let sandbox = Sandbox::new();
    sandbox.write("home/autosaves/owner.json", include_str!("../../fixtures/records/duel.json"));
    let owners = sandbox.files("home");
    let mut window = Window::open(&sandbox, "kiosk --idle 3600");
    start_visit(&mut window);
    window.press("5 F8");
    window.at_rest();
    let tried = window.press("F12 c ctrl+q");
    assert!(!tried.shows("Ship list") && tried.dialog().is_none(), "no inspector and no cheats");
    let menu = window.press("Escape");
    assert!(menu.shows("Start over") && !menu.shows("Settings") && !menu.shows("Save as…"));
    window.press("0 y");
    window.press_close_button();
    assert!(is_attracting(&window.click("Done")));

    window.send_last("key ctrl+shift+q");
    window.assert_exits_cleanly();
    let mut files = sandbox.files("home");
    files.retain(|path, _| !path.starts_with(sandbox.path("home/kiosk")));
    assert_eq!(files, owners);
}
