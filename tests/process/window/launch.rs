//! Starting up away from the build folder, and on machines that cannot show a window.

use std::fs;
use std::process::Command;

use super::driver::{Display, PROGRAM, Sandbox, Window};

pub fn assert_offers_text_mode(command: &mut Command, cause: &str) {
    let run = command.env("RUST_BACKTRACE", "1").output().unwrap();
    let errors = String::from_utf8_lossy(&run.stderr);
    assert_eq!(run.status.code(), Some(1), "{errors}");
    assert!(errors.contains(cause) && errors.contains("transwarp text"), "{errors}");
    assert!(!errors.contains("panicked") && !errors.contains("backtrace") && errors.lines().count() <= 6, "{errors}");
}

#[test]
fn with_no_display_a_short_message_offers_text_mode() {
    assert_offers_text_mode(&mut Sandbox::new().command(PROGRAM), "no display");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn with_no_graphics_driver_a_short_message_offers_text_mode() {
    let (sandbox, display) = (Sandbox::new(), Display::start());
    let mut command = sandbox.command(PROGRAM);
    command.env("DISPLAY", display.name());
    command.envs(["VK_DRIVER_FILES", "VK_ICD_FILENAMES"].map(|variable| (variable, sandbox.path("no-driver.json"))));
    assert_offers_text_mode(&mut command, "graphics driver");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_binary_plays_alone_in_an_empty_folder() {
    let (sandbox, folder) = (Sandbox::new(), tempfile::tempdir().unwrap());
    let copy = folder.path().join("transwarp");
    fs::hard_link(PROGRAM, &copy).or_else(|_| fs::copy(PROGRAM, &copy).map(drop)).unwrap();
    let mut window = Window::run(&sandbox, sandbox.command(&copy).current_dir(&folder));
    window.click("Duel");
    window.click("Launch");
    let before = window.at_rest();
    window.click("Hold");
    assert!(window.at_rest().steps > before.steps);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "nothing is written beside the binary");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_self_test_draws_a_battle_and_gives_an_order_and_leaves_the_home_alone() {
    let (sandbox, display) = (Sandbox::new(), Display::start());
    let run = sandbox.command(PROGRAM).arg("selftest").env("DISPLAY", display.name()).output().unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    assert!(String::from_utf8_lossy(&run.stdout).contains("took an order") && sandbox.files("home").len() == 1);
}
