//! Running the program in a folder of its own, with no display.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_transwarp");

/// A folder to run the program in.
pub struct Sandbox(pub tempfile::TempDir);

pub struct Run {
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("TRANSWARP_HOME", self.path("home"));
        command
    }

    pub fn run(&self, arguments: &str, orders: &str) -> Run {
        let mut command = self.command(PROGRAM);
        command.args(arguments.split(' '));
        Run::of(command, orders)
    }

    pub fn record(&self, name: &str) -> Value {
        serde_json::from_slice(&fs::read(self.path(name)).unwrap()).unwrap()
    }
}

impl Run {
    pub fn of(command: Command, orders: &str) -> Self {
        let result = assert_cmd::Command::from_std(command).write_stdin(orders).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: result.status.code(), output: text(result.stdout), errors: text(result.stderr) }
    }

    #[track_caller]
    pub fn lines(&self) -> Vec<Value> {
        assert_eq!(self.status, Some(0), "{}", self.errors);
        self.output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn assert_says(&self, status: i32, words: &[&str]) {
        assert_eq!((self.status, self.errors.lines().count()), (Some(status), 1), "{}", self.errors);
        assert!(words.iter().all(|word| self.errors.contains(word)), "{}", self.errors);
    }
}
