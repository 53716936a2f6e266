//! A game played by an outside program, which reads fair lines and writes orders.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::bot_process::BotProcess;
use super::{Console, json};
use crate::record::Record;
use crate::rules::{BattleResult, Order, bare_world};
use crate::scenario::Setup;
use crate::tactics::sim::{MOST_ORDERS, MOST_TURNS};
use crate::words::{self, Input, Misread};

/// A refused order is no fault, since a hidden ship can be in the way. This many lines in a row that change nothing are.
const MOST_IDLE_LINES: u32 = 100;

pub struct Bot {
    /// For the system's shell.
    pub command: String,
    /// Given to the command as its last argument.
    pub file: Option<PathBuf>,
    /// How long it may take over one answer.
    pub patience: Duration,
    pub may_ask_hints: bool,
}

impl Bot {
    /// On one line, with nothing in it that a terminal would obey.
    pub fn name(&self) -> String {
        let file = self.file.as_ref().and_then(|file| file.file_name()).map(|name| name.to_string_lossy());
        file.as_deref().unwrap_or(&self.command).replace(char::is_control, " ")
    }

    /// How the game stood at its end, and why the bot forfeited it, if it did. That lacks its subject.
    pub fn play(&self, setup: Setup) -> (BattleResult, Option<String>) {
        let (mut console, first) = Console::open(Record::begin(setup, &mut bare_world()));
        let first = json::line(&first, &console.record, true).to_string();
        let forfeit = BotProcess::start(&self.command, self.file.as_deref())
            .and_then(|process| self.converse(process, &mut console, first));
        (console.record.result(), forfeit.err())
    }

    fn converse(&self, mut process: BotProcess, console: &mut Console, mut line: String) -> Result<(), String> {
        let mut idle_lines = 0;
        loop {
            let (turn, steps) = (console.record.scene().turn, console.record.steps.len());
            process.send(line);
            if turn.ending.is_some() || turn.number > MOST_TURNS || steps > MOST_ORDERS as usize {
                process.let_finish();
                return Ok(());
            }
            let (view, asked) = (console.watcher.view(), Instant::now());
            let input = loop {
                let answer = process.answer(asked, self.patience)?;
                let quoted = format!("{:?}", format!("{:.40}", answer.trim()));
                match words::parse(&answer, &view) {
                    None => {}
                    Some(Err(Misread::Unknown(_))) => {
                        return Err(format!(
                            "sent {quoted}, which is no order. Anything else belongs on standard error"
                        ));
                    }
                    Some(Err(misread)) => {
                        return Err(format!(
                            "sent {quoted}, which is no order. {}",
                            misread.to_string().trim_end_matches('.')
                        ));
                    }
                    Some(Ok(Input::Order(Order::Cheat(_) | Order::OpenHiddenMenu | Order::Debug))) => {
                        return Err(format!("tried to cheat, with {quoted}"));
                    }
                    Some(Ok(Input::Order(Order::Quit))) => return Err(format!("gave up, with {quoted}")),
                    Some(Ok(Input::Hint)) if !self.may_ask_hints => {
                        return Err("asked for a hint, which only --hints allows".into());
                    }
                    Some(Ok(input)) => break input,
                }
            };
            let reply = console.answer(input, &view);
            idle_lines = if console.record.steps.len() == steps { idle_lines + 1 } else { 0 };
            if idle_lines == MOST_IDLE_LINES {
                let last =
                    reply.refused.map(|reason| format!(". The last was refused: {}", reason.trim_end_matches('.')));
                return Err(format!(
                    "sent {MOST_IDLE_LINES} lines in a row that changed nothing{}",
                    last.unwrap_or_default()
                ));
            }
            line = json::line(&reply, &console.record, true).to_string();
        }
    }
}
