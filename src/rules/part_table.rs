//! What a row of the table of parts holds, and the code that is made from the table.

use std::any::TypeId;

use super::validate::Checked;
use super::{Galaxy, Impossible, Parts, Rules, Side};

/// One optional component of a ship. Every column must be filled in, so none can be forgotten.
pub struct PartRow {
    /// Its name in classes, scenarios, records and JSON.
    pub key: &'static str,
    pub component: &'static str,
    pub type_id: TypeId,
    pub games: &'static [Rules],
    pub fit: Fit,
    pub(super) unseen: Unseen,
    pub is_in: fn(&Parts) -> bool,
    /// Adds it in its standard form unless it is there already, or removes it.
    pub set: fn(&mut Parts, bool),
    /// Gives the second ship the first one's, if it has one.
    pub(super) copy: fn(&Parts, &mut Parts),
    pub to_json: fn(&Parts) -> Option<serde_json::Value>,
    /// A heading and a line, if the ship has it and it is worth telling.
    pub help: fn(&Parts, Rules) -> Option<(&'static str, String)>,
    pub(super) check: fn(&Parts, Galaxy) -> Checked,
    pub(super) after_battle: fn(&mut Parts),
}

/// Which ships have a part, in the games that it belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    EveryShip,
    /// The player's ship, and no other.
    PlayerOnly,
    /// Any ship may, and a scenario can `add` or `remove` it.
    Ability,
    /// The player's ship may, and a scenario can `add` or `remove` it.
    Module,
    /// Any ship may, as its class, the scenario's other keys or the rules decide.
    Optional,
}

/// Whether the player knows of it while the ship is out of sight.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unseen {
    Known,
    Secret,
}

impl PartRow {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        Parts::ROWS
            .iter()
            .chain(super::patrol::PatrolParts::ROWS)
            .chain(super::engagement::EngagementParts::ROWS)
            .chain(super::engagement::ModuleParts::ROWS)
    }

    /// What a scenario can `add` to a ship of this side.
    pub fn abilities(rules: Rules, side: Side) -> impl Iterator<Item = &'static Self> {
        Self::all().filter(move |row| matches!(row.fit, Fit::Ability | Fit::Module) && row.is_allowed(rules, side))
    }

    pub fn is_allowed(&self, rules: Rules, side: Side) -> bool {
        (self.games.contains(&rules) || self.games.contains(&rules.of_ships()))
            && (side == Side::Player || !matches!(self.fit, Fit::PlayerOnly | Fit::Module))
    }
}

impl Parts {
    /// Whether a ship of this side can have exactly these parts in this game.
    pub fn validate(&self, galaxy: Galaxy, side: Side) -> Checked {
        let rules = galaxy.rules;
        PartRow::all().try_for_each(|row| {
            let (name, is_there, is_allowed) = (row.component, (row.is_in)(self), row.is_allowed(rules, side));
            let is_needed = is_allowed && matches!(row.fit, Fit::EveryShip | Fit::PlayerOnly);
            Impossible::unless(is_there || !is_needed, format_args!("it needs {name} in {rules}"))?;
            Impossible::unless(is_allowed || !is_there, format_args!("it cannot have {name} in {rules}"))?;
            (row.check)(self, galaxy)
        })
    }

    /// Whether none of these parts is barred to a ship of this side.
    pub fn suits(&self, rules: Rules, side: Side) -> bool {
        PartRow::all().all(|row| !(row.is_in)(self) || row.is_allowed(rules, side))
    }

    /// Whether it has every kind of part that `other` has.
    pub fn includes(&self, other: &Self) -> bool {
        PartRow::all().all(|row| !(row.is_in)(other) || (row.is_in)(self))
    }

    /// Takes each part that `other` has, in place of any of its own.
    pub fn take_from(&mut self, other: &Self) {
        PartRow::all().for_each(|row| (row.copy)(other, self));
    }

    /// What the player knows of a ship that is out of sight.
    pub(super) fn without_secrets(&self) -> Self {
        let mut known = self.clone();
        PartRow::all().filter(|row| row.unseen == Unseen::Secret).for_each(|row| (row.set)(&mut known, false));
        known
    }

    /// What a ship takes with it to another battle.
    pub fn after_battle(&self) -> Self {
        let mut kept = self.clone();
        PartRow::all().for_each(|row| (row.after_battle)(&mut kept));
        kept
    }
}

/// For the `check` column.
pub(super) fn any_value<T>(_: &T, _: Galaxy) -> Checked {
    Ok(())
}

/// For the `help` column.
pub(super) fn no_help<T>(_: &T, _: &Parts, _: Rules) -> Option<(&'static str, String)> {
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

/// Declares components that the inspector can show and add, and that a record can hold.
macro_rules! components {
    ($($item:item)*) => {$(
        #[derive(Component, Reflect, Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[reflect(Component, Default)]
        #[serde(deny_unknown_fields, rename_all = "snake_case")]
        $item
    )*};
}
pub(super) use components;

/// What a component starts as when a scenario or the inspector adds it to a ship.
macro_rules! default_values {
    ($($component:ty = $value:expr;)*) => {$(
        impl Default for $component {
            fn default() -> Self {
                $value
            }
        }
    )*};
}
pub(super) use default_values;

/// From a table of parts, makes the struct that holds them, the query that reads them, and their rows.
///
/// A rule set's own table is `in` a field of [`Parts`], which lists that field under `nested`.
macro_rules! part_table {
    (
        $(#[$meta:meta])*
        struct $name:ident $(in $home:ident)?, read by $query:ident as $item:ident
        $(, nested $nested:ident: $nested_type:ty, read by $nested_query:ty)*;
        $($key:ident: $component:ident { $($columns:tt)* })*
    ) => {
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        $(#[$meta])*
        #[serde(default)]
        pub struct $name {
            $(#[serde(skip_serializing_if = "Option::is_none")] pub $key: Option<$component>,)*
            $(#[serde(flatten)] pub $nested: $nested_type,)*
        }

        #[derive(bevy_ecs::query::QueryData)]
        pub(in crate::rules) struct $query {
            $($key: Option<&'static $component>,)*
            $($nested: $nested_query,)*
        }

        impl $item<'_, '_> {
            pub(in crate::rules) fn cloned(&self) -> $name {
                $name { $($key: self.$key.cloned(),)* $($nested: self.$nested.cloned(),)* }
            }
        }

        impl $name {
            pub(in crate::rules) const ROWS: &'static [PartRow] =
                &[$(part_table!(@row $name, $key, $component, $($columns)*),)*];

            fn within(parts: &Parts) -> &Self {
                $(let parts = &parts.$home;)?
                parts
            }

            fn within_mut(parts: &mut Parts) -> &mut Self {
                $(let parts = &mut parts.$home;)?
                parts
            }

            pub(in crate::rules) fn insert_into(&self, entity: &mut EntityWorldMut) {
                $(if let Some(component) = self.$key.as_ref().cloned() {
                    entity.insert(component);
                })*
                $(self.$nested.insert_into(entity);)*
            }
        }
    };
    (
        @row $name:ident, $key:ident, $component:ident,
        games: $games:expr, fit: $fit:ident, unseen: $unseen:ident, after_battle: $after_battle:expr,
        check: $check:expr, help: $help:expr $(,)?
    ) => {
        PartRow {
            key: stringify!($key),
            component: stringify!($component),
            type_id: std::any::TypeId::of::<$component>(),
            games: $games,
            fit: Fit::$fit,
            unseen: Unseen::$unseen,
            is_in: |parts| $name::within(parts).$key.is_some(),
            set: |parts, is_wanted| {
                let slot = &mut $name::within_mut(parts).$key;
                *slot = is_wanted.then(|| slot.take().unwrap_or_default());
            },
            copy: |from, to| {
                if let Some(part) = $name::within(from).$key.as_ref().cloned() {
                    $name::within_mut(to).$key = Some(part);
                }
            },
            to_json: |parts| $name::within(parts).$key.as_ref().map(|part| serde_json::json!(part)),
            help: |parts, rules| {
                let help: fn(&$component, &Parts, Rules) -> Option<(&'static str, String)> = $help;
                help($name::within(parts).$key.as_ref()?, parts, rules)
            },
            check: |parts, galaxy| {
                let check: fn(&$component, Galaxy) -> Checked = $check;
                $name::within(parts).$key.as_ref().map_or(Ok(()), |part| check(part, galaxy))
            },
            after_battle: |parts| {
                let after_battle: fn($component) -> Option<$component> = $after_battle;
                let slot = &mut $name::within_mut(parts).$key;
                *slot = slot.take().and_then(after_battle);
            },
        }
    };
}
pub(super) use part_table;
