//! A match's board: dealt, or as a file lists it. The first player begins with the raiders.

use super::fields::{FieldFault, fault};
use super::file::{ScenarioFile, ShipEntry};
use super::{Setup, engagement};
use crate::rules::versus::Versus;
use crate::rules::{Commander, Dice, Objective, Parts, Pennant, Scene, Side};

pub(super) fn check_file(file: &ScenarioFile) -> Result<(), FieldFault> {
    match &file.ship[..] {
        [only] if engagement::lists_board(file) => fault(
            only,
            "a match needs raiders: list them, or list only the player's ship, with no `at`, to have the board dealt",
        ),
        _ => Ok(()),
    }
}

/// The computer keeps any ship that is given a `tactic`.
pub(super) fn fit_ship(entry: &ShipEntry, side: Side, parts: &mut Parts) -> Result<(), FieldFault> {
    parts.commander = match side {
        Side::Player => Some(Commander::Second),
        _ => entry.tactic.is_none().then_some(Commander::First),
    };
    engagement::fit_ship(entry, side, parts)
}

pub(super) fn populate(setup: &Setup, scene: &mut Scene, dice: &mut Dice) {
    let (terms, scenario) = (&scene.content.engagement.versus, &setup.scenario);
    let resolve = scenario.resolve.unwrap_or(terms.resolve);
    if let [player] = &scenario.ships[..] {
        terms.deal(&player.launch(0, Default::default()), Some(resolve), None, scene, dice);
        for ship in scene.all_ships_mut() {
            ship.parts.commander.get_or_insert(Commander::First);
        }
    } else {
        engagement::lay_out_as_listed(setup, resolve, scene, dice);
    }
    (scene.mission.objective, scene.mission.last_turn) = (Objective::Survive, scenario.last_turn.or(Some(terms.turns)));
    if let Some(engagement) = &mut scene.engagement {
        engagement.bonus = None;
    }
    // An order names a raider by its id, so that is the number that it wears.
    scene
        .all_ships_mut()
        .filter(|ship| ship.side == Side::Enemy)
        .for_each(|ship| ship.parts.pennant = Some(Pennant(ship.id.0)));
    scene.versus = scene.clone().into_board().map(|board| Box::new(Versus::new(board)));
}
