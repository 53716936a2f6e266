//! A temporary folder to run the game in, with the player's own folder, `home`, inside it.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_transwarp");

pub struct Sandbox(tempfile::TempDir);

impl Sandbox {
    pub fn new() -> Self {
        let sandbox = Self(tempfile::tempdir().unwrap());
        sandbox.write("home/settings.toml", "animation_speed = 4.0\nintroductions = false\n");
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Every file under this folder, with what it holds.
    pub fn files(&self, folder: impl AsRef<Path>) -> BTreeMap<PathBuf, String> {
        let mut files = BTreeMap::new();
        for path in fs::read_dir(self.0.path().join(folder)).into_iter().flatten().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                files.extend(self.files(path));
            } else if let Ok(text) = fs::read_to_string(&path) {
                files.insert(path, text);
            }
        }
        files
    }

    /// A command that cannot reach the desktop of whoever runs the tests.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("TRANSWARP_HOME", self.path("home"));
        command.env("XDG_RUNTIME_DIR", self.0.path()).env("WINIT_X11_SCALE_FACTOR", "1");
        for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "CARGO_MANIFEST_DIR"] {
            command.env_remove(variable);
        }
        command
    }
}
