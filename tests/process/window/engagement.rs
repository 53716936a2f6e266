//! Whole Engagements by clicks and by keys, and what quick hands do to one.

use serde_json::{Value, json};

use super::driver::{Probe, Sandbox, Sector, TextGame, Window};

const SEED: u64 = 4;
const COMPASS: [&str; 9] = ["sw", "s", "se", "w", "", "e", "nw", "n", "ne"];

/// One of the ace's orders, with the sector that it works on.
pub struct Step {
    verb: String,
    digit: usize,
    target: Sector,
}

impl Step {
    /// For keys, which need no sector.
    pub fn of(order: &str) -> Self {
        let (verb, way) = order.split_once(' ').unwrap_or((order, ""));
        Self { verb: verb.into(), digit: keypad_digit(way), target: Sector::default() }
    }
}

/// Follows the hint through a battle in text mode, after any orders that lead to it. Returns its orders and its last state.
pub fn rehearse(sandbox: &Sandbox, game: &str, approach: &[&str]) -> (Vec<Step>, Value) {
    let mut text = TextGame::start(sandbox, game);
    approach.iter().for_each(|order| text.give(order));
    (follow_hints(&mut text), text.state().clone())
}

/// For as long as it is the cruiser's go.
pub fn follow_hints(text: &mut TextGame) -> Vec<Step> {
    let mut steps = Vec::new();
    while text.state()["awaiting"] == "action" {
        let order = text.follow_hint();
        let mut places = text.line["events"].as_array().unwrap().iter().flat_map(|event| [&event["to"], &event["at"]]);
        let target = places.find_map(|at| serde_json::from_value(at.clone()).ok()).unwrap_or_default();
        steps.push(Step { target, ..Step::of(&order) });
    }
    steps
}

pub fn keypad_digit(way: &str) -> usize {
    1 + COMPASS.iter().position(|name| *name == way).unwrap()
}

fn assert_same_end(window: &Probe, state: &Value) {
    let (turn, engagement) = (&window.scene["turn"], &window.scene["engagement"]);
    assert_eq!(state["outcome"], "won");
    assert_eq!(
        json!([turn["ending"], turn["number"], engagement["resolve"], engagement["deeds"], window.place_of(0)]),
        json!([state["ending"], state["turn"], state["resolve"], state["deeds"], state["ships"][0]["at"]])
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_engagement_is_won_by_clicks_just_as_in_text_mode() {
    let sandbox = Sandbox::new();
    let (steps, end) = rehearse(&sandbox, &format!("engagement --seed {SEED}"), &[]);
    let mut window = Window::open(&sandbox, "");
    window.click("Engagement");
    window.click("Random");
    window.type_text(&SEED.to_string());
    window.click("Launch");
    window.at_rest();
    for (index, Step { verb, target, .. }) in steps.iter().enumerate() {
        let label = verb[..1].to_uppercase() + &verb[1..];
        match verb.as_str() {
            "move" => drop(window.click_sector(*target)),
            "shields" => drop(window.click(&label)),
            "end" => drop(window.click("End turn").shows("End anyway").then(|| window.click("End anyway"))),
            // The action and the target can be chosen in either order.
            _ if index % 2 == 0 => drop((window.click(&label), window.click_sector(*target))),
            _ => drop((window.click_sector(*target), window.click(&format!("{label} it")))),
        }
        assert_eq!(window.at_rest().refusal, None);
    }
    assert_same_end(&window.until_dialog("end"), &end);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_engagement_is_won_by_keys_just_as_in_text_mode() {
    let sandbox = Sandbox::new();
    let (steps, end) = rehearse(&sandbox, &format!("engagement --seed {SEED}"), &[]);
    let mut window = Window::open(&sandbox, &format!("play engagement --seed {SEED}"));
    window.at_rest();
    give_by_keys(&mut window, &steps);
    assert_same_end(&window.until_dialog("end"), &end);
}

pub fn give_by_keys(window: &mut Window, steps: &[Step]) {
    for Step { verb, digit, .. } in steps {
        let keys = match verb.as_str() {
            "move" => digit.to_string(),
            "phasers" => format!("f {digit}"),
            "torpedo" => format!("t {digit}"),
            "push" => format!("p {digit}"),
            "pull" => format!("g {digit}"),
            "board" => format!("b {digit}"),
            "shields" => "s Return".into(),
            _ => "e".into(),
        };
        let asked = window.press(&keys);
        if asked.shows("End anyway") {
            window.until("time to reconsider", |probe| probe.seconds > asked.seconds + 0.4);
            window.press("e");
        }
        let probe = window.until("the hands to pause", |probe| !probe.in_burst && !probe.busy);
        assert_eq!(probe.refusal, None);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_first_lesson_forgives_an_early_end_and_a_double_tap_and_leads_to_the_second() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, "");
    window.choose("Start here");
    window.at_rest();
    let asked = window.send("key e e", 2);
    assert!(asked.shows("End anyway") && asked.ending().is_null(), "ending now would lose");
    window.press("Escape p Return");
    assert_eq!(window.at_rest().place_of(1), [1, 3]);
    window.press("z");
    assert_eq!(window.at_rest().place_of(1), [2, 2]);

    window.press("p Return");
    window.at_rest();
    window.send("key e e e", 3);
    let probe = window.until("the hands to pause", |probe| !probe.in_burst && !probe.busy);
    assert_eq!((&probe.scene["turn"]["number"], probe.ending()), (&json!(2), &Value::Null));

    window.press("9 p 8");
    window.at_rest();
    window.press("e");
    assert_eq!(window.until_dialog("end").ending(), "survived");
    window.click("Next lesson");
    assert_eq!(window.at_rest().ship(1).unwrap()["class"], "borg");
    assert_eq!(sandbox.files("home/progress").len(), 1);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn backspace_undoes_a_move_but_not_from_behind_a_dialog() {
    let sandbox = Sandbox::new();
    let ships =
        "{ class = 'federation', player = true, at = [4, 4] }, { class = 'klingon', at = [0, 0], tactic = 'hold' }";
    let mut window = Window::play(&sandbox, &format!("rules = 'engagement'\nship = [{ships}]"));
    window.at_rest();
    window.click_sector([4, 5]);
    window.press("Escape BackSpace Escape");
    assert_eq!(window.at_rest().place_of(0), [4, 5]);
    window.press("BackSpace");
    assert_eq!(window.at_rest().place_of(0), [4, 4]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_shot_that_would_destroy_the_prize_must_be_given_twice() {
    let sandbox = Sandbox::new();
    let ships = "{ class = 'federation', player = true, at = [4, 4] }, \
        { class = 'drone', at = [4, 5], tactic = 'hold', marked = true }";
    let source = format!("rules = 'engagement'\nobjective = 'capture'\nturns = 5\nship = [{ships}]");
    let mut window = Window::play(&sandbox, &source);
    window.at_rest();
    window.press("f l");
    assert_eq!(window.at_rest().scene["turn"]["ending"], Value::Null);
    window.press("f l");
    assert_eq!(window.at_rest().scene["turn"]["ending"], "prize_destroyed");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_direction_typed_with_a_refused_action_is_not_a_move() {
    let sandbox = Sandbox::new();
    let ships = "{ class = 'federation', player = true, at = [4, 4], torpedoes = 0 }, \
        { class = 'klingon', at = [4, 7], tactic = 'hold' }";
    let mut window = Window::play(&sandbox, &format!("rules = 'engagement'\nship = [{ships}]"));
    window.at_rest();
    window.send("key t l", 2);
    let probe = window.at_rest();
    assert_eq!((probe.place_of(0), probe.refusal.is_some()), ([4, 4], true));
    window.press("l");
    assert_eq!(window.at_rest().place_of(0), [4, 5]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_far_sector_is_reached_by_a_second_click_and_one_out_of_reach_is_refused() {
    let sandbox = Sandbox::new();
    let ships = "ship = [{ class = 'federation', player = true, at = [3, 0] }, { class = 'klingon', at = [7, 7] }]";
    let mut window = Window::play(&sandbox, &format!("rules = 'engagement'\n{ships}"));
    window.at_rest();
    assert!(window.click_sector([3, 5]).refusal.is_some_and(|reason| reason.contains("cannot get there")));
    assert_eq!(window.click_sector([3, 3]).place_of(0), [3, 0]);
    assert!(window.press("e").shows("End anyway"), "the way is only shown, so it is not dropped unasked");
    window.click_sector([2, 3]);
    assert!(window.click_sector([3, 3]).shows("Click again"));
    window.click_sector([3, 3]);
    let arrived = window.at_rest();
    assert_eq!((arrived.place_of(0), &arrived.parts()["power"]["now"]), ([3, 3], &json!(1)));
}
