//! How long each event takes to show.

use crate::rules::engagement::EngagementEvent;
use crate::rules::patrol::PatrolEvent;
use crate::rules::versus::VersusEvent;
use crate::rules::war::{FleetLoss, WarEvent};
use crate::rules::{Cause, Event, Harm, Phase, Watcher, Weapon};

/// Sectors a second.
pub const TORPEDO_SPEED: f32 = 11.0;

/// From the blow that destroys one to its last blast.
pub const FLAGSHIP_DEATH_SECONDS: f32 = 1.6;

/// Seconds from the start of an event, at normal speed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timing {
    /// When it changes the gauges and the log.
    pub impact: f32,
    /// When the next event may begin.
    pub end: f32,
}

impl Timing {
    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn of(event: &Event, before: &Watcher) -> Self {
        let is_player = |id| before.player().is_some_and(|player| player.id == id);
        let is_flagship = |id| before.identity(id).is_some_and(|(.., parts)| parts.flagship.is_some());
        let (impact, end) = match event {
            // The shot has been shown already, by an event of its own.
            Event::Hit { weapon, .. } if before.shows_shots_apart() => (0.0, aftermath(*weapon, before)),
            Event::Destroyed { ship, .. } if is_flagship(*ship) => (0.0, FLAGSHIP_DEATH_SECONDS + 1.0),
            Event::Reinforced { ship, .. } if is_flagship(*ship) => (0.0, 3.0),
            Event::Destroyed { cause: Cause::BlackHole | Cause::Captured, .. } => (0.0, 0.8),
            Event::Destroyed { .. } if before.shows_shots_apart() => (0.0, 0.3),
            Event::Moved { from, to, .. } if from.steps_to(*to) > 1 => (0.0, 0.26),
            Event::Moved { .. } => (0.0, 0.2),
            Event::Decloaked { .. } | Event::Reinforced { .. } => (0.0, 0.32),
            Event::Cloaked { .. } | Event::Regenerated { .. } => (0.0, 0.05),
            // The player's torpedo has already been shown in flight.
            Event::Hit { weapon: Weapon::Torpedo, target, .. } if !is_player(*target) => (0.0, 0.0),
            Event::Hit { weapon: Weapon::QuantumTorpedo, .. } => (0.24, 0.4),
            Event::Hit { weapon: Weapon::Torpedo | Weapon::Mine | Weapon::PhotonicCannon, .. } => (0.36, 0.6),
            Event::Hit { harm: Harm::Energy { .. } | Harm::Unmeasured {}, .. } => (0.14, 0.34),
            Event::Hit { .. } => (0.14, 0.46),
            Event::Missed { .. } => (0.14, 0.46),
            Event::Destroyed { .. } => (0.0, 0.5),
            // A victory is celebrated before it is tabulated.
            Event::Ended { ending } if ending.is_victory() => (0.0, 2.0),
            Event::Ended { .. } => (0.0, 0.7),
            Event::Patrol(event) => in_patrol(event),
            Event::Engagement(event) => in_engagement(event, before),
            Event::War(event) => in_war(event),
            // The board stays up, so that the round can be seen to be over.
            Event::Versus(VersusEvent::RoundEnded { .. }) => (0.0, 1.0),
            Event::Versus(VersusEvent::SidesSwapped) => (0.0, 0.2),
            Event::Turn { .. }
            | Event::Phase { .. }
            | Event::Prompt { .. }
            | Event::Switched { .. }
            | Event::Slipstreamed { .. }
            | Event::Sighted { .. }
            | Event::Edited { .. }
            | Event::TerrainEdited { .. } => (0.0, 0.0),
        };
        Self { impact, end }
    }
}

#[deny(clippy::wildcard_enum_match_arm)]
fn in_patrol(event: &PatrolEvent) -> (f32, f32) {
    use PatrolEvent::*;
    match event {
        Torpedo(flight) => {
            let legs = flight.path.windows(2).map(|leg| (leg[1][0] - leg[0][0]).hypot(leg[1][1] - leg[0][1]));
            let time = (legs.sum::<f64>() as f32 / TORPEDO_SPEED).clamp(0.01, 6.0);
            (time, time)
        }
        Warped { .. } => (0.34, 0.75),
        StarbaseDestroyed { .. } | Docked { .. } => (0.0, 0.5),
        ShieldsSet { .. } | SystemDamaged { .. } | Stopped { .. } => (0.0, 0.2),
        Volley { .. }
        | EnergySpent { .. }
        | Recharged { .. }
        | Undocked
        | TimePassed { .. }
        | SystemRepaired { .. }
        | Charted { .. }
        | Intelligence { .. }
        | Stranded => (0.0, 0.0),
    }
}

/// The pause after a hit. It is longer in the enemy's fire, so that each shot can be followed.
fn aftermath(weapon: Weapon, before: &Watcher) -> f32 {
    match weapon {
        Weapon::Nova | Weapon::Collision => 0.05,
        _ if before.phase() == Phase::EnemyFire => 0.3,
        _ => 0.08,
    }
}

#[deny(clippy::wildcard_enum_match_arm)]
fn in_engagement(event: &EngagementEvent, before: &Watcher) -> (f32, f32) {
    use EngagementEvent::*;
    match *event {
        Fired { weapon: Weapon::Torpedo, from, to, .. } => {
            let time = from.distance_to(to) as f32 / TORPEDO_SPEED + 0.05;
            (time, time)
        }
        Fired { weapon: Weapon::Plasma, .. } => (0.42, 0.42),
        Fired { weapon: Weapon::Tractor, .. } => (0.24, 0.24),
        Fired { .. } => (0.2, 0.2),
        Collided { .. } => (0.1, 0.1),
        Nova { .. } => (0.24, 0.3),
        ColonyHit { weapon, .. } | Cleared { weapon, .. } => (0.0, aftermath(weapon, before)),
        Delayed { .. } | ColonySpared { .. } | Swapped { .. } => (0.0, 0.25),
        Mined { .. } | Laid { .. } | PowerGained { .. } | Reloaded { .. } => (0.0, 0.1),
        // Long enough to be read. An enemy's trait comes every turn, and is soon known.
        Triggered { item, .. } => (0.0, if item.is_trait() { 0.08 } else { 0.3 }),
        // A whole field of asteroids can drift, one after another.
        Hauled { .. } if before.phase() == Phase::EnemyFire => (0.07, 0.07),
        Hauled { .. } => (0.2, 0.2),
        ShieldLent { .. } | LentShieldHit { .. } | Disarmed { .. } | Readied { .. } | Reserved { .. } => (0.0, 0.12),
        Hitched { .. } | Recalled { .. } | Queued { .. } | Spent { .. } => (0.0, 0.0),
        Stilled { .. } | EnteredWormhole { .. } => (0.0, 0.3),
        Flared { .. } | Jammed { .. } => (0.25, 0.35),
        Rescued { .. } | BeaconPassed { .. } => (0.0, 0.5),
        Assimilated { .. } => (0.0, 0.8),
        Cornered { .. } => (0.0, 1.4),
        Aimed { .. } | Webbed { .. } => (0.0, 0.06),
        Manoeuvred { .. } | Acted { .. } | Undone | Committed | Adapted { .. } | ShieldsChanged { .. } | Recovered => {
            (0.0, 0.0)
        }
    }
}

#[deny(clippy::wildcard_enum_match_arm)]
fn in_war(event: &WarEvent) -> (f32, f32) {
    use WarEvent::*;
    match *event {
        CourseTaken { from, to } => (0.0, if from == to { 0.1 } else { 0.45 }),
        ProbeLaunched { .. } => (0.5, 0.55),
        BattleBegan { .. } => (0.3, 0.7),
        // The board stays up, so that the battle can be seen to be over.
        BattleEnded { .. } => (0.0, 1.5),
        Returned { .. } => (0.0, 0.2),
        FleetLost { cause: FleetLoss::WentHome | FleetLoss::Gathered, .. } | FleetMoved { .. } | SignalHeard { .. } => {
            (0.0, 0.12)
        }
        FleetLost { .. } | SiegeBegan { .. } | RivalsClashed { .. } | PlaceFreed { .. } | SupernovaAnnounced { .. } => {
            (0.0, 0.4)
        }
        FleetLaunched { ref fleet } => (0.0, if fleet.is_flagship() { 1.0 } else { 0.25 }),
        SequelPromised { .. } => (0.0, 0.0),
        SequelCame { .. } => (0.0, 0.4),
        LastStandCalled { .. } => (0.0, 1.6),
        PlaceFell { .. } | Withdrew { .. } => (0.0, 0.9),
        SupernovaErupted { .. } => (0.24, 0.6),
        Gained { .. }
        | Offered { .. }
        | OfferClosed
        | Fitted { .. }
        | Stowed { .. }
        | DockedAt { .. }
        | SignalIdentified { .. }
        | SignalAnswered { .. }
        | LaunchScheduled { .. }
        | FleetRedirected { .. }
        | FleetLured { .. }
        | FleetWeakened { .. }
        | FleetReinforced { .. }
        | FlagshipDamaged { .. }
        | DefeatCounted { .. } => (0.0, 0.0),
    }
}
