//! The player's actions: which are allowed, and what each does.

use strum::VariantArray;

use super::EngagementEvent::{Acted, Fired};
use super::impact::Blow;
use super::{ANY_RANGE, Action, ActionKind, EngagementRefusal as Refusal, EventLog, Position, Unit};
use crate::rules::damage::Layers;
use crate::rules::{Cause, Sector, Weapon};

const BEAM_REACH: u32 = 3;
const PHASERS_ALONGSIDE: u32 = 2;
const PHASERS_AT_RANGE: u32 = 1;
const TORPEDO_DAMAGE: u32 = 1;

impl ActionKind {
    /// How many sectors from the ship it works at.
    pub fn reach(self) -> u32 {
        match self {
            Self::Shields => 0,
            Self::Move | Self::Board => 1,
            Self::Phasers | Self::Push | Self::Pull => BEAM_REACH,
            Self::Torpedo => ANY_RANGE,
        }
    }
}

impl Unit<'_> {
    pub fn can_be_boarded(&self) -> bool {
        self.is_enemy() && self.layers == Layers { shields: 0, hull: 1 }
    }
}

impl<'a> Position<'a> {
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
            _ => self.power.check(kind),
        }
    }

    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        self.check_kind(action.kind())?;
        self.target(action).map(drop)
    }

    /// The sector that an action would work on, whatever it costs.
    pub fn target(&self, action: Action) -> Result<Sector, Refusal> {
        let here = self.player().at;
        let Some(direction) = action.direction() else {
            return if self.has_room_for_shield(self.player) { Ok(here) } else { Err(Refusal::ShieldsFull) };
        };
        let reach = action.kind().reach();
        let first = self.first_on_line(here, direction, reach);
        let ship = || first.and_then(|at| self.slot_at(at)).map(|slot| &self.slots[slot]);
        match action {
            Action::Move(_) => match here.toward(direction) {
                to if self.open().contains(to) => Ok(to),
                to if self.black_holes.contains(to) => Err(Refusal::BlackHole),
                to if self.board.contains(to) => Err(Refusal::InTheWay),
                _ => Err(Refusal::Edge),
            },
            Action::Board(_) => {
                first.filter(|_| ship().is_some_and(Unit::can_be_boarded)).ok_or(Refusal::NothingToBoard)
            }
            Action::Push(_) | Action::Pull(_) if first.is_some() => match ship().ok_or(Refusal::NotAShip)? {
                ship if ship.parts().immovable.is_some() => Err(Refusal::Immovable),
                ship if action.kind() == ActionKind::Pull && ship.at.is_adjacent_to(here) => {
                    Err(Refusal::TooCloseToPull)
                }
                ship => Ok(ship.at),
            },
            _ => first.ok_or(Refusal::EmptyLine(reach)),
        }
    }

    /// Every action that is allowed now.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        let kinds = ActionKind::VARIANTS.iter().filter(|&&kind| self.check_kind(kind).is_ok());
        kinds.flat_map(|kind| kind.actions()).filter(|&action| self.target(action).is_ok())
    }

    /// Carries out an action that has passed [`Self::check`].
    pub fn act(&mut self, action: Action, log: &mut impl EventLog) {
        let Ok(to) = self.target(action) else { return };
        let (player, ship, from) = (self.player, self.player().ship.id, self.player().at);
        self.power.spend(action.kind());
        log.note(|| Acted { action });
        let blow = |weapon, damage| Blow { attacker: Some(player), weapon, damage };
        let fired = |weapon| Fired { ship, weapon, from, to };
        match (action, self.slot_at(to)) {
            (Action::Move(_), _) => self.carry(player, to, log),
            (Action::Shields, _) => self.set_shields(player, self.player().layers.shields + 1, log),
            (Action::Phasers(_), _) => {
                log.note(|| fired(Weapon::Phasers));
                let damage = if from.is_adjacent_to(to) { PHASERS_ALONGSIDE } else { PHASERS_AT_RANGE };
                self.strike(to, blow(Weapon::Phasers, damage), log);
            }
            (Action::Torpedo(direction), _) => {
                self.torpedoes = self.torpedoes.saturating_sub(1);
                log.note(|| fired(Weapon::Torpedo));
                self.strike(to, blow(Weapon::Torpedo, TORPEDO_DAMAGE), log);
                match self.slot_at(to) {
                    Some(survivor) => self.shove(survivor, direction, log),
                    None => self.nova(to, log),
                }
            }
            (Action::Push(direction), Some(slot)) => {
                log.note(|| fired(Weapon::Tractor));
                self.shove(slot, direction, log);
            }
            (Action::Pull(direction), Some(slot)) => {
                log.note(|| fired(Weapon::Tractor));
                self.shove(slot, direction.turned(4), log);
            }
            (Action::Board(_), Some(slot)) => self.remove(slot, Cause::Captured, log),
            (Action::Push(_) | Action::Pull(_) | Action::Board(_), None) => {}
        }
    }
}
