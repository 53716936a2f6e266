//! Reading the tables, each after those whose rows it names.

use std::sync::{LazyLock, Mutex};

use serde::de::DeserializeOwned;

use super::merge::{TableFile, Written};
use super::war::{Doctrine, Invader, Level, LevelData, LevelStep, Region, Site, StartingShip, Tuning};
use super::{Content, Encounter, Medal, Mod, TableFault, checks, field_checks, gone, item_checks};
use crate::rules::ships::engagement::AttackKind;
use crate::rules::{Checked, Class, ClassData, Item, ItemData, Key, KeysInScope};

pub const BUILT_IN_TABLES: [(&str, &str); 8] = [
    ("items.toml", include_str!("../../../assets/items.toml")),
    ("attacks.toml", include_str!("../../../assets/attacks.toml")),
    ("classes.toml", include_str!("../../../assets/classes.toml")),
    ("encounters.toml", include_str!("../../../assets/encounters.toml")),
    ("war.toml", include_str!("../../../assets/war.toml")),
    ("engagement.toml", include_str!("../../../assets/engagement.toml")),
    ("battle.toml", include_str!("../../../assets/battle.toml")),
    ("medals.toml", include_str!("../../../assets/medals.toml")),
];

/// What to make of a key that no table has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UnknownKeys {
    Refused,
    /// The file is older than the tables, so the row has been retired.
    StoodInFor,
}

impl Content {
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<&Content> = LazyLock::new(|| {
            Content::load(&BUILT_IN_TABLES, None)
                .unwrap_or_else(|fault| panic!("assets/{}: {}", fault.file, fault.cause))
        });
        #[cfg(test)]
        if let Some(altered) = IN_PLACE_OF_BUILT_IN.get() {
            return altered;
        }
        *BUILT_IN
    }

    /// Each mod is loaded once, however many games are played with it.
    pub fn with_mod(modded: Mod) -> Result<&'static Self, TableFault> {
        static LOADED: Mutex<Vec<&Content>> = Mutex::new(Vec::new());
        let mut loaded = LOADED.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        if let Some(known) = loaded.iter().find(|content| content.modded.as_ref() == Some(&modded)) {
            return Ok(known);
        }
        Self::load(&BUILT_IN_TABLES, Some(modded)).inspect(|content| loaded.push(content))
    }

    /// While `read` runs, a stored key means a row of these tables.
    pub fn reading<T>(&'static self, unknown: UnknownKeys, read: impl FnOnce() -> T) -> T {
        let (keys, is_old, war) = (KeysInScope::open(), unknown == UnknownKeys::StoodInFor, &self.war);
        keys.add(&self.items, is_old.then_some(gone::item));
        keys.add(&self.attacks, is_old.then_some(gone::attack));
        keys.add(&self.classes, is_old.then_some(gone::class));
        keys.add(&self.encounters, is_old.then_some(gone::encounter));
        keys.add(&war.sites, is_old.then_some(gone::site));
        keys.add(&war.doctrines, is_old.then_some(gone::doctrine));
        keys.add(&war.invaders, is_old.then_some(gone::invader));
        keys.add(&war.levels, None);
        self.as_current(read)
    }

    /// The tables that [`Self::reading`] is running with.
    pub fn being_read() -> &'static Self {
        Self::current().unwrap_or_else(Self::built_in)
    }

    pub fn load(tables: &[(&'static str, &str)], modded: Option<Mod>) -> Result<&'static Self, TableFault> {
        let open = |name: &'static str| {
            let built_in = tables.iter().find(|(file, _)| *file == name).map_or("", |(_, text)| text);
            let own = modded.as_ref().filter(|_| Mod::TABLES.contains(&name)).and_then(|modded| modded.files.get(name));
            TableFile::new(name, built_in, own.map(String::as_str))
        };
        let keys = KeysInScope::open();
        let mut places = 0..;
        let in_order = |data| with_mark_named(ItemData { order: places.next().unwrap_or_default(), ..data });
        let items = whole_file(open("items.toml")?, "item", &keys, in_order, item_checks::item)?;
        item_checks::exclusions(&items).map_err(|cause| TableFault {
            file: "items.toml",
            span: 0..0,
            cause: cause.0,
        })?;
        keys.add(&[AttackKind::usual()], None);
        let mut attacks = whole_file(open("attacks.toml")?, "attack", &keys, AttackKind::keep, checks::attack)?;
        attacks.insert(0, AttackKind::usual());
        let classes = whole_file(open("classes.toml")?, "class", &keys, with_lent, checks::class)?;
        let encounters = whole_file(open("encounters.toml")?, "encounter", &keys, Encounter::keep, checks::encounter)?;
        let war = war(open("war.toml")?, &keys)?;
        let (engagement, battle) = (open("engagement.toml")?.rest()?.row, open("battle.toml")?.rest()?.row);
        let mut file = open("medals.toml")?;
        let medals = keyed_rows(&mut file, "medal", &keys, Medal::keep, |_| Ok(()))?;
        let unlocks = file.rows("unlock")?.into_iter().map(|unlock| unlock.row).collect();
        Ok(Box::leak(Box::new(Self {
            items,
            attacks,
            classes,
            encounters,
            medals,
            unlocks,
            battle,
            engagement,
            war,
            modded,
        })))
    }
}

#[cfg(test)]
thread_local! {
    /// For a test of what a later release, with other tables, makes of today's files.
    pub static IN_PLACE_OF_BUILT_IN: std::cell::Cell<Option<&'static Content>> = const { std::cell::Cell::new(None) };
}

fn with_mark_named(mut data: ItemData) -> Item {
    if let Some(mark) = &mut data.mark_ii {
        mark.ability = format!("{}_ii", data.ability.as_ref().unwrap_or(&data.key));
    }
    Item::keep(data)
}

fn with_lent(mut data: ClassData) -> Class {
    data.parts.add_lent();
    data.variant.values_mut().for_each(|variant| variant.parts.add_lent());
    Class::keep(data)
}

fn whole_file<T: DeserializeOwned, K: Key>(
    mut file: TableFile,
    table: &str,
    keys: &KeysInScope,
    keep: impl FnMut(T) -> K,
    check: fn(K) -> Checked,
) -> Result<Vec<K>, TableFault> {
    let rows = keyed_rows(&mut file, table, keys, keep, check)?;
    file.finish(table).map(|()| rows)
}

/// Later rows can then name these.
fn keyed_rows<T: DeserializeOwned, K: Key>(
    file: &mut TableFile,
    table: &str,
    keys: &KeysInScope,
    mut keep: impl FnMut(T) -> K,
    check: fn(K) -> Checked,
) -> Result<Vec<K>, TableFault> {
    let mut rows = Vec::new();
    for Written { row, span } in file.rows(table)? {
        let row = keep(row);
        let checked = field_checks::key(row.as_str()).and_then(|()| check(row));
        checked.map_err(|cause| file.fault(span, format!("in the {} {:?}, {cause}", K::KIND, row.as_str())))?;
        rows.push(row);
    }
    keys.add(&rows, None);
    Ok(rows)
}

fn war(mut file: TableFile, keys: &KeysInScope) -> Result<Tuning, TableFault> {
    let regions = keyed_rows(&mut file, "region", keys, Region::keep, checks::region)?;
    let sites = keyed_rows(&mut file, "site", keys, Site::keep, checks::site)?;
    let doctrines = keyed_rows(&mut file, "doctrine", keys, Doctrine::keep, checks::doctrine)?;
    let invaders = keyed_rows(&mut file, "invader", keys, Invader::keep, checks::invader)?;
    let ships = file.rows::<StartingShip>("ship")?;
    for Written { row, span } in &ships {
        checks::starting_ship(row.class).map_err(|cause| file.fault(span.clone(), cause))?;
    }
    let steps = file.rows::<LevelStep>("level")?;

    let Written { row: numbers, span } = file.rest::<Tuning>()?;
    let (mut difficulty, mut levels) = (numbers.difficulty.clone(), Vec::new());
    for Written { row: LevelStep { name, text, changes }, span: own } in steps {
        changes.into_iter().for_each(|change| difficulty.apply(change));
        let span = if own.is_empty() { span.clone() } else { own };
        checks::difficulty(&difficulty).map_err(|cause| file.fault(span, format!("at the level {name:?}, {cause}")))?;
        levels.push(Level::keep(LevelData { key: name, rank: levels.len() + 1, text, difficulty: difficulty.clone() }));
    }
    let ships = ships.into_iter().map(|ship| ship.row).collect();
    let tuning = Tuning { regions, sites, doctrines, invaders, levels, ships, ..numbers };
    checks::war(&tuning).map_err(|cause| file.fault(span, cause))?;
    Ok(tuning)
}
