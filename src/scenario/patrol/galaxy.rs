//! Lays out Patrol's 64 quadrants: what the scenario lists, and the rest from the level.

use std::collections::BTreeMap;

use crate::rules::patrol::{Energy, MAX_KLINGONS_IN_QUADRANT, TUNING, Tally, Voyage};
use crate::rules::{
    Bounds, Content, Dice, Feature, Occupancy, Parts, Quadrant, Rules, Scene, Sector, Side, Tactic, Terrain,
};
use crate::scenario::setup::{Place, Setup, ShipPlan};

pub(in crate::scenario) fn populate(setup: &Setup, scene: &mut Scene, dice: &mut Dice) {
    let (scenario, level) = (&setup.scenario, setup.level());
    let mut ships = scenario.ships.clone();
    let mut terrain: Vec<_> = scenario.terrain.iter().map(|plan| (plan.kind, plan.place)).collect();
    let is_generated = ships.iter().all(|ship| ship.side == Side::Player);

    let listed = || scenario.ships.iter().map(|ship| ship.place).chain(scenario.terrain.iter().map(|plan| plan.place));
    let unused: Vec<_> =
        Quadrant::all().filter(|&quadrant| listed().all(|place| place.quadrant != Some(quadrant))).collect();
    let player = ships.iter().find(|ship| ship.side == Side::Player).and_then(|ship| ship.place.quadrant);
    let home = player.or_else(|| dice.pick(&unused)).unwrap_or(Quadrant::new(1, 1));

    // A sector given without a quadrant means the Enterprise's own.
    let places = ships.iter_mut().map(|ship| (ship.side == Side::Player, &mut ship.place));
    for (is_player, place) in places.chain(terrain.iter_mut().map(|(_, place)| (false, place))) {
        if is_player || place.at.is_some() {
            place.quadrant.get_or_insert(home);
        }
    }
    let mut free = FreeSectors::new(home);
    for ship in &mut ships {
        free.claim_if_fixed(&mut ship.place, ship.side == Side::Enemy);
    }
    terrain.iter_mut().for_each(|(_, place)| free.claim_if_fixed(place, false));
    for ship in &mut ships {
        free.settle(&mut ship.place, ship.side == Side::Enemy, dice);
    }
    terrain.iter_mut().for_each(|(_, place)| free.settle(place, false, dice));
    if is_generated {
        ships.extend(free.klingon_groups(level.klingons, dice).into_iter().map(battlecruiser));
        terrain.extend(free.bases_and_stars(level.starbases, &terrain, dice));
    }

    for (plan, id) in ships.iter().zip(0..) {
        let Some(at) = plan.place.at else { continue };
        let mut ship = plan.launch(id, at);
        ship.parts.quadrant = plan.place.quadrant;
        if plan.energy_from_level {
            ship.parts.energy = Some(Energy { now: level.klingon_energy, max: level.klingon_energy });
        }
        scene.ships.push(ship);
    }
    scene.terrain = terrain
        .iter()
        .filter_map(|&(kind, place)| Some(Feature { quadrant: place.quadrant, at: place.at?, kind }))
        .collect();
    scene.terrain.sort_unstable();
    let mut voyage = Voyage {
        // She starts elsewhere if the file has filled the quadrant that was drawn for her.
        quadrant: scene.player().and_then(|ship| ship.parts.quadrant).unwrap_or(home),
        allowed: scenario.stardates.unwrap_or(level.stardates),
        used: Default::default(),
        tally: Tally::against(scene.enemies().count() as u32),
        surveys: Vec::new(),
        intelligence: setup.options.intelligence.then(Default::default),
    };
    scene.voyage = Some(voyage.clone());
    voyage.surveys = scene.unrecorded_surveys();
    scene.voyage = Some(voyage);
}

fn battlecruiser(place: Place) -> ShipPlan {
    let class = Content::built_in()
        .classes_of(Rules::Patrol)
        .find(|class| class.data().parts.shield_energy.is_none())
        .expect("Patrol has an enemy class");
    let parts = Parts { tactic: Some(Tactic::Wander), ..class.data().parts.clone() };
    ShipPlan { class, side: Side::Enemy, place, parts, arrives: None, energy_from_level: true }
}

/// Which sectors of each quadrant have been given out.
struct FreeSectors {
    home: Quadrant,
    boards: BTreeMap<Quadrant, (Occupancy, usize)>,
}

impl FreeSectors {
    fn new(home: Quadrant) -> Self {
        Self {
            home,
            boards: Quadrant::all().map(|quadrant| (quadrant, (Occupancy::new(Bounds::PATROL, []), 0))).collect(),
        }
    }

    fn has_room(&self, quadrant: Quadrant, for_klingon: bool) -> bool {
        let (board, klingons) = &self.boards[&quadrant];
        board.free_sectors().next().is_some() && !(for_klingon && *klingons >= MAX_KLINGONS_IN_QUADRANT)
    }

    fn take(&mut self, quadrant: Quadrant, at: Sector, is_klingon: bool) {
        if let Some((board, klingons)) = self.boards.get_mut(&quadrant) {
            board.take(at);
            *klingons += usize::from(is_klingon);
        }
    }

    /// A place that turns out to be taken is opened up again, to be settled at random.
    fn claim_if_fixed(&mut self, place: &mut Place, is_klingon: bool) {
        let (Some(quadrant), Some(at)) = (place.quadrant, place.at) else { return };
        if self.has_room(quadrant, is_klingon) && self.boards[&quadrant].0.is_free(at) {
            self.take(quadrant, at, is_klingon);
        } else {
            place.at = None;
        }
    }

    fn settle(&mut self, place: &mut Place, is_klingon: bool, dice: &mut Dice) {
        if place.at.is_some() {
            return;
        }
        let elsewhere = |dice: &mut Dice| {
            dice.pick(&self.quadrants(|quadrant| quadrant != self.home && self.has_room(quadrant, is_klingon)))
        };
        place.quadrant =
            place.quadrant.filter(|&quadrant| self.has_room(quadrant, is_klingon)).or_else(|| elsewhere(dice));
        let Some(quadrant) = place.quadrant else { return };
        place.at = dice.free_sector(&self.boards[&quadrant].0);
        if let Some(at) = place.at {
            self.take(quadrant, at, is_klingon);
        }
    }

    fn quadrants(&self, wanted: impl Fn(Quadrant) -> bool) -> Vec<Quadrant> {
        Quadrant::all().filter(|&quadrant| wanted(quadrant)).collect()
    }

    fn somewhere_in(&mut self, quadrant: Option<Quadrant>, is_klingon: bool, dice: &mut Dice) -> Place {
        let mut place = Place { quadrant, at: None };
        self.settle(&mut place, is_klingon, dice);
        place
    }

    fn without_klingons(&self) -> Vec<Quadrant> {
        self.quadrants(|quadrant| self.boards[&quadrant].1 == 0)
    }

    fn klingon_groups(&mut self, total: usize, dice: &mut Dice) -> Vec<Place> {
        let mut places = Vec::new();
        while places.len() < total {
            let mut open = self.without_klingons();
            open.retain(|&quadrant| quadrant != self.home);
            let quadrant = dice.pick(&open);
            let size = dice.pick(&TUNING.galaxy.group_sizes).unwrap_or(1).min(total - places.len());
            places.extend((0..size).map(|_| self.somewhere_in(quadrant, true, dice)));
        }
        places
    }

    /// Tops up what is listed to the level's starbases, and to some stars in every quadrant.
    fn bases_and_stars(
        &mut self,
        starbases: usize,
        listed: &[(Terrain, Place)],
        dice: &mut Dice,
    ) -> Vec<(Terrain, Place)> {
        let count = |kind, quadrant: Option<Quadrant>| {
            listed
                .iter()
                .filter(|(other, place)| *other == kind && quadrant.is_none_or(|_| place.quadrant == quadrant))
                .count()
        };
        let mut added = Vec::new();
        let mut safe = self.without_klingons();
        for _ in count(Terrain::Starbase, None)..starbases {
            let quadrant = dice.pick(&safe);
            safe.retain(|&other| Some(other) != quadrant);
            added.push((Terrain::Starbase, self.somewhere_in(quadrant, false, dice)));
        }
        let [fewest, most] = TUNING.galaxy.stars;
        for quadrant in Quadrant::all() {
            for _ in count(Terrain::Star, Some(quadrant))..dice.between(fewest, most) as usize {
                added.push((Terrain::Star, self.somewhere_in(Some(quadrant), false, dice)));
            }
        }
        added
    }
}
