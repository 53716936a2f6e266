//! Turns what the player asks for into orders, as each prompt comes up on screen.

use std::collections::VecDeque;

use crate::rules::engagement::EngagementOrder;
use bevy::prelude::*;

use super::chooser::Chooser;
use super::type_ahead::{Intent, TypeAhead};
use super::{Clock, Files, Playback, Prefs};
use crate::record::{Finished, Record};
use crate::rules::{Direction, Medal, Order, Prompt, Refusal, Sector, View};
use crate::tactics::standing_order::{Halt, StandingOrder, Task};
use crate::tactics::{Captain, Pilot};
use crate::words::Tone;

/// How much faster events play while the player's next input is waiting on them, and under a standing order.
const HURRY_FOR_INPUT: f32 = 5.0;
const HURRY_FOR_STANDING_ORDER: f32 = 2.0;

/// Before each order of a solution that is being shown, so that it can be followed.
const SCRIPT_PAUSE: f32 = 0.9;

#[derive(Resource)]
pub struct Game {
    pub record: Record,
    /// Why the last order was turned down, until the next is accepted.
    pub refusal: Option<String>,
    is_refusal_new: bool,
    /// The orders turned down at this prompt, which is how a cloaked ship in the way becomes known.
    pub refused_orders: Vec<Order>,
    pub finished: Option<Finished>,
    /// Those that have yet to be shown.
    pub new_medals: Vec<Medal>,
    /// The name that this very position was saved under.
    pub saved_as: Option<String>,
    /// While a menu is open, the autopilot and the automatic pass wait.
    pub is_paused: bool,
    /// The inspector's single-stepping: how many more phases may run. `None` runs them all.
    pub phases_allowed: Option<u32>,
    /// Why the last standing order stopped short, until the next order.
    pub halt: Option<Halt>,
    pilot: Option<Chooser<Pilot, Order>>,
    standing_order: Option<Chooser<StandingOrder, Result<Order, Halt>>>,
    type_ahead: TypeAhead,
    /// What is left of a solution that is being shown, and the seconds since its last order played out.
    script: VecDeque<Order>,
    script_waited: f32,
    /// What to do at the remaining attack prompts of this turn: fire at a sector, or pass.
    rest_of_attack: Option<Option<Sector>>,
}

impl Game {
    pub(super) fn new(record: Record) -> Self {
        Self {
            record,
            refusal: None,
            is_refusal_new: false,
            refused_orders: Vec::new(),
            finished: None,
            new_medals: Vec::new(),
            saved_as: None,
            is_paused: false,
            phases_allowed: None,
            pilot: None,
            standing_order: None,
            halt: None,
            type_ahead: TypeAhead::default(),
            script: VecDeque::new(),
            script_waited: 0.0,
            rest_of_attack: None,
        }
    }

    pub fn ask(&mut self, intent: Intent) {
        (self.pilot, self.standing_order, self.halt) = (None, None, None);
        self.script.clear();
        self.type_ahead.push(intent);
    }

    /// Gives these orders at a pace that can be followed, until the player gives any other.
    pub(super) fn show(&mut self, orders: &[EngagementOrder]) {
        self.script = orders.iter().map(|&order| order.into()).collect();
    }

    /// The order that is about to be shown.
    pub fn next_in_script(&self) -> Option<Order> {
        self.script.front().copied()
    }

    pub fn order(&mut self, order: Order) {
        self.ask(Intent::Order(order));
    }

    pub fn refuse(&mut self, reason: impl ToString) {
        self.refusal = Some(reason.to_string());
        self.is_refusal_new = true;
        // Keys pressed ahead assumed that this order would go through. Patrol's orders stand by themselves.
        self.type_ahead.retain(|intent| matches!(intent, Intent::Order(Order::Patrol(_))));
        (self.rest_of_attack, self.standing_order) = (None, None);
    }

    /// Whether an order has been turned down since this was last asked.
    pub fn take_new_refusal(&mut self) -> bool {
        std::mem::take(&mut self.is_refusal_new)
    }

    pub fn has_orders_waiting(&self) -> bool {
        !self.type_ahead.is_empty()
    }

    /// Whether an input now would count as part of the same run as the last.
    pub fn is_in_burst(&self) -> bool {
        self.type_ahead.is_in_burst()
    }

    pub fn has_autopilot(&self) -> bool {
        self.pilot.is_some()
    }

    pub fn has_standing_order(&self) -> bool {
        self.standing_order.is_some()
    }

    pub fn cancel_standing_order(&mut self) {
        self.standing_order = None;
    }

    pub fn set_autopilot(&mut self, captain: Option<Captain>) {
        self.pilot = captain.map(|captain| Chooser::new(Pilot::new(captain, self.record.setup.seed)));
        self.standing_order = None;
    }

    /// Whether an order will be given without any further input.
    pub fn has_next_order(&self, playback: &Playback, prefs: &Prefs) -> bool {
        let Some(prompt) = self.record.scene().turn.awaiting else { return false };
        let automatic = self.pilot.is_some()
            || self.has_standing_order()
            || !self.script.is_empty()
            || (prefs.auto_pass && is_futile(&playback.view, prompt));
        self.has_orders_waiting()
            || (prompt.is_attack() && self.rest_of_attack.is_some())
            || (automatic && !self.is_paused)
    }

    fn next_order(&mut self, playback: &Playback, prompt: Prompt, auto_pass: bool) -> Option<Order> {
        let view = &playback.view;
        if !prompt.is_attack() {
            self.rest_of_attack = None;
        }
        if let Some(target) = self.rest_of_attack {
            return Some(target.and_then(|at| shot(view, prompt, at)).unwrap_or(Order::Pass));
        }
        if self.has_standing_order() {
            return self.follow_standing_order(view);
        }
        if auto_pass && is_futile(view, prompt) && !self.is_paused {
            return Some(Order::Pass);
        }
        match self.type_ahead.pop(playback, prompt) {
            Some(Ok(intent)) => self.interpret(intent, view, prompt),
            Some(Err(surprise)) => {
                self.refuse(format!("Orders given ahead were dropped: {surprise}."));
                None
            }
            None if self.is_paused => None,
            None if !self.script.is_empty() => self.script.pop_front_if(|_| self.script_waited >= SCRIPT_PAUSE),
            None => self.pilot.as_mut()?.choice(self.record.steps.len(), view, Pilot::order),
        }
    }

    fn follow_standing_order(&mut self, view: &View) -> Option<Order> {
        let events = self.record.last_events().to_vec();
        let standing_order = self.standing_order.as_mut().filter(|_| !self.is_paused)?;
        let choice =
            standing_order.choice(self.record.steps.len(), view, move |order, view| order.next(view, &events))?;
        choice
            .map_err(|halt| (self.standing_order, self.halt) = (None, Some(halt).filter(|halt| *halt != Halt::Done)))
            .ok()
    }

    fn begin_standing_order(&mut self, task: Task, view: &View) -> Option<Order> {
        (self.standing_order, self.refusal) = (Some(Chooser::new(StandingOrder::new(task, view))), None);
        self.follow_standing_order(view)
    }

    fn interpret(&mut self, intent: Intent, view: &View, prompt: Prompt) -> Option<Order> {
        let here = view.player()?.at;
        let is_target = |at: Sector| view.enemies_alongside().any(|enemy| enemy.at == at);
        Some(match (intent, prompt) {
            (Intent::Order(order), _) => order,
            (Intent::Toward(direction), _) => {
                self.rest_of_attack = Some(Some(here.toward(direction))).filter(|_| prompt.is_attack());
                Order::toward(direction, here, Some(prompt))
            }
            (Intent::Point(at), Prompt::Move) if at == here => Order::Pass,
            (Intent::Task(task), _) => return self.begin_standing_order(task, view),
            (Intent::Point(at), Prompt::Move) if !is_target(at) => match Task::for_click(view, at) {
                Some(task) => return self.begin_standing_order(task, view),
                None => Order::Move(at),
            },
            (Intent::Point(at), Prompt::Move) | (Intent::BeamOnly(at), Prompt::Torpedo) => {
                self.rest_of_attack = Some(Some(at));
                Order::Pass
            }
            (Intent::Point(at) | Intent::BeamOnly(at), _) => {
                self.rest_of_attack = Some(Some(at));
                match (prompt, Direction::between(here, at)) {
                    (Prompt::Fire, Some(direction)) => Order::Fire(direction),
                    (Prompt::Fire, None) => {
                        self.refuse(if at == here { Refusal::OwnShip } else { Refusal::NotAdjacent(at) });
                        return None;
                    }
                    (Prompt::Torpedo, _) => Order::Torpedo(at),
                    _ => Order::Phasers(at),
                }
            }
            (Intent::HoldFire, _) => {
                self.rest_of_attack = Some(None).filter(|_| prompt.is_attack());
                Order::Pass
            }
        })
    }
}

/// Whether this is an attack prompt with nothing to attack.
fn is_futile(view: &View, prompt: Prompt) -> bool {
    prompt.is_attack() && view.player().is_some() && view.enemies_alongside().next().is_none()
}

fn shot(view: &View, prompt: Prompt, at: Sector) -> Option<Order> {
    let here = view.player()?.at;
    view.ship_at(at)?;
    Some(Order::toward(Direction::between(here, at)?, here, Some(prompt)))
}

pub(super) fn drive(world: &mut World) {
    world.resource_scope(|world, mut game: Mut<Game>| {
        world.resource_scope(|world, mut playback: Mut<Playback>| {
            // What is pressed as a War's battle begins or ends was meant for the board that is going.
            if playback.rules() != game.record.scene().galaxy.rules {
                game.type_ahead.retain(|intent| intent == Intent::Order(Order::Quit));
            }
            playback.hurry = match (game.has_orders_waiting() && game.pilot.is_none(), game.has_standing_order()) {
                (true, _) => HURRY_FOR_INPUT,
                (false, true) if game.record.scene().turn.ending.is_none() => HURRY_FOR_STANDING_ORDER,
                (false, _) => 1.0,
            };
            game.script_waited =
                if playback.is_busy() { 0.0 } else { game.script_waited + world.resource::<Clock>().step };
            if playback.is_busy() || playback.is_held {
                return;
            }
            let has_run = if game.record.scene().turn.is_running() {
                run_phases(&mut game, &mut playback, world)
            } else {
                give_order(&mut game, &mut playback, world)
            };
            if has_run && !game.record.scene().turn.is_running() {
                save(&mut game, &mut world.resource_mut::<Files>());
            }
        });
    });
}

pub(super) fn note_what_is_shown(
    mut game: ResMut<Game>,
    playback: Res<Playback>,
    time: Res<Time<Real>>,
    keys: Res<ButtonInput<KeyCode>>,
) {
    game.type_ahead.watch(&playback, time.elapsed(), keys.get_just_pressed().len() > 0);
}

fn give_order(game: &mut Game, playback: &mut Playback, world: &mut World) -> bool {
    let Some(prompt) = game.record.scene().turn.awaiting else {
        game.type_ahead.retain(|_| false);
        game.standing_order = None;
        return false;
    };
    let Some(order) = game.next_order(playback, prompt, world.resource::<Prefs>().auto_pass) else {
        return false;
    };
    game.record.exclusions.autopilot |= game.pilot.is_some();
    let result = match game.phases_allowed {
        None => game.record.submit(order, world).map(|events| playback.enqueue(events)),
        Some(_) => game.record.accept(order, world),
    };
    match (&result, &mut game.pilot) {
        (Ok(()), _) => (game.refusal, game.refused_orders, game.saved_as) = default(),
        (Err(_), Some(pilot)) => pilot.mind.refused(order),
        (Err(refusal), None) => {
            game.script.clear();
            game.refused_orders.push(order);
            // The view's own reason names terrain as it is shown.
            let shown = playback.view.check(order).err().filter(|shown| matches!(shown, Refusal::Blocked(..)));
            game.refuse(shown.as_ref().unwrap_or(refusal));
            if game.has_orders_waiting() {
                playback.log.say(Tone::Danger.says(format!("Refused: {refusal}")));
            }
        }
    }
    result.is_ok()
}

fn run_phases(game: &mut Game, playback: &mut Playback, world: &mut World) -> bool {
    match &mut game.phases_allowed {
        Some(0) => return false,
        Some(allowed) => *allowed -= 1,
        None => {}
    }
    playback.enqueue(&game.record.advance(world));
    true
}

fn save(game: &mut Game, files: &mut Files) {
    game.new_medals.extend(files.keep(&mut game.record));
    if game.record.outcome().is_some() && files.keeps_games() {
        game.finished = files.finish(&game.record);
    }
}
