//! The live inspector.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::driver::{Point, Probe, Rect, SIZE, Sandbox, Sector, Window};

const NAMED_COMPONENTS: [&str; 5] = ["Hull", "Shields", "Cloak", "TranswarpRange", "BorgAdaptation"];

const SURROUNDED: &str = r#"
rules = "skirmish"
ship = [
    { class = "federation", player = true, at = [4, 4], damage = 100 },
    { class = "borg", at = [4, 5], tactic = "hold", damage = 1 },
    { class = "klingon", at = [4, 3], tactic = "hold", damage = 1 },
]
"#;

/// Clicks a ship, and scrolls through its components from top to bottom.
fn components_of(window: &mut Window, ship: Sector) -> BTreeSet<&'static str> {
    let tabs = window.click_sector(ship).control("Entity").unwrap();
    window.point_at(tabs.at(0.2, 6.0));
    let mut seen = BTreeSet::new();
    for button in [5, 4] {
        let mut earlier = Vec::new();
        loop {
            // The wheel is not counted as an input, so a key that does nothing marks its end.
            let probe = window.send(&format!("click --repeat 3 --delay 1 {button} key F9"), 1);
            seen.extend(NAMED_COMPONENTS.into_iter().filter(|name| probe.shows(name)));
            if std::mem::replace(&mut earlier, probe.controls) == earlier {
                break;
            }
        }
    }
    seen
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_clicked_ship_shows_the_components_that_it_has() {
    let sandbox = Sandbox::new();
    let mut window = Window::play(&sandbox, SURROUNDED);
    // Holding leads to the attack prompt, at which the Klingon can be seen.
    window.press("5 F12");
    let before = window.at_rest();
    assert_eq!(components_of(&mut window, [4, 5]), ["Hull", "Shields", "TranswarpRange", "BorgAdaptation"].into());
    assert_eq!(components_of(&mut window, [4, 3]), ["Hull", "Shields", "Cloak"].into());
    assert_eq!(components_of(&mut window, [4, 4]), ["Hull", "Shields"].into());
    assert_eq!(window.at_rest().steps, before.steps, "a click that picks a ship does not fire at it");
}

fn fire_at_the_borg(window: &mut Window) -> Probe {
    window.press("5");
    window.at_rest();
    window.press("6");
    window.at_rest()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_edited_hull_changes_the_next_turns_result() {
    let sandbox = Sandbox::new();
    let mut window = Window::play(&sandbox, SURROUNDED);
    let unedited = fire_at_the_borg(&mut window);
    assert!(unedited.ship(1).is_some() && unedited.marks["edited"] == false);
    drop(window);

    let mut window = Window::play(&sandbox, SURROUNDED);
    window.press("F12");
    window.click_sector([4, 5]);
    window.click_on("the hull's first field", |probe| Some(probe.control("Fields of Hull")?.at(0.75, 0.25)));
    window.press("1 Return F12");
    let edited = window.at_rest();
    assert_eq!(edited.ship(1).unwrap()["parts"]["hull"]["now"], 1);
    assert_eq!(edited.marks["edited"], true);
    assert_eq!(fire_at_the_borg(&mut window).ship(1), None);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn what_is_placed_can_be_undone_and_the_position_saved_as_a_scenario() {
    let sandbox = Sandbox::new();
    let mut window = Window::play(&sandbox, SURROUNDED);
    let before = window.press("F12");
    window.click("Place");
    window.click("Star");
    let placed = window.click_sector([1, 1]);
    assert_eq!(placed.scene["terrain"][0]["kind"], "star");
    let refused = window.click_sector([4, 4]);
    assert!(refused.shows("Refused") && refused.scene == placed.scene);
    assert_eq!(refused.control("Star"), placed.control("Star"), "a message moves nothing");
    window.click("Undo edit");
    assert_eq!(window.at_rest().scene, before.scene);

    window.click("Borg cube");
    window.click_sector([7, 2]);
    window.click("Save as a scenario");
    let saved = sandbox.files("home/scenarios").into_values().next().unwrap();
    drop(window);
    assert_eq!(Window::play(&sandbox, &saved).at_rest().ships().len(), 4);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_query_lights_its_matches_and_leads_to_their_entities() {
    let sandbox = Sandbox::new();
    let source = SURROUNDED.replace(
        "damage = 1 },\n]",
        "damage = 1 },\n{ class = 'klingon', at = [8, 8], tactic = 'hold', parts = { hull = { now = 9, max = 9 }, cloak = { engaged = true } } }]",
    );
    let mut window = Window::play(&sandbox, &source);
    let lit = |probe: Probe| {
        let labels =
            probe.controls.into_iter().filter_map(|(label, _)| Some(label.strip_prefix("Match: ")?.to_owned()));
        labels.collect::<Vec<_>>()
    };
    window.press("F12");
    assert_eq!(lit(window.click("Query")), [""; 0]);
    window.click("With");
    assert_eq!(lit(window.click("Cloak")), ["4, 3", "8, 8"]);
    window.click("Without");
    assert_eq!(window.press("Escape").dialog(), None, "Esc closes the list, and nothing more");
    window.click("Without");
    assert_eq!(lit(window.click("Shields")), ["8, 8"]);
    window.click("With<Cloak>");
    window.click("Without<Shields>");
    window.click("Search by name or component");
    assert_eq!(lit(window.type_text("borg")), ["4, 5"]);
    assert!(window.click("#1 Borg").shows("Fields of Hull"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_world_on_the_map_can_be_clicked_and_edited_and_the_edit_undone() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, "play war --seed 2");
    window.at_rest();
    let before = window.press("F12").scene;
    let places = before["war"]["places"].as_array().unwrap();
    let index = places.iter().position(|place| place["at"] != before["ships"][0]["at"]).unwrap();
    window.click_sector(serde_json::from_value(places[index]["at"].clone()).unwrap());
    let edited = window.click_on("its last field", |probe| {
        let fields = probe.control("Fields of Place")?;
        Some([(fields.left + 66.0) as i32, (fields.top + fields.height - 6.0) as i32])
    });
    assert_eq!(edited.scene["war"]["places"][index]["has_fallen"], true);
    window.click("Undo edit");
    assert_eq!(window.at_rest().scene, before);
}

/// Commands for xdotool, and how many keys and clicks they are: a click in the panel or on the board, and what is
/// then typed or dragged.
fn random_edit(dice: &mut Xoshiro256PlusPlus, probe: &Probe, body: Rect) -> (String, u32) {
    let is_inside =
        |[x, y]: Point| x as f32 > body.left && y as f32 > body.top && x < SIZE[0] as i32 && y < SIZE[1] as i32;
    let controls: Vec<_> = probe.controls.iter().filter(|(_, rect)| is_inside(rect.centre())).collect();
    let size = probe.scene["galaxy"]["size"].as_i64().unwrap() as i32;
    let [x, y] = match (dice.random_range(0..4), controls.choose(dice)) {
        (0, _) => probe.sector([0; 2].map(|_| dice.random_range(0..size))).centre(),
        (1, _) | (_, None) => body.at(dice.random(), dice.random()),
        (_, Some((label, rect))) if label.starts_with("Fields") => rect.at(dice.random_range(0.5..1.0), dice.random()),
        (_, Some((_, rect))) => rect.centre(),
    };
    // A long component runs on past the foot of the window.
    let [x, y] = [x.min(SIZE[0] as i32 - 1), y.min(SIZE[1] as i32 - 1)];
    let typed =
        ["0", "1", "7 7", "minus 3", "9 9 9 9 9 9 9 9 9 9", "1 e 3 0 8", "n a n", "i n f"].choose(dice).unwrap();
    let click = format!("mousemove {x} {y} mousedown 1");
    match dice.random_range(0..4) {
        // Away from a field the digits are orders, so that the edited game is played too.
        0..=2 if probe.focus.is_some() => (format!("key {typed} Return"), typed.split(' ').count() as u32 + 1),
        1 => (format!("{click} mousemove {} {y} mouseup 1", (x + dice.random_range(-90..40)).max(0)), 1),
        2 => (format!("{click} mouseup 1 mousedown 5 mouseup 5"), 1),
        _ => (format!("{click} mouseup 1"), 1),
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn random_edits_in_every_tab_of_every_game_crash_nothing_and_leave_a_record_that_loads() {
    let (mut dice, mut edited_games) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for game in ["skirmish", "duel", "patrol", "engagement", "versus", "war"] {
        let sandbox = Sandbox::new();
        let mut window = Window::open(&sandbox, &format!("play {game} --seed 2"));
        window.at_rest();
        let tabs = window.press("F12").control("Entity").unwrap();
        let (left, top) = (tabs.left, tabs.top + tabs.height);
        let body = Rect { left, top, width: SIZE[0] as f32 - left - 10.0, height: SIZE[1] as f32 - top - 10.0 };
        for (tab, edits) in [("Overlay", 8), ("Query", 8), ("Place", 25), ("Entity", 60), ("World", 15), ("Turn", 12)] {
            let mut probe = window.click(tab);
            for _ in 0..edits {
                let (commands, inputs) = random_edit(&mut dice, &probe, body);
                probe = window.send(&commands, inputs);
                if probe.dialog().is_some() {
                    probe = window.press("Escape");
                }
            }
            // The first click may only close a list.
            window.click(tab);
        }
        edited_games += u32::from(window.now().marks["edited"] == true);
        window.assert_no_panic();
        drop(window);
        assert_eq!(Window::open(&sandbox, "").now().notices, [""; 0], "{game}");
    }
    assert!(edited_games >= 5, "{edited_games}");
}
