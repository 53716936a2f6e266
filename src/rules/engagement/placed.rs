//! What terrain does by itself: mines burst, sentries fire, and buoys turn beams.

use strum::VariantArray;

use super::EngagementEvent::{Cleared, Fired, Recalled};
use super::chain::{Chain, Force, Target};
use super::impact::Blow;
use super::{EventLog, Position};
use crate::rules::{ANY_RANGE, Direction, Quality, Sector, Terrain, Weapon};

impl Position<'_> {
    fn each_sentry(&mut self, mut act: impl FnMut(&mut Self, Terrain, Sector)) {
        for &kind in Terrain::VARIANTS {
            if kind.properties().keeps_watch {
                self.all(kind).iter().for_each(|at| act(self, kind, at));
            }
        }
    }

    pub(super) fn fire_sentries(&mut self, log: &mut impl EventLog) {
        self.each_sentry(|position, kind, at| {
            if position.all(kind).contains(at) && !position.is_won() {
                Chain::new(position, log).burst(kind, at);
            }
        });
    }

    pub(super) fn recall_sentries(&mut self, log: &mut impl EventLog) {
        self.each_sentry(|position, kind, at| {
            position.clear(kind, at);
            log.note(|| Recalled { at });
        });
    }
}

impl<L: EventLog> Chain<'_, '_, L> {
    /// `from` is where the blow came from, if it came along a line.
    pub fn break_terrain(&mut self, terrain: Terrain, at: Sector, blow: Blow, from: Option<Sector>) {
        let (weapon, properties) = (blow.weapon, terrain.properties());
        self.clear(terrain, at);
        self.log.note(|| Cleared { at, terrain, weapon });
        if !properties.keeps_watch {
            self.burst(terrain, at);
        }
        let is_beam = matches!(weapon, Weapon::Phasers | Weapon::Disruptors | Weapon::Antiproton);
        if let Some((attacker, from)) = blow.attacker.zip(from).filter(|_| properties.deflects && is_beam) {
            self.deflect(attacker, at, Direction::nearest(from, at).turned(2), blow);
        }
    }

    fn deflect(&mut self, attacker: usize, from: Sector, way: Direction, blow: Blow) {
        let (shooter, struck) = (self.slots[attacker], self.first_on_line(from, way, ANY_RANGE));
        let to = struck.or(self.line(from, way, ANY_RANGE).first_toward(way.opposite())).unwrap_or(from.toward(way));
        if shooter.is_here() {
            self.log.note(|| Fired { ship: shooter.ship.id, weapon: blow.weapon, from, to });
        }
        if let Some(at) = struck {
            self.strike_from(Some(from), at, blow);
        }
    }

    /// Terrain is on the player's side.
    pub fn burst(&mut self, terrain: Terrain, at: Sector) {
        let Some(response) = self.content.battle.burst_of(terrain) else { return };
        let usual = response.damage.with(0);
        let (owner, damage) = (self.player, self.player().kit.burst_damage[terrain as usize].unwrap_or(usual));
        if damage != usual {
            self.credit(at, |quality| matches!(quality, Quality::BurstDamage { of, .. } if of == terrain));
        }
        if damage > 0 {
            let force = Force { look: response.look, damage, is_blast: true, ..Force::of(owner) };
            self.respond(response, response.within.with(0), Target::Sector(at), force);
        }
    }
}
