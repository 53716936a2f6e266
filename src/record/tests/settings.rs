//! The settings file.

use std::fs;

use crate::record::{FileError, Home, Settings};

fn read(text: &str) -> Result<Settings, FileError> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.toml"), text).unwrap();
    Home::at(folder.path()).settings()
}

#[test]
fn settings_come_back_as_saved() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path().join("new/home"));
    let keys = [("Move North".into(), "ArrowUp".into()), ("a.b\"é".into(), "W".into())].into();
    let settings = Settings { interface_scale: 1.15, muted: true, auto_pass: false, keys, ..Settings::default() };
    home.save_settings(&settings).unwrap();
    assert_eq!(home.settings(), Ok(settings));
    assert_eq!(home.kiosk().settings(), Ok(Settings::default()));
}

#[test]
fn a_file_from_notepad_loads() {
    let settings =
        read("\u{feff}Version = 1\r\nMUTED = true\r\nAnimation_Speed = 2\r\n[Keys]\r\nPass = 'X'\r\n").unwrap();
    assert!(settings.muted && settings.auto_pass);
    assert_eq!((settings.animation_speed, settings.key_for("pass")), (2.0, Some("X")));
}

#[test]
fn values_are_brought_into_range() {
    let settings = read("interface_scale = 90\nanimation_speed = -inf\neffects_volume = nan\nambience_volume = 1e300");
    let expected = Settings { interface_scale: 1.3, animation_speed: 0.5, ambience_volume: 1.0, ..Settings::default() };
    assert_eq!(settings, Ok(expected));
}

#[test]
fn a_mistake_is_named() {
    for (text, cause) in [("\nmuted = ", "line 2"), ("muted = 3", "`muted`"), ("mute = true", "`mute`")] {
        let message = read(text).unwrap_err().to_string();
        assert!(message.contains("settings.toml") && message.contains(cause), "{message}");
    }
}
