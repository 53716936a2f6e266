//! The editor.

use serde_json::json;

use super::driver::{Probe, Sandbox, Sector, Window, patiently};

const HAND_WRITTEN: &str = "# By hand\nrules = 'skirmish'\nsize = 8 # roomy\n\
    ship = [{ class = 'federation', player = true, at = [0, 0] }, { class = 'starship', at = [5, 5] }]\n";

fn drag(window: &mut Window, from: Sector, to: Sector) -> Probe {
    let board = window.now();
    window.drag(board.sector(from).centre(), board.sector(to).centre())
}

fn text_of(sandbox: &Sandbox, name: &str) -> String {
    std::fs::read_to_string(sandbox.path(name)).unwrap()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_battle_is_built_played_returned_to_saved_and_reopened() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, "");
    window.click("Editor");
    window.click("Asteroid");
    drag(&mut window, [7, 0], [7, 3]);
    window.click("Star");
    window.click_sector([0, 0]);
    window.press_with_ctrl("z");
    window.click("Classes");
    window.click("New class");
    window.click("Like Borg cube");
    window.click("New Borg");
    window.click_sector([4, 6]);
    window.click("Ship's name");
    window.type_text("locutus");
    window.click("Hull up");
    window.click("Tactic");
    window.press("Down Return");
    window.click("Select");
    drag(&mut window, [5, 2], [6, 1]);
    window.click("Battle");
    window.click("Objective");
    window.click("Capture");
    assert_eq!(window.press("F5").screen, "editor");
    window.until_says("needs exactly one ship with Marked switched on");
    window.click("Undo");
    window.until_says("wins in 50");

    window.press("F5");
    let played = window.at_rest();
    let own = played.ship(2).unwrap();
    assert_eq!(
        json!([
            played.place_of(0),
            own["class"],
            own["parts"]["name"],
            own["parts"]["tactic"],
            own["parts"]["hull"]["max"],
            played.scene["terrain"].as_array().unwrap().len()
        ]),
        json!([[6, 1], "class_1", "locutus", "hold", 6, 5])
    );
    window.press("8");
    assert!(window.press("F5").shows("Unsaved") && sandbox.files("home/autosaves").is_empty());
    window.press_with_ctrl("s");
    assert_eq!(window.click("Close").screen, "title");
    assert!(text_of(&sandbox, "home/scenarios/New battle.toml").contains("name = \"locutus\""));
    assert!(sandbox.files("home/drafts").is_empty());

    window.click("Editor");
    window.click("Open");
    window.click("New battle");
    window.press("F5");
    assert_eq!(window.at_rest().scene, played.scene);
    window.assert_no_panic();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_number_counts_as_it_is_typed_and_a_list_opens_on_what_is_chosen() {
    let sandbox = Sandbox::new();
    let source = format!("turns = 5\nobjective = 'survive'\n{HAND_WRITTEN}");
    sandbox.write("mine.toml", &source);
    let mut window = Window::open(&sandbox, "edit mine.toml");
    window.click("Last turn");
    window.type_text("34");
    window.press_with_ctrl("s");
    assert_eq!(text_of(&sandbox, "mine.toml"), source.replace("turns = 5", "turns = 34"));
    window.press_with_ctrl("z");
    window.press("Return");
    assert!(window.click("Objective").focus_is_on("Survive"));
    window.press("Return");
    window.press_with_ctrl("s");
    assert_eq!(text_of(&sandbox, "mine.toml"), source);

    window.click("Board size");
    window.type_text("12");
    assert_eq!(window.press("F5").scene["galaxy"]["size"], 12);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn unsaved_work_outlasts_a_crash_and_closing_the_window_asks_first() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.toml", HAND_WRITTEN);
    let mut window = Window::open(&sandbox, "edit mine.toml");
    window.click("Board size up");
    patiently(|| sandbox.files("home/drafts").into_values().next()).unwrap();
    drop(window);

    let mut window = Window::open(&sandbox, "edit mine.toml");
    assert!(window.press("F5").scene["galaxy"]["size"] == 9 && text_of(&sandbox, "mine.toml") == HAND_WRITTEN);
    window.press_close_button();
    window.until("the question", |probe| probe.settled && probe.focus_is_on("Save them"));
    window.send_last("key Return");
    window.assert_exits_cleanly();
    assert_eq!(text_of(&sandbox, "mine.toml"), HAND_WRITTEN.replace("size = 8", "size = 9"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_change_outside_is_read_or_asked_about_and_a_battle_goes_through_the_clipboard() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.toml", HAND_WRITTEN);
    let mut window = Window::open(&sandbox, "edit mine.toml");
    sandbox.write("mine.toml", &HAND_WRITTEN.replace("size = 8", "size = 7"));
    window.until_says("Board size: 7");
    window.click("Board size down");
    sandbox.write("mine.toml", &HAND_WRITTEN.replace("size = 8", "size = 12"));
    window.click("Keep mine");
    window.click("Save");
    let kept = HAND_WRITTEN.replace("size = 8", "size = 6");
    assert_eq!(text_of(&sandbox, "mine.toml"), kept);

    window.click("Copy");
    assert!(window.clipboard().starts_with("TWBATTLE1"));
    window.click("Open");
    window.click("The Narrows");
    window.press_with_ctrl("v");
    window.click("Edit it");
    assert!(window.until_says("Board size: 6").shows("Unsaved"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_slow_forecast_leaves_the_window_taking_orders() {
    // Its exact odds would take minutes.
    let places = (0..9).flat_map(|row| (0..9).map(move |col| (row, col))).filter(|(row, col)| (row + col) % 2 == 1);
    let enemies = places.zip(1..).map(|((row, col), number)| {
        format!(
            "{{ class = 'starship', tactic = 'hold', hull = 1000000, at = [{row}, {col}], damage = [0, {}] }}",
            1_000_000 - number
        )
    });
    let player = "{ class = 'federation', player = true, hull = 1000000, shields = 1000000, at = [2, 2], range = 9, damage = [0, 1000000] }";
    let sandbox = Sandbox::new();
    let mut window = Window::play(
        &sandbox,
        &format!("rules = 'skirmish'\nsize = 9\nship = [{player}, {}]", enemies.collect::<Vec<_>>().join(", ")),
    );
    let waiting = window.until("a frame drawn meanwhile", |probe| probe.shows("Working out the odds…"));
    assert!(window.press("5").steps > waiting.steps);
}
