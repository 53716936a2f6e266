//! Keys to the rows of the tables in `assets`.

/// Declares a type that stands for one row of a table, and is stored as that row's `key`.
macro_rules! data_key {
    ($(#[$doc:meta])* $name:ident, for $data:ty, in $rows:expr) => {
        #[derive(bevy_reflect::Reflect, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
        $(#[$doc])*
        pub struct $name(&'static str);

        impl $name {
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                $rows.iter().map(|data| Self(&data.key))
            }

            /// In any letter case.
            pub fn named(key: &str) -> Option<Self> {
                Self::all().find(|row| row.0.eq_ignore_ascii_case(key))
            }

            pub fn key(self) -> &'static str {
                self.0
            }

            pub fn data(self) -> &'static $data {
                $rows.iter().find(|data| data.key == self.0).expect("a key is only made from its table")
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let (key, kind) = (String::deserialize(deserializer)?, stringify!($name).to_lowercase());
                Self::named(&key).ok_or_else(|| serde::de::Error::custom(format!("unknown {kind} {key:?}")))
            }
        }
    };
}

pub(super) use data_key;
