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
    let (totals, errors) = sim("red-arrow", follower, "--games 2 --hints");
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
        ("yes quit", "gave up"),
        ("yes 0", "gave up"),
        ("yes hint", "asked for a hint"),
        ("cat /dev/zero", "more than 4096 bytes"),
    ] {
        let seconds = if cause.contains("time limit") { 1 } else { 600 };
        let (totals, errors) = sim("skirmish", bot, &format!("--games 2 --bot-seconds {seconds}"));
        assert_eq!(json!([totals["games"], totals["lost"], totals["forfeited"]]), json!([2, 2, 2]), "{bot}");
        assert!(errors.contains("game 2 (seed 2) is forfeited on turn 1") && errors.contains(cause), "{bot}: {errors}");
    }
}

#[cfg(unix)]
const PASSER: &str = "while read -r line; do echo end; done";

#[test]
#[cfg(unix)]
fn a_contest_ranks_its_entries_whatever_their_names_and_tells_them_no_seed() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("entries")).unwrap();
    let spy = format!("ps -o args -p $PPID > seen.txt 2>&1; env >> seen.txt; {PASSER}");
    for (name, script) in
        [("a quitter.sh", "yes quit"), ("team one.sh", PASSER), ("it's \"$two\".sh", &spy), (".hidden", "")]
    {
        fs::write(sandbox.path("entries").join(name), script).unwrap();
    }
    let run = sandbox.run("sim engagement --bot sh --entries entries --games 3 --json", "");
    let mut rows = run.lines().remove(0);
    let seed = rows[0]["seed"].as_u64().unwrap();
    let table: Vec<_> =
        rows.as_array().unwrap().iter().map(|row| json!([row["rank"], row["bot"], row["forfeited"]])).collect();
    assert_eq!(json!(table), json!([[1, "it's \"$two\".sh", 0], [1, "team one.sh", 0], [3, "a quitter.sh", 3]]));
    let told = fs::read_to_string(sandbox.path("seen.txt")).unwrap() + &run.errors;
    assert!(seed > 1_000_000 && !told.contains(&(seed / 1000).to_string()), "{seed}");

    let mut again = sandbox.command(PROGRAM);
    again.args([
        "sim",
        "engagement",
        "--games",
        "3",
        "--json",
        "--seed",
        &seed.to_string(),
        "--bot",
        "yes quit",
        "--bot",
        PASSER,
    ]);
    rows[1]["bot"] = PASSER.into();
    assert_eq!(Run::of(again, "").lines()[0][0], rows[1], "the seed that it prints plays the contest again");
}

#[test]
#[cfg(unix)]
fn a_bot_and_its_children_end_with_the_contest_however_that_ends() {
    use std::io::{BufRead, BufReader, Read};
    use std::process::{Command, Stdio};
    for signal in ["HUP", "TERM", "KILL"] {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(PROGRAM);
        command.args([
            "sim",
            "duel",
            "--bot-seconds",
            "600",
            "--bot",
            "sleep 60 & echo started >&2; sleep 60; echo outlived >&2",
        ]);
        let mut contest = command.stderr(Stdio::piped()).spawn().unwrap();
        let (mut errors, mut said) = (BufReader::new(contest.stderr.take().unwrap()), String::new());
        errors.read_line(&mut said).unwrap();
        assert!(
            Command::new("sh").args(["-c", &format!("kill -s {signal} {}", contest.id())]).status().unwrap().success()
        );
        // The pipe closes only when every process that shares it has ended.
        errors.read_to_string(&mut said).unwrap();
        assert_eq!((said.as_str(), contest.wait().unwrap().success()), ("started\n", false), "{signal}");
    }
}

#[test]
#[cfg(windows)]
fn a_quoted_path_with_a_space_in_it_runs_on_windows() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("team one.cmd"), "@echo quit\r\n").unwrap();
    let (_, errors) =
        sim("duel", &format!("\"{}\" \"a b\"", sandbox.path("team one.cmd").display()), "--games 1 --bot-seconds 60");
    assert!(errors.contains("gave up"), "{errors}");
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
