//! Many autopilot games, on every core.

use crate::rules::Snapshot;
use std::cell::RefCell;
use std::ops::Add;

use bevy_ecs::world::World;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Captain, Pilot};
use crate::rules::{BattleResult, GameWorld, Outcome, Turn, bare_world};
use crate::scenario::Setup;

/// A game still going after this many turns is cut off.
pub const MOST_TURNS: u32 = 2_000;
/// Some orders take no turn, so these are limited too.
pub const MOST_ORDERS: u32 = 20 * MOST_TURNS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub games: u64,
    pub won: u64,
    pub lost: u64,
    pub draw: u64,
    pub unfinished: u64,
    pub turns: u64,
    /// The wins that met both of a mission's further goals.
    pub three_stars: u64,
    /// These two are only counted in Engagements, matches and Wars.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hull_lost: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resolve_lost: Option<u64>,
    /// Only for a bot. They are among the games lost.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forfeited: Option<u64>,
}

impl Add for Totals {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let sum = |totals: [Option<u64>; 2]| totals.into_iter().flatten().reduce(Add::add);
        Self {
            games: self.games + other.games,
            won: self.won + other.won,
            lost: self.lost + other.lost,
            draw: self.draw + other.draw,
            unfinished: self.unfinished + other.unfinished,
            turns: self.turns + other.turns,
            three_stars: self.three_stars + other.three_stars,
            hull_lost: sum([self.hull_lost, other.hull_lost]),
            resolve_lost: sum([self.resolve_lost, other.resolve_lost]),
            forfeited: sum([self.forfeited, other.forfeited]),
        }
    }
}

/// Plays one game for each seed from the set-up's own upward, calling `on_game` after each.
/// A game depends on its seed alone, and totals add in any order, so threads cannot change them.
pub fn run(first: &Setup, captain: Captain, games: u64, on_game: impl Fn() + Sync) -> Totals {
    thread_local! {
        // Building the schedules costs more than a whole game of Skirmish.
        static WORLD: RefCell<World> = RefCell::new(bare_world());
    }
    let game = |index: u64| {
        let setup = Setup { seed: first.seed.wrapping_add(index), ..first.clone() };
        let result = WORLD.with_borrow_mut(|world| play(&setup, captain, world));
        on_game();
        count(&setup, &result)
    };
    (0..games).into_par_iter().map(game).reduce(Totals::default, Add::add)
}

/// Plays one game in a world that has the rules, as far as it goes.
pub fn play(setup: &Setup, captain: Captain, world: &mut World) -> BattleResult {
    play_from(&setup.opening(), Pilot::new(captain, setup.seed), world, || false)
}

pub fn play_from(
    opening: &Snapshot,
    mut pilot: Pilot,
    world: &mut World,
    is_called_off: impl Fn() -> bool,
) -> BattleResult {
    world.load(opening);
    world.run_to_prompt();
    let mut scene = world.scene();
    for _ in 0..MOST_ORDERS {
        if is_called_off() || !matches!(scene.turn, Turn { ending: None, number: ..=MOST_TURNS, .. }) {
            break;
        }
        if let Err(order) = world.play_from_view(&mut scene, |view| pilot.order(view)) {
            pilot.refused(order);
        }
    }
    debug_assert_eq!(scene, world.scene());
    BattleResult::of(&scene)
}

/// The totals of one game.
pub fn count(setup: &Setup, result: &BattleResult) -> Totals {
    let outcome = result.outcome();
    Totals {
        games: 1,
        won: u64::from(outcome == Some(Outcome::Won)),
        lost: u64::from(matches!(outcome, Some(Outcome::Lost | Outcome::Quit))),
        draw: u64::from(outcome == Some(Outcome::Draw)),
        unfinished: u64::from(outcome.is_none()),
        turns: result.turns.min(MOST_TURNS).into(),
        three_stars: u64::from(setup.scenario.par.is_some_and(|par| par.stars(result) == 3)),
        hull_lost: result.deeds.map(|deeds| deeds.hull_lost.into()),
        resolve_lost: result.deeds.map(|deeds| deeds.resolve_lost.into()),
        forfeited: None,
    }
}
