//! What is true of a ship for as long as it has an item.

use serde::Deserialize;

use super::{Amount, BasicAction};
use crate::rules::{Terrain, Weapon};

/// A change to some of its basic actions.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    pub of: Vec<BasicAction>,
    /// At most this much power.
    pub cost: Option<u32>,
    /// It works this many more times a turn, for no power.
    #[serde(default)]
    pub free_repeats: u32,
    /// At least this far.
    pub reach: Option<Amount>,
    /// What it does is raised to this, before any `more_damage`.
    pub least_damage: Option<Amount>,
    pub more_damage: Option<Amount>,
    pub look: Option<Weapon>,
    /// The player's line hits every enemy on it and nothing else. An enemy's hits everything.
    #[serde(default)]
    pub pierces: bool,
    /// An enemy fires along the lines on either side of its aim too.
    #[serde(default)]
    pub spreads: bool,
}

/// A change to the ship itself.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Quality {
    /// Nothing moves it but its own engines.
    Anchored,
    /// The player cannot move while within this many sectors of it.
    Holds(Amount),
    /// It takes the hits on any colony within this many sectors.
    CoversColonies(Amount),
    /// It boards a ship with up to this much hull.
    BoardsUpTo(Amount),
    /// On top of the usual one.
    FreeMoves(Amount),
    /// Enemies take this much more from any collision.
    CollisionDamage(Amount),
    /// What a kind of terrain does when it goes off.
    BurstDamage { of: Terrain, is: Amount },
    /// After every turn it has as many shields as it can hold.
    RefillsShields,
    /// Enemies take this much more from each other's attacks.
    CrossfireDamage(Amount),
    /// An enemy that is pushed at the edge of the board collides with it, for this much.
    SolidEdge(Amount),
    /// Novas harm no friend and no colony.
    SafeNovas,
    /// Its second move in a turn counts as a jump.
    SecondMoveJumps,
    /// It cannot take this action.
    Lacks(BasicAction),
    /// The player cannot jump while within this many sectors of it.
    Interdicts(Amount),
    /// The ships of its fleet within this many sectors take no damage, unless they guard too.
    Guards(Amount),
    /// Every hit on it does this much less, but an overload.
    Armour(Amount),
    /// While any such ship is left, only one of them or an overload can harm a flagship.
    ScreensFlagship,
    /// It comes from a flagship's bay. If its mark is blocked it is lost, and the flagship takes this much.
    Launched(Amount),
}
