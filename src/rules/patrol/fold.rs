//! Adding Patrol's events to a scene.

use super::{Docked, PatrolEvent, ShieldEnergy, Voyage};
use crate::rules::{Cause, Parts, Scene, ShipId, Side};

impl Scene {
    #[deny(clippy::wildcard_enum_match_arm)]
    pub(in crate::rules) fn apply_patrol_event(&mut self, event: &PatrolEvent) {
        match *event {
            PatrolEvent::EnergySpent { ship, amount } => self.change(ship, |ship| ship.parts.spend_energy(amount)),
            PatrolEvent::Recharged { ship } => self.change(ship, |ship| refill(&mut ship.parts)),
            PatrolEvent::Warped { to, at, .. } => {
                self.change_voyage(|voyage| voyage.quadrant = to);
                if let Some(ship) = self.player_mut() {
                    (ship.parts.quadrant, ship.at) = (Some(to), at);
                }
            }
            PatrolEvent::TimePassed { stardates, repairs } => {
                self.change_voyage(|voyage| voyage.used = voyage.used + stardates);
                self.change_player(|parts| drop(parts.damaged_systems.get_or_insert_default().work_for(repairs)));
            }
            PatrolEvent::Charted { ref surveys } => self.change_voyage(|voyage| voyage.record(surveys)),
            PatrolEvent::Intelligence { empty_warps, found } => {
                self.change_voyage(|voyage| voyage.note_intelligence(empty_warps, found))
            }
            PatrolEvent::StarbaseDestroyed { quadrant, at, .. } => {
                self.change_voyage(|voyage| voyage.tally.count_starbase());
                self.terrain.retain(|feature| (feature.quadrant, feature.at) != (Some(quadrant), at));
            }
            PatrolEvent::ShieldsSet { to, .. } => {
                self.change_player(|parts| parts.shield_energy = Some(ShieldEnergy(to)))
            }
            PatrolEvent::Undocked => self.change_player(|parts| parts.docked = None),
            PatrolEvent::Torpedo(_) => self.change_torpedoes(|load| load.now.saturating_sub(1)),
            PatrolEvent::SystemDamaged { system, stardates } => {
                self.change_player(|parts| parts.damaged_systems.get_or_insert_default().add(system, stardates))
            }
            PatrolEvent::Docked { .. } => {
                self.change_torpedoes(|load| load.max);
                self.change_player(|parts| {
                    refill(parts);
                    parts.damaged_systems = Some(Default::default());
                    parts.shield_energy = Some(ShieldEnergy(0.0));
                    parts.docked = Some(Docked {});
                })
            }
            PatrolEvent::Volley { .. }
            | PatrolEvent::Stopped { .. }
            | PatrolEvent::SystemRepaired { .. }
            | PatrolEvent::Stranded => {}
        }
    }

    /// For a ship that is about to be taken off the board.
    pub(in crate::rules) fn count_lost_klingon(&mut self, id: ShipId, cause: Cause) {
        if self.ship(id).is_some_and(|ship| ship.side == Side::Enemy) {
            self.change_voyage(|voyage| voyage.tally.count_klingon(cause));
        }
    }

    /// Brings the tally into line after ships have been added or removed by an edit.
    pub fn recount_klingons(&mut self) {
        let klingons = self.enemies().count() as u32;
        self.change_voyage(|voyage| voyage.tally.klingons_left = klingons);
    }

    fn change_voyage(&mut self, change: impl FnOnce(&mut Voyage)) {
        self.voyage.as_mut().map(change);
    }
}

impl Parts {
    /// To a hit, which the shields take if there are any.
    pub(in crate::rules) fn lose_energy(&mut self, amount: f64) {
        match (&mut self.energy, &mut self.shield_energy) {
            (Some(energy), Some(shields)) => energy.absorb(amount, shields),
            _ => self.spend_energy(amount),
        }
    }

    fn spend_energy(&mut self, amount: f64) {
        let in_shields = self.energy_in_shields();
        self.energy.iter_mut().for_each(|energy| energy.spend(amount, in_shields));
    }
}

fn refill(parts: &mut Parts) {
    parts.energy.iter_mut().for_each(|energy| energy.now = energy.max);
}
