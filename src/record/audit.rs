//! Checks that a record from a file is safe to watch and to play on.
//!
//! It never asks whether the rules would have given these events: that is for `verify`, and an old
//! record must outlive a correction to a rule.

use super::{Record, Step};
use crate::rules::patrol::{Flight, Level};
use crate::rules::{
    Bounds, Event, Harm, Impossible, MAX_COUNT, MAX_SHIPS, MAX_STAT, Phase, Rules, Scene, Sector, ShipId, Side, Turn,
};
use crate::scenario::ENEMY_HULLS;

/// More sectors than a torpedo has fuel to enter.
const MAX_TRACK: usize = 5_000;

type Checked = Result<(), Impossible>;

impl Record {
    pub(super) fn audit(&self) -> Checked {
        self.opening.validate().map_err(|reason| within("the opening", reason))?;
        self.present.validate().map_err(|reason| within("the saved position", reason))?;
        self.audit_setup()?;
        Impossible::unless(!self.is_mid_turn(), "the saved position is in the middle of a turn")?;
        if let Some(handover) = &self.handover {
            Impossible::unless_within("the step of the take-over", handover.steps, 1..=self.steps.len())?;
            Impossible::unless(self.marks.taken_over, "a take-over is not marked as one")?;
            handover.dice.validate()?;
        }

        let mut scene = self.opening.clone();
        let phases = Phase::all_of(scene.galaxy.rules);
        for (index, step) in self.steps.iter().enumerate() {
            audit_step(step, index == 0, &mut scene, &phases)
                .map_err(|reason| within(&self.step_name(index), reason))?;
        }
        // Otherwise the next order's events would not fit the history, and the next save would not load.
        let agrees = outline(&scene) == outline(self.scene());
        Impossible::unless(agrees, "the events do not lead to the ships and prompt of the saved position")
    }

    fn audit_setup(&self) -> Checked {
        let (options, galaxy) = (&self.setup.options, self.setup.scenario.galaxy);
        options.enemy_hull.map_or(Ok(()), |hull| Impossible::unless_within("`enemy_hull`", hull, ENEMY_HULLS))?;
        let is_a_level = options.level.as_deref().is_none_or(|name| Level::named(name).is_some());
        Impossible::unless(is_a_level, "`level` is not one of Patrol's levels")?;
        let is_one_game = self.opening.galaxy == galaxy && self.scene().galaxy == galaxy;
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
    (ships, awaited, scene.turn.awaiting, scene.turn.ending)
}

fn audit_step(step: &Step, is_first: bool, scene: &mut Scene, phases: &[Phase]) -> Checked {
    Impossible::unless(scene.turn.ending.is_none(), "the game is already over")?;
    Impossible::unless(!is_first || step.order.is_none(), "the first step cannot have an order")?;
    Impossible::unless(!step.events.is_empty(), "nothing happens")?;
    let is_edit = !is_first && step.order.is_none();
    for (index, event) in step.events.iter().enumerate() {
        let closes_step = !is_edit && index + 1 == step.events.len();
        let is_in_place = matches!(event, Event::Edited { .. }) == is_edit
            && matches!(event, Event::Prompt { .. } | Event::Ended { .. }) == closes_step;
        Impossible::unless(is_in_place, format_args!("event {} is out of place", index + 1))?;
        audit_event(event, scene, phases)?;
        scene.apply(event);
    }
    let players = || scene.ships.iter().filter(|ship| ship.side == Side::Player).count();
    Impossible::unless(!is_edit || players() == 1, "exactly one ship must be the player's")
}

fn audit_event(event: &Event, scene: &Scene, phases: &[Phase]) -> Checked {
    let known = |id: ShipId| Impossible::unless(scene.ship(id).is_some(), format_args!("there is no ship {}", id.0));
    let on_board = |at: Sector| Impossible::unless_on_board(at, scene.bounds());
    let stat = |value: u32| Impossible::unless_within("an amount", value, 0..=MAX_STAT);
    let is_patrol = scene.galaxy.rules == Rules::Patrol;
    let patrol = || Impossible::unless(is_patrol, "one of Patrol's events is in another game");
    let amount = |value: f64| patrol().and(Impossible::unless_within("an amount", value, 0.0..=f64::from(MAX_STAT)));
    let quadrant = |quadrant| patrol().and(Impossible::unless_in_galaxy(quadrant));
    match *event {
        Event::Prompt { .. } | Event::Ended { .. } | Event::Switched { .. } => Ok(()),
        Event::Turn { turn } => Impossible::unless_within("the turn", turn, 1..=MAX_COUNT),
        Event::Phase { phase } => Impossible::unless(phases.contains(&phase), "a phase is from another game"),
        Event::Moved { ship, from, to } => known(ship).and(on_board(from)).and(on_board(to)),
        Event::Slipstreamed { ship } | Event::Decloaked { ship } | Event::Cloaked { ship } => known(ship),
        Event::Sighted { ship, at } | Event::Destroyed { ship, at, .. } => known(ship).and(on_board(at)),
        Event::Reinforced { ship, at } => {
            let is_awaited = scene.mission.reinforcements.iter().any(|wave| wave.ship.id == ship);
            Impossible::unless(is_awaited, format_args!("ship {} is not due to arrive", ship.0)).and(on_board(at))
        }
        Event::Hit { attacker, target, at, harm, .. } => {
            attacker.into_iter().chain([target]).try_for_each(known).and(on_board(at))?;
            match harm {
                Harm::Layers { rolled, to_shields, to_hull } if !is_patrol => {
                    stat(rolled.unwrap_or(0).max(to_shields).max(to_hull))
                }
                Harm::Energy { amount: energy } => amount(energy),
                _ => Err(Impossible("a hit is from another game".into())),
            }
        }
        // A shot can go one sector off the edge.
        Event::Missed { attacker, toward, .. } => {
            let Bounds { first, last } = scene.bounds();
            known(attacker).and(Impossible::unless_on_board(toward, Bounds { first: first - 1, last: last + 1 }))
        }
        Event::Regenerated { ship, shields, hull } => known(ship).and(stat(shields.max(hull))),
        Event::Edited { ship, now: None } => known(ship),
        Event::Edited { ship, now: Some(ref now) } => {
            Impossible::unless(now.id == ship, "an edit names two ships")?;
            let ships = scene.ships.len() + usize::from(scene.ship(ship).is_none());
            Impossible::unless_within("the number of ships", ships, 0..=MAX_SHIPS).and(scene.validate_ship(now))
        }

        Event::Torpedo(ref flight) => patrol().and(audit_flight(flight)),
        Event::Volley { energy, .. } => amount(energy),
        Event::EnergySpent { ship, amount: spent } => known(ship).and(amount(spent)),
        Event::ShieldsSet { from, to } => amount(from).and(amount(to)),
        Event::Stopped { at, .. } | Event::Docked { base: at } => patrol().and(on_board(at)),
        Event::Warped { from, to, at } => quadrant(from).and(quadrant(to)).and(on_board(at)),
        Event::Recharged { ship } => patrol().and(known(ship)),
        Event::StarbaseDestroyed { quadrant: place, at, left } => quadrant(place).and(on_board(at)).and(stat(left)),
        Event::SystemDamaged { stardates, .. } => amount(stardates.0),
        Event::TimePassed { stardates, repairs } => amount(stardates.0).and(amount(repairs.0)),
        Event::Charted { ref surveys } => patrol().and(Impossible::unless_surveys(surveys)),
        Event::Undocked | Event::SystemRepaired { .. } | Event::Stranded => patrol(),
    }
}

fn audit_flight(flight: &Flight) -> Checked {
    Impossible::unless_within("a torpedo's course", flight.course.0, 1.0..=9.0)?;
    Impossible::unless_within("the number of points on a torpedo's path", flight.path.len(), 2..=MAX_TRACK)?;
    for count in [flight.track.len(), flight.incidents.len(), flight.dodges as usize, flight.deflections as usize] {
        Impossible::unless_within("a count in a torpedo's flight", count, 0..=MAX_TRACK)?;
    }
    let mut sectors = flight.track.iter().chain(flight.incidents.iter().map(|(at, _)| at));
    sectors.try_for_each(|&at| Impossible::unless_on_board(at, Bounds::PATROL))?;
    // A miss ends one step outside the quadrant.
    flight.path.iter().flatten().try_for_each(|&part| Impossible::unless_within("a torpedo's place", part, -1.0..=11.0))
}
