//! Each ship's own verb, by clicks and by keys, in the Academy battle that teaches it.

use super::driver::{Sandbox, Sector, Window};

#[derive(Clone, Copy)]
enum Input {
    Keys(&'static str),
    Button(&'static str),
    Board(Sector),
}
use Input::*;

fn assert_wins(lesson: &str, inputs: &[Input]) {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, &format!("play {lesson}"));
    for &input in inputs {
        window.at_rest();
        let probe = match input {
            Keys(keys) => window.press(keys),
            Button(label) => window.click(label),
            Board(sector) => window.click_sector(sector),
        };
        assert_eq!(probe.refusal, None, "{lesson}");
    }
    window.until_dialog("end");
    assert_eq!(sandbox.files("home/progress").len(), 1, "{lesson} is won");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn each_ships_verb_wins_its_lesson_by_clicks() {
    assert_wins("heave", &[Button("Tow"), Board([4, 4]), Board([3, 2]), Button("Throw"), Board([0, 2])]);
    let shot = Button("Phasers");
    assert_wins("now-you-see-me", &[shot, Board([3, 5]), Board([2, 1]), shot, Board([0, 1])]);
    let (sentry, end) = (Button("Sentry"), Button("End turn"));
    assert_wins("two-sentries", &[sentry, Board([2, 2]), sentry, Board([6, 4]), Button("Cutter"), Board([6, 6]), end]);
    let strafe = Button("Strafe");
    assert_wins("cut-and-run", &[strafe, Board([3, 3]), strafe, Board([1, 3]), Button("Board"), Board([2, 4])]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_throw_a_slip_and_a_strafe_are_given_by_keys() {
    assert_wins("heave", &["g 6", "9", "p 8"].map(Keys));
    assert_wins("now-you-see-me", &["f 6", "7", "f 8"].map(Keys));
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, "play cut-and-run");
    window.at_rest();
    window.press("w 6");
    assert_eq!(window.at_rest().place_of(0), [3, 2]);
}
