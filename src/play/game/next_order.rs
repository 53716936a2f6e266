//! Turns what the player asks for into orders, as each prompt comes up on screen.

use super::{Attack, Game};
use crate::play::chooser::Chooser;
use crate::play::{Intent, Playback, Prefs};
use crate::rules::{Direction, Order, Prompt, Refusal, Sector, View};
use crate::tactics::Pilot;
use crate::tactics::standing_order::{Halt, StandingOrder, Task};

/// Before each order of a solution that is being shown, so that it can be followed.
const SCRIPT_PAUSE: f32 = 0.9;

impl Game {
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

    pub(super) fn next_order(&mut self, playback: &Playback, prompt: Prompt, auto_pass: bool) -> Option<Order> {
        let view = &playback.view;
        if !prompt.is_attack() {
            self.rest_of_attack = None;
        }
        match self.rest_of_attack {
            Some(Attack::At(at)) => return Some(shot(view, prompt, at).unwrap_or(Order::Pass)),
            Some(Attack::HoldFire) => return Some(Order::Pass),
            None => {}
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
        match choice {
            Ok(order) => Some(order),
            Err(halt) => {
                (self.standing_order, self.halt) = (None, (halt != Halt::Done).then_some(halt));
                None
            }
        }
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
                self.rest_of_attack = prompt.is_attack().then_some(Attack::At(here.toward(direction)));
                Order::toward(direction, here, Some(prompt))
            }
            (Intent::Point(at), Prompt::Move) if at == here => Order::Pass,
            (Intent::Task(task), _) => return self.begin_standing_order(task, view),
            (Intent::Point(at), Prompt::Move) if !is_target(at) => match Task::for_click(view, at) {
                Some(task) => return self.begin_standing_order(task, view),
                None => Order::Move(at),
            },
            (Intent::Point(at), Prompt::Move) | (Intent::BeamOnly(at), Prompt::Torpedo) => {
                self.rest_of_attack = Some(Attack::At(at));
                Order::Pass
            }
            (Intent::Point(at) | Intent::BeamOnly(at), _) => {
                self.rest_of_attack = Some(Attack::At(at));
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
                self.rest_of_attack = prompt.is_attack().then_some(Attack::HoldFire);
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
