//! Settings and key bindings, from one run to the next.

use super::driver::{Sandbox, Window};
use super::scenarios::QUIET;

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_setting_and_a_rebound_key_are_remembered() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, "");
    assert_eq!(window.click("Settings").settings["high_contrast"], false);
    window.click("High contrast");
    window.click("Keys");
    window.click("North");
    assert_eq!(window.press("t").settings["keys"], serde_json::json!({ "north": "t", "torpedo": "i" }));
    window.click("North");
    window.press("q");
    window.click("Done");
    window.press_close_button();
    window.assert_exits_cleanly();

    let mut window = Window::play(&sandbox, QUIET);
    assert_eq!(window.press("i").settings["high_contrast"], true);
    assert_eq!(window.at_rest().place_of(0), [4, 4], "the old key does nothing");
    window.press("q");
    assert_eq!(window.at_rest().place_of(0), [3, 4]);
}
