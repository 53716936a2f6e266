//! The screen of an Engagement.

mod action_bar;
mod action_buttons;
mod choices;
mod consequences;
mod gifts;
mod hazards;
mod helm;
mod lesson;
mod outcome;
pub(super) mod outlook;
mod overlay;
mod painter;
mod panels;
mod phone;
mod practice;
mod route;
mod set_up;
mod ship_marks;
mod shots;
mod special_rules;
mod target_menu;
mod threats;
mod turn_controls;
mod zones;

use bevy::ecs::system::BoxedSystem;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Rect, pos2};
use helm::{Helm, Offer, Selection};
use lesson::Lesson;
use outlook::{Considered, Outlook};
pub(super) use panels::{overview, own_ship};
pub(super) use set_up::EngagementSetUp;

use super::advice::Advice;
use super::board::{self, Cursor};
use super::hud::{Hud, Pass, scope_to_board};
use super::layout::{GAP, PanelLayout};
use super::panels::{crew, log};
use super::phone_layout::PhoneLayout;
use super::widgets::{Button, Column};
use super::{dialogs, pointer, top_bar, widgets};
use crate::play::{Game, Help, Playback, Practice, Request, ViewChanged};
use crate::presentation::Art;
use crate::rules::engagement::EngagementOrder;
use crate::rules::{Order, Sector, View};

const BAR_HEIGHT: f32 = 58.0;
const ADVICE_HEIGHT: f32 = 102.0;

#[derive(Resource, Default)]
pub(super) struct ScreenState {
    helm: Helm,
    advice: Advice,
    shows_log: bool,
    /// In the first lesson: whether the player has asked to be led, and the step that is pointed at.
    is_led: bool,
    next_step: Option<EngagementOrder>,
    /// On a phone: what was last pointed at and previewed, which stays while the list about it is being dragged.
    last_pointed: (Option<Sector>, Option<Considered>),
    is_reading: bool,
}

pub(super) fn plugin(app: &mut App) {
    scope_to_board::<Outlook>(app);
    scope_to_board::<ScreenState>(app);
    app.add_observer(
        |_: On<ViewChanged>, playback: Res<Playback>, mut outlook: ResMut<Outlook>, mut state: ResMut<ScreenState>| {
            outlook.follow(&playback.view);
            state.advice.forget_hint();
            (state.next_step, state.last_pointed, state.is_reading) = default();
        },
    );
    // Not part of the screen, so that a replay has it too.
    app.add_systems(EguiPrimaryContextPass, overlay::draw.run_if(super::hud::shows_game).in_set(Pass::Overlay));
}

pub(super) fn system() -> BoxedSystem {
    Box::new(IntoSystem::into_system(|screen: EngagementScreen| screen.show(panels::objective)))
}

/// Draws what the battle is for, given the briefing and what is coming.
pub(super) type GoalPanel = fn(&mut Column, &Art, &View, (&str, &Outlook));

#[derive(bevy::ecs::system::SystemParam)]
pub(super) struct EngagementScreen<'w> {
    pub hud: Hud<'w>,
    pub playback: Res<'w, Playback>,
    pub game: ResMut<'w, Game>,
    pub cursor: ResMut<'w, Cursor>,
    pub outlook: ResMut<'w, Outlook>,
    practice: Option<Res<'w, Practice>>,
    state: ResMut<'w, ScreenState>,
}

/// What there is to say, unless the advice has something more pressing.
enum Instruction {
    /// Of an order that is being put together.
    Guidance(String),
    /// The next step of a puzzle's solution.
    Step(String),
    Routine(&'static str),
}

impl Instruction {
    fn text(&self) -> &str {
        match self {
            Self::Guidance(text) | Self::Step(text) => text,
            Self::Routine(text) => text,
        }
    }
}

/// Where the parts of the screen are in this frame, and what is pointed at.
pub(super) struct Places {
    pub layout: PanelLayout,
    pub actions: Rect,
    tools: Rect,
    gifts: Rect,
    pub pointing: board::Pointing,
}

impl EngagementScreen<'_> {
    pub fn lay_out(&mut self) -> Places {
        let (mut layout, bar) = columns_and_bar(&self.hud, &self.playback.view);
        let column = if self.hud.side_panel.is_open() { &mut layout.left } else { &mut layout.right };
        let gifts = column.with_min_y(column.bottom() - gifts::HEIGHT);
        if gifts::of(&self.playback.view).next().is_some() {
            column.max.y = gifts.top() - GAP;
        }
        let pointing = board::place(&mut self.hud, &mut self.cursor, &self.playback.view, layout.board);
        widgets::glass(&self.hud.ctx(), "bar", bar.expand2(egui::vec2(8.0, 5.0)), egui::Vec2::ZERO);
        Places {
            layout,
            gifts,
            actions: bar.with_min_x(bar.left() + 150.0),
            tools: bar.with_max_x(bar.left() + 144.0),
            pointing,
        }
    }

    /// The position that an order given now is for. Within a phase it is the one that the rules have reached, which
    /// the picture may be a moment behind. Past its end that would give away what has yet to be shown.
    pub fn present(&self) -> View {
        let (reached, shown) = (self.game.record.scene().turn, self.playback.view.turn());
        let is_same_turn = (reached.number, reached.phase, reached.ending) == (shown.number, shown.phase, None);
        if is_same_turn { self.game.record.view() } else { self.playback.view.clone() }
    }

    pub fn hinted_order(&self) -> Option<Order> {
        self.state.advice.hinted_order()
    }

    pub fn show(mut self, goal: GoalPanel) {
        let (ctx, lesson) = (self.hud.ctx(), Lesson::of(&self.game.record));
        if let Some(layout) = PhoneLayout::new(&ctx, &self.playback.view, phone::CONTROLS_HEIGHT) {
            return self.show_on_phone(&layout, goal, lesson);
        }
        self.state.is_reading = false;
        let places = self.lay_out();
        let instruction = self.take_input(places.pointing, lesson, |input, outlook| {
            action_bar::show(input, places.actions, outlook).or(gifts::show(input, places.gifts))
        });
        if !lesson.is_first() {
            return self.show_panels(&places, goal, instruction.text());
        }
        // The goal on one side, and on the other an officer who says what to do.
        self.show_top_bar(&places.layout);
        let [mut left, mut right] = [places.layout.left, places.layout.right].map(|room| Column::new(&ctx, room));
        panels::objective(&mut left, &self.hud.art, &self.playback.view, ("", &self.outlook));
        self.coach(if self.hud.side_panel.is_open() { &mut left } else { &mut right }, lesson);
    }

    /// Obeys the board, the keys and the buttons that `controls` draws, and previews what is being considered.
    fn take_input(
        &mut self,
        pointing: board::Pointing,
        lesson: Lesson,
        controls: impl FnOnce(&mut helm::Input, &Outlook) -> Option<Offer>,
    ) -> Instruction {
        let present = self.present();
        let exercise = self.practice.as_ref().map(|practice| &practice.exercise);
        let step = self.playback.prompt().and_then(|_| practice::next_step(&self.game, exercise, &present));
        let hinted = match self.hinted_order() {
            Some(Order::Engagement(EngagementOrder::Act(action))) => Some(action),
            _ => step.as_ref().and_then(|&(action, _)| action),
        };
        let is_watched = exercise.is_some_and(|exercise| exercise.help == Help::Solution);
        let Self { hud, playback, game, cursor, outlook, state, .. } = self;
        let state = &mut **state;
        let mut input = helm::Input { hud, game, cursor, view: &present, helm: &mut state.helm, lesson };
        input.obey(pointing);
        let offered = target_menu::show(&mut input).or(controls(&mut input, outlook));
        let pointed_at = input.cursor.at.or(pointing.at);
        let hinted = hinted.filter(|_| !input.helm.is_confirming_end());
        let action = offered.and_then(|offer| offer.action).or_else(|| input.considered(pointed_at));
        let route =
            if let Selection::Destination(at) = input.helm.selection { Some(Considered::Route(at)) } else { None };
        let considered = action.map(Considered::Action).or(route).or(hinted.map(Considered::Action));
        if !state.is_reading {
            state.last_pointed = (pointed_at.filter(|&at| !input.helm.is_resting_on(at)), considered);
        }
        let (pointed_at, considered) = state.last_pointed;
        outlook.consider(&playback.view, considered.filter(|_| playback.prompt().is_some()));
        if playback.prompt().is_some() {
            input.light_choices();
        }
        if let Some(Considered::Route(at)) = considered.filter(|_| input.hud.dialogs.top().is_none()) {
            pointer::ask_again(&input.hud.ctx(), input.hud.camera.sector_rect(at));
        }
        outlook.focus = pointed_at;
        let guidance = state.helm.guidance(offered, &playback.view).inspect(|_| state.advice.hush_tip());
        match (guidance, step) {
            (Some(guidance), _) => Instruction::Guidance(guidance),
            (None, Some((_, step))) => Instruction::Step(step),
            (None, None) if is_watched => Instruction::Routine("Watch how it is done."),
            (None, None) => Instruction::Routine(helm::instruction(&present)),
        }
    }

    /// Says what to do in the first lesson, and points at it.
    fn coach(&mut self, column: &mut Column, lesson: Lesson) {
        let present = &self.present();
        let Self { hud, playback, game, state, .. } = self;
        let Some(position) = present.position().filter(|_| playback.prompt().is_some()) else { return };
        let has_target = matches!(state.helm.selection, Selection::Target(_));
        let coaching = lesson::coaching(&position, present.has_acted(), has_target);
        let warning =
            state.helm.is_confirming_end().then_some("If you end the turn now, the colony is hit and you lose.");
        crew::coach(column, &hud.art, game.refusal.as_deref().or(warning).unwrap_or(coaching), |ui| {
            if position.turn > 1 && !state.is_led {
                state.is_led = Button::new("Show me").wide(ui).clicked(ui);
            }
        });
        if position.turn == 1 || state.is_led || position.is_clean_since(&position) {
            state.next_step = state.next_step.or_else(|| lesson.next_step(present));
            if let Some(step) = state.next_step {
                pointer::toward(hud, present, step);
            }
        }
    }

    fn show_top_bar(&mut self, layout: &PanelLayout) {
        let exit = self.way_out();
        if top_bar::show(&mut self.hud, layout, &self.game.record.setup, &self.playback.view, Vec::new(), exit) {
            self.leave();
        }
    }

    fn way_out(&self) -> &'static str {
        if self.practice.is_some() { "Leave" } else { "Menu" }
    }

    fn leave(&mut self) {
        if self.practice.is_some() { self.hud.request(Request::Back) } else { self.hud.dialogs.open(dialogs::pause()) }
    }

    /// All that stands round the board, but the actions.
    pub fn show_panels(&mut self, Places { layout, tools, pointing, .. }: &Places, goal: GoalPanel, instruction: &str) {
        log::close_on_escape(&mut self.hud, &mut self.state.shows_log);
        self.show_top_bar(layout);
        let Self { hud, playback, game, cursor, outlook, state, practice } = self;
        let (ctx, view, ScreenState { advice, shows_log, .. }) = (hud.ctx(), &playback.view, &mut **state);
        action_bar::tools(hud, *tools, shows_log, |ui, hud, width| match practice {
            Some(practice) => practice::buttons(ui, hud, &practice.exercise, game, width),
            None => advice.buttons(ui, hud, playback, game, width),
        });

        let (room, line) = layout.left.split_top_bottom_at_y(layout.left.bottom() - ADVICE_HEIGHT);
        let mut left = Column::new(&ctx, room);
        own_ship(&mut left, &hud.art, view);
        let is_stacked = hud.side_panel.is_open();
        // In a crowded battle the other column has no room for it.
        if *shows_log && !is_stacked {
            log::show(hud, left.room, playback);
            left.room.min.y = left.room.bottom();
        } else {
            goal(&mut left, &hud.art, view, (&game.record.setup.scenario.briefing, outlook));
        }
        advice.speak(hud, line.with_max_y(line.bottom() - 12.0), playback, game, instruction);

        let mut right = Column::new(&ctx, if is_stacked { left.room } else { layout.right });
        right.room.max.y -= outcome::LEAST_HEIGHT;
        threats::show(&mut right, &hud.art, view, outlook);
        right.room.max.y += outcome::LEAST_HEIGHT;
        outcome::show(&mut right, view, outlook);
        let is_left_roomier = !is_stacked && left.room.height() > right.room.height();
        if *shows_log && is_stacked {
            log::show(hud, right.room.with_min_y(right.room.top().min(right.room.bottom() - 60.0)), playback);
        } else if let Some(at) = outlook.focus.or(cursor.at).or(pointing.at) {
            panels::pointed(if is_left_roomier { &mut left } else { &mut right }, &hud.art, view, at);
        }
    }
}

/// The usual columns, made narrower and shorter: the board comes first, and the actions run along the bottom.
fn columns_and_bar(hud: &Hud, view: &View) -> (PanelLayout, Rect) {
    let ctx = &hud.ctx();
    let mut layout = PanelLayout::new(ctx, &hud.side_panel, 0.0);
    // A match says whose go it is above the board, and a side panel pushes the menu there.
    let is_top_taken = view.versus().is_some() || hud.side_panel.is_open();
    let (top, bottom) =
        (if is_top_taken { layout.top.bottom() - 12.0 } else { 2.0 }, ctx.viewport_rect().bottom() - 11.0);
    let right = layout.right.right();
    let bar = Rect::from_min_max(pos2(layout.left.left(), bottom - BAR_HEIGHT), pos2(right, bottom));
    let floor = bar.top() - 11.0;
    let width = layout.left.width().min(290.0);
    layout.left = layout.left.with_max_x(layout.left.left() + width).with_max_y(floor);
    layout.right = layout.right.with_min_x(right - width).with_max_y(floor);
    // Beside a side panel, the right column's panels go under the left's.
    let edge = if hud.side_panel.is_open() { right } else { layout.right.left() - GAP };
    layout.board = Rect::from_min_max(pos2(layout.left.right() + GAP, top), pos2(edge, floor));
    (layout, bar)
}
