//! What the player is there to do, and how a game ends.

use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::engine::PhaseContext;
use super::event::EventBuffer;
use super::terrain::TerrainQuery;
use super::{Event, Galaxy, Occupancy, Sector, Ship, Side, Terrain, Turn};

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mission {
    pub objective: Objective,
    pub last_turn: Option<u32>,
    /// How many allies set out. A defence fails when one is lost.
    pub allies: usize,
    /// Ships still to come, in id order.
    pub reinforcements: Vec<Reinforcement>,
}

#[derive(
    bevy_reflect::Reflect,
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Objective {
    /// Destroy every enemy.
    #[default]
    Destroy,
    /// Be there at the end of the last turn.
    Survive,
    /// End a turn on a beacon.
    Reach,
    /// Lose no ally until the last turn is over, or until they are all on beacons.
    Defend,
    /// Destroy the marked ship before it ends a turn on a beacon.
    Intercept,
    /// Lose no ally, and end a turn with them all on beacons.
    Escort,
    /// Board the marked ship.
    Capture,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reinforcement {
    pub turn: u32,
    pub ship: Ship,
}

#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    EnemiesDestroyed,
    Survived,
    Reached,
    Defended,
    Destroyed,
    AllyLost,
    OutOfTime,
    OutOfEnergy,
    BothDestroyed,
    Quit,
    Intercepted,
    Captured,
    ResolveLost,
    Escaped,
    PrizeDestroyed,
    InvadersWithdrew,
    EarthFell,
    FirstPlayerWon,
    SecondPlayerWon,
    Tied,
    Routed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
    Draw,
    Quit,
}

impl Ending {
    /// A match between two players has a winner, but is no victory over the game.
    pub fn is_victory(self) -> bool {
        self.outcome() == Outcome::Won && self != Self::FirstPlayerWon
    }
    pub fn outcome(self) -> Outcome {
        match self {
            Self::EnemiesDestroyed | Self::Survived | Self::Reached | Self::Defended => Outcome::Won,
            Self::Destroyed | Self::AllyLost | Self::OutOfTime | Self::OutOfEnergy => Outcome::Lost,
            Self::Intercepted | Self::Captured | Self::Routed | Self::InvadersWithdrew => Outcome::Won,
            Self::ResolveLost | Self::Escaped | Self::PrizeDestroyed | Self::EarthFell => Outcome::Lost,
            // Between two players, an outcome is the first one's.
            Self::FirstPlayerWon => Outcome::Won,
            Self::SecondPlayerWon => Outcome::Lost,
            Self::BothDestroyed | Self::Tied => Outcome::Draw,
            Self::Quit => Outcome::Quit,
        }
    }
}

impl Mission {
    /// How the game ends, if it does, with these ships left at the end of this turn.
    pub fn verdict(
        &self,
        turn: u32,
        ships: impl Iterator<Item = (Side, Sector)> + Clone,
        is_beacon: impl Fn(Sector) -> bool,
    ) -> Option<Ending> {
        let of = |wanted: Side| ships.clone().filter(move |(side, _)| *side == wanted).map(|(_, at)| at);
        let cleared = of(Side::Enemy).next().is_none() && self.reinforcements.is_empty();
        let time_is_up = self.last_turn.is_some_and(|last| turn >= last);
        let Some(player) = of(Side::Player).next() else {
            return Some(if cleared { Ending::BothDestroyed } else { Ending::Destroyed });
        };
        match self.objective {
            Objective::Reach if is_beacon(player) => Some(Ending::Reached),
            Objective::Reach => time_is_up.then_some(Ending::OutOfTime),
            Objective::Defend if of(Side::Ally).count() < self.allies => Some(Ending::AllyLost),
            _ if cleared => Some(Ending::EnemiesDestroyed),
            Objective::Defend => (time_is_up || of(Side::Ally).all(is_beacon)).then_some(Ending::Defended),
            Objective::Survive => time_is_up.then_some(Ending::Survived),
            Objective::Destroy | Objective::Intercept | Objective::Escort | Objective::Capture => {
                time_is_up.then_some(Ending::OutOfTime)
            }
        }
    }
}

fn verdict(mission: &Mission, turn: u32, ships: &Query<(&Side, &Sector)>, terrain: &TerrainQuery) -> Option<Ending> {
    mission.verdict(turn, ships.iter().map(|(side, at)| (*side, *at)), |at| terrain.has(Terrain::Beacon, at))
}

pub(super) fn check_end(
    mut context: PhaseContext,
    mission: Res<Mission>,
    ships: Query<(&Side, &Sector)>,
    terrain: TerrainQuery,
) {
    if let Some(ending) = verdict(&mission, context.turn.number, &ships, &terrain) {
        context.end(ending);
    }
}

/// The cannon can take the last enemy in the middle of a turn, which leaves nothing to ask.
pub(super) fn end_if_cleared(
    mut context: PhaseContext,
    mission: Res<Mission>,
    ships: Query<(&Side, &Sector)>,
    terrain: TerrainQuery,
) {
    if context.turn.is_running()
        && verdict(&mission, context.turn.number, &ships, &terrain) == Some(Ending::EnemiesDestroyed)
    {
        context.end(Ending::EnemiesDestroyed);
    }
}

/// Ships that are due arrive at their sector or the nearest free one. On a full board they wait.
pub(super) fn reinforce(
    mut commands: Commands,
    mut mission: ResMut<Mission>,
    ships: Query<&Sector, With<Side>>,
    terrain: TerrainQuery,
    galaxy: Res<Galaxy>,
    turn: Res<Turn>,
    mut events: ResMut<EventBuffer>,
) {
    if mission.reinforcements.iter().all(|wave| wave.turn > turn.number) {
        return;
    }
    let mut board = Occupancy::new(galaxy.bounds(), ships.iter().copied().chain(terrain.obstacles()));
    mission.reinforcements.retain(|wave| {
        let Some(at) = (wave.turn <= turn.number).then(|| board.nearest_free(wave.ship.at)).flatten() else {
            return true;
        };
        board.take(at);
        let ship = Ship { at, ..wave.ship.clone() };
        events.push(Event::Reinforced { ship: ship.id, at });
        commands.queue(move |world: &mut World| ship.spawn(world));
        false
    });
}
