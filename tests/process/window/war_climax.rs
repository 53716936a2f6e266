//! A War's high points in the window: a flagship, a medal, the last stand and a new rank.

use super::driver::{Sandbox, TextGame, Window};
use super::engagement::{Step, give_by_keys};
use super::war::restart;

const SEED: u64 = 1;

/// One stardate of a War that the ace has flown in text mode: the record before it, its course, and its battle's orders.
#[derive(Default)]
struct Leg {
    record: String,
    course: String,
    battle: Vec<String>,
    sinks_flagship: bool,
}

fn rehearse(sandbox: &Sandbox) -> Vec<Leg> {
    let mut text = TextGame::start(sandbox, &format!("war --rank 1 --seed {SEED} --record rehearsal.json"));
    let mut legs = Vec::<Leg>::new();
    while let Some(prompt) = text.state()["awaiting"].as_str().map(String::from) {
        if prompt == "course" {
            let record = std::fs::read_to_string(sandbox.path("rehearsal.json")).unwrap();
            legs.push(Leg { record, course: text.follow_hint(), ..Leg::default() });
        } else {
            let (order, leg) = (text.follow_hint(), legs.last_mut().unwrap());
            leg.battle.extend((prompt == "action").then_some(order));
            leg.sinks_flagship |=
                text.line["events"].as_array().unwrap().iter().any(|event| event["type"] == "withdrew");
        }
    }
    assert_eq!(text.state()["outcome"], "won");
    legs
}

fn sector(words: &[&str]) -> [i32; 2] {
    [words[0], words[1]].map(|number| number.parse().unwrap())
}

fn button_of(key: &str) -> String {
    let table: toml::Table = include_str!("../../../assets/items.toml").parse().unwrap();
    let item = table["item"].as_array().unwrap().iter().find(|item| item["key"].as_str() == Some(key)).unwrap();
    let is_gift = item.get("kind").is_some_and(|kind| kind.as_str() == Some("gift"));
    item.get("short_name").filter(|_| !is_gift).unwrap_or(&item["name"]).as_str().unwrap().into()
}

fn fight(window: &mut Window, orders: &[String]) {
    for order in orders {
        let ["use", key, target @ ..] = &order.split(' ').collect::<Vec<_>>()[..] else {
            give_by_keys(window, &[Step::of(order)]);
            continue;
        };
        let before = window.at_rest().scene;
        // One that is used on the ship itself needs no target.
        if window.click(&button_of(key)).scene == before {
            window.click_sector(sector(target));
        }
        assert_ne!(window.at_rest().scene, before, "{order}");
    }
}

fn fly_into<'a>(sandbox: &'a Sandbox, leg: &Leg) -> Window<'a> {
    sandbox.write("war.json", &leg.record);
    let mut window = Window::open(sandbox, "play --resume war.json");
    let here = window.at_rest().place_of(0);
    let words: Vec<_> = leg.course.split(' ').collect();
    window.click_sector(if words[0] == "wait" { here } else { sector(&words[1..]) });
    window.press("Return");
    window.at_rest();
    window
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_flagship_earns_a_medal_and_a_last_stand_that_outlives_a_restart_opens_the_next_rank() {
    let sandbox = Sandbox::new();
    let legs = rehearse(&sandbox);
    let has_medal = || sandbox.path("home/medals/first_flag.json").exists();

    let flagship = legs.iter().find(|leg| leg.sinks_flagship).unwrap();
    let mut window = fly_into(&sandbox, flagship);
    assert!(!has_medal() && window.now().ships().iter().any(|ship| ship["parts"].get("flagship").is_some()));
    fight(&mut window, &flagship.battle);
    window
        .until("a medal", |probe| has_medal() && probe.controls.iter().any(|(label, _)| label.starts_with("Medal: ")));
    window.assert_no_panic();
    drop(window);

    let last = legs.last().unwrap();
    let mut window = fly_into(&sandbox, last);
    assert_eq!(window.now().scene["engagement"]["is_last_stand"], true);
    let (first_half, second_half) = last.battle.split_at(last.battle.len() / 2);
    fight(&mut window, first_half);
    let mut window = restart(window, &sandbox);
    fight(&mut window, second_half);
    assert!(window.until_dialog("promotion").ending() == "invaders_withdrew");
    window.click("See how it ended");
    window.until("the next rank", |probe| probe.shows("Rank 2, Ensign is open"));

    for label in ["Title screen", "The War", "Rank 2", "Rank 3", "Launch"] {
        window.click(label);
    }
    assert_eq!(window.at_rest().scene["war"]["ledger"]["level"], "ensign", "rank 3 is still closed");
    window.assert_no_panic();
}
