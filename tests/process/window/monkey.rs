//! Thousands of seeded random keys and clicks.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::driver::{Point, Probe, SIZE, Sandbox, Window};

const BATCH: u32 = 25;

const KEYS: &str = "a b c d e f g h i j k l m n o p q r s t u v w x z 0 1 2 3 4 5 6 7 8 9 \
    KP_Home KP_Up KP_Left KP_Begin KP_Right KP_Down Up Down Left Right Home End Prior Next \
    Tab Tab shift+Tab Escape Escape BackSpace Delete minus slash comma period ctrl+q ctrl+w F1 F3 F8 F11 F12 F12";
/// These can answer "Leave Transwarp?", so each batch has one, at its start, when the screen is known.
const CONFIRMING_KEYS: [&str; 4] = ["Return", "Return", "space", "y"];

struct Monkey {
    dice: Xoshiro256PlusPlus,
    spares_leave_button: bool,
}

impl Monkey {
    fn new(seed: u64, spares_leave_button: bool) -> Self {
        Self { dice: Xoshiro256PlusPlus::seed_from_u64(seed), spares_leave_button }
    }

    /// Half aim at a control, since few points of the screen are on one.
    fn point(&mut self, probe: &Probe) -> Point {
        loop {
            let anywhere = SIZE.map(|length| self.dice.random_range(0..length as i32));
            let aimed = probe.controls.choose(&mut self.dice).filter(|_| self.dice.random_bool(0.5));
            let point = aimed.map_or(anywhere, |(_, rect)| rect.centre().map(|pixels| pixels.max(0)));
            let is_in_window = point[0] < SIZE[0] as i32 && point[1] < SIZE[1] as i32;
            if is_in_window && !(self.spares_leave_button && may_be_on_leave_button(point)) {
                return point;
            }
        }
    }

    /// Commands for xdotool that amount to one key or click.
    fn input(&mut self, probe: &Probe) -> String {
        if self.dice.random_bool(0.6) {
            return format!("key {}", KEYS.split_whitespace().collect::<Vec<_>>().choose(&mut self.dice).unwrap());
        }
        let ([x, y], button) = (self.point(probe), [1, 1, 1, 1, 2, 3].choose(&mut self.dice).unwrap());
        let wheel = ["", "", "", "", "mousedown 4 mouseup 4", "mousedown 5 mouseup 5"].choose(&mut self.dice).unwrap();
        format!("mousemove {x} {y} {wheel} mousedown {button} mouseup {button}")
    }

    /// Returns the most orders that any one game was seen to have.
    fn pester(&mut self, window: &mut Window, inputs: u32) -> usize {
        let (mut probe, mut most_steps) = (window.now(), 0);
        for _ in 0..inputs / BATCH {
            let first =
                if probe.dialog() == Some("exit") { "Escape" } else { CONFIRMING_KEYS.choose(&mut self.dice).unwrap() };
            let rest: Vec<_> = (1..BATCH).map(|_| self.input(&probe)).collect();
            probe = window.send(&format!("key {first} {}", rest.join(" ")), BATCH);
            most_steps = most_steps.max(probe.steps.unwrap_or(0));
        }
        window.assert_no_panic();
        most_steps
    }
}

/// At any interface scale, since the monkey can change that.
fn may_be_on_leave_button([x, y]: Point) -> bool {
    let [across, down] = [x as f32 / SIZE[0] as f32, y as f32 / SIZE[1] as f32];
    (0.49..0.72).contains(&across) && (0.49..0.65).contains(&down)
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn random_keys_and_clicks_neither_close_nor_crash_the_kiosk() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, "kiosk");
    assert!(Monkey::new(1, false).pester(&mut window, 2000) > 1);
    assert!(
        sandbox
            .files("home")
            .keys()
            .all(|path| path.ends_with("settings.toml") || path.starts_with(sandbox.path("home/kiosk")))
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn random_keys_and_clicks_neither_close_nor_crash_the_game() {
    let (mut monkey, mut most_steps) = (Monkey::new(2, true), 0);
    for start in ["", "play skirmish --seed 1", "play duel --seed 1", "play patrol --seed 1"] {
        let sandbox = Sandbox::new();
        let mut window = Window::open(&sandbox, start);
        if start.is_empty() {
            let leave = window.click("Quit").control("Leave").unwrap();
            assert!(
                may_be_on_leave_button(leave.at(0.0, 0.0)) && may_be_on_leave_button(leave.at(1.0, 1.0)),
                "{leave:?}"
            );
        }
        most_steps = most_steps.max(monkey.pester(&mut window, 600));
    }
    assert!(most_steps > 1, "some of it was taken as orders");
}
