//! `--record`, `--resume` and `verify`, through the real program.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use super::sandbox::{PROGRAM, Run, Sandbox};

fn committed(game: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/records/{game}.json"))
}

#[test]
fn the_committed_record_of_each_game_verifies_and_shows_its_ending() {
    let sandbox = Sandbox::new();
    for game in ["skirmish", "duel", "patrol", "engagement", "war", "versus"] {
        fs::copy(committed(game), sandbox.path("game.json")).unwrap();
        let verified = sandbox.run("verify game.json", "");
        assert!(verified.output.contains("is verified"), "{game}: {}{}", verified.output, verified.errors);

        let lines = sandbox.run("text --resume game.json --json", "pass\n").lines();
        assert!(lines.len() == 1 && lines[0]["state"]["outcome"].is_string());
        assert!(sandbox.run("text --resume game.json", "").output.contains(lines[0]["log"][0].as_str().unwrap()));
    }
}

#[test]
fn a_resumed_game_prints_and_records_what_an_unbroken_one_does() {
    let games = [
        ("skirmish", "cheat invulnerable\nmove se\npass\npass\n", "move e\npass\npass\npass\n"),
        ("duel --enemy-hull 90", "3\n5\n-1\n", "d\nx\n5\n5\n"),
        ("patrol --level cadet", "shields 2000\nrepair 1\n", "warp 4 4\ntorpedo 2.5\nwarp 5 5\n"),
    ];
    for (game, before, after) in games {
        let sandbox = Sandbox::new();
        let whole = sandbox.run(&format!("text {game} --seed 4 --json --record whole.json"), &[before, after].concat());
        let first = sandbox.run(&format!("text {game} --seed 4 --json --record split.json"), before).lines();
        let second = sandbox.run("text --resume split.json --json --record split.json", after).lines();
        assert_eq!(second[0]["state"], first.last().unwrap()["state"]);
        assert_eq!([&first[..], &second[1..]].concat(), whole.lines());
        assert_eq!(sandbox.record("split.json"), sandbox.record("whole.json"));
        assert!(!sandbox.path("home").exists());
    }
}

#[test]
fn a_hundred_kills_each_leave_a_whole_record_with_all_that_was_shown() {
    let sandbox = Sandbox::new();
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(5);
    let steps = || sandbox.record("game.json")["steps"].as_array().unwrap().len();
    for kill in 0..100 {
        if kill % 5 == 0 {
            fs::remove_file(sandbox.path("game.json")).ok();
            sandbox
                .run(&format!("text skirmish --seed {kill} --json --record game.json"), "cheat invulnerable\n")
                .lines();
        }
        let (before, shown) = (steps(), chance.random_range(0..6));
        let mut command = sandbox.command(PROGRAM);
        command.args("text --resume game.json --json --record game.json".split(' '));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all("pass\n".repeat(500).as_bytes()).unwrap();
        assert_eq!(BufReader::new(child.stdout.as_mut().unwrap()).lines().take(shown + 1).count(), shown + 1);
        std::thread::sleep(Duration::from_micros(chance.random_range(0..5000)));
        child.kill().unwrap();
        assert!(!child.wait().unwrap().success(), "it was still playing");

        let verified = sandbox.run("verify game.json", "");
        assert_eq!(verified.status, Some(0), "kill {kill}: {}", verified.errors);
        assert!(steps() >= before + shown);
    }
}

#[test]
fn a_kill_between_a_battles_end_and_its_reward_loses_nothing_and_gains_nothing_twice() {
    let sandbox = Sandbox::new();
    // Follows the hint for as long as it is told to. The game is still running when it returns.
    let follow = |arguments: &str, goes_on: &dyn Fn(&Value) -> bool| {
        let mut command = sandbox.command(PROGRAM);
        let mut child =
            command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
        let mut read = || serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap();
        let mut line = read();
        while goes_on(&line["state"]) {
            writeln!(child.stdin.as_ref().unwrap(), "hint").unwrap();
            writeln!(child.stdin.as_ref().unwrap(), "{}", read()["hint"]["order"].as_str().unwrap()).unwrap();
            line = read();
        }
        child.kill().unwrap();
        assert!(!child.wait().unwrap().success(), "it was still playing");
        line["state"].take()
    };
    let battles = |state: &Value| state["war"]["ledger"]["history"]["battles"].as_u64().unwrap();
    let is_unrewarded = |state: &Value| battles(state) == 0 || state["awaiting"] != "course";
    let whole = follow("text war --seed 4 --json --record whole.json", &is_unrewarded);
    let killed = follow("text war --seed 4 --json --record split.json", &|state| {
        battles(state) == 0 || state["awaiting"] == "action"
    });
    assert_eq!(killed["awaiting"], "reward");
    assert_eq!(follow("text --resume split.json --json --record split.json", &|_| false), killed);
    assert_eq!(follow("text --resume split.json --json --record split.json", &is_unrewarded), whole);
    assert_eq!(sandbox.record("split.json"), sandbox.record("whole.json"));
    assert_eq!(sandbox.run("verify split.json", "").status, Some(0));
}

#[test]
fn verify_names_the_first_order_that_differs() {
    let sandbox = Sandbox::new();
    sandbox.run("text skirmish --seed 1 --json --record game.json", "cheat invulnerable\npass\npass\npass\n").lines();
    let mut record = sandbox.record("game.json");
    record["steps"][3]["order"] = "debug".into();
    fs::write(sandbox.path("game.json"), record.to_string()).unwrap();
    sandbox.run("verify game.json", "").assert_says(1, &["game.json", "order 3 "]);
    assert_eq!(sandbox.run("text --resume game.json --json", "pass\n").lines().len(), 2);
}

#[test]
fn a_bad_file_is_named_with_its_cause_and_never_recorded_over() {
    let good = fs::read_to_string(committed("duel")).unwrap();
    let files = [
        (&good[..good.len() / 2], "cut short"),
        (&good.replacen("\"version\":1", "\"version\":99", 1), "newer"),
        (&good.replacen("\"size\":4", "\"size\":0", 1), "size is 0"),
        ("Dear diary", "not a Transwarp record"),
        ("{\"name\": \"other\"}", "not a Transwarp record"),
    ];
    for (text, cause) in files {
        let sandbox = Sandbox::new();
        fs::write(sandbox.path("bad.json"), text).unwrap();
        for command in [
            "verify",
            "text --resume",
            #[cfg(feature = "window")]
            "replay",
            #[cfg(feature = "window")]
            "play --resume",
        ] {
            sandbox.run(&format!("{command} bad.json"), "").assert_says(1, &["bad.json", cause]);
        }
        let played = sandbox.run("text duel --json --record bad.json", "pass\npass\n");
        played.assert_says(0, &["bad.json", "left as it is", cause]);
        assert_eq!(played.lines().len(), 3);
        assert_eq!(fs::read_to_string(sandbox.path("bad.json")).unwrap(), text);
    }
}

#[test]
fn repeating_a_record_command_never_replaces_a_game_in_progress() {
    let sandbox = Sandbox::new();
    sandbox.run("text war --seed 3 --json --record game.json", "wait\n").lines();
    let kept = sandbox.record("game.json");
    for game in ["war", "war --seed 3", "duel"] {
        let refused = sandbox.run(&format!("text {game} --record game.json"), "quit\n");
        refused.assert_says(1, &["game.json", "unfinished game", "--resume"]);
        assert_eq!((refused.output.as_str(), &sandbox.record("game.json")), ("", &kept));
    }
    sandbox.run("text --resume game.json --json --record game.json", "quit\n").lines();
    sandbox.run("text duel --seed 8 --json --record game.json", "").lines();
    assert_eq!(sandbox.record("game.json")["seed"], 8, "a finished game may be replaced");
}

#[test]
fn missing_and_oversized_records_are_refused() {
    let sandbox = Sandbox::new();
    sandbox.run("verify huge.json", "").assert_says(1, &["huge.json", "no such file"]);
    fs::File::create(sandbox.path("huge.json")).unwrap().set_len(65 << 20).unwrap();
    sandbox.run("verify huge.json", "").assert_says(1, &["huge.json", "64 MiB"]);
}

#[test]
fn resume_takes_the_place_of_a_scenario_and_its_choices() {
    let sandbox = Sandbox::new();
    for arguments in ["text", "text duel --resume x", "text --resume x --seed 1", "play --resume x --level cadet"] {
        assert_eq!(sandbox.run(arguments, "").status, Some(2), "{arguments}");
    }
}

#[test]
fn an_empty_file_and_an_odd_name_can_be_recorded_to() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("é..🖖"), "").unwrap();
    sandbox.run("text duel --json --record é..🖖", "pass\n").lines();
    assert_eq!(sandbox.run("verify é..🖖", "").status, Some(0));
}

#[test]
fn an_unwritable_place_gives_one_warning_and_play_goes_on() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("file"), "").unwrap();
    fs::create_dir(sandbox.path("folder")).unwrap();
    for place in ["file/game.json", "absent/game.json", "folder"] {
        let played = sandbox.run(&format!("text duel --json --record {place}"), "pass\npass\npass\n");
        played.assert_says(0, &["warning", place]);
        assert_eq!(played.lines().len(), 4);
    }
}

/// A limit on file size fails a write part of the way through, as a full disk does.
#[cfg(unix)]
#[test]
fn a_full_disk_gives_one_warning_and_the_earlier_save_survives() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("sh");
    let script = "trap '' XFSZ; ulimit -f 24; exec \"$0\" text skirmish --seed 1 --json --record game.json";
    command.args(["-c", script, PROGRAM]);
    let played = Run::of(command, &format!("cheat invulnerable\n{}", "pass\n".repeat(150)));
    played.assert_says(0, &["warning", "game.json"]);
    assert_eq!(played.lines().len(), 152);
    assert_eq!(sandbox.run("verify game.json", "").status, Some(0));
    assert_eq!(fs::read_dir(sandbox.0.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn recording_through_a_link_updates_the_file_behind_it() {
    let sandbox = Sandbox::new();
    fs::copy(committed("duel"), sandbox.path("game.json")).unwrap();
    std::os::unix::fs::symlink("game.json", sandbox.path("link.json")).unwrap();
    sandbox.run("text duel --seed 77 --json --record link.json", "").lines();
    assert_eq!(sandbox.record("game.json")["seed"], 77);
}
