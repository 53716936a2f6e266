//! Plays a game in text mode first, to learn a seed that wins, the inputs that win it, and how it must end.

use serde::Deserialize;
use serde_json::{Value, json};

use super::driver::{Probe, Sandbox, Sector, TextGame};

/// Longer games are passed over, to keep the tests short.
const MOST_INPUTS: usize = 24;

/// A move, a shot or, from a sector to itself, a hold.
#[derive(Clone, Copy)]
pub struct Input {
    from: Sector,
    pub to: Sector,
}

impl Input {
    pub fn keypad_digit(self) -> i32 {
        5 - 3 * (self.to[0] - self.from[0]) + (self.to[1] - self.from[1])
    }
}

pub struct Rehearsal {
    pub seed: u64,
    pub inputs: Vec<Input>,
    end: Value,
}

impl Rehearsal {
    /// Leaves the game's record in the sandbox, as `rehearsal.json`.
    pub fn of_victory(sandbox: &Sandbox, game: &str) -> Self {
        (1..500)
            .map(|seed| Self::play(sandbox, game, seed))
            .find(|game| game.end["outcome"] == "won")
            .expect("a seed wins")
    }

    fn play(sandbox: &Sandbox, game: &str, seed: u64) -> Self {
        _ = std::fs::remove_file(sandbox.path("rehearsal.json"));
        let mut text = TextGame::start(sandbox, &format!("{game} --seed {seed} --record rehearsal.json"));
        let mut inputs = Vec::new();
        while !text.state()["awaiting"].is_null() && inputs.len() <= MOST_INPUTS {
            text.give(&close_in_and_fire(text.state(), &mut inputs));
        }
        Self { seed, inputs, end: text.state().clone() }
    }

    pub fn assert_same_end(&self, window: &Probe) {
        let (turn, player, parts) = (&window.scene["turn"], &self.end["ships"][0], window.parts());
        let shields = parts["shields"]["now"].as_u64().unwrap_or(0);
        assert_eq!(
            json!([
                turn["ending"],
                turn["number"],
                window.ships().len(),
                window.place_of(0),
                parts["hull"]["now"],
                shields
            ]),
            json!([self.end["ending"], self.end["turn"], 1, player["at"], player["hull"], player["shields"]])
        );
    }
}

/// The next typed order. Adds to `inputs` unless the window would give that order by itself.
fn close_in_and_fire(state: &Value, inputs: &mut Vec<Input>) -> String {
    let ships = state["ships"].as_array().unwrap();
    let places: Vec<_> = ships.iter().map(|ship| Sector::deserialize(&ship["at"]).unwrap()).collect();
    let (from, enemies) = (places[0], &places[1..]);
    let distance = |at: &Sector| (at[0] - from[0]).abs().max((at[1] - from[1]).abs());
    let nearest = *enemies.iter().min_by_key(|at| distance(at)).unwrap();
    let step = Input { from, to: [0, 1].map(|axis| from[axis] + (nearest[axis] - from[axis]).signum()) };
    let (input, order) = match (state["awaiting"].as_str().unwrap(), distance(&nearest) == 1) {
        ("move", true) => (Some(Input { from, to: from }), "pass".into()),
        ("move", false) => (Some(step), format!("move {}", step.keypad_digit())),
        ("fire", true) => (Some(step), format!("fire {}", step.keypad_digit())),
        ("torpedo", true) => (Some(step), format!("torpedo {} {}", nearest[0], nearest[1])),
        // In the window the beam follows the torpedo to the same target.
        ("phasers", true) if inputs.last().is_some_and(|shot| shot.to == nearest) => {
            (None, format!("phasers {} {}", nearest[0], nearest[1]))
        }
        _ => (None, "pass".into()),
    };
    inputs.extend(input);
    order
}
