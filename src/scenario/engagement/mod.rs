//! Engagement's ships and boards: as a file lists them, or dealt at a level.

use super::fields::{FieldFault, fault, one_of, whole};
use super::file::{ScenarioFile, ShipEntry};
use super::{Scenario, Setup, battle, fingerprint};
use crate::rules::engagement::{
    Engagement, Faction, Fortune, Impulse, Level, Marked, PuzzleGoal, SetAim, Stakes, Standing,
};
use crate::rules::{
    ANY_RANGE, Content, Dice, Direction, Item, MAX_STAT, Objective, Occupancy, Parts, PhotonTorpedoes, Rules, Scene,
    Ship, Side,
};

const USUAL_RESOLVE: u32 = 5;
/// The level at which the kiosk's battle is dealt.
pub(super) const VISITOR: &str = "visitor";

pub(super) fn lists_board(file: &ScenarioFile) -> bool {
    let is_placed = |ship: &ShipEntry| ship.at.is_some() || ship.player.is_none();
    file.ship.iter().any(|ship| is_placed(ship.get_ref()))
        || file.ship.len() > 1
        || file.terrain().any(|(_, entries)| !entries.is_empty())
        || file.size.is_some()
}

/// A file with a `level` is generated, so it must leave the board to the generator.
pub(super) fn check_file(file: &ScenarioFile) -> Result<(), FieldFault> {
    let lists_board = lists_board(file) || file.objective.is_some() || file.turns.is_some() || file.hazard.is_some();
    match &file.level {
        Some(level) if lists_board => fault(
            level,
            "with `level` the battle is generated: leave it out, or list only the player's ship, with no `at`",
        ),
        _ => Ok(()),
    }
}

pub(super) fn fit_ship(entry: &ShipEntry, side: Side, parts: &mut Parts) -> Result<(), FieldFault> {
    if parts.has_power() != (side == Side::Player) {
        return fault(&entry.class, format!("the player flies one of {}, and no other ship does", own_classes()));
    }
    // On the player's ship, a component that a module lends stands for that module.
    for module in Content::being_read().rewards().filter(|_| side == Side::Player) {
        if parts.has_use_of(module) {
            parts.fit(module);
        }
    }
    if side == Side::Player && parts.items.modules().count() > Item::SLOTS {
        return fault(&entry.class, format!("this ship has too many modules: the limit is {}", Item::SLOTS));
    }
    battle::fit_layers(entry, parts)?;
    let (is_player, is_enemy) = (side == Side::Player, side == Side::Enemy);
    let misplaced = [
        ("torpedoes", "the player's ship", entry.torpedoes.as_ref().filter(|_| !is_player).map(|key| key.span())),
        ("range", "the computer's ships", entry.range.as_ref().filter(|_| is_player).map(|key| key.span())),
        ("aim", "enemies", entry.aim.as_ref().filter(|_| !is_enemy).map(|key| key.span())),
        ("marked", "enemies", entry.marked.as_ref().filter(|_| !is_enemy).map(|key| key.span())),
        ("faction", "enemies", entry.faction.as_ref().filter(|_| !is_enemy).map(|key| key.span())),
    ];
    if let Some((key, whom, span)) = misplaced.into_iter().find_map(|(key, whom, span)| Some((key, whom, span?))) {
        return Err(FieldFault { span, cause: format!("`{key}` is only for {whom}: leave it out here") });
    }

    if let Some(now) = whole("torpedoes", &entry.torpedoes, 0..=MAX_STAT)? {
        parts.photon_torpedoes = Some(PhotonTorpedoes { now, max: now.max(parts.torpedoes_left()) });
    }
    match (whole("range", &entry.range, 1..=ANY_RANGE)?, &mut parts.transwarp_range) {
        (Some(range), Some(jump)) => jump.0 = range,
        (Some(range), None) => parts.impulse = Some(Impulse(range)),
        (None, _) => {}
    }
    if let Some(written) = &entry.damage {
        let number = written.get_ref().as_integer().and_then(|number| u32::try_from(number).ok());
        match (&mut parts.attack, number.filter(|&number| number <= MAX_STAT)) {
            (Some(attack), Some(damage)) => attack.damage = damage,
            (None, _) => return fault(written, "`damage` needs an attack, and this ship has none"),
            (_, None) => return fault(written, format!("`damage` must be one whole number, from 0 to {MAX_STAT}")),
        }
    }
    if let Some(name) = &entry.aim {
        parts.set_aim = Some(SetAim(one_of("aim", name, Direction::ALL.into_iter().map(|way| (way, way)))?));
    }
    parts.marked = entry.marked.as_ref().filter(|flag| *flag.get_ref()).map(|_| Marked {});
    parts.faction = whole("faction", &entry.faction, 1..=MAX_STAT)?.map(Faction);
    Ok(())
}

fn own_classes() -> String {
    Content::being_read().war.ships.iter().map(|ship| ship.class.key()).collect::<Vec<_>>().join(", ")
}

/// For a file that lists only the player's ship: that one, unless another has been chosen.
pub(super) fn chosen_ship(setup: &Setup) -> Ship {
    let listed = setup.scenario.ships[0].launch(0, Default::default());
    let chosen =
        setup.options.ship.map(|class| Ship { class, parts: class.parts(Rules::Engagement).clone(), ..listed });
    chosen.unwrap_or(listed)
}

/// Each ship has score tables of its own.
pub(super) fn difficulty(setup: &Setup, _: &Scene) -> Option<String> {
    let other = setup.options.ship.filter(|&class| class != setup.scenario.own_class());
    let ship = other.map_or_else(String::new, |class| format!(", {}", class.key()));
    level(setup).map(|level| level.name.clone() + &ship)
}

pub(super) fn populate(setup: &Setup, scene: &mut Scene, dice: &mut Dice) {
    let (Scenario { resolve, bonus, .. }, player) = (&*setup.scenario, chosen_ship(setup));
    let (resolve, bonus) = (*resolve, *bonus);
    match level(setup) {
        Some(level) => level.deal(&player, resolve.unwrap_or(level.resolve), bonus, scene, dice),
        None if setup.level_name() == Some(VISITOR) => {
            scene.content.engagement.visitor.deal(&player, resolve, bonus, scene, dice)
        }
        None => lay_out_as_listed(setup, resolve.unwrap_or(USUAL_RESOLVE), scene, dice),
    }
    scene.number_enemies();
}

pub(super) fn lay_out_as_listed(setup: &Setup, resolve: u32, scene: &mut Scene, dice: &mut Dice) {
    battle::populate(setup, scene, dice);
    // A mark on something that never goes would never let its ship in.
    let lasting = scene.terrain.iter().filter(|feature| feature.kind.is_lasting_obstacle());
    let board = Occupancy::new(scene.bounds(), lasting.map(|feature| feature.at));
    for ship in scene.mission.reinforcements.iter_mut().map(|wave| &mut wave.ship) {
        ship.at = board.nearest_free(ship.at).unwrap_or(ship.at);
    }
    let place = fingerprint(&setup.scenario.name) as u16;
    let (mut engagement, scenario) = (Engagement::new(resolve, setup.scenario.bonus, place.into()), &setup.scenario);
    engagement.goal = (scenario.objective == Objective::Solve).then(|| PuzzleGoal {
        turn: scene.turn.number,
        stakes: Stakes { hull: scene.player().map_or(0, |ship| ship.parts.hull_now()), resolve },
        most_loss: 0,
        kills: scenario.to_destroy,
        captures: scenario.to_capture,
        standing: Standing { fortune: Fortune::Open, work_left: allies_damage(scene) },
    });
    scene.engagement = Some(Box::new(engagement));
}

fn allies_damage(scene: &Scene) -> u32 {
    let hulls = scene.ships.iter().filter(|ship| ship.side == Side::Ally).filter_map(|ship| ship.parts.hull);
    hulls.map(|hull| hull.max.saturating_sub(hull.now)).sum()
}

/// The level that a battle is generated at, if it is.
pub(super) fn level(setup: &Setup) -> Option<&'static Level> {
    setup.scenario.level.and(setup.level_name()).and_then(|name| setup.scenario.content.engagement.level(name))
}
