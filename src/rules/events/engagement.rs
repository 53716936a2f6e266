//! What can happen only in an Engagement.

use serde::{Deserialize, Serialize};

use crate::rules::orders::engagement::Action;
use crate::rules::ships::engagement::{ActionKind, Aiming, Attack};
use crate::rules::{BasicAction, Item, Sector, ShipId, Terrain, Weapon, WeaponHits};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum EngagementEvent {
    Aimed {
        ship: ShipId,
        aim: Aiming,
    },
    /// The player pays for an action. What it does follows.
    Acted {
        action: Action,
        /// What is left of each.
        power: u32,
        torpedoes: u32,
    },
    /// A player gives a ship its place and its aim, which follow.
    Manoeuvred {
        ship: ShipId,
    },
    Undone,
    /// The player ends the turn, and can no longer undo it.
    Committed,
    /// A shot on its way. What it does follows. `to` can be one sector off the board.
    Fired {
        ship: ShipId,
        weapon: Weapon,
        from: Sector,
        to: Sector,
    },
    /// An item answers something there, as one link of a chain. What it does follows.
    Triggered {
        item: Item,
        at: Sector,
    },
    /// `with` can be one sector off the board.
    Collided {
        ship: ShipId,
        at: Sector,
        with: Sector,
    },
    Nova {
        at: Sector,
    },
    ColonyHit {
        at: Sector,
        weapon: Weapon,
        /// 1, unless there was none left.
        resolve_lost: u32,
    },
    /// An asteroid, a web or a mine is gone.
    Cleared {
        at: Sector,
        terrain: Terrain,
        weapon: Weapon,
    },
    Webbed {
        at: Sector,
    },
    Mined {
        at: Sector,
    },
    Swapped {
        ships: [ShipId; 2],
    },
    /// The player's colony shield has drawn a hit off it.
    ColonySpared {
        at: Sector,
    },
    /// Terrain other than a web or a mine is put on the board.
    Laid {
        at: Sector,
        terrain: Terrain,
    },
    /// Terrain is towed or thrown. It is lost if there is other terrain where it comes to rest.
    Hauled {
        terrain: Terrain,
        from: Sector,
        to: Sector,
    },
    /// Where the thing that the player has in tow now is, if there is one.
    Hitched {
        at: Option<Sector>,
    },
    /// A sentry that has come through the turn goes home.
    Recalled {
        at: Sector,
    },
    ShieldLent {
        at: Sector,
    },
    /// The colony is unharmed, and its shield is gone.
    LentShieldHit {
        at: Sector,
    },
    /// An enemy loses its aim.
    Disarmed {
        ship: ShipId,
    },
    /// It works once more this turn, for no power.
    Readied {
        action: BasicAction,
    },
    /// The player will have this much more power next turn.
    Reserved {
        power: u32,
    },
    /// An item gives some back, and the player now has this much.
    PowerGained {
        power: u32,
    },
    /// Likewise.
    Reloaded {
        torpedoes: u32,
    },
    Adapted {
        ship: ShipId,
        weapon: Weapon,
        /// All that it has now learnt.
        learnt: WeaponHits,
    },
    ShieldsChanged {
        ship: ShipId,
        from: u32,
        to: u32,
    },
    /// The player cannot use this next turn.
    Stilled {
        system: ActionKind,
    },
    /// A ship takes a system of the player's, and now has this attack.
    Assimilated {
        ship: ShipId,
        system: ActionKind,
        attack: Attack,
    },
    /// A flagship begins its second phase with this attack.
    Cornered {
        ship: ShipId,
        attack: Option<Attack>,
    },
    /// A gift is used up.
    Spent {
        item: Item,
    },
    /// A flare runs along the row. What it does follows.
    Flared {
        row: i32,
    },
    /// A ship goes into a wormhole. Its move to the other follows.
    EnteredWormhole {
        ship: ShipId,
        from: Sector,
        to: Sector,
    },
    /// The player takes an ally aboard.
    Rescued {
        ship: ShipId,
        at: Sector,
    },
    /// The player has ended a turn on one of a blockade's beacons, which goes out.
    BeaconPassed {
        at: Sector,
    },
    /// Something is on the bay that it was to come from, so it never comes.
    Jammed {
        ship: ShipId,
        at: Sector,
    },
    /// The board has no room for it yet, or its flagship has not come.
    Queued {
        ship: ShipId,
    },
    /// Something is on its mark, so it comes a turn later.
    Delayed {
        ship: ShipId,
        at: Sector,
    },
    /// The player's power is back, and every aim is spent.
    Recovered,
}
