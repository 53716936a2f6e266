//! Puzzles and the debrief, as a script sees them.

use serde_json::{Value, json};

use super::sandbox::Sandbox;

fn last_state(sandbox: &Sandbox, arguments: &str, orders: &str) -> Value {
    sandbox.run(arguments, orders).lines().pop().unwrap()["state"].take()
}

#[test]
fn the_puzzles_are_listed_and_one_is_won_by_its_hints_and_lost_by_waiting() {
    let sandbox = Sandbox::new();
    let list = sandbox.run("puzzles --json", "").lines().remove(0);
    assert_eq!((list.as_array().unwrap().len(), &list[0]["number"]), (1000, &json!(1)));
    assert!(list[0]["rating"].is_u64() && list[0]["themes"][0].is_string());

    let (game, mut orders) = ("text puzzle --number 7 --json", String::new());
    while last_state(&sandbox, game, &orders)["outcome"].is_null() {
        let hinted = sandbox.run(game, &format!("{orders}hint\n")).lines().pop().unwrap();
        orders += &format!("{}\n", hinted["hint"]["order"].as_str().unwrap());
    }
    assert_eq!([&orders, "end"].map(|orders| last_state(&sandbox, game, orders)["outcome"].take()), ["won", "lost"]);
    assert_eq!(sandbox.run("sim puzzle --games 2 --json", "").lines()[0]["won"], 2);
}

#[test]
fn a_number_or_a_flag_that_no_puzzle_has_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.run("text puzzle --number 0", "").assert_says(2, &["from 1 to 1000"]);
    sandbox.run("sim duel --number 3", "").assert_says(2, &["--number is for"]);
    sandbox.run("text puzzle --ship tug", "").assert_says(2, &["--ship"]);
    sandbox.run("review nothing.json", "").assert_says(1, &["nothing.json"]);
}

#[test]
fn a_reviewed_plan_can_be_typed_in_and_loses_what_it_says() {
    let sandbox = Sandbox::new();
    let played = sandbox.run("text engagement --seed 3 --record game.json", &"end\n".repeat(6));
    assert!(played.output.contains("A better plan lost nothing. Try: "), "{}", played.output);
    let turns = sandbox.run("review game.json --json", "").lines().remove(0);
    assert_eq!([&turns[0]["orders"], &turns[1]["orders"], &turns[0]["least"]], [0, 1, 0]);
    let plan: String =
        turns[0]["plan"].as_array().unwrap().iter().map(|order| format!("{}\n", order.as_str().unwrap())).collect();
    let lines = sandbox.run("text engagement --seed 3 --json", &plan).lines();
    let stakes = |line: &Value| [line["state"]["resolve"].clone(), line["state"]["ships"][0]["hull"].clone()];
    assert_eq!(
        (stakes(lines.last().unwrap()), &lines.last().unwrap()["state"]["turn"]),
        (stakes(&lines[0]), &json!(2))
    );
}
