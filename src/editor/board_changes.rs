//! What painting, erasing and moving do to the file.

use toml_edit::Value;

use super::battle::EditedBattle;
use super::document::{Change, Table, entry, sector};
use crate::rules::{Class, Sector, Ship, Side, Tactic, Terrain};
use crate::scenario::takes_key;

pub type Changes = Result<Vec<Change>, &'static str>;

impl EditedBattle {
    /// A class that only the player can fly replaces the player's ship, and an unarmed one is an ally.
    pub fn paint_ship(&self, class: Class, at: Sector) -> Changes {
        let (rules, mut changes) = (self.scenario.rules(), self.clear_for_ship(at));
        let parts = class.parts(rules);
        if let Some(player) = self.opening.player().filter(|_| parts.has_power()).and_then(|ship| self.entry_of(ship)) {
            let player = Table::entry("ship", player);
            changes.extend([player.set("class", class.key()), player.set("at", sector(at))]);
            return Ok(changes);
        }
        let mut ship = entry([("class", class.key().into())]);
        let is_armed = parts.beam.is_some() || parts.attack.is_some() || parts.items.holds.is_some();
        if !is_armed && takes_key(rules, "ally") {
            ship.extend([("ally", Value::from(true)), ("tactic", Tactic::Convoy.to_string().into())]);
        }
        ship.insert("at", sector(at));
        changes.push(Change::Add("ship", ship));
        Ok(changes)
    }

    pub fn paint_terrain(&self, kind: Terrain, at: Sector) -> Changes {
        if self.opening.terrain_at(at) == Some(kind) {
            return Ok(Vec::new());
        }
        if self.opening.ship_at(at).is_some() && !kind.can_hold_ship() {
            return Err("a ship is there: move it first");
        }
        Ok(self.erase_terrain(at).into_iter().chain([Change::Add(kind.into(), entry([("at", sector(at))]))]).collect())
    }

    /// A ship goes before the terrain under it.
    pub fn erase(&self, at: Sector) -> Changes {
        self.ship_at(at).map_or_else(|| Ok(self.erase_terrain(at)), |ship| self.erase_ship(ship))
    }

    pub fn erase_ship(&self, ship: &Ship) -> Changes {
        match ship.side {
            Side::Player => Err("your own ship cannot be erased: drag it instead"),
            _ => Ok(self.entry_of(ship).map(|index| self.take_one("ship", index)).into_iter().collect()),
        }
    }

    /// Something that was placed at random stays where it is put.
    pub fn shift(&self, from: Sector, to: Sector) -> Changes {
        let ship = self.ship_at(from).and_then(|ship| Some(("ship", self.entry_of(ship)?)));
        let Some((list, index)) = ship.or_else(|| self.terrain_entry(from)).filter(|_| from != to) else {
            return Ok(Vec::new());
        };
        let table = Table::entry(list, index);
        if self.count(table) == 1 && self.document.get(table, "to").is_none() {
            return Ok(vec![table.set("at", sector(to))]);
        }
        let mut moved = self.document.copy(table, &["count", "at", "to"]);
        moved.insert("at", sector(to));
        let rest = if ship.is_some() { vec![self.take_one(list, index)] } else { self.erase_terrain(from) };
        Ok(rest.into_iter().chain([Change::Add(list, moved)]).collect())
    }

    fn clear_for_ship(&self, at: Sector) -> Vec<Change> {
        if self.opening.terrain_at(at).is_some_and(Terrain::can_hold_ship) {
            Vec::new()
        } else {
            self.erase_terrain(at)
        }
    }

    fn take_one(&self, list: &'static str, index: usize) -> Change {
        let table = Table::entry(list, index);
        match self.count(table) - 1 {
            0 => Change::Remove(list, index),
            left => table.set_if("count", (left > 1).then_some(i64::from(left))),
        }
    }

    /// Its top left and bottom right, unless it is placed at random.
    fn area(&self, table: Table) -> Option<[Sector; 2]> {
        let from = self.document.sector(table, "at")?;
        let to = self.document.sector(table, "to").unwrap_or(from);
        Some([
            Sector::new(from.row.min(to.row), from.col.min(to.col)),
            Sector::new(from.row.max(to.row), from.col.max(to.col)),
        ])
    }

    /// The entry that puts it there, or else one that places its kind at random.
    fn terrain_entry(&self, at: Sector) -> Option<(&'static str, usize)> {
        let list: &str = self.opening.terrain_at(at)?.into();
        let areas = || self.document.entries(list).map(|(index, table)| (index, self.area(table)));
        let covers =
            |[low, high]: [Sector; 2]| (low.row..=high.row).contains(&at.row) && (low.col..=high.col).contains(&at.col);
        let (index, _) =
            areas().find(|(_, area)| area.is_some_and(covers)).or_else(|| areas().find(|(_, area)| area.is_none()))?;
        Some((list, index))
    }

    /// A rectangle is cut into the pieces round the hole.
    fn erase_terrain(&self, at: Sector) -> Vec<Change> {
        let Some((list, index)) = self.terrain_entry(at) else { return Vec::new() };
        let table = Table::entry(list, index);
        let Some([low, high]) = self.area(table).filter(|[low, high]| low != high) else {
            return vec![self.take_one(list, index)];
        };
        let pieces = [
            [low, Sector::new(at.row - 1, high.col)],
            [Sector::new(at.row, low.col), at.offset(0, -1)],
            [at.offset(0, 1), Sector::new(at.row, high.col)],
            [Sector::new(at.row + 1, low.col), high],
        ];
        let pieces = pieces.into_iter().filter(|[from, to]| from.row <= to.row && from.col <= to.col);
        let write = |(number, [from, to]): (usize, [Sector; 2])| match (number, (from != to).then(|| sector(to))) {
            (0, corner) => vec![table.set("at", sector(from)), table.set_if("to", corner)],
            (_, corner) => vec![Change::Add(
                list,
                [("at", sector(from))].into_iter().chain(corner.map(|corner| ("to", corner))).collect(),
            )],
        };
        pieces.enumerate().flat_map(write).collect()
    }
}
