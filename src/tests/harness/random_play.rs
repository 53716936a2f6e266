//! A captain who plays at random, with every kind of order and, if allowed, every cheat.

use super::Game;
use crate::record::Record;
use crate::rules::engagement::{Action, ActionKind, EngagementOrder, Position};
use crate::rules::patrol::{Course, PatrolOrder, ShipSystem, Stardates};
use crate::rules::war::{MapPosition, WarOrder};
use crate::rules::{Aim, Cheat, Dice, Direction, Order, Prompt, Rules, Scene, Sector, check};

impl Game {
    pub fn cheating(self) -> Self {
        Self { may_cheat: true, ..self }
    }

    /// Gives this many orders, or fewer if the game ends.
    pub fn played(mut self, orders: usize) -> Self {
        for _ in 0..orders {
            let Some(order) = self.choose() else { break };
            self.order(order);
        }
        self
    }

    pub fn finished(self) -> Record {
        let mut game = self.played(400);
        if game.record.outcome().is_none() {
            game.order(Order::Quit);
        }
        game.record
    }

    pub fn choose(&mut self) -> Option<Order> {
        let scene = self.record.scene();
        scene.turn.awaiting?;
        let dice = &mut self.captain_dice;
        let mut orders = if self.may_cheat && dice.chance(0.08) { cheats(scene, dice) } else { honest(scene, dice) };
        orders.retain(|&order| check(scene, order).is_ok());
        let idle = match scene.turn.awaiting? {
            Prompt::Cheat => Order::LeaveHiddenMenu,
            Prompt::Action | Prompt::Manoeuvre => EngagementOrder::End.into(),
            Prompt::Course => WarOrder::Wait.into(),
            _ => Order::Pass,
        };
        Some(dice.pick(&orders).unwrap_or(idle))
    }
}

fn anywhere(scene: &Scene, dice: &mut Dice) -> Sector {
    let bounds = scene.bounds();
    Sector::new(dice.between(bounds.first, bounds.last), dice.between(bounds.first, bounds.last))
}

fn cheats(scene: &Scene, dice: &mut Dice) -> Vec<Order> {
    let cannon = scene.enemies().next().map(|enemy| Cheat::Cannon(Aim::Ship(enemy.id)));
    let cheats = [Cheat::Invulnerable, Cheat::Sensors, Cheat::Debug, Cheat::Slipstream(anywhere(scene, dice))];
    cheats.into_iter().chain(cannon).map(Order::Cheat).chain([Order::Debug, Order::OpenHiddenMenu]).collect()
}

fn honest(scene: &Scene, dice: &mut Dice) -> Vec<Order> {
    let player = scene.player().unwrap();
    if let Some((position, prompt)) = MapPosition::of(scene).zip(scene.turn.awaiting) {
        // Empty space would crowd out everything else.
        let is_wanted = |order: &WarOrder| !matches!(*order, WarOrder::Warp(at) | WarOrder::Decoy(at) if !position.is_worthwhile(at) && dice.chance(0.85));
        return position.orders(prompt).into_iter().filter(is_wanted).map(Order::from).collect();
    }
    if let Some(position) = Position::of(scene) {
        let undo = dice.chance(0.5).then_some(EngagementOrder::Undo.into());
        // Moves would crowd out everything else.
        let may_move = dice.chance(0.3);
        if let Some(unit) = position.without_orders().next() {
            return position.manoeuvres(unit).into_iter().map(Order::Manoeuvre).collect();
        }
        let is_wanted = |action: &Action| action.kind() != ActionKind::Move || may_move;
        return position.actions().filter(is_wanted).map(Order::from).chain(undo).collect();
    }
    if scene.galaxy.rules != Rules::Patrol {
        let is_worth_it = |direction: &Direction| {
            scene.turn.awaiting == Some(Prompt::Move)
                || scene.ship_at(player.at.toward(*direction)).is_some()
                || dice.chance(0.03)
        };
        let directions = Direction::ALL.into_iter().filter(is_worth_it);
        return directions.map(|direction| Order::toward(direction, player.at, scene.turn.awaiting)).collect();
    }
    // Just enough care for the game to last: shields up, and no fight begun from a dock.
    let (parts, is_docked) = (&player.parts, player.parts.docked.is_some());
    if !is_docked && scene.works(ShipSystem::Shields) && parts.energy_in_shields() < parts.total_energy() / 4.0 {
        return vec![Order::Patrol(PatrolOrder::Shields(parts.total_energy() / 2.0))];
    }
    let orders = [
        PatrolOrder::Torpedo(Course(dice.amount([1.0, 9.0]))),
        PatrolOrder::TorpedoAt(anywhere(scene, dice)),
        PatrolOrder::Phasers(dice.amount([0.0, 900.0])),
        PatrolOrder::Impulse(anywhere(scene, dice)),
        PatrolOrder::Repair(Stardates::new(dice.amount([0.01, 0.5]))),
    ];
    let dock = scene.ships_here().all(|ship| ship.id == player.id).then_some(PatrolOrder::Dock);
    let warp = scene.enemies().next().and_then(|klingon| klingon.parts.quadrant).filter(|_| !is_docked);
    orders.into_iter().chain(dock).chain(warp.map(PatrolOrder::Warp)).map(Order::Patrol).collect()
}
