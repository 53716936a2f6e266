//! Input that waits for its prompt, and is dropped if the player could not have meant it for that position.

use std::collections::VecDeque;
use std::time::Duration;

use super::Playback;
use crate::rules::{Direction, Order, Phase, Prompt, Sector, ShipId, View};
use crate::tactics::Sightings;
use crate::tactics::standing_order::Task;

/// A held-down key must not go on flying the ship long after it is let go.
const MOST_WAITING: usize = 8;
/// Nobody reacts faster, so inputs closer than this were all meant for what was on screen at the first.
const REACTION_TIME: Duration = Duration::from_millis(250);

/// An input whose meaning depends on the prompt that it reaches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// A direction key: move that way, or fire everything that way.
    Toward(Direction),
    /// A click on a sector: move there, or fire everything at it.
    Point(Sector),
    /// Only the beam, at this sector.
    BeamOnly(Sector),
    HoldFire,
    Task(Task),
    Order(Order),
}

impl Intent {
    /// Whether it is right whatever has happened since: a choice from a menu, or a shot that has its target.
    fn outlasts_surprise(self, view: &View, prompt: Prompt) -> bool {
        let aim = match self {
            _ if prompt == Prompt::Cheat => return true,
            Self::Order(Order::Quit | Order::Debug | Order::OpenHiddenMenu | Order::Cheat(_)) => return true,
            Self::Toward(direction) => view.player().map(|player| player.at.toward(direction)),
            Self::Point(at) | Self::BeamOnly(at) | Self::Order(Order::Torpedo(at)) => Some(at),
            Self::HoldFire | Self::Task(_) | Self::Order(_) => None,
        };
        prompt.is_attack() && view.enemies().any(|enemy| Some(enemy.at) == aim)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
pub(super) enum Surprise {
    #[strum(to_string = "you were hit")]
    Damage,
    #[strum(to_string = "there is a new contact")]
    Contact,
    #[strum(to_string = "an enemy has come alongside")]
    Alongside,
    #[strum(to_string = "you have a shot")]
    Choice,
    #[strum(to_string = "the enemy has aimed again")]
    Aims,
    #[strum(to_string = "it is the other player's go")]
    OtherPlayer,
}

/// What the screen showed of the things that change a player's mind.
#[derive(Clone)]
struct Situation {
    hits_taken: u32,
    sightings: Sightings,
    alongside: Vec<ShipId>,
    /// The turn, if it was at an attack prompt.
    attacking_on: Option<u32>,
    /// The turn and the phase, if a player was acting with every aim on show.
    acting_on: Option<(u32, Phase)>,
    commander: Option<crate::rules::Commander>,
}

impl Situation {
    fn of(playback: &Playback) -> Self {
        let view = &playback.view;

        Self {
            hits_taken: playback.hits_taken,
            commander: view.commander_to_act(),
            sightings: Sightings::of(view),
            alongside: view.enemies_alongside().map(|enemy| enemy.id).collect(),
            attacking_on: view.turn().awaiting.filter(|prompt| prompt.is_attack()).map(|_| view.turn().number),
            acting_on: view.turn().phase.is_open_play().then_some((view.turn().number, view.turn().phase)),
        }
    }

    fn surprise_since(&self, earlier: &Self) -> Option<Surprise> {
        let has_shot = self.attacking_on.is_some() && !self.alongside.is_empty();
        if self.acting_on.is_some() {
            // Within a turn all that happens is the player's own doing, and can be undone.
            (self.acting_on != earlier.acting_on).then_some(if self.commander.is_some() {
                Surprise::OtherPlayer
            } else {
                Surprise::Aims
            })
        } else if self.hits_taken > earlier.hits_taken {
            Some(Surprise::Damage)
        } else if has_shot && self.attacking_on != earlier.attacking_on {
            Some(Surprise::Choice)
        } else if self.alongside.iter().any(|id| !earlier.alongside.contains(id)) {
            Some(Surprise::Alongside)
        } else {
            self.sightings.has_new_since(&earlier.sightings).then_some(Surprise::Contact)
        }
    }
}

#[derive(Default)]
pub(super) struct TypeAhead {
    /// Each with the situation that it was meant for.
    waiting: VecDeque<(Intent, Option<Situation>)>,
    /// What the player has had time to take in. Nothing, before the first frame.
    seen: Option<Situation>,
    has_new_input: bool,
    burst_ends: Option<Duration>,
}

impl TypeAhead {
    pub fn push(&mut self, intent: Intent) {
        self.has_new_input = true;
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push_back((intent, self.seen.clone()));
        }
    }

    /// The next input, or the reason that it and those after it have been dropped.
    pub fn pop(&mut self, playback: &Playback, prompt: Prompt) -> Option<Result<Intent, Surprise>> {
        let (intent, meant_for) = self.waiting.pop_front()?;
        let meant_for = meant_for.filter(|_| !intent.outlasts_surprise(&playback.view, prompt));
        let Some(surprise) = meant_for.and_then(|then| Situation::of(playback).surprise_since(&then)) else {
            return Some(Ok(intent));
        };
        self.waiting.clear();
        Some(Err(surprise))
    }

    pub fn retain(&mut self, keeps: impl Fn(Intent) -> bool) {
        self.waiting.retain(|&(intent, _)| keeps(intent));
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn is_in_burst(&self) -> bool {
        self.burst_ends.is_some()
    }

    /// To be called once a frame, with the picture that the frame shows.
    pub fn watch(&mut self, playback: &Playback, now: Duration, is_key_pressed: bool) {
        // The keys that prepare an order, such as aiming, are part of the run that they fall in.
        if std::mem::take(&mut self.has_new_input) || is_key_pressed && self.is_in_burst() {
            self.burst_ends = Some(now + REACTION_TIME);
        }
        self.burst_ends.take_if(|end| *end <= now);
        if !self.is_in_burst() {
            self.seen = Some(Situation::of(playback));
        }
    }
}
