//! Whether a Patrol order may be carried out. Each order's reasons are tried in a fixed sequence.

use super::ship::works;
use super::{Course, PatrolOrder, PatrolRefusal, ShipSystem, TUNING, navigation};
use crate::rules::{Bounds, MAX_STAT, Order, Prompt, Quadrant, Refusal, Scene, Sector, Ship, Side, Terrain};

pub(super) fn check(scene: &Scene, ship: &Ship, _: Prompt, order: Order) -> Result<(), Refusal> {
    let Order::Patrol(order) = order else { return Err(Refusal::WrongGame) };
    check_command(scene, ship, order)
}

fn check_command(scene: &Scene, ship: &Ship, order: PatrolOrder) -> Result<(), Refusal> {
    let here = scene.quadrant().ok_or(Refusal::WrongGame)?;
    match order {
        PatrolOrder::Torpedo(course) => check_tubes(ship).and(check_course(course)),
        PatrolOrder::TorpedoAt(at) => {
            check_tubes(ship)?;
            require(Bounds::PATROL.contains(at), PatrolRefusal::OffQuadrant)?;
            require(at != ship.at, Refusal::OwnShip)
        }
        PatrolOrder::Phasers(energy) => {
            let has_target = scene.ships_here().any(|other| other.side == Side::Enemy);
            require(has_target, PatrolRefusal::NoKlingons)?;
            check_phasers(ship, energy)
        }
        PatrolOrder::Shields(energy) => {
            require(ship.parts.docked.is_none(), PatrolRefusal::ShieldsWhileDocked)?;
            check_works(ship, ShipSystem::Shields)?;
            let most = ship.parts.total_energy();
            require((0.0..=most).contains(&energy), PatrolRefusal::BadShieldEnergy { most })
        }
        PatrolOrder::Impulse(to) => check_impulse(scene, ship, to),
        PatrolOrder::Warp(to) => check_warp(scene, ship, here, to),
        PatrolOrder::Move { course, warp } => {
            check_course(course)?;
            check_number(warp)?;
            require(warp > 0.0, PatrolRefusal::BadWarpFactor)?;
            check_command(scene, ship, order.resolved(here, ship.at))
        }
        PatrolOrder::Dock => {
            let mut bases = scene.terrain_here().filter(|feature| feature.kind == Terrain::Starbase);
            require(bases.any(|base| base.at.is_adjacent_to(ship.at)), PatrolRefusal::NoStarbase)
        }
        PatrolOrder::Repair(time) => {
            let longest = TUNING.time.longest_stop;
            require(time.0 > 0.0 && time.0 <= longest, PatrolRefusal::BadRepairTime(longest))
        }
    }
}

fn require(condition: bool, otherwise: impl Into<Refusal>) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise.into()) }
}

fn check_works(ship: &Ship, system: ShipSystem) -> Result<(), Refusal> {
    require(works(ship, system), PatrolRefusal::Damaged(system))
}

fn check_number(number: f64) -> Result<(), Refusal> {
    require(number.abs() <= f64::from(MAX_STAT), PatrolRefusal::BadNumber)
}

fn check_course(course: Course) -> Result<(), Refusal> {
    require((1.0..=9.0).contains(&course.0), PatrolRefusal::BadCourse)
}

fn check_energy(ship: &Ship, needed: f64) -> Result<(), Refusal> {
    let free = ship.parts.free_energy();
    require(needed <= free, PatrolRefusal::NotEnoughEnergy { needed, free })
}

fn check_tubes(ship: &Ship) -> Result<(), Refusal> {
    check_works(ship, ShipSystem::Torpedoes)?;
    require(ship.parts.torpedoes_left() > 0, PatrolRefusal::NoTorpedoes)
}

fn check_phasers(ship: &Ship, energy: f64) -> Result<(), Refusal> {
    check_works(ship, ShipSystem::Phasers)?;
    check_number(energy)?;
    check_energy(ship, energy)
}

fn check_impulse(scene: &Scene, ship: &Ship, to: Sector) -> Result<(), Refusal> {
    require(Bounds::PATROL.contains(to), PatrolRefusal::OffQuadrant)?;
    require(to != ship.at, Refusal::AlreadyThere)?;
    let run = navigation::impulse_run(ship.at, to, |at| scene.obstacle_at(at));
    match run.stopped_by {
        Some((at, obstacle)) if run.end == ship.at => Err(PatrolRefusal::NoWayOut(obstacle, at).into()),
        _ => check_energy(ship, run.energy),
    }
}

fn check_warp(scene: &Scene, ship: &Ship, from: Quadrant, to: Quadrant) -> Result<(), Refusal> {
    check_works(ship, ShipSystem::Engines)?;
    require(to.is_in_galaxy(), Refusal::OffGalaxy(Bounds::PATROL))?;
    require(to != from, PatrolRefusal::SameQuadrant)?;
    check_energy(ship, navigation::warp_cost(from, to).energy)?;
    let ships = scene.ships.iter().filter(|ship| ship.parts.quadrant == Some(to)).count();
    let features = scene.terrain.iter().filter(|feature| feature.quadrant == Some(to)).count();
    require(ships + features < Bounds::PATROL.area(), PatrolRefusal::QuadrantFull)
}
