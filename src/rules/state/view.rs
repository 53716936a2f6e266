//! What the player knows. Sprites, log, forecast and autopilot see the game only through this.

use super::Scene;
use super::patrol::Chart;
use crate::rules::{Class, Parts, ShipId};

/// A scene with everything out of sight taken out. It never lends that scene, so a function that
/// takes a view cannot be handed the truth, and one that needs the truth cannot be handed a view.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub(in crate::rules) scene: Scene,
    /// Enemies known to be on this board, but not where.
    pub contacts: Vec<Contact>,
    pub chart: Option<Chart>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Contact {
    pub id: ShipId,
    pub class: Class,
    pub parts: Parts,
}
