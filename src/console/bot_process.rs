//! A bot's running program, which can neither block the game nor outlive it.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::MAX_LINE_BYTES;
use super::leash::{self, Leash};

/// How long a program has to leave by itself, once it has nothing more to say.
const TIME_TO_EXIT: Duration = Duration::from_millis(200);

pub(super) struct BotProcess {
    child: Child,
    _leash: Leash,
    to_bot: Option<Sender<String>>,
    from_bot: Receiver<Vec<u8>>,
}

impl BotProcess {
    pub fn start(command: &str, file: Option<&Path>) -> Result<Self, String> {
        let (mut child, leash) =
            leash::spawn(command, file).map_err(|error| format!("could not be started: {error}"))?;
        let (mut input, output) = child.stdin.take().zip(child.stdout.take()).expect("both were asked for");

        let (to_bot, lines) = mpsc::channel::<String>();
        std::thread::spawn(move || lines.into_iter().try_for_each(|line| input.write_all((line + "\n").as_bytes())));
        let (answers, from_bot) = mpsc::sync_channel(0);
        std::thread::spawn(move || {
            let (mut output, mut line) = (BufReader::new(output), Vec::new());
            while output.by_ref().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut line).is_ok_and(|length| length > 0)
                && answers.send(std::mem::take(&mut line)).is_ok()
            {}
        });
        Ok(Self { child, _leash: leash, to_bot: Some(to_bot), from_bot })
    }

    /// A bot that has gone is found out by [`Self::answer`].
    pub fn send(&self, line: String) {
        _ = self.to_bot.as_ref().map(|sender| sender.send(line));
    }

    /// Its next line, or else what it did instead.
    pub fn answer(&mut self, asked: Instant, patience: Duration) -> Result<String, String> {
        let time_left = patience.checked_sub(asked.elapsed()).ok_or(RecvTimeoutError::Timeout);
        match time_left.and_then(|time| self.from_bot.recv_timeout(time)) {
            Ok(line) if line.len() as u64 > MAX_LINE_BYTES => {
                Err(format!("sent a line of more than {MAX_LINE_BYTES} bytes"))
            }
            Ok(line) => Ok(String::from_utf8_lossy(&line).into()),
            Err(RecvTimeoutError::Timeout) => {
                Err(format!("gave no order within the time limit of {patience:?}. It must flush each line"))
            }
            Err(RecvTimeoutError::Disconnected) => Err(match self.let_finish() {
                Some(status) => format!("exited before the game was over ({status})"),
                None => "closed its output before the game was over".into(),
            }),
        }
    }

    /// Ends its input, and waits a moment for it to exit.
    pub fn let_finish(&mut self) -> Option<ExitStatus> {
        self.to_bot = None;
        let start = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && start.elapsed() < TIME_TO_EXIT {
            std::thread::sleep(Duration::from_millis(1));
        }
        self.child.try_wait().ok()?
    }
}

impl Drop for BotProcess {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
