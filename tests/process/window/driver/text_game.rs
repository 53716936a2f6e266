//! A game in text mode, to learn from it what the window must do.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::Value;

use super::{PROGRAM, Sandbox};

pub struct TextGame {
    program: Child,
    output: BufReader<ChildStdout>,
    /// The answer to the last line typed.
    pub line: Value,
}

impl TextGame {
    pub fn start(sandbox: &Sandbox, game: &str) -> Self {
        let mut command = sandbox.command(PROGRAM);
        command.args(format!("text {game} --json").split(' '));
        let mut program = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(program.stdout.take().unwrap());
        let mut game = Self { program, output, line: Value::Null };
        game.read();
        game
    }

    pub fn state(&self) -> &Value {
        &self.line["state"]
    }

    pub fn give(&mut self, typed: &str) {
        writeln!(self.program.stdin.as_ref().unwrap(), "{typed}").unwrap();
        self.read();
        assert_eq!(self.line["refused"], Value::Null);
    }

    /// Returns the order that it gave.
    pub fn follow_hint(&mut self) -> String {
        self.give("hint");
        let order = self.line["hint"]["order"].as_str().unwrap().to_owned();
        self.give(&order);
        order
    }

    fn read(&mut self) {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        self.line = serde_json::from_str(&line).unwrap();
    }
}

impl Drop for TextGame {
    fn drop(&mut self) {
        _ = self.program.wait();
    }
}
