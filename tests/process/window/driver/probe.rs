//! One frame, as the window describes it in the `TRANSWARP_PROBE` file.

use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

/// Pixels across and down.
pub type Point = [i32; 2];
/// Row and column.
pub type Sector = [i32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Rect {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    /// The point at these fractions of the width and the height.
    pub fn at(self, across: f32, down: f32) -> Point {
        [(self.left + self.width * across) as i32, (self.top + self.height * down) as i32]
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }
}

#[derive(Debug, Deserialize)]
pub struct Probe {
    pub frame: u32,
    pub seconds: f64,
    pub inputs: u32,
    pub settled: bool,
    pub busy: bool,
    pub in_burst: bool,
    pub awaits_double_click: bool,
    pub size: [u32; 2],

    pub pointer: Option<[f32; 2]>,
    pub focus: Option<Rect>,
    pub screen: String,
    dialog: Option<String>,
    kiosk: Option<String>,
    pub settings: Value,
    pub notices: Vec<String>,
    pub controls: Vec<(String, Rect)>,
    sector_0_0: Value,
    pub scene: Value,
    pub seed: Option<u64>,
    pub steps: Option<usize>,
    pub marks: Value,
    pub refusal: Option<String>,
    pub log: Option<Vec<String>>,
    pub replay_position: Option<usize>,
}

impl Probe {
    pub fn read(path: &Path) -> Option<Self> {
        let text = std::fs::read_to_string(path).ok().filter(|text| !text.is_empty())?;
        Some(serde_json::from_str(&text).unwrap_or_else(|error| panic!("{error}: {text}")))
    }

    pub fn dialog(&self) -> Option<&str> {
        self.dialog.as_deref()
    }

    pub fn kiosk(&self) -> &str {
        self.kiosk.as_deref().expect("this is the kiosk")
    }

    /// A label may go on after a colon, with a value. A dialog's controls come before those behind it.
    pub fn control(&self, label: &str) -> Option<Rect> {
        self.controls.iter().find(|(shown, _)| shown.split(':').next() == Some(label)).map(|(_, rect)| *rect)
    }

    pub fn shows(&self, label: &str) -> bool {
        self.control(label).is_some()
    }

    /// Whether any label has these words in it.
    pub fn says(&self, words: &str) -> bool {
        self.controls.iter().any(|(label, _)| label.contains(words))
    }

    pub fn focus_is_on(&self, label: &str) -> bool {
        // A text field's frame is a little larger than the part that takes the focus.
        self.focus.zip(self.control(label)).is_some_and(|(focus, control)| {
            let ([x, y], [control_x, control_y]) = (focus.centre(), control.centre());
            (x - control_x).abs() <= 2 && (y - control_y).abs() <= 2
        })
    }

    pub fn sector(&self, [row, col]: Sector) -> Rect {
        let first = Rect::deserialize(&self.sector_0_0).expect("the board has a place");
        Rect { left: first.left + first.width * col as f32, top: first.top + first.height * row as f32, ..first }
    }

    pub fn ships(&self) -> &[Value] {
        self.scene["ships"].as_array().expect("a game is being played")
    }

    pub fn ship(&self, id: u32) -> Option<&Value> {
        self.ships().iter().find(|ship| ship["id"] == id)
    }

    /// The player's components.
    pub fn parts(&self) -> &Value {
        &self.ship(0).expect("the player is alive")["parts"]
    }

    pub fn place_of(&self, id: u32) -> Sector {
        Sector::deserialize(&self.ship(id).expect("the ship is alive")["at"]).unwrap()
    }

    pub fn ending(&self) -> &Value {
        &self.scene["turn"]["ending"]
    }
}
