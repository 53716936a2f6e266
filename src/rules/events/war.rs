//! What can happen only in a War. Nothing changes the map but one of these.

use serde::{Deserialize, Serialize};

use crate::rules::content::war::{Invader, Site};
use crate::rules::state::engagement::Board;
use crate::rules::state::war::{Fleet, FleetId, Lure, MapPieces, Offer, Sequel, Supernova};
use crate::rules::{Class, Encounter, Ending, Gain, Item, Lent, Sector};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum WarEvent {
    /// The player has warped or waited, and the stardate is under way.
    CourseTaken {
        from: Sector,
        to: Sector,
    },
    ProbeLaunched {
        toward: Sector,
    },
    /// The board replaces the map.
    BattleBegan {
        fleets: Vec<FleetId>,
        board: Box<Board>,
    },
    BattleEnded {
        ending: Ending,
    },
    /// The map replaces the board.
    Returned {
        ending: Ending,
    },
    Gained {
        effect: Gain,
        reason: Reason,
    },
    Offered {
        offer: Offer,
    },
    OfferClosed,
    Fitted {
        module: Item,
        /// The component that comes or goes with it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        lends: Option<Lent>,
    },
    Stowed {
        module: Item,
        /// The component that comes or goes with it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        lends: Option<Lent>,
    },
    DockedAt {
        site: Site,
    },
    SignalHeard {
        at: Sector,
    },
    SignalIdentified {
        at: Sector,
        encounter: Encounter,
        by_probe: bool,
    },
    SignalAnswered {
        at: Sector,
        encounter: Encounter,
        choice: usize,
    },
    SequelPromised {
        sequel: Sequel,
    },
    /// An answer comes back. What it brings follows.
    SequelCame {
        encounter: Encounter,
        choice: usize,
    },
    /// The last power gathers all that it has, to come to Earth on that stardate.
    LastStandCalled {
        invader: Invader,
        stardate: u32,
    },
    FleetLaunched {
        fleet: Fleet,
    },
    /// A front has sent its fleet, and will send the next at the end of this stardate.
    LaunchScheduled {
        invader: Invader,
        stardate: u32,
    },
    FleetMoved {
        fleet: FleetId,
        from: Sector,
        to: Sector,
    },
    FleetRedirected {
        fleet: FleetId,
        target: Site,
    },
    FleetLured {
        fleet: FleetId,
        lure: Option<Lure>,
    },
    FleetWeakened {
        fleet: FleetId,
        ships_lost: usize,
    },
    FleetReinforced {
        fleet: FleetId,
        class: Class,
    },
    FlagshipDamaged {
        fleet: FleetId,
        hull: u32,
    },
    FleetLost {
        fleet: FleetId,
        at: Sector,
        cause: FleetLoss,
    },
    RivalsClashed {
        at: Sector,
    },
    DefeatCounted {
        invader: Invader,
    },
    Withdrew {
        invader: Invader,
    },
    SiegeBegan {
        site: Site,
        falls: u32,
    },
    /// A siege or an occupation is over.
    PlaceFreed {
        site: Site,
        by_player: bool,
    },
    PlaceFell {
        site: Site,
        fleet: FleetId,
    },
    SupernovaAnnounced {
        supernova: Supernova,
    },
    SupernovaErupted {
        at: Sector,
    },
    /// The inspector changed the map's pieces, which are now these.
    MapEdited {
        pieces: Box<MapPieces>,
    },
}

/// Why something was gained or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Reward,
    Signal,
    Starbase,
    Relief,
    OptionalGoal,
    Flagship,
    FailedObjective,
    Fall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FleetLoss {
    Beaten,
    /// By rivals or by sabotage.
    WornDown,
    Supernova,
    /// With its power, or with its plunder.
    WentHome,
    /// It has gone to join the attack on Earth.
    Gathered,
}
