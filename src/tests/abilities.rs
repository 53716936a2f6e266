//! What the table of parts promises of every row in it.

use super::harness::{Game, skirmish};
use crate::rules::{Ability, Class, Content, Parts, Rules, Side};
use crate::tactics::Captain;
use crate::words;

#[test]
fn every_ability_changes_how_some_battle_goes() {
    let events = |key: &str, change: &str| {
        let ships = [
            "class = 'starship', hull = 3000".into(),
            format!("class = 'starship', hull = 3000, shields = 900, tactic = 'hunt', {change} = ['{key}']"),
        ];
        let mut game = Game::from_source(&skirmish(&ships.each_ref().map(String::as_str), "size = 6"), 1);
        game.fly(Captain::Reckless, 30).record.events().cloned().collect::<Vec<_>>()
    };
    for key in Content::built_in().abilities(Rules::Skirmish, Side::Enemy).into_iter().map(Ability::key) {
        assert!(events(key, "add") != events(key, "remove"), "`{key}` has no rule: no system reads it");
    }
}

#[test]
fn every_ability_has_a_line_of_help_and_a_valid_standard_form() {
    let galaxy = Game::from_source("skirmish", 1).scene.galaxy;
    for row in Content::built_in().abilities(Rules::Skirmish, Side::Enemy) {
        let mut parts = Parts { beam: None, ..Class::named("starship").unwrap().data().parts.clone() };
        row.set(&mut parts, true);
        assert_eq!(words::abilities(&parts, Rules::Skirmish).len(), 1, "`{}` needs a line of help", row.key());
        assert_eq!(parts.validate(galaxy, Default::default()), Ok(()));
    }
}

#[test]
fn the_manual_names_every_ability() {
    let manual = [include_str!("../../docs/scenarios.md"), include_str!("../../docs/guide.md")].concat();
    for (rules, side) in
        [(Rules::Skirmish, Side::Enemy), (Rules::Engagement, Side::Enemy), (Rules::Engagement, Side::Player)]
    {
        for key in Content::built_in().abilities(rules, side).into_iter().map(Ability::key) {
            assert!(manual.contains(&format!("`{key}`")), "docs/scenarios.md lacks `{key}`");
        }
    }
}
