//! Checks that a record from a file is safe to watch and to play on.
//!
//! It never asks whether the rules would have given these events: that is for `verify`, and an old
//! record must outlive a correction to a rule.

use super::{Record, Step};
use crate::rules::Galaxy;
use crate::rules::{Checked, Event, Impossible, Scene, Side, Turn};
use crate::scenario::{ENEMY_HULLS, LEVELS};

/// A turn of the most ships has a tenth as many.
const MOST_EVENTS_IN_STEP: usize = 200_000;

impl Record {
    /// `complete` sees each event first, with the position before it. Returns the position that they lead to.
    pub(super) fn audit(&mut self, complete: fn(&mut Event, &Scene)) -> Result<Scene, Impossible> {
        self.opening.validate().map_err(|reason| within("the opening", reason))?;
        self.present.validate().map_err(|reason| within("the saved position", reason))?;
        self.audit_setup()?;
        Impossible::unless(!self.is_mid_turn(), "the saved position is in the middle of a turn")?;
        if let Some(handover) = &self.handover {
            Impossible::unless_within("the step of the take-over", handover.steps, 1..=self.steps.len())?;
            Impossible::unless(self.exclusions.taken_over, "a take-over is not marked as one")?;
            handover.dice.validate()?;
        }
        if let Some(earlier) = &self.earlier {
            Impossible::unless_within("the number of steps under earlier rules", earlier.steps, 0..=self.steps.len())?;
            earlier.dice.validate()?;
        }
        self.check_room_for_edits(0)?;

        let mut scene = self.opening.clone();
        for index in 0..self.steps.len() {
            audit_step(&mut self.steps[index], index == 0, &mut scene, complete)
                .map_err(|reason| within(&self.step_name(index), reason))?;
        }
        // Otherwise the next order's events would not fit the history, and the next save would not load.
        let agrees = outline(&scene) == outline(self.scene());
        Impossible::unless(agrees, "the events do not lead to the ships and prompt of the saved position")
            .map(|()| scene)
    }

    fn audit_setup(&self) -> Checked {
        let (options, galaxy) = (&self.setup.options, self.setup.scenario.galaxy);
        options.enemy_hull.map_or(Ok(()), |hull| Impossible::unless_within("`enemy_hull`", hull, ENEMY_HULLS))?;
        let ranks = self
            .setup
            .scenario
            .content
            .war
            .levels
            .iter()
            .map(|level| level.key())
            .filter(|_| self.opening.war.is_some());
        let is_a_level = options
            .level
            .as_deref()
            .is_none_or(|name| ranks.chain(LEVELS).any(|level| level.eq_ignore_ascii_case(name)));
        Impossible::unless(is_a_level, "`level` is not one of the levels")?;
        let is_a_ship = options.ship.is_none_or(|class| {
            class.data().games.contains(&galaxy.rules.of_ships()) && class.parts(galaxy.rules).has_power()
        });
        Impossible::unless(is_a_ship, "`ship` is not one that a game can start with")?;
        let is_one_game =
            self.opening.galaxy == galaxy && Galaxy { rules: self.scene().game(), ..self.scene().galaxy } == galaxy;
        Impossible::unless(is_one_game, "the positions do not have the scenario's rules and size")?;
        Impossible::unless(self.opening.turn == Turn::first(galaxy.rules), "the opening is not the start of a game")
    }
}

fn within(part: &str, reason: Impossible) -> Impossible {
    Impossible(format!("in {part}, {reason}"))
}

fn outline(scene: &Scene) -> impl PartialEq + use<> {
    let ships: Vec<_> = scene.ships.iter().map(|ship| (ship.id, ship.side)).collect();
    let awaited: Vec<_> = scene.mission.reinforcements.iter().map(|wave| wave.ship.id).collect();
    let fleets: Option<Vec<_>> = scene.war.as_ref().map(|war| war.fleets.iter().map(|fleet| fleet.id).collect());
    (scene.galaxy, fleets, ships, awaited, scene.turn.awaiting, scene.turn.ending)
}

fn audit_step(step: &mut Step, is_first: bool, scene: &mut Scene, complete: fn(&mut Event, &Scene)) -> Checked {
    Impossible::unless(scene.turn.ending.is_none(), "the game is already over")?;
    Impossible::unless(!is_first || step.order.is_none(), "the first step cannot have an order")?;
    Impossible::unless(!step.events.is_empty(), "nothing happens")?;
    Impossible::unless_within("the number of events", step.events.len(), 1..=MOST_EVENTS_IN_STEP)?;
    let is_edit = !is_first && step.order.is_none();
    let count = step.events.len();
    for (index, event) in step.events.iter_mut().enumerate() {
        complete(event, scene);
        let closes_step = !is_edit && index + 1 == count;
        let is_in_place =
            event.is_edit() == is_edit && matches!(event, Event::Prompt { .. } | Event::Ended { .. }) == closes_step;
        Impossible::unless(is_in_place, format_args!("event {} is out of place", index + 1))?;
        scene.apply_checked(event)?;
    }
    let players = || scene.ships.iter().filter(|ship| ship.side == Side::Player).count();
    Impossible::unless(!is_edit || players() == 1, "exactly one ship must be the player's")
}
