//! The open-house kiosk.

use super::driver::{Probe, Sandbox, TextGame, Window, patiently};
use super::engagement::{follow_hints, give_by_keys};

const IDLE_SECONDS: f64 = 4.0;
const COUNTDOWN_SECONDS: f64 = 10.0;
/// Longer than the kiosk is deaf after it wakes.
const PAUSE_SECONDS: f64 = 0.5;

fn is_attracting(probe: &Probe) -> bool {
    matches!(probe.kiosk(), "showcase" | "scores")
}

pub fn pause(window: &mut Window) -> Probe {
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
    let muted = patiently(|| Some(window.press("F8")).filter(|probe| probe.settings["muted"] == true));
    window.press("s Return");
    assert!(muted.is_some() && window.at_rest().steps > first.steps);

    window.until("the countdown", |probe| probe.kiosk() == "countdown");
    let reset = window.until("the reset", |probe| is_attracting(probe) && probe.screen == "lobby");
    assert_eq!(reset.settings, first.settings);

    let second = start_visit(&mut window);
    assert_eq!((second.steps, &second.scene), (Some(1), &first.scene), "everyone has the day's battle");
}

/// Clicks only where the kiosk points for a turn, and then plays as the ace would.
fn win_the_days_battle(window: &mut Window, sandbox: &Sandbox) {
    let start = window.until("the first click to be shown", |probe| probe.shows("Next click"));
    let mut text = TextGame::start(sandbox, &format!("visitor --seed {}", start.seed.unwrap()));
    let pointed_at = start.control("Next click").unwrap().centre();
    let mut places = start.ships().iter().map(|ship| start.place_of(ship["id"].as_u64().unwrap() as u32));
    let is_pointed_at =
        |at: &[i32; 2]| start.sector(*at).centre().iter().zip(pointed_at).all(|(a, b)| (a - b).abs() < 3);
    let ([row, col], [own_row, own_col]) = (places.find(is_pointed_at).unwrap(), start.place_of(0));
    text.give(&format!("push {}", 5 - 3 * (row - own_row).signum() + (col - own_col).signum()));
    text.give("end");

    pause(window);
    for _ in ["the enemy", "push it", "end the turn"] {
        window.click("Next click");
        window.at_rest();
    }
    let deeds = window.at_rest().scene["engagement"]["deeds"].take();
    assert!(deeds["crossfire"] != 0 && deeds["kills"] == 1 && deeds == text.state()["deeds"], "{deeds}");
    give_by_keys(window, &follow_hints(&mut text));
    window.until("the initials", |probe| probe.shows("Enter my score"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_visitor_goes_from_attract_through_the_shown_clicks_to_initials_and_a_reset() {
    let sandbox = Sandbox::new();
    let scores = || {
        sandbox
            .files("home/kiosk/scores")
            .into_values()
            .filter(|text| text.contains("transwarp-score"))
            .collect::<Vec<_>>()
    };
    let mut window = Window::open(&sandbox, "kiosk --idle 3600");
    window.until("the kiosk to play itself", |probe| is_attracting(probe) && probe.steps > Some(1));
    window.press("space");
    pause(&mut window);
    window.click("Play");
    win_the_days_battle(&mut window, &sandbox);

    pause(&mut window);
    window.type_text("ass");
    assert_eq!((window.click("Enter my score").kiosk(), scores().len()), ("visit", 0));
    window.press("a");
    window.click("J");
    window.click("Enter my score");
    window.until("the visitor's own row", |probe| probe.shows("Your row"));
    assert!(matches!(&scores()[..], [score] if score.contains("\"AJ\"")));
    window.until("the attract loop", |probe| probe.kiosk() == "showcase");

    // A reset, as when the winner has walked away, keeps the score.
    start_visit(&mut window);
    win_the_days_battle(&mut window, &sandbox);
    window.press("ctrl+shift+o");
    window.click("Reset now");
    window.press("ctrl+shift+o");
    assert_eq!(scores().len(), 2);
    window.click("Strike AJ");
    assert!(matches!(&scores()[..], [score] if !score.contains("\"AJ\"")));
    window.assert_no_panic();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_visitor_who_clicks_only_where_the_kiosk_points_is_led_to_the_end() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, "kiosk --idle 3600");
    start_visit(&mut window);
    for _ in 0..60 {
        window.click("Next click");
        if !window.at_rest().ending().is_null() {
            return;
        }
    }
    panic!("the pointer leads nowhere");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_visitor_can_choose_a_match_a_classic_or_the_demonstrators_own_scenario() {
    let sandbox = Sandbox::new();
    sandbox.write("own.toml", include_str!("../../fixtures/scenarios/duel.toml"));
    let mut window = Window::open(&sandbox, "kiosk --idle 3600 own.toml");
    for (label, rules) in
        [("Two players", "versus"), ("Puzzle", "engagement"), ("Patrol", "patrol"), ("Close duel", "duel")]
    {
        window.press("space");
        pause(&mut window);
        window.click(label);
        assert_eq!(window.until("the game", |probe| probe.screen == "battle").scene["galaxy"]["rules"], rules);
        window.press("ctrl+shift+o");
        window.click("Reset now");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_operator_holds_the_screen_and_sets_a_volume_that_outlasts_a_restart() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, "kiosk --idle 3600");
    let usual = window.press("ctrl+shift+o").settings["effects_volume"].take();
    window.click_on("the slider", |probe| Some(probe.control("Effects")?.at(0.1, 0.5)));
    let quiet = window.click("Start one").settings["effects_volume"].take();
    assert!(quiet.as_f64() < usual.as_f64());
    window.press("ctrl+shift+o");
    assert!(window.click("Inspector").shows("Ship list") && !window.press("F12").shows("Ship list"));
    drop(window);

    let mut window = Window::open(&sandbox, "kiosk --idle 1");
    window.press("ctrl+shift+h");
    let held = pause(&mut window);
    let later = window.until("a caption's time and more", |probe| probe.seconds > held.seconds + 2.0 * IDLE_SECONDS);
    assert_eq!((later.kiosk(), later.steps, &later.settings["effects_volume"]), ("showcase", held.steps, &quiet));
    window.press("ctrl+shift+h");
    window.until("the showcase to go on", |probe| probe.steps != held.steps);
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
    let shields = by_key.control("Shields").unwrap().centre();

    assert_eq!(window.press("ctrl+shift+o").kiosk(), "operator");
    assert!(is_attracting(&window.click("Reset now")));
    assert_eq!(window.click_on("where Shields will be", |_| Some(shields)).kiosk(), "welcome");
    pause(&mut window);
    assert_eq!(window.click_on("where Shields will be", |_| Some(shields)).kiosk(), "visit");
    assert_eq!(window.at_rest().steps, Some(1));

    pause(&mut window);
    window.click("Shields");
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
    window.press("s Return F8");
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
