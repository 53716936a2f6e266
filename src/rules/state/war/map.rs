//! The entities of the map. On the map a `Sector` stands for a whole quadrant, and every time is a stardate.

use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};

use crate::rules::content::war::{Doctrine, Invader, Site};
use crate::rules::{Class, Direction, Encounter, HazardKind, Item, Objective, Sector};

/// Declares components that the inspector can show, and that a record can hold.
macro_rules! map_components {
    ($($item:item)*) => {
        $(
            #[derive(Component, Reflect, Clone, Debug, PartialEq, Serialize, Deserialize)]
            #[reflect(Component)]
            #[require(OnMap)]
            #[serde(deny_unknown_fields)]
            $item
        )*
    };
}

/// Marks every entity of the map. They stay while a battle is fought.
#[derive(Component, Reflect, Default)]
#[reflect(Component)]
pub struct OnMap;

map_components! {
    /// One power's invasion.
    #[derive(Copy)]
    pub struct Front {
        pub invader: Invader,
        pub edge: Direction,
        pub defeats: u32,
        /// At the end of this stardate.
        pub next_fleet: u32,
        pub stage: Stage,
    }

    /// Earth, a world or a starbase.
    #[derive(Copy)]
    pub struct Place {
        pub site: Site,
        pub at: Sector,
        pub control: Control,
        pub times_relieved: u32,
        pub has_fallen: bool,
    }

    /// Ships of one power, on their way to a place. They become entities only in a battle.
    pub struct Fleet {
        pub id: FleetId,
        pub invader: Invader,
        pub at: Sector,
        pub target: Site,
        /// A flagship is the first of them.
        pub ships: Vec<Class>,
        /// A flagship keeps its damage from one battle to the next.
        pub flagship_hull: Option<u32>,
        pub objective: Objective,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub doctrine: Option<Doctrine>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub second_doctrine: Option<Doctrine>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub hazard: Option<HazardKind>,
        /// It is among the rewards for beating this fleet.
        pub salvage: Option<Item>,
        pub lure: Option<Lure>,
        /// It holds its target, which has fallen.
        pub is_garrison: bool,
    }

    /// Something to go and look into. What it is stays open until it is charted or visited.
    #[derive(Copy)]
    pub struct Signal {
        pub at: Sector,
        /// It is not drawn until the signal is charted or reached, so there is nothing to hide.
        pub encounter: Option<Encounter>,
        /// The ship comes prepared, and pays none of the costs.
        pub is_charted: bool,
    }

    /// It erupts at the end of its stardate, and the quadrant is closed from then on.
    #[derive(Copy)]
    pub struct Supernova {
        pub at: Sector,
        pub stardate: u32,
    }
}

#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FleetId(pub u32);

#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Invading,
    FlagshipOut,
    /// It is the last power left, and comes to Earth on that stardate with all that it has.
    Gathering {
        arrives: u32,
    },
    AtEarth,
    Withdrawn,
}

#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Control {
    Free,
    /// It falls at the end of that stardate.
    Besieged {
        falls: u32,
    },
    Occupied {
        by: Invader,
        since: u32,
    },
    Destroyed,
}

/// A decoy that a fleet follows, up to the end of a stardate.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lure {
    pub at: Sector,
    pub until: u32,
}

impl Place {
    /// Whether it is still ours.
    pub fn stands(&self) -> bool {
        matches!(self.control, Control::Free | Control::Besieged { .. })
    }
}

impl Fleet {
    /// Whether its battle is only to be survived, under a clear sky.
    pub fn is_plain(&self) -> bool {
        self.objective == Objective::Survive && self.hazard.is_none()
    }

    pub fn is_flagship(&self) -> bool {
        self.flagship_hull.is_some()
    }

    pub fn doctrines(&self) -> impl Iterator<Item = Doctrine> + use<> {
        self.doctrine.into_iter().chain(self.second_doctrine)
    }

    /// Whether it besieges or holds this place.
    pub fn invests(&self, place: &Place) -> bool {
        (self.at, self.target, self.lure) == (place.at, place.site, None)
    }
}

/// What tells an entity of the map from the others of its kind, and what the inspector calls it.
pub(in crate::rules) trait MapPiece:
    Component<Mutability = bevy_ecs::component::Mutable> + Clone + PartialEq
{
    fn key(&self) -> impl Ord + use<Self>;
    fn label(&self) -> String;
}

macro_rules! map_pieces {
    ($($piece:ty: $key:ident, |$this:ident| $label:expr;)*) => {
        $(impl MapPiece for $piece {
            fn key(&self) -> impl Ord + use<> {
                self.$key
            }

            fn label(&self) -> String {
                let $this = self;
                $label
            }
        })*
    };
}

map_pieces! {
    Front: invader, |front| format!("{} front", front.invader.data().adjective);
    Place: at, |place| place.site.name().into();
    Fleet: id, |fleet| format!("{} fleet {}", fleet.invader.data().adjective, fleet.id.0);
    Signal: at, |signal| format!("Signal at {}", signal.at);
    Supernova: at, |supernova| format!("Supernova at {}", supernova.at);
}
