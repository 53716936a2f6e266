//! Choosing an action and its target, by mouse or by keys.

use bevy::prelude::KeyCode;
use bevy_egui::egui;
use strum::VariantArray;

use crate::play::Game;
use crate::presentation::Highlight;
use crate::rules::engagement::{Action, ActionKind, EngagementOrder, EngagementRefusal, Position};
use crate::rules::{Direction, Sector, Side, View};
use crate::ui::board::{Cursor, Pointing};
use crate::ui::{Hud, dialogs};
use crate::words::engagement::action_help;

const OFF_LINE: &str = "That is not on a line from your ship: lines run straight or diagonally.";

/// An order is made of an action and a target, and either can be chosen first.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Selection {
    #[default]
    Nothing,
    Action(ActionKind),
    Target(Sector),
}

#[derive(Default)]
pub(super) struct Helm {
    pub selection: Selection,
    /// When End was first pressed with a loss coming and power left.
    pub confirming_since: Option<Moment>,
    /// Where the pointer was left by the last order. It means nothing there until it has moved on.
    resting_on: Option<Sector>,
    pointed_at: Option<Sector>,
}

#[derive(Clone, Copy)]
pub(super) struct Moment {
    seconds: f64,
    frame: u64,
}

impl Moment {
    pub fn now(ctx: &egui::Context) -> Self {
        Self { seconds: ctx.input(|input| input.time), frame: ctx.cumulative_frame_nr() }
    }

    /// Whether two presses at these moments are a double tap, however slowly frames are being drawn.
    pub fn is_right_after(self, earlier: Self) -> bool {
        self.seconds - earlier.seconds < 0.3 || self.frame - earlier.frame <= 3
    }
}

impl Helm {
    pub fn is_confirming_end(&self) -> bool {
        self.confirming_since.is_some()
    }
    /// What to say of an order that is being put together, if one is.
    pub fn guidance(&self, offer: Option<Offer>) -> Option<&'static str> {
        match (offer, self.selection) {
            _ if self.is_confirming_end() => {
                Some("That would cost you, and you have power left. End again if you are sure.")
            }
            (Some(Offer { kind, .. }), _) | (_, Selection::Action(kind)) => Some(action_help(kind)),
            (_, Selection::Target(_)) => Some("Point at an action to see what would follow, and click it."),
            (_, Selection::Nothing) => None,
        }
    }
}

/// What to say when no order is.
pub(super) fn instruction(view: &View) -> &'static str {
    match view.position().filter(|_| view.turn().ending.is_none()) {
        None => "The battle is over.",
        Some(_) if view.turn().awaiting.is_none() => "The enemy's turn.",
        Some(position) if position.actions().next().is_none() => "Nothing more can be done. End the turn, or undo.",
        Some(position) if position.is_held() => "You are held, and cannot move. Your other actions still work.",
        Some(_) => "Click a lit sector to move, or an enemy to see what you can do to it.",
    }
}

/// The button that is pointed at, and its action if only one can be meant.
#[derive(Clone, Copy)]
pub(super) struct Offer {
    pub kind: ActionKind,
    pub action: Option<Action>,
}

/// Each action of this kind that is worth offering, with its target: enemies first, as what is usually meant.
pub(super) fn choices(view: &View, kind: ActionKind) -> Vec<(Action, Sector)> {
    let Some(position) = view.position().filter(|_| view.turn().ending.is_none()) else { return Vec::new() };
    let allowed = kind.actions().filter(|&action| position.check(action).is_ok());
    let mut choices: Vec<_> = allowed.filter_map(|action| Some((action, position.target(action).ok()?))).collect();
    choices.retain(|&(action, at)| match action {
        Action::Push(direction) => position.board.contains(at.toward(direction)),
        Action::Phasers(_) => !(position.colonies | position.stars).contains(at),
        _ => !position.colonies.contains(at),
    });
    choices.sort_by_key(|&(_, at)| view.ship_at(at).is_none_or(|ship| ship.side != Side::Enemy));
    choices
}

/// What can be done to the thing on this sector.
pub(super) fn actions_on(view: &View, at: Sector) -> Vec<Action> {
    let all =
        ActionKind::VARIANTS.iter().filter(|&&kind| kind != ActionKind::Move).flat_map(|&kind| choices(view, kind));
    all.filter(|(_, target)| *target == at).map(|(action, _)| action).collect()
}

/// The action that pointing at a sector stands for: its target is there, or further along the same line.
fn action_at(position: &Position, kind: ActionKind, at: Sector) -> Result<Action, String> {
    let here = position.player().at;
    position.check_kind(kind).map_err(|refusal| refusal.to_string())?;
    let is_toward = |&direction: &Direction| position.ray(here, direction, u8::MAX.into()).any(|on_line| on_line == at);
    let direction = match Direction::ALL.into_iter().find(is_toward) {
        _ if kind == ActionKind::Shields => Direction::default(),
        _ if kind == ActionKind::Move && !here.is_adjacent_to(at) => {
            return Err("You move one sector at a time: choose a lit one.".into());
        }
        direction => direction.ok_or(OFF_LINE)?,
    };
    let (action, is_solid) = (kind.toward(direction), position.solid().contains(at));
    let is_cloaked = position.enemies().any(|enemy| enemy.at == at && enemy.ship.parts.is_cloaked());
    match position.target(action) {
        Ok(target) if target == at || !is_solid && here.steps_to(at) < here.steps_to(target) => Ok(action),
        _ if is_cloaked && !here.is_adjacent_to(at) => {
            Err("It is cloaked: only a line that starts beside it can reach it.".into())
        }
        _ if is_solid && here.steps_to(at) > kind.reach() => {
            Err(format!("That is out of reach: {kind} reaches {}.", kind.reach()))
        }
        Ok(_) if kind == ActionKind::Shields => Err("Shields are for your own ship: click it.".into()),
        Ok(_) => Err("Something else is first on that line.".into()),
        Err(refusal) => Err(refusal.to_string()),
    }
}

/// All that a click or a key can work on.
pub(super) struct Input<'a, 'w> {
    pub hud: &'a mut Hud<'w>,
    pub game: &'a mut Game,
    pub cursor: &'a mut Cursor,
    pub view: &'a View,
    pub helm: &'a mut Helm,
}

impl Input<'_, '_> {
    pub fn obey(&mut self, pointing: Pointing) {
        self.helm.pointed_at = pointing.at;
        self.helm.resting_on.take_if(|at| pointing.at.is_some_and(|now| now != *at));
        let has_begun = self.helm.selection != Selection::Nothing || self.helm.is_confirming_end();
        if has_begun && (self.hud.keys.take(KeyCode::Escape) || pointing.right_clicked.is_some()) {
            self.reset();
        }
        while let Some(direction) = self.hud.keys.arrow() {
            self.cursor.step(direction, self.view, &mut self.hud.camera);
        }
        match self.hud.keys.digit(&self.hud.prefs).map(|digit| (digit, Direction::from_keypad(digit))) {
            Some((0, _)) => self.hud.dialogs.open(dialogs::quit()),
            Some((_, Some(direction))) => self.give(EngagementOrder::Act(self.kind().toward(direction))),
            _ => {}
        }
        if let Some(at) = pointing.clicked {
            self.choose_sector(at);
        } else if self.hud.keys.confirm() {
            match (self.considered(self.cursor.at.or(pointing.at)), self.cursor.at) {
                (Some(action), _) => self.give(EngagementOrder::Act(action)),
                (None, Some(at)) => self.choose_sector(at),
                (None, None) => {}
            }
        }
    }

    fn kind(&self) -> ActionKind {
        if let Selection::Action(kind) = self.helm.selection { kind } else { ActionKind::Move }
    }

    fn reset(&mut self) {
        (self.helm.selection, self.helm.confirming_since, self.cursor.at) = (Selection::Nothing, None, None);
    }

    pub fn give(&mut self, order: EngagementOrder) {
        // Asked of the pointer itself, since a button beside a target may have been covering the sector.
        let pointer = self.hud.ctx().pointer_latest_pos();
        self.helm.resting_on = pointer.and_then(|position| self.hud.camera.sector_at(position));
        self.reset();
        self.game.order(order.into());
    }

    /// The action that a click or Enter would take now.
    pub fn considered(&self, pointed_at: Option<Sector>) -> Option<Action> {
        let position = self.view.position().filter(|_| !self.helm.is_confirming_end())?;
        let at = pointed_at.filter(|&at| Some(at) != self.helm.resting_on);
        let pointed = at.and_then(|at| action_at(&position, self.kind(), at).ok());
        match self.helm.selection {
            Selection::Target(_) => None,
            Selection::Action(kind) => pointed.or_else(|| self.obvious(kind).filter(|_| self.cursor.at.is_none())),
            Selection::Nothing => pointed,
        }
    }

    /// The one action of this kind that can be meant: on the chosen target, or on the only ship in reach.
    pub fn obvious(&self, kind: ActionKind) -> Option<Action> {
        let mut choices = choices(self.view, kind);
        match self.helm.selection {
            Selection::Target(chosen) if kind != ActionKind::Shields => choices.retain(|(_, at)| *at == chosen),
            _ => choices.retain(|(_, at)| self.view.ship_at(*at).is_some()),
        }
        <[_; 1]>::try_from(choices).ok().map(|[(action, _)]| action)
    }

    fn choose_sector(&mut self, at: Sector) {
        let Some(position) = self.view.position() else { return };
        let is_thing = position.solid().contains(at);
        match (action_at(&position, self.kind(), at), self.helm.selection) {
            (_, Selection::Target(chosen)) if chosen == at || !is_thing => self.reset(),
            (Ok(action), _) => self.give(EngagementOrder::Act(action)),
            (Err(reason), Selection::Action(_)) => self.game.refuse(reason),
            _ if !actions_on(self.view, at).is_empty() => {
                (self.helm.selection, self.game.refusal) = (Selection::Target(at), None)
            }
            _ if at == position.player().at => self.reset(),
            (Err(reason), _) if !is_thing => self.game.refuse(reason),
            (Err(_), _) => {
                let ways = [ActionKind::Phasers, ActionKind::Push, ActionKind::Torpedo];
                let kind = ways.into_iter().find(|&kind| position.check_kind(kind).is_ok()).unwrap_or(ways[0]);
                action_at(&position, kind, at).err().into_iter().for_each(|reason| self.game.refuse(reason));
            }
        }
    }

    /// Why no action of this kind can be taken, if none can.
    pub fn refusal(&self, kind: ActionKind) -> Option<String> {
        let Some(position) = self.view.position().filter(|_| self.view.turn().ending.is_none()) else {
            return Some("The battle is over.".into());
        };
        let no_target = || match kind {
            ActionKind::Board => EngagementRefusal::NothingToBoard.to_string(),
            ActionKind::Shields => EngagementRefusal::ShieldsFull.to_string(),
            _ => format!("There is nothing to use it on from here. {}", action_help(kind)),
        };
        let cannot = position.check_kind(kind).err().map(|refusal| refusal.to_string());
        cannot.or_else(|| choices(self.view, kind).is_empty().then(no_target))
    }

    /// A click on an action's button. It acts at once if it needs no target, or has one already.
    pub fn click_action(&mut self, kind: ActionKind) {
        let has_target = kind == ActionKind::Shields || matches!(self.helm.selection, Selection::Target(_));
        match self.obvious(kind).filter(|_| has_target) {
            Some(action) => self.give(EngagementOrder::Act(action)),
            None if self.helm.selection == Selection::Action(kind) => self.reset(),
            None => self.arm(kind),
        }
    }

    /// An action's key points at its first target, and then at each of the others.
    pub fn press_action(&mut self, kind: ActionKind) {
        if let Some(reason) = self.refusal(kind) {
            return self.game.refuse(reason);
        }
        let targets: Vec<_> = choices(self.view, kind).into_iter().map(|(_, at)| at).collect();
        let place = |at: Option<Sector>| targets.iter().position(|&target| Some(target) == at);
        let next = match self.helm.selection {
            Selection::Action(ActionKind::Shields) if kind == ActionKind::Shields => return self.click_action(kind),
            Selection::Action(armed) if armed == kind => place(self.cursor.at).map(|place| (place + 1) % targets.len()),
            Selection::Target(at) => place(Some(at)),
            _ => place(self.helm.pointed_at),
        };
        self.arm(kind);
        self.cursor.at = targets.get(next.unwrap_or(0)).copied();
    }

    fn arm(&mut self, kind: ActionKind) {
        self.reset();
        (self.helm.selection, self.helm.resting_on, self.game.refusal) = (Selection::Action(kind), None, None);
    }

    pub fn light_choices(&mut self) {
        let lit: Vec<_> = match self.helm.selection {
            Selection::Target(at) => vec![(at, Highlight::Target)],
            _ => {
                let kind = self.kind();
                let look = if kind == ActionKind::Move { Highlight::Reachable } else { Highlight::Target };
                choices(self.view, kind).into_iter().map(|(_, at)| (at, look)).collect()
            }
        };
        self.hud.highlights.extend(lit);
    }
}
