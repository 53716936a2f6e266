//! The keys that an action can be bound to, by the names that the settings file uses for them.

use bevy::prelude::KeyCode::{self, *};

/// Each key's name in the file, and its label on screen where that is not the name in capitals.
#[rustfmt::skip]
const BINDABLE: [(KeyCode, &str, Option<&str>); 52] = [
    (KeyA, "a", None), (KeyB, "b", None), (KeyC, "c", None), (KeyD, "d", None), (KeyE, "e", None),
    (KeyF, "f", None), (KeyG, "g", None), (KeyH, "h", None), (KeyI, "i", None), (KeyJ, "j", None),
    (KeyK, "k", None), (KeyL, "l", None), (KeyM, "m", None), (KeyN, "n", None), (KeyO, "o", None),
    (KeyP, "p", None), (KeyQ, "q", None), (KeyR, "r", None), (KeyS, "s", None), (KeyT, "t", None),
    (KeyU, "u", None), (KeyV, "v", None), (KeyW, "w", None), (KeyX, "x", None), (KeyY, "y", None),
    (KeyZ, "z", None),
    (F1, "f1", None), (F2, "f2", None), (F3, "f3", None), (F4, "f4", None), (F5, "f5", None), (F6, "f6", None),
    (F7, "f7", None), (F8, "f8", None), (F9, "f9", None), (F10, "f10", None), (F11, "f11", None),
    (Comma, "comma", Some(",")),
    (Period, "period", Some(".")),
    (Slash, "slash", Some("/")),
    (Semicolon, "semicolon", Some(";")),
    (Quote, "quote", Some("'")),
    (BracketLeft, "left_bracket", Some("[")),
    (BracketRight, "right_bracket", Some("]")),
    (Backslash, "backslash", Some("\\")),
    (Backquote, "backquote", Some("`")),
    (Insert, "insert", Some("Ins")),
    (Delete, "delete", Some("Del")),
    (Home, "home", Some("Home")),
    (End, "end", Some("End")),
    (PageUp, "page_up", Some("PgUp")),
    (PageDown, "page_down", Some("PgDn")),
];

/// `None` for a key that cannot be bound.
pub fn stored_name(key: KeyCode) -> Option<&'static str> {
    BINDABLE.into_iter().find(|(bindable, ..)| *bindable == key).map(|(_, name, _)| name)
}

pub fn named(name: &str) -> Option<KeyCode> {
    BINDABLE.into_iter().find(|(_, known, _)| known.eq_ignore_ascii_case(name)).map(|(key, ..)| key)
}

pub fn bindable() -> impl Iterator<Item = KeyCode> {
    BINDABLE.into_iter().map(|(key, ..)| key)
}

pub fn labelled(character: &str) -> Option<KeyCode> {
    bindable().find(|&key| label(key).eq_ignore_ascii_case(character))
}

pub fn label(key: KeyCode) -> String {
    match BINDABLE.into_iter().find(|(bindable, ..)| *bindable == key) {
        Some((_, name, label)) => label.map_or_else(|| name.to_uppercase(), String::from),
        None => format!("{key:?}").replace("Digit", ""),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_that_version_1_could_store_is_still_that_key() {
        let folder = tempfile::tempdir().unwrap();
        for (key, ..) in BINDABLE {
            let old_name = format!("{key:?}").replace("Key", "");
            let text = format!("version = 1\n[keys]\npass = '{old_name}'");
            std::fs::write(folder.path().join("settings.toml"), text).unwrap();
            let settings = crate::record::Home::at(folder.path()).settings().unwrap();
            assert_eq!(settings.key_for("pass").and_then(named), Some(key));
            assert_eq!(stored_name(key).and_then(named), Some(key));
        }
    }
}
