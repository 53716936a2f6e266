//! A bot's running program, which can neither block the game nor outlive it.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Once;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::MAX_LINE_BYTES;

/// How long a program has to leave by itself, once it has nothing more to say.
const TIME_TO_EXIT: Duration = Duration::from_millis(200);

/// The process id of the bot that is running, or 0.
static RUNNING: AtomicU32 = AtomicU32::new(0);

pub(super) struct BotProcess {
    child: Child,
    to_bot: Option<Sender<String>>,
    from_bot: Receiver<Vec<u8>>,
}

impl BotProcess {
    pub fn start(command: &str) -> Result<Self, String> {
        // Ctrl+C does not reach a bot, since it is in a process group of its own.
        static ON_INTERRUPT: Once = Once::new();
        ON_INTERRUPT.call_once(|| {
            _ = ctrlc::set_handler(|| {
                kill_running();
                std::process::exit(130);
            });
        });
        let spawned = shell(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.map_err(|error| format!("could not be started: {error}"))?;
        RUNNING.store(child.id(), Ordering::Relaxed);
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
        Ok(Self { child, to_bot: Some(to_bot), from_bot })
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
        kill_running();
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// With every process that it has started.
fn kill_running() {
    let id = RUNNING.swap(0, Ordering::Relaxed);
    let command = if cfg!(windows) { format!("taskkill /T /F /PID {id}") } else { format!("kill -9 -{id}") };
    if id != 0 {
        _ = shell(&command).stdout(Stdio::null()).stderr(Stdio::null()).status();
    }
}

#[cfg(unix)]
fn shell(command: &str) -> Command {
    let mut shell = Command::new("sh");
    std::os::unix::process::CommandExt::process_group(shell.arg("-c").arg(command), 0);
    shell
}

#[cfg(windows)]
fn shell(command: &str) -> Command {
    let mut shell = Command::new("cmd");
    std::os::windows::process::CommandExt::raw_arg(shell.arg("/C"), command);
    shell
}
