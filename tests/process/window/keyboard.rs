//! Every screen and dialog, reached and left without the mouse.

use super::driver::{Probe, Sandbox, Window};

#[track_caller]
fn assert_screen(probe: Probe, screen: &str) {
    assert_eq!((probe.screen.as_str(), probe.dialog()), (screen, None));
}

#[track_caller]
fn assert_dialog(probe: Probe, dialog: &str) {
    assert_eq!(probe.dialog(), Some(dialog));
    assert!(probe.focus.is_some(), "nothing in {dialog} has the focus");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_alone_reach_the_menus_a_mission_and_the_way_out() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, "");
    assert_dialog(window.press("F1"), "help");
    assert_screen(window.press("Escape"), "title");
    assert_screen(window.choose("Scores"), "scores");
    assert_screen(window.press("Escape"), "title");
    assert_dialog(window.choose("Settings"), "settings");
    assert_screen(window.press("Escape"), "title");

    assert_screen(window.choose("Campaign"), "campaign");
    assert_screen(window.press("Return"), "battle");
    assert_dialog(window.press("Escape"), "pause");
    assert_dialog(window.choose("Briefing"), "briefing");
    assert_dialog(window.press("Return"), "pause");
    assert_screen(window.choose("Title screen"), "title");

    assert_dialog(window.choose("Quit"), "exit");
    window.send_last("key y");
    window.assert_exits_cleanly();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_alone_save_end_watch_load_and_delete_a_skirmish() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, "play skirmish --seed 1");
    let saved = window.at_rest().scene;
    assert_dialog(window.press("c"), "cheats");
    assert_dialog(window.press("p"), "cannon_target");
    assert_screen(window.press("Escape"), "battle");
    assert!(window.press("F12").shows("Ship list"));
    assert_dialog(window.press("F12 Escape"), "pause");
    assert_dialog(window.choose("Save as…"), "save_as");
    assert_dialog(window.press("Return"), "pause");
    assert_dialog(window.choose("Give up"), "quit");
    window.choose("Give up");
    window.until_dialog("end");
    assert_screen(window.choose("Replay"), "replay");
    window.press("Escape");
    window.until_dialog("end");
    assert_screen(window.choose("Title screen"), "title");

    assert_screen(window.choose("Saves and scenarios"), "library");
    assert_eq!(window.choose("Load").scene, saved);
    window.press("Escape");
    window.choose("Title screen");
    window.choose("Saves and scenarios");
    assert_dialog(window.choose("Delete"), "delete");
    assert!(!window.press("y").shows("Load"));
    assert!(sandbox.files("home/saves").is_empty());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_alone_start_a_duel_and_open_its_hidden_menu() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, "");
    assert_screen(window.choose("Duel"), "setup");
    assert_screen(window.press("Return"), "battle");
    window.at_rest();
    window.press("minus");
    window.until_dialog("hidden_menu");
    window.press("i x");
    let after = window.at_rest();
    assert!(!after.parts()["invulnerable"].is_null());
    assert_screen(after, "battle");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_alone_warp_in_patrol_past_the_warning_about_shields() {
    let sandbox = Sandbox::new();
    let scenario = r#"
        rules = "patrol"
        ship = [
            { class = "enterprise", player = true, quadrant = [4, 4], at = [5, 1], shields = 0 },
            { class = "battlecruiser", quadrant = [4, 5], at = [2, 6], energy = 100, tactic = "hold" },
        ]
    "#;
    sandbox.write("patrol.toml", scenario);
    let mut window = Window::open(&sandbox, "play patrol.toml --seed 1");
    window.until_dialog("briefing");
    assert_screen(window.press("Return"), "battle");
    window.at_rest();
    assert_dialog(window.press("w Right Return"), "shields_down");
    window.press("Escape s Up Up Up Return");
    assert_eq!(window.at_rest().parts()["shield_energy"], 300.0);
    window.press("w Right Return");
    assert_eq!(window.at_rest().parts()["quadrant"], serde_json::json!([4, 5]));
}
