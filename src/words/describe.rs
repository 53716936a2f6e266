//! Ships, missions and endings in a line or two.

use crate::rules::patrol::Score;
use crate::rules::{BeamKind, Class, Ending, Objective, Parts, Rules, Scene, Terrain, damage};
use crate::scenario::Scenario;

pub fn ship_name(class: Class, parts: &Parts) -> String {
    let name = &class.sheet().short_name;
    parts.pennant.map_or_else(|| name.clone(), |pennant| format!("{name} {}", pennant.0))
}

/// A heading and a line for each thing that these components let a ship do.
pub fn abilities(parts: &Parts) -> Vec<(&'static str, String)> {
    let beam = parts.beam.map(|beam| match beam.kind {
        BeamKind::Phasers => ("Phasers", format!("{}, shields first", beam.damage)),
        BeamKind::Disruptors => ("Disruptors", format!("{}, double on shields", beam.damage)),
        BeamKind::Antiproton => ("Antiproton", format!("{}, all to the hull", beam.damage)),
    });
    let adaptation =
        parts.borg_adaptation.as_ref().map(|adaptation| match adaptation.hits.iter().map(|(_, hits)| *hits).max() {
            None => ("Adapts", "hits do 100, 75, 50, 25%".to_owned()),
            Some(hits) => ("Adapted", format!("the next hit does {}%", damage::adapted_percent(hits))),
        });
    let regeneration = parts.shield_regeneration.zip(parts.shields);
    let lines = [
        beam,
        parts.quantum_torpedo.map(|_| ("Torpedo", "drops shields to 0".into())),
        parts.cloak.map(|_| ("Cloak", "hidden while ships move".into())),
        parts.first_strike.map(|_| ("First strike", "fires before its target".into())),
        parts.transwarp_range.map(|range| ("Transwarp", format!("jumps up to {} sectors", range.0))),
        adaptation,
        regeneration.map(|(rate, shields)| ("Regenerates", format!("{} shields a turn", rate.per_turn(shields)))),
        parts.auto_repair.map(|repair| ("Repairs", format!("{} hull a turn", repair.hull))),
        parts.invulnerable.map(|_| ("Invulnerable", "no attack harms it".into())),
    ];
    lines.into_iter().flatten().collect()
}

pub fn objective(scene: &Scene) -> String {
    if let Some(voyage) = &scene.voyage {
        let klingons = voyage.tally.klingons_left + voyage.tally.klingons_gone;
        return format!("Destroy {} within {} stardates.", counted(klingons, "Klingon"), voyage.allowed.0);
    }
    let has_beacon = scene.terrain.iter().any(|feature| feature.kind == Terrain::Beacon);
    match (scene.mission.objective, scene.mission.last_turn) {
        (Objective::Destroy, None) | (Objective::Survive, None) => "Destroy every enemy.".into(),
        (Objective::Destroy, Some(turn)) => format!("Destroy every enemy by turn {turn}."),
        (Objective::Survive, Some(turn)) => format!("Survive to the end of turn {turn}."),
        (Objective::Reach, None) => "Reach the beacon.".into(),
        (Objective::Reach, Some(turn)) => format!("Reach the beacon by turn {turn}."),
        (Objective::Defend, None) if has_beacon => "Bring every ally to a beacon.".into(),
        (Objective::Defend, None) => "Destroy every enemy, and lose no ally.".into(),
        (Objective::Defend, Some(turn)) => format!("Lose no ally until the end of turn {turn}."),
    }
}

pub fn briefing(scenario: &Scenario, scene: &Scene) -> String {
    format!("{} {}", scenario.briefing, objective(scene)).trim().to_owned()
}

/// A headline and a sentence.
pub fn ending(ending: Ending, rules: Rules) -> (&'static str, &'static str) {
    match (ending, rules) {
        (Ending::EnemiesDestroyed, Rules::Patrol) => ("Victory", "The last Klingon is gone, and the galaxy is safe."),
        (Ending::EnemiesDestroyed, _) => ("Victory", "Every enemy is destroyed."),
        (Ending::Survived, _) => ("Victory", "You held out."),
        (Ending::Reached, _) => ("Victory", "You reached the beacon."),
        (Ending::Defended, _) => ("Victory", "Every ship in your care came through."),
        (Ending::Destroyed, _) => ("Defeat", "Your ship was destroyed."),
        (Ending::AllyLost, _) => ("Defeat", "A ship in your care was destroyed."),
        (Ending::OutOfTime, _) => ("Out of time", "The deadline has passed with the work undone."),
        (Ending::OutOfEnergy, _) => ("Out of energy", "The ship is dark and adrift."),
        (Ending::BothDestroyed, _) => ("Draw", "Both sides were destroyed."),
        (Ending::Quit, Rules::Patrol) => ("Resigned", "You gave up your command."),
        (Ending::Quit, _) => ("Withdrawn", "You left the battle."),
    }
}

/// Patrol's score as labels and figures that add up, the total last.
pub fn score_items(scene: &Scene) -> Vec<(String, String)> {
    let (Some(score), Some(voyage)) = (Score::of(scene), &scene.voyage) else { return Vec::new() };
    let tally = voyage.tally;
    let multiplier = format!(
        "Multiplier: {}, {} lost",
        counted(tally.surrenders, "surrender"),
        counted(tally.starbases_destroyed, "base")
    );
    vec![
        (format!("{} gone", counted(tally.klingons_gone, "Klingon")), format!("{:+.0}", score.klingons)),
        (counted(tally.self_destructs, "self-destruct"), format!("{:+.0}", score.self_destructs)),
        ("Victory".into(), format!("{:+.0}", score.victory)),
        (format!("{:.2} stardates used", voyage.used.0), format!("{:+.1}", score.time)),
        (multiplier, if score.subtotal() > 0.0 { format!("×{:.2}", score.multiplier) } else { "not applied".into() }),
        ("Score".into(), format!("{:.1}", score.total())),
    ]
}

pub(super) fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
