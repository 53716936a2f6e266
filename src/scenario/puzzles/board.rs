//! A puzzle's position and goal, and the scenario that plays them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::{Class, Content, Direction, Item, Sector, Terrain, UnknownKeys};
use crate::scenario::Scenario;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct PuzzleBoard {
    /// How many enemies are to be destroyed and captured, besides losing nothing.
    pub destroy: u32,
    pub capture: u32,
    pub ship: Class,
    pub at: Sector,
    pub items: Vec<Item>,
    /// In their order of fire.
    pub enemies: Vec<Enemy>,
    /// Those that come when the turn ends.
    pub arrivals: Vec<(Class, Sector)>,
    pub terrain: BTreeMap<Terrain, Vec<Sector>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Enemy {
    pub class: Class,
    pub at: Sector,
    pub aim: Direction,
    pub hull: u32,
}

impl PuzzleBoard {
    /// With no names for its fields, which would double the size of the set.
    pub(super) fn as_array(&self) -> impl Serialize {
        let Self { destroy, capture, ship, at, items, enemies, arrivals, terrain } = self;
        let enemies: Vec<_> = enemies.iter().map(|&Enemy { class, at, aim, hull }| (class, at, aim, hull)).collect();
        (destroy, capture, ship, at, items, enemies, arrivals, terrain)
    }

    /// Every ship holds still and has its aim, so the seed decides nothing.
    pub fn scenario(&self, name: &str) -> Scenario {
        let Self { destroy, capture, ship, at, items, enemies, arrivals, terrain } = self;
        let (ship, abilities) = (ship.key(), Vec::from_iter(items.iter().map(|item| item.ability())));
        let mut ships = vec![format!("{{ class = '{ship}', player = true, at = [{at}], add = {abilities:?} }}")];
        ships.extend(enemies.iter().map(|Enemy { class, at, aim, hull }| {
            format!("{{ class = '{}', at = [{at}], aim = '{aim}', hull = {hull}, tactic = 'hold' }}", class.key())
        }));
        ships.extend(
            arrivals.iter().map(|(class, at)| format!("{{ class = '{}', at = [{at}], arrives = 2 }}", class.key())),
        );
        let mut source = format!(
            "name = '{name}'\nrules = 'engagement'\nobjective = 'solve'\ndestroy = {destroy}\ncapture = {capture}\n\
             ship = [\n    {},\n]\n",
            ships.join(",\n    ")
        );
        for (&kind, sectors) in terrain {
            let entries: Vec<_> = sectors.iter().map(|at| format!("{{ at = [{at}] }}")).collect();
            source += &format!("{} = [{}]\n", <&str>::from(kind), entries.join(", "));
        }
        let scenario = Content::built_in().reading(UnknownKeys::Refused, || Scenario::parse(name, &source));
        scenario.unwrap_or_else(|error| panic!("a puzzle is a valid scenario: {error}"))
    }
}
