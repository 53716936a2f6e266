//! Battles as parts: built in code, begun from a given ship, and handing back a result.

use super::harness::{Game, skirmish};
use crate::record::Verified;
use crate::rules::{BorgAdaptation, Class, Outcome, Parts, Rules, Tactic};
use crate::scenario::{CustomBattle, Scenario, ScenarioFile, ShipEntry, builtins};
use crate::tactics::Captain;

#[test]
fn every_built_in_scenario_is_the_same_game_when_written_out_again() {
    for builtin in builtins() {
        let file: ScenarioFile = toml::from_str(&builtin.scenario.source).unwrap();
        let rebuilt = file.build("copy").unwrap();
        let description =
            |scenario: &Scenario| format!("{:?}", (&scenario.name, &scenario.briefing, scenario.par, &scenario.tips));
        assert_eq!(description(&rebuilt), description(&builtin.scenario));
        assert_eq!(Game::of(rebuilt.into(), 3).record.present, Game::from_source(builtin.id, 3).record.present);
    }
}

/// Its score table is known by its text.
#[test]
fn hunted_is_written_as_it_was_released() {
    let enemies = ["klingon", "jemhadar", "borg"]
        .map(|class| format!("\n[[ship]]\nclass = \"{class}\"\ncount = 1\ntactic = \"hunt\"\n"));
    let released = "name = \"Hunted\"\nrules = \"skirmish\"\nsize = 10\n\
        briefing = \"They know where you are, and they are coming.\"\n\n\
        [[ship]]\nclass = \"federation\"\nplayer = true\nat = [0, 0]\n";
    assert_eq!(CustomBattle::classic(true).scenario().unwrap().source, released.to_owned() + &enemies.concat());
}

#[test]
fn text_set_in_code_stays_text() {
    let name = "\"\"\" \\ '''[[ship]] 🖖";
    let file = ScenarioFile::new(Rules::Duel, name).ships([ShipEntry::player(Class::named("fighter").unwrap())]);
    assert_eq!(file.build("odd").unwrap().name, name);
}

#[test]
fn the_ship_that_one_battle_hands_back_starts_the_next() {
    let ships = [
        "class = 'federation', damage = 150, add = ['borg_adaptation', 'cloak'], remove = ['shield_regeneration']",
        "class = 'jemhadar', damage = 100",
    ];
    let mut first = Game::from_source(&skirmish(&ships, "size = 2"), 1);
    let result = first.fly(Captain::Reckless, 50).record.result();
    assert_eq!((result.outcome(), result.turns, result.enemies_left), (Some(Outcome::Won), 3, 0));

    let enemy = ShipEntry::enemy(Class::named("klingon").unwrap(), Tactic::Hunt);
    let file = ScenarioFile::new(Rules::Skirmish, "Next").ships([ShipEntry::player(result.ship.unwrap()), enemy]);
    let mut second = Game::of(file.build("next").unwrap().into(), 2);
    let forgetful =
        Parts { borg_adaptation: Some(BorgAdaptation::default()), last_seen: None, ..first.ship(0).parts.clone() };
    assert_eq!((&second.record.opening.ships[0].parts, forgetful.hull_now()), (&forgetful, 400 - 100 - 75));
    assert_eq!(second.fly(Captain::Reckless, 20).record.verify(), Ok(Verified::Whole));
}

#[test]
fn parts_that_make_no_ship_are_refused_with_the_reason() {
    let hull = "hull = { now = 5, max = 5 }";
    for (parts, reason) in [
        ("cloak = { engaged = true }".into(), "it needs Hull"),
        (format!("{hull}, transwarp_range = 0"), "its range is 0"),
        (format!("{hull}, energy = {{ now = 1, max = 1 }}"), "it cannot have Energy in skirmish"),
        (format!("{hull}, invulnerable = {{}}"), "`invulnerable` in `parts`"),
        (format!("{hull}, wings = 2"), "unknown key `wings`"),
    ] {
        let source = skirmish(&[&format!("class = 'borg', parts = {{ {parts} }}")], "");
        let message = Scenario::parse("ship.toml", &source).unwrap_err().to_string();
        assert!(message.starts_with("ship.toml, line 2") && message.contains(reason), "{message}");
    }
}
