//! The components that only the player's ship can have. `assets/modules.toml` puts each in a module, and says what it does.

use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use bevy_reflect::std_traits::ReflectDefault;
use serde::{Deserialize, Serialize};

use super::ANY_RANGE;
use crate::rules::Rules::Engagement;
use crate::rules::part_table::*;
use crate::rules::validate::{Checked, stat};
use crate::rules::{Galaxy, Impossible, Parts, Rules};

components! {
    /// Its phasers go past shields, and do 1 more.
    #[derive(Copy, Default)]
    pub struct Antiproton {}

    /// Lobs this much damage over anything.
    #[derive(Copy)]
    pub struct PlasmaLauncher(pub u32);

    /// Spins web within this many sectors.
    #[derive(Copy)]
    pub struct WebSpinner(pub u32);

    /// Charges a ship for this much damage, and pushes it.
    #[derive(Copy)]
    pub struct RammingProw(pub u32);

    /// Lays mines that do this much damage.
    #[derive(Copy)]
    pub struct MineLayer(pub u32);

    /// Changes places with a ship on a line.
    #[derive(Copy, Default)]
    pub struct Transposer {}

    /// Turns about the aim of an enemy within this many sectors.
    #[derive(Copy)]
    pub struct Scrambler(pub u32);

    /// Pushes away the first enemy on every line, within this many sectors.
    #[derive(Copy)]
    pub struct Repulsor(pub u32);

    /// An enemy that hits its shields takes this much damage.
    #[derive(Copy)]
    pub struct Reflector(pub u32);

    /// An action that causes a collision gives back a point of power and a shield.
    #[derive(Copy, Default)]
    pub struct Dynamo {}

    /// Its tractor beam works twice a turn, for the cost of once.
    #[derive(Copy, Default)]
    pub struct TwinTractor {}

    /// Its tractor beam has any range, and costs nothing.
    #[derive(Copy, Default)]
    pub struct LongTractor {}

    /// Enemies take this much more from any collision.
    #[derive(Copy)]
    pub struct MassDriver(pub u32);

    /// Takes the hits on any colony within this many sectors.
    #[derive(Copy)]
    pub struct ColonyShield(pub u32);

    /// Makes a torpedo after every turn, and its torpedoes cost no power.
    #[derive(Copy, Default)]
    pub struct Replicator {}

    /// Its phasers push an enemy that they hit.
    #[derive(Copy, Default)]
    pub struct Concussion {}

    /// An enemy that is destroyed does 1 damage to the enemies within this many sectors.
    #[derive(Copy)]
    pub struct CoreBreach(pub u32);

    /// Boards a ship with up to this much hull, for 1 power.
    #[derive(Copy)]
    pub struct Marines(pub u32);

    /// Its phasers cost no power.
    #[derive(Copy, Default)]
    pub struct PhaserBank {}

    /// Its torpedoes do this much more damage.
    #[derive(Copy)]
    pub struct Warheads(pub u32);

    /// Its phasers have any range, and do at least 2.
    #[derive(Copy, Default)]
    pub struct Emitters {}

    /// Has a second free move.
    #[derive(Copy, Default)]
    pub struct Thrusters {}

    /// After every turn, has as many shields as it can hold.
    #[derive(Copy, Default)]
    pub struct ShieldBooster {}

    /// Its tractor beam does this much damage to an enemy.
    #[derive(Copy)]
    pub struct Shear(pub u32);

    /// An action that destroys an enemy gives back a point of power.
    #[derive(Copy, Default)]
    pub struct Scavenger {}

    /// Its phasers leap from an enemy that they hit to the nearest other within this many sectors.
    #[derive(Copy)]
    pub struct ArcCoil(pub u32);
}

/// Their rows differ only in the check.
macro_rules! module_rows {
    ($($key:ident: $component:ident, $check:expr;)*) => {
        part_table! {
            struct ModuleParts in modules, read by ModulePartsQuery as ModulePartsQueryItem;
            $($key: $component {
                games: &[Engagement], fit: Module, unseen: Known, after_battle: kept, check: $check, help: no_help
            })*
        }
    };
}

module_rows! {
    antiproton: Antiproton, any_value;
    plasma_launcher: PlasmaLauncher, |part, _| stat("its plasma's damage", part.0);
    web_spinner: WebSpinner, |part, _| range("its web's range", part.0);
    ramming_prow: RammingProw, |part, _| stat("its prow's damage", part.0);
    mine_layer: MineLayer, |part, _| stat("its mines' damage", part.0);
    transposer: Transposer, any_value;
    scrambler: Scrambler, |part, _| range("its scrambler's range", part.0);
    repulsor: Repulsor, |part, _| range("its repulsor's range", part.0);
    reflector: Reflector, |part, _| stat("its reflector's damage", part.0);
    dynamo: Dynamo, any_value;
    twin_tractor: TwinTractor, any_value;
    long_tractor: LongTractor, any_value;
    mass_driver: MassDriver, |part, _| stat("its mass driver's damage", part.0);
    colony_shield: ColonyShield, |part, _| range("its colony shield's range", part.0);
    replicator: Replicator, any_value;
    concussion: Concussion, any_value;
    core_breach: CoreBreach, |part, _| range("its core breach's range", part.0);
    marines: Marines, |part, _| stat("the hull that its marines can board", part.0);
    phaser_bank: PhaserBank, any_value;
    warheads: Warheads, |part, _| stat("its warheads' damage", part.0);
    emitters: Emitters, any_value;
    thrusters: Thrusters, any_value;
    shield_booster: ShieldBooster, any_value;
    shear: Shear, |part, _| stat("its shear's damage", part.0);
    scavenger: Scavenger, any_value;
    arc_coil: ArcCoil, |part, _| range("its arc's range", part.0);
}

default_values! {
    PlasmaLauncher = Self(2);
    WebSpinner = Self(2);
    RammingProw = Self(2);
    MineLayer = Self(2);
    Scrambler = Self(2);
    Repulsor = Self(2);
    Reflector = Self(3);
    MassDriver = Self(2);
    ColonyShield = Self(1);
    CoreBreach = Self(2);
    Marines = Self(2);
    Warheads = Self(2);
    Shear = Self(1);
    ArcCoil = Self(2);
}

fn range(what: &str, sectors: u32) -> Checked {
    Impossible::unless_within(what, sectors, 1..=ANY_RANGE)
}
