//! How the War stands.

use super::names::{battle_name, rank};
use crate::rules::View;
use crate::rules::war::MapPosition;
use crate::scenario::Setup;
use crate::words::count;

pub(in crate::words) fn objective(_: &View) -> String {
    "Destroy the three flagships before Earth falls.".into()
}

/// A battle is named after what is fought for.
pub(in crate::words) fn title(setup: &Setup, view: &View) -> String {
    let fought = view.war().filter(|_| view.engagement().is_some()).and_then(|war| {
        let battle = war.ledger.battle.as_ref()?;
        Some(battle_name(war, war.fleet(*battle.fleets.first()?)?, battle.fleets.len() > 1))
    });
    fought.unwrap_or_else(|| setup.scenario.name.clone())
}

pub(in crate::words) fn progress(_: &Setup, view: &View) -> String {
    let level = view.war().map(|war| rank(war.ledger.level)).unwrap_or_default();
    format!("Stardate {} · {level}", view.game_turn())
}

/// How the last stand is shaping, once it has been called.
pub fn last_stand_outlook(position: &MapPosition) -> Option<String> {
    let (due, (from_worlds, from_fleets)) = (position.war.last_stand_due()?, position.last_stand_recruits());
    let mut sentences = vec![
        format!("The last stand is at Earth in {}.", count(due.saturating_sub(position.stardate), "stardate")),
        format!("The worlds that you hold will lend you {}.", count(position.war.gifts().count(), "action")),
    ];
    sentences.extend(
        (from_worlds > 0).then(|| format!("Lost worlds will add {} to the enemy.", count(from_worlds, "ship"))),
    );
    sentences.extend(
        (from_fleets > 0)
            .then(|| format!("Its fleets will add {}, unless you beat them first.", count(from_fleets, "ship"))),
    );
    Some(sentences.join(" "))
}
