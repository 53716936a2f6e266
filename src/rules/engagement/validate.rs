//! What Engagement asks of a position and an event from a file or the inspector.

use super::{Attack, EngagementEvent, MAX_POWER, MOST_ACTIONS, MOST_RESERVE, MOST_UNITS};
use crate::rules::{ANY_RANGE, Checked, Impossible, MAX_STAT, Objective, Scene, Sector, Side, Terrain, count, stat};

pub(super) fn scene(scene: &Scene) -> Checked {
    let (Some(engagement), None) = (&scene.engagement, &scene.voyage) else {
        return Err(Impossible("an engagement has resolve, and no voyage".into()));
    };
    Impossible::unless_within("the full resolve", engagement.full_resolve, 1..=MAX_STAT)?;
    let least = u32::from(scene.turn.ending.is_none());
    Impossible::unless_within("the resolve", engagement.resolve, least..=engagement.full_resolve)?;
    let lacks_goal = scene.mission.objective == Objective::Solve && engagement.goal.is_none();
    Impossible::unless(!lacks_goal, "a puzzle needs a goal")?;
    let ships = scene.ships.len() + scene.mission.reinforcements.len();
    Impossible::unless_within("the number of ships", ships, 0..=MOST_UNITS)?;
    scene.validate_terrain(|feature| {
        feature.quadrant.is_none() && !matches!(feature.kind, Terrain::Starbase | Terrain::Nebula)
    })?;
    scene.mission.hazard.iter().try_for_each(|hazard| hazard.validate(scene.bounds()))?;
    let is_in_hole = scene.ships.iter().any(|ship| scene.terrain_at(ship.at) == Some(Terrain::BlackHole));
    Impossible::unless(!is_in_hole, "no ship can be in a black hole")?;
    let is_friend_marked = scene.ships.iter().any(|ship| ship.side != Side::Enemy && ship.parts.marked.is_some());
    Impossible::unless(!is_friend_marked, "only an enemy can be marked")?;

    Impossible::unless_within("the number of actions to undo", engagement.undo.len(), 0..=MOST_ACTIONS)?;
    // Nothing can be undone once the game is over.
    if scene.turn.ending.is_some() || !engagement.can_undo() {
        return Ok(());
    }
    let mut earlier = scene.clone();
    earlier.undo();
    earlier.validate()
}

impl EngagementEvent {
    #[deny(clippy::wildcard_enum_match_arm)]
    pub(in crate::rules) fn validate(&self, scene: &Scene) -> Checked {
        use EngagementEvent::*;
        let (known, on_board) = (|id| scene.validate_id(id), |at| Impossible::unless_on_board(at, scene.bounds()));
        let actions = scene.engagement.as_ref().map_or(0, |engagement| engagement.undo.len());
        match *self {
            Aimed { ship, aim } => known(ship).and(Impossible::unless_within("an aim", aim.distance, 0..=ANY_RANGE)),
            Acted { power, torpedoes, .. } => Impossible::unless(actions < MOST_ACTIONS, "a turn has too many actions")
                .and(Impossible::unless_within("the power left", power, 0..=MAX_POWER + MOST_RESERVE))
                .and(stat("the torpedoes left", torpedoes)),
            Manoeuvred { ship } => {
                known(ship).and(Impossible::unless(actions < MOST_UNITS, "a turn has too many manoeuvres"))
            }
            Undone => Impossible::unless(actions > 0, "there is nothing to undo"),
            Committed | Recovered => Ok(()),
            PowerGained { power } => Impossible::unless_within("the power left", power, 0..=MAX_POWER + MOST_RESERVE),
            Reloaded { torpedoes } => stat("the torpedoes left", torpedoes),
            Swapped { ships } => ships.into_iter().try_for_each(known),
            Mined { at } | Laid { at, .. } | ColonySpared { at } => on_board(at),
            Triggered { at, .. } | Recalled { at } | ShieldLent { at } | LentShieldHit { at } => on_board(at),
            Hauled { from, to, .. } => on_board(from).and(on_board(to)),
            Hitched { at } => at.map_or(Ok(()), on_board),
            Readied { .. } | Queued { .. } => Ok(()),
            Stilled { .. } | Spent { .. } => {
                let power = scene.player().and_then(|ship| ship.parts.power.as_ref());
                let unusable = power.map_or(0, |power| power.stilled_next.len() + power.spent.len());
                Impossible::unless(unusable < MOST_ACTIONS, "too many actions are unusable")
            }
            Assimilated { ship, attack, .. } => known(ship).and(attack.validate()),
            Cornered { ship, attack } => known(ship).and(attack.map_or(Ok(()), Attack::validate)),
            Flared { row } => on_board(Sector::new(row, 0)),
            EnteredWormhole { ship, from, to } => known(ship).and(on_board(from)).and(on_board(to)),
            Rescued { ship, at } => {
                let is_ally = scene.ship(ship).is_some_and(|ship| ship.side == Side::Ally);
                Impossible::unless(is_ally, "only an ally can be rescued").and(on_board(at))
            }
            BeaconPassed { at } | Jammed { at, .. } => on_board(at),
            Reserved { power } => Impossible::unless_within("the reserve", power, 0..=MOST_RESERVE),
            Fired { ship, from, to, .. } => known(ship).and(on_board(from)).and(scene.validate_end_of_shot(to)),
            Collided { ship, at, with } => known(ship).and(on_board(at)).and(scene.validate_end_of_shot(with)),
            Nova { at } | ColonyHit { at, .. } | Cleared { at, .. } | Webbed { at } | Delayed { at, .. } => {
                on_board(at)
            }
            Adapted { ship, .. } | Disarmed { ship } => known(ship),
            ShieldsChanged { ship, to, .. } => known(ship).and(count("an amount", to)),
        }
    }
}
