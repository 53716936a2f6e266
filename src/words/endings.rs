//! How a game ended, as a headline and a sentence.

use crate::rules::Ending;

/// The endings that a rule set has its own words for.
pub(super) struct Endings {
    pub enemies_destroyed: &'static str,
    pub given_up: (&'static str, &'static str),
}

impl Endings {
    pub const OF_BATTLE: Self =
        Self { enemies_destroyed: "Every enemy is destroyed.", given_up: ("Withdrawn", "You left the battle.") };

    pub fn tell(&self, ending: Ending) -> (&'static str, &'static str) {
        match ending {
            Ending::EnemiesDestroyed => ("Victory", self.enemies_destroyed),
            Ending::Survived => ("Victory", "You held out."),
            Ending::Routed => ("Victory", "The last enemy retreats."),
            Ending::Demolished => ("Victory", "Every marked ship is destroyed."),
            Ending::Solved => ("Solved", "The goal is met."),
            Ending::Unsolved => ("Not solved", "The goal is not met."),
            Ending::Reached => ("Victory", "You reached the beacon."),
            Ending::Defended => ("Victory", "Every ship in your care came through."),
            Ending::Destroyed => ("Defeat", "Your ship was destroyed."),
            Ending::AllyLost => ("Defeat", "A ship in your care was destroyed."),
            Ending::OutOfTime => ("Out of time", "The deadline has passed with the work undone."),
            Ending::OutOfEnergy => ("Out of energy", "The ship is dark and adrift."),
            Ending::Intercepted => ("Victory", "The marked ship is destroyed."),
            Ending::Captured => ("Victory", "The prize is yours."),
            Ending::ResolveLost => ("Defeat", "The colonies have lost their resolve."),
            Ending::Escaped => ("Defeat", "The marked ship got away."),
            Ending::PrizeDestroyed => ("Defeat", "The ship that you came to capture was destroyed."),
            Ending::InvadersWithdrew => ("Victory", "The last flagship is gone, and the War is over."),
            Ending::EarthFell => ("Defeat", "Earth has fallen."),
            Ending::FirstPlayerWon => ("Player 1 wins", "The first raid was the better."),
            Ending::SecondPlayerWon => ("Player 2 wins", "The second raid was the better."),
            Ending::Tied => ("A draw", "Nothing divides the two raids."),
            Ending::BothDestroyed => ("Draw", "Both sides were destroyed."),
            Ending::Quit => self.given_up,
        }
    }
}
