//! The one table that says all about a ship's components but their rules.
//!
//! Validation, scenario keys, help, JSON, the inspector's menu and the property tests all read it.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::engagement::{
    Aiming, Attack, Bulkheads, Faction, Flagship, Impulse, LentShields, MAX_POWER, MOST_ACTIONS, MOST_RESERVE, Marked,
    Power, SetAim, Towing, WeakPoint,
};
use super::patrol::{DamagedSystems, Docked, Energy, ShieldEnergy};
use super::{
    AutoRepair, Beam, BorgAdaptation, Cloak, Commander, FirstStrike, Fit, Hull, Invulnerable, Items, LastSeen,
    MOST_DEVICES, MOST_ITEMS, Pennant, PhotonTorpedoes, QuantumTorpedo, Row, ShieldRegeneration, Shields, ShipName,
    Side, Tactic, TranswarpRange, Unseen, any_value, dropped, help, kept, no_help, part_table,
};
use crate::rules::Rules::{Duel, Engagement, Patrol, Skirmish};
use crate::rules::{
    ANY_RANGE, Adaptation, BeamKind, Checked, Galaxy, Impossible, MAX_COUNT, MAX_SHIPS, MAX_STAT, Quadrant, Rules,
    WeaponHits, stat,
};

pub type PartRow = Row<Parts>;

part_table! {
    /// A ship's optional components and its items, as plain data.
    struct Parts { items: Items }, read by PartsQuery as PartsQueryItem;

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
            let most = shields.max + galaxy.rules.spare_shields();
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
        games: &[Skirmish], fit: Ability, unseen: Known, after_battle: kept,
        check: any_value,
        help: |_, _, _| help("First strike", "fires before its target"),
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
    quadrant: Quadrant {
        games: &[Patrol], fit: EveryShip, unseen: Known, after_battle: dropped,
        check: |&quadrant, _| Impossible::unless_in_galaxy(quadrant),
        help: no_help,
    }
    energy: Energy {
        games: &[Patrol], fit: EveryShip, unseen: Secret, after_battle: kept,
        check: |energy, _| {
            Impossible::unless_within("its full energy", energy.max, 0.01..=f64::from(MAX_STAT))?;
            Impossible::unless_within("its energy", energy.now, 0.0..=energy.max)
        },
        help: no_help,
    }
    shield_energy: ShieldEnergy {
        games: &[Patrol], fit: PlayerOnly, unseen: Known, after_battle: kept,
        // Its limit is the ship's energy, which `validate_ship` holds it to.
        check: any_value,
        help: no_help,
    }
    damaged_systems: DamagedSystems {
        games: &[Patrol], fit: PlayerOnly, unseen: Known, after_battle: kept,
        check: |DamagedSystems(damaged), _| {
            let is_in_order = damaged.is_sorted_by(|a, b| a.0 < b.0);
            Impossible::unless(is_in_order, "it must list each damaged system once, in order")?;
            let times = 0.0..=f64::from(MAX_COUNT);
            damaged.iter().try_for_each(|(_, time)| Impossible::unless_within("a repair time", time.0, times.clone()))
        },
        help: no_help,
    }
    docked: Docked {
        games: &[Patrol], fit: Optional, unseen: Known, after_battle: dropped,
        check: any_value,
        help: no_help,
    }
    power: Power {
        games: &[Engagement], fit: PlayerOnly, unseen: Known, after_battle: |power| Some(Power::full(power.max)),
        check: |power, _| {
            Impossible::unless_within("its full power", power.max, 0..=MAX_POWER)?;
            Impossible::unless_within("the number of its actions", power.used.len(), 0..=MOST_ACTIONS)?;
            Impossible::unless_within("the number of its repeats", power.again.len(), 0..=MOST_ACTIONS)?;
            let unusable = power.stilled.len().max(power.stilled_next.len()).max(power.spent.len());
            Impossible::unless_within("the number of its unusable actions", unusable, 0..=MOST_ACTIONS)?;
            Impossible::unless_within("its reserve", power.reserve, 0..=MOST_RESERVE)?;
            Impossible::unless_within("its power", power.now, 0..=power.max + MOST_RESERVE)
        },
        help: |power, _, _| help("Power", format!("{} a turn, and one free move", power.max)),
    }
    towing: Towing {
        games: &[Engagement], fit: Optional, unseen: Known, after_battle: dropped,
        check: |towing, galaxy| Impossible::unless_on_board(towing.0, galaxy.bounds()),
        help: no_help,
    }
    lent_shields: LentShields {
        games: &[Engagement], fit: Optional, unseen: Known, after_battle: dropped,
        check: |LentShields(colonies), galaxy| {
            Impossible::unless(colonies.is_sorted_by(|a, b| a < b), "it must list each colony once, in order")?;
            colonies.iter().try_for_each(|&at| Impossible::unless_on_board(at, galaxy.bounds()))
        },
        help: no_help,
    }
    impulse: Impulse {
        games: &[Engagement], fit: Optional, unseen: Known, after_battle: kept,
        check: |impulse, _| Impossible::unless_within("its impulse", impulse.0, 0..=ANY_RANGE),
        help: |impulse, _, _| help("Moves", impulse.0.to_string()),
    }
    attack: Attack {
        games: &[Engagement], fit: Ability, unseen: Known, after_battle: kept,
        check: |attack, _| attack.validate(),
        help: |attack, _, _| help(&attack.kind.data().name, attack.summary()),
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
    flagship: Flagship {
        games: &[Engagement], fit: Optional, unseen: Known, after_battle: kept,
        check: |flagship, _| flagship.last_resort.map_or(Ok(()), Attack::validate),
        help: no_help,
    }
    faction: Faction {
        games: &[Engagement], fit: Optional, unseen: Known, after_battle: dropped,
        check: |faction, _| stat("its faction", faction.0),
        help: no_help,
    }
}

impl Attack {
    pub(in crate::rules) fn validate(self) -> Checked {
        Impossible::unless_within("its attack's reach", self.reach, 1..=ANY_RANGE)?;
        stat("its attack's damage", self.damage)
    }
}

impl PartRow {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        Parts::ROWS.iter()
    }
}

impl Parts {
    /// Whether a ship of this side can have exactly these parts in this game.
    pub fn validate(&self, galaxy: Galaxy, side: Side) -> Checked {
        let rules = galaxy.rules;
        PartRow::all().try_for_each(|row| {
            let (name, is_there, is_allowed) = (row.component, (row.is_in)(self), row.is_allowed(rules, side));
            let is_needed = is_allowed && matches!(row.fit, Fit::EveryShip | Fit::PlayerOnly);
            Impossible::unless(is_there || !is_needed, format_args!("it needs {name} in {rules} (`{}`)", row.key))?;
            Impossible::unless(is_allowed || !is_there, format_args!("it cannot have {name} in {rules}"))?;
            (row.check)(self, galaxy)
        })?;
        Impossible::unless(
            rules.has_items() || self.items.is_empty(),
            format_args!("it cannot have items in {rules}"),
        )?;
        Impossible::unless_within("the number of its items", self.items.fittings.len(), 0..=MOST_ITEMS)?;
        Impossible::unless_within(
            "the number of its items with an action",
            self.items.devices.len(),
            0..=MOST_DEVICES,
        )?;
        self.items.fittings.iter().try_for_each(|fitting| {
            let key = fitting.item.key();
            Impossible::unless(fitting.item.suits(side), format_args!("only the player's ship can have {key}"))?;
            stat("an item's rating", fitting.rating())
        })
    }

    /// Whether none of these parts is barred to a ship of this side.
    pub fn suits(&self, rules: Rules, side: Side) -> bool {
        PartRow::all().all(|row| !(row.is_in)(self) || row.is_allowed(rules, side))
    }

    /// Takes each part and item that `other` has, in place of any of its own.
    pub fn take_from(&mut self, other: &Self) {
        PartRow::all().for_each(|row| (row.copy)(other, self));
        self.items = other.items.fittings.iter().chain(&self.items.fittings).copied().collect();
    }

    /// What the player knows of a ship that is out of sight.
    pub(in crate::rules) fn without_secrets(&self) -> Self {
        let mut known = self.clone();
        PartRow::all().filter(|row| row.unseen == Unseen::Secret).for_each(|row| (row.set)(&mut known, false));
        known
    }

    /// What a ship takes with it to another battle.
    pub fn after_battle(&self) -> Self {
        let mut kept = self.clone();
        PartRow::all().for_each(|row| (row.after_battle)(&mut kept));
        kept
    }
}
