//! Nothing is lost to a crash, and a damaged file does not keep the game from starting.

use std::fs;

use serde_json::Value;

use super::driver::{Probe, Sandbox, Window, patiently};

fn hold(window: &mut Window) -> Probe {
    window.press("5");
    window.at_rest()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn after_a_kill_continue_finds_the_same_position_and_the_same_dice() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, "play skirmish --seed 1");
    window.at_rest();
    hold(&mut window);
    let left = hold(&mut window);
    assert!(left.steps > Some(2) && left.ending().is_null());
    // Another thread writes the save, a moment after the order.
    let is_saved =
        |text: String| serde_json::from_str::<Value>(&text).is_ok_and(|save| save["present"]["scene"] == left.scene);
    patiently(|| sandbox.files("home/autosaves").into_values().any(is_saved).then_some(())).expect("the game is saved");
    drop(window);

    let mut window = Window::open(&sandbox, "");
    window.click("Continue");
    assert_eq!(window.at_rest().scene, left.scene);
    let resumed = hold(&mut window);
    drop(window);

    let mut window = Window::open(&sandbox, "play skirmish --seed 1");
    window.at_rest();
    hold(&mut window);
    hold(&mut window);
    assert_eq!(hold(&mut window).scene, resumed.scene);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn corrupt_files_are_named_in_notices_and_left_alone_and_the_game_still_starts() {
    let sandbox = Sandbox::new();
    let corrupt = [("home/settings.toml", "animation_speed = = 4"), ("home/autosaves/cut.json", r#"{"version":1,"se"#)];
    corrupt.iter().for_each(|(name, text)| sandbox.write(name, text));
    let mut window = Window::open(&sandbox, "");
    let notices = window.now().notices;
    assert!(
        matches!(&notices[..], [first, second] if first.contains("settings.toml") && second.contains("cut.json")),
        "{notices:?}"
    );
    window.click("Dismiss");
    assert!(window.press("BackSpace").notices.is_empty());

    window.click("Duel");
    window.click("Launch");
    window.at_rest();
    assert!(hold(&mut window).steps > Some(1));
    for (name, text) in corrupt {
        assert_eq!(fs::read_to_string(sandbox.path(name)).unwrap(), text);
    }
}
