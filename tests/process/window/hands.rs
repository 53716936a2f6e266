//! Double clicks, hasty keys, the desktop's shortcuts and other keyboards.

use super::driver::{Sandbox, Window};

fn beside(hull: u32) -> String {
    format!(
        "rules = 'skirmish'\nship = [{{ class = 'federation', player = true, at = [5, 5] }},
        {{ class = 'starship', tactic = 'hold', at = [5, 6], hull = {hull} }}]"
    )
}

const TWO_KLINGONS: &str = "rules = 'patrol'\nship = [
    { class = 'enterprise', player = true, quadrant = [4, 4], at = [4, 4], shields = 1000 },
    { class = 'battlecruiser', quadrant = [4, 4], at = [4, 7], tactic = 'hold' },
    { class = 'battlecruiser', quadrant = [4, 4], at = [8, 1], tactic = 'hold' },
    { class = 'battlecruiser', quadrant = [8, 8], at = [1, 1] }]";

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_double_click_in_a_battle_is_one_order() {
    let sandbox = Sandbox::new();
    let mut window = Window::play(&sandbox, &beside(5000));
    let start = window.at_rest();
    let fired = window.double_click(start.sector([5, 6]).centre(), 150);
    assert_eq!((&fired.scene["turn"]["number"], fired.steps, fired.refusal), (&2.into(), Some(4), None));
    let held = window.double_click(start.control("Hold").unwrap().centre(), 250);
    assert_eq!((&held.scene["turn"]["awaiting"], held.refusal), (&"torpedo".into(), None));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_double_click_in_patrol_is_one_order_and_does_not_carry_into_the_next_screen() {
    let sandbox = Sandbox::new();
    let mut window = Window::play(&sandbox, TWO_KLINGONS);
    let start = window.at_rest();
    let torpedoed = window.double_click(start.sector([4, 7]).centre(), 250);
    assert_eq!((torpedoed.steps, torpedoed.place_of(0)), (Some(2), [4, 4]));

    window.press("Escape");
    window.click("Title screen");
    window.click("Saves and scenarios");
    let load = window.click("Unfinished").control("Load").unwrap();
    assert_eq!(window.double_click(load.centre(), 250).scene, torpedoed.scene);
    let fired = window.double_click(start.control("Fire phasers").unwrap().centre(), 250);
    assert_eq!((fired.steps, fired.refusal), (Some(3), None));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn ten_hasty_taps_stop_when_the_enemy_arrives() {
    let sandbox = Sandbox::new();
    sandbox.write("home/settings.toml", "");
    let mut window = Window::open(&sandbox, "play the-narrows --seed 1");
    window.click("To the bridge");
    let start = window.at_rest();
    window.send("key --delay 60 --repeat 10 5", 10);
    let after = window.at_rest();
    assert!(after.steps > start.steps && after.refusal.as_ref().unwrap().contains("given ahead"));
    assert_eq!(after.parts()["shields"], start.parts()["shields"]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_end_screen_outlasts_a_held_enter() {
    let sandbox = Sandbox::new();
    let mut window = Window::play(&sandbox, &beside(1));
    window.at_rest();
    window.press("Right");
    window.display.run("xset", "r on r rate 100 30");
    window.display.xdotool("keydown Return");
    let shown = window.until_dialog("end");
    window.until("two seconds of repeats", |probe| probe.seconds > shown.seconds + 2.0);
    window.display.xdotool("keyup Return");
    let released = window.until("the release", |probe| probe.settled && probe.inputs > shown.inputs);
    assert_eq!(released.dialog(), Some("end"));
    window.display.run("xset", "r off");
    assert!(window.press("Return").ending().is_null(), "a fresh press starts another game");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_desktops_shortcuts_are_not_orders() {
    let sandbox = Sandbox::new();
    let mut window = Window::play(&sandbox, &beside(5000));
    let start = window.at_rest();
    window.press("alt+a super+l ctrl+5 alt+Return alt+Escape alt+F3");
    let after = window.at_rest();
    assert_eq!((after.steps, &after.marks, after.dialog()), (start.steps, &start.marks, None));
    window.press("j");
    assert_eq!(window.at_rest().place_of(0), [5, 4]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_are_the_ones_printed_on_french_and_german_keyboards() {
    // X's numbers for positions, since a name would be looked up in the layout.
    const TOP_ROW_6: &str = "15";
    const GERMAN_Z: &str = "29";
    const GERMAN_Y: &str = "52";
    let sandbox = Sandbox::new();
    let duel = "rules = 'duel'\nship = [{ class = 'fighter', player = true, at = [0, 0] },
        { class = 'fighter', at = [3, 3], tactic = 'hold' }]";
    let mut window = Window::play(&sandbox, duel);
    window.at_rest();
    window.press("x");
    window.display.run("setxkbmap", "fr");
    window.press(TOP_ROW_6);
    let moved = window.at_rest();
    assert_eq!((moved.place_of(0), moved.dialog()), ([0, 1], None));

    window.display.run("setxkbmap", "de");
    assert_eq!(window.press("0").dialog(), Some("quit"));
    assert_eq!(window.press(GERMAN_Z).dialog(), Some("quit"));
    window.press(GERMAN_Y);
    assert_eq!(window.until_dialog("end").ending(), "quit");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn restart_and_retry_begin_the_same_battle_again() {
    let sandbox = Sandbox::new();
    let mut window = Window::play(&sandbox, &beside(5000).replace("hull = 5000", "hull = 5000, damage = 9000"));
    let start = window.at_rest();
    window.click_sector([5, 4]);
    window.press("Escape");
    window.click("Restart");
    assert_eq!(window.at_rest().scene, start.scene);
    window.click_sector([5, 6]);
    assert_eq!(window.until_dialog("end").ending(), "destroyed");
    window.click("Retry");
    assert_eq!(window.at_rest().scene, start.scene);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_that_arrive_in_one_frame_act_in_the_order_pressed() {
    let sandbox = Sandbox::new();
    let quiet = "rules = 'patrol'\nship = [
        { class = 'enterprise', player = true, quadrant = [4, 4], at = [4, 4], shields = 500 },
        { class = 'battlecruiser', quadrant = [8, 8], at = [1, 1] }]";
    let mut window = Window::play(&sandbox, quiet);
    window.at_rest();
    window.send("key --delay 0 s Up Return w Right Return", 6);
    let warped = window.at_rest();
    assert_eq!((&warped.parts()["shield_energy"], &warped.parts()["quadrant"]), (&600.0.into(), &[4, 5].into()));
    window.send("key --delay 0 slash s h e space 9 0 0 Return", 9);
    assert_eq!(window.at_rest().parts()["shield_energy"], 900.0);
}
