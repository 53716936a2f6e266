//! What a program that plays is told, and `sim --bot`.

use std::fs;

use serde_json::{Value, json};

use super::sandbox::{PROGRAM, Run, Sandbox};

fn with_file(text: &str, arguments: &str, orders: &str) -> Run {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("game.toml"), text).unwrap();
    sandbox.run(arguments, orders)
}

/// A cloaked ship in a nebula is seen only from beside it, even while shots are exchanged.
fn hiding_at(at: &str, arrival: &str) -> String {
    format!(
        "rules = 'skirmish'\nnebula = [{{ at = [5, 0], to = [9, 9] }}]\nship = [{{ class = 'federation', player = true, at = [0, 0] }}, \
         {{ class = 'klingon', at = {at}, tactic = 'hold' }}, {{ class = 'starship', at = [0, 9] }}, \
         {{ class = 'klingon', at = {arrival}, tactic = 'hold', arrives = 2 }}]"
    )
}

#[test]
fn games_that_differ_only_in_where_a_cloaked_ship_is_give_the_same_fair_lines() {
    let orders = "hint\nforecast\nmove e\npass\npass\nmove s\nhint\npass\npass\nforecast\npass\n";
    let lines = |flags: &str| {
        [hiding_at("[8, 1]", "[9, 5]"), hiding_at("[7, 7]", "[6, 2]")]
            .map(|game| with_file(&game, &format!("text game.toml --seed 3 --json{flags}"), orders).lines())
    };
    let ([first, second], [whole_first, whole_second]) = (lines(" --fair"), lines(""));
    assert_eq!((first.len(), &first), (12, &second));
    assert_ne!(whole_first, whole_second);
    assert_eq!(json!([first[0]["seed"], first[0]["state"]["contacts"][0]["id"]]), json!([null, 1]));
}

#[test]
fn legal_lists_a_move_onto_a_cloaked_ship_as_it_does_any_other() {
    let first_line = |at: &str| {
        let game = format!(
            "rules = 'skirmish'\nship = [{{ class = 'federation', player = true, at = [0, 0] }}, {{ class = 'klingon', at = {at} , tactic = 'hold' }}]"
        );
        with_file(&game, "text game.toml --seed 1 --json --fair", "").lines().remove(0)
    };
    assert_eq!(first_line("[0, 1]"), first_line("[9, 9]"));
    assert_eq!(first_line("[0, 1]")["legal"], json!(["move e", "move s", "move se", "pass"]));
}

#[test]
fn every_legal_order_is_accepted_and_patrol_lists_none() {
    let beside = "rules = 'skirmish'\nship = [{ class = 'borg', player = true, at = [0, 0] }, { class = 'starship', at = [0, 1], tactic = 'hold' }]";
    let duel = beside.replace("skirmish", "duel").replace("borg", "fighter").replace("starship", "fighter");
    for (game, lead, count) in [(beside, "", 15), (beside, "pass\n", 2), (&duel, "pass\n", 9), (&duel, "-1\n", 3)] {
        let last = |orders: &str| with_file(game, "text game.toml --seed 1 --json", orders).lines().pop().unwrap();
        let legal = last(lead)["legal"].as_array().unwrap().clone();
        assert_eq!(legal.len(), count, "{legal:?}");
        for order in legal {
            assert_eq!(last(&format!("{lead}{}\n", order.as_str().unwrap()))["refused"], Value::Null, "{order}");
        }
    }
    let patrol = Sandbox::new().run("text patrol --seed 1 --json --fair", "").lines().remove(0);
    assert!(patrol.get("legal").is_none() && patrol["state"]["chart"].as_array().unwrap().len() == 64);
    assert!(
        patrol["state"]["ships"]
            .as_array()
            .unwrap()
            .iter()
            .all(|ship| ship["quadrant"] == patrol["state"]["ships"][0]["quadrant"])
    );
}

fn sim(game: &str, bot: &str, flags: &str) -> (Value, String) {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(PROGRAM);
    command.args(["sim", game, "--seed", "1", "--json", "--bot", bot]).args(flags.split(' '));
    let run = Run::of(command, "");
    (run.lines().remove(0), run.errors)
}

#[test]
#[cfg(unix)]
fn a_bot_that_follows_the_hints_does_as_well_as_the_ace() {
    let follower = r#"while read -r line; do echo hint; read -r line; printf '%s\n' "$line" | sed 's/.*"hint":{"order":"\([^"]*\)".*/\1/'; done"#;
    let (totals, errors) = sim("red-arrow", follower, "--games 2");
    assert_eq!(json!([totals["won"], totals["forfeited"], errors]), json!([2, 0, ""]));
}

#[test]
#[cfg(unix)]
fn a_bot_that_goes_wrong_forfeits_that_game_and_the_run_goes_on() {
    for (bot, cause) in [
        ("exit 3", "exited before the game was over (exit status: 3)"),
        ("no-such-program", "exit status: 127"),
        ("sleep 60", "no order within the time limit of 1s"),
        ("yes ''", "no order within the time limit"),
        ("yes banana", "sent \"banana\", which is no order"),
        ("yes 'cheat invulnerable'", "tried to cheat"),
        ("yes 'move n'", "100 lines in a row that changed nothing. The last was refused"),
        ("yes hint", "asked for a hint"),
        ("cat /dev/zero", "more than 4096 bytes"),
    ] {
        let seconds = if cause.contains("time limit") { 1 } else { 600 };
        let (totals, errors) = sim("skirmish", bot, &format!("--games 2 --no-hints --bot-seconds {seconds}"));
        assert_eq!(json!([totals["games"], totals["lost"], totals["forfeited"]]), json!([2, 2, 2]), "{bot}");
        assert!(errors.contains("game 2 (seed 2) is forfeited on turn 1") && errors.contains(cause), "{bot}: {errors}");
    }
}

#[test]
#[ignore = "needs Python 3"]
fn the_example_bot_finishes_its_games_and_wins_some() {
    let bot = format!("python3 \"{}/examples/bot.py\"", env!("CARGO_MANIFEST_DIR"));
    for game in ["engagement", "skirmish"] {
        let (totals, errors) = sim(game, &bot, "--games 10 --no-hints --bot-seconds 600");
        assert_eq!(json!([totals["forfeited"], totals["unfinished"], errors]), json!([0, 0, ""]), "{game}");
        assert!(totals["won"].as_u64() > Some(0), "{game}: {totals}");
    }
}
