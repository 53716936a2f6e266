//! The ace with Klingons in the quadrant.

use super::{Situation, hint};
use crate::rules::patrol::phasers::falloff;
use crate::rules::patrol::{Course, Obstacle, PatrolOrder, ShipSystem, TUNING, klingons};
use crate::rules::{Sector, Ship};
use crate::tactics::{Hint, preview};

/// What the ace keeps after a volley, to get back to a starbase.
const WAY_HOME: f64 = 350.0;
/// What it supposes that a Klingon can take off the shields when it has no reading.
pub const UNMEASURED_HIT: f64 = 170.0;

impl Situation<'_> {
    pub(super) fn fight(&self) -> Option<Hint> {
        let worst = preview::worst_volley(self.view).unwrap_or(UNMEASURED_HIT * self.klingons_here() as f64);
        // Enough for two volleys, since the first may jam the shield controls.
        let under_fire = |order: Hint, cost: f64| self.shielded(order, cost, 2.0 * worst + 50.0);
        let is_last_fight = self.klingons_left() <= self.klingons_here() as f64;
        let sure_kill = preview::sure_kill(self.view).filter(|_| self.view.works(ShipSystem::Phasers));
        let volley = |most: f64| {
            let energy = sure_kill.filter(|&energy| energy <= most.min(self.spendable(0.0)))?;
            let reason = format!("Fire the phasers with {energy}: that is just enough to destroy every Klingon here.");
            self.shielded(hint(PatrolOrder::Phasers(energy), reason), energy, 0.0)
        };
        let to_spare = self.energy() - if is_last_fight { 1.0 } else { WAY_HOME };
        let is_weak = self.energy() < worst + WAY_HOME && !is_last_fight;
        let is_jammed = !self.can_set_shields() && self.ship.parts.energy_in_shields() < 1.5 * worst;

        volley(if is_last_fight || is_jammed { to_spare } else { to_spare.min(self.worth_of_torpedoes()) })
            .or_else(|| (is_weak || is_jammed).then(|| volley(to_spare).or_else(|| self.withdraw(worst))).flatten())
            .or_else(|| under_fire(self.torpedo()?, 0.0))
            .or_else(|| volley(to_spare.min(550.0 * self.klingons_here() as f64)))
            .or_else(|| self.line_up().and_then(|(order, cost)| under_fire(order, cost)))
            .or_else(|| self.close_in(sure_kill?, to_spare - worst).and_then(|(order, cost)| under_fire(order, cost)))
            .or_else(|| volley(to_spare))
            .or_else(|| under_fire(self.mend_weapons().filter(|_| self.energy() > 3.0 * worst + WAY_HOME)?, 0.0))
            .or_else(|| self.withdraw(worst))
            .or_else(|| under_fire(self.repair(&[ShipSystem::Engines])?, 0.0))
            .or_else(|| self.last_volley(worst).and_then(|(order, cost)| self.shielded(order, cost, worst + 1.0)))
    }

    /// The energy that the ace would rather spend than a torpedo on each Klingon here.
    fn worth_of_torpedoes(&self) -> f64 {
        let torpedoes = f64::from(self.ship.parts.torpedoes_left());
        let each = 1.5 * (self.energy() - 800.0) / (torpedoes + 2.0);
        each.clamp(100.0, 700.0) * self.klingons_here() as f64
    }

    fn has_torpedo(&self) -> bool {
        self.view.works(ShipSystem::Torpedoes) && self.ship.parts.torpedoes_left() > 0
    }

    /// Whether a torpedo meets a Klingon first, and no starbase if that dodges.
    fn is_clear_shot(&self, from: Sector, klingon: &Ship) -> bool {
        let track = preview::line_of_fire(self.view, from, Course::between(from, klingon.at));
        let mut met = track.into_iter().filter_map(|(_, obstacle)| obstacle);
        met.next() == Some(Obstacle::Klingon) && met.all(|obstacle| obstacle != Obstacle::Starbase)
    }

    fn torpedo(&self) -> Option<Hint> {
        let from = self.ship.at;
        let threat = |klingon: &Ship| klingons::worst_hit(klingon.parts.total_energy(), from.distance_to(klingon.at));
        let clear = self.view.enemies().filter(|klingon| self.has_torpedo() && self.is_clear_shot(from, klingon));
        let at = clear.max_by(|a, b| threat(a).total_cmp(&threat(b)))?.at;
        Some(hint(PatrolOrder::TorpedoAt(at), format!("Torpedo the Klingon at {at}: the track is clear.")))
    }

    fn line_up(&self) -> Option<(Hint, f64)> {
        let shots = |from: Sector| self.view.enemies().filter(|klingon| self.is_clear_shot(from, klingon)).count();
        let runs = self.has_torpedo().then(|| self.runs_from(self.ship.at))?;
        let rated = runs.map(|(to, cost)| (to, cost, shots(to))).filter(|(.., shots)| *shots > 0);
        let (to, cost, _) = rated.max_by(|a, b| a.2.cmp(&b.2).then(b.1.total_cmp(&a.1)))?;
        Some((hint(PatrolOrder::Impulse(to), format!("Impulse to {to} for a clear torpedo track.")), cost))
    }

    /// A run that makes a sure kill much cheaper, and affordable.
    fn close_in(&self, from_here: f64, to_spare: f64) -> Option<(Hint, f64)> {
        let needs = |from: Sector| {
            let each =
                self.view.enemies().map(|klingon| klingon.parts.total_energy() * falloff(from.distance_to(klingon.at)));
            each.fold(0.0, f64::max) * self.klingons_here() as f64
        };
        let (to, cost) =
            self.runs_from(self.ship.at).min_by(|a, b| (needs(a.0) + a.1).total_cmp(&(needs(b.0) + b.1)))?;
        // They will have spent some of their energy on another volley by then.
        let is_worthwhile = 0.85 * needs(to) < to_spare && needs(to) < 0.85 * from_here;
        is_worthwhile
            .then(|| (hint(PatrolOrder::Impulse(to), format!("Impulse to {to}: phasers do more from close by.")), cost))
    }

    /// A stop of any length draws only one volley.
    fn mend_weapons(&self) -> Option<Hint> {
        let has_torpedoes = self.ship.parts.torpedoes_left() > 0;
        let can_fire = self.view.works(ShipSystem::Phasers) || self.has_torpedo();
        let useful = [
            (ShipSystem::ShortRangeSensors, can_fire && (has_torpedoes || self.energy() > 1500.0)),
            (ShipSystem::Torpedoes, has_torpedoes),
            (ShipSystem::Phasers, self.energy() > 1500.0),
        ];
        self.repair(&useful.into_iter().filter_map(|(system, helps)| helps.then_some(system)).collect::<Vec<_>>())
    }

    fn withdraw(&self, worst: f64) -> Option<Hint> {
        if self.charted(self.here).starbases > 0 {
            let is_full = self.ship.parts.energy.is_some_and(|energy| energy.now >= energy.max);
            return (!is_full).then(|| self.make_berth(worst + 1.0)).flatten();
        }
        self.view.works(ShipSystem::Engines).then(|| self.head_for_base(worst + 1.0)).flatten()
    }

    fn last_volley(&self, worst: f64) -> Option<(Hint, f64)> {
        let energy = self.spendable(worst + 1.0).floor();
        let order = hint(PatrolOrder::Phasers(energy), "Fire all that the shields can spare: there is no way out.");
        (self.view.works(ShipSystem::Phasers) && energy > TUNING.travel.warp_energy).then_some((order, energy))
    }
}
