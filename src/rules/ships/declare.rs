//! Declaring a ship's components.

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
