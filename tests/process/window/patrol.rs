//! A short Patrol with every main order in it.

use serde_json::json;

use super::driver::{Probe, Sandbox, Sector, Window};

const THREE_QUADRANTS: &str = r#"
rules = "patrol"
ship = [
    { class = "enterprise", player = true, quadrant = [4, 4], at = [5, 1], shields = 0 },
    { class = "battlecruiser", quadrant = [4, 5], at = [2, 6], energy = 100, tactic = "hold" },
    { class = "battlecruiser", quadrant = [4, 5], at = [7, 7], energy = 100, tactic = "hold" },
    { class = "battlecruiser", quadrant = [6, 3], at = [3, 3], energy = 100, tactic = "hold" },
]
starbase = [{ quadrant = [5, 4], at = [2, 7] }]
"#;

fn warp(window: &mut Window, [row, col]: Sector) -> Probe {
    window.click_on("the chart", |probe| {
        Some(probe.control("Chart")?.at((col as f32 - 0.5) / 8.0, (row as f32 - 0.5) / 8.0))
    });
    window.at_rest()
}

fn raise_shields(window: &mut Window) {
    window.click_on("the shield slider", |probe| Some(probe.control("Shield energy")?.at(0.3, 0.5)));
    assert!(window.at_rest().parts()["shield_energy"].as_f64() > Some(500.0));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_patrol_by_clicks_warps_fires_both_weapons_docks_and_is_won() {
    let sandbox = Sandbox::new();
    let mut window = Window::play(&sandbox, THREE_QUADRANTS);
    raise_shields(&mut window);
    assert_eq!(warp(&mut window, [4, 5]).parts()["quadrant"], json!([4, 5]));

    assert_eq!(window.click_sector([2, 6]).parts()["photon_torpedoes"]["now"], 9);
    window.click("Fire phasers");
    assert_eq!(window.at_rest().scene["voyage"]["tally"]["klingons_left"], 1);

    assert_eq!(warp(&mut window, [5, 4]).parts()["quadrant"], json!([5, 4]));
    let shields = window.now().parts()["shield_energy"].as_f64().unwrap().round();
    let docked = window.click_sector([2, 7]);
    assert!(!docked.parts()["docked"].is_null(), "{:?}", docked.log);
    assert_eq!(docked.parts()["photon_torpedoes"]["now"], 10);

    window.click("Leave");
    assert_eq!(window.at_rest().parts()["shield_energy"], shields);
    warp(&mut window, [6, 3]);
    window.click("Fire phasers");
    let end = window.until_dialog("end");
    assert_eq!(end.ships().len(), 1);
    assert_eq!(end.ending(), "enemies_destroyed");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_typed_order_is_obeyed_and_its_letters_are_not_hotkeys() {
    let sandbox = Sandbox::new();
    let mut window = Window::play(&sandbox, THREE_QUADRANTS);
    window.press("slash");
    assert_eq!(window.type_text("she 400").dialog(), None);
    window.press("Return");
    let after = window.at_rest();
    assert_eq!((after.parts()["shield_energy"].as_f64(), after.steps), (Some(400.0), Some(2)));
}
