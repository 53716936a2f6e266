//! Sets a scene by writing a scenario file, so that tests start games the way that players do.

use super::harness::Game;

pub type At = [i32; 2];

/// Ships get their ids in the order in which they are added.
#[derive(Clone, Debug)]
pub struct Plan(pub String);

impl Plan {
    pub fn skirmish() -> Self {
        Self("rules = 'skirmish'\n".into())
    }

    /// A Duel with only the player's fighter in it so far.
    pub fn duel(at: At) -> Self {
        Self("rules = 'duel'\n".into()).player("fighter", at)
    }

    /// A Patrol with the Enterprise in quadrant 4, 4, where all else goes unless it says otherwise.
    pub fn patrol(at: At) -> Self {
        Self("rules = 'patrol'\n".into()).player("enterprise", at).with("quadrant = [4, 4]")
    }

    /// Adds keys to whatever was added last.
    pub fn with(self, lines: &str) -> Self {
        Self(format!("{}{lines}\n", self.0))
    }

    pub fn player(self, class: &str, at: At) -> Self {
        self.with(&format!("[[ship]]\nclass = '{class}'\nplayer = true\nat = {at:?}"))
    }

    pub fn computer(self, tactic: &str, class: &str, at: At) -> Self {
        self.with(&format!("[[ship]]\nclass = '{class}'\ntactic = '{tactic}'\nat = {at:?}"))
    }

    /// An enemy that never moves.
    pub fn enemy(self, class: &str, at: At) -> Self {
        self.computer("hold", class, at)
    }

    pub fn ally(self, tactic: &str, at: At) -> Self {
        self.computer(tactic, "transport", at).with("ally = true")
    }

    pub fn klingon(self, at: At, energy: f64) -> Self {
        self.enemy("battlecruiser", at).with(&format!("energy = {energy:?}"))
    }

    /// Keeps a Patrol from being generated or won, and takes no part in it.
    pub fn distant_klingon(self) -> Self {
        self.klingon([8, 8], 300.0).with("quadrant = [8, 8]")
    }

    pub fn damaged(self, system: &str) -> Self {
        self.with(&format!("damaged = ['{system}']"))
    }

    pub fn terrain(self, kind: &str, at: At) -> Self {
        self.with(&format!("[[{kind}]]\nat = {at:?}"))
    }

    pub fn start(&self) -> Game {
        Game::from_source(&self.0, 1)
    }
}
