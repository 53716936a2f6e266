//! Skirmish from the title screen to victory, and where a click does and does not land.

use super::driver::{Sandbox, Window};
use super::rehearsal::Rehearsal;
use super::scenarios::QUIET;

/// The keypad's keys from 1 to 9, with Num Lock off.
const KEYPAD: [&str; 9] =
    ["KP_End", "KP_Down", "KP_Next", "KP_Left", "KP_Begin", "KP_Right", "KP_Home", "KP_Up", "KP_Prior"];

/// A galaxy that reaches under the panels on every side.
const WIDE: &str = r#"
rules = "skirmish"
size = 100
ship = [{ class = "federation", player = true, at = [50, 50] }, { class = "borg", at = [0, 0], tactic = "hold" }]
"#;

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_skirmish_is_won_by_clicks_just_as_in_text_mode() {
    let sandbox = Sandbox::new();
    let rehearsal = Rehearsal::of_victory(&sandbox, "skirmish");
    let mut window = Window::open(&sandbox, "");
    window.click("Skirmish");
    window.click("Random");
    window.type_text(&rehearsal.seed.to_string());
    assert_eq!(window.click("Launch").seed, Some(rehearsal.seed));
    window.at_rest();
    for input in &rehearsal.inputs {
        assert_eq!(window.click_sector(input.to).refusal, None);
    }
    rehearsal.assert_same_end(&window.until_dialog("end"));

    window.click("Title screen");
    assert!(window.click("Scores").shows("Play this seed"), "the victory is on the score table");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_skirmish_is_won_by_keys_just_as_in_text_mode() {
    let sandbox = Sandbox::new();
    let rehearsal = Rehearsal::of_victory(&sandbox, "skirmish");
    let mut window = Window::open(&sandbox, "");
    window.choose("Skirmish");
    window.tab_until("shift+Tab", |probe| probe.focus_is_on("Random"));
    window.type_text(&rehearsal.seed.to_string());
    assert_eq!(window.press("Return").seed, Some(rehearsal.seed));
    window.at_rest();
    for input in &rehearsal.inputs {
        window.press(KEYPAD[input.keypad_digit() as usize - 1]);
        assert_eq!(window.at_rest().refusal, None);
    }
    rehearsal.assert_same_end(&window.until_dialog("end"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_click_on_a_panel_or_a_dialog_does_not_reach_the_board() {
    let sandbox = Sandbox::new();
    let mut window = Window::play(&sandbox, WIDE);
    let before = window.press("Prior Prior");
    let [width, height] = before.size.map(|length| length as i32);
    // Clear of the minimap, which moves the view.
    for point in [[width / 10, height / 6], [width * 9 / 10, height / 2], [width * 9 / 10, height * 7 / 8]] {
        window.until("a sector under the panel", |probe| {
            let (first, last) = (probe.sector([0, 0]).centre(), probe.sector([99, 99]).centre());
            (first[0]..last[0]).contains(&point[0]) && (first[1]..last[1]).contains(&point[1])
        });
        let after = window.click_on("a panel", |_| Some(point));
        assert_eq!((after.steps, after.refusal), (before.steps, None), "at {point:?}");
    }

    assert_eq!(window.click("Help").dialog(), Some("help"));
    window.click_sector([50, 51]);
    window.click("Close");
    let after = window.at_rest();
    assert_eq!((after.dialog(), after.steps, &after.refusal), (None, before.steps, &None));

    assert_eq!(window.click_sector([50, 51]).place_of(0), [50, 51], "with nothing over it, the same click is a move");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn zero_asks_before_it_gives_up_the_game() {
    let sandbox = Sandbox::new();
    let mut window = Window::play(&sandbox, QUIET);
    assert_eq!(window.press("0").dialog(), Some("quit"));
    let declined = window.press("Return");
    assert!(declined.dialog().is_none() && declined.ending().is_null());

    window.press("KP_Insert y");
    assert_eq!(window.until_dialog("end").ending(), "quit");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn two_clicks_and_a_key_cross_the_board_and_win_and_the_minimap_moves_the_view() {
    let sandbox = Sandbox::new();
    let ships = "{ class = 'federation', player = true, at = [2, 1], damage = 100 },
        { class = 'starship', at = [2, 9], tactic = 'hold', damage = 100 }";
    let mut window = Window::play(&sandbox, &format!("rules = 'skirmish'\nsize = 40\nship = [{ships}]"));
    assert_eq!(window.click_sector([2, 9]).place_of(0), [2, 7]);
    assert_eq!(window.click_sector([2, 9]).ship(1).unwrap()["parts"]["hull"]["now"], 300);
    let before = window.now().sector([0, 0]);
    window.click("Minimap");
    window.until("the view to move", |probe| probe.sector([0, 0]).top < before.top - 5.0 * before.height);
    window.press("e");
    assert_eq!(window.until_dialog("end").ending(), "enemies_destroyed");
}
