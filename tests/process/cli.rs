//! The command line and text mode, as a script sees them, with no display.

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

const AMBUSH: &str = "rules = 'skirmish'
ship = [
    { class = 'federation', player = true, at = [1, 0], shields = 600, damage = 880 },
    { class = 'klingon', at = [1, 1], damage = 100, tactic = 'hold' },
]";

const STANDOFF: &str = "rules = 'patrol'
ship = [
    { class = 'enterprise', player = true, quadrant = [4, 4], at = [5, 1], damaged = ['computer'] },
    { class = 'battlecruiser', quadrant = [4, 4], at = [5, 5], energy = 300, tactic = 'hold' },
]
starbase = [{ quadrant = [4, 4], at = [2, 1] }]";

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

/// Runs in an empty folder, but for `game.toml` holding `file`.
fn run_with(file: impl AsRef<[u8]>, arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("game.toml"), file).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_transwarp"));
    command.current_dir(&folder).env("TRANSWARP_HOME", folder.path());
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let output = command.args(arguments.split(' ')).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

fn run(arguments: &str, input: &str) -> Run {
    run_with("", arguments, input)
}

impl Run {
    #[track_caller]
    fn text(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (0, ""));
        self.stdout
    }

    #[track_caller]
    fn lines(self) -> Vec<Value> {
        self.text().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn assert_fails(&self, status: i32, words: &[&str]) {
        assert_eq!((self.status, self.stdout.as_str()), (status, ""), "{}", self.stderr);
        assert_shows(&self.stderr, words);
    }
}

fn json_game(file: &str, orders: &str) -> Vec<Value> {
    run_with(file, "text game.toml --seed 1 --json", orders).lines()
}

fn readable_game(file: &str, orders: &str) -> String {
    run_with(file, "text game.toml --seed 1", orders).text()
}

#[track_caller]
fn assert_shows(text: &str, words: &[&str]) {
    for word in words {
        assert!(text.contains(word), "no {word:?} in:\n{text}");
    }
}

/// Fields may be added, so only those expected are compared. A null one must still be there.
#[track_caller]
fn assert_fields(found: &Value, expected: Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(found.get(key), Some(value), "`{key}` in {found}");
    }
}

#[track_caller]
fn event<'a>(line: &'a Value, kind: &str) -> &'a Value {
    line["events"].as_array().unwrap().iter().find(|event| event["type"] == kind).expect(kind)
}

#[test]
fn list_names_the_three_games_in_both_forms() {
    let (readable, listed) = (run("list", "").text(), run("list --json", "").lines());
    for (index, game) in ["skirmish", "duel", "patrol"].into_iter().enumerate() {
        assert!(readable.lines().any(|line| line.starts_with(game)));
        assert_fields(&listed[0][index], json!({ "name": game, "rules": game, "mission": false }));
    }
}

#[test]
fn everything_listed_can_be_played_and_end_of_input_does_not_end_the_game() {
    for scenario in run("list --json", "").lines()[0].as_array().unwrap() {
        let lines = run(&format!("text {} --json", scenario["name"].as_str().unwrap()), "").lines();
        assert_eq!(lines.len(), 1);
        assert_fields(&lines[0]["state"], json!({ "turn": 1, "outcome": null }));
    }
}

#[test]
fn check_accepts_a_valid_file() {
    assert_shows(&run_with(AMBUSH, "check game.toml", "").text(), &["game.toml", "valid"]);
}

#[test]
fn a_bad_file_exits_1_with_its_name_line_and_cause() {
    for command in [
        "check",
        "text",
        #[cfg(feature = "window")]
        "play",
    ] {
        let run = run_with(AMBUSH.replace("klingon", "romulan"), &format!("{command} game.toml"), "");
        run.assert_fails(1, &["game.toml", "line 4", "romulan", "klingon"]);
    }
}

#[test]
fn a_file_that_is_missing_unreadable_not_text_or_too_large_exits_1() {
    run("text skirmsh", "").assert_fails(1, &["skirmsh", "skirmish, duel, patrol"]);
    run("text .", "").assert_fails(1, &["cannot be read"]);
    run_with(b"\n\xff\xfe", "check game.toml", "").assert_fails(1, &["game.toml", "line 2", "UTF-8"]);
    run_with(vec![b'#'; (1 << 20) + 1], "check game.toml", "").assert_fails(1, &["game.toml", "1 MiB"]);
}

#[test]
fn bad_usage_exits_2_and_names_the_argument() {
    for (arguments, culprit) in [
        ("fly", "fly"),
        ("check", "FILE"),
        ("text duel --seed soon", "soon"),
        ("text duel --enemy-hull 0", "--enemy-hull"),
        ("text duel --enemy-hull 10000", "--enemy-hull"),
        ("text skirmish --enemy-hull 100", "--enemy-hull"),
        ("text patrol --level ensign", "ensign"),
        ("text duel --level cadet", "--level"),
    ] {
        run(arguments, "").assert_fails(2, &[culprit]);
    }
}

#[test]
fn enemy_hull_and_level_shape_the_game() {
    assert_eq!(run("text DUEL --enemy-hull 9999 --json", "").lines()[0]["state"]["ships"][1]["hull"], 9999);
    let state = &run("text patrol --level Cadet --json", "").lines()[0]["state"];
    assert_eq!((state["ships"].as_array().unwrap().len(), &state["time_left"]), (11, &json!(25.0)));
}

#[test]
fn the_same_seed_prints_the_same_game() {
    for game in ["skirmish", "duel", "patrol"] {
        let print = |seed| run(&format!("text {game} --seed {seed} --json"), &"pass\nwarp 2 2\n".repeat(9)).lines();
        let states = |lines: Vec<Value>| lines.iter().map(|line| line["state"].clone()).collect::<Vec<_>>();
        assert_eq!(print(7), print(7));
        assert_ne!(states(print(7)), states(print(8)));
    }
}

#[test]
fn skirmish_json_has_every_fixed_field() {
    let lines = json_game(AMBUSH, "move n\n\n# both weapons\npass\npass\npass\ntorpedo 1,1\nPHASERS 1 1\n");
    let awaiting: Value = lines.iter().map(|line| line["state"]["awaiting"].clone()).collect();
    assert_eq!(awaiting, json!(["move", "torpedo", "phasers", "move", "torpedo", "phasers", null]));
    assert_fields(&lines[0], json!({ "refused": null }));
    assert_fields(
        &lines[0]["state"]["ships"][1],
        json!({ "id": 1, "class": "klingon", "at": [1, 1], "hull": 400, "shields": 4000, "cloaked": true }),
    );
    assert_fields(event(&lines[1], "moved"), json!({ "ship": 0, "from": [1, 0], "to": [0, 0] }));
    assert_fields(
        event(&lines[1], "hit"),
        json!({ "attacker": 1, "target": 0, "weapon": "disruptors", "rolled": 100, "to_shields": 200, "to_hull": 0 }),
    );
    assert_fields(event(&lines[3], "regenerated"), json!({ "ship": 0, "shields": 600, "hull": 0 }));
    assert_fields(event(&lines[5], "hit"), json!({ "weapon": "quantum_torpedo", "rolled": null, "to_shields": 4000 }));
    assert_fields(event(&lines[6], "hit"), json!({ "weapon": "phasers", "rolled": 880, "to_hull": 400 }));
    assert_fields(event(&lines[6], "destroyed"), json!({ "ship": 1, "cause": "weapon" }));
    assert_fields(&lines[6]["state"], json!({ "turn": 2, "awaiting": null, "outcome": "won" }));
    assert_eq!(lines[6]["state"]["ships"].as_array().unwrap().len(), 1);
}

#[test]
fn the_first_line_holds_the_enemies_first_moves() {
    let lines = json_game(&AMBUSH.replace("[1, 1]", "[9, 9]").replace("hold", "hunt"), "");
    assert_fields(event(&lines[0], "moved"), json!({ "ship": 1, "from": [9, 9] }));
}

#[test]
fn a_lost_or_abandoned_game_exits_0_and_the_cannon_and_antiproton_have_their_names() {
    let deadly = AMBUSH.replace("klingon", "jemhadar").replace("damage = 100", "damage = 800");
    let lost = json_game(&deadly, "pass\npass\npass\n");
    assert_fields(event(&lost[3], "hit"), json!({ "weapon": "antiproton", "to_shields": 0, "to_hull": 400 }));
    assert_eq!(lost[3]["state"]["outcome"], "lost");
    assert_eq!(event(&json_game(AMBUSH, "cheat cannon 1 1")[1], "hit")["weapon"], "photonic_cannon");
    assert_eq!(json_game(AMBUSH, "quit")[1]["state"]["outcome"], "quit");
}

#[test]
fn a_refused_or_garbled_line_gets_a_reason_no_events_and_the_same_state() {
    let input = [b"move w\nmove e\ndance\n\xff\x00\n", "x".repeat(10_000).as_bytes(), b"\nphasers 1 1\r\n"].concat();
    let lines = run_with(AMBUSH, "text game.toml --json", input).lines();
    assert_eq!(lines.len(), 7);
    for line in &lines[1..] {
        assert!(line["refused"].as_str().is_some_and(|reason| !reason.is_empty()), "{line}");
        assert_fields(line, json!({ "events": [], "state": lines[0]["state"] }));
    }
}

#[test]
fn duel_json_has_its_prompts_and_a_draw() {
    let file = "rules = 'duel'\nship = [{ class = 'fighter', player = true, at = [0, 0], hull = 50, damage = 60 },
        { class = 'fighter', at = [0, 1], hull = 50, damage = 60, tactic = 'hold' }]";
    let lines = json_game(file, "-1\nx\n6\n");
    let awaiting: Value = lines.iter().map(|line| line["state"]["awaiting"].clone()).collect();
    assert_eq!(awaiting, json!(["move", "cheat", "fire", null]));
    assert_fields(&lines[0]["state"]["ships"][0], json!({ "class": "fighter", "hull": 50, "shields": 0 }));
    assert_fields(
        event(&lines[3], "hit"),
        json!({ "weapon": "phasers", "rolled": 60, "to_shields": 0, "to_hull": 50 }),
    );
    assert_fields(&lines[3]["state"], json!({ "outcome": "draw", "ships": [] }));
}

#[test]
fn patrol_json_has_every_fixed_field() {
    let lines = json_game(STANDOFF, "tor 3\npha 1000\n");
    let state = &lines[0]["state"];
    assert_fields(state, json!({ "awaiting": "command", "time_left": 28.0, "score": 0.0 }));
    assert_fields(
        &state["ships"][0],
        json!({ "id": 0, "class": "enterprise", "quadrant": [4, 4], "at": [5, 1], "energy": 4000.0,
                "shields": 400.0, "torpedoes": 10, "docked": false, "damaged": ["computer"] }),
    );
    assert_fields(&state["ships"][1], json!({ "class": "battlecruiser", "quadrant": [4, 4], "energy": 300.0 }));
    assert_eq!(state["ships"][1].get("hull"), None);
    assert_fields(
        event(&lines[1], "torpedo"),
        json!({ "track": [[4, 1], [3, 1], [2, 1]], "dodges": 0, "deflections": 0, "end": "starbase" }),
    );
    let hit = event(&lines[2], "hit");
    assert_fields(hit, json!({ "attacker": 0, "target": 1, "weapon": "phasers" }));
    assert!((hit["amount"].as_f64().unwrap() - 574.349).abs() < 0.001);
    assert_fields(&lines[2]["state"], json!({ "outcome": "won", "time_left": 27.9, "score": 299.5 }));
}

#[test]
fn the_readable_form_has_a_numbered_bordered_grid_a_menu_and_the_log() {
    let screen = readable_game(AMBUSH, "move w\npass\n");
    assert_shows(
        &screen,
        &["0   1   2   3", "+---+---+", " 1 | F |   |", " 9 |", "`move DIR`", "Refused: That is off"],
    );
    assert_shows(&screen, &[" 1 | F | K |", "Klingon disruptors hit you for 100", "`torpedo ROW COL`"]);
}

#[test]
fn the_readable_form_is_the_same_wherever_a_cloaked_klingon_is() {
    let screen =
        |at| readable_game(&AMBUSH.replace("[1, 1]", at).replace("hold", "wander"), "debug\nhelp\nc\nmove w\n");
    assert_eq!(screen("[1, 1]"), screen("[7, 4]"));
}

#[test]
fn covert_sensors_list_sectors_at_the_move_prompt_and_only_gauges_at_an_attack() {
    let screen = readable_game(&AMBUSH.replace("[1, 1]", "[7, 4]"), "c\ncheat sensors\npass\n");
    assert_shows(
        &screen,
        &["cheat slipstream", "Klingon at 7, 4: shields 4000/4000, hull 400", "Klingon: shields 4000"],
    );
}

#[test]
fn debug_mode_shows_a_sign_while_it_is_on() {
    assert_eq!(readable_game(AMBUSH, "debug\npass\ndebug\npass\n").matches("[DEBUG]").count(), 2);
}

#[test]
fn nothing_on_duels_screen_hints_at_the_cheat_menu() {
    let screen = run("text duel --seed 1", &format!("help\nwhat\n99\n{}", "3\n".repeat(8))).text().to_lowercase();
    for word in ["cheat", "debug", "invuln", "negative"] {
        assert!(!screen.contains(word), "{word} in:\n{screen}");
    }
}

#[test]
fn patrols_board_reports_and_final_score_agree_with_the_file() {
    let screen = readable_game(STANDOFF, "scan\ndamage\nchart\ntor 5\nresign\n");
    assert_shows(&screen, &[" 5 | E |   |   |   | K |", " 2 | # |", "Quadrant 4, 4, sector 5, 1. Condition red."]);
    assert_shows(&screen, &["1K #0*", "computer: 2.00 stardates", "Refused: The computer is damaged", "Score -0.5."]);
    assert_shows(&screen, &["Resigned", "0 Klingons gone", "0.05 stardates used"]);
}

#[test]
fn patrols_chart_has_rows_down_and_columns_across() {
    let file = STANDOFF.replace("'computer'", "").replace("[4, 4], at = [5, 5]", "[3, 5], at = [5, 5]");
    let screen = readable_game(&file, "chart\n");
    let row = screen.lines().rfind(|line| line.starts_with(" 3 |")).unwrap();
    assert_eq!(row.split('|').nth(5).map(str::trim), Some("1K 0*"));
}

const PUSH: &str = "rules = 'engagement'
ship = [
    { class = 'federation', player = true, at = [5, 2] },
    { class = 'klingon', at = [3, 4], tactic = 'hold', aim = 'N' },
    { class = 'borg', at = [0, 5], hull = 1, tactic = 'hold' },
]
colony = [{ at = [1, 4] }]";

#[test]
fn an_engagement_in_json_has_aims_a_forecast_a_hint_legal_orders_and_an_exact_undo() {
    let lines = run_with(PUSH, "text game.toml --json", "push w\nPUSH 9\nforecast\nundo\nhint\n").lines();
    let [start, refused, pushed, forecast, undone, hint] = &lines[..] else { panic!("{lines:?}") };
    let state = &start["state"];
    assert_eq!(
        json!([state["awaiting"], state["power"], state["resolve"], state["ships"][1]["aim"], state["objective"]]),
        json!(["action", 3, 5, "n", "destroy"])
    );
    let is_legal = |line: &Value, order| line["legal"].as_array().unwrap().contains(&json!(order));
    assert_eq!(["push ne", "push w", "undo", "end"].map(|order| is_legal(start, order)), [true, false, false, true]);
    assert!(refused["refused"].as_str().unwrap().contains("nothing on that line") && is_legal(pushed, "undo"));
    assert_eq!(forecast["forecast"], json!({ "hull": 10, "resolve": 5, "destroyed": [2] }));
    assert_eq!(&undone["state"], state);
    assert!(is_legal(start, hint["hint"]["order"].as_str().unwrap()));
    assert_shows(hint["hint"]["reason"].as_str().unwrap(), &["saves", "resolve"]);
}

#[test]
fn an_engagement_in_text_says_what_each_aim_will_hit() {
    let text = run_with(PUSH, "text game.toml", "push ne\n").text();
    assert_shows(&text, &["disruptors n, hitting the colony at 1, 4", "hitting Borg 2", "Power 2 and a free move"]);
}

#[test]
fn sim_counts_an_engagements_losses_and_a_level_is_only_for_a_generated_one() {
    let totals = run("sim engagement --captain random --games 5 --seed 1 --level admiral --json", "").lines().remove(0);
    assert!(totals["hull_lost"].as_u64().unwrap() > 0 && totals["resolve_lost"].as_u64().unwrap() > 0);
    run_with(PUSH, "text game.toml --level cadet", "").assert_fails(2, &["--level", "lists its own ships"]);
}

#[test]
#[cfg(not(feature = "window"))]
fn a_build_with_no_window_says_so() {
    run("play war", "").assert_fails(1, &["no window", "transwarp text"]);
}
