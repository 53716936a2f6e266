//! Duel, from the title screen to its end.

use super::driver::{Sandbox, Window};
use super::rehearsal::Rehearsal;

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_duel_is_won_by_clicks_just_as_in_text_mode() {
    let sandbox = Sandbox::new();
    let rehearsal = Rehearsal::of_victory(&sandbox, "duel --enemy-hull 200");
    let mut window = Window::open(&sandbox, "");
    window.click("Duel");
    window.click("Fair");
    window.click("Random");
    window.type_text(&rehearsal.seed.to_string());
    window.click("Launch");
    assert_eq!(window.at_rest().ship(1).unwrap()["parts"]["hull"]["max"], 200);
    for input in &rehearsal.inputs {
        assert_eq!(window.click_sector(input.to).refusal, None);
    }
    rehearsal.assert_same_end(&window.until_dialog("end"));
}
