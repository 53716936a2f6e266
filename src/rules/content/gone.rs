//! What stands in for a row that has been retired, so that a file which names it still opens.
//!
//! Each keeps its key, and is as harmless as its kind can be. None is ever dealt, since no table has it.

use std::any::Any;
use std::sync::Mutex;

use super::war::{Doctrine, DoctrineData, Invader, InvaderData, Site, SiteData, SiteKind};
use super::{Choice, Content, Encounter, EncounterData};
use crate::rules::ships::engagement::{AttackData, AttackKind};
use crate::rules::{Class, ClassData, Item, ItemData, ItemKind, Key, Side, is_key};

/// In one run. Each is kept for good, and a file can name any number.
const MOST_STAND_INS: usize = 500;
const RETIRED: &str = "It has been retired from the game.";

/// One row for each key, so that two mentions of it are equal.
fn once<K: Key + Send>(key: &str, make: impl FnOnce(String, String) -> Option<K>) -> Option<K> {
    static MADE: Mutex<Vec<Box<dyn Any + Send>>> = Mutex::new(Vec::new());
    let mut made = MADE.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    let known = made.iter().filter_map(|row| row.downcast_ref::<K>()).find(|row| row.as_str() == key).copied();
    if known.is_some() || !is_key(key) || made.len() >= MOST_STAND_INS {
        return known;
    }
    let name = key[..1].to_uppercase() + &key[1..].replace('_', " ");
    make(key.into(), name).inspect(|&row| made.push(Box::new(row)))
}

fn first_invader() -> Option<&'static InvaderData> {
    Content::current()?.war.invaders.first().map(|invader| invader.data())
}

/// It does nothing, and frees its slot.
pub(super) fn item(key: &str) -> Option<Item> {
    once(key, |key, name| {
        let (art, note, kind) = ("derelict".into(), Some(RETIRED.into()), ItemKind::Upgrade);
        Some(Item::keep(ItemData {
            key,
            name,
            art,
            note,
            kind,
            any_ship: true,
            order: usize::MAX,
            ..ItemData::default()
        }))
    })
}

pub(super) fn attack(key: &str) -> Option<AttackKind> {
    once(key, |key, name| Some(AttackKind::keep(AttackData { key, name, ..AttackKind::usual().data().clone() })))
}

/// A ship that is on the board keeps its own parts. One that is still in a fleet fights as the plainest enemy.
pub(super) fn class(key: &str) -> Option<Class> {
    once(key, |key, name| {
        let plain = *first_invader()?.ships.first()?;
        let art = Some(plain.art(Side::Enemy).into());
        Some(Class::keep(ClassData { key, short_name: name.clone(), name, art, prize: None, ..plain.data().clone() }))
    })
}

pub(super) fn encounter(key: &str) -> Option<Encounter> {
    once(key, |key, name| {
        let choices = vec![Choice { text: "Move on".into(), effects: Vec::new(), needs: None, later: None }];
        let text = "The signal has faded.".into();
        Some(Encounter::keep(EncounterData { key, name, art: "signal".into(), text, choices }))
    })
}

pub(super) fn site(key: &str) -> Option<Site> {
    once(key, |key, name| {
        let (art, held, lost) = ("colony".into(), "It came through.".into(), "It was lost.".into());
        Some(Site::keep(SiteData { key, name, kind: SiteKind::World, art, region: None, gift: None, held, lost }))
    })
}

pub(super) fn doctrine(key: &str) -> Option<Doctrine> {
    let gives = item("retired_doctrine")?;
    once(key, |key, name| {
        Some(Doctrine::keep(DoctrineData {
            key,
            name,
            art: gives.data().art.clone(),
            gives,
            every: 1,
            needs_line: false,
        }))
    })
}

pub(super) fn invader(key: &str) -> Option<Invader> {
    once(key, |key, name| {
        Some(Invader::keep(InvaderData { key, adjective: name.clone(), name, ..first_invader()?.clone() }))
    })
}
