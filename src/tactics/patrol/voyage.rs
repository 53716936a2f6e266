//! The ace between fights: where to search, and when to dock or repair.

use super::preview::shields_for_arrival;
use super::{Situation, hint};
use crate::rules::patrol::navigation::warp_cost;
use crate::rules::patrol::{PatrolOrder, ShipSystem};
use crate::rules::{Quadrant, Sector, Terrain};
use crate::tactics::{Hint, board};

/// The Klingons that an unscanned quadrant is feared to hold.
const FEARED: u32 = 4;
/// About what a Klingon costs in hits taken, and in phaser fire if there is no torpedo for it.
const HITS_PER_KLINGON: f64 = 130.0;
const PHASERS_PER_KLINGON: f64 = 480.0;

impl Situation<'_> {
    pub(super) fn travel(&self) -> Option<Hint> {
        let damaged = self
            .ship
            .parts
            .damaged_systems
            .as_ref()
            .map_or(0.0, |damaged| damaged.0.iter().map(|(_, time)| time.0).sum());
        let is_short = self.kills_in_hand() < self.klingons_left();
        if self.charted(self.here).starbases > 0 && !self.is_docked() {
            let is_used = self.ship.parts.energy.is_some_and(|energy| energy.now < 0.85 * energy.max)
                || self.ship.parts.photon_torpedoes.is_some_and(|torpedoes| torpedoes.now + 1 < torpedoes.max);
            if let Some(order) = (damaged > 0.6 || (is_short && is_used)).then(|| self.make_berth(0.0)).flatten() {
                return Some(order);
            }
        }
        if let Some(order) = self.repair(&[ShipSystem::Engines, ShipSystem::Computer]) {
            return Some(order);
        }
        let to = self.next_quadrant()?;
        let base = self.best_base(Some(to)).filter(|&base| base != self.here);
        let detour = base.map(|base| time(self.here, base) + time(base, to) - time(self.here, to) + 0.5);
        let foes = f64::from(self.klingons_in(to).unwrap_or(2).max(1)).min(self.klingons_left());
        let needs_supplies = self.kills_in_hand() < foes
            || (is_short && detour.is_some_and(|detour| detour < 0.3 * (9.0 - self.kills_in_hand()) + damaged / 3.0));
        let has_time = detour.is_some_and(|detour| detour + time(self.here, to) < self.time_left());
        if let Some(order) = base.filter(|_| needs_supplies && has_time).and_then(|base| self.warp_to_base(base, 0.0)) {
            return Some(order);
        }
        self.repair(&self.needed_at(to)).or_else(|| self.set_out(to))
    }

    /// About how many Klingons the ship can destroy and still get home.
    fn kills_in_hand(&self) -> f64 {
        let energy = (self.energy() - 600.0).max(0.0);
        let by_torpedo = (0.9 * f64::from(self.ship.parts.torpedoes_left())).min(energy / HITS_PER_KLINGON);
        by_torpedo + (energy - by_torpedo * HITS_PER_KLINGON) / (PHASERS_PER_KLINGON + HITS_PER_KLINGON)
    }

    /// The systems that are worth stopping for before going to a quadrant.
    fn needed_at(&self, to: Quadrant) -> Vec<ShipSystem> {
        let on_the_way = time(self.here, to);
        let stays_damaged = |system: &ShipSystem| {
            let time = self.ship.parts.damaged_systems.as_ref().and_then(|damaged| damaged.time_to_repair(*system));
            time.is_some_and(|time| time.0 > on_the_way)
        };
        let Some(klingons) = self.klingons_in(to).filter(|&klingons| klingons > 0) else {
            return [ShipSystem::LongRangeSensors].into_iter().filter(stays_damaged).collect();
        };
        let by_phasers = self.energy() > 600.0 + f64::from(klingons) * 650.0 && self.view.works(ShipSystem::Phasers);
        let by_torpedo = self.ship.parts.torpedoes_left() > klingons && self.view.works(ShipSystem::Torpedoes);
        let is_shielded = self.ship.parts.energy_in_shields() >= self.shields_for(to);
        let needs = [
            (ShipSystem::ShortRangeSensors, true),
            (ShipSystem::Torpedoes, !by_phasers),
            (ShipSystem::Phasers, !by_torpedo),
        ];
        let needs = needs.into_iter().filter_map(|(system, needed)| needed.then_some(system)).filter(stays_damaged);
        needs.chain((!is_shielded).then_some(ShipSystem::Shields)).collect()
    }

    fn klingons_in(&self, quadrant: Quadrant) -> Option<u32> {
        self.charted(quadrant).survey.map(|survey| survey.klingons)
    }

    fn shields_for(&self, to: Quadrant) -> f64 {
        shields_for_arrival(self.klingons_in(to).unwrap_or(if self.charted(to).starbases > 0 { 1 } else { FEARED }))
    }

    /// The first stop of a short tour that visits every known Klingon and scans every dark quadrant.
    fn next_quadrant(&self) -> Option<Quadrant> {
        let known: u32 = Quadrant::all().filter_map(|quadrant| self.klingons_in(quadrant)).sum();
        let hostile = mask(|quadrant| self.klingons_in(quadrant) > Some(0));
        let is_all_found = f64::from(known) >= self.klingons_left();
        let dark = mask(|quadrant| !is_all_found && self.klingons_in(quadrant).is_none());
        let scans: Vec<_> = Quadrant::all().map(|from| (from, mask(|other| other.steps_to(from) <= 1))).collect();
        let times: Vec<_> = Quadrant::all().flat_map(|from| Quadrant::all().map(move |to| time(from, to))).collect();
        let worth = |stop: usize, hostile: u64, dark: u64| {
            5.0 * ((hostile >> stop) & 1) as f64 + f64::from((scans[stop].1 & dark).count_ones())
        };
        let tour = |first: usize| {
            let (mut at, mut hostile, mut dark, mut total) = (first, hostile, dark, time(self.here, scans[first].0));
            // Work done early counts for a little more, since it may show that the rest is needless.
            let mut delay = 0.0;
            loop {
                delay += total * worth(at, hostile, dark);
                (hostile, dark) = (hostile & !(1 << at), dark & !scans[at].1);
                let rate = |stop: usize| worth(stop, hostile, dark) / (times[at * scans.len() + stop] + 0.2).powi(2);
                let Some(next) =
                    (0..scans.len()).max_by(|&a, &b| rate(a).total_cmp(&rate(b))).filter(|&next| rate(next) > 0.0)
                else {
                    return total + delay / 40.0;
                };
                (total, at) = (total + times[at * scans.len() + next], next);
            }
        };
        let stops = (0..scans.len()).filter(|&stop| scans[stop].0 != self.here && worth(stop, hostile, dark) > 0.0);
        stops.map(|stop| (stop, tour(stop))).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(stop, _)| scans[stop].0)
    }

    fn set_out(&self, to: Quadrant) -> Option<Hint> {
        let shields = self.shields_for(to);
        if self.is_docked() && shields > 0.0 {
            let (clear, _) = self.runs_from(self.ship.at).min_by(|a, b| a.1.total_cmp(&b.1))?;
            return Some(hint(
                PatrolOrder::Impulse(clear),
                "Move off the starbase, so that the shields can be raised.",
            ));
        }
        let reason = match self.klingons_in(to) {
            Some(1..) => format!("Warp to quadrant {to}: the chart shows Klingons there."),
            _ => format!("Warp to quadrant {to} to scan the dark quadrants around it."),
        };
        self.warp(to, 0.0, reason).or_else(|| self.head_for_base(0.0)).or_else(|| self.repair(&[ShipSystem::Shields]))
    }

    fn warp(&self, to: Quadrant, parting_shots: f64, reason: String) -> Option<Hint> {
        let cost = warp_cost(self.here, to).energy;
        let order = hint(PatrolOrder::Warp(to), reason);
        (cost < self.energy()).then(|| self.shielded(order, cost, parting_shots + self.shields_for(to))).flatten()
    }

    /// The starbase that is least out of the way.
    fn best_base(&self, onward: Option<Quadrant>) -> Option<Quadrant> {
        let way = |base: Quadrant| time(self.here, base) + onward.map_or(0.0, |onward| 0.7 * time(base, onward));
        let in_range = |&base: &Quadrant| warp_cost(self.here, base).energy + 40.0 < self.energy();
        let bases = Quadrant::all().filter(|&quadrant| self.charted(quadrant).starbases > 0).filter(in_range);
        bases.min_by(|&a, &b| way(a).total_cmp(&way(b)))
    }

    fn warp_to_base(&self, base: Quadrant, parting_shots: f64) -> Option<Hint> {
        self.warp(base, parting_shots, format!("Warp to the starbase in quadrant {base} to refill and repair."))
    }

    pub(super) fn head_for_base(&self, parting_shots: f64) -> Option<Hint> {
        match self.best_base(None).filter(|&base| base != self.here) {
            Some(base) => self.warp_to_base(base, parting_shots),
            None if self.klingons_here() == 0 => None,
            None => {
                let quiet = Quadrant::all().filter(|&quadrant| self.klingons_in(quadrant) == Some(0));
                let to = quiet.min_by(|&a, &b| time(self.here, a).total_cmp(&time(self.here, b)))?;
                self.warp(
                    to,
                    parting_shots,
                    format!("Break off to quadrant {to}: this fight cannot be won as things are."),
                )
            }
        }
    }

    /// Docks at the starbase in this quadrant, or moves toward it.
    pub(super) fn make_berth(&self, shields: f64) -> Option<Hint> {
        let bases = board::all(self.view, Terrain::Starbase);
        if bases.is_empty() {
            return self.shielded(self.repair(&[ShipSystem::ShortRangeSensors])?, 0.0, shields);
        }
        let routes = board::ground(self.view).to(&bases, usize::MAX);
        let moves = |at: Sector| routes.moves_from(at).unwrap_or(u32::MAX);
        if moves(self.ship.at) == 1 {
            return Some(hint(PatrolOrder::Dock, "Dock to refill the energy and torpedoes and repair everything."));
        }
        let nearer = self.runs_from(self.ship.at).filter(|(to, _)| moves(*to) < moves(self.ship.at));
        let (to, cost) = nearer.min_by(|a, b| moves(a.0).cmp(&moves(b.0)).then(a.1.total_cmp(&b.1)))?;
        self.shielded(
            hint(PatrolOrder::Impulse(to), format!("Impulse to {to} to come alongside the starbase.")),
            cost,
            shields,
        )
    }
}

fn time(from: Quadrant, to: Quadrant) -> f64 {
    warp_cost(from, to).time.0
}

/// One bit for each quadrant, in reading order.
fn mask(holds: impl Fn(Quadrant) -> bool) -> u64 {
    Quadrant::all().zip(0..).fold(0, |mask, (quadrant, bit)| mask | (u64::from(holds(quadrant)) << bit))
}
