//! A scenario's own classes and pictures, and ships with names.

use super::harness::{Game, scenario, skirmish};
use crate::record::{Home, Record, Verified};
use crate::rules::{Class, Hull, Rules, Side};
use crate::scenario::Scenario;
use crate::tactics::Captain;
use crate::words::ship_name;

fn with_class(keys: &str) -> String {
    skirmish(&["class = 'federation'", "class = 'Own', tactic = 'hunt'"], &format!("[[class]]\nkey = 'own'\n{keys}"))
}

fn own(source: &str) -> Class {
    scenario(source).own_classes[0]
}

fn with_svg(inside: &str) -> String {
    with_class(&format!(
        "like = 'borg'\nsvg = '''<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 9 9\">{inside}</svg>'''"
    ))
}

fn refusal(source: &str) -> String {
    Scenario::parse("mine", source).unwrap_err().to_string()
}

#[test]
fn it_starts_from_the_class_that_it_is_like_and_changes_only_what_it_names() {
    let class = own(&with_class(
        "like = 'klingon'\nname = 'Warbird'\nhull = 50\nremove = ['first_strike']\nparts = { transwarp_range = 2 }\ntint = '#33CC66'",
    ));
    let (parts, klingon) = (class.parts(Rules::Skirmish), Class::named("klingon").unwrap());
    assert_eq!(
        (parts.hull, parts.range(), parts.first_strike, parts.is_cloaked()),
        (Some(Hull { now: 50, max: 50 }), 2, None, true)
    );
    assert_eq!(
        (class.letter(Side::Enemy), class.art(Side::Enemy), class.summary(Rules::Skirmish)),
        ('W', "klingon", klingon.summary(Rules::Skirmish))
    );
    assert_eq!(class.data().own_picture.as_ref().unwrap().tint, Some([0x33, 0xcc, 0x66]));
}

#[test]
fn any_built_in_row_can_be_pasted_in_as_it_stands() {
    for (row, built_in) in include_str!("../../assets/classes.toml").split("[[class]]").skip(1).zip(Class::all()) {
        for rules in built_in.data().games.iter().copied().filter(|&rules| crate::scenario::takes_key(rules, "class")) {
            let player = Class::of_game(rules).next().unwrap().key();
            let pasted = own(&format!(
                "rules = '{rules}'\nship = [{{ class = '{player}', player = true, at = [0, 0] }}]\n[[class]]{row}"
            ));
            assert_eq!((pasted.parts(rules), pasted.advice(rules)), (built_in.parts(rules), built_in.advice(rules)));
        }
    }
}

#[test]
fn one_key_means_another_class_in_another_file_and_each_record_keeps_its_own() {
    let (folder, keys) =
        (tempfile::tempdir().unwrap(), ["like = 'borg'\nname = 'First'", "hull = 70\nname = 'Second'"]);
    let home = Home::at(folder.path());
    let records = keys.map(|keys| Game::from_source(&with_class(keys), 1).fly(Captain::Reckless, 4).record.clone());
    records.iter().for_each(|record| home.save_as("", record).unwrap());
    let mut read: Vec<_> = home.listing().named.games.iter().map(|saved| Record::read(&saved.path).unwrap()).collect();
    read.sort_by_key(|record| &record.opening.ships[1].class.data().name);
    for (read, record) in read.iter().zip(&records) {
        assert_eq!(
            (&read.opening, &read.present, read.verify()),
            (&record.opening, &record.present, Ok(Verified::Whole))
        );
    }
    assert_ne!(read[0].opening.ships[1].class, read[1].opening.ships[1].class);
}

#[test]
fn an_engagements_class_takes_a_weapon_and_a_saved_position_keeps_it() {
    let keys = "like = 'klingon'\nparts = { attack = { kind = 'plasma', reach = 4, damage = 1 } }\ndamage = 3";
    let game = Game::from_source(&with_class(keys).replace("'skirmish'", "'engagement'"), 1);
    let class = game.scene.ships[1].class;
    let attack = class.parts(Rules::Engagement).attack.unwrap();
    assert_eq!((attack.kind.key(), attack.damage), ("plasma", 3));
    assert_eq!(game.record.setup.scenario.at_position(&game.scene, "Kept").unwrap().own_classes, [class]);
}

#[test]
fn a_named_ship_goes_by_its_name_and_only_namesakes_are_numbered() {
    let ships = [
        "class = 'federation'",
        "class = 'starship', name = 'Vigil\u{a0}'",
        "class = 'starship'",
        "class = 'borg', name = 'Hive', count = 2",
    ];
    let names: Vec<_> = Game::from_source(&skirmish(&ships, ""), 1)
        .scene
        .ships
        .iter()
        .map(|ship| ship_name(ship.class, &ship.parts))
        .collect();
    assert_eq!(names, ["Cruiser", "Vigil", "Starship", "Hive 1", "Hive 2"]);
}

#[test]
fn a_wrong_class_is_refused_with_its_cause() {
    for (source, words) in
        [
            (with_class(""), "has no hull"),
            (with_class("like = 'drone'"), "unknown skirmish class"),
            (with_class("hull = 1\nletter = 'AB'"), "one letter"),
            (with_class("hull = 1\ntint = 'green'"), "#33cc66"),
            (with_class("hull = 1\nart = '../icon'"), "unknown art"),
            (with_class("hull = 1\ngames = ['duel']"), "leaves out this file's own"),
            (with_class("hull = 1\nparts = { impulse = 2 }"), "cannot have Impulse"),
            (with_class("hull = 1\n[[class]]\nkey = 'OWN'\nhull = 1"), "already a class"),
            (
                with_class(&(0..32).fold("hull = 1".to_owned(), |text, number| {
                    format!("{text}\n[[class]]\nkey = 'c{number}'\nhull = 1")
                })),
                "the limit is 32",
            ),
            ("rules = 'war'\nclass = [{ key = 'x', hull = 1 }]".into(), "`class` has no meaning in war"),
        ]
    {
        assert!(refusal(&source).contains(words), "{}", refusal(&source));
    }
}

#[test]
fn a_picture_cannot_reach_outside_itself_or_take_long_to_draw() {
    let doubling: String = (0..12)
        .map(|level| format!("<g id='{}'><use href='#{level}'/><use href='#{level}'/></g>", level + 1))
        .collect();
    for (inside, words) in [
        ("<image href='picture.png'/>".to_owned(), "has <image>"),
        ("<use href='other.svg#ship'/>".into(), "outside itself"),
        ("<filter id='f'><feGaussianBlur stdDeviation='900'/></filter>".into(), "has <filter>"),
        ("<rect width='9' height='9' style='filter: blur(900px)'/>".into(), "a filter"),
        ("<path d='M0 0H9' stroke='red' stroke-dasharray='0.00001'/>".into(), "dashed"),
        ("<g id='a'><use href='#a'/></g>".into(), "too complex"),
        (doubling, "the limit is 400 elements"),
        ("<g>".repeat(5000), "too complex"),
        (" ".repeat(33_000), "the limit is 32 KiB"),
        ("<circle r='1e30'/>".into(), "too complex"),
        ("<path d='M0 0a99999999 1 0 1 1 5 5'/>".into(), "100 times as large"),
        ("<style>x g g g { fill: red }</style>".into(), "chain of selectors"),
        (
            format!("<path id='p' d='M0 0{}'/>{}", "l1 1-1 0".repeat(1000), "<use href='#p'/>".repeat(20)),
            "20000 lines and curves",
        ),
        ("<path".into(), "not an SVG picture"),
    ] {
        assert!(refusal(&with_svg(&inside)).contains(words), "{}", refusal(&with_svg(&inside)));
    }
    assert!(
        refusal(&with_svg("&a;").replace("'''<svg", "'''<!DOCTYPE svg [<!ENTITY a SYSTEM 'other.txt'>]><svg"))
            .contains("entity")
    );
    let drawn = "<tool:view xmlns:tool='urn:tool'/><style>.a, .b { fill: #1e90ff; stroke: none }</style><path d='M1e-4 0.123456789L2 2'/><linearGradient id='g'><stop/></linearGradient><path id='wing' d='M0 0L9 4H0z' fill='url(#g)'/><use href='#wing' y='4'/>";
    assert!(own(&with_svg(drawn)).data().own_picture.is_some());
}
