//! Engagement's components, and their rows in the table of parts.

use super::{Device, ModuleParts};
use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use bevy_reflect::std_traits::ReflectDefault;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{ActionKind, EngagementRefusal, SectorSet};
use crate::rules::Rules::Engagement;
use crate::rules::part_table::*;
use crate::rules::validate::{Checked, stat};
use crate::rules::{Direction, Galaxy, Impossible, MAX_STAT, Parts, Rules, Weapon};

/// The captains try every order of a turn's actions, which only a small budget allows.
pub(super) const MAX_POWER: u32 = 4;
/// No line on the board is longer.
pub const ANY_RANGE: u32 = SectorSet::WIDTH as u32 - 1;

components! {
    /// What the player's ship has left to act with this turn.
    #[derive(Copy, Default, Eq, Hash)]
    pub struct Power {
        pub now: u32,
        pub max: u32,
        #[serde(default)]
        pub used: UsedSystems,
    }

    /// Moves up to this many sectors before it aims, round anything in the way.
    #[derive(Copy, Default)]
    pub struct Impulse(pub u32);

    /// What an enemy does when its turn to fire comes.
    #[derive(Copy)]
    pub struct Attack {
        pub kind: AttackKind,
        pub reach: u32,
        pub damage: u32,
    }

    /// Where it will fire this turn. It is a direction from the ship, so it moves with the ship.
    #[derive(Copy, Default, Eq, Hash)]
    pub struct Aiming {
        pub direction: Direction,
        /// How far plasma is lobbed. Other attacks go as far as they reach.
        pub distance: u32,
    }

    /// It stays put and aims this way on turn 1, and on every turn if it holds.
    #[derive(Copy, Default)]
    pub struct SetAim(pub Direction);

    /// The player cannot move while within this many sectors of it.
    #[derive(Copy)]
    pub struct HoldingBeam(pub u32);

    /// Nothing moves it but its own engines.
    #[derive(Copy, Default)]
    pub struct Immovable {}

    /// Fires along the lines on either side of its aim too.
    #[derive(Copy, Default)]
    pub struct Spread {}

    /// Its beam hits everything on the line, and stops for nothing.
    #[derive(Copy, Default)]
    pub struct Piercing {}

    /// After each turn, gives a shield to itself and to each of its fleet within this many sectors.
    #[derive(Copy)]
    pub struct ShieldProjector(pub u32);

    /// It loses only so much hull in one turn.
    #[derive(Copy, Eq)]
    pub struct Bulkheads {
        pub limit: u32,
        /// This turn.
        #[serde(default)]
        pub lost: u32,
        /// Whether its weak point has been found this turn.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub is_overloaded: bool,
    }

    /// What overloads its bulkheads, once a turn, for damage that passes them and its shields.
    #[derive(Copy, Default, Eq)]
    pub enum WeakPoint {
        /// Anything that runs into it.
        #[default]
        Collisions,
        /// A hit from another enemy.
        Crossfire,
        /// The loss of an enemy near it.
        Losses,
    }

    /// The ship that an `intercept` or a `capture` is about.
    #[derive(Copy, Default)]
    pub struct Marked {}

    /// Enemies of different factions aim at each other as well as at the player's side.
    #[derive(Copy, Default)]
    pub struct Faction(pub u32);
}

part_table! {
    struct EngagementParts in engagement, read by EngagementPartsQuery as EngagementPartsQueryItem;

    power: Power {
        games: &[Engagement], fit: PlayerOnly, unseen: Known, after_battle: |power| Some(power.restored()),
        check: |power, _| {
            Impossible::unless_within("its full power", power.max, 0..=MAX_POWER)?;
            Impossible::unless_within("its power", power.now, 0..=power.max)
        },
        help: |power, _, _| help("Power", format!("{} a turn, and one free move", power.max)),
    }
    impulse: Impulse {
        games: &[Engagement], fit: Optional, unseen: Known, after_battle: kept,
        check: |impulse, _| Impossible::unless_within("its impulse", impulse.0, 0..=ANY_RANGE),
        help: |impulse, _, _| help("Moves", impulse.0.to_string()),
    }
    attack: Attack {
        games: &[Engagement], fit: Ability, unseen: Known, after_battle: kept,
        check: |attack, _| {
            Impossible::unless_within("its attack's reach", attack.reach, 1..=ANY_RANGE)?;
            stat("its attack's damage", attack.damage)
        },
        help: |&Attack { kind, reach, damage }, _, _| match kind {
            AttackKind::Disruptors => help("Disruptors", format!("{damage}, ×2 on shields; line of {reach}")),
            AttackKind::Beam => help("Beam", format!("{damage}, line of {reach}")),
            AttackKind::LockOn => help("Locks on", format!("{damage} hull within {reach}")),
            AttackKind::Ram => help("Rams", format!("{damage}, and takes 1 itself")),
            AttackKind::Plasma => help("Plasma", format!("{damage}, lobbed 2 to {reach}")),
            AttackKind::Web => help("Web", format!("line of {reach}")),
        },
    }
    aim: Aiming {
        games: &[Engagement], fit: Optional, unseen: Known, after_battle: dropped,
        check: |aim, _| Impossible::unless_within("its aim's distance", aim.distance, 0..=ANY_RANGE),
        help: no_help,
    }
    set_aim: SetAim {
        games: &[Engagement], fit: Optional, unseen: Known, after_battle: dropped,
        check: any_value,
        help: no_help,
    }
    holding_beam: HoldingBeam {
        games: &[Engagement], fit: Ability, unseen: Known, after_battle: kept,
        check: |beam, _| Impossible::unless_within("its holding beam's range", beam.0, 1..=ANY_RANGE),
        help: |beam, _, _| help("Holds you", format!("within {}", beam.0)),
    }
    immovable: Immovable {
        games: &[Engagement], fit: Ability, unseen: Known, after_battle: kept,
        check: any_value,
        help: |_, _, _| help("Anchored", "cannot be moved"),
    }
    spread: Spread {
        games: &[Engagement], fit: Ability, unseen: Known, after_battle: kept,
        check: any_value,
        help: |_, _, _| help("Spread", "three lines at once"),
    }
    piercing: Piercing {
        games: &[Engagement], fit: Ability, unseen: Known, after_battle: kept,
        check: any_value,
        help: |_, _, _| help("Piercing", "hits all on its line"),
    }
    shield_projector: ShieldProjector {
        games: &[Engagement], fit: Ability, unseen: Known, after_battle: kept,
        check: |projector, _| Impossible::unless_within("its projector's range", projector.0, 0..=ANY_RANGE),
        help: |projector, _, _| help("Shields its fleet", format!("+1 within {}", projector.0)),
    }
    bulkheads: Bulkheads {
        games: &[Engagement], fit: Ability, unseen: Known, after_battle: |part| Some(Bulkheads::new(part.limit)),
        check: |part, _| {
            Impossible::unless_within("its bulkheads' limit", part.limit, 1..=MAX_STAT)?;
            stat("the hull that it has lost this turn", part.lost)
        },
        help: |part, _, _| help("Bulkheads", format!("loses at most {} a turn", part.limit)),
    }
    weak_point: WeakPoint {
        games: &[Engagement], fit: Optional, unseen: Known, after_battle: kept,
        check: any_value,
        help: |part, _, _| help("Weak point", match part {
            WeakPoint::Collisions => "collisions",
            WeakPoint::Crossfire => "its fleet's fire",
            WeakPoint::Losses => "losses near it",
        }),
    }
    marked: Marked {
        games: &[Engagement], fit: Optional, unseen: Known, after_battle: dropped,
        check: any_value,
        help: no_help,
    }
    faction: Faction {
        games: &[Engagement], fit: Optional, unseen: Known, after_battle: dropped,
        check: |faction, _| stat("its faction", faction.0),
        help: no_help,
    }
}

default_values! {
    Attack = Self { kind: AttackKind::Disruptors, reach: 3, damage: 1 };
    HoldingBeam = Self(2);
    ShieldProjector = Self(2);
    Bulkheads = Self::new(3);
}

impl WeakPoint {
    pub const DAMAGE: u32 = 2;
    /// How near a lost ship must be.
    pub const RANGE: u32 = 2;
}

impl Bulkheads {
    pub fn new(limit: u32) -> Self {
        Self { limit, lost: 0, is_overloaded: false }
    }

    /// How much more hull it can lose this turn.
    pub fn left(self) -> u32 {
        self.limit.saturating_sub(self.lost)
    }

    /// Counts a loss of hull, and returns how much of it gets through.
    pub(in crate::rules) fn admit(&mut self, weapon: Weapon, hull: u32) -> u32 {
        if weapon == Weapon::Overload {
            self.is_overloaded = true;
            return hull;
        }
        let admitted = hull.min(self.left());
        self.lost += admitted;
        admitted
    }
}

#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum AttackKind {
    /// Along a line. A point strips two shields.
    Disruptors,
    Beam,
    /// At the player's hull, wherever in reach the player is.
    LockOn,
    Ram,
    /// Over everything, at one sector.
    Plasma,
    Web,
}

impl AttackKind {
    pub fn weapon(self) -> Weapon {
        match self {
            Self::Disruptors => Weapon::Disruptors,
            Self::Beam => Weapon::Phasers,
            Self::LockOn => Weapon::Antiproton,
            Self::Ram => Weapon::Ram,
            Self::Plasma => Weapon::Plasma,
            Self::Web => Weapon::Web,
        }
    }
}

/// Each works once a turn, but impulse, which is only free once.
#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct UsedSystems {
    pub impulse: bool,
    pub phasers: bool,
    pub torpedo: bool,
    pub tractor: bool,
    pub shields: bool,
    pub boarding: bool,
    /// The first of a twin tractor's two uses.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub spare_tractor: bool,
    /// The first of the two free moves that thrusters give.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub spare_move: bool,
    #[serde(skip_serializing_if = "is_unused")]
    pub devices: [bool; Device::VARIANTS.len()],
}

fn is_unused(devices: &[bool]) -> bool {
    !devices.contains(&true)
}

impl UsedSystems {
    pub(super) fn has(mut self, kind: ActionKind) -> bool {
        *self.flag(kind)
    }

    fn flag(&mut self, kind: ActionKind) -> &mut bool {
        match kind {
            ActionKind::Move => &mut self.impulse,
            ActionKind::Phasers => &mut self.phasers,
            ActionKind::Torpedo => &mut self.torpedo,
            ActionKind::Push | ActionKind::Pull => &mut self.tractor,
            ActionKind::Shields => &mut self.shields,
            ActionKind::Board => &mut self.boarding,
            ActionKind::Use(device) => &mut self.devices[device as usize],
        }
    }
}

impl Power {
    pub fn cost(self, kind: ActionKind, modules: &ModuleParts) -> u32 {
        match kind {
            _ if kind.is_travel() => u32::from(self.used.impulse),
            _ if kind.is_tractor() && modules.long_tractor.is_some() => 0,
            _ if kind.is_tractor() && self.used.spare_tractor => 0,
            ActionKind::Phasers if modules.phaser_bank.is_some() => 0,
            ActionKind::Torpedo if modules.replicator.is_some() => 0,
            ActionKind::Use(Device::Web | Device::Repulsor) => 0,
            ActionKind::Board if modules.marines.is_none() => 2,
            _ => 1,
        }
    }

    pub(super) fn check(self, kind: ActionKind, modules: &ModuleParts) -> Result<(), EngagementRefusal> {
        match self.cost(kind, modules) {
            _ if kind != ActionKind::Move && self.used.has(kind) => Err(EngagementRefusal::AlreadyUsed(kind)),
            cost if cost > self.now => Err(EngagementRefusal::NoPower { cost, left: self.now }),
            _ => Ok(()),
        }
    }

    pub(super) fn spend(&mut self, kind: ActionKind, modules: &ModuleParts) {
        self.now = self.now.saturating_sub(self.cost(kind, modules));
        if kind.is_travel() {
            let has_spare = modules.thrusters.is_some() && !self.used.spare_move;
            *if has_spare { &mut self.used.spare_move } else { &mut self.used.impulse } = true;
        }
        if kind != ActionKind::Move {
            let has_spare = kind.is_tractor() && modules.twin_tractor.is_some() && !self.used.spare_tractor;
            *if has_spare { &mut self.used.spare_tractor } else { self.used.flag(kind) } = true;
        }
    }

    pub(super) fn gain(&mut self) {
        self.now = self.max.min(self.now + 1);
    }

    pub(super) fn restored(self) -> Self {
        Self { now: self.max, max: self.max, used: UsedSystems::default() }
    }
}
