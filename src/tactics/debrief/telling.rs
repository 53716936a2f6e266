//! The debrief in words. The search is not always exhaustive, so it never calls a plan the best.

use super::review::{Pip, TurnReview};
use crate::words::puzzles::loss_sentence;
use crate::words::{capitalised, count, in_a_list};

impl Pip {
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Brilliant => "You lost nothing, and that was hard to find.",
            Self::Clean => "You lost nothing.",
            Self::Forced => "No better plan was found.",
            Self::Traded => "You could have lost less, but only by doing less for the objective.",
            Self::Missed => "A better plan existed.",
        }
    }
}

impl TurnReview {
    /// Such as "stardate 4, turn 2".
    pub fn when(&self) -> String {
        self.stardate.map(|stardate| format!("stardate {stardate}, ")).unwrap_or_default()
            + &format!("turn {}", self.turn)
    }

    pub fn sentence(&self) -> String {
        let cost =
            if self.lost == 0 { "The objective failed.".into() } else { loss_sentence(self.lost, self.hull_lost) };
        match self.pip {
            Pip::Brilliant | Pip::Clean => self.pip.meaning().into(),
            Pip::Forced | Pip::Traded => format!("{cost} {}", self.pip.meaning()),
            Pip::Missed if self.least == self.lost => format!("{cost} A better plan would have saved the battle."),
            Pip::Missed if self.least == 0 => format!("{cost} A better plan lost nothing."),
            Pip::Missed => format!("{cost} A better plan lost only {}.", self.least),
        }
    }

    pub fn line(&self) -> String {
        format!("{}: {}. {}", capitalised(&self.when()), self.pip.to_string().to_lowercase(), self.sentence())
    }
}

/// The missed turn that gave most away, or if none was missed the one that lost most. Of equals, the last.
pub fn costliest(turns: &[TurnReview]) -> Option<&TurnReview> {
    let costly = turns.iter().filter(|turn| !matches!(turn.pip, Pip::Brilliant | Pip::Clean));
    costly.max_by_key(|turn| (turn.pip == Pip::Missed, turn.lost.saturating_sub(turn.least), turn.lost))
}

/// Such as "5 turns: 1 brilliant, 3 clean and 1 missed."
pub fn summary(turns: &[TurnReview]) -> String {
    let tally = |pip: &Pip| match turns.iter().filter(|turn| turn.pip == *pip).count() {
        0 => None,
        number => Some(format!("{number} {}", pip.to_string().to_lowercase())),
    };
    match <Pip as strum::VariantArray>::VARIANTS.iter().filter_map(tally).collect::<Vec<_>>() {
        none if none.is_empty() => "No battle turn has been played to its end.".into(),
        tallies => format!("{}: {}.", count(turns.len(), "turn"), in_a_list(&tallies)),
    }
}
