//! A War from the title screen, with the game killed at its most awkward moments.

use serde::Deserialize;
use serde_json::{Value, json};

use super::driver::{Probe, Sandbox, Sector, Window, patiently};
use super::engagement::{give_by_keys, rehearse};

/// Its nearest fleet is in reach, gives no prize and is at no starbase, and one is in reach from there.
const SEED: u64 = 7;

/// Where the nearest of these pieces is.
pub fn nearest<'a>(probe: &Probe, pieces: impl Iterator<Item = &'a Value>) -> Sector {
    let [row, col] = probe.place_of(0);
    pieces
        .map(|piece| Sector::deserialize(&piece["at"]).unwrap())
        .min_by_key(|[r, c]| (r - row).abs().max((c - col).abs()))
        .unwrap()
}

/// Kills the game once it has saved, starts it again, and continues.
pub fn restart<'a>(mut window: Window<'a>, sandbox: &'a Sandbox) -> Window<'a> {
    let before = window.at_rest().scene;
    let is_saved =
        |text: &String| serde_json::from_str::<Value>(text).is_ok_and(|record| record["present"]["scene"] == before);
    patiently(|| sandbox.files("home/autosaves").values().any(is_saved).then_some(())).expect("the game is saved");
    drop(window);
    let mut window = Window::open(sandbox, "");
    window.click("Continue");
    assert_eq!(window.at_rest().scene, before);
    window
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_war_goes_from_the_title_through_a_battle_a_reward_and_a_starbase_and_continues_after_each() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, "");
    window.click("The War");
    window.click("Escort");
    window.click("Random");
    window.type_text(&SEED.to_string());
    window.click("Launch");
    let map = window.at_rest();
    assert_eq!(
        json!([map.ship(0).unwrap()["class"], map.scene["war"]["ledger"]["level"]]),
        json!(["federation", "cadet"]),
        "the escort is not earned"
    );

    let [row, col] = nearest(&map, map.scene["war"]["fleets"].as_array().unwrap().iter());
    let (steps, end) = rehearse(&sandbox, &format!("war --level cadet --seed {SEED}"), &[&format!("warp {row} {col}")]);
    let chosen = window.double_click(map.sector([row, col]).centre(), 60);
    assert_eq!(chosen.scene, map.scene, "a double click only chooses");
    window.click("Warp");
    window.at_rest();
    give_by_keys(&mut window, &steps[..2]);
    let mut window = restart(window, &sandbox);
    give_by_keys(&mut window, &steps[2..]);
    assert_eq!(window.until("the reward", |probe| probe.shows("Reward 1")).scene["war"], end["war"]);

    let mut window = restart(window, &sandbox);
    let module = end["war"]["ledger"]["offers"][0]["choices"][0]["module"].clone();
    for _ in end["war"]["ledger"]["offers"].as_array().unwrap() {
        window.click("Reward 1");
        window.at_rest();
    }
    let mut map = window.at_rest();
    let base = nearest(
        &map,
        map.scene["war"]["places"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|place| ["anchor", "bastion", "compass"].contains(&place["site"].as_str().unwrap())),
    );
    window.click_sector(base);
    map = window.click_sector(base);
    // The sheet's first control is its way back to the map, and the next is the first module.
    window.click(&map.controls[1].0);
    assert_eq!(window.at_rest().scene["war"]["ledger"]["hold"].as_array().unwrap().len(), 1);

    let mut window = restart(window, &sandbox);
    window.click("See the map");
    window.click("Back to the choice");
    window.press("Return");
    let probe = window.at_rest();
    assert_eq!(
        json!([probe.scene["turn"]["number"], probe.scene["turn"]["awaiting"], probe.scene["war"]["ledger"]["hold"]]),
        json!([3, "course", [module]])
    );

    window.press("F12");
    window.click("World");
    window.click("Resources");
    window.click("The War's map");
    assert!(window.now().controls.iter().any(|(label, _)| label.starts_with("Anchor")), "the map is entities");
    window.press("F12 0 y");
    window.until_dialog("end");
    window.click("Title screen");
    window.click("The War");
    for tab in ["War of the day", "Past Wars", "Guide"] {
        window.click(tab);
    }
    assert!(window.now().shows("Unknown") && sandbox.files("home/wars").len() == 1);
    window.assert_no_panic();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_war_is_not_restarted_unasked_and_is_one_click_away_after_another_game() {
    let sandbox = Sandbox::new();
    sandbox.write("home/autosaves/war.json", include_str!("../../fixtures/version-2-games/war-at-action.json"));
    let mut window = Window::open(&sandbox, "");
    let battle = window.click("Continue").scene;
    window.click("Menu");
    assert_eq!(window.click("Restart").dialog(), Some("restart"));
    assert_eq!(window.press("Return").scene, battle, "the safe answer comes first");
    window.click("Title screen");

    for label in ["Duel", "Launch", "Hold"] {
        window.click(label);
        window.at_rest();
    }
    for way_back in [&["Back to the War"][..], &["The War", "Resume"]] {
        window.click("Menu");
        window.click("Title screen");
        way_back.iter().for_each(|label| _ = window.click(label));
        assert_eq!(window.at_rest().scene, battle);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_mod_in_the_home_is_offered_and_its_war_continues_without_the_folder() {
    let sandbox = Sandbox::new();
    crate::mods::copy_example(&sandbox.path("home/mods/lances"));
    sandbox.write("home/mods/lances/war.toml", "probes = 7");
    let mut window = Window::open(&sandbox, "");
    for label in ["The War", "Mod", "lances", "Launch"] {
        window.click(label);
    }
    let map = window.at_rest();
    assert_eq!(map.scene["war"]["ledger"]["probes"], 7);
    window.click_sector(map.place_of(0));
    window.click("Wait");
    std::fs::remove_dir_all(sandbox.path("home/mods")).unwrap();
    restart(window, &sandbox).assert_no_panic();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_autopilot_takes_a_war_only_after_asking_and_flies_on_past_a_signals_gift() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, &format!("play war --seed {SEED} --rank 12"));
    let start = window.at_rest();
    assert_eq!(window.click("Auto").dialog(), Some("autopilot"));
    window.press("Escape");
    assert_eq!((window.at_rest().steps, window.now().marks), (start.steps, start.marks));
    window.press("a y");
    let battle = window.until("its first battle", |probe| !probe.scene["engagement"].is_null());
    assert_eq!(
        (&battle.marks["autopilot"], &battle.scene["war"]["ledger"]["history"]["modules_met"]),
        (&json!(true), &json!(["transwarp"]))
    );
}
