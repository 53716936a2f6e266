//! What a battle came to, and what the whole War did.

use crate::rules::war::{Control, Place, Report, War};
use crate::rules::{Content, Ending, Outcome, View};
use crate::words::endings::Endings;
use crate::words::{Line, Tone, count};

/// How the War's latest battle ended.
pub fn battle_ending(ending: Ending, war: &War) -> &'static str {
    match (ending, war.flagship_in_battle()) {
        (Ending::Intercepted, Some(_)) => "The flagship is destroyed.",
        (Ending::Escaped | Ending::OutOfTime, Some(_)) => "The flagship got away.",
        _ => Endings::OF_BATTLE.tell(ending).1,
    }
}

/// What the battle that has just been fought came to.
pub fn battle_summary(report: &Report, war: &War) -> String {
    let (deeds, why) = (report.deeds, battle_ending(report.ending, war));
    let goal = if report.met_goal { "You met the optional goal." } else { "You missed the optional goal." };
    let fighting = format!(
        "You defeated {}, and lost {} hull and {} resolve.",
        count(deeds.kills + deeds.captures, "ship"),
        deeds.hull_lost,
        deeds.resolve_lost
    );
    if report.ending.is_victory() {
        return format!("Victory! {fighting} {goal}");
    }
    format!("{fighting} {why} So the battle is lost, which costs more resolve.")
}

/// A whole War in a line.
pub fn summary(view: &View) -> String {
    let Some(war) = view.war() else { return String::new() };
    let (history, lost) = (&war.ledger.history, war.worlds().filter(|place| place.has_fallen));
    let (battles, flagships) = (count(history.battles, "battle"), count(war.withdrawn(), "flagship"));
    format!(
        "Stardate {}. {} of {battles} won, {flagships} destroyed, {} fallen.",
        view.game_turn(),
        history.victories,
        count(lost.count(), "world")
    )
}

/// What became of a place by the end, in a few words and in a sentence.
pub fn fate(place: &Place, outcome: Outcome, content: &Content) -> (Line, &'static str) {
    let data = place.site.data();
    match place.control {
        Control::Destroyed => (Tone::Danger.says("Destroyed"), &data.lost),
        Control::Occupied { by, .. } => (Tone::Danger.says(format!("Fell to the {}", by.data().name)), &data.lost),
        _ if place.has_fallen => (Tone::Attack.says("Fell, and was freed"), "They have begun to rebuild."),
        Control::Besieged { .. } if outcome != Outcome::Won => {
            (Tone::Attack.says("Under siege"), "It was still calling for you at the end.")
        }
        Control::Besieged { .. } => (Tone::Strange.says("Besieged to the end"), "The siege was lifted with the peace."),
        _ if outcome != Outcome::Won => {
            let row = content.war.sites.iter().position(|&site| site == place.site).unwrap_or_default();
            (Tone::Plain.says("Still free"), LEFT_ALONE[row % LEFT_ALONE.len()])
        }
        _ if place.times_relieved > 0 => (Tone::Strange.says("Relieved by you"), &data.held),
        _ => (Tone::Strange.says("Safe"), &data.held),
    }
}

/// For the places that a lost War leaves standing, in the order of their table.
const LEFT_ALONE: [&str; 12] = [
    "It will have to look after itself now.",
    "They keep a channel open, in case you call.",
    "The lights are put out at dusk.",
    "Whoever can leave is packing.",
    "They are arming the freighters.",
    "Nobody there has been told yet.",
    "Your name has gone up on a wall.",
    "The shelters are being dug deeper.",
    "It has sent out an envoy, to ask for terms.",
    "They watch the sky in shifts.",
    "Every berth is full of strangers.",
    "Someone there is learning to fly.",
];
