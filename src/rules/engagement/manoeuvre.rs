//! Where the computer's ships go, and what they aim at. Nothing else in a battle rolls dice.

use super::EngagementEvent::Aimed;
use super::{Aiming, Attack, AttackKind, EventLog, Position, SectorSet, Unit};
use crate::rules::{Dice, Direction, Event, Sector, Side, Tactic};

const SHORTEST_LOB: u32 = 2;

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
    /// Allies go first, so that enemies aim at where they really are, and then ships whose aim is set.
    pub fn move_and_aim(&mut self, dice: &mut Dice, log: &mut impl EventLog) {
        let mut slots: Vec<_> =
            (0..self.count).filter(|&slot| slot != self.player && self.slots[slot].is_here()).collect();
        slots.sort_by_key(|&slot| (self.slots[slot].is_enemy(), self.set_aim(&self.slots[slot]).is_none()));
        let mut claims = Claims::default();
        for &slot in &slots {
            let unit = self.slots[slot];
            self.ships.remove(unit.at);
            let (to, aim) = dice.pick(&self.best_choices(&unit, claims)).unwrap_or((unit.at, None));
            self.put(slot, to);
            self.slots[slot].aim = aim;
            claims.settled.insert(to);
            if let (Some(attack), Some(aim)) = (unit.parts().attack, aim) {
                let covered = self.lanes(&unit, to, attack, aim).covered;
                claims.lanes = claims.lanes | covered;
                if attack.kind == AttackKind::Web {
                    claims.webs = claims.webs | (covered & self.open());
                }
            }
            if unit.parts().holding_beam.is_some() {
                claims.lanes = claims.lanes | self.line_from_player(to).unwrap_or_default();
            }
            if to != unit.at {
                log.note(|| Event::Moved { ship: unit.ship.id, from: unit.at, to });
            }
        }
        for unit in self.enemies() {
            unit.aim.into_iter().for_each(|aim| log.note(|| Aimed { ship: unit.ship.id, aim }));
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
        let line: SectorSet = self.ray(from, Direction::nearest(from, to), from.steps_to(to)).collect();
        let between = line - SectorSet::only(to);
        (line.contains(to) && (between & self.solid()).is_empty()).then_some(between)
    }

    fn best_choices(&self, unit: &Unit, Claims { settled, lanes, webs }: Claims) -> Vec<Choice> {
        let (player, attack) = (SectorSet::only(self.player().at), unit.parts().attack.filter(|_| unit.is_enemy()));
        let allies = self.units().iter().filter(|ally| ally.is_here() && ally.ship.side == Side::Ally);
        let wards = self.colonies | allies.map(|ally| ally.at).collect();
        let (fleet, rivals): (Vec<&Unit>, Vec<_>) =
            self.enemies().filter(|other| other.ship.id != unit.ship.id).partition(|other| other.is_in_fleet_of(unit));
        let [fleet, rivals] = [fleet, rivals].map(|ships| ships.iter().map(|ship| ship.at).collect::<SectorSet>());
        // A rival that has yet to move would not be there to be hit.
        let (rivals, in_the_way) = (rivals & settled, fleet | webs | (rivals - settled));
        let targets = Targets {
            all: player | wards | rivals,
            wards,
            preferred: match unit.ship.parts.tactic {
                _ if attack.is_some_and(|attack| attack.kind == AttackKind::Web) => player,
                Some(Tactic::Hunt) => player,
                Some(Tactic::Raid) => wards,
                _ => rivals,
            },
            in_the_way,
        };
        if let Some(direction) = self.set_aim(unit) {
            let hits = |aim: &Aiming| attack.map(|attack| self.merit(unit, unit.at, attack, *aim, &targets));
            let aims = attack.into_iter().flat_map(|attack| aims(attack, direction));
            return vec![(unit.at, aims.min_by_key(|aim| std::cmp::Reverse(hits(aim))))];
        }

        let marks = self.arriving().map(|arrival| arrival.at).collect();
        let mut stops = self.reach(unit) - lanes - marks;
        if unit.ship.parts.tactic == Some(Tactic::Convoy) && !self.beacons.is_empty() {
            stops = self.nearest(stops, self.beacons);
        } else if !unit.is_enemy() {
            return Vec::new();
        } else if let Some(beam) = unit.parts().holding_beam {
            // A held ship cannot go round, so it is held from where it can shoot back.
            let zone = (0..beam.0).fold(player, |zone, _| zone.grown());
            stops = stops - (zone & stops).iter().filter(|&at| self.line_from_player(at).is_none()).collect();
            stops = self.nearest(stops, zone);
        }
        if stops.is_empty() {
            stops.insert(unit.at);
        }
        match attack {
            None => stops.iter().map(|at| (at, None)).collect(),
            Some(attack) if attack.kind == AttackKind::LockOn => {
                let lock = |at| Aiming { direction: Direction::nearest(at, self.player().at), distance: attack.reach };
                self.nearest(stops, player.grown()).iter().map(|at| (at, Some(lock(at)))).collect()
            }
            Some(attack) => self.best_shots(unit, stops, attack, &targets),
        }
    }

    /// The shots that are as good as any, or with none the way toward a target.
    fn best_shots(&self, unit: &Unit, stops: SectorSet, attack: Attack, targets: &Targets) -> Vec<Choice> {
        let shots = stops.iter().flat_map(|at| Direction::ALL.into_iter().map(move |direction| (at, direction)));
        let rated: Vec<_> = shots
            .flat_map(|(at, direction)| aims(attack, direction).map(move |aim| (at, aim)))
            .map(|(at, aim)| (self.merit(unit, at, attack, aim, targets), (at, Some(aim))))
            .collect();
        match rated.iter().map(|(merit, _)| *merit).max().filter(|&best| best > 0) {
            Some(best) => rated.into_iter().filter(|(merit, _)| *merit == best).map(|(_, choice)| choice).collect(),
            None => {
                let goals = if targets.preferred.is_empty() { targets.all } else { targets.preferred };
                self.nearest(stops, goals.grown()).iter().map(|at| (at, None)).collect()
            }
        }
    }

    /// 0 for a shot that it would never take.
    fn merit(&self, unit: &Unit, from: Sector, attack: Attack, aim: Aiming, targets: &Targets) -> u32 {
        let lanes = self.lanes(unit, from, attack, aim);
        match attack.kind {
            _ if !(lanes.covered & targets.in_the_way).is_empty() => 0,
            AttackKind::Web => (lanes.covered & self.open() & SectorSet::only(self.player().at).grown()).len(),
            _ => {
                let hits = lanes.struck & targets.all;
                // It would rather stand off than come alongside, and best of all likes a shot that cannot be dodged for free.
                let stands_off = hits.steps_from(from).is_some_and(|steps| steps > 1);
                let pins = hits.contains(self.player().at) && {
                    let dodged = Self { ships: self.ships - SectorSet::only(self.player().at), ..*self };
                    !((dodged.lanes(unit, from, attack, aim).struck - hits) & targets.wards).is_empty()
                };
                2 * (hits.len() + (hits & targets.preferred).len()) + u32::from(stands_off) + 3 * u32::from(pins)
            }
        }
    }
}

struct Targets {
    all: SectorSet,
    /// Colonies and allies.
    wards: SectorSet,
    preferred: SectorSet,
    /// What it will not aim through.
    in_the_way: SectorSet,
}

fn aims(attack: Attack, direction: Direction) -> impl Iterator<Item = Aiming> {
    let shortest = if attack.kind == AttackKind::Plasma { SHORTEST_LOB.min(attack.reach) } else { attack.reach };
    (shortest..=attack.reach).map(move |distance| Aiming { direction, distance })
}
