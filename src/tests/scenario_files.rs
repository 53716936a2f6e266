//! Reading scenario files, and what a wrong one is told.

use super::harness::{Game, setup};
use super::plan::Plan;
use crate::rules::patrol::ShipSystem;
use crate::rules::{DamageRange, Hull, Quadrant, Scene, Shields, Side};
use crate::scenario::{Scenario, ScenarioError, builtins};

/// Four lines, so that what a test adds begins on line 5.
const SKIRMISH: &str = "rules = 'skirmish'\n[[ship]]\nclass = 'federation'\nplayer = true\n";
const DUEL: &str = "rules = 'duel'\n[[ship]]\nclass = 'fighter'\nplayer = true\n";
const PATROL: &str = "rules = 'patrol'\n[[ship]]\nclass = 'enterprise'\nplayer = true\n";

fn opening(source: &str) -> Scene {
    setup(source, 1).opening().scene
}

/// The error names the file and the line, and has each of the words in it.
#[track_caller]
fn assert_fault(source: &str, line: usize, words: &[&str]) {
    let Err(error) = Scenario::parse("mine.toml", source) else { panic!("accepted:\n{source}") };
    let error = error.to_string();
    let is_right =
        error.starts_with(&format!("mine.toml, line {line}: ")) && words.iter().all(|word| error.contains(word));
    assert!(is_right, "expected line {line} and {words:?}, got: {error}");
}

#[test]
fn only_the_rules_a_class_and_a_player_are_required() {
    for (source, size) in [(SKIRMISH, 10), (DUEL, 4), (PATROL, 8)] {
        let scene = opening(source);
        assert_eq!((scene.bounds().size(), scene.ships[0].side), (size, Side::Player));
    }
}

#[test]
fn every_built_in_scenario_starts_at_a_prompt() {
    for builtin in builtins() {
        assert!(Game::from_source(&builtin.scenario.source, 1).prompt().is_some(), "{}", builtin.id);
    }
}

#[test]
fn every_example_in_the_documentation_loads_and_starts() {
    let page = include_str!("../../docs/scenarios.md");
    let examples: Vec<_> = page.split("```toml").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(!examples.is_empty());
    for example in examples {
        assert!(Game::from_source(example, 1).prompt().is_some(), "{example}");
    }
}

#[test]
fn ids_follow_the_files_order_and_count_makes_several_alike() {
    let scene =
        opening("rules = 'skirmish'\nship = [{ class = 'borg', count = 2 }, { class = 'starship', player = true }]");
    let ships: Vec<_> = scene.ships.iter().map(|ship| (ship.id.0, ship.class.key())).collect();
    assert_eq!(ships, [(0, "borg"), (1, "borg"), (2, "starship")]);
}

#[test]
fn a_starting_value_raises_the_maximum_but_only_lowers_it_in_duel() {
    let parts = |source: String| opening(&source).ships.remove(0).parts;
    let skirmish = parts(format!("{SKIRMISH}hull = 100\nshields = 9000\ndamage = [5, 7]"));
    assert_eq!(skirmish.hull, Some(Hull { now: 100, max: 400 }));
    assert_eq!(skirmish.shields, Some(Shields { now: 9000, max: 9000 }));
    assert_eq!(skirmish.beam.unwrap().damage, DamageRange::whole_numbers(5, 7));
    assert_eq!(parts(format!("{DUEL}hull = 100")).hull, Some(Hull { now: 100, max: 100 }));
}

#[test]
fn a_patrol_that_lists_klingons_has_exactly_what_it_lists_and_the_rest_from_the_level() {
    let plan = Plan::patrol([5, 1]).damaged("computer").enemy("battlecruiser", [5, 5]);
    let game = plan.terrain("star", [2, 2]).start();
    assert_eq!((game.scene.ships.len(), game.scene.terrain.len()), (2, 1));
    assert_eq!(
        (game.energy(1), game.voyage().allowed.0, game.repair_time(ShipSystem::Computer)),
        (300.0, 28.0, Some(2.0))
    );
    assert_eq!(game.ship(1).parts.quadrant, Some(Quadrant::new(4, 4)));
}

#[test]
fn the_board_is_where_the_enterprise_is_even_if_stars_fill_her_first_quadrant() {
    let scene = opening(&format!("{PATROL}[[star]]\nat = [1, 1]\nto = [8, 8]"));
    assert_eq!(scene.quadrant(), scene.ships[0].parts.quadrant);
}

#[test]
fn windows_line_ends_a_byte_order_mark_and_letter_case_make_no_difference() {
    let plain = Plan::skirmish().with("objective = 'reach'").player("federation", [0, 0]).enemy("borg", [3, 3]);
    let plain = plain.with("add = ['cloak']").terrain("beacon", [9, 9]).0;
    let shouted = plain.to_uppercase().replace("TRUE", "true");
    for variant in [plain.replace('\n', "\r\n"), format!("\u{feff}{plain}"), shouted] {
        assert_eq!(opening(&variant), opening(&plain), "{variant}");
    }
    assert_fault(&format!("\u{feff}{SKIRMISH}hull = 0").replace('\n', "\r\n"), 5, &["`hull`"]);
}

#[test]
fn an_unknown_name_is_given_the_choices() {
    assert_fault("\nrules = 'chess'", 2, &["chess", "skirmish, duel, patrol"]);
    assert_fault(&format!("{SKIRMISH}[[ship]]\nclass = 'romulan'"), 6, &["romulan", "klingon", "borg"]);
    assert_fault(&format!("{DUEL}[[ship]]\nclass = 'borg'"), 6, &["borg", "fighter"]);
    assert_fault(&format!("{SKIRMISH}[[ship]]\nclass = 'borg'\ntactic = 'flee'"), 7, &["flee", "wander, hold, hunt"]);
    assert_fault(&format!("{SKIRMISH}add = ['wings']"), 5, &["wings", "cloak"]);
    assert_fault(&format!("{PATROL}damaged = ['galley']"), 5, &["galley", "short_range_sensors"]);
    assert_fault(&format!("level = 'ensign'\n{PATROL}"), 1, &["ensign", "cadet, captain, admiral"]);
    assert_fault(&format!("objective = 'win'\n{SKIRMISH}"), 1, &["win", "survive"]);
}

#[test]
fn an_unknown_key_is_quoted_as_written_and_given_the_choices() {
    assert_fault(&format!("{SKIRMISH}sheilds = 5"), 5, &["unknown key `sheilds`", "`shields`"]);
    assert_fault(&format!("minefield = 5\n{SKIRMISH}"), 1, &["unknown key `minefield`", "`size`"]);
}

#[test]
fn a_missing_key_is_named() {
    assert_fault("", 1, &["`rules`", "skirmish"]);
    assert_fault(&format!("{SKIRMISH}[[ship]]\nat = [1, 1]"), 5, &["missing key `class`"]);
}

#[test]
fn a_value_of_the_wrong_kind_is_told_the_right_kind() {
    assert_fault(&format!("{SKIRMISH}hull = 'lots'"), 5, &["hull", "a whole number"]);
    assert_fault(&format!("{SKIRMISH}shields = 1.5"), 5, &["shields", "a whole number"]);
    assert_fault(&format!("{SKIRMISH}ally = 'yes'"), 5, &["ally", "true or false"]);
    assert_fault(&format!("{SKIRMISH}at = [1, 2, 3]"), 5, &["`at`", "[row, column]"]);
    assert_fault(&format!("{SKIRMISH}at = '1, 2'"), 5, &["at = ", "square brackets"]);
    assert_fault(&format!("{SKIRMISH}damage = [9, 1]"), 5, &["`damage`", "[lowest, highest]"]);
    assert_fault("rules = 'duel'\n[ship]\nclass = 'fighter'", 2, &["[[ship]]"]);
    assert_fault(&format!("{SKIRMISH}\nat = [1, 2"), 6, &["at = [1, 2"]);
}

#[test]
fn a_key_from_another_game_is_refused_rather_than_ignored() {
    assert_fault(&format!("size = 8\n{PATROL}"), 1, &["`size`", "patrol"]);
    assert_fault(&format!("{PATROL}hull = 5"), 5, &["`hull`", "patrol"]);
    assert_fault(&format!("{SKIRMISH}quadrant = [1, 1]"), 5, &["`quadrant`", "skirmish"]);
    assert_fault(&format!("{DUEL}[[star]]"), 5, &["`star`", "duel"]);
}

#[test]
fn a_place_off_the_map_is_told_the_range() {
    assert_fault(&format!("{SKIRMISH}at = [10, 0]"), 5, &["[10, 0]", "0 to 9"]);
    assert_fault(&format!("{DUEL}at = [0, -1]"), 5, &["[0, -1]", "0 to 3"]);
    assert_fault(&format!("{PATROL}at = [0, 1]"), 5, &["[0, 1]", "1 to 8"]);
    assert_fault(&format!("{PATROL}quadrant = [1, 9]"), 5, &["`quadrant`", "1 to 8"]);
}

#[test]
fn two_things_on_one_sector_are_refused() {
    assert_fault(&format!("{SKIRMISH}at = [1, 1]\n[[ship]]\nclass = 'borg'\nat = [1, 1]"), 8, &["[1, 1]", "a ship"]);
    assert_fault(&format!("{SKIRMISH}at = [1, 1]\n[[star]]\nat = [1, 1]"), 5, &["[1, 1]", "a star"]);
    assert_fault(&format!("{SKIRMISH}[[ship]]\nclass = 'borg'\nat = [1, 1]\ncount = 2"), 8, &["`count`", "`at`"]);
    let star_in_her_own_quadrant = format!("{PATROL}quadrant = [4, 4]\nat = [1, 1]\n[[star]]\nat = [1, 1]");
    assert_fault(&star_in_her_own_quadrant, 6, &["[1, 1]", "a star"]);
}

#[test]
fn there_must_be_exactly_one_player() {
    assert_fault("rules = 'skirmish'\n[[ship]]\nclass = 'borg'", 2, &["no player", "player = true"]);
    assert_fault(&format!("{SKIRMISH}[[ship]]\nclass = 'borg'\nplayer = true"), 7, &["second player"]);
    assert_fault(&format!("{SKIRMISH}count = 2"), 4, &["second player"]);
}

#[test]
fn an_objective_is_told_what_it_lacks() {
    for (objective, need) in [("survive", "`turns`"), ("reach", "[[beacon]]"), ("defend", "ally = true")] {
        assert_fault(&format!("objective = '{objective}'\n{SKIRMISH}"), 1, &[objective, need]);
    }
}

#[test]
fn numbers_are_taken_up_to_their_limits_and_refused_beyond() {
    let fleet = |count| format!("size = 100\n{SKIRMISH}hull = 1000000\n[[ship]]\nclass = 'borg'\ncount = {count}");
    assert_eq!(opening(&fleet(1999)).ships.len(), 2000);
    assert_fault(&fleet(2000), 7, &["too many ships", "2000"]);
    for size in [1, 101] {
        assert_fault(&format!("size = {size}\n{SKIRMISH}"), 1, &["`size`", "2 to 100"]);
    }
    for stat in ["hull = 1000001", "hull = -1", "shields = 1000001", "shields = nan", "damage = 1000001"] {
        assert_fault(&format!("{SKIRMISH}{stat}"), 5, &["1000000"]);
    }
    for stat in ["energy = inf", "energy = 0", "torpedoes = 1000001"] {
        assert_fault(&format!("{PATROL}{stat}"), 5, &["1000000"]);
    }
    assert_fault(&format!("{PATROL}shields = 4001"), 5, &["`shields`", "4000"]);
}

#[test]
fn more_than_a_board_or_a_quadrant_holds_is_refused() {
    assert_fault(&format!("{DUEL}[[ship]]\nclass = 'fighter'\ncount = 16"), 5, &["no room", "16"]);
    assert_fault(
        &format!("{PATROL}[[ship]]\nclass = 'battlecruiser'\nquadrant = [1, 1]\ncount = 9"),
        5,
        &["limit is 8"],
    );
}

#[test]
fn a_file_may_be_one_mebibyte_and_no_more() {
    let padded = |length: usize| format!("{SKIRMISH}{}", "#".repeat(length - SKIRMISH.len()));
    assert!(Scenario::parse("big.toml", &padded(1 << 20)).is_ok());
    assert!(matches!(Scenario::parse("big.toml", &padded((1 << 20) + 1)), Err(ScenarioError::TooLarge { .. })));
}

#[test]
fn a_name_cannot_carry_terminal_escapes() {
    let name = &setup(&format!("name = \"Red\\u001b[31m\\nalert\"\n{SKIRMISH}"), 1).scenario.name;
    assert_eq!(name, "Red\u{fffd}[31m alert");
}

#[test]
fn a_blank_name_gives_way_to_the_files() {
    assert_eq!(setup(&format!("name = ' '\n{SKIRMISH}"), 1).scenario.name, "test");
}

#[test]
fn a_word_processors_spaces_and_quotes_are_pointed_out() {
    assert_fault("rules =\u{a0}'duel'", 1, &["U+00A0"]);
    assert_fault("rules = “duel”", 1, &["U+201C"]);
}

#[test]
fn par_needs_two_goals_that_can_be_met() {
    assert_fault(&format!("par = {{ turns = 5 }}\n{SKIRMISH}"), 1, &["`par`", "two of"]);
    assert_fault(&format!("par = {{ turns = 5, hull = 400 }}\n{SKIRMISH}"), 1, &["percentage"]);
}

#[test]
fn a_message_stays_short_whatever_it_quotes() {
    let long = "k".repeat(300_000);
    for fault in [format!("{long} = 1"), format!("size = '{long}'"), format!("{long} = 1\n{} = 2", long.to_uppercase())]
    {
        let message = Scenario::parse("long.toml", &format!("{fault}\n{SKIRMISH}")).unwrap_err().to_string();
        assert!(message.len() < 500 && message.starts_with("long.toml, line "), "{message:.600}");
    }
}

#[test]
fn a_file_from_a_newer_release_says_so_before_its_new_keys_are_refused() {
    assert_eq!(setup(&format!("Version = 1\n{SKIRMISH}"), 1).scenario.galaxy.size, 10);
    for (version, cause) in
        [("2", "from a newer Transwarp"), ("0", "whole number from 1"), ("'1'", "whole number from 1")]
    {
        let source = format!("\nversion = {version}\nwormholes = 3\n{SKIRMISH}");
        let message = Scenario::parse("new.toml", &source).unwrap_err().to_string();
        assert!(message.starts_with("new.toml, line 2") && message.contains(cause), "{message}");
    }
}
