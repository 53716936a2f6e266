//! The player's actions: which are allowed, and what each does.

use super::Device;
use super::EngagementEvent::PowerGained;
use super::device::BEAM_REACH;
use crate::rules::{Direction, Event, Parts};

use super::EngagementEvent::{Acted, Fired};
use super::impact::Blow;
use super::{ANY_RANGE, Action, ActionKind, EngagementRefusal as Refusal, EventLog, Position, Unit};
use crate::rules::{Cause, Sector, Weapon};

const PHASERS_ALONGSIDE: u32 = 2;
const PHASERS_AT_RANGE: u32 = 1;
const TORPEDO_DAMAGE: u32 = 1;

/// What a cloak adds to the shot that drops it.
const AMBUSH: u32 = 2;
const ANTIPROTON_BONUS: u32 = 1;
const ARC_DAMAGE: u32 = 2;
/// For piercing and for emitters. A floor and not a bonus: with the antiproton beam on top, one shot would clear any line.
const FOCUSED_DAMAGE: u32 = 2;

/// What the phasers of a ship with these parts do, before any ambush.
pub fn phaser_damage(parts: &Parts, is_alongside: bool) -> u32 {
    let usual = if is_alongside { PHASERS_ALONGSIDE } else { PHASERS_AT_RANGE };
    let damage = usual + parts.modules.antiproton.map_or(0, |_| ANTIPROTON_BONUS);
    let is_focused = parts.engagement.piercing.is_some() || parts.modules.emitters.is_some();
    if is_focused { damage.max(FOCUSED_DAMAGE) } else { damage }
}

impl<'a> Position<'a> {
    /// How many sectors from the ship a basic action works at.
    pub fn reach_of(&self, kind: ActionKind) -> u32 {
        match kind {
            ActionKind::Shields | ActionKind::Use(_) => 0,
            ActionKind::Move | ActionKind::Board => 1,
            ActionKind::Push | ActionKind::Pull if self.modules().long_tractor.is_some() => ANY_RANGE,
            ActionKind::Phasers if self.modules().emitters.is_some() => ANY_RANGE,
            ActionKind::Phasers | ActionKind::Push | ActionKind::Pull => BEAM_REACH,
            ActionKind::Torpedo => ANY_RANGE,
        }
    }

    /// The most hull that a ship can have, and be boarded.
    pub fn boarding_limit(&self) -> u32 {
        self.modules().marines.map_or(1, |marines| marines.0)
    }

    pub fn can_board(&self, unit: &Unit) -> bool {
        unit.is_enemy() && unit.layers.shields == 0 && unit.layers.hull <= self.boarding_limit()
    }

    pub fn cost(&self, kind: ActionKind) -> u32 {
        self.power.cost(kind, self.modules())
    }
    /// The enemies that keep the player from moving.
    pub fn holders(&self) -> impl Iterator<Item = &Unit<'a>> {
        let here = self.player().at;
        self.enemies()
            .filter(move |unit| unit.parts().holding_beam.is_some_and(|beam| unit.at.steps_to(here) <= beam.0))
    }

    pub fn is_held(&self) -> bool {
        self.holders().next().is_some()
    }

    /// Whether the ship is in a state to do this, in whichever direction.
    pub fn check_kind(&self, kind: ActionKind) -> Result<(), Refusal> {
        match kind {
            ActionKind::Torpedo if self.torpedoes == 0 => Err(Refusal::NoTorpedoes),
            ActionKind::Move if self.is_held() => Err(Refusal::Held),
            ActionKind::Use(device) if device.rating(&self.player().ship.parts).is_none() => {
                Err(Refusal::NotFitted(device))
            }
            _ => self.power.check(kind, self.modules()),
        }
    }

    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        self.check_kind(action.kind())?;
        self.target(action).map(drop)
    }

    /// The sector that an action would work on, whatever it costs.
    pub fn target(&self, action: Action) -> Result<Sector, Refusal> {
        let here = self.player().at;
        if let Action::Use(device, at) = action {
            return if self.targets_for(device).contains(at) { Ok(at) } else { Err(Refusal::NoTargetFor(device)) };
        }
        let Some(direction) = action.direction() else {
            return if self.has_room_for_shield(self.player) { Ok(here) } else { Err(Refusal::ShieldsFull) };
        };
        let reach = self.reach_of(action.kind());
        let first = self.first_on_line(here, direction, reach);
        let ship = || first.and_then(|at| self.slot_at(at)).map(|slot| &self.slots[slot]);
        match action {
            Action::Move(_) => match here.toward(direction) {
                to if self.open().contains(to) => Ok(to),
                to if self.black_holes.contains(to) => Err(Refusal::BlackHole),
                to if self.board.contains(to) => Err(Refusal::InTheWay),
                _ => Err(Refusal::Edge),
            },
            Action::Board(_) => first
                .filter(|_| ship().is_some_and(|unit| self.can_board(unit)))
                .ok_or(Refusal::NothingToBoard(self.boarding_limit())),
            Action::Push(_) | Action::Pull(_) if first.is_some() => match ship().ok_or(Refusal::NotAShip)? {
                ship if ship.parts().immovable.is_some() && self.shear_on(ship).is_none() => Err(Refusal::Immovable),
                ship if action.kind() == ActionKind::Pull && ship.at.is_adjacent_to(here) => {
                    Err(Refusal::TooCloseToPull)
                }
                ship => Ok(ship.at),
            },
            _ => self.pierced_by(action).next().or(first).ok_or(Refusal::EmptyLine(reach)),
        }
    }

    /// The enemies that piercing phasers would strike, the nearest first. Any other action has none.
    pub fn pierced_by(&self, action: Action) -> impl Iterator<Item = Sector> {
        let pierces = action.kind() == ActionKind::Phasers && self.player().parts().piercing.is_some();
        let reach = self.reach_of(ActionKind::Phasers);
        let line = action.direction().filter(|_| pierces).map(|way| self.ray(self.player().at, way, reach));
        line.into_iter().flatten().filter(|&at| self.enemies().any(|enemy| enemy.at == at))
    }

    /// Every kind of action that the ship has.
    pub fn kinds(&self) -> impl Iterator<Item = ActionKind> {
        ActionKind::BASIC.into_iter().chain(Device::all_in(&self.player().ship.parts).map(ActionKind::Use))
    }

    /// Every action that is allowed now.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        let is_ready = |&kind: &ActionKind| self.check_kind(kind).is_ok();
        let basic = ActionKind::BASIC.into_iter().filter(is_ready).flat_map(ActionKind::actions);
        let devices =
            Device::all_in(&self.player().ship.parts).filter(move |&device| is_ready(&ActionKind::Use(device)));
        let uses = devices.flat_map(|device| self.targets_for(device).iter().map(move |at| Action::Use(device, at)));
        basic.filter(|&action| self.target(action).is_ok()).chain(uses)
    }

    /// Carries out an action that has passed [`Self::check`].
    pub fn act(&mut self, action: Action, log: &mut impl EventLog) {
        let Ok(to) = self.target(action) else { return };
        let (player, ship, from) = (self.player, self.player().ship.id, self.player().at);
        self.power.spend(action.kind(), self.modules());
        self.has_collided = false;
        let ships = self.ships.len();
        log.note(|| Acted { action });

        let fired = |weapon| Fired { ship, weapon, from, to };
        match (action, self.slot_at(to)) {
            (Action::Move(_), _) => self.carry(player, to, log),
            (Action::Shields, _) => self.set_shields(player, self.player().layers.shields + 1, log),
            (Action::Phasers(direction), _) => self.fire_phasers(direction, to, log),
            (Action::Use(device, _), _) => self.use_device(device, to, log),
            (Action::Torpedo(direction), _) => {
                self.torpedoes = self.torpedoes.saturating_sub(1);
                let damage = TORPEDO_DAMAGE + self.modules().warheads.map_or(0, |part| part.0) + self.drop_cloak(log);
                log.note(|| fired(Weapon::Torpedo));
                self.strike(to, Blow { attacker: Some(player), weapon: Weapon::Torpedo, damage }, log);
                match self.slot_at(to) {
                    Some(survivor) => self.shove(survivor, direction, log),
                    None => self.nova(to, log),
                }
            }
            (Action::Push(direction), Some(slot)) => self.use_tractor(slot, direction, log),
            (Action::Pull(direction), Some(slot)) => self.use_tractor(slot, direction.turned(4), log),
            (Action::Board(_), Some(slot)) => self.remove(slot, Cause::Captured, log),
            (Action::Push(_) | Action::Pull(_) | Action::Board(_), None) => {}
        }
        if self.player().is_here() {
            self.pay_back(self.ships.len() < ships, log);
        }
    }

    /// What modules give back for an action. It is never more than one point of power.
    fn pay_back(&mut self, has_removed_ship: bool, log: &mut impl EventLog) {
        let turns_dynamo = self.has_collided && self.modules().dynamo.is_some();
        if turns_dynamo || has_removed_ship && self.modules().scavenger.is_some() {
            self.power.gain();
            log.note(|| PowerGained);
        }
        if turns_dynamo {
            let shields = self.player().layers.shields + u32::from(self.has_room_for_shield(self.player));
            self.set_shields(self.player, shields, log);
        }
    }

    fn use_tractor(&mut self, slot: usize, direction: Direction, log: &mut impl EventLog) {
        let (ship, from, to, weapon) = (self.player().ship.id, self.player().at, self.slots[slot].at, Weapon::Tractor);
        log.note(|| Fired { ship, weapon, from, to });
        self.shove(slot, direction, log);
        // Afterwards, so that it never destroys the ship that was to be thrown at another.
        if let Some(damage) = self.shear_on(&self.slots[slot]).filter(|_| self.slots[slot].is_here()) {
            self.strike(self.slots[slot].at, Blow { attacker: Some(self.player), weapon, damage }, log);
        }
    }

    fn shear_on(&self, unit: &Unit) -> Option<u32> {
        self.modules().shear.filter(|_| unit.is_enemy()).map(|shear| shear.0)
    }

    /// From an enemy that the phasers have hit, to the nearest that they have not.
    fn arc(&mut self, from: Sector, hit: &[usize], log: &mut impl EventLog) {
        let Some(coil) = self.modules().arc_coil else { return };
        let others = (0..self.count).filter(|slot| !hit.contains(slot)).map(|slot| &self.slots[slot]);
        let sectors = others.filter(|unit| unit.is_here() && unit.is_enemy()).map(|unit| unit.at);
        if let Some(to) = sectors.filter(|at| at.steps_to(from) <= coil.0).min_by_key(|at| at.steps_to(from)) {
            log.note(|| Fired { ship: self.player().ship.id, weapon: Weapon::Arc, from, to });
            self.strike(to, Blow { attacker: Some(self.player), weapon: Weapon::Arc, damage: ARC_DAMAGE }, log);
        }
    }

    fn fire_phasers(&mut self, direction: Direction, first: Sector, log: &mut impl EventLog) {
        let (ship, from, modules) = (self.player().ship, self.player().at, self.modules());
        let weapon = modules.antiproton.map_or(Weapon::Phasers, |_| Weapon::Antiproton);
        let mut struck: Vec<_> = self.pierced_by(Action::Phasers(direction)).collect();
        if struck.is_empty() {
            struck.push(first);
        }
        let enemies = struck.iter().filter_map(|&at| self.slot_at(at)).filter(|&slot| self.slots[slot].is_enemy());
        let arcs_from: Vec<_> = enemies.filter(|_| modules.arc_coil.is_some()).collect();
        let ambush = self.drop_cloak(log);
        log.note(|| Fired { ship: ship.id, weapon, from, to: struck[struck.len() - 1] });
        // From the far end, so that no ship is pushed into the beam again.
        for &at in struck.iter().rev() {
            let damage = phaser_damage(&ship.parts, from.is_adjacent_to(at)) + ambush;
            self.strike(at, Blow { attacker: Some(self.player), weapon, damage }, log);
            let is_pushed = |&slot: &usize| modules.concussion.is_some() && self.slots[slot].is_enemy();
            if let Some(survivor) = self.slot_at(at).filter(is_pushed) {
                self.shove(survivor, direction, log);
            }
        }
        if let Some(&last) = arcs_from.last() {
            self.arc(self.slots[last].at, &arcs_from, log);
        }
    }

    /// Firing drops a cloak. Returns what that adds to the shot.
    pub(super) fn drop_cloak(&mut self, log: &mut impl EventLog) -> u32 {
        if !std::mem::take(&mut self.slots[self.player].is_cloaked) {
            return 0;
        }
        log.note(|| Event::Decloaked { ship: self.player().ship.id });
        AMBUSH
    }
}
