//! A task of several turns in Skirmish or Duel. It gives ordinary orders until there is something to decide.

use super::forecast::{self, MoveRisk, percent};
use super::{Sightings, board, route};
use crate::rules::{Event, Harm, Objective, Order, Prompt, Sector, Ship, ShipId, Side, Tactic, View};
use std::collections::VecDeque;

/// So that a wait in which nothing ever happens does not run a deadline out.
const MOST_TURNS_WAITED: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    Travel(Sector),
    /// Stops one move short of the enemy. Given from there, it closes in and fires once.
    Approach(ShipId),
    Wait,
    /// With no target, at the first hidden enemy to come alongside.
    KeepFiring(Option<ShipId>),
}

/// Why a task has ended.
#[derive(Clone, Debug, PartialEq, strum::Display)]
pub enum Halt {
    Done,
    #[strum(to_string = "you were hit")]
    Hit,
    #[strum(to_string = "an ally was hit")]
    AllyHit,
    #[strum(to_string = "an enemy is closing on an ally")]
    AllyThreatened,
    #[strum(to_string = "an enemy has moved into your way")]
    Diverted,
    #[strum(to_string = "no enemy is within one move")]
    NoTarget,
    #[strum(to_string = "there is a new contact")]
    Contact,
    #[strum(to_string = "an enemy is alongside")]
    Alongside,
    #[strum(to_string = "the next move would be under an enemy's guns")]
    Exposed,
    #[strum(to_string = "a hidden ship could come alongside")]
    Ambush,
    #[strum(to_string = "going on could destroy you ({chance}). A click on a lit sector takes the risk")]
    Deadly {
        chance: String,
    },
    #[strum(to_string = "the next exchange would reach your hull")]
    HullExposed,
    #[strum(to_string = "your hull is below half")]
    HullLow,
    #[strum(to_string = "an enemy is one move away. Click it to close in and fire")]
    InReach,
    #[strum(to_string = "the target has slipped away")]
    TargetLost,
    #[strum(to_string = "there is no way through")]
    Blocked,
    #[strum(to_string = "your ship has recovered all that it can")]
    Recovered,
    #[strum(to_string = "this is the last turn")]
    LastTurn,
    #[strum(to_string = "nothing has happened for ten turns")]
    Quiet,
}

#[derive(Clone, Debug)]
pub struct StandingOrder {
    task: Task,
    first_turn: u32,
    has_ordered: bool,
    /// At the last move prompt.
    sightings: Sightings,
    /// The enemies alongside at the first shot, whose fire on the shields the player has accepted.
    engaged: Option<Vec<ShipId>>,
    was_recovering: bool,
    /// What is left of the route that the player was shown.
    route: VecDeque<Sector>,
    /// What will end the task at the next move prompt. A shot that is due is still fired.
    due: Option<Halt>,
}

impl Task {
    /// What a click on a sector asks for at the move prompt, unless one order will do.
    pub fn for_click(view: &View, at: Sector) -> Option<Self> {
        let player = view.player()?;
        match (view.enemies().find(|enemy| enemy.at == at), player.at.steps_to(at)) {
            (Some(enemy), 2..) => Some(Self::Approach(enemy.id)),
            (_, steps) => (steps > player.parts.range()).then_some(Self::Travel(at)),
        }
    }

    /// At the enemy on this sector, or else the weakest of the nearest within a move.
    pub fn keep_firing(view: &View, pointed_at: Option<Sector>) -> Self {
        let steps = |enemy: &Ship| view.player().map_or(0, |player| player.at.steps_to(enemy.at));
        let reach = view.player().map_or(0, |player| player.parts.range() + 1);
        let in_reach = view.enemies().filter(|enemy| steps(enemy) <= reach);
        let target = in_reach.min_by_key(|enemy| (Some(enemy.at) != pointed_at, steps(enemy), enemy.parts.hull_now()));
        Self::KeepFiring(target.map(|enemy| enemy.id))
    }
}

/// The best of these sectors to fire at a ship from: where the player is, if that will do, and else the safest.
pub fn firing_position(risks: &[MoveRisk], here: Sector, target: ShipId) -> Option<&MoveRisk> {
    let beside = risks.iter().filter(|risk| risk.odds.iter().any(|odds| odds.target == target));
    beside.min_by(|a, b| {
        let rank =
            |risk: &MoveRisk| (risk.at != here, death(risk, Some(target)), risk.odds.len(), risk.at.distance_to(here));
        rank(a).partial_cmp(&rank(b)).unwrap_or(std::cmp::Ordering::Equal)
    })
}

/// The chance of being destroyed there, from whichever of the ships in sight and the hidden ones is worse.
fn death(risk: &MoveRisk, target: Option<ShipId>) -> f64 {
    let in_sight = risk.odds.iter().find(|odds| Some(odds.target) == target).map_or(risk.death, |odds| odds.death);
    in_sight.max(risk.worst_case.unwrap_or(0.0))
}

impl StandingOrder {
    pub fn new(task: Task, view: &View) -> Self {
        let (first_turn, was_recovering) =
            (view.turn().number, view.player().is_some_and(|ship| is_recovering(ship, view)));
        let route = if let Task::Travel(goal) = task { route::to_sector(view, goal).into() } else { VecDeque::new() };
        Self {
            task,
            first_turn,
            has_ordered: false,
            sightings: Sightings::of(view),
            engaged: None,
            was_recovering,
            route,
            due: None,
        }
    }

    /// `events` are those of the last order. Only hits on the player's side are read, and those are always seen.
    pub fn next(&mut self, view: &View, events: &[Event]) -> Result<Order, Halt> {
        let (Some(ship), Some(prompt)) = (view.player(), view.turn().awaiting) else { return Err(Halt::Done) };
        // This comes first, since a cloaked ship's first strike is what makes it the target.
        self.engage(view, prompt);
        if std::mem::replace(&mut self.has_ordered, true) {
            self.due = self.due.take().or_else(|| events.iter().find_map(|event| self.harm(event, ship, view)));
        }
        match prompt {
            Prompt::Move => self.steer(ship, view).map(|to| board::move_order(ship.at, to)),
            _ if prompt.is_attack() => self.fire(ship, view, prompt),
            _ => Err(Halt::Done),
        }
    }

    fn target(&self) -> Option<ShipId> {
        match self.task {
            Task::Approach(target) => Some(target),
            Task::KeepFiring(target) => target,
            Task::Travel(_) | Task::Wait => None,
        }
    }

    fn engage(&mut self, view: &View, prompt: Prompt) {
        let beside = alongside(view);
        if !prompt.is_attack() || self.engaged.is_some() {
            return;
        }
        if let (Task::KeepFiring(target @ None), [only]) = (&mut self.task, beside.as_slice()) {
            *target = Some(*only);
        }
        self.engaged = self.target().filter(|target| beside.contains(target)).map(|_| beside);
    }

    fn is_engaged(&self, enemy: ShipId) -> bool {
        self.engaged.as_ref().is_some_and(|engaged| engaged.contains(&enemy))
    }

    fn harm(&self, event: &Event, ship: &Ship, view: &View) -> Option<Halt> {
        match *event {
            Event::Hit { attacker, target, harm: Harm::Layers { to_hull, .. }, .. } if target == ship.id => {
                let is_lasting = to_hull > 0 && ship.parts.auto_repair.is_none();
                (is_lasting || !attacker.is_some_and(|attacker| self.is_engaged(attacker))).then_some(Halt::Hit)
            }
            Event::Hit { attacker, target, .. } if attacker != Some(ship.id) => {
                view.ship(target).is_none_or(|target| target.side == Side::Ally).then_some(Halt::AllyHit)
            }
            Event::Destroyed { ship, .. } if Some(ship) == self.target() => Some(Halt::Done),
            _ => None,
        }
    }

    fn fire(&mut self, ship: &Ship, view: &View, prompt: Prompt) -> Result<Order, Halt> {
        let beside = alongside(view);
        if beside.iter().any(|&enemy| !self.is_engaged(enemy)) {
            return Err(Halt::Alongside);
        }
        let target = self.target().filter(|target| beside.contains(target)).and_then(|target| view.ship(target));
        match (target, self.task) {
            (Some(_), Task::Approach(_)) => self.due = Some(Halt::Done),
            (Some(_), _) => {}
            (None, _) if !beside.is_empty() => return Err(Halt::Alongside),
            (None, Task::KeepFiring(Some(_))) => {
                self.due.get_or_insert(Halt::TargetLost);
            }
            (None, _) => {}
        }
        Ok(target.map_or(Order::Pass, |target| board::shot_order(ship.at, target.at, prompt)))
    }

    /// Where to end this turn's move.
    fn steer(&mut self, ship: &Ship, view: &View) -> Result<Sector, Halt> {
        let turns = view.turn().number.saturating_sub(self.first_turn);
        if matches!(self.task, Task::Travel(goal) if has_arrived(ship, goal, view)) {
            return Err(Halt::Done);
        }
        self.due.take().map_or(Ok(()), Err)?;
        self.look_out(view, turns)?;
        let risks = forecast::moves(view);
        let position = self.target().and_then(|target| firing_position(&risks, ship.at, target));
        let toward = |goal| route::to_sector(view, goal).first().copied().ok_or(Halt::Blocked);
        let (to, attacks) = match (self.task, position) {
            (Task::Travel(goal), _) => {
                let to = toward(goal)?;
                require(self.route.pop_front() == Some(to), Halt::Diverted)?;
                (to, false)
            }
            (Task::Approach(_), Some(_)) if turns > 0 => return Err(Halt::InReach),
            (Task::Approach(_) | Task::KeepFiring(_), Some(position)) => (position.at, true),
            (Task::Approach(target), None) => (toward(view.ship(target).ok_or(Halt::TargetLost)?.at)?, false),
            (Task::KeepFiring(Some(target)), None) if view.ship(target).is_some() => return Err(Halt::TargetLost),
            (Task::KeepFiring(Some(_)), None) => (ship.at, true),
            (Task::KeepFiring(None), _) => {
                require(forecast::could_be_ambushed(view, ship.at), Halt::NoTarget)?;
                self.go_on_waiting(ship, view, &risks, turns)?;
                (ship.at, true)
            }
            (Task::Wait, _) => {
                self.go_on_waiting(ship, view, &risks, turns)?;
                (ship.at, false)
            }
        };
        let risk = risks.iter().find(|risk| risk.at == to).ok_or(Halt::Blocked)?;
        // A ship that has never been sighted could be anywhere, which is no reason to refuse a first step.
        let is_guesswork =
            turns == 0 && risk.odds.is_empty() && view.contacts.iter().all(|contact| contact.parts.last_seen.is_none());
        let chance = if is_guesswork { 0.0 } else { death(risk, self.target()) };
        require(chance == 0.0, Halt::Deadly { chance: percent(chance) })?;
        if !attacks {
            require(risk.odds.is_empty(), if to == ship.at { Halt::Alongside } else { Halt::Exposed })?;
            // The player has seen the first turn's position, and chosen to go on.
            require(turns == 0 || risk.worst_case.is_none(), Halt::Ambush)?;
            require(turns == 0 || !is_ally_threatened(view), Halt::AllyThreatened)?;
        } else if turns > 0 {
            self.go_on_firing(ship, risk)?;
        }
        Ok(to)
    }

    fn look_out(&mut self, view: &View, turns: u32) -> Result<(), Halt> {
        let before = std::mem::replace(&mut self.sightings, Sightings::of(view));
        require(!self.sightings.has_new_since(&before), Halt::Contact)?;
        let mission = view.mission();
        let has_deadline = matches!(mission.objective, Objective::Destroy | Objective::Reach);
        require(turns == 0 || !has_deadline || mission.last_turn != Some(view.turn().number), Halt::LastTurn)
    }

    fn go_on_waiting(&self, ship: &Ship, view: &View, risks: &[MoveRisk], turns: u32) -> Result<(), Halt> {
        require(turns < MOST_TURNS_WAITED, Halt::Quiet)?;
        require(!self.was_recovering || is_recovering(ship, view) || self.task != Task::Wait, Halt::Recovered)?;

        let mut in_reach = risks.iter().flat_map(|risk| &risk.odds).filter_map(|odds| view.ship(odds.target));
        require(
            turns == 0 || !in_reach.any(can_move),
            if alongside(view).is_empty() { Halt::InReach } else { Halt::Alongside },
        )
    }

    fn go_on_firing(&self, ship: &Ship, risk: &MoveRisk) -> Result<(), Halt> {
        require(risk.odds.iter().all(|odds| self.is_engaged(odds.target)), Halt::Alongside)?;
        match (ship.parts.auto_repair, ship.parts.hull) {
            (Some(_), Some(hull)) => require(hull.now * 2 >= hull.max, Halt::HullLow),
            _ => require(risk.odds.iter().all(|odds| odds.typical_loss.hull == 0), Halt::HullExposed),
        }
    }
}

fn require(condition: bool, otherwise: Halt) -> Result<(), Halt> {
    if condition { Ok(()) } else { Err(otherwise) }
}

fn can_move(ship: &Ship) -> bool {
    ship.parts.tactic != Some(Tactic::Hold)
}

/// Whether an enemy's next move could bring it alongside one.
fn is_ally_threatened(view: &View) -> bool {
    let mut allies = view.ships().iter().filter(|ship| ship.side == Side::Ally);
    allies.any(|ally| {
        view.enemies().any(|enemy| can_move(enemy) && enemy.at.steps_to(ally.at) <= enemy.parts.range() + 1)
    })
}

fn has_arrived(ship: &Ship, goal: Sector, view: &View) -> bool {
    ship.at == goal || ship.at.is_adjacent_to(goal) && !board::occupied(view).is_free(goal)
}

fn alongside(view: &View) -> Vec<ShipId> {
    view.enemies_alongside().map(|enemy| enemy.id).collect()
}

/// Whether a turn spent here would restore anything.
fn is_recovering(ship: &Ship, view: &View) -> bool {
    use crate::rules::Terrain::{Nebula, Starbase};
    let parts = &ship.parts;
    let regenerates = parts.shield_regeneration.is_some() && view.terrain_at(ship.at) != Some(Nebula);
    let repairs = parts.auto_repair.is_some() || ship.at.neighbours().any(|at| view.terrain_at(at) == Some(Starbase));
    regenerates && parts.shields.is_some_and(|shields| shields.now < shields.max)
        || repairs && parts.hull.is_some_and(|hull| hull.now < hull.max)
}
