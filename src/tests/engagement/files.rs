//! What an Engagement's file may not say.

use super::source;
use crate::scenario::Scenario;

#[test]
fn a_mistake_is_refused_with_what_would_be_right() {
    let klingon = "class = 'klingon'";
    for (player, enemy, rest, words) in [
        ("at = [0, 0]", "class = 'klingon', aim = 'up'", "", "unknown aim \"up\": use one of n, ne"),
        ("aim = 'n'", klingon, "", "`aim` is only for enemies"),
        ("at = [0, 0]", "class = 'klingon', torpedoes = 1", "", "`torpedoes` is only for the player's ship"),
        ("at = [0, 0]", "class = 'federation'", "", "no other ship does"),
        ("at = [0, 0]", "class = 'starship'", "", "unknown engagement class"),
        ("at = [0, 0]", "class = 'sphere', damage = 2", "", "`damage` needs an attack"),
        ("at = [0, 0]", "class = 'klingon', damage = [1, 2]", "", "one whole number"),
        ("at = [0, 0]", "class = 'klingon', count = 32", "", "too many ships: the limit is 32"),
        ("at = [0, 0]", klingon, "size = 9", "from 2 to 8"),
        ("at = [0, 0]", klingon, "resolve = 0", "`resolve` is 0"),
        ("at = [0, 0]", klingon, "bonus = 'win'", "unknown bonus"),
        ("at = [0, 0]", klingon, "level = 'cadet'", "with `level` the battle is generated"),
        ("at = [0, 0]", klingon, "objective = 'capture'", "exactly one ship with `marked = true`"),
        ("at = [0, 0]", klingon, "objective = 'reach'", "unknown objective"),
        ("at = [0, 0]", klingon, "nebula = [{}]", "`nebula` has no meaning in engagement"),
        ("at = [0, 0]", klingon, "black_hole = [{ at = [0, 0] }]", "already has a black_hole"),
    ] {
        let message = Scenario::parse("battle.toml", &source(player, &[enemy], rest)).unwrap_err().to_string();
        assert!(message.starts_with("battle.toml, line ") && message.contains(words), "{message}");
    }
}

#[test]
fn the_classic_games_do_not_take_its_keys() {
    for rest in ["resolve = 3", "colony = [{}]", "objective = 'escort'"] {
        assert!(
            Scenario::parse("old.toml", &crate::tests::harness::skirmish(&["class = 'federation'"], rest)).is_err(),
            "{rest}"
        );
    }
}
