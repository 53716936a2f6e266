//! What every phase is given: the order on its way, and somewhere to report.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use crate::rules::{Ending, Event, Order, Phase, Prompt, Switch, Switches, Turn};

/// The events since they were last collected.
#[derive(Resource, Default)]
pub(in crate::rules) struct EventBuffer(pub Vec<Event>);

impl EventBuffer {
    pub fn push(&mut self, event: impl Into<Event>) {
        self.0.push(event.into());
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::rules) enum Pace {
    #[default]
    Full,
    /// As `Full`, but an attack prompt with no target is passed without being put.
    Unattended,
    OnePhase,
}

/// The order on its way through the schedule.
#[derive(Resource, Default)]
pub(in crate::rules) struct RunState {
    pub order: Option<Order>,
    pub answered: Option<Prompt>,
    pub pace: Pace,
    /// The phase that may run now, if any. Every phase asks at every run, so it is kept ready.
    pub due: Option<Phase>,
}

impl RunState {
    pub fn go_on_to(&mut self, phase: Phase) {
        self.due = (self.pace != Pace::OnePhase).then_some(phase);
    }
}

pub(in crate::rules) fn is_due(phase: Phase) -> impl Fn(Res<RunState>) -> bool + Clone {
    move |state| state.due == Some(phase)
}

/// What a phase needs to take an order, report events and move the turn on.
#[derive(SystemParam)]
pub(in crate::rules) struct PhaseContext<'w> {
    pub turn: ResMut<'w, Turn>,
    pub state: ResMut<'w, RunState>,
    pub events: ResMut<'w, EventBuffer>,
}

impl PhaseContext<'_> {
    /// The player's answer to `prompt`. If there is none yet, the turn stops here to ask.
    pub fn order_for(&mut self, prompt: Prompt) -> Option<Order> {
        let order = self.state.order.take();
        if order.is_none() {
            self.ask(prompt);
        }
        order
    }

    /// [`Self::order_for`] an attack prompt.
    pub fn order_to_attack(&mut self, prompt: Prompt, has_target: impl FnOnce() -> bool) -> Option<Order> {
        let is_futile = self.state.pace == Pace::Unattended && self.state.order.is_none() && !has_target();
        if is_futile { None } else { self.order_for(prompt) }
    }

    pub fn ask(&mut self, prompt: Prompt) {
        (self.turn.awaiting, self.state.due) = (Some(prompt), None);
        self.events.push(Event::Prompt { awaiting: prompt });
    }

    pub fn enter(&mut self, phase: Phase) {
        self.turn.phase = phase;
        self.events.push(Event::Phase { phase });
        self.state.go_on_to(phase);
    }

    pub fn end(&mut self, ending: Ending) {
        (self.turn.ending, self.state.due) = (Some(ending), None);
        self.events.push(Event::Ended { ending });
    }
}

pub(in crate::rules) fn quit_or_debug(mut context: PhaseContext, mut switches: ResMut<Switches>) {
    match context.state.order.take_if(|order| matches!(order, Order::Quit | Order::Debug)) {
        Some(Order::Quit) => context.end(Ending::Quit),
        Some(_) => flip(Switch::Debug, &mut switches.debug, &mut context.events),
        None => {}
    }
}

pub(in crate::rules) fn flip(switch: Switch, state: &mut bool, events: &mut EventBuffer) {
    *state = !*state;
    events.push(Event::Switched { switch, on: *state });
}
