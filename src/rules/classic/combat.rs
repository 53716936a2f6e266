//! The phases in which shots are fired, in Skirmish and Duel.

use std::ops::RangeBounds;

use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;
use bevy_ecs::system::SystemParam;

use super::defence::{Defence, torpedo_loss};
use super::firing::{Initiative, Moment, choose_target};
use crate::rules::{
    Beam, BorgAdaptation, Cause, Cloak, Dice, Event, EventBuffer, FireOrder, FirstStrike, Harm, Hull, Invulnerable,
    Layers, Order, PhaseContext, Prompt, QuantumTorpedo, Sector, Shields, ShipId, Side, Tactic, Weapon, beam_loss,
};

pub(in crate::rules) fn first_strike(mut combat: Combat, mut events: ResMut<EventBuffer>) {
    combat.enemies_fire(..=Moment::BeforePlayer, &mut events);
}

pub(in crate::rules) fn player_torpedo(mut combat: Combat, mut context: PhaseContext) {
    let Some(player) = combat.player().filter(|player| player.has_torpedo) else { return };
    if let Some(Order::Torpedo(at)) = context.order_to_attack(Prompt::Torpedo, || combat.has_enemy_beside(player))
        && let Some(target) = combat.at(at)
    {
        combat.fire_torpedo(player, target, &mut context.events);
    }
}

pub(in crate::rules) fn player_beam(mut combat: Combat, mut context: PhaseContext) {
    let Some(player) = combat.player().filter(|player| player.beam.is_some()) else { return };
    if let Some(Order::Phasers(at)) = context.order_to_attack(Prompt::Phasers, || combat.has_enemy_beside(player))
        && let Some(target) = combat.at(at)
    {
        combat.fire_beam(player, target, &mut context.events);
        combat.clear_if_wrecked(target, &mut context.events);
    }
}

pub(in crate::rules) fn return_fire(mut combat: Combat, mut events: ResMut<EventBuffer>) {
    combat.enemies_fire(Moment::EarlyReturn.., &mut events);
}

/// Duel's attack: every shot lands before any wreck is cleared, so both ships can be lost.
pub(in crate::rules) fn exchange_fire(mut combat: Combat, mut context: PhaseContext) {
    let Some(player) = combat.player() else { return };
    let mut foes = combat.in_id_order();
    foes.retain(|ship| ship.side == Side::Enemy && ship.at.is_adjacent_to(player.at));
    if foes.is_empty() {
        context.state.order = None;
        return;
    }
    let Some(order) = context.order_for(Prompt::Fire) else { return };
    if let Order::Fire(direction) = order {
        let toward = player.at.toward(direction);
        match combat.at(toward) {
            Some(target) => combat.fire_beam(player, target, &mut context.events),
            None => context.events.push(Event::Missed { attacker: player.id, weapon: Weapon::Phasers, toward }),
        }
    }
    for &foe in &foes {
        combat.fire_beam(foe, player, &mut context.events);
    }
    for ship in foes.into_iter().chain([player]) {
        combat.clear_if_wrecked(ship, &mut context.events);
    }
}

/// The parts of a ship that stay the same while shots are exchanged.
#[derive(Clone, Copy)]
pub(in crate::rules) struct Combatant {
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
pub(in crate::rules) struct CombatantQuery {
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
pub(in crate::rules) struct DefenceQuery {
    hull: &'static mut Hull,
    shields: Option<&'static mut Shields>,
    adaptation: Option<&'static mut BorgAdaptation>,
    invulnerable: Has<Invulnerable>,
}

#[derive(SystemParam)]
pub(in crate::rules) struct Combat<'w, 's> {
    combatants: Query<'w, 's, CombatantQuery>,
    defences: Query<'w, 's, DefenceQuery>,
    dice: ResMut<'w, Dice>,
    pub commands: Commands<'w, 's>,
}

impl Combat<'_, '_> {
    pub fn all(&self) -> impl Iterator<Item = Combatant> {
        self.combatants.iter().map(Self::combatant)
    }

    fn combatant(ship: CombatantQueryItem) -> Combatant {
        Combatant {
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

    pub fn player(&self) -> Option<Combatant> {
        self.combatants.iter().find(|ship| *ship.side == Side::Player).map(Self::combatant)
    }

    pub fn at(&self, at: Sector) -> Option<Combatant> {
        self.all().find(|ship| ship.at == at)
    }

    fn has_enemy_beside(&self, target: Combatant) -> bool {
        self.combatants.iter().any(|ship| *ship.side == Side::Enemy && ship.at.is_adjacent_to(target.at))
    }

    fn in_id_order(&self) -> Vec<Combatant> {
        let mut ships: Vec<_> = self.all().collect();
        ships.sort_unstable_by_key(|ship| ship.id);
        ships
    }

    fn is_afloat(&self, ship: Combatant) -> bool {
        self.defences.get(ship.entity).is_ok_and(|ship| ship.hull.now > 0)
    }

    /// Each enemy whose moment this is fires on a ship of the player's side next to it.
    fn enemies_fire(&mut self, moments: impl RangeBounds<Moment>, events: &mut EventBuffer) {
        let mut enemies = self.in_id_order();
        let targets: Vec<_> = enemies.extract_if(.., |ship| ship.side != Side::Enemy).collect();
        let player = targets.iter().find(|ship| ship.side == Side::Player).map(|ship| ship.initiative);
        let moment = |enemy: &Combatant| FireOrder::InTurn.moment(enemy.initiative, player.unwrap_or_default());
        let has_target = |enemy: &Combatant| targets.iter().any(|target| target.at.is_adjacent_to(enemy.at));
        enemies.retain(|enemy| has_target(enemy) && moments.contains(&moment(enemy)));
        enemies.sort_by_key(moment);
        for enemy in enemies {
            let in_reach =
                targets.iter().filter(|target| target.at.is_adjacent_to(enemy.at) && self.is_afloat(**target));
            let Some(target) = choose_target(enemy.tactic, in_reach.map(|&target| (target.side, target))) else {
                continue;
            };
            if enemy.has_torpedo {
                self.fire_torpedo(enemy, target, events);
            }
            self.fire_beam(enemy, target, events);
            self.clear_if_wrecked(target, events);
        }
    }

    fn fire_torpedo(&mut self, attacker: Combatant, target: Combatant, events: &mut EventBuffer) {
        self.strike(attacker, target, Weapon::QuantumTorpedo, None, torpedo_loss, events);
    }

    fn fire_beam(&mut self, attacker: Combatant, target: Combatant, events: &mut EventBuffer) {
        let (Some(beam), Ok(defences)) = (attacker.beam, self.defences.get_mut(target.entity)) else { return };
        let rolled = self.dice.roll(beam.damage);
        let defence = Defence { adaptation: defences.adaptation.as_ref().map(|adaptation| adaptation.to(attacker.id)) };
        if let Some(mut adaptation) = defences.adaptation {
            adaptation.count_hit(attacker.id);
        }
        let loss = |layers| beam_loss(beam.kind, defence.dealt(rolled), layers);
        self.strike(attacker, target, beam.kind.weapon(), Some(rolled), loss, events);
    }

    pub fn fire_cannon(&mut self, attacker: Combatant, target: Combatant, events: &mut EventBuffer) {
        self.strike(attacker, target, Weapon::PhotonicCannon, None, |everything| everything, events);
        self.clear_if_wrecked(target, events);
    }

    fn strike(
        &mut self,
        attacker: Combatant,
        target: Combatant,
        weapon: Weapon,
        rolled: Option<u32>,
        loss: impl Fn(Layers) -> Layers,
        events: &mut EventBuffer,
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
        events.push(Event::Hit { attacker: Some(attacker.id), target: target.id, at: target.at, weapon, harm });
    }

    fn clear_if_wrecked(&mut self, ship: Combatant, events: &mut EventBuffer) {
        if !self.is_afloat(ship) {
            self.commands.entity(ship.entity).despawn();
            events.push(Event::Destroyed { ship: ship.id, at: ship.at, cause: Cause::Weapon });
        }
    }
}
