//! Where the computer's ships go. Nothing else in a battle rolls dice.

use super::EngagementEvent::Aimed;
use super::{Aiming, EventLog, Position, Unit};
use crate::rules::{Dice, Direction, Event, Objective, Sector, SectorSet, Tactic, Terrain};

/// A place to be and a way to aim from it.
type Choice = (Sector, Option<Aiming>);

/// What the ships that have moved ask of those that have not.
#[derive(Clone, Copy, Default)]
struct Claims {
    /// Where they are.
    settled: SectorSet,
    /// Their lines, which no ship may stand in.
    lanes: SectorSet,
    /// Where they will spin web, which would stop a later shot.
    webs: SectorSet,
}

impl Position<'_> {
    /// Allies go first, so that enemies aim at where they really are, then ships whose aim is set, and guards last.
    pub(super) fn move_and_aim_by(&mut self, dice: &mut Dice, log: &mut impl EventLog) {
        let mut slots: Vec<_> = (0..self.slots.len())
            .filter(|&slot| slot != self.player && self.slots[slot].is_here() && !self.slots[slot].is_commanded())
            .collect();
        slots.sort_by_key(|&slot| {
            let unit = &self.slots[slot];
            (unit.is_enemy(), self.set_aim(unit).is_none(), unit.kit.guards.is_some())
        });
        let mut claims = Claims::default();
        // They aim at a cloaked player as at any other, and their shots go through.
        let is_cloaked = std::mem::take(&mut self.slots[self.player].is_cloaked);
        for &slot in &slots {
            let unit = self.slots[slot];
            self.ships.remove(unit.at);
            let (to, aim) = dice.pick(&self.best_choices(&unit, claims)).unwrap_or((unit.at, None));
            self.put(slot, to);
            self.slots[slot].aim = aim;
            self.claim(&self.slots[slot], &mut claims);
            if to != unit.at {
                log.note(|| Event::Moved { ship: unit.ship.id, from: unit.at, to });
            }
        }
        self.slots[self.player].is_cloaked = is_cloaked;
        for unit in self.enemies().filter(|unit| !unit.is_commanded()) {
            if let Some(aim) = unit.aim {
                log.note(|| Aimed { ship: unit.ship.id, aim });
            }
        }
    }

    /// What the computer would choose among for a ship that a player commands, after the orders given so far.
    pub fn computers_choices(&self, unit: &Unit) -> Vec<(Sector, Option<Aiming>)> {
        let (mut lifted, mut claims) = (self.clone(), Claims::default());
        self.units().iter().filter(|other| other.aim.is_some()).for_each(|other| self.claim(other, &mut claims));
        lifted.ships.remove(unit.at);
        lifted.best_choices(unit, claims)
    }

    fn claim(&self, unit: &Unit, claims: &mut Claims) {
        claims.settled.insert(unit.at);
        if let (Some(attack), Some(aim)) = (unit.parts().attack, unit.aim) {
            let covered = self.lanes(unit, unit.at, attack, aim, self.solid()).covered;
            claims.lanes = claims.lanes | covered;
            if attack.lays_terrain() {
                claims.webs = claims.webs | (covered & self.open());
            }
        }
        if unit.kit.holds.is_some() {
            claims.lanes = claims.lanes | self.line_from_player(unit.at).unwrap_or_default();
        }
    }

    fn set_aim(&self, unit: &Unit) -> Option<Direction> {
        let applies = self.turn == 1 || unit.ship.parts.tactic == Some(Tactic::Hold);
        unit.parts().set_aim.filter(|_| applies).map(|aim| aim.0)
    }

    /// Where a ship can get to in one move, its own sector included.
    pub fn reach(&self, unit: &Unit) -> SectorSet {
        let open = self.open() | SectorSet::only(unit.at);
        let (steps, passable) = match (unit.ship.parts.tactic, unit.ship.parts.transwarp_range) {
            (Some(Tactic::Hold), _) => (0, open),
            (_, Some(range)) => (range.0, self.board),
            (_, None) => (unit.parts().impulse.map_or(0, |impulse| impulse.0), open),
        };
        (0..steps).fold(SectorSet::only(unit.at), |reached, _| reached.grown() & passable) & open
    }

    /// Of these stops, those with the shortest way left to one of the goals.
    fn nearest(&self, stops: SectorSet, goals: SectorSet) -> SectorSet {
        let mut near = goals;
        while (near & stops).is_empty() {
            let wider = near | (near.grown() & self.open());
            if wider == near {
                let least = stops.iter().map(|at| goals.steps_from(at)).min();
                return stops.iter().filter(|&at| Some(goals.steps_from(at)) == least).collect();
            }
            near = wider;
        }
        near & stops
    }

    /// The sectors between the player and this one, if a clear line joins them.
    fn line_from_player(&self, to: Sector) -> Option<SectorSet> {
        let from = self.player().at;
        let line = self.line(from, Direction::nearest(from, to), from.steps_to(to));
        let between = line - SectorSet::only(to);
        (line.contains(to) && (between & self.solid()).is_empty()).then_some(between)
    }

    /// Where a ship with a duty besides its attack wants to be.
    fn post_of(&self, unit: &Unit) -> Option<SectorSet> {
        let near = |at: Sector, range| SectorSet::only(at).grown_by(range);
        if let Some(range) = unit.kit.guards {
            let fleet = self.enemies().filter(|other| other.kit.guards.is_none() && other.is_in_fleet_of(unit));
            // It keeps off a flagship, which has defences of its own.
            let (flagships, wards): (Vec<_>, Vec<_>) = fleet.partition(|other| other.parts().flagship.is_some());
            let around =
                |ships: Vec<&Unit>| ships.iter().fold(SectorSet::default(), |all, ship| all | near(ship.at, range));
            return Some(around(wards) - around(flagships)).filter(|post| !post.is_empty());
        }
        let beside_flagship =
            self.flagship().filter(|_| unit.kit.screens_flagship).map(|flagship| near(flagship.at, 2));
        beside_flagship.or(unit.kit.interdicts.map(|range| near(self.player().at, range)))
    }

    fn best_choices(&self, unit: &Unit, Claims { settled, lanes, webs }: Claims) -> Vec<Choice> {
        let (player, attack) = (SectorSet::only(self.player().at), unit.parts().attack.filter(|_| unit.is_enemy()));
        let targets = self.targets_of(unit, settled, webs);
        if let Some(direction) = self.set_aim(unit) {
            return vec![(unit.at, attack.and_then(|attack| self.best_aim_toward(unit, attack, direction, &targets)))];
        }

        let beacons = self.all(Terrain::Beacon);
        let marks = self.arriving().map(|arrival| arrival.at).collect();
        let mut stops = self.reach(unit) - lanes - marks - self.all(Terrain::Wormhole);
        stops = stops.preferring(self.board - self.hazard_zone());
        let is_travelling = unit.ship.parts.tactic == Some(Tactic::Convoy) && !beacons.is_empty();
        if is_travelling {
            let taken = self.allies().filter(|ally| ally.ship.id != unit.ship.id).map(|ally| ally.at).collect();
            stops = self.nearest(stops, beacons.preferring(self.board - taken));
        } else if !unit.is_enemy() {
            return Vec::new();
        } else if self.mission.objective == Objective::Blockade {
            stops = stops.preferring(beacons);
        } else {
            // A ship parked on a beacon would make an escort hopeless.
            stops = stops - beacons;
        }
        if let Some(post) = self.post_of(unit).filter(|_| !is_travelling) {
            stops = self.nearest(stops, post);
        }
        if let Some(range) = unit.kit.holds.filter(|_| !is_travelling) {
            // A held ship cannot go round, so it is held from where it can shoot back.
            let zone = player.grown_by(range);
            stops = stops - (zone & stops).iter().filter(|&at| self.line_from_player(at).is_none()).collect();
            stops = self.nearest(stops, zone);
        }
        if stops.is_empty() {
            stops.insert(unit.at);
        }
        match attack {
            None => stops.iter().map(|at| (at, None)).collect(),
            Some(attack) if attack.shape().locks_on() => {
                let lock = |at| Aiming { direction: Direction::nearest(at, self.player().at), distance: attack.reach };
                self.nearest(stops, player.grown()).iter().map(|at| (at, Some(lock(at)))).collect()
            }
            Some(attack) => match self.best_shots(unit, stops, attack, &targets) {
                shots if shots.is_empty() => {
                    self.nearest(stops, targets.goals().grown()).iter().map(|at| (at, None)).collect()
                }
                shots => {
                    // Of equal shots, it takes one that keeps it by its flagship.
                    let near = self.flagship().map_or(self.board, |flagship| SectorSet::only(flagship.at).grown_by(2));
                    let places = shots.iter().map(|&(at, _)| at).collect::<SectorSet>().preferring(near);
                    shots.into_iter().filter(|&(at, _)| places.contains(at)).map(|(at, aim)| (at, Some(aim))).collect()
                }
            },
        }
    }
}
