//! Today's five, and trying a missed turn again.

use super::driver::{PROGRAM, Probe, Sandbox, Window};

/// The game's clock is whatever `clock.txt` says, by libfaketime. The one that times its frames is left alone.
fn open_at<'a>(sandbox: &'a Sandbox, time: &str) -> Window<'a> {
    set_clock(sandbox, time);
    let mut command = sandbox.command(PROGRAM);
    command.env("LD_PRELOAD", "/usr/$LIB/faketime/libfaketimeMT.so.1").env("TZ", "UTC");
    command.env("FAKETIME_TIMESTAMP_FILE", sandbox.path("clock.txt")).env("FAKETIME_NO_CACHE", "1");
    command.env("DONT_FAKE_MONOTONIC", "1").env("FAKETIME_FORCE_MONOTONIC_FIX", "0").env("NO_FAKE_STAT", "1");
    Window::run(sandbox, &mut command)
}

fn set_clock(sandbox: &Sandbox, time: &str) {
    sandbox.write("clock.new", time);
    std::fs::rename(sandbox.path("clock.new"), sandbox.path("clock.txt")).unwrap();
}

fn until_result(window: &mut Window) -> Probe {
    window.until("the result", |probe| probe.dialog() == Some("puzzle") && probe.settled)
}

fn watch_solution(window: &mut Window) -> Probe {
    window.at_rest();
    window.press("a");
    until_result(window)
}

/// A Klingon aims at a colony.
const ONE_THREAT: &str = "rules = 'engagement'\nobjective = 'survive'\nturns = 1\ncolony = [{ at = [1, 4] }]\n\
    ship = [{ class = 'federation', player = true, at = [3, 3] }, { class = 'klingon', at = [3, 4], aim = 'n', tactic = 'hold' }]";

/// With power left, the first press only warns.
fn end_turn_anyway(window: &mut Window) {
    window.at_rest();
    window.click("End turn");
    window.click("End anyway");
}

#[test]
#[ignore = "needs Xvfb, xdotool and libfaketime"]
fn todays_five_are_finished_across_midnight_and_the_streak_goes_on() {
    let sandbox = Sandbox::new();
    let mut window = open_at(&sandbox, "2027-03-01 23:58:00");
    assert!(window.click("Puzzles").shows("Day 425"));
    window.click("Warm-up");
    end_turn_anyway(&mut window);
    assert_eq!(until_result(&mut window).ending(), "unsolved");
    window.press("s");
    assert_eq!(until_result(&mut window).ending(), "solved");
    for puzzle in 2..=5 {
        window.press("n");
        if puzzle == 5 {
            set_clock(&sandbox, "2027-03-02 00:01:00");
        }
        watch_solution(&mut window);
    }
    let finished = window.click("Copy this line");
    assert!(finished.says("Your streak is 1 day."));
    assert_eq!(window.clipboard(), "Transwarp 425 🟥🟥🟥🟥🟥");

    let next_day = window.press("Escape");
    assert!(next_day.shows("Day 426") && next_day.says("Warm-up: Not tried"), "{:?}", next_day.controls);
    assert!(next_day.says("Your streak is 1 day. Answer all five"));
    assert_eq!((sandbox.files("home/puzzles").len(), sandbox.files("home/autosaves").len()), (5, 0));
    drop(window);
    assert!(open_at(&sandbox, "2027-03-03 00:01:00").choose("Puzzles").says("to start a streak"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_missed_turn_is_tried_again_from_the_debrief_and_later_from_the_players_own() {
    let sandbox = Sandbox::new();
    let mut window = Window::play(&sandbox, ONE_THREAT);
    end_turn_anyway(&mut window);
    window.until_dialog("end");
    window.click("Score and debrief");
    let played = window.until("the debrief", |probe| probe.says("missed. You lost 1 resolve.") && probe.settled);
    window.click("Turn 1");
    assert_eq!(window.at_rest().scene["engagement"]["resolve"], 5);
    window.press("a");
    assert_eq!(until_result(&mut window).ending(), "solved");
    window.click("Back");
    assert_eq!(
        window.until("the end screen", |probe| probe.dialog() == Some("end") && probe.settled).scene,
        played.scene
    );

    window.press("q");
    window.choose("Puzzles");
    window.choose("Your own");
    window.choose("scenario, turn 1");
    window.at_rest();
    window.press("p 6");
    window.at_rest();
    window.press("e");
    assert_eq!(until_result(&mut window).ending(), "solved");
    assert!(sandbox.files("home/puzzles").values().all(|attempt| attempt.contains("helped")));
    assert_eq!(["missed", "puzzles", "recent"].map(|folder| sandbox.files(format!("home/{folder}")).len()), [1; 3]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_editor_counts_a_puzzles_solutions_and_shows_one() {
    let sandbox = Sandbox::new();
    sandbox.write("p.toml", &ONE_THREAT.replace("'survive'\nturns = 1", "'solve'\ndestroy = 1"));
    let mut window = Window::open(&sandbox, "edit p.toml");
    window.until_says("It has 1 solution.");
    window.click("Show solution");
    assert_eq!(window.until_dialog("end").ending(), "solved");
}
