//! All that can change in a battle, small enough to copy for every action that a search tries.

use std::rc::Rc;

use super::slots::{MOST_UNITS, Roles, SlotSet};
use super::{ActionKind, Capability, Cunning, Deeds, Presence, PuzzleGoal, Unit};
use crate::rules::{BasicAction, Content, Effect, MOST_DEVICES, Mission, Scene, Sector, SectorSet, Terrain};

/// Methods name a ship by its slot: its place in [`Self::units`], which is in id order.
pub struct Position<'a> {
    pub content: &'static Content,
    pub mission: &'a Mission,
    pub turn: u32,
    pub resolve: u32,
    pub power: u32,
    pub full_power: u32,
    /// How much more power there will be next turn.
    pub(super) reserve: u32,
    pub torpedoes: u32,
    pub in_tow: Option<Sector>,
    /// The colonies that have one.
    pub lent_shields: SectorSet,
    pub board: SectorSet,
    pub(super) terrain: [SectorSet; Terrain::COUNT],
    /// The solid terrain, and the terrain that swallows.
    pub(super) obstacles: SectorSet,
    pub(super) holes: SectorSet,
    /// The sectors with a ship on them.
    pub(super) ships: SectorSet,
    /// The slot of the ship on each of those, by [`SectorSet::index`].
    occupants: [u8; SectorSet::CAPACITY],
    /// The ships by their [`Presence`]. Those that are taken are the captured and the rescued.
    pub(super) here: SlotSet,
    pub(super) due: SlotSet,
    pub(super) destroyed: SlotSet,
    pub(super) taken: SlotSet,
    pub(super) roles: Roles,
    /// The player's, in the order of [`Self::kinds`].
    pub(super) capabilities: Rc<[Capability<'a>]>,
    /// How often each action has been taken this turn: the basic ones, and then those of items.
    pub(super) used: [u8; BasicAction::COUNT + MOST_DEVICES],
    /// How many of those actions could have been a free move.
    pub(super) travels: u8,
    /// A bit for each of those counts whose action works once more this turn.
    pub(super) again: u8,
    /// Whether the last action was a shot.
    pub(super) has_just_shot: bool,
    /// A bit for each [`Occasion`] that some ship has a trigger for.
    pub(super) awaited: u32,
    /// A bit for each of the counts whose action is stilled this turn, will be next turn, and is spent for good.
    pub(super) stilled: u32,
    pub(super) stilled_next: u32,
    pub(super) spent: u32,
    /// Which of the counts is highest, the later of equals. Moves and gifts are left out.
    pub(super) most_used: Option<u8>,
    /// Whether some ship could still one of the player's systems.
    pub(super) can_be_stilled: bool,
    /// Whether the marked ship has been boarded, and so is no longer among the units.
    pub(super) has_marked_prize: bool,
    pub(super) is_in_war: bool,
    /// Whether the game goes on if the objective fails.
    pub(super) can_fight_again: bool,
    pub(super) cunning: Option<Cunning>,
    pub goal: Option<&'a PuzzleGoal>,
    /// Up to the moment that the position was read from its scene.
    pub(super) earlier_deeds: &'a Deeds,
    pub(super) player: usize,
    pub(super) slots: Vec<Unit<'a>>,
}

/// By hand, so that `clone_from` keeps its list and a search allocates nothing.
impl Clone for Position<'_> {
    fn clone(&self) -> Self {
        Self { slots: self.slots.clone(), capabilities: self.capabilities.clone(), ..*self }
    }

    fn clone_from(&mut self, other: &Self) {
        let (slots, capabilities) = (std::mem::take(&mut self.slots), other.capabilities.clone());
        *self = Self { slots, capabilities, ..*other };
        self.slots.clear();
        self.slots.extend_from_slice(&other.slots);
    }
}

impl<'a> Position<'a> {
    /// `None` in another game, and once the player's ship is lost.
    pub fn of(scene: &'a Scene) -> Option<Self> {
        let (engagement, player) = (scene.engagement.as_ref()?, scene.player()?);
        let due = scene.mission.reinforcements.iter().map(|wave| Unit::new(&wave.ship, Presence::Due(wave.turn)));
        let mut slots: Vec<_> = scene.ships.iter().map(|ship| Unit::new(ship, Presence::Here)).chain(due).collect();
        if slots.len() > MOST_UNITS {
            return None;
        }
        slots.sort_by_key(|unit| unit.ship.id);
        let triggers = slots.iter().flat_map(|unit| &unit.kit.triggers);
        let mut effects = triggers.clone().flat_map(|(trigger, _)| &trigger.does.effects);
        let can_be_stilled = effects.any(|effect| matches!(effect, Effect::Still | Effect::Assimilate));
        let power = player.parts.power.as_ref();
        let mut position = Self {
            content: scene.content,
            mission: &scene.mission,
            turn: scene.turn.number,
            resolve: engagement.resolve,
            power: power.map_or(0, |power| power.now),
            full_power: power.map_or(0, |power| power.max),
            reserve: power.map_or(0, |power| power.reserve),
            in_tow: player.parts.towing.map(|towing| towing.0),
            lent_shields: player.parts.lent_shields.iter().flat_map(|lent| &lent.0).copied().collect(),
            torpedoes: player.parts.torpedoes_left(),
            board: scene.bounds().sectors().collect(),
            terrain: Default::default(),
            obstacles: SectorSet::default(),
            holes: SectorSet::default(),
            ships: SectorSet::default(),
            occupants: [0; SectorSet::CAPACITY],
            here: SlotSet::default(),
            due: SlotSet::default(),
            destroyed: SlotSet::default(),
            taken: SlotSet::default(),
            roles: Roles::of(&slots),
            capabilities: Capability::all_of(&player.parts, &scene.content.battle).collect(),
            used: Default::default(),
            travels: 0,
            again: 0,
            has_just_shot: false,
            awaited: triggers.fold(0, |bits, (trigger, _)| bits | 1 << trigger.when as u32),
            stilled: 0,
            stilled_next: 0,
            spent: 0,
            most_used: None,
            can_be_stilled,
            has_marked_prize: engagement.marked_prize.is_some(),
            is_in_war: engagement.is_in_war,
            can_fight_again: engagement.is_in_war && !engagement.is_last_stand,
            cunning: engagement.cunning,
            goal: engagement.goal.as_ref(),
            earlier_deeds: &engagement.deeds,
            player: slots.iter().position(|unit| unit.ship.id == player.id)?,
            slots,
        };
        (0..position.slots.len()).for_each(|slot| position.set_presence(slot, position.slots[slot].presence));
        scene.terrain.iter().for_each(|feature| position.lay(feature.kind, feature.at));
        if let Some(power) = power {
            for &kind in &power.used {
                if let Some(capability) = position.capability(kind) {
                    position.count_use(&capability);
                }
            }
            power.again.iter().for_each(|&action| position.again |= position.bit_of(action));
            position.stilled = position.bits_of(power.stilled.iter().copied());
            position.stilled_next = position.bits_of(power.stilled_next.iter().copied());
            position.spent = position.bits_of(power.spent.iter().copied().map(ActionKind::Use));
        }
        Some(position)
    }

    pub fn units(&self) -> &[Unit<'a>] {
        &self.slots
    }

    pub fn player(&self) -> &Unit<'a> {
        &self.slots[self.player]
    }

    pub(super) fn units_in(&self, slots: SlotSet) -> impl Iterator<Item = &Unit<'a>> {
        slots.iter().map(|slot| &self.slots[slot])
    }

    /// Those that are on the board or still to come.
    pub(super) fn remaining(&self) -> SlotSet {
        self.here | self.due
    }

    /// Those on the board.
    pub fn enemies(&self) -> impl Iterator<Item = &Unit<'a>> {
        self.units_in(self.roles.enemies & self.here)
    }

    /// Those that are on the board or still to come.
    pub fn enemies_left(&self) -> impl Iterator<Item = &Unit<'a>> {
        self.units_in(self.roles.enemies & self.remaining())
    }

    pub fn allies(&self) -> impl Iterator<Item = &Unit<'a>> {
        self.units_in(self.roles.allies & self.here)
    }

    /// The allies that are on the board, or have been taken aboard.
    pub fn wards(&self) -> impl Iterator<Item = &Unit<'a>> {
        self.units_in(self.roles.allies & (self.here | self.taken))
    }

    /// The first, if there are several.
    pub fn marked(&self) -> Option<&Unit<'a>> {
        self.units_in(self.roles.marked).next()
    }

    /// Those that are on the board or still to come.
    pub fn marked_left(&self) -> impl Iterator<Item = &Unit<'a>> {
        self.units_in(self.roles.marked & self.remaining())
    }

    pub fn flagship(&self) -> Option<&Unit<'a>> {
        self.enemies().find(|unit| unit.parts().flagship.is_some())
    }

    /// The ships whose arrival marks show: none on the last turn, since they would never come.
    pub fn arriving(&self) -> impl Iterator<Item = &Unit<'a>> {
        let next = if self.mission.is_over_by(self.turn) { 0 } else { self.turn + 1 };
        self.units_in(self.due).filter(move |unit| matches!(unit.presence, Presence::Due(turn) if turn <= next))
    }

    pub fn all(&self, kind: Terrain) -> SectorSet {
        self.terrain[kind as usize]
    }

    pub fn terrain_at(&self, at: Sector) -> Option<Terrain> {
        let index = self.terrain.iter().position(|sectors| sectors.contains(at))?;
        Some(<Terrain as strum::VariantArray>::VARIANTS[index])
    }

    pub(super) fn lay(&mut self, kind: Terrain, at: Sector) {
        self.terrain[kind as usize].insert(at);
        if kind.properties().is_solid {
            self.obstacles.insert(at);
        }
        if kind.properties().swallows {
            self.holes.insert(at);
        }
    }

    pub(super) fn clear(&mut self, kind: Terrain, at: Sector) {
        for sectors in [&mut self.terrain[kind as usize], &mut self.obstacles, &mut self.holes] {
            sectors.remove(at);
        }
    }

    pub fn solid(&self) -> SectorSet {
        self.ships | self.obstacles
    }

    /// Where a ship can go by choice.
    pub fn open(&self) -> SectorSet {
        self.board - self.solid() - self.holes
    }

    pub(super) fn slot_at(&self, at: Sector) -> Option<usize> {
        SectorSet::index(at).filter(|_| self.ships.contains(at)).map(|index| self.occupants[index].into())
    }

    pub(super) fn unit_at(&self, at: Sector) -> Option<&Unit<'a>> {
        self.slot_at(at).map(|slot| &self.slots[slot])
    }

    pub(super) fn put(&mut self, slot: usize, at: Sector) {
        self.ships.remove(self.slots[slot].at);
        self.occupy(slot, at);
    }

    /// The ship's last sector is left as it is.
    pub(super) fn occupy(&mut self, slot: usize, at: Sector) {
        self.slots[slot].at = at;
        self.ships.insert(at);
        if let Some(index) = SectorSet::index(at) {
            self.occupants[index] = slot as u8;
        }
    }

    pub(super) fn set_presence(&mut self, slot: usize, presence: Presence) {
        self.slots[slot].presence = presence;
        let at = self.slots[slot].at;
        if presence == Presence::Here {
            self.occupy(slot, at);
        } else if self.here.contains(slot) {
            self.ships.remove(at);
        }
        self.here.set(slot, presence == Presence::Here);
        self.due.set(slot, matches!(presence, Presence::Due(_)));
        self.destroyed.set(slot, presence == Presence::Destroyed);
        self.taken.set(slot, matches!(presence, Presence::Captured | Presence::Rescued));
    }
}
