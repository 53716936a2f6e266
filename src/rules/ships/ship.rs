//! A ship as plain data.

use serde::{Deserialize, Serialize};

use super::{Class, Parts, ShipId, Side};
use crate::rules::Sector;

/// One ship entity and its items, copied out of the world.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ship {
    pub id: ShipId,
    pub class: Class,
    pub side: Side,
    pub at: Sector,
    pub parts: Parts,
}
