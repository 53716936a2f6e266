//! A whole match between two players.

use serde_json::json;

use super::driver::{Sandbox, TextGame, Window};
use super::engagement::{follow_hints, give_by_keys, keypad_digit};

const SEED: u64 = 3;

/// Clicks where the raider is to go, and then where it is to aim.
fn manoeuvre(window: &mut Window, order: &str) {
    let [_, _, row, col, way, distance] = order.split(' ').collect::<Vec<_>>()[..] else { panic!("{order}") };
    let ([row, col, distance], digit) =
        ([row, col, distance].map(|number| number.parse::<i32>().unwrap()), keypad_digit(way) as i32);
    window.click_sector([row, col]);
    let line = (1..=distance.max(1))
        .rev()
        .map(|steps| [row + steps * (1 - (digit - 1) / 3), col + steps * ((digit - 1) % 3 - 1)]);
    match line.into_iter().find(|at| at.iter().all(|place| (0..8).contains(place))) {
        Some(at) => window.click_sector(at),
        None => window.press(&digit.to_string()),
    };
    assert_eq!(window.at_rest().refusal, None, "{order}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_match_goes_from_the_title_through_both_rounds_to_the_result_of_text_mode_and_replays() {
    let sandbox = Sandbox::new();
    let mut text = TextGame::start(&sandbox, &format!("versus --seed {SEED}"));
    let mut window = Window::open(&sandbox, "");
    window.click("Two players");
    window.click("Random");
    window.type_text(&SEED.to_string());
    window.click("Launch");
    window.click("To the bridge");
    window.until("the pointer", |probe| probe.shows("Next click"));

    let mut goes = Vec::new();
    while let Some(awaiting) = text.state()["awaiting"].as_str() {
        let player = if text.state()["to_act"] == "first" { "Player 1" } else { "Player 2" };
        let go = format!("{player}: {}", if awaiting == "action" { "cruiser" } else { "raiders" });
        if go == "Player 2: raiders" && !goes.contains(&go) {
            // After a slow frame the board is at rest just before this opens.
            window.until_dialog("swap_sides");
            window.click("Begin round 2");
        }
        assert_eq!(window.at_rest().dialog(), None, "{go}");
        window.until(&go, |probe| probe.controls.iter().any(|(label, _)| *label == go));
        goes.push(go);
        match awaiting {
            "action" => give_by_keys(&mut window, &follow_hints(&mut text)),
            _ => match &*text.follow_hint() {
                "end" => drop(window.click("Hand over")),
                order => manoeuvre(&mut window, order),
            },
        }
    }
    goes.dedup();
    let rounds = [["Player 1: raiders", "Player 2: cruiser"], ["Player 2: raiders", "Player 1: cruiser"]];
    assert_eq!(goes, rounds.map(|turn| turn.repeat(3)).concat());
    let end = window.until_dialog("end");
    assert_eq!(
        json!([end.ending(), end.scene["versus"]["rounds"]]),
        json!([text.state()["ending"], text.state()["rounds"]])
    );

    window.click("Replay");
    assert!(window.press("End").replay_position > Some(12));
    window.assert_no_panic();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn one_players_keys_never_spend_the_others_go() {
    let sandbox = Sandbox::new();
    let board = "rules = 'versus'\ncolony = [{ at = [0, 7] }]
        ship = [{ class = 'federation', player = true, at = [4, 2] }, { class = 'klingon', at = [4, 4] }]";
    let mut window = Window::play(&sandbox, board);
    window.at_rest();
    window.press("Return 4 e");
    let handed_over = window.at_rest();
    assert_eq!(handed_over.scene["turn"]["awaiting"], "action");
    for key in ["e", "e", "Return", "e", "space", "e"] {
        window.press(key);
        assert_eq!(window.at_rest().steps, handed_over.steps, "{key}");
    }
    window.press("y");
    assert_eq!(window.at_rest().scene["turn"]["number"], 2);
}
