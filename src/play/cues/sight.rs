//! What there can be to see. Each carries all that its picture needs, as things stood just before.

use crate::rules::engagement::ActionKind;
use crate::rules::patrol::Flight;
use crate::rules::war::Invader;
use crate::rules::{Item, Layers, Quadrant, Sector, Ship, ShipId, Side, Terrain, Weapon};

pub enum Sight {
    Ship(ShipSight),
    Weapon(WeaponSight),
    Board(BoardSight),
    Patrol(PatrolSight),
    Map(MapSight),
}

pub enum ShipSight {
    Move { ship: Box<Ship>, to: Sector },
    Arrival { at: Sector, sounds_alarm: bool },
    Cloak(Sector),
    Decloak(Sector),
    Repair { at: Sector, is_of_hull: bool },
    ShieldsUp(Sector),
    Adaptation(Sector),
    Aim,
    AimLost(Sector),
    Swap,
    Undo,
    Switch(Sector),
    Explosion { ship: ShipId, at: Sector },
    Swallowed(Box<Ship>),
    Boarded { ship: Box<Ship>, by: Sector },
    Surrender(Sector),
    FlagshipArrival(Sector),
    Cornered(Sector),
    Assimilation { player: Sector, flagship: Sector },
    FlagshipDeath(Box<Ship>),
    Victory(Option<Sector>),
    Defeat,
}

pub enum WeaponSight {
    /// The player gathers itself for an action.
    WindUp {
        ship: Box<Ship>,
        action: ActionKind,
    },
    /// In an Engagement, where what it hits is a [`Self::Blow`] of its own.
    Shot {
        ship: Box<Ship>,
        weapon: Weapon,
        to: Sector,
    },
    /// From a sentry, a buoy or a sector that the ship has passed.
    Beam {
        side: Side,
        weapon: Weapon,
        from: Sector,
        to: Sector,
    },
    Blow {
        target: Box<Ship>,
        source: Sector,
        weapon: Weapon,
        loss: Layers,
        is_crossfire: bool,
    },
    Collision {
        ship: ShipId,
        at: Sector,
        with: Sector,
    },
    Strike(Strike),
    Miss {
        ship: Box<Ship>,
        weapon: Weapon,
        toward: Sector,
    },
}

/// A classic game's shot and its hit, which are one event. A ship that is out of sight is `None`.
pub struct Strike {
    pub attacker: Option<Box<Ship>>,
    pub target: Option<Box<Ship>>,
    pub at: Sector,
    pub weapon: Weapon,
    pub hits_shields: bool,
    pub hits_hull: bool,
    /// The percentage that this attacker's next hit will do, if the target learns from this one.
    pub adapts_to: Option<u32>,
}

pub enum BoardSight {
    Nova(Sector),
    ColonyHit(Sector),
    MineBlast(Sector),
    Laid(Sector),
    Webbed(Sector),
    Crumble { at: Sector, terrain: Terrain },
    Haul { terrain: Terrain, from: Sector, to: Sector },
    Recall { from: Sector, to: Sector },
    ItemActs { item: Item, at: Sector },
    ShieldLent(Sector),
    Deflection(Sector),
    HeldBack(Sector),
    Flare { row: i32 },
    Wormhole { from: Sector, to: Sector },
    Jam(Sector),
    Rescue(Sector),
}

pub enum PatrolSight {
    Torpedo { ship: ShipId, flight: Box<Flight> },
    Warp { ship: Box<Ship>, from: Quadrant, to: Quadrant, at: Sector },
    StarbaseLost(Sector),
    Docking { base: Sector, ship: Sector },
    Shields { at: Sector, rise: bool },
    Damage(Sector),
    Repair(Sector),
}

pub enum MapSight {
    Warp { from: Sector, to: Sector },
    Probe { from: Sector, to: Sector },
    Alert(Sector),
    Reward,
    Refit(Sector),
    Docking,
    Signal(Sector),
    Reply,
    Launch { at: Sector, invader: Invader },
    FlagshipOut { at: Sector, invader: Invader },
    Gathering { earth: Sector, invader: Invader },
    Departure(Sector),
    FleetLost(Sector),
    Clash(Sector),
    Withdrawal(Sector),
    Siege(Sector),
    Relief(Sector),
    Fall(Sector),
    StarSwells(Sector),
    Supernova(Sector),
}

macro_rules! kinds_of_sight {
    ($($variant:ident($kind:ty)),*) => {
        $(impl From<$kind> for Sight {
            fn from(sight: $kind) -> Self {
                Self::$variant(sight)
            }
        })*
    };
}

kinds_of_sight!(Ship(ShipSight), Weapon(WeaponSight), Board(BoardSight), Patrol(PatrolSight), Map(MapSight));
