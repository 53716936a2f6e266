//! The classic cheat keys: C, then I, S, P or C.

use super::driver::{Sandbox, Window};
use super::scenarios::QUIET;

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn each_cheat_is_two_keys_and_uses_up_no_turn() {
    let sandbox = Sandbox::new();
    let mut window = Window::play(&sandbox, QUIET);
    let before = window.at_rest();
    assert!(before.parts()["invulnerable"].is_null() && before.marks["cheated"] == false);

    assert_eq!(window.press("c").dialog(), Some("cheats"));
    window.press("i");
    assert!(!window.at_rest().parts()["invulnerable"].is_null());

    window.press("c s Up Up Left Return");
    assert_eq!(window.at_rest().place_of(0), [2, 3]);

    assert_eq!(window.press("c p").dialog(), Some("cannon_target"));
    window.press("2");
    let fired = window.at_rest();
    assert!(fired.ship(1).is_some() && fired.ship(2).is_none(), "the cannon reaches the cloaked Klingon");

    window.press("c c");
    let after = window.at_rest();
    assert_eq!(after.scene["switches"]["covert_sensors"], true);
    assert_eq!(after.scene["turn"], before.scene["turn"]);
    assert_eq!(after.marks["cheated"], true);
}
