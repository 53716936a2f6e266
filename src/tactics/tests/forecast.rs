//! The forecast's figures, its words, and what it must not give away.

use serde_json::Value;

use crate::console::{self, Format};
use crate::record::Record;
use crate::rules::{Order, Sector, ShipId, bare_world};
use crate::tactics::forecast::{self, MoveRisk, percent};
use crate::tests::harness::{Game, assert_close, setup, skirmish};

const PLAYER: &str = "class = 'federation', at = [1, 1]";
const JEMHADAR: &str = "class = 'jemhadar', at = [1, 2], tactic = 'hold'";

fn risk_at(game: &mut Game, row: i32, col: i32) -> MoveRisk {
    forecast::moves(&game.view()).into_iter().find(|risk| risk.at == Sector::new(row, col)).unwrap()
}

fn json_lines(source: &str, input: &str) -> Vec<Value> {
    let mut output = Vec::new();
    let record = Record::begin(setup(source, 7), &mut bare_world());
    console::play(record, None, Format::Json { is_fair: false }, input.as_bytes(), &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_fresh_jemhadar_has_the_rulebooks_odds() {
    let mut game = Game::from_source(&skirmish(&[PLAYER, JEMHADAR], ""), 1);
    assert_close(risk_at(&mut game, 1, 1).death, 1600.0 / 5607.0);
    assert_eq!(risk_at(&mut game, 1, 0).death, 0.0);
    game.order(Order::Pass);
    let odds = forecast::attacks(&game.view()).remove(0);
    assert_close(odds.kill, 481.0 / 801.0);
    assert_close(odds.death, 1600.0 / 5607.0);
    assert_eq!((odds.target, odds.needed_roll, odds.both), (ShipId(1), Some(400), 0.0));
    assert_eq!(
        odds.working,
        [
            "Torpedo strips its 4000 shields",
            "You roll 80–880 at hull 400",
            "Kills on 400+: 481 of 801 rolls",
            "Jem'Hadar rolls 200–800 if alive",
            "  bypassing your shields",
            "Fatal on 400+: 5 of 7 rolls"
        ]
    );
}

#[test]
fn a_torpedo_not_fired_is_not_counted() {
    let mut game = Game::from_source(&skirmish(&[PLAYER, JEMHADAR], ""), 1);
    game.order(Order::Pass);
    game.order(Order::Pass);
    let odds = forecast::attacks(&game.view()).remove(0);
    assert_eq!((odds.kill, odds.needed_roll), (0.0, None));
    assert_close(odds.death, 5.0 / 7.0);
}

#[test]
fn adaptation_raises_the_roll_that_is_needed() {
    let player = "class = 'federation', at = [1, 1], damage = 400";
    let mut game = Game::from_source(&skirmish(&[player, "class = 'borg', at = [1, 2], tactic = 'hold'"], ""), 1);
    for order in [Order::Pass, Order::Torpedo(Sector::new(1, 2)), Order::Phasers(Sector::new(1, 2))] {
        game.order(order);
    }
    let odds = risk_at(&mut game, 1, 1).odds.remove(0);
    assert_eq!(odds.needed_roll, None, "400 hull is left, and 400 now does 300");
    assert!(odds.working.contains(&"It has adapted: 75% gets through".to_owned()));
}

#[test]
fn a_cloaked_ship_is_a_worst_case_wherever_it_could_be_and_nowhere_else() {
    let player = "class = 'starship', at = [5, 5], shields = 0";
    let mut game = Game::from_source(&skirmish(&[player, "class = 'klingon', at = [5, 8]"], ""), 3);
    assert!(forecast::moves(&game.view()).iter().all(|risk| risk.worst_case.is_some()), "it has never been seen");
    let seen = game.ship(1).at;
    game.sit_out_turn();
    let risks = forecast::moves(&game.view());
    assert!(risks.iter().any(|risk| risk.worst_case.is_some()) && risks.len() == 9);
    for risk in risks {
        assert_eq!((risk.death, risk.odds.len()), (0.0, 0));
        assert_eq!(risk.worst_case, (risk.at.steps_to(seen) <= 2).then_some(481.0 / 801.0));
    }
}

#[test]
fn no_more_hidden_ships_are_supposed_than_there_is_room_for() {
    let ships = ["class = 'starship', at = [0, 0], shields = 0", "class = 'klingon', count = 5, damage = 150"];
    let worst = |stars| risk_at(&mut Game::from_source(&skirmish(&ships, stars), 1), 0, 0).worst_case;
    assert_eq!(worst(""), Some(1.0));
    assert_eq!(worst("star = [{ at = [1, 1] }]"), Some(0.0));
}

#[test]
fn the_largest_rolls_are_exact_and_their_lines_still_short() {
    let huge = "hull = 1000000, shields = 0, damage = [1, 1000000]";
    let ships = [
        format!("class = 'starship', at = [0, 0], {huge}"),
        format!("class = 'jemhadar', at = [0, 1], tactic = 'hold', {huge}, add = ['first_strike']"),
        format!("class = 'jemhadar', at = [1, 0], tactic = 'hold', {huge}, add = ['first_strike']"),
    ];
    let risk = risk_at(&mut Game::from_source(&skirmish(&ships.each_ref().map(String::as_str), ""), 1), 0, 0);
    // Two such rolls fall short of a million in 999,999 × 999,998 / 2 ways.
    assert_close(risk.death, 1.0 - 999_999.0 * 999_998.0 / 2e12);
    assert!(risk.odds.iter().flat_map(|odds| &odds.working).all(|line| line.chars().count() < 45));
}

#[test]
fn asking_changes_nothing_in_any_game() {
    for (scenario, order) in [("skirmish", "pass\n"), ("duel", "pass\n"), ("patrol", "repair 1\n")] {
        let plain = json_lines(scenario, &order.repeat(6));
        let asked = json_lines(scenario, &format!("forecast\nhint\n{order}").repeat(6));
        assert_eq!(asked.iter().step_by(3).collect::<Vec<_>>(), plain.iter().collect::<Vec<_>>());
        for pair in asked.windows(2).step_by(3) {
            assert_eq!(pair[1]["state"], pair[0]["state"]);
            assert!(pair[1]["refused"].is_null() && !pair[1]["forecast"].is_null());
        }
    }
}

#[test]
fn json_lists_each_adjacent_enemy_at_an_attack_prompt() {
    let source = skirmish(&[PLAYER, JEMHADAR, "class = 'starship', at = [5, 5], tactic = 'hold'"], "");
    let forecast = json_lines(&source, "pass\nforecast\n").remove(2)["forecast"].take();
    assert_eq!((forecast.as_array().unwrap().len(), &forecast[0]["target"]), (1, &Value::from(1)));
    assert_close(forecast[0]["kill"].as_f64().unwrap(), 481.0 / 801.0);
    assert_close(forecast[0]["death"].as_f64().unwrap(), 1600.0 / 5607.0);
}

#[test]
fn a_hint_in_text_mode_can_be_typed_back() {
    for scenario in ["skirmish", "duel", "patrol"] {
        let mut input = String::new();
        for _ in 0..8 {
            let asked = json_lines(scenario, &format!("{input}hint\n")).pop().unwrap();
            let Some(text) = asked["text"].as_str() else { break };
            // The second choice, where there is one, is for a sector that proves to be taken.
            input += &format!("{}\n", text.rsplit_once("ype: ").unwrap().1);
        }
        assert!(input.lines().count() > 2);
        assert!(json_lines(scenario, &input).iter().all(|line| line["refused"].is_null()), "{input}");
    }
}

#[test]
fn there_is_no_forecast_of_the_wrong_kind() {
    let mut game = Game::from_source(&skirmish(&[PLAYER, JEMHADAR], ""), 1);
    assert_eq!(forecast::attacks(&game.view()), []);
    game.order(Order::Quit);
    assert_eq!(forecast::moves(&game.view()), []);
    assert_eq!(forecast::moves(&Game::from_source("patrol", 1).view()), []);
}

#[test]
fn a_small_risk_is_never_shown_as_none() {
    assert_eq!([0.0, 1e-9, 0.285, 0.999, 1.0].map(percent), ["0%", "<1%", "28%", ">99%", "100%"]);
}

#[test]
fn a_move_that_cannot_be_fatal_still_shows_what_it_will_cost() {
    let ships = [
        "class = 'federation', at = [0, 0]",
        "class = 'starship', at = [0, 1], tactic = 'hold', hull = 5000, damage = [700, 900]",
    ];
    let view = Game::from_source(&skirmish(&ships, ""), 1).view();
    let hold = forecast::moves(&view).remove(0);
    assert_eq!((hold.death, hold.odds[0].cost().as_deref()), (0.0, Some("about 800 shields")));
}

#[test]
fn a_kill_is_said_to_save_you_only_from_a_shot_that_comes_after_yours() {
    let cost = |source: &str| forecast::moves(&Game::from_source(source, 1).view())[0].odds[0].cost().unwrap();
    let pair = |class: &str| format!("class = '{class}', at = [0, 1], tactic = 'hold', hull = 1");
    let in_skirmish = |enemy: &str| cost(&skirmish(&["class = 'federation', at = [0, 0]", enemy], ""));
    let duel = format!(
        "rules = 'duel'\nship = [{{ class = 'fighter', player = true, at = [0, 0] }}, {{ {} }}]",
        pair("fighter")
    );
    let costs =
        [in_skirmish(&pair("starship")), in_skirmish(&(pair("starship") + ", add = ['first_strike']")), cost(&duel)];
    assert_eq!(costs.map(|cost| cost.contains("less if it dies")), [true, false, false]);
}
