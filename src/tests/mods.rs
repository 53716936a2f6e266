//! Mods: loading one, playing with it, and what is said of a bad one.

use std::fs;

use super::harness::{Game, builtin, example_mod, files_in, mod_of, reread};
use crate::record::{Home, Verified};
use crate::rules::{Content, Outcome, UnknownKeys};
use crate::scenario::{Options, Scenario, Setup, load_mod};
use crate::tactics::Captain;

fn war_with(content: &'static Content, level: &str, seed: u64) -> Game {
    let scenario = content.reading(UnknownKeys::Refused, || Scenario::find("war".as_ref())).unwrap();
    Game::new(Setup { scenario, options: Options { level: Some(level.into()), ..Options::default() }, seed })
}

#[test]
fn the_example_is_met_in_a_war_that_has_its_own_table_and_earns_nothing() {
    let content = load_mod(&example_mod()).unwrap();
    let mut game = war_with(content, "cadet", 1);
    let record = reread(&game.fly(Captain::Ace, 3000).record);
    assert_eq!((record.outcome(), record.verify()), (Some(Outcome::Won), Ok(Verified::Whole)));
    assert!(record.scene().war.as_ref().unwrap().ledger.history.ships_met.contains(&content.class("harrier").unwrap()));

    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    home.finish(&record, None).unwrap();
    home.finish(
        &Game::new(Setup { options: record.setup.options.clone(), ..builtin("war") }).play("quit").record,
        None,
    )
    .unwrap();
    let listing = home.listing();
    assert_eq!((listing.errors.len(), listing.wars.past.len(), listing.wars.honours.count()), (0, 1, 0));
    let titles: Vec<_> = listing.tables.iter().map(|table| table.title.contains("(mod mod ")).collect();
    assert_eq!(titles, [false, true]);
}

#[test]
fn a_mod_as_people_save_it_is_the_same_mod() {
    let saved: Vec<_> = files_in(&example_mod())
        .iter()
        .map(|path| {
            let name = path.strip_prefix(example_mod()).unwrap().to_str().unwrap().replace("items", "Items");
            (name, format!("\u{feff}{}", fs::read_to_string(path).unwrap().replace('\r', "").replace('\n', "\r\n")))
        })
        .chain(
            [("README.md", "Mine"), (".DS_Store", "\0"), ("art/._harrier.svg", "\0"), (".git/config.toml", "")]
                .map(|(name, text)| (name.into(), text.into())),
        )
        .collect();
    let files = |content: &Content| content.modded.clone().unwrap().files;
    let saved: Vec<_> = saved.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect();
    assert_eq!(files(mod_of(&saved).unwrap()), files(load_mod(&example_mod()).unwrap()));
}

#[test]
fn a_mod_replaces_rows_and_numbers_and_leaves_the_rest() {
    let web = "[[item]]\nkey = 'web'\nname = 'Web'\nart = 'module_web'\nqualities = ['anchored']";
    let war = "probes = 5\n[stakes]\nrelief = 3\n[[level]]\nname = 'captain'\ntext = ''\nchanges = [{ enemy_item = 'spread' }]";
    let (content, usual) = (mod_of(&[("items.toml", web), ("war.toml", war)]).unwrap(), Content::built_in());
    assert!(content.item("web").unwrap().data().action.is_none() && content.items.len() == usual.items.len());
    assert_eq!((content.war.stakes.relief, content.war.stakes.world_falls), (3, usual.war.stakes.world_falls));
    for (level, spreads) in [("cadet", false), ("captain", true), ("admiral", true)] {
        let mut game = war_with(content, level, 1);
        assert_eq!(game.scene.war.as_ref().unwrap().ledger.probes, 5);
        while game.scene.engagement.is_none() {
            game.fly(Captain::Greedy, 1);
        }
        assert_eq!(game.scene.enemies().all(|ship| ship.parts.items.has(content.item("spread").unwrap())), spreads);
    }
}

#[test]
fn a_fault_is_given_its_file_line_and_cause() {
    let item = |rules: &str| format!("\n[[item]]\nkey = 'x'\nname = 'X'\nart = 'module_web'\n{rules}");
    let twice = item("qualities = ['anchored']").repeat(2);
    for (file, text, line, cause) in [
        ("items.toml", item("qualities = ['flies']"), 6, "unknown variant `flies`"),
        ("items.toml", item("colour = 1"), 6, "unknown key `colour`"),
        ("items.toml", item("rating = 99999"), 6, "the limit is 10000"),
        ("items.toml", item(""), 2, "nothing happens"),
        ("items.toml", item("action = { shape = 'line', reach = 3, effects = ['strike'] }"), 2, "needs a `look`"),
        ("items.toml", item("action = { shape = 'area', reach = 2, effects = [{ lay = 'colony' }] }"), 2, "cannot be laid"),
        ("items.toml", item("action = { shape = 'line', reach = 'far', effects = ['push'] }"), 6, "a whole number"),
        ("items.toml", item("qualities = ['anchored']").replace("module_web", "nope"), 3, "add art/nope.svg"),
        ("items.toml", item("qualities = ['anchored']\nexample = { at = [9, 9], orders = [] }"), 3, "in its example"),
        ("items.toml", item("action = { shape = 'line', reach = 3, damage = 1, effects = ['push'] }"), 2, "`damage` does nothing"),
        ("items.toml", item("action = { shape = 'line', reach = 3, look = 'arc', effects = ['strike'] }"), 2, "need `damage`"),
        ("items.toml", item("modifiers = [{ of = ['phasers', 'push'], more_damage = 1 }]"), 2, "no difference to \"push\""),
        ("items.toml", item("triggers = [{ when = 'capture', does = { effects = [{ shields = 1 }] } }]"), 2, "sector is empty"),
        ("items.toml", twice, 7, "two rows"),
        ("items.toml", "[item]\nkey = 'x'".into(), 1, "double brackets"),
        ("items.toml", "\n\nname = “x”".into(), 3, "word processor"),
        ("classes.toml", "[[item]]".into(), 1, "only [[class]] rows"),
        ("war.toml", "\n[difficulty]\ngrowth = 0".into(), 2, "`growth` is 0"),
        ("war.toml", "\nobjectives = ['solve']".into(), 2, "to puzzles"),
        ("war.toml", "\nmost_ships = 40".into(), 2, "`most_ships` is 40"),
        ("war.toml", "[[ship]]\nclass = 'borg'".into(), 1, "cannot fly"),
        ("war.toml", "[[ship]]\nclass = 'ghost'".into(), 2, "unknown class"),
        ("encounters.toml", "[[encounter]]\nkey = 'x'\nname = 'X'\nart = 'signal'\ntext = ''\nchoice = [{ text = '', effects = ['raid'] }]".into(), 1, "must cost nothing"),
    ] {
        let error = mod_of(&[(file, &text)]).unwrap_err().to_string();
        assert!(error.contains(&format!("{file}, line {line}: ")) && error.contains(cause), "{error}");
    }
}

#[test]
fn a_folder_that_is_no_mod_or_too_much_of_one_is_refused() {
    let large = format!("<svg xmlns='http://www.w3.org/2000/svg'>{}</svg>", " ".repeat(30_000));
    let names: Vec<_> = (0..20).map(|number| format!("art/{number}.svg")).collect();
    let outside = "<svg xmlns='http://www.w3.org/2000/svg'><image href='../../secret.png'/></svg>";
    for (files, cause) in [
        (vec![("notes.txt", "")], "is no mod"),
        (vec![("modules.toml", "")], "use items.toml"),
        (vec![("art/a.svg", outside)], "a.svg: "),
        (names.iter().map(|name| (name.as_str(), large.as_str())).collect(), "512 KiB"),
    ] {
        let error = mod_of(&files).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
#[cfg(unix)]
fn a_link_is_not_followed() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(example_mod().join("items.toml"), folder.path().join("items.toml")).unwrap();
    assert!(load_mod(folder.path()).unwrap_err().to_string().contains("is a link"));
}

#[test]
fn an_unfinished_modded_war_is_listed_as_a_war_with_its_mod() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let war = war_with(load_mod(&example_mod()).unwrap(), "cadet", 1);
    home.save_as("Mine", &war.record).unwrap();
    let saved = &home.listing().named.games[0];
    assert_eq!((saved.title.as_str(), saved.is_war, saved.war.is_some()), ("The War, with mod", true, false));
}
