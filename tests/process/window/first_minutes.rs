//! What someone meets who has never played.

use super::driver::{Probe, Sandbox, Window};

fn new_player() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("home/settings.toml", "animation_speed = 4.0");
    sandbox
}

fn follow_pointer(window: &mut Window) -> Probe {
    window.click("Next click");
    window.at_rest()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_first_lesson_shows_only_what_it_needs_and_is_won_by_following_its_pointer() {
    let sandbox = new_player();
    let mut window = Window::open(&sandbox, "");
    window.click("Start here");
    let first = window.until("the pointer", |probe| probe.shows("Next click"));
    let mut labels: Vec<_> = first.controls.iter().map(|(label, _)| label.as_str()).collect();
    labels.sort_unstable();
    assert_eq!(labels, ["End turn", "Help", "Menu", "Next click", "Push"]);

    assert!(follow_pointer(&mut window).shows("Push it"));
    assert!(follow_pointer(&mut window).shows("Undo"));
    let second_turn = follow_pointer(&mut window);
    assert!(second_turn.scene["turn"]["number"] == 2 && !second_turn.shows("Next click"), "now the player is to think");
    window.click("Show me");
    let has_ended = (0..8).any(|_| !follow_pointer(&mut window).ending().is_null());
    assert!(has_ended && window.until_dialog("end").ending() == "survived");

    window.click("Next lesson");
    let second = window.at_rest();
    assert_eq!(["Phasers", "Pull", "Torpedo"].map(|action| second.shows(action)), [true, true, false]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_first_war_has_a_story_a_guided_course_and_two_cards_and_the_next_has_no_story() {
    let sandbox = new_player();
    let mut window = Window::open(&sandbox, "play war --rank 1 --seed 3");
    window.until_dialog("story");
    window.click("Take command");
    let is_in_battle = (0..6).any(|_| !follow_pointer(&mut window).scene["engagement"].is_null());
    assert!(is_in_battle);
    for _ in 0..2 {
        window.until_dialog("introduction");
        window.click("Got it");
    }
    assert_eq!((window.at_rest().dialog(), sandbox.files("home/introduced").len()), (None, 3));
    drop(window);

    let again = Window::open(&sandbox, "play war --rank 1 --seed 4").at_rest();
    assert!(again.dialog().is_none() && !again.shows("Next click"));
}
