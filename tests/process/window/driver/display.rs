//! A virtual X screen that lasts as long as one test.

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::net::UnixStream;
use std::process::{Child, Command, Stdio};

pub struct Display {
    server: Child,
    number: u32,
}

impl Display {
    pub fn start() -> Self {
        // Xvfb picks a free number, and prints it when it is ready. `-r` keeps a slow key from repeating.
        let mut server = Command::new("Xvfb")
            .args("-displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset -r".split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { server, number: number.trim().parse().expect("Xvfb has started") }
    }

    pub fn name(&self) -> String {
        format!(":{}", self.number)
    }

    pub fn xdotool(&self, commands: &str) -> String {
        self.run("xdotool", commands)
    }

    pub fn run(&self, tool: &str, arguments: &str) -> String {
        let run = Command::new(tool).args(arguments.split_whitespace()).env("DISPLAY", self.name()).output();
        let run = run.unwrap_or_else(|error| panic!("{tool}: {error}"));
        assert!(run.status.success(), "{tool} {arguments}: {}", String::from_utf8_lossy(&run.stderr));
        String::from_utf8(run.stdout).unwrap()
    }

    /// Sends `WM_DELETE_WINDOW`, as a close button does. xdotool can only ask a window manager to do that.
    pub fn ask_to_close(&self, window: u32) {
        const SEND_EVENT: u32 = 25;
        const CLIENT_MESSAGE: u32 = 33;
        let mut server = self.connect();
        let (protocols, delete) = (atom(&mut server, "WM_PROTOCOLS"), atom(&mut server, "WM_DELETE_WINDOW"));
        let request =
            [SEND_EVENT | 11 << 16, window, 0, CLIENT_MESSAGE | 32 << 8, window, protocols, delete, 0, 0, 0, 0];
        server.write_all(&request.map(u32::to_le_bytes).concat()).unwrap();
        // A reply to a later request shows that the server has dealt with this one.
        atom(&mut server, "WM_PROTOCOLS");
    }

    /// Opens a little-endian X11 connection.
    fn connect(&self) -> UnixStream {
        let mut server = UnixStream::connect(format!("/tmp/.X11-unix/X{}", self.number)).unwrap();
        server.write_all(&[b'l', 0, 11, 0, 0, 0, 0, 0, 0, 0, 0, 0]).unwrap();
        let mut header = [0; 8];
        server.read_exact(&mut header).unwrap();
        assert_eq!(header[0], 1, "Xvfb refused the connection");
        server.read_exact(&mut vec![0; 4 * usize::from(u16::from_le_bytes([header[6], header[7]]))]).unwrap();
        server
    }
}

/// The server's number for a name, whose length must be a multiple of four.
fn atom(server: &mut UnixStream, name: &str) -> u32 {
    const INTERN_ATOM: u8 = 16;
    let length = name.len() as u8;
    server.write_all(&[&[INTERN_ATOM, 0, 2 + length / 4, 0, length, 0, 0, 0], name.as_bytes()].concat()).unwrap();
    let mut reply = [0; 32];
    server.read_exact(&mut reply).unwrap();
    assert_eq!(reply[0], 1, "Xvfb refused a request");
    u32::from_le_bytes(reply[8..12].try_into().unwrap())
}

impl Drop for Display {
    fn drop(&mut self) {
        // SIGTERM, unlike `Child::kill`, lets it remove its socket.
        _ = Command::new("sh").args(["-c", &format!("kill {}", self.server.id())]).status();
        _ = self.server.wait();
    }
}
