//! Choosing an action and its target, by mouse or by keys.

use bevy::prelude::KeyCode;
use bevy_egui::egui;

use super::choices::{action_at, actions_on, choices, follow_up, in_play, is_against_edge, is_on_own_ship};
use super::lesson::Lesson;
use super::route;
use crate::play::Game;
use crate::presentation::Highlight;
use crate::rules::engagement::{Action, ActionKind, EngagementOrder, EngagementRefusal};
use crate::rules::{Direction, Outcome, Sector, View};
use crate::ui::board::{Cursor, Pointing};
use crate::ui::{Hud, dialogs};
use crate::words::cards;
use crate::words::engagement::action_name;

/// How long after an action's key a direction is still meant for that action.
const AIMING_SECONDS: f64 = 1.0;

/// An order is made of an action and a target, and either can be chosen first.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Selection {
    #[default]
    Nothing,
    Action(ActionKind),
    Target(Sector),
    /// A free sector that is more than one move away.
    Destination(Sector),
}

#[derive(Default)]
pub(super) struct Helm {
    pub selection: Selection,
    /// When End was first pressed with a loss coming and power left.
    pub confirming_since: Option<Moment>,
    /// Where the pointer was left by the last order. It means nothing there until it has moved on.
    resting_on: Option<Sector>,
    pointed_at: Option<Sector>,
    /// An action that would lose the battle, and has been refused once.
    warned_of: Option<Action>,
    /// When an action's key was refused. A direction typed with it is not meant as a move.
    key_refused: Option<Moment>,
    /// Whether the player would rather not take the action that can follow a shot.
    skips_follow_up: bool,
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

    /// Whether two presses at these moments are a double tap.
    pub fn is_right_after(self, earlier: Self) -> bool {
        self.is_within(0.3, earlier)
    }

    /// Frames count too, since they may be drawn slowly.
    fn is_within(self, seconds: f64, earlier: Self) -> bool {
        self.seconds - earlier.seconds < seconds || self.frame - earlier.frame <= 3
    }
}

impl Helm {
    /// Whether the pointer is on this sector only because the last order left it there.
    pub fn is_resting_on(&self, at: Sector) -> bool {
        self.resting_on == Some(at)
    }

    pub fn is_confirming_end(&self) -> bool {
        self.confirming_since.is_some()
    }

    /// While there is one, it is what a click on a free sector means.
    fn follow_up(&self, view: &View) -> Option<ActionKind> {
        follow_up(view).filter(|_| !self.skips_follow_up)
    }

    /// What to say of an order that is being put together, if one is.
    pub fn guidance(&self, offer: Option<Offer>, view: &View) -> Option<String> {
        match (offer, self.selection) {
            (Some(Offer { kind, .. }), _) | (_, Selection::Action(kind)) => {
                let gift = kind.basic().err().filter(|item| item.is_gift());
                let name = gift.map_or_else(String::new, |gift| format!("{}. ", gift.data().name));
                let is_armed = self.selection == Selection::Action(kind) && is_on_own_ship(kind);
                let how = if is_armed { " Press its key again to do it." } else { "" };
                Some(name + &cards::action(kind, &view.player()?.parts) + how)
            }
            (_, Selection::Target(at)) if is_against_edge(view, at) => {
                Some("It is against the edge, so a push would do nothing. Point at an action, and click it.".into())
            }
            (_, Selection::Target(_)) => Some("Point at an action to see what would follow, and click it.".into()),
            (_, Selection::Destination(_)) => Some("That takes several moves. Click it again to make them.".into()),
            (_, Selection::Nothing) => self.follow_up(view).zip(view.player()).map(|(kind, ship)| {
                let name = action_name(kind, &ship.parts.items);
                format!("{name} is free now: click a lit sector, or press Esc to do without.")
            }),
        }
    }
}

/// What to say when no order is.
pub(super) fn instruction(view: &View) -> &'static str {
    match in_play(view) {
        None => "The battle is over.",
        Some(_) if view.turn().awaiting.is_none() => "It is the enemy's turn.",
        Some(position) if position.actions().next().is_none() => {
            "You have done all that you can. End the turn, or undo."
        }
        Some(position) if position.in_tow.is_some() && position.power > 0 => {
            "It is in tow, and follows as you move. Throw it along any line."
        }
        Some(position) if position.is_held() => "You are held, and cannot move. Your other actions still work.",
        Some(_) => "Click a sector to move there, or an enemy to act on it.",
    }
}

/// The button that is pointed at, and its action if only one can be meant.
#[derive(Clone, Copy)]
pub(super) struct Offer {
    pub kind: ActionKind,
    pub action: Option<Action>,
}

/// All that a click or a key can work on.
pub(super) struct Input<'a, 'w> {
    pub hud: &'a mut Hud<'w>,
    pub game: &'a mut Game,
    pub cursor: &'a mut Cursor,
    pub view: &'a View,
    pub helm: &'a mut Helm,
    pub lesson: Lesson,
}

impl Input<'_, '_> {
    pub fn obey(&mut self, pointing: Pointing) {
        // A board that opens under a still pointer, or a dialog that closes, has not been pointed at.
        let has_moved =
            |input: &egui::InputState| input.events.iter().any(|e| matches!(e, egui::Event::PointerMoved(_)));
        let has_appeared = self.helm.pointed_at.is_none() && pointing.at.is_some() && self.cursor.at.is_none();
        if has_appeared && !self.hud.ctx().input(has_moved) {
            self.helm.resting_on = pointing.at;
        }
        self.helm.pointed_at = pointing.at;
        let is_touched = self.hud.ctx().input(|input| {
            input.events.iter().any(|event| matches!(event, egui::Event::Touch { phase: egui::TouchPhase::Start, .. }))
        });
        self.helm.resting_on.take_if(|at| is_touched || pointing.at.is_some_and(|now| now != *at));
        if self.view.position().zip(pointing.at).is_some_and(|(now, at)| action_at(&now, self.kind(), at).is_ok()) {
            pointing.preview(self.hud);
        }
        let has_begun = self.helm.selection != Selection::Nothing || self.helm.is_confirming_end();
        let can_go_back = has_begun || self.helm.follow_up(self.view).is_some();
        if can_go_back && (self.hud.keys.take(KeyCode::Escape) || pointing.right_clicked.is_some()) {
            self.helm.skips_follow_up |= !has_begun;
            self.reset();
        }
        while let Some(direction) = self.hud.keys.arrow() {
            self.cursor.step(direction, self.view, &mut self.hud.camera);
        }
        match self.hud.keys.digit(&self.hud.prefs).map(|digit| (digit, Direction::from_keypad(digit))) {
            Some((0, _)) => self.hud.dialogs.open(dialogs::quit()),
            Some((_, Some(direction))) => self.point_toward(direction),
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

    /// A module takes the nearest of its sectors that lies that way.
    fn point_toward(&mut self, direction: Direction) {
        let now = Moment::now(&self.hud.ctx());
        if self.helm.key_refused.take().is_some_and(|refused| now.is_within(AIMING_SECONDS, refused)) {
            return;
        }
        let (kind, here) = (self.kind(), self.view.player().map(|player| player.at).unwrap_or_default());
        let that_way =
            choices(self.view, kind).into_iter().filter(|&(_, at)| Direction::nearest(here, at) == direction);
        match kind.toward(direction).or(that_way.min_by_key(|(_, at)| at.steps_to(here)).map(|(action, _)| action)) {
            Some(action) => self.give(EngagementOrder::Act(action)),
            None => self.game.refuse("There is nothing to use it on that way."),
        }
    }

    /// What a click on the board is for.
    fn kind(&self) -> ActionKind {
        if let Selection::Action(kind) = self.helm.selection {
            kind
        } else {
            self.helm.follow_up(self.view).unwrap_or(ActionKind::Move)
        }
    }

    fn reset(&mut self) {
        (self.helm.selection, self.helm.confirming_since, self.cursor.at) = (Selection::Nothing, None, None);
        self.helm.key_refused = None;
    }

    pub fn give(&mut self, order: EngagementOrder) {
        // Asked of the pointer itself, since a button beside a target may have been covering the sector.
        let pointer = self.hud.ctx().pointer_latest_pos();
        self.helm.resting_on = pointer.and_then(|position| self.hud.camera.sector_at(position));
        self.reset();
        self.helm.skips_follow_up = false;
        let warned_of = self.helm.warned_of.take();
        match order {
            // The battle would end there and then, with no chance to undo it.
            EngagementOrder::Act(action) if warned_of != Some(action) && self.loses_at_once(action) => {
                self.helm.warned_of = Some(action);
                self.game.refuse("That would lose the battle at once. Do it again if you are sure.");
            }
            _ => self.game.order(order.into()),
        }
    }

    fn loses_at_once(&self, action: Action) -> bool {
        let ending =
            self.view.position().filter(|now| now.check(action).is_ok()).and_then(|now| now.after(action).verdict());
        ending.is_some_and(|ending| ending.outcome() == Outcome::Lost)
    }

    /// The action that a click or Enter would take now.
    pub fn considered(&self, pointed_at: Option<Sector>) -> Option<Action> {
        let position = self.view.position().filter(|_| !self.helm.is_confirming_end())?;
        let at = pointed_at.filter(|&at| !self.helm.is_resting_on(at));
        let pointed = at.and_then(|at| action_at(&position, self.kind(), at).ok());
        match self.helm.selection {
            Selection::Target(_) => None,
            Selection::Action(kind) => pointed.or_else(|| self.obvious(kind).filter(|_| self.cursor.at.is_none())),
            Selection::Nothing | Selection::Destination(_) => pointed,
        }
    }

    /// The one action of this kind that can be meant: on the chosen target, or on the only ship in reach.
    pub fn obvious(&self, kind: ActionKind) -> Option<Action> {
        let mut choices = choices(self.view, kind);
        match self.helm.selection {
            Selection::Target(chosen) if !is_on_own_ship(kind) => choices.retain(|(_, at)| *at == chosen),
            _ => choices.retain(|(_, at)| self.view.ship_at(*at).is_some()),
        }
        <[_; 1]>::try_from(choices).ok().map(|[(action, _)]| action)
    }

    fn choose_sector(&mut self, at: Sector) {
        let Some(position) = self.view.position() else { return };
        let is_thing = position.solid().contains(at);
        match (action_at(&position, self.kind(), at), self.helm.selection) {
            (_, Selection::Target(chosen)) if chosen == at => self.reset(),
            (Ok(action), _) => self.give(EngagementOrder::Act(action)),
            (Err(_), Selection::Target(_)) if !is_thing => self.reset(),
            (Err(reason), Selection::Action(_)) => self.game.refuse(reason),
            _ if actions_on(self.view, at).iter().any(|action| self.lesson.shows(action.kind())) => {
                self.select(Selection::Target(at))
            }
            _ if at == position.player().at => self.reset(),
            (Err(reason), _) if !is_thing && self.kind() != ActionKind::Move => self.game.refuse(reason),
            (Err(reason), selection) if !is_thing => match route::to(&position, at) {
                Some(moves) if selection == Selection::Destination(at) => {
                    moves.into_iter().for_each(|step| self.give(EngagementOrder::Act(step)))
                }
                Some(_) => self.select(Selection::Destination(at)),
                None => {
                    self.reset();
                    self.game.refuse(reason);
                }
            },
            (Err(_), _) => {
                let is_prize = position.enemies().any(|unit| unit.at == at && position.can_board(unit));
                let board = (is_prize && at.steps_to(position.player().at) == 1).then_some(ActionKind::Board);
                let ways = [ActionKind::Phasers, ActionKind::Push, ActionKind::Pull, ActionKind::Torpedo];
                let own =
                    ways.into_iter().filter(|&kind| position.capability(kind).is_some() && self.lesson.shows(kind));
                let Some(kind) = board.or(own.min_by_key(|&kind| position.check_kind(kind).is_err())) else { return };
                if let Err(reason) = action_at(&position, kind, at) {
                    self.game.refuse(reason);
                }
            }
        }
    }

    fn select(&mut self, sector: Selection) {
        (self.helm.selection, self.helm.confirming_since, self.game.refusal) = (sector, None, None);
    }

    /// Why no action of this kind can be taken, if none can.
    pub fn refusal(&self, kind: ActionKind) -> Option<String> {
        let Some(position) = in_play(self.view) else {
            return Some("The battle is over.".into());
        };
        let no_target = || match kind {
            ActionKind::Board => position.nothing_to_board().to_string(),
            ActionKind::Shields => EngagementRefusal::ShieldsFull.to_string(),
            _ => {
                format!(
                    "There is nothing to use it on from here. {}",
                    cards::action(kind, &position.player().ship.parts)
                )
            }
        };
        let cannot = position.check_kind(kind).err().map(|refusal| refusal.to_string());
        cannot.or_else(|| choices(self.view, kind).is_empty().then(no_target))
    }

    /// Whether it needs no target, or has one already.
    pub fn has_target(&self, kind: ActionKind) -> bool {
        is_on_own_ship(kind) || matches!(self.helm.selection, Selection::Target(_))
    }

    /// A click on an action's button.
    pub fn click_action(&mut self, kind: ActionKind) {
        match self.obvious(kind).filter(|_| self.has_target(kind)) {
            Some(action) => self.give(EngagementOrder::Act(action)),
            None if self.helm.selection == Selection::Action(kind) => self.reset(),
            None => self.arm(kind),
        }
    }

    /// An action's key points at its first target, and then at each of the others.
    pub fn press_action(&mut self, kind: ActionKind) {
        if let Some(reason) = self.refusal(kind) {
            self.helm.key_refused = Some(Moment::now(&self.hud.ctx()));
            return self.game.refuse(reason);
        }
        let targets: Vec<_> = choices(self.view, kind).into_iter().map(|(_, at)| at).collect();
        let place = |at: Option<Sector>| targets.iter().position(|&target| Some(target) == at);
        let next = match self.helm.selection {
            Selection::Action(armed) if armed == kind && is_on_own_ship(kind) => return self.click_action(kind),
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
                let look = if kind.is_travel() || follow_up(self.view) == Some(kind) {
                    Highlight::Reachable
                } else {
                    Highlight::Target
                };
                choices(self.view, kind).into_iter().map(|(_, at)| (at, look)).collect()
            }
        };
        self.hud.highlights.extend(lit);
    }
}
