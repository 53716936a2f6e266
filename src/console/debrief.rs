//! The debrief in text and in JSON.

use serde_json::{Value, json};

use crate::record::Record;
use crate::rules::Outcome;
use crate::tactics::debrief::{self, Pip, TurnReview};

pub fn of(record: &Record) -> Vec<TurnReview> {
    debrief::of(&record.opening, record.orders_and_events(), 0)
}

/// Less the battle that is under way, since that would be advice.
pub(super) fn of_finished_battles(record: &Record) -> Vec<TurnReview> {
    let (scene, mut turns) = (record.scene(), of(record));
    let under_way = scene.war.as_ref().map(|_| scene.game_turn());
    turns.retain(|turn| scene.engagement.is_none() || scene.turn.ending.is_some() || turn.stardate != under_way);
    turns
}

fn typed_plan(turn: &TurnReview) -> Vec<String> {
    turn.plan.iter().map(ToString::to_string).collect()
}

pub fn to_json(turns: &[TurnReview]) -> Value {
    let row = |turn: &TurnReview| {
        json!({
            "orders": turn.orders,
            "lost": turn.lost,
            "least": turn.least,
            "plan": typed_plan(turn),
            "pip": turn.pip,
            "turn": turn.turn,
            "stardate": turn.stardate,
        })
    };
    turns.iter().map(row).collect()
}

/// A line for each turn that `is_told`.
pub fn to_text(record: &Record, turns: &[TurnReview], is_told: impl Fn(Pip) -> bool) -> String {
    let line = |turn: &TurnReview| match turn.pip {
        Pip::Missed => format!("  {} Try: {}", turn.line(), typed_plan(turn).join("; ")),
        _ => format!("  {}", turn.line()),
    };
    let is_lost_war = record.scene().war.is_some() && record.outcome() == Some(Outcome::Lost);
    let costliest = debrief::costliest(turns).filter(|_| is_lost_war);
    let mut lines = vec![format!("Debrief. {}", debrief::summary(turns))];
    lines.extend(turns.iter().filter(|turn| is_told(turn.pip)).map(line));
    lines.extend(costliest.map(|turn| format!("The turn that cost most was {}.", turn.when())));
    lines.join("\n")
}
