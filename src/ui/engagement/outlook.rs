//! What is coming as things stand, and what would come of the action being considered.

use bevy::prelude::Resource;

use crate::rules::engagement::Action;
use crate::rules::{Phase, View};
use crate::tactics::engagement::Preview;

#[derive(Resource, Default)]
pub(super) struct Outlook {
    /// If the turn ended now. It stays as it was while the enemy fires.
    pub idle: Option<Preview>,
    pub considered: Option<(Action, Preview)>,
}

impl Outlook {
    pub fn follow(&mut self, view: &View) {
        self.considered = None;
        match view.turn().phase {
            _ if view.turn().ending.is_some() => self.idle = None,
            Phase::PlayerAction => self.idle = Preview::of(view, &[]),
            Phase::EnemyFire => {}
            _ => self.idle = None,
        }
    }

    pub fn consider(&mut self, view: &View, action: Option<Action>) {
        if self.action() != action {
            self.considered = action.and_then(|action| Some((action, Preview::of(view, &[action])?)));
        }
    }

    pub fn action(&self) -> Option<Action> {
        self.considered.as_ref().map(|(action, _)| *action)
    }

    /// The one to show.
    pub fn preview(&self) -> Option<&Preview> {
        self.considered.as_ref().map(|(_, preview)| preview).or(self.idle.as_ref())
    }
}
