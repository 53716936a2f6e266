//! The live inspector.

use std::collections::BTreeSet;

use super::driver::{Probe, Sandbox, Sector, Window};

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
    let tabs = window.click_sector(ship).control("Ships").unwrap();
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
    // The fields are drawn by reflection and have no labels, so the first one level with the name is taken.
    window.tab_until("Tab", |probe| {
        probe
            .focus
            .zip(probe.control("Hull"))
            .is_some_and(|(field, name)| field.left > name.left && (field.top - name.top).abs() < name.height / 2.0)
    });
    window.press("1 Return F12");
    let edited = window.at_rest();
    assert_eq!(edited.ship(1).unwrap()["parts"]["hull"]["now"], 1);
    assert_eq!(edited.marks["edited"], true);
    assert_eq!(fire_at_the_borg(&mut window).ship(1), None);
}
