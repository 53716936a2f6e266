//! What the player is there to do, and how a game ends.

use bevy_ecs::prelude::*;

use crate::rules::{
    Ending, Event, EventBuffer, Galaxy, Mission, Objective, Occupancy, PhaseContext, Sector, Ship, Side, Terrain,
    TerrainQuery, Turn,
};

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
        let time_is_up = self.is_over_by(turn);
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
            Objective::Destroy
            | Objective::Intercept
            | Objective::Escort
            | Objective::Capture
            | Objective::Rescue
            | Objective::Blockade
            | Objective::Demolish
            | Objective::Solve => time_is_up.then_some(Ending::OutOfTime),
        }
    }
}

fn verdict(mission: &Mission, turn: u32, ships: &Query<(&Side, &Sector)>, terrain: &TerrainQuery) -> Option<Ending> {
    mission.verdict(turn, ships.iter().map(|(side, at)| (*side, *at)), |at| terrain.has(Terrain::Beacon, at))
}

pub(in crate::rules) fn check_end(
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
pub(in crate::rules) fn end_if_cleared(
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
pub(in crate::rules) fn reinforce(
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
