//! Small screens, the clipboard and missing libraries.

use super::driver::{Display, PROGRAM, Sandbox, Window};
use super::launch::assert_offers_text_mode;

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_fits_a_small_screen_at_any_scale() {
    for scale in ["1", "1.25", "2"] {
        let sandbox = Sandbox::new();
        let window = Window::run(&sandbox, sandbox.command(PROGRAM).env("WINIT_X11_SCALE_FACTOR", scale));
        assert!(matches!(window.first_size, [1000..=1280, 600..=680]), "{:?} at {scale}", window.first_size);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_pasted_path_opens_a_file() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.toml", "rules = 'duel'\nship = [{ class = 'fighter', player = true }, { class = 'fighter' }]");
    let mut window = Window::open(&sandbox, "");
    window.set_clipboard("mine.toml");
    window.click("Saves and scenarios");
    window.click("Your scenarios");
    window.click("Path of a scenario or a record");
    window.press_with_ctrl("v");
    assert_eq!(window.click("Open").screen, "battle");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_library_that_cannot_be_loaded_is_named() {
    for (library, version) in [("libXcursor.so", 1), ("libxkbcommon-x11.so", 0)] {
        let (sandbox, display) = (Sandbox::new(), Display::start());
        sandbox.write(library, "");
        sandbox.write(&format!("{library}.{version}"), "");
        let mut command = sandbox.command(PROGRAM);
        assert_offers_text_mode(
            command.env("DISPLAY", display.name()).env("LD_LIBRARY_PATH", sandbox.path("")),
            library,
        );
    }
}
