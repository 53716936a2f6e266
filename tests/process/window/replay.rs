//! The replay viewer.

use super::driver::{Sandbox, Window};
use super::rehearsal::Rehearsal;

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_replay_steps_both_ways_and_can_be_taken_over_at_any_turn() {
    let sandbox = Sandbox::new();
    let rehearsal = Rehearsal::of_victory(&sandbox, "skirmish");
    let mut window = Window::open(&sandbox, "replay rehearsal.json");
    window.until("the replay to play by itself", |probe| probe.replay_position > Some(0));
    let last = window.press("End").replay_position.unwrap();
    assert!(last > 3);
    assert_eq!(window.press("t").screen, "replay", "a finished game cannot be taken over");
    assert_eq!(window.press("Left").replay_position, Some(last - 1));
    assert_eq!(window.press("Home").replay_position, Some(0));
    assert_eq!(window.press("Right Right").replay_position, Some(2));
    assert_eq!(window.click("Step").replay_position, Some(3));
    assert_eq!(window.click("Back").replay_position, Some(2));

    window.click("Take command here");
    let taken = window.at_rest();
    assert_eq!((taken.screen.as_str(), taken.seed), ("battle", Some(rehearsal.seed)));
    assert_eq!(taken.scene["turn"]["number"], 3);
    assert_eq!(taken.marks["taken_over"], true);
    window.press("5");
    assert!(window.at_rest().steps > taken.steps);
}
