//! The layouts for a phone, in a window of that size. Touch itself is tested in a browser.

use super::driver::{Probe, Sandbox, Window};
use super::engagement::{give_by_keys, rehearse};

/// Labels of what is only painted, and is not for pressing.
const MARKS: [&str; 4] = ["Day ", "Answer all five", "News: ", "Medal: "];

/// Down the screen a list may scroll, and along it the row of actions.
fn assert_fits(probe: &Probe, expected: &str) {
    assert!(probe.shows(expected), "no {expected} among {:?}", probe.controls);
    let pressable = probe.controls.iter().filter(|(label, _)| !MARKS.iter().any(|mark| label.starts_with(mark)));
    for (label, rect) in pressable {
        assert!(rect.width.min(rect.height) >= 43.5, "{label} is too small for a finger: {rect:?}");
        assert!(rect.left >= 0.0 && rect.left + rect.width <= probe.size[0] as f32, "{label} is cut off: {rect:?}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_wars_first_battle_and_its_reward_fit_a_phone_held_either_way() {
    for size in [[360, 640], [780, 360]] {
        let sandbox = Sandbox::new();
        let mut window = Window::open(&sandbox, "");
        assert_fits(&window.resize(size), "The War");
        window.click("Puzzles");
        assert_fits(&window.at_rest(), "Warm-up");
        window.click("Back");
        window.click("The War");
        assert_fits(&window.click("Random"), "Launch");
        window.type_text("7");
        window.click("Launch");
        let map = window.at_rest();
        assert!(map.sector([0, 0]).width >= 44.0, "{:?}", map.sector([0, 0]));

        let [row, col] = super::war::nearest(&map, map.scene["war"]["fleets"].as_array().unwrap().iter());
        let (steps, _) = rehearse(&sandbox, "war --rank 1 --seed 7", &[&format!("warp {row} {col}")]);
        assert_fits(&window.click_sector([row, col]), "Warp");
        window.click("Warp");
        let battle = window.at_rest();
        assert!(battle.sector([0, 0]).width >= 44.0, "{:?}", battle.sector([0, 0]));
        assert_fits(&battle, "End turn");
        if size[0] < size[1] {
            assert!(window.click("More").sector([0, 0]).width < 30.0);
            assert_eq!(window.click("Less").sector([0, 0]).width, battle.sector([0, 0]).width);
        }
        give_by_keys(&mut window, &steps);
        assert_fits(&window.until("the reward", |probe| probe.settled && probe.shows("Reward 1")), "See the map");
        window.assert_no_panic();
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_long_dialogs_button_is_in_sight_without_scrolling() {
    let sandbox = Sandbox::new();
    sandbox.write("home/settings.toml", "introductions = true");
    let mut window = Window::open(&sandbox, "play war --seed 7");
    window.until_dialog("story");
    window.resize([780, 360]);
    let is_in_sight =
        |label| move |probe: &Probe| probe.control(label).is_some_and(|rect| rect.top + rect.height <= 360.0);
    window.until("the story's button", is_in_sight("Take command"));
    for (click, label) in [(&["Take command", "Menu", "Help"][..], "Close"), (&["Close", "Settings"], "Done")] {
        click.iter().for_each(|label| _ = window.click(label));
        window.until(label, is_in_sight(label));
    }
}
