//! The ace's knowledge of the ground.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use crate::rules::classic::hunt::Routes;
use crate::rules::{Bounds, Occupancy, Sector, Tactic, Terrain, View};
use crate::tactics::board;

/// A hunter further round the obstacles than this many sectors cover is taken to come straight.
const ROUTE_SECTORS: usize = 200;
const MOST_BEACONS: usize = 32;

/// The terrain, and the routes across it that have been needed so far.
pub struct RouteMap {
    pub bounds: Bounds,
    pub ground: Routes,
    /// The nearest few.
    pub beacons: Vec<Sector>,
    pub to_beacon: Option<Routes>,
    pub to_starbase: Option<Routes>,
    clear_of_nebula: Occupancy,
    /// By the goals and the ships in the way.
    routes: RefCell<HashMap<[Vec<Sector>; 2], Rc<Routes>>>,
}

impl RouteMap {
    pub fn of(view: &View, from: Sector) -> Self {
        let (bounds, ground, mut beacons) = (view.bounds(), board::ground(view), board::all(view, Terrain::Beacon));
        let routes = |goals: &[Sector]| (!goals.is_empty()).then(|| ground.clone().to(goals, usize::MAX));
        let to_beacon = routes(&beacons);
        beacons.sort_by_key(|beacon| beacon.steps_to(from));
        beacons.truncate(MOST_BEACONS);
        Self {
            bounds,
            to_beacon,
            to_starbase: routes(&board::all(view, Terrain::Starbase)),
            clear_of_nebula: Occupancy::new(bounds, board::all(view, Terrain::Nebula)),
            routes: RefCell::default(),
            beacons,
            ground,
        }
    }

    pub fn routes(&self, tactic: Tactic, goals: &[Sector], anchored: Vec<Sector>) -> Rc<Routes> {
        // Beacons stay put, so the whole way to them is worth working out.
        let sectors = if tactic == Tactic::Convoy { usize::MAX } else { ROUTE_SECTORS };
        let find =
            |[goals, anchored]: &[Vec<Sector>; 2]| Rc::new(self.ground.clone().avoiding(anchored).to(goals, sectors));
        self.routes.borrow_mut().entry([goals.to_vec(), anchored]).or_insert_with_key(find).clone()
    }

    pub fn is_nebula(&self, at: Sector) -> bool {
        !self.clear_of_nebula.is_free(at)
    }
}
