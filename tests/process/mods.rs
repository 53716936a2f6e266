//! `--mod` and `guide`, as a script sees them.

use std::fs;
use std::path::Path;

use super::sandbox::Sandbox;

pub fn copy_example(to: &Path) {
    fn copy(from: &Path, to: &Path) {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            let target = to.join(entry.file_name());
            if entry.path().is_dir() {
                copy(&entry.path(), &target);
            } else {
                fs::copy(entry.path(), target).unwrap();
            }
        }
    }
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/mod"), to);
}

fn with_example() -> Sandbox {
    let sandbox = Sandbox::new();
    copy_example(&sandbox.path("lances"));
    sandbox
}

#[test]
fn the_guide_lists_everything_with_a_key_and_a_text_and_a_mod_adds_to_it() {
    let sandbox = with_example();
    let [usual, modded] =
        ["guide --json", "guide --json --mod lances"].map(|command| sandbox.run(command, "").lines().remove(0));
    let count = |guide: &serde_json::Value, section: &str| guide[section].as_array().unwrap().len();
    for (section, added) in
        [("items", 1), ("ships", 0), ("enemies", 1), ("hazards", 0), ("signals", 1), ("ranks", 0), ("medals", 0)]
    {
        assert_eq!(count(&modded, section), count(&usual, section) + added, "{section}");
        assert!(
            modded[section].as_array().unwrap().iter().all(|row| row["key"].is_string() && row["text"].is_string())
        );
    }
    assert!(usual["items"].as_array().unwrap().iter().all(|item| item.get("pack").is_some()));
    assert!(sandbox.run("guide --mod lances", "").output.contains("Ion lance (ion_lance)\n  1 power: do 1 damage"));
}

#[test]
fn a_modded_record_resumes_and_verifies_without_its_folder() {
    let sandbox = with_example();
    let battle = "rules = 'engagement'\nship = [{ class = 'federation', player = true, at = [2, 0], add = ['ion_lance'] }, \
        { class = 'harrier', at = [2, 4], tactic = 'hold' }]";
    fs::write(sandbox.path("battle.toml"), battle).unwrap();
    sandbox.run("text battle.toml", "").assert_says(1, &["battle.toml", "ion_lance"]);
    assert_eq!(sandbox.run("check battle.toml --mod lances", "").status, Some(0));
    let played = sandbox.run("text battle.toml --mod lances --json --record game.json", "use ion_lance 2 4\n").lines();
    assert_eq!(played[1]["state"]["ships"][1]["at"], serde_json::json!([2, 3]));
    fs::remove_dir_all(sandbox.path("lances")).unwrap();
    assert!(sandbox.run("verify game.json", "").output.contains("is verified"));
    assert_eq!(sandbox.run("text --resume game.json --json", "").lines()[0]["state"], played[1]["state"]);
}

#[test]
fn check_takes_a_mod_by_path_or_by_name_and_names_its_fault() {
    let sandbox = with_example();
    copy_example(&sandbox.path("home/mods/kept"));
    for command in ["check --mod lances", "check lances", "check --mod kept"] {
        assert!(sandbox.run(command, "").output.contains("is a valid mod"), "{command}");
    }
    let items = fs::read_to_string(sandbox.path("lances/items.toml")).unwrap();
    fs::write(sandbox.path("lances/items.toml"), items.replace("use ion_lance 2 4", "use ion_lance 0 0")).unwrap();
    sandbox.run("check lances", "").assert_says(1, &["items.toml, line 2", "in its example", "is refused"]);
    fs::write(sandbox.path("lances/items.toml"), items.replace("\"pull\"", "\"tug\"")).unwrap();
    sandbox.run("sim war --mod lances", "").assert_says(1, &["items.toml, line 8", "tug"]);
    sandbox.run("text skirmish --mod kept", "").assert_says(2, &["--mod", "skirmish"]);
    sandbox.run("text war --mod missing", "").assert_says(1, &["missing"]);
}

#[test]
fn verify_says_that_an_older_war_was_played_under_earlier_rules() {
    let sandbox = Sandbox::new();
    let frozen = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/version-2-games/war-at-course.json");
    fs::copy(frozen, sandbox.path("war.json")).unwrap();
    let verified = sandbox.run("verify war.json", "");
    assert!(
        verified.status == Some(0) && verified.output.contains("earlier rules (revision 1)"),
        "{}",
        verified.output
    );
    sandbox.run("text --resume war.json --record war.json", "wait\n");
    assert!(sandbox.run("verify war.json", "").output.contains("The 1 since give"));
}
