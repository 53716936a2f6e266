//! Places a generated battle's terrain and ships.

use super::{Faction, Impulse, Marked, Terms};
use crate::rules::{
    Bounds, Class, Dice, Feature, Hull, Objective, Reinforcement, Rules, Scene, Sector, SectorSet, Ship, ShipId, Side,
    Tactic, Terrain,
};

/// One push into a black hole would end a chase before it had begun.
pub(super) fn has_black_holes(objective: Objective) -> bool {
    objective != Objective::Intercept
}

pub(in crate::rules) struct Dealer<'a> {
    pub scene: &'a mut Scene,
    pub dice: &'a mut Dice,
    pub bounds: Bounds,
    pub free: SectorSet,
    /// The game whose own kind of each class is dealt.
    pub rules: Rules,
}

impl Dealer<'_> {
    /// Takes a free sector, of those wanted if any is left.
    pub fn take(&mut self, wanted: SectorSet) -> Sector {
        let choices = self.free.preferring(wanted);
        let at = self.dice.pick_among(choices.iter()).expect("the board has room for all that is dealt");
        self.free.remove(at);
        at
    }

    fn lay(&mut self, kind: Terrain, wanted: SectorSet) -> SectorSet {
        let at = self.take(wanted);
        self.add_terrain(kind, at);
        SectorSet::only(at)
    }

    /// Lays this many of one kind, as far apart as [`Self::take_apart`] keeps them.
    pub fn lay_apart(&mut self, kind: Terrain, wanted: SectorSet, count: usize, gap: u32) {
        for at in self.take_apart(wanted, count, gap) {
            self.add_terrain(kind, at);
        }
    }

    fn add_terrain(&mut self, kind: Terrain, at: Sector) {
        self.scene.terrain.push(Feature { quadrant: None, at, kind });
    }

    /// The sectors at least this far from every edge.
    pub fn inner(&self, margin: i32) -> SectorSet {
        self.bounds.inset(margin).sectors().collect()
    }

    /// The sectors that are on or next to a ship on the board.
    pub fn beside_ships(&self) -> SectorSet {
        self.scene.ships.iter().map(|ship| ship.at).collect::<SectorSet>().grown()
    }

    /// For an objective that is a journey, lays this many beacons along one edge, and returns where each journey starts.
    /// A ship that flees has `turns` to fly.
    pub fn lay_course(&mut self, objective: Objective, turns: u32, count: usize) -> Vec<Sector> {
        let length = match objective {
            Objective::Escort => self.bounds.last,
            Objective::Intercept => turns as i32,
            _ => return Vec::new(),
        };
        let (last, is_across, is_reversed) = (self.bounds.last, self.dice.chance(0.5), self.dice.chance(0.5));
        let margin = if count > 1 { 1 } else { 2 };
        let line = |along: i32| -> SectorSet {
            let along = if is_reversed { last - along } else { along };
            let place = |across| if is_across { Sector::new(across, along) } else { Sector::new(along, across) };
            (margin..=last - margin).map(place).collect()
        };
        self.lay_apart(Terrain::Beacon, line(last), count, 2);
        self.take_apart(line(last - length), count, 2)
    }

    /// Takes this many sectors, with at least `gap` sectors between any two while there is room for that.
    pub fn take_apart(&mut self, mut wanted: SectorSet, count: usize, gap: u32) -> Vec<Sector> {
        let take = |_| {
            let at = self.take(wanted);
            wanted = wanted - SectorSet::only(at).grown_by(gap);
            at
        };
        (0..count).map(take).collect()
    }

    pub fn add_ally(&mut self, class: Class, at: Sector, tactic: Tactic) {
        let mut ally = self.ship(class, Side::Ally, at);
        ally.parts.tactic = Some(tactic);
        self.scene.ships.push(ally);
        self.scene.mission.allies += 1;
    }

    pub fn add_arrival(&mut self, turn: u32, ship: Ship) {
        self.scene.mission.reinforcements.push(Reinforcement { turn, ship });
    }

    pub fn lay_terrain(&mut self, &Terms { objective, terrain: counts, .. }: &Terms) {
        let inner = self.inner(1);
        let mut colonies = SectorSet::default();
        for _ in 0..counts.colonies {
            colonies = colonies | self.lay(Terrain::Colony, inner - colonies.grown().grown());
        }
        // Stars come in pairs, so that novas chain, and keep off the colonies, so that a nova is of some use.
        let (clear, mut last) = (self.free - colonies.grown(), SectorSet::default());
        for index in 0..counts.stars {
            last = self.lay(Terrain::Star, clear & if index == 1 { last.grown() } else { self.free });
        }
        for _ in (0..counts.black_holes).filter(|_| has_black_holes(objective)) {
            self.lay(Terrain::BlackHole, inner);
        }
        for _ in 0..counts.asteroids {
            self.lay(Terrain::Asteroid, self.free);
        }
    }

    pub fn launch_player(&mut self, player: &Ship) {
        let at = self.take(self.inner(2));
        self.scene.ships.push(Ship { at, ..player.clone() });
    }

    pub fn ship(&self, class: Class, side: Side, at: Sector) -> Ship {
        let id = ShipId((self.scene.ships.len() + self.scene.mission.reinforcements.len()) as u32);
        let mut parts = class.parts(self.rules).clone();
        parts.tactic = Some(Tactic::Wander);
        Ship { id, class, side, at, parts }
    }

    pub fn launch_enemies(&mut self, Terms { fleets, flagship, arrivals, .. }: &Terms) {
        let beside_player = self.beside_ships();
        let mut decks = vec![Vec::new(); fleets.len()];
        for (index, turn) in arrivals.iter().copied().enumerate() {
            let (fleet, deck) = (fleets[index % fleets.len()], &mut decks[index % fleets.len()]);
            if deck.is_empty() {
                deck.extend_from_slice(fleet);
            }
            let drawn = if index < fleets.len() { deck.remove(0) } else { self.dice.draw(deck) };
            let class = flagship.filter(|_| index == 0).unwrap_or(drawn);
            let at = self.take(if turn == 1 { self.free - beside_player } else { self.free - self.inner(2) });
            let mut ship = self.ship(class, Side::Enemy, at);
            if fleets.len() == 1 && self.dice.chance(self.scene.content.engagement.hunters) {
                ship.parts.tactic = Some(Tactic::Hunt);
            }
            ship.parts.faction = (fleets.len() > 1).then_some(Faction((index % fleets.len()) as u32 + 1));
            match turn {
                1 => self.scene.ships.push(ship),
                _ => self.add_arrival(turn, ship),
            }
        }
    }

    /// Adds the transports, or marks the leading enemy.
    pub fn cast_objective(&mut self, &Terms { objective, marked_hull, flagship, .. }: &Terms, starts: &[Sector]) {
        if let (Objective::Escort, Some(class)) = (objective, self.scene.content.class("transport")) {
            starts.iter().for_each(|&at| self.add_ally(class, at, Tactic::Convoy));
        }
        if !matches!(objective, Objective::Intercept | Objective::Capture) {
            return;
        }
        let enemies = self.scene.all_ships_mut().filter(|ship| ship.side == Side::Enemy);
        let Some(Ship { at, parts, .. }) = enemies.min_by_key(|ship| ship.id) else { return };
        parts.marked = Some(Marked {});
        if flagship.is_none() {
            let hull = if parts.borg_adaptation.is_some() { marked_hull * 2 / 3 } else { marked_hull };
            parts.hull = Some(Hull { now: hull, max: hull });
        }
        if let Some(&start) = starts.first() {
            (*at, parts.tactic) = (start, Some(Tactic::Convoy));
            (parts.transwarp_range, parts.impulse) = (None, Some(Impulse(1)));
        }
    }
}
