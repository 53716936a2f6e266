//! Keys to the rows of a table. A row is stored as its key, and found again among those that are in scope.

use std::any::Any;
use std::cell::RefCell;

use serde::{Deserialize, Deserializer};

thread_local! {
    /// A `Scope` of each kind of key, the innermost last.
    static SCOPES: RefCell<Vec<Box<dyn Any>>> = const { RefCell::new(Vec::new()) };
}

pub trait Key: Copy + 'static {
    /// What a message calls one.
    const KIND: &'static str;

    fn as_str(self) -> &'static str;
}

/// Makes a row for a key that the tables no longer have.
pub type StandIn<K> = fn(&str) -> Option<K>;

struct Scope<K> {
    rows: Vec<K>,
    stand_in: Option<StandIn<K>>,
}

/// The rows that keys can name on this thread, for as long as this is kept.
pub struct KeysInScope {
    outer: usize,
}

impl KeysInScope {
    pub fn open() -> Self {
        Self { outer: SCOPES.with_borrow(Vec::len) }
    }

    /// They come before any with the same keys that were added earlier.
    pub fn add<K: Key>(&self, rows: &[K], stand_in: Option<StandIn<K>>) {
        SCOPES.with_borrow_mut(|scopes| scopes.push(Box::new(Scope { rows: rows.to_vec(), stand_in })));
    }
}

impl Drop for KeysInScope {
    fn drop(&mut self) {
        SCOPES.with_borrow_mut(|scopes| scopes.truncate(self.outer));
    }
}

fn in_scope<K: Key, T>(find: impl FnMut(&Scope<K>) -> Option<T>) -> Option<T> {
    SCOPES.with_borrow(|scopes| scopes.iter().rev().filter_map(|scope| scope.downcast_ref()).find_map(find))
}

/// In any letter case.
pub fn row_named<K: Key>(rows: &[K], key: &str) -> Option<K> {
    rows.iter().copied().find(|row| row.as_str().eq_ignore_ascii_case(key))
}

/// `None` unless what is being read is older than the tables.
pub fn stand_in_for<K: Key>(key: &str) -> Option<K> {
    in_scope(|scope: &Scope<K>| scope.stand_in)?(key)
}

pub(in crate::rules) fn read_key<'de, K: Key, D: Deserializer<'de>>(deserializer: D) -> Result<K, D::Error> {
    let key = String::deserialize(deserializer)?;
    let row = in_scope(|scope| row_named(&scope.rows, &key)).or_else(|| stand_in_for(&key));
    row.ok_or_else(|| serde::de::Error::custom(format!("unknown {} {key:?}", K::KIND)))
}

/// Whether a row may have this key, which is typed in orders and put in file names.
pub fn is_key(key: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "_-".contains(c);
    (1..=MOST_KEY_CHARS).contains(&key.len()) && key.chars().all(is_plain)
}

pub const MOST_KEY_CHARS: usize = 24;

/// Declares a type that stands for one row of a table, and is as cheap to copy as a pointer.
macro_rules! data_key {
    ($(#[$meta:meta])* $name:ident, for $data:ty, called $kind:literal) => {
        #[derive(bevy_reflect::Reflect, Clone, Copy)]
        #[reflect(opaque)]
        #[reflect(Clone, Debug)]
        $(#[$meta])*
        pub struct $name(&'static $data);

        impl $name {
            /// The row is kept for the rest of the run.
            pub(in crate::rules) fn keep(data: $data) -> Self {
                Self(Box::leak(Box::new(data)))
            }

            pub fn key(self) -> &'static str {
                &self.0.key
            }

            pub fn data(self) -> &'static $data {
                self.0
            }
        }

        impl $crate::rules::basics::Key for $name {
            const KIND: &'static str = $kind;

            fn as_str(self) -> &'static str {
                self.key()
            }
        }

        /// A scenario or a mod can have a row of its own under a built-in key.
        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                std::ptr::eq(self.0, other.0)
            }
        }

        impl Eq for $name {}

        impl Ord for $name {
            fn cmp(&self, other: &Self) -> std::cmp::Ordering {
                (self.key(), std::ptr::from_ref(self.0)).cmp(&(other.key(), std::ptr::from_ref(other.0)))
            }
        }

        impl PartialOrd for $name {
            fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
                Some(self.cmp(other))
            }
        }

        impl std::hash::Hash for $name {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                self.key().hash(state);
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(self.key())
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.key())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::rules::basics::read_key(deserializer)
            }
        }
    };
}
pub(in crate::rules) use data_key;
