//! Starts the game on a screen of its own, gives it input, and waits until the input has had its effect.

mod display;
mod probe;
mod sandbox;
mod text_game;

use std::fs::{self, File};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

pub use display::Display;
pub use probe::{Point, Probe, Rect, Sector};
pub use sandbox::{PROGRAM, Sandbox};
pub use text_game::TextGame;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(180);
const POLL: Duration = Duration::from_millis(10);

/// Small, since every pixel is drawn in software. The layout is the same as at 1280×720.
pub const SIZE: [u32; 2] = [896, 504];

/// Whatever `attempt` gives, as soon as it gives anything.
pub fn patiently<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + PATIENCE;
    while Instant::now() < deadline {
        if let Some(result) = attempt() {
            return Some(result);
        }
        std::thread::sleep(POLL);
    }
    None
}

/// The running game. Dropping it kills it with SIGKILL.
pub struct Window<'a> {
    sandbox: &'a Sandbox,
    game: Child,
    pub display: Display,
    /// The size that it opened at, before the test made it small.
    pub first_size: [u32; 2],
    id: String,
}

impl<'a> Window<'a> {
    pub fn open(sandbox: &'a Sandbox, arguments: &str) -> Self {
        Self::run(sandbox, sandbox.command(PROGRAM).args(arguments.split_whitespace()))
    }

    /// Opens straight into a scenario given as text, past any briefing.
    pub fn play(sandbox: &'a Sandbox, scenario: &str) -> Self {
        sandbox.write("scenario.toml", scenario);
        let mut window = Self::open(sandbox, "play scenario.toml --seed 1");
        if window.at_rest().dialog() == Some("briefing") {
            window.click("To the bridge");
        }
        window
    }

    pub fn run(sandbox: &'a Sandbox, command: &mut Command) -> Self {
        let display = Display::start();
        sandbox.write("probe.json", "");
        command.env("DISPLAY", display.name()).env("TRANSWARP_PROBE", sandbox.path("probe.json"));
        let game = command.stderr(File::create(sandbox.path("errors.txt")).unwrap()).spawn().unwrap();
        let mut window = Self { sandbox, game, display, first_size: [0; 2], id: String::new() };
        window.first_size = window.until("the first frames", |probe| probe.settled).size;
        window.id = window.display.xdotool("search --sync --onlyvisible --name ^Transwarp$").trim().into();
        window.manage("windowmove", "0 0");
        // With no window manager, nothing else would give it the keyboard.
        window.manage("windowfocus", "");
        window.resize(SIZE);
        window.point_at([2, 2]);
        window
    }

    pub fn until(&mut self, awaited: &str, is_so: impl Fn(&Probe) -> bool) -> Probe {
        let found = patiently(|| {
            if let Some(status) = self.game.try_wait().unwrap() {
                panic!("the game ended ({status}) while waiting for {awaited}:\n{}", self.errors());
            }
            Probe::read(&self.sandbox.path("probe.json")).filter(&is_so)
        });
        found.unwrap_or_else(|| {
            let last = fs::read_to_string(self.sandbox.path("probe.json")).unwrap();
            panic!("gave up waiting for {awaited}. The last frame:\n{last}\n{}", self.errors())
        })
    }

    pub fn now(&mut self) -> Probe {
        self.until("a frame", |_| true)
    }

    /// Waits until every order has been carried out and shown.
    pub fn at_rest(&mut self) -> Probe {
        self.until("the animation to end", |probe| probe.settled && !probe.busy && !probe.in_burst)
    }

    pub fn until_dialog(&mut self, name: &str) -> Probe {
        self.until(&format!("the {name} dialog"), |probe| probe.dialog() == Some(name))
    }

    pub fn until_says(&mut self, words: &str) -> Probe {
        self.until(words, |probe| probe.says(words))
    }

    /// Runs xdotool commands that amount to this many keys and clicks, and waits for them to take effect.
    pub fn send(&mut self, commands: &str, inputs: u32) -> Probe {
        let expected = self.until("the last screen to take input", |probe| probe.settled).inputs + inputs;
        self.display.xdotool(commands);
        self.until(&format!("`{commands}` to arrive"), |probe| probe.inputs >= expected && probe.settled)
    }

    /// For an input after which there may be no window left to report on it.
    pub fn send_last(&mut self, commands: &str) {
        self.display.xdotool(commands);
    }

    /// Presses each of these keys, named as X names them, once the one before has taken effect.
    pub fn press(&mut self, keys: &str) -> Probe {
        keys.split_whitespace().map(|key| self.send(&format!("key {key}"), 1)).last().unwrap()
    }

    pub fn type_text(&mut self, text: &str) -> Probe {
        let keys: Vec<_> =
            text.chars().map(|letter| if letter == ' ' { "space".into() } else { letter.to_string() }).collect();
        self.send(&format!("key {}", keys.join(" ")), keys.len() as u32)
    }

    pub fn tab_until(&mut self, key: &str, has_arrived: impl Fn(&Probe) -> bool) {
        let mut probe = self.now();
        for _ in 0..80 {
            if has_arrived(&probe) {
                return;
            }
            probe = self.press(key);
        }
        panic!("{key} does not reach the control, among {:?}", probe.controls);
    }

    /// Works a control with Tab and Enter alone.
    pub fn choose(&mut self, label: &str) -> Probe {
        self.until(label, |probe| probe.shows(label));
        self.tab_until("Tab", |probe| probe.focus_is_on(label));
        self.press("Return")
    }

    pub fn point_at(&mut self, [x, y]: Point) -> Probe {
        self.display.xdotool(&format!("mousemove {x} {y}"));
        self.until("the pointer to move", |probe| probe.settled && probe.pointer == Some([x as f32, y as f32]))
    }

    /// Points at something, following it if the layout is still moving, and clicks.
    pub fn click_on(&mut self, name: &str, locate: impl Fn(&Probe) -> Option<Point>) -> Probe {
        let pointed = patiently(|| {
            let point = locate(&self.until(name, |probe| locate(probe).is_some()))?;
            (locate(&self.point_at(point)) == Some(point)).then_some(())
        });
        assert!(pointed.is_some(), "{name} never stopped moving");
        self.until("a double click's time to pass", |probe| !probe.awaits_double_click);
        self.send("mousedown 1 mouseup 1", 1)
    }

    pub fn double_click(&mut self, point: Point, millis_apart: u32) -> Probe {
        self.point_at(point);
        self.until("a double click's time to pass", |probe| !probe.awaits_double_click);
        self.send(&format!("click --repeat 2 --delay {millis_apart} 1"), 2);
        self.at_rest()
    }

    pub fn click(&mut self, label: &str) -> Probe {
        self.click_on(label, |probe| probe.control(label).map(Rect::centre))
    }

    /// Clicks a sector, and waits for all that follows from it.
    pub fn click_sector(&mut self, sector: Sector) -> Probe {
        self.click_on("the board", |probe| Some(probe.sector(sector).centre()));
        self.at_rest()
    }

    /// With the first button, through the middle of the way.
    pub fn drag(&mut self, from: Point, to: Point) -> Probe {
        self.point_at(from);
        self.until("a double click's time to pass", |probe| !probe.awaits_double_click);
        let pressed = self.send("mousedown 1", 0).frame;
        self.until("the press to arrive", |probe| probe.frame > pressed + 1);
        self.point_at([0, 1].map(|axis| from[axis].midpoint(to[axis])));
        self.point_at(to);
        self.send("mouseup 1", 1)
    }

    /// Ctrl stays down until the key has been seen, as it does under a finger.
    pub fn press_with_ctrl(&mut self, key: &str) -> Probe {
        self.send(&format!("keydown ctrl key {key}"), 1);
        self.send("keyup ctrl", 0)
    }

    pub fn clipboard(&self) -> String {
        self.display.run("xclip", "-selection clipboard -o")
    }

    pub fn set_clipboard(&self, text: &str) {
        self.sandbox.write("copied.txt", text);
        let mut copy = Command::new("xclip");
        copy.args(["-selection", "clipboard"]).arg(self.sandbox.path("copied.txt")).env("DISPLAY", self.display.name());
        // xclip stays behind to serve the text, and would hold a pipe open.
        assert!(copy.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success());
    }

    /// Does to the window what a window manager would.
    pub fn manage(&mut self, command: &str, arguments: &str) {
        self.display.xdotool(&format!("{command} {} {arguments}", self.id));
    }

    pub fn resize(&mut self, [width, height]: [u32; 2]) -> Probe {
        self.manage("windowsize", &format!("{width} {height}"));
        self.until("the new size", |probe| probe.settled && probe.size == [width, height])
    }

    pub fn press_close_button(&mut self) {
        self.display.ask_to_close(self.id.parse().unwrap());
    }

    pub fn assert_exits_cleanly(mut self) {
        let status: Option<ExitStatus> = patiently(|| self.game.try_wait().unwrap());
        assert!(status.is_some_and(|status| status.success()), "{status:?}\n{}", self.errors());
        self.assert_no_panic();
    }

    /// A panic on another thread can leave the process running.
    pub fn assert_no_panic(&self) {
        assert!(!self.errors().contains("panicked"), "{}", self.errors());
    }

    pub fn errors(&self) -> String {
        fs::read_to_string(self.sandbox.path("errors.txt")).unwrap()
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        _ = self.game.kill();
        _ = self.game.wait();
    }
}
