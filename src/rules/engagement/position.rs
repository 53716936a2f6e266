//! All that can change in a battle, small enough to copy for every action that a search tries.

use std::hash::{Hash, Hasher};

use super::{ActionKind, Aiming, Bulkheads, Cunning, Deeds, PuzzleGoal};
use crate::rules::{
    BasicAction, Content, Effect, Kit, Layers, MOST_DEVICES, Mission, Parts, Rules, Scene, Sector, SectorSet, Ship,
    Side, Terrain, WeaponHits,
};

/// With those still to arrive.
pub const MOST_UNITS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Presence {
    /// It arrives on this turn.
    Due(u32),
    Here,
    Destroyed,
    Captured,
    Rescued,
}

/// A ship in a position. What no rule changes is read from the ship's own components.
#[derive(Clone, Copy)]
pub struct Unit<'a> {
    pub ship: &'a Ship,
    pub kit: &'a Kit,
    pub presence: Presence,
    pub at: Sector,
    pub layers: Layers,
    pub aim: Option<Aiming>,
    pub adapted: WeaponHits,
    pub is_cloaked: bool,
    pub is_cornered: bool,
    pub bulkheads: Option<Bulkheads>,
    side: Side,
}

impl<'a> Unit<'a> {
    fn new(ship: &'a Ship, presence: Presence) -> Self {
        let adapted = ship.parts.borg_adaptation.as_ref().map(|adaptation| adaptation.weapons).unwrap_or_default();
        Self {
            ship,
            kit: &ship.parts.items,
            presence,
            at: ship.at,
            layers: ship.parts.layers(),
            aim: ship.parts.aim,
            adapted,
            is_cloaked: ship.parts.is_cloaked(),
            is_cornered: ship.parts.flagship.is_some_and(|flagship| flagship.is_cornered),
            bulkheads: ship.parts.bulkheads,
            side: ship.side,
        }
    }

    pub fn parts(&self) -> &'a Parts {
        &self.ship.parts
    }

    pub fn is_here(&self) -> bool {
        matches!(self.presence, Presence::Here)
    }

    pub fn is_enemy(&self) -> bool {
        self.side == Side::Enemy
    }

    pub fn opposes(&self, other: &Self) -> bool {
        self.is_enemy() != other.is_enemy()
    }

    /// Whether it is on the board or still to come.
    pub fn remains(&self) -> bool {
        matches!(self.presence, Presence::Here | Presence::Due(_))
    }

    pub(super) fn is_in_fleet_of(&self, other: &Self) -> bool {
        !self.opposes(other) && self.parts().faction == other.parts().faction
    }

    pub(super) fn hull_lost(&self) -> u32 {
        self.parts().hull.map_or(0, |hull| hull.max.saturating_sub(self.layers.hull))
    }

    pub(super) fn can_cloak(&self) -> bool {
        self.is_here() && !self.is_cloaked && self.parts().cloak.is_some()
    }

    pub(super) fn has_room_for_shield(&self) -> bool {
        self.layers.shields < self.most_shields()
    }

    pub(super) fn most_shields(&self) -> u32 {
        self.parts().shields.map_or(0, |shields| shields.max + Rules::Engagement.spare_shields())
    }
}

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
    obstacles: SectorSet,
    pub(super) holes: SectorSet,
    /// The sectors with a ship on them.
    pub(super) ships: SectorSet,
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
    can_be_stilled: bool,
    /// Whether some ship has a defence besides shields.
    pub(super) has_defences: bool,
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
    pub(super) marked: Option<usize>,
    pub(super) slots: Vec<Unit<'a>>,
}

/// By hand, so that `clone_from` keeps its list and a search allocates nothing.
impl Clone for Position<'_> {
    fn clone(&self) -> Self {
        Self { slots: self.slots.clone(), ..*self }
    }

    fn clone_from(&mut self, other: &Self) {
        *self = Self { slots: std::mem::take(&mut self.slots), ..*other };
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
        slots.sort_by_key(|unit| unit.ship.id);
        let triggers = slots.iter().flat_map(|unit| &unit.kit.triggers);
        let mut effects = triggers.clone().flat_map(|(trigger, _)| &trigger.does.effects);
        let can_be_stilled = effects.any(|effect| matches!(effect, Effect::Still | Effect::Assimilate));
        let has_defence = |unit: &Unit| unit.kit.guards.is_some() || unit.kit.armour > 0 || unit.kit.screens_flagship;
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
            ships: scene.ships.iter().map(|ship| ship.at).collect(),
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
            has_defences: slots.iter().any(has_defence),
            has_marked_prize: engagement.marked_prize.is_some(),
            is_in_war: engagement.is_in_war,
            can_fight_again: engagement.is_in_war && !engagement.is_last_stand,
            cunning: engagement.cunning,
            goal: engagement.goal.as_ref(),
            earlier_deeds: &engagement.deeds,
            player: slots.iter().position(|unit| unit.ship.id == player.id)?,
            marked: slots.iter().position(|unit| unit.parts().marked.is_some()),
            slots,
        };
        scene.terrain.iter().for_each(|feature| position.lay(feature.kind, feature.at));
        if let Some(power) = power {
            power.used.iter().for_each(|&kind| position.count_use(kind));
            power.again.iter().for_each(|&action| position.again |= position.bit_of(action));
            position.stilled = position.bits_of(power.stilled.iter().copied());
            position.stilled_next = position.bits_of(power.stilled_next.iter().copied());
            position.spent = position.bits_of(power.spent.iter().copied().map(ActionKind::Use));
        }
        Some(position).filter(|position| position.slots.len() <= MOST_UNITS)
    }

    pub fn units(&self) -> &[Unit<'a>] {
        &self.slots
    }

    pub fn player(&self) -> &Unit<'a> {
        &self.slots[self.player]
    }

    /// Those on the board.
    pub fn enemies(&self) -> impl Iterator<Item = &Unit<'a>> {
        self.slots.iter().filter(|unit| unit.is_here() && unit.is_enemy())
    }

    pub fn allies(&self) -> impl Iterator<Item = &Unit<'a>> {
        self.slots.iter().filter(|unit| unit.side == Side::Ally && unit.is_here())
    }

    /// The allies that are on the board, or have been taken aboard.
    pub fn wards(&self) -> impl Iterator<Item = &Unit<'a>> {
        self.slots
            .iter()
            .filter(|unit| unit.side == Side::Ally && matches!(unit.presence, Presence::Here | Presence::Rescued))
    }

    /// The first, if there are several.
    pub fn marked(&self) -> Option<&Unit<'a>> {
        self.marked.map(|slot| &self.slots[slot])
    }

    /// Those that are on the board or still to come.
    pub fn marked_left(&self) -> impl Iterator<Item = &Unit<'a>> {
        self.slots.iter().filter(|unit| unit.remains() && unit.parts().marked.is_some())
    }

    pub fn flagship(&self) -> Option<&Unit<'a>> {
        self.enemies().find(|unit| unit.parts().flagship.is_some())
    }

    /// The ships whose arrival marks show: none on the last turn, since they would never come.
    pub fn arriving(&self) -> impl Iterator<Item = &Unit<'a>> {
        let next = if self.mission.is_over_by(self.turn) { 0 } else { self.turn + 1 };
        self.slots.iter().filter(move |unit| matches!(unit.presence, Presence::Due(turn) if turn <= next))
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
        self.ships.contains(at).then(|| self.slots.iter().position(|unit| unit.at == at && unit.is_here()))?
    }

    pub(super) fn unit_at(&self, at: Sector) -> Option<&Unit<'a>> {
        self.slot_at(at).map(|slot| &self.slots[slot])
    }

    pub(super) fn put(&mut self, slot: usize, at: Sector) {
        self.ships.remove(self.slots[slot].at);
        self.ships.insert(at);
        self.slots[slot].at = at;
    }
}

/// Of what the player's actions change, so that a search can tell a position that it has seen.
impl Hash for Position<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let pair = |high: u32, low: u32| u64::from(high) << 32 | u64::from(low);
        // Once the free moves are gone, it no longer matters how many more there have been.
        let others = &self.used[1..BasicAction::COUNT + self.player().kit.devices.len().min(MOST_DEVICES)];
        others
            .chunks(8)
            .for_each(|counts| state.write_u64(counts.iter().fold(0, |word, &count| word << 8 | u64::from(count))));
        state.write_u64(pair(self.resolve, self.power << 16 | self.free_moves()));
        (self.obstacles, self.holes, self.all(Terrain::Mine)).hash(state);
        if self.can_be_stilled {
            state.write_u64(pair(self.most_used.unwrap_or(0).into(), self.stilled_next));
        }
        let kit = self.player().kit;
        if !kit.fittings.is_empty() {
            let towed = self.in_tow.map_or(0, |at| 1 + at.row * SectorSet::WIDTH + at.col) as u8;
            let moves = if kit.second_move_jumps { self.travels.min(2) } else { 0 };
            let small = [self.again, towed, moves << 1 | u8::from(self.has_just_shot), self.reserve as u8];
            state.write_u64(pair(u32::from_le_bytes(small), self.torpedoes));
            (self.lent_shields, self.all(Terrain::Star), self.all(Terrain::Sentry), self.all(Terrain::Buoy))
                .hash(state);
        }
        for unit in &self.slots {
            let presence = match unit.presence {
                Presence::Due(_) => continue,
                Presence::Here => 0,
                Presence::Destroyed => 1,
                Presence::Captured | Presence::Rescued => 2,
            };
            let aim = unit.aim.map_or(0, |aim| 1 + aim.direction as u32);
            let is_overloaded = unit.bulkheads.is_some_and(|part| part.is_overloaded);
            let small =
                [presence, unit.at.row as u32, unit.at.col as u32, aim, unit.is_cloaked.into(), is_overloaded.into()];
            let adapted = unit.adapted.phasers << 16 ^ unit.adapted.torpedo;
            state.write_u64(pair(small.into_iter().fold(0, |word, part| word << 4 | part), adapted));
            state.write_u64(pair(unit.layers.shields, unit.layers.hull));
        }
    }
}
