//! Checks that everything a scenario places is on the map and has a sector to itself.

use std::collections::HashMap;

use toml::Spanned;

use super::fields::{FieldFault, Maybe, fault, whole};
use super::file::{ScenarioFile, TerrainEntry};
use super::rule_set::{self, allow_key};
use super::setup::{Place, TerrainPlan};
use crate::rules::{Bounds, Galaxy, Quadrant, Sector};

const SHIP: &str = "ship";

pub(super) struct Placement {
    pub galaxy: Galaxy,
    /// The Enterprise's quadrant, if the file names it.
    home: Option<Quadrant>,
    /// What is at each fixed place, and whether a ship can share it.
    taken: HashMap<(Option<Quadrant>, Sector), (&'static str, bool)>,
    /// All that needs a sector with nothing else on it.
    things: HashMap<Option<Quadrant>, usize>,
    /// On a single board: ships, and the terrain that no ship can share.
    solids: usize,
    klingons: HashMap<Option<Quadrant>, usize>,
    total: usize,
}

impl Placement {
    pub fn new(galaxy: Galaxy, file: &ScenarioFile) -> Result<Self, FieldFault> {
        let mut placement = Self {
            galaxy,
            home: None,
            taken: HashMap::new(),
            things: HashMap::new(),
            klingons: HashMap::new(),
            solids: 0,
            total: 0,
        };
        let mut ships = file.ship.iter().map(Spanned::get_ref);
        if let Some(player) = ships.find(|ship| ship.player.as_ref().is_some_and(|flag| *flag.get_ref())) {
            placement.home = placement.place(&player.quadrant, &None)?.quadrant;
        }
        Ok(placement)
    }

    pub fn terrain(&mut self, file: &ScenarioFile) -> Result<Vec<TerrainPlan>, FieldFault> {
        let mut plans = Vec::new();
        for (kind, entries) in file.terrain() {
            for entry in entries {
                allow_key(self.galaxy.rules, kind.into(), &Some(Spanned::new(entry.span(), ())))?;
                for place in self.places_of(entry.get_ref())? {
                    self.claim(place, kind.into(), kind.can_hold_ship(), &entry.get_ref().at, entry)?;
                    plans.push(TerrainPlan { kind, place });
                }
            }
        }
        Ok(plans)
    }

    fn places_of(&self, entry: &TerrainEntry) -> Result<Vec<Place>, FieldFault> {
        let place = self.place(&entry.quadrant, &entry.at)?;
        let count = self.count(&entry.count, place, 10_000)?;
        let Some(written) = &entry.to else { return Ok(vec![place; count]) };
        let (Some(from), Some(to)) = (place.at, coordinate("to", &entry.to, self.galaxy.bounds())?) else {
            return fault(written, "`to` needs `at`, the opposite corner of the area");
        };
        let rows = from.row.min(to.row)..=from.row.max(to.row);
        let area =
            rows.flat_map(|row| (from.col.min(to.col)..=from.col.max(to.col)).map(move |col| Sector::new(row, col)));
        Ok(area.map(|at| Place { at: Some(at), ..place }).collect())
    }

    pub fn place(&self, quadrant: &Maybe<Vec<i64>>, at: &Maybe<Vec<i64>>) -> Result<Place, FieldFault> {
        allow_key(self.galaxy.rules, "quadrant", quadrant)?;
        let quadrant = coordinate("quadrant", quadrant, Bounds::PATROL)?.map(|at| Quadrant::new(at.row, at.col));
        let at = coordinate("at", at, self.galaxy.bounds())?;
        // A sector with no quadrant is in the Enterprise's, and can clash with what is listed there.
        Ok(Place { quadrant: quadrant.or(at.and(self.home)), at })
    }

    pub fn count(&self, count: &Maybe<i64>, place: Place, most: u32) -> Result<usize, FieldFault> {
        match (count, whole("count", count, 1..=most)?) {
            (Some(written), Some(2..)) if place.at.is_some() => fault(
                written,
                "with this `count`, several things would share one sector: leave out `at` to spread them at random",
            ),
            (_, number) => Ok(number.unwrap_or(1) as usize),
        }
    }

    pub fn claim_for_ship<E>(
        &mut self,
        place: Place,
        is_enemy: bool,
        at: &Maybe<Vec<i64>>,
        entry: &Spanned<E>,
    ) -> Result<(), FieldFault> {
        if let Some(limits) = rule_set::of(self.galaxy.rules).quadrants.filter(|_| is_enemy) {
            *self.klingons.entry(place.quadrant).or_default() += 1;
            let here = self.klingons[&place.quadrant];
            if here > limits.klingons_in_quadrant && (place.quadrant.is_some() || place.at.is_some()) {
                return fault(
                    entry,
                    format!("too many Klingons in one quadrant: the limit is {}", limits.klingons_in_quadrant),
                );
            }
            if self.klingons.values().sum::<usize>() > limits.klingons {
                return fault(entry, format!("too many Klingons: the limit is {}", limits.klingons));
            }
        }
        if let Some((_, true)) = place.at.and_then(|at| self.taken.get(&(place.quadrant, at))) {
            self.taken.retain(|key, _| Some(*key) != place.at.map(|at| (place.quadrant, at)));
            self.things.entry(place.quadrant).and_modify(|things| *things -= 1);
        }
        self.claim(place, SHIP, false, at, entry)
    }

    fn claim<E>(
        &mut self,
        place: Place,
        what: &'static str,
        shared: bool,
        at: &Maybe<Vec<i64>>,
        entry: &Spanned<E>,
    ) -> Result<(), FieldFault> {
        if let (Some(sector), Some(written)) = (place.at, at)
            && let Some((other, _)) = self.taken.insert((place.quadrant, sector), (what, shared))
        {
            return fault(written, format!("`at`: sector [{sector}] already has a {other} on it: choose a free one"));
        }
        let limits = rule_set::of(self.galaxy.rules).quadrants;
        self.total += 1;
        if let Some(limits) = limits.filter(|limits| self.total > limits.things) {
            return fault(entry, format!("too many things in the galaxy: the limit is {}", limits.things));
        }
        if limits.is_some() && place.quadrant.is_none() && place.at.is_none() {
            return Ok(());
        }
        let things = self.things.entry(place.quadrant).or_default();
        // A ship that is placed at random can fall back on a nebula or a beacon.
        *things += usize::from(limits.is_some() || what != SHIP || place.at.is_some());
        self.solids += usize::from(limits.is_none() && !shared);
        let area = self.galaxy.bounds().area();
        if self.solids.max(*things) > area {
            return fault(entry, format!("there is no room for this {what}: all {area} sectors are taken"));
        }
        Ok(())
    }
}

fn coordinate(key: &str, value: &Maybe<Vec<i64>>, bounds: Bounds) -> Result<Option<Sector>, FieldFault> {
    let Some(value) = value else { return Ok(None) };
    let &[row, col] = value.get_ref().as_slice() else {
        return fault(value, format!("`{key}` must be two numbers, [row, column]"));
    };
    let at = i32::try_from(row).ok().zip(i32::try_from(col).ok()).map(|(row, col)| Sector::new(row, col));
    match at.filter(|&at| bounds.contains(at)) {
        None => {
            fault(value, format!("`{key}` is [{row}, {col}], which is off the map: rows and columns run from {bounds}"))
        }
        at => Ok(at),
    }
}
