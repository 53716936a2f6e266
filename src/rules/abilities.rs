//! A ship's optional components, and the one table that says all about them but their rules.
//!
//! Validation, scenario keys, help, JSON, the inspector's menu and the property tests all read it.

use super::engagement::{ModuleParts, ModulePartsQuery};
use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use bevy_reflect::std_traits::ReflectDefault;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Rules::{Duel, Engagement, Patrol, Skirmish};
use super::damage::{Adaptation, Layers};
use super::engagement::{EngagementParts, EngagementPartsQuery};
use super::part_table::*;
use super::patrol::{PatrolParts, PatrolPartsQuery};
use super::validate::{Checked, stat};
use super::{DamageRange, Galaxy, Impossible, MAX_COUNT, MAX_SHIPS, MAX_STAT, Rules, Sector, ShipId, Weapon};

components! {
    /// Tells ships apart in the log.
    #[derive(Copy, Default)]
    pub struct Pennant(pub u32);

    /// What this one ship is called, in place of its class.
    pub struct ShipName(pub String);

    /// The ship is destroyed at 0.
    #[derive(Copy)]
    pub struct Hull {
        pub now: u32,
        pub max: u32,
    }

    /// Takes damage before the hull does.
    #[derive(Copy)]
    pub struct Shields {
        pub now: u32,
        pub max: u32,
    }

    /// Hides the ship except while shots are exchanged. In an Engagement, lets lines pass through it.
    #[derive(Copy)]
    pub struct Cloak {
        pub engaged: bool,
    }

    /// Fires as soon as cloaks drop, ahead of its target.
    #[derive(Copy, Default)]
    pub struct FirstStrike {}

    /// Jumps up to this many sectors, over anything in the way.
    #[derive(Copy)]
    pub struct TranswarpRange(pub u32);

    /// Each beam hit from the same attacker does less than the last.
    #[derive(Default)]
    pub struct BorgAdaptation {
        /// How many times each attacker has hit.
        #[serde(default)]
        pub hits: Vec<(ShipId, u32)>,
        /// In an Engagement it adapts to each of the player's weapons instead.
        #[serde(default, skip_serializing_if = "WeaponHits::is_none")]
        pub weapons: WeaponHits,
    }

    /// The ship's energy weapon.
    #[derive(Copy)]
    pub struct Beam {
        pub kind: BeamKind,
        pub damage: DamageRange,
    }

    /// Strips a ship's shields, once a turn.
    #[derive(Copy, Default)]
    pub struct QuantumTorpedo {}

    /// The player's stock, which each shot draws on.
    #[derive(Copy, Default)]
    pub struct PhotonTorpedoes {
        pub now: u32,
        pub max: u32,
    }

    /// Regains this share of its full shields every turn.
    #[derive(Copy)]
    pub struct ShieldRegeneration {
        pub percent: u32,
    }

    /// Regains this much hull every turn.
    #[derive(Copy)]
    pub struct AutoRepair {
        pub hull: u32,
    }

    /// No attack harms it.
    #[derive(Copy, Default)]
    pub struct Invulnerable {}

    /// Where the other side last saw it.
    #[derive(Copy, Default)]
    pub struct LastSeen {
        pub at: Sector,
        pub turn: u32,
    }

    /// Which of two players gives its orders, whatever its side. Without it, the computer does.
    #[derive(Copy, Default, Eq, strum::Display)]
    pub enum Commander {
        #[default]
        #[strum(to_string = "Player 1")]
        First,
        #[strum(to_string = "Player 2")]
        Second,
    }

    /// How the computer flies it.
    #[derive(Copy, Default, Eq, strum::Display, strum::VariantArray)]
    #[strum(serialize_all = "snake_case")]
    pub enum Tactic {
        /// Any sector in range, with equal chance.
        #[default]
        Wander,
        Hold,
        /// Goes after the player.
        Hunt,
        /// Goes after the player's allies.
        Raid,
        /// Makes for the nearest beacon.
        Convoy,
    }
}

part_table! {
    /// A ship's optional components as plain data.
    #[serde(deny_unknown_fields)]
    struct Parts, read by PartsQuery as PartsQueryItem,
    nested patrol: PatrolParts, read by PatrolPartsQuery,
    nested engagement: EngagementParts, read by EngagementPartsQuery,
    nested modules: ModuleParts, read by ModulePartsQuery;

    pennant: Pennant {
        games: Rules::VARIANTS, fit: Optional, unseen: Known, after_battle: dropped,
        check: |pennant, _| stat("its pennant", pennant.0),
        help: no_help,
    }
    name: ShipName {
        games: Rules::VARIANTS, fit: Optional, unseen: Known, after_battle: kept,
        check: |name, _| {
            Impossible::unless_within("the length of its name", name.0.chars().count(), 1..=ShipName::MOST_CHARS)?;
            Impossible::unless(!name.0.contains(char::is_control), "its name has a control character")
        },
        help: no_help,
    }
    hull: Hull {
        games: &[Skirmish, Duel, Engagement], fit: EveryShip, unseen: Known, after_battle: kept,
        check: |hull, _| {
            Impossible::unless_within("its full hull", hull.max, 1..=MAX_STAT)?;
            Impossible::unless_within("its hull", hull.now, 1..=hull.max)
        },
        help: no_help,
    }
    shields: Shields {
        games: &[Skirmish, Duel, Engagement], fit: Optional, unseen: Known,
        after_battle: |Shields { now, max }| Some(Shields { now: now.min(max), max }),
        check: |shields, galaxy| {
            stat("its full shield strength", shields.max)?;
            let most = shields.max + galaxy.rules.rule_set().spare_shields;
            Impossible::unless_within("its shield strength", shields.now, 0..=most)
        },
        help: no_help,
    }
    beam: Beam {
        games: &[Skirmish, Duel], fit: Ability, unseen: Known, after_battle: kept,
        check: |beam, _| beam.damage.validate(),
        help: |Beam { kind, damage }, _, _| match kind {
            BeamKind::Phasers => help("Phasers", format!("{damage}, shields first")),
            BeamKind::Disruptors => help("Disruptors", format!("{damage}, double on shields")),
            BeamKind::Antiproton => help("Antiproton", format!("{damage}, all to the hull")),
        },
    }
    quantum_torpedo: QuantumTorpedo {
        games: &[Skirmish], fit: Ability, unseen: Known, after_battle: kept,
        check: any_value,
        help: |_, _, _| help("Torpedo", "drops shields to 0"),
    }
    cloak: Cloak {
        games: &[Skirmish, Engagement], fit: Ability, unseen: Known, after_battle: |_| Some(Cloak::default()),
        check: any_value,
        help: |_, _, rules| help("Cloak", if rules == Engagement { "hit only from beside it" } else { "hidden while ships move" }),
    }
    first_strike: FirstStrike {
        games: &[Skirmish, Engagement], fit: Ability, unseen: Known, after_battle: kept,
        check: any_value,
        help: |_, _, rules| help("First strike", if rules == Engagement { "hits a ship beside it first" } else { "fires before its target" }),
    }
    transwarp_range: TranswarpRange {
        games: &[Skirmish, Duel, Engagement], fit: Ability, unseen: Known, after_battle: kept,
        check: |range, _| Impossible::unless_within("its range", range.0, 1..=*Galaxy::SIZES.end() as u32),
        help: |range, _, _| help("Transwarp", format!("jumps up to {} sectors", range.0)),
    }
    borg_adaptation: BorgAdaptation {
        games: &[Skirmish, Duel, Engagement], fit: Ability, unseen: Known,
        after_battle: |_| Some(BorgAdaptation::default()),
        check: |adaptation, _| {
            Impossible::unless_within("the number of its attackers", adaptation.hits.len(), 0..=2 * MAX_SHIPS)?;
            Impossible::unless_within("its count of hits", adaptation.most_hits().unwrap_or(0), 0..=MAX_COUNT)
        },
        help: |adaptation, _, rules| match adaptation.most_hits() {
            _ if rules == Engagement => match adaptation.weapons {
                WeaponHits { phasers: 0, torpedo: 0 } => help("Adapts", "each repeat does 1 less"),
                WeaponHits { phasers, torpedo: 0 } => help("Adapted", format!("phasers −{phasers}")),
                WeaponHits { phasers: 0, torpedo } => help("Adapted", format!("torpedo −{torpedo}")),
                WeaponHits { phasers, torpedo } => help("Adapted", format!("phasers −{phasers}, torpedo −{torpedo}")),
            },
            None => {
                let steps = Adaptation::PERCENTS.map(|percent| percent.to_string());
                help("Adapts", format!("hits do {}%", steps.join(", ")))
            }
            Some(hits) => help("Adapted", format!("the next hit does {}%", Adaptation::after(hits).percent())),
        },
    }
    shield_regeneration: ShieldRegeneration {
        games: &[Skirmish, Duel], fit: Ability, unseen: Known, after_battle: kept,
        check: |rate, _| Impossible::unless_within("its regeneration", rate.percent, 0..=100),
        help: |rate, ship, _| help("Regenerates", format!("{} shields a turn", rate.per_turn(ship.shields?))),
    }
    auto_repair: AutoRepair {
        games: &[Skirmish, Duel], fit: Ability, unseen: Known, after_battle: kept,
        check: |repair, _| stat("its repair", repair.hull),
        help: |repair, _, _| help("Repairs", format!("{} hull a turn", repair.hull)),
    }
    invulnerable: Invulnerable {
        games: Rules::VARIANTS, fit: Optional, unseen: Known, after_battle: dropped,
        check: any_value,
        help: |_, _, _| help("Invulnerable", "no attack harms it"),
    }
    last_seen: LastSeen {
        games: &[Skirmish], fit: Optional, unseen: Known, after_battle: dropped,
        check: |seen, galaxy| {
            Impossible::unless_on_board(seen.at, galaxy.bounds())?;
            Impossible::unless_within("the turn when it was last seen", seen.turn, 0..=MAX_COUNT)
        },
        help: no_help,
    }
    photon_torpedoes: PhotonTorpedoes {
        games: &[Patrol, Engagement], fit: PlayerOnly, unseen: Known, after_battle: kept,
        check: |torpedoes, _| {
            stat("its full load of torpedoes", torpedoes.max)?;
            Impossible::unless_within("its load of torpedoes", torpedoes.now, 0..=torpedoes.max)
        },
        help: no_help,
    }
    commander: Commander {
        games: &[Rules::Versus], fit: Optional, unseen: Known, after_battle: dropped,
        check: any_value,
        help: |commander, _, _| help("Commanded by", commander.to_string()),
    }
    tactic: Tactic {
        games: Rules::VARIANTS, fit: Optional, unseen: Known, after_battle: dropped,
        check: any_value,
        help: no_help,
    }
}

#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum BeamKind {
    Phasers,
    Disruptors,
    Antiproton,
}

impl BeamKind {
    pub fn weapon(self) -> Weapon {
        match self {
            Self::Phasers => Weapon::Phasers,
            Self::Disruptors => Weapon::Disruptors,
            Self::Antiproton => Weapon::Antiproton,
        }
    }
}

/// How many times each of the player's weapons has hit a ship that adapts.
#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WeaponHits {
    pub phasers: u32,
    pub torpedo: u32,
}

impl WeaponHits {
    pub fn of(self, weapon: Weapon) -> u32 {
        if weapon == Weapon::Torpedo { self.torpedo } else { self.phasers }
    }

    pub fn count(&mut self, weapon: Weapon) {
        let hits = if weapon == Weapon::Torpedo { &mut self.torpedo } else { &mut self.phasers };
        *hits = hits.saturating_add(1);
    }

    pub(super) fn is_none(&self) -> bool {
        *self == Self::default()
    }
}

default_values! {
    ShipName = Self("Nameless".into());
    Hull = Self { now: 400, max: 400 };
    Shields = Self { now: 4000, max: 4000 };
    Cloak = Self { engaged: true };
    TranswarpRange = Self(3);
    Beam = Self { kind: BeamKind::Phasers, damage: DamageRange::whole_numbers(80, 880) };
    ShieldRegeneration = Self { percent: 10 };
    AutoRepair = Self { hull: 40 };
}

impl ShipName {
    pub const MOST_CHARS: usize = 24;
}

impl Commander {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }
}

impl TranswarpRange {
    /// How far a ship moves in a turn, with or without transwarp.
    pub fn or_one(range: Option<&Self>) -> u32 {
        range.map_or(1, |range| range.0)
    }
}

impl BorgAdaptation {
    pub fn to(&self, attacker: ShipId) -> Adaptation {
        Adaptation::after(self.hits_from(attacker))
    }

    fn most_hits(&self) -> Option<u32> {
        self.hits.iter().map(|(_, hits)| *hits).max()
    }

    fn hits_from(&self, attacker: ShipId) -> u32 {
        self.hits.iter().find(|(id, _)| *id == attacker).map_or(0, |(_, hits)| *hits)
    }

    pub fn count_hit(&mut self, attacker: ShipId) {
        match self.hits.iter_mut().find(|(id, _)| *id == attacker) {
            Some((_, hits)) => *hits = hits.saturating_add(1),
            None => self.hits.push((attacker, 1)),
        }
    }
}

impl Parts {
    pub fn hull_now(&self) -> u32 {
        self.hull.map_or(0, |hull| hull.now)
    }

    pub fn shields_now(&self) -> u32 {
        self.shields.map_or(0, |shields| shields.now)
    }

    pub fn torpedoes_left(&self) -> u32 {
        self.photon_torpedoes.map_or(0, |torpedoes| torpedoes.now)
    }

    pub fn layers(&self) -> Layers {
        Layers { shields: self.shields_now(), hull: self.hull_now() }
    }

    pub fn range(&self) -> u32 {
        TranswarpRange::or_one(self.transwarp_range.as_ref())
    }

    pub fn is_cloaked(&self) -> bool {
        self.cloak.is_some_and(|cloak| cloak.engaged)
    }
}
