//! Turns each `[[class]]` into a class that the file's ships can be of.

use toml::Spanned;

use super::fields::{FieldFault, Maybe, fault, one_of, prose};
use super::file::{ClassEntry, ScenarioFile};
use super::rule_set::allow_key;
use super::setup::usable_classes;
use super::svg::{Drawing, MOST_DRAWING_WORK};
use super::{engagement, fingerprint, ships, written_parts};
use crate::rules::{Class, ClassData, Content, Galaxy, MOST_KEY_CHARS, OwnPicture, Parts, Side, is_key};

pub const MOST_CLASSES: usize = 32;
const MOST_NAME_CHARS: usize = 32;
const MOST_SUMMARY_CHARS: usize = 120;
const MOST_ADVICE_CHARS: usize = 400;
/// For a class that is like no other, and names no picture.
const PLAIN_PICTURE: &str = "starship";

/// The names of the built-in pictures of ships.
pub fn pictures() -> Vec<&'static str> {
    let mut names: Vec<_> = Content::built_in()
        .classes
        .iter()
        .flat_map(|class| [Side::Player, Side::Enemy].map(|side| class.art(side)))
        .collect();
    names.dedup();
    names
}

pub(super) fn define(file: &ScenarioFile, galaxy: Galaxy) -> Result<Vec<Class>, FieldFault> {
    let mut own: Vec<Class> = Vec::new();
    for written in &file.class {
        let entry = written.get_ref();
        allow_key(galaxy.rules, "class", &Some(Spanned::new(written.span(), ())))?;
        if own.len() == MOST_CLASSES {
            return fault(written, format!("too many classes: the limit is {MOST_CLASSES}"));
        }
        let key = key(&entry.key)?;
        // Elsewhere it may take a built-in key, so that no later built-in class can break a file.
        let is_dealt = !engagement::lists_board(file) && Content::being_read().class(&key).is_some();
        if is_dealt || own.iter().any(|class| class.key() == key) {
            return fault(&entry.key, format!("there is already a class with the key \"{key}\": choose another"));
        }
        let choices = usable_classes(&own, galaxy.rules, Content::being_read()).map(|class| (class.key(), class));
        let like =
            entry.like.as_ref().map(|name| one_of(&format!("{} class", galaxy.rules), name, choices)).transpose()?;
        let mut data = ClassData { key, games: vec![galaxy.rules.of_ships()], ..ClassData::default() };
        describe(&mut data, entry, like, galaxy)?;
        choose_picture(&mut data, entry, like)?;
        data.parts = parts(written, like, galaxy)?;
        own.push(Class::define(data));
    }
    Ok(own)
}

pub(super) fn check_pictures(file: &ScenarioFile) -> Result<(), FieldFault> {
    let mut work = 0;
    for written in file.class.iter().filter_map(|entry| entry.get_ref().svg.as_ref()) {
        work += Drawing::read(written.get_ref()).or_else(|cause| fault(written, format!("`svg` {cause}")))?.work;
        if work > MOST_DRAWING_WORK {
            let limit = format!("the limit is about {MOST_DRAWING_WORK} lines and curves");
            return fault(written, format!("with this `svg`, the file's pictures are too complex together: {limit}"));
        }
    }
    Ok(())
}

fn key(written: &Spanned<String>) -> Result<String, FieldFault> {
    let key = written.get_ref().trim().to_ascii_lowercase();
    if is_key(&key) {
        return Ok(key);
    }
    fault(
        written,
        format!("`key` must be 1 to {MOST_KEY_CHARS} of a to z, digits, _ and -: any other name can go in `name`"),
    )
}

fn describe(
    data: &mut ClassData,
    entry: &ClassEntry,
    like: Option<Class>,
    Galaxy { rules, .. }: Galaxy,
) -> Result<(), FieldFault> {
    let game = rules.of_ships().to_string();
    if let Some(games) =
        entry.games.as_ref().filter(|games| !games.get_ref().iter().any(|name| name.eq_ignore_ascii_case(&game)))
    {
        return fault(games, format!("`games` leaves out this file's own, \"{game}\": add it, or leave `games` out"));
    }
    let text = |key, written: Option<&Spanned<String>>, most| {
        written.map(|text| prose(key, text, most)).transpose().map(|text| text.filter(|text| !text.is_empty()))
    };
    let variant = entry.variant.get(&rules.of_ships());
    let summary = variant.and_then(|variant| variant.summary.as_ref()).or(entry.summary.as_ref());
    let advice = variant.and_then(|variant| variant.advice.as_ref()).or(entry.advice.as_ref());
    data.name = text("name", entry.name.as_ref(), MOST_NAME_CHARS)?.unwrap_or(data.key.clone());
    data.short_name = text("short_name", entry.short_name.as_ref(), MOST_NAME_CHARS)?.unwrap_or(data.name.clone());
    data.summary = text("summary", summary, MOST_SUMMARY_CHARS)?
        .or(like.map(|like| like.summary(rules).into()))
        .unwrap_or_default();
    data.advice =
        text("advice", advice, MOST_ADVICE_CHARS)?.or(like.map(|like| like.advice(rules).into())).unwrap_or_default();
    let initial = data.name.chars().chain(data.key.chars()).find(char::is_ascii_alphabetic).unwrap_or('X');
    data.letter = letter("letter", &entry.letter)?.unwrap_or(initial.to_ascii_uppercase());
    data.enemy_letter = letter("enemy_letter", &entry.enemy_letter)?;
    Ok(())
}

fn letter(key: &str, written: &Maybe<String>) -> Result<Option<char>, FieldFault> {
    let Some(written) = written.as_ref().filter(|text| !text.get_ref().is_empty()) else { return Ok(None) };
    match written.get_ref().parse::<char>() {
        Ok(letter) if letter.is_alphanumeric() => Ok(Some(letter)),
        _ => fault(written, format!("`{key}` must be one letter or digit")),
    }
}

fn choose_picture(data: &mut ClassData, entry: &ClassEntry, like: Option<Class>) -> Result<(), FieldFault> {
    let built_in = |key, written: &Maybe<String>| {
        written.as_ref().map(|name| one_of(key, name, pictures().into_iter().map(|name| (name, name)))).transpose()
    };
    let (art, inherited) = (built_in("art", &entry.art)?, like.filter(|_| entry.art.is_none() && entry.svg.is_none()));
    let source = art.and_then(|key| Content::built_in().class(key)).or(inherited);
    let art = art.or(like.map(|like| like.art(Side::Player))).unwrap_or(PLAIN_PICTURE);
    data.art = Some(art.into());
    data.enemy_art =
        built_in("enemy_art", &entry.enemy_art)?.or(inherited.map(|like| like.art(Side::Enemy))).map(Into::into);
    data.upright = entry.upright.or(source.map(|class| class.data().upright)).unwrap_or(false);

    let inherited = inherited.and_then(|like| like.data().own_picture.as_ref());
    let svg = entry
        .svg
        .as_ref()
        .map(|text| text.get_ref().trim().to_owned())
        .or(inherited.and_then(|picture| picture.svg.clone()));
    let tint = entry.tint.as_ref().map(colour).transpose()?.or(inherited.and_then(|picture| picture.tint));
    let name = format!("{art} {tint:?} {:x}", fingerprint(svg.as_deref().unwrap_or_default()));
    data.own_picture = (svg.is_some() || tint.is_some()).then_some(OwnPicture { name, svg, tint });
    Ok(())
}

fn colour(written: &Spanned<String>) -> Result<[u8; 3], FieldFault> {
    let digits = written.get_ref().trim().trim_start_matches('#');
    match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
        Ok([_, red, green, blue]) if digits.len() == 6 => Ok([red, green, blue]),
        _ => fault(written, "`tint` must be a colour such as \"#33cc66\""),
    }
}

fn parts(written: &Spanned<ClassEntry>, like: Option<Class>, galaxy: Galaxy) -> Result<Parts, FieldFault> {
    let (entry, rules) = (written.get_ref(), galaxy.rules);
    let mut parts = like.map(|like| like.parts(rules).clone()).unwrap_or_default();
    let variant = entry.variant.get(&rules.of_ships());
    let given = variant.and_then(|variant| variant.parts.as_ref()).or(entry.parts.as_ref());
    if let Some(given) = given {
        parts.take_from(&written_parts::read(given, rules)?);
    }
    // A class's hull and shields are whole ones, where a ship's are measured against its class's.
    parts.hull.take_if(|_| entry.hull.is_some());
    parts.shields.take_if(|_| entry.shields.is_some());
    let side = if parts.has_power() { Side::Player } else { Side::Enemy };
    let ship = entry.as_ship();
    ships::allow_keys(&ship, rules)?;
    ships::choose_abilities(&ship, rules, side, &mut parts)?;
    (super::rule_set::of(rules).fit_ship)(&ship, side, &mut parts)?;
    if parts.hull.is_none() {
        return fault(written, "this class has no hull: give it `hull`, or start it from another with `like`");
    }
    parts.commander = None;
    ships::given_parts(&Spanned::new(given.map_or(written.span(), Spanned::span), parts), side, galaxy)
}
