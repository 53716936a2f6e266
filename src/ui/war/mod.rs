//! The War's map, and the choices that are made between its battles.

mod course;
mod debrief_button;
mod first_course;
mod guide;
mod honours;
mod mod_choice;
mod new_war;
mod overlay;
mod panels;
mod past_wars;
mod phone;
mod quadrant;
mod refit;
mod reward;
mod reward_card;
mod set_up;
mod sheet;
mod signal;

use bevy::ecs::system::{BoxedSystem, SystemParam};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Rect};

pub(super) use panels::own_ship;

pub(super) use quadrant::overview;
pub(super) use set_up::WarSetUp;

use self::course::MapSelection;
use self::sheet::Sheet;
use super::advice::Advice;
use super::board::{self, Cursor};
use super::hud::{Hud, Pass, scope_to_board};

use super::layout::{GAP, PanelLayout};
use super::panels::{crew, links, log};
use super::phone_layout::PhoneLayout;
use super::widgets::{self, Column};
use super::{dialogs, top_bar};
use crate::play::{Game, Playback, Teacher, ViewChanged};
use crate::rules::war::{MapPosition, WarOrder};
use crate::rules::{Order, Prompt};
use crate::ui::theme::space;
use crate::words;
use crate::words::war::Remark;

const ADVICE_HEIGHT: f32 = 84.0;
const CREW_HEIGHT: f32 = 104.0;

#[derive(Resource, Default)]
struct ScreenState {
    advice: Advice,
    shows_log: bool,
    /// Whether a choice has been put aside for a look at the map.
    hides_sheet: bool,
    /// The reward that is waiting to be given a slot.
    taken: Option<usize>,
}

pub(super) fn plugin(app: &mut App) {
    scope_to_board::<MapSelection>(app);
    scope_to_board::<ScreenState>(app);
    app.add_observer(|_: On<ViewChanged>, mut screen: ResMut<ScreenState>, mut course: ResMut<MapSelection>| {
        screen.advice.forget_hint();
        (screen.hides_sheet, screen.taken, *course) = default();
    });
    // Not part of the screen, so that a replay has it too.
    app.add_systems(EguiPrimaryContextPass, overlay::draw.run_if(super::hud::shows_game).in_set(Pass::Overlay));
}

pub(super) fn system() -> BoxedSystem {
    Box::new(IntoSystem::into_system(show))
}

#[derive(SystemParam)]
struct MapScreen<'w> {
    hud: Hud<'w>,
    playback: Res<'w, Playback>,
    game: ResMut<'w, Game>,
    cursor: ResMut<'w, Cursor>,
    course: ResMut<'w, MapSelection>,
    state: ResMut<'w, ScreenState>,
    teacher: Res<'w, Teacher>,
}

fn show(mut screen: MapScreen) {
    let Some(position) = screen.playback.view.map() else { return };
    let order = match PhoneLayout::new(&screen.hud.ctx(), &screen.playback.view, phone::CONTROLS_HEIGHT) {
        Some(layout) => screen.show_on_phone(&layout, &position),
        None => screen.show_wide(&position),
    };
    let MapScreen { playback, game, cursor, .. } = &mut screen;
    // An order on the map cannot be undone, so none is taken ahead of its prompt.
    if let Some(order) = order.filter(|order| playback.prompt() == Some(order.prompt()) && !game.has_orders_waiting()) {
        cursor.at = None;
        game.order(order.into());
    }
}

impl MapScreen<'_> {
    fn is_steering(&self) -> bool {
        self.playback.prompt() == Some(Prompt::Course)
    }

    fn is_guided(&self) -> bool {
        self.teacher.is_guiding && self.is_steering() && !self.state.shows_log && !self.game.record.exclusions.hinted
    }

    fn remark(&self) -> Option<Remark> {
        let record = &self.game.record;
        (self.is_steering() && !self.is_guided()).then(|| words::war::remark(record.events(), record.setup.seed))?
    }

    /// The map, and over `sheet_area` the choice that is awaited, if one is.
    fn show_map(&mut self, position: &MapPosition, map_area: Rect, sheet_area: Rect) -> Option<WarOrder> {
        let is_steering = self.is_steering();
        let Self { hud, playback, game, cursor, course, state, .. } = self;
        let (view, ScreenState { advice, hides_sheet, taken, .. }) = (&playback.view, &mut **state);
        let pointing = board::place(hud, cursor, view, map_area);
        let hinted = if let Some(Order::War(order)) = advice.hinted_order() { Some(order) } else { None };
        let order = course.steer(hud, cursor, view, pointing, is_steering);
        let sheet = Sheet {
            area: sheet_area,
            map: hud.camera.board(),
            position,
            vitals: words::vitals::line(view),
            has_autopilot: game.has_autopilot(),
            hinted,
            is_hidden: hides_sheet,
        };
        order.or(match view.turn().awaiting {
            Some(Prompt::Reward) => reward::show(sheet, hud, taken),
            Some(Prompt::Signal) => signal::show(sheet, hud),
            Some(Prompt::Refit) => refit::show(sheet, hud),
            _ => None,
        })
    }

    fn is_under_sheet(&self) -> bool {
        self.playback.view.turn().awaiting.is_some_and(|prompt| prompt != Prompt::Course) && !self.state.hides_sheet
    }

    fn show_wide(&mut self, position: &MapPosition) -> Option<WarOrder> {
        let ctx = self.hud.ctx();
        let mut layout = PanelLayout::new(&ctx, &self.hud.side_panel, 0.0);
        layout.left.set_width(layout.left.width().min(276.0));
        layout.board.min.x = layout.left.right() + GAP;
        // A side panel pushes the menu over the map.
        if !self.hud.side_panel.is_open() {
            layout.board.min.y = space::TIGHT;
        }
        // It leaves the top bar's buttons in sight.
        let sheet_area = layout.board.union(layout.right).with_min_y(layout.right.top() - GAP);
        let mut order = self.show_map(position, layout.board, sheet_area);
        log::close_on_escape(&mut self.hud, &mut self.state.shows_log);
        let (setup, view) = (&self.game.record.setup, &self.playback.view);
        if top_bar::show_with(&mut self.hud, &layout, setup, view, (Vec::new(), "Menu"), debrief_button::show) {
            self.hud.dialogs.open(dialogs::pause());
        }
        let mut left = self.show_left_column(position, layout.left);
        if !self.is_under_sheet() {
            order = order.or(self.show_right_column(position, layout.right));
        }
        if self.is_guided() {
            first_course::show(&self.hud, &mut left, position, &self.course);
        }
        order
    }

    fn show_left_column(&mut self, position: &MapPosition, room: Rect) -> Column<'static> {
        let is_guided = self.is_guided();
        let Self { hud, playback, game, course, state, .. } = self;
        let (ctx, view, ScreenState { advice, shows_log, .. }) = (hud.ctx(), &playback.view, &mut **state);
        let (room, tools) = room.split_top_bottom_at_y(room.bottom() - log::SWITCH_HEIGHT);
        let (room, line) = room.split_top_bottom_at_y(room.bottom() - ADVICE_HEIGHT);
        let mut column = Column::new(&ctx, room);
        own_ship(&mut column, &hud.art, view);
        if *shows_log {
            log::show(hud, column.room, playback);
        } else if !is_guided {
            panels::invaders(&mut column, &hud.art, position);
        }
        if !is_guided {
            advice.speak(hud, line.with_max_y(line.bottom() - 16.0), playback, game, course.instruction(view));
        }
        widgets::free_area(&ctx, "tools", tools).horizontal(|ui| {
            let width = (tools.width() - 16.0) / 3.0;
            advice.buttons(ui, hud, playback, game, width);
            log::switch(ui, hud, shows_log, width);
        });
        column
    }

    fn show_right_column(&mut self, position: &MapPosition, room: Rect) -> Option<WarOrder> {
        let (ctx, is_steering) = (self.hud.ctx(), self.is_steering());
        let (card, below) = room.split_top_bottom_at_y(room.bottom() - CREW_HEIGHT);
        // A large battle's card needs all the room.
        let battle = self.course.considered.and_then(|at| position.battle_at(at));
        let has_room = battle.is_none_or(|plan| plan.ships().count() <= quadrant::SHIPS_A_ROW);
        let card = if has_room { card.with_max_y(card.bottom() - GAP) } else { room };
        let order = quadrant::show(&mut self.hud, card, position, &mut self.course, is_steering);
        let pane = || widgets::glass(&ctx, "crew", below, egui::vec2(12.0, 12.0));
        if has_room && is_steering && position.stardate == 1 && !self.is_guided() {
            links::packs(&mut pane(), &self.hud.art, &position.war.ledger.packs);
        } else if let Some(remark) = self.remark().filter(|_| has_room) {
            crew::remark(&mut pane(), &self.hud.art, &remark);
        }
        order
    }
}
