//! What is coming as things stand, and what would come of the action being considered.

use bevy::prelude::Resource;

use crate::rules::engagement::Action;
use crate::rules::engagement::Manoeuvre;
use crate::rules::{Phase, Sector, View};
use crate::tactics::engagement::Preview;

#[derive(Resource, Default)]
pub struct Outlook {
    /// If the turn ended now. It stays as it was while the enemy fires.
    pub idle: Option<Preview>,
    pub considered: Option<(Considered, Preview)>,
    /// The sector that is pointed at, on the board or by its ship's row in the list.
    pub focus: Option<Sector>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Considered {
    Action(Action),
    /// All the moves to this sector.
    Route(Sector),
    Manoeuvre(Manoeuvre),
}

impl Outlook {
    pub fn follow(&mut self, view: &View) {
        self.considered = None;
        match view.turn().phase {
            _ if view.turn().ending.is_some() => self.idle = None,
            phase if phase.is_open_play() => self.idle = Preview::of(view, &[]),
            Phase::EnemyFire => {}
            _ => self.idle = None,
        }
    }

    pub fn consider(&mut self, view: &View, order: Option<Considered>) {
        let preview = |order| match order {
            Considered::Action(action) => Preview::of(view, &[action]),
            Considered::Route(to) => Preview::of(view, &super::route::to(&view.position()?, to)?),
            Considered::Manoeuvre(manoeuvre) => Preview::of_manoeuvre(view, manoeuvre),
        };
        if self.considered.as_ref().map(|(considered, _)| *considered) != order {
            self.considered = order.and_then(|order| Some((order, preview(order)?)));
        }
    }

    /// The one to show.
    pub fn preview(&self) -> Option<&Preview> {
        self.considered.as_ref().map(|(_, preview)| preview).or(self.idle.as_ref())
    }
}

/// Whether whoever is reading commands the enemy ships.
pub(super) fn is_raiding(view: &View) -> bool {
    view.turn().phase == Phase::Manoeuvres
}
