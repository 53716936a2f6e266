//! `show`, `check` and the player's own folder of scenarios.

use std::fs;

use super::sandbox::Sandbox;

const OWN_CLASS: &str = r##"rules = "skirmish"
ship = [{ class = "federation", player = true, at = [0, 0] }, { class = "warbird", name = "Khazara", at = [0, 1], tactic = "hold" }]

[[class]]
key = "warbird"
name = "Warbird"
like = "starship"
hull = 90000
svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0L8 4L0 8z" fill="#3c6"/></svg>'
"##;

#[test]
fn show_prints_a_built_in_scenario_that_check_then_accepts() {
    let sandbox = Sandbox::new();
    let shown = sandbox.run("show First-Light", "").output;
    assert_eq!(shown, include_str!("../../assets/scenarios/01-first-light.toml"));
    fs::write(sandbox.path("mine.toml"), shown).unwrap();
    assert_eq!(sandbox.run("check mine.toml", "").output, "\"mine.toml\" is a valid skirmish scenario: First Light\n");
    sandbox.run("show nothing", "").assert_says(1, &["\"nothing\"", "transwarp list"]);
}

#[test]
fn check_warns_and_still_succeeds() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("late.toml"), "rules = 'skirmish'\nturns = 5\nship = [{ class = 'federation', player = true }, { class = 'starship', arrives = 9 }]").unwrap();
    let run = sandbox.run("check late.toml", "");
    assert_eq!(
        (run.status, run.output.lines().last()),
        (Some(0), Some("warning: it cannot be won: Starship `arrives` on turn 9, but the last turn is 5"))
    );
}

#[test]
fn a_file_among_your_scenarios_is_found_by_name_and_its_record_outlives_it() {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("home/scenarios")).unwrap();
    fs::write(sandbox.path("home/scenarios/Mine.TOML"), OWN_CLASS).unwrap();
    assert_eq!(sandbox.run("check mine.toml", "").status, Some(0));
    let played = sandbox.run("text mine --seed 1 --json --record game.json", "pass\ntorpedo 0 1\n").lines();
    assert!(played[2]["log"].to_string().contains("Khazara") && played[2]["state"]["ships"][1]["class"] == "warbird");

    fs::remove_dir_all(sandbox.path("home")).unwrap();
    assert_eq!(sandbox.run("verify game.json", "").status, Some(0));
    assert_eq!(sandbox.run("text --resume game.json --json", "").lines()[0]["state"], played[2]["state"]);
    assert!(sandbox.run("text --resume game.json", "").output.contains("| F | W |"));
}

#[test]
#[cfg(feature = "window")]
fn the_editor_names_the_fault_in_a_file_before_it_needs_a_display() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("bad.toml"), "rules = 'skirmish'\nsize = 1").unwrap();
    sandbox.run("edit bad.toml", "").assert_says(1, &["bad.toml, line 2", "`size`"]);
}

#[test]
fn a_shared_code_plays_as_an_argument_or_from_a_file() {
    let sandbox = Sandbox::new();
    let (code, played) =
        (sandbox.run("share the-narrows", "").output, sandbox.run("text the-narrows --seed 1 --json", "").lines());
    fs::write(sandbox.path("chat.txt"), format!("Try this!\n\n{code}")).unwrap();
    for scenario in [code.trim(), "chat.txt"] {
        assert_eq!(sandbox.run(&format!("text {scenario} --seed 1 --json"), "").lines(), played);
    }
}
