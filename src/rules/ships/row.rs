//! What a row of the table of parts holds, and the code that is made from the table.

use std::any::TypeId;

use bevy_reflect::TypeRegistry;

use super::Side;
use crate::rules::{Checked, Galaxy, Rules};

/// One optional component of a ship, among the parts `P`. Every column must be filled in, so none can be forgotten.
pub struct Row<P> {
    /// Its name in classes, scenarios, records and JSON.
    pub key: &'static str,
    pub component: &'static str,
    pub type_id: TypeId,
    /// Lets the inspector read and edit it.
    pub register: fn(&mut TypeRegistry),
    pub games: &'static [Rules],
    pub fit: Fit,
    pub(super) unseen: Unseen,
    pub is_in: fn(&P) -> bool,
    /// Adds it in its standard form unless it is there already, or removes it.
    pub set: fn(&mut P, bool),
    /// Gives the second ship the first one's, if it has one.
    pub(super) copy: fn(&P, &mut P),
    pub to_json: fn(&P) -> Option<serde_json::Value>,
    /// A heading and a line, if the ship has it and it is worth telling.
    pub help: fn(&P, Rules) -> Option<(&'static str, String)>,
    pub(super) check: fn(&P, Galaxy) -> Checked,
    pub(super) after_battle: fn(&mut P),
}

/// Which ships have a part, in the games that it belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    EveryShip,
    /// The player's ship, and no other.
    PlayerOnly,
    /// Any ship may, and a scenario can `add` or `remove` it.
    Ability,
    /// Any ship may, as its class, the scenario's other keys or the rules decide.
    Optional,
}

/// Whether the player knows of it while the ship is out of sight.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unseen {
    Known,
    Secret,
}

impl<P> Row<P> {
    pub fn is_allowed(&self, rules: Rules, side: Side) -> bool {
        (self.games.contains(&rules) || self.games.contains(&rules.of_ships()))
            && (side == Side::Player || self.fit != Fit::PlayerOnly)
    }
}

/// For the `check` column.
pub(super) fn any_value<T>(_: &T, _: Galaxy) -> Checked {
    Ok(())
}

/// For the `help` column.
pub(super) fn no_help<T, P>(_: &T, _: &P, _: Rules) -> Option<(&'static str, String)> {
    None
}

pub(super) fn help(heading: &'static str, line: impl Into<String>) -> Option<(&'static str, String)> {
    Some((heading, line.into()))
}

/// For the `after_battle` column.
pub(super) fn kept<T>(part: T) -> Option<T> {
    Some(part)
}

pub(super) fn dropped<T>(_: T) -> Option<T> {
    None
}

/// From the table of parts, makes the struct that holds them, the query that reads them, and their rows.
macro_rules! part_table {
    (
        $(#[$meta:meta])*
        struct $name:ident { $field:ident: $rest:ty }, read by $query:ident as $item:ident;
        $($key:ident: $component:ident { $($columns:tt)* })*
    ) => {
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        $(#[$meta])*
        #[serde(default, deny_unknown_fields)]
        pub struct $name {
            $(#[serde(skip_serializing_if = "Option::is_none")] pub $key: Option<$component>,)*
            #[serde(skip_serializing_if = "is_default")]
            pub $field: $rest,
        }

        fn is_default(value: &$rest) -> bool {
            *value == <$rest>::default()
        }

        #[derive(bevy_ecs::query::QueryData)]
        pub(in crate::rules) struct $query {
            $($key: Option<&'static $component>,)*
        }

        impl $item<'_, '_> {
            pub(in crate::rules) fn cloned(&self, $field: $rest) -> $name {
                $name { $($key: self.$key.cloned(),)* $field }
            }
        }

        impl $name {
            const ROWS: &'static [Row<Self>] = &[$(part_table!(@row $name, $key, $component, $($columns)*),)*];

            pub(in crate::rules) fn insert_into(&self, entity: &mut EntityWorldMut) {
                $(if let Some(component) = self.$key.as_ref().cloned() {
                    entity.insert(component);
                })*
            }
        }
    };
    (
        @row $name:ident, $key:ident, $component:ident,
        games: $games:expr, fit: $fit:ident, unseen: $unseen:ident, after_battle: $after_battle:expr,
        check: $check:expr, help: $help:expr $(,)?
    ) => {
        Row {
            key: stringify!($key),
            component: stringify!($component),
            type_id: std::any::TypeId::of::<$component>(),
            register: bevy_reflect::TypeRegistry::register::<$component>,
            games: $games,
            fit: Fit::$fit,
            unseen: Unseen::$unseen,
            is_in: |parts| parts.$key.is_some(),
            set: |parts, is_wanted| parts.$key = is_wanted.then(|| parts.$key.take().unwrap_or_default()),
            copy: |from, to| {
                if let Some(part) = from.$key.as_ref().cloned() {
                    to.$key = Some(part);
                }
            },
            to_json: |parts| parts.$key.as_ref().map(|part| serde_json::json!(part)),
            help: |parts, rules| {
                let help: fn(&$component, &$name, Rules) -> Option<(&'static str, String)> = $help;
                help(parts.$key.as_ref()?, parts, rules)
            },
            check: |parts, galaxy| {
                let check: fn(&$component, Galaxy) -> Checked = $check;
                parts.$key.as_ref().map_or(Ok(()), |part| check(part, galaxy))
            },
            after_battle: |parts| {
                let after_battle: fn($component) -> Option<$component> = $after_battle;
                parts.$key = parts.$key.take().and_then(after_battle);
            },
        }
    };
}
pub(super) use part_table;
