//! The phases in which shots are fired, in Skirmish and Duel.

use std::ops::RangeBounds;

use bevy::ecs::prelude::*;
use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;

use super::damage::{self, Defence, Layers};
use super::engine::Desk;
use super::event::Journal;
use super::firing::{FireOrder, Initiative, Moment, choose_target};
use super::{
    Beam, BorgAdaptation, Cause, Cloak, Dice, Event, FirstStrike, Harm, Hull, Invulnerable, Order, Prompt,
    QuantumTorpedo, Sector, Shields, ShipId, Side, Tactic, Weapon,
};

pub(super) fn first_strike(mut fleet: Fleet, mut journal: ResMut<Journal>) {
    fleet.enemies_fire(..=Moment::BeforePlayer, &mut journal);
}

pub(super) fn player_torpedo(mut fleet: Fleet, mut desk: Desk) {
    let Some(player) = fleet.player().filter(|player| player.has_torpedo) else { return };
    if let Some(Order::Torpedo(at)) =
        desk.order_to_attack(Prompt::Torpedo, || !fleet.enemies_beside(&[player]).is_empty())
        && let Some(target) = fleet.at(at)
    {
        fleet.fire_torpedo(player, target, &mut desk.journal);
    }
}

pub(super) fn player_beam(mut fleet: Fleet, mut desk: Desk) {
    let Some(player) = fleet.player().filter(|player| player.beam.is_some()) else { return };
    if let Some(Order::Phasers(at)) =
        desk.order_to_attack(Prompt::Phasers, || !fleet.enemies_beside(&[player]).is_empty())
        && let Some(target) = fleet.at(at)
    {
        fleet.fire_beam(player, target, &mut desk.journal);
        fleet.clear_if_wrecked(target, &mut desk.journal);
    }
}

pub(super) fn return_fire(mut fleet: Fleet, mut journal: ResMut<Journal>) {
    fleet.enemies_fire(Moment::EarlyReturn.., &mut journal);
}

/// Duel's attack: every shot lands before any wreck is cleared, so both ships can be lost.
pub(super) fn exchange_fire(mut fleet: Fleet, mut desk: Desk) {
    let Some(player) = fleet.player() else { return };
    let foes = fleet.enemies_beside(&[player]);
    if foes.is_empty() {
        desk.flow.order = None;
        return;
    }
    let Some(order) = desk.order_for(Prompt::Fire) else { return };
    if let Order::Fire(direction) = order {
        let toward = player.at.toward(direction);
        match fleet.at(toward) {
            Some(target) => fleet.fire_beam(player, target, &mut desk.journal),
            None => desk.journal.tell(Event::Missed { attacker: player.id, weapon: Weapon::Phasers, toward }),
        }
    }
    for &foe in &foes {
        fleet.fire_beam(foe, player, &mut desk.journal);
    }
    for ship in foes.into_iter().chain([player]) {
        fleet.clear_if_wrecked(ship, &mut desk.journal);
    }
}

/// The parts of a ship that stay the same while shots are exchanged.
#[derive(Clone, Copy)]
pub(super) struct Gunner {
    pub entity: Entity,
    pub id: ShipId,
    pub side: Side,
    pub at: Sector,
    beam: Option<Beam>,
    has_torpedo: bool,
    initiative: Initiative,
    tactic: Tactic,
}

#[derive(QueryData)]
pub(super) struct Arms {
    entity: Entity,
    id: &'static ShipId,
    side: &'static Side,
    at: &'static Sector,
    beam: Option<&'static Beam>,
    tactic: Option<&'static Tactic>,
    has_torpedo: Has<QuantumTorpedo>,
    has_cloak: Has<Cloak>,
    has_first_strike: Has<FirstStrike>,
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Defences {
    hull: &'static mut Hull,
    shields: Option<&'static mut Shields>,
    adaptation: Option<&'static mut BorgAdaptation>,
    invulnerable: Has<Invulnerable>,
}

#[derive(SystemParam)]
pub(super) struct Fleet<'w, 's> {
    arms: Query<'w, 's, Arms>,
    defences: Query<'w, 's, Defences>,
    dice: ResMut<'w, Dice>,
    pub commands: Commands<'w, 's>,
}

impl Fleet<'_, '_> {
    pub fn all(&self) -> impl Iterator<Item = Gunner> {
        self.arms.iter().map(Self::gunner)
    }

    fn gunner(ship: ArmsItem) -> Gunner {
        Gunner {
            entity: ship.entity,
            id: *ship.id,
            side: *ship.side,
            at: *ship.at,
            beam: ship.beam.copied(),
            has_torpedo: ship.has_torpedo,
            initiative: Initiative { has_first_strike: ship.has_first_strike, has_cloak: ship.has_cloak },
            tactic: ship.tactic.copied().unwrap_or_default(),
        }
    }

    pub fn player(&self) -> Option<Gunner> {
        self.arms.iter().find(|ship| *ship.side == Side::Player).map(Self::gunner)
    }

    pub fn at(&self, at: Sector) -> Option<Gunner> {
        self.all().find(|ship| ship.at == at)
    }

    /// In id order.
    fn enemies_beside(&self, targets: &[Gunner]) -> Vec<Gunner> {
        let is_beside = |at: Sector| targets.iter().any(|target| target.at.is_adjacent_to(at));
        let mut ships: Vec<_> = self
            .arms
            .iter()
            .filter(|ship| *ship.side == Side::Enemy && is_beside(*ship.at))
            .map(Self::gunner)
            .collect();
        ships.sort_unstable_by_key(|ship| ship.id);
        ships
    }

    fn is_afloat(&self, ship: Gunner) -> bool {
        self.defences.get(ship.entity).is_ok_and(|ship| ship.hull.now > 0)
    }

    /// Each enemy whose moment this is fires on a ship of the player's side next to it.
    fn enemies_fire(&mut self, moments: impl RangeBounds<Moment>, journal: &mut Journal) {
        let friends = self.arms.iter().filter(|ship| *ship.side != Side::Enemy);
        let mut targets: Vec<_> = friends.map(Self::gunner).collect();
        targets.sort_unstable_by_key(|ship| ship.id);
        let player = targets.iter().find(|ship| ship.side == Side::Player).map(|ship| ship.initiative);
        let moment = |enemy: &Gunner| FireOrder::InTurn.moment(enemy.initiative, player.unwrap_or_default());
        let mut enemies = self.enemies_beside(&targets);
        enemies.retain(|enemy| moments.contains(&moment(enemy)));
        enemies.sort_by_key(moment);
        for enemy in enemies {
            let in_reach =
                targets.iter().filter(|target| target.at.is_adjacent_to(enemy.at) && self.is_afloat(**target));
            let Some(target) = choose_target(enemy.tactic, in_reach.map(|&target| (target.side, target))) else {
                continue;
            };
            if enemy.has_torpedo {
                self.fire_torpedo(enemy, target, journal);
            }
            self.fire_beam(enemy, target, journal);
            self.clear_if_wrecked(target, journal);
        }
    }

    fn fire_torpedo(&mut self, attacker: Gunner, target: Gunner, journal: &mut Journal) {
        self.strike(attacker, target, Weapon::QuantumTorpedo, None, damage::torpedo_loss, journal);
    }

    fn fire_beam(&mut self, attacker: Gunner, target: Gunner, journal: &mut Journal) {
        let (Some(beam), Ok(defences)) = (attacker.beam, self.defences.get_mut(target.entity)) else { return };
        let rolled = self.dice.roll(beam.damage);
        let defence = Defence { adaptation: defences.adaptation.as_ref().map(|adaptation| adaptation.to(attacker.id)) };
        if let Some(mut adaptation) = defences.adaptation {
            adaptation.count_hit(attacker.id);
        }
        let loss = |layers| damage::beam_loss(beam.kind, defence.dealt(rolled), layers);
        self.strike(attacker, target, beam.kind.weapon(), Some(rolled), loss, journal);
    }

    pub fn fire_cannon(&mut self, attacker: Gunner, target: Gunner, journal: &mut Journal) {
        self.strike(attacker, target, Weapon::PhotonicCannon, None, |everything| everything, journal);
        self.clear_if_wrecked(target, journal);
    }

    fn strike(
        &mut self,
        attacker: Gunner,
        target: Gunner,
        weapon: Weapon,
        rolled: Option<u32>,
        loss: impl Fn(Layers) -> Layers,
        journal: &mut Journal,
    ) {
        let Ok(mut defences) = self.defences.get_mut(target.entity) else { return };
        let layers =
            Layers { shields: defences.shields.as_ref().map_or(0, |shields| shields.now), hull: defences.hull.now };
        let loss = if defences.invulnerable { Layers::default() } else { loss(layers) };
        defences.hull.now -= loss.hull;
        if let Some(shields) = &mut defences.shields {
            shields.now -= loss.shields;
        }
        let harm = Harm::Layers { rolled, to_shields: loss.shields, to_hull: loss.hull };
        journal.tell(Event::Hit { attacker: Some(attacker.id), target: target.id, at: target.at, weapon, harm });
    }

    fn clear_if_wrecked(&mut self, ship: Gunner, journal: &mut Journal) {
        if !self.is_afloat(ship) {
            self.commands.entity(ship.entity).despawn();
            journal.tell(Event::Destroyed { ship: ship.id, at: ship.at, cause: Cause::Weapon });
        }
    }
}
