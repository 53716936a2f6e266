//! Starts a shell command so that it, and all that it starts, end when this program does, however that comes about.

use std::io;
use std::process::{Child, Command, Stdio};

/// The variable that holds the file to give to the command. Through it, no name needs quoting.
const FILE_VARIABLE: &str = "TRANSWARP_ENTRY";

/// Dropping it kills them all.
pub(super) struct Leash {
    /// It leads their process group, and kills that group when its input ends, as it does if this program dies.
    #[cfg(unix)]
    guard: Child,
    /// Windows kills a job's processes when its last handle is closed.
    #[cfg(windows)]
    _job: win32job::Job,
}

/// With its input and output piped.
pub(super) fn spawn(command: &str, file: Option<&std::path::Path>) -> io::Result<(Child, Leash)> {
    let mut shell = Leash::shell(command, file.is_some());
    shell.envs(file.map(|file| (FILE_VARIABLE, file))).stdin(Stdio::piped()).stdout(Stdio::piped());
    Leash::spawn(shell)
}

#[cfg(unix)]
impl Leash {
    fn shell(command: &str, has_file: bool) -> Command {
        let mut shell = Command::new("sh");
        shell.arg("-c").arg(if has_file { format!("{command} \"${FILE_VARIABLE}\"") } else { command.into() });
        shell
    }

    fn spawn(mut shell: Command) -> io::Result<(Child, Self)> {
        use std::os::unix::process::CommandExt;
        let mut guard = Self::shell("read -r line; kill -s KILL 0", false);
        let leash = Self { guard: guard.stdin(Stdio::piped()).stdout(Stdio::null()).process_group(0).spawn()? };
        Ok((shell.process_group(leash.guard.id() as i32).spawn()?, leash))
    }
}

#[cfg(unix)]
impl Drop for Leash {
    fn drop(&mut self) {
        // Waiting closes its input first.
        self.guard.wait().ok();
    }
}

#[cfg(windows)]
impl Leash {
    fn shell(command: &str, has_file: bool) -> Command {
        use std::os::windows::process::CommandExt;
        let file = if has_file { format!(" \"%{FILE_VARIABLE}%\"") } else { String::new() };
        let mut shell = Command::new("cmd");
        // With /S, the outer pair of quotes is removed, and those of the command are kept.
        shell.raw_arg(format!("/D /S /C \"{command}{file}\""));
        shell
    }

    fn spawn(mut shell: Command) -> io::Result<(Child, Self)> {
        use std::os::windows::io::AsRawHandle;
        let job = win32job::Job::create_with_limit_info(win32job::ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut child = shell.spawn()?;
        job.assign_process(child.as_raw_handle() as isize).inspect_err(|_| _ = child.kill())?;
        Ok((child, Self { _job: job }))
    }
}
