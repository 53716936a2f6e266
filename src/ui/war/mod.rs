//! The War's map, and the choices that are made between its battles.

mod course;
mod debrief_button;
mod first_course;
mod guide;
mod honours;
mod mod_choice;
mod overlay;
mod panels;
mod past_wars;
mod quadrant;
mod refit;
mod reward;
mod reward_card;
mod set_up;
mod sheet;
mod signal;

use bevy::ecs::system::BoxedSystem;
use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

pub(super) use panels::own_ship;

pub(super) use quadrant::overview;
pub(super) use set_up::WarSetUp;

use self::course::MapSelection;
use self::sheet::Sheet;
use super::advice::Advice;
use super::board::{self, Cursor};
use super::hud::{Hud, Pass, scope_to_board};
use super::keys::KeyAction;
use super::layout::{GAP, PanelLayout};
use super::panels::{crew, links, log};
use super::widgets::{self, Button};
use super::{dialogs, top_bar};
use crate::play::{Game, Playback, Teacher, ViewChanged};
use crate::rules::{Order, Prompt};
use crate::ui::theme::space;
use crate::words;

const TOOLS_HEIGHT: f32 = 28.0;
const ADVICE_HEIGHT: f32 = 84.0;
const CREW_HEIGHT: f32 = 104.0;

#[derive(Resource, Default)]
struct MapScreen {
    advice: Advice,
    shows_log: bool,
    /// Whether a choice has been put aside for a look at the map.
    hides_sheet: bool,
    /// The reward that is waiting to be given a slot.
    taken: Option<usize>,
}

pub(super) fn plugin(app: &mut App) {
    scope_to_board::<MapSelection>(app);
    scope_to_board::<MapScreen>(app);
    app.add_observer(|_: On<ViewChanged>, mut screen: ResMut<MapScreen>, mut course: ResMut<MapSelection>| {
        screen.advice.forget_hint();
        (screen.hides_sheet, screen.taken, *course) = default();
    });
    // Not part of the screen, so that a replay has it too.
    app.add_systems(EguiPrimaryContextPass, overlay::draw.run_if(super::hud::shows_game).in_set(Pass::Overlay));
}

pub(super) fn system() -> BoxedSystem {
    Box::new(IntoSystem::into_system(show))
}

fn show(
    mut hud: Hud,
    playback: Res<Playback>,
    mut game: ResMut<Game>,
    mut cursor: ResMut<Cursor>,
    mut course: ResMut<MapSelection>,
    mut screen: ResMut<MapScreen>,
    teacher: Res<Teacher>,
) {
    let (ctx, view, MapScreen { advice, shows_log, hides_sheet, taken }) = (hud.ctx(), &playback.view, &mut *screen);
    let Some(position) = view.map() else { return };
    let mut layout = PanelLayout::new(&ctx, &hud.side_panel, 0.0);
    layout.left.set_width(layout.left.width().min(276.0));
    layout.board.min.x = layout.left.right() + GAP;
    // A side panel pushes the menu over the map.
    if !hud.side_panel.is_open() {
        layout.board.min.y = space::TIGHT;
    }
    let pointing = board::place(&mut hud, &mut cursor, view, layout.board);
    let hinted = advice.hinted_order().and_then(|order| if let Order::War(order) = order { Some(order) } else { None });
    let (awaiting, is_steering) = (view.turn().awaiting, playback.prompt() == Some(Prompt::Course));
    let mut order = course.steer(&mut hud, &mut cursor, view, pointing, is_steering);

    // It leaves the top bar's buttons in sight.
    let whole = layout.board.union(layout.right).with_min_y(layout.right.top() - GAP);
    let sheet = Sheet { area: whole, map: hud.camera.board(), position: &position, hinted, is_hidden: hides_sheet };
    order = order.or(match awaiting {
        Some(Prompt::Reward) => reward::show(sheet, &mut hud, taken),
        Some(Prompt::Signal) => signal::show(sheet, &mut hud),
        Some(Prompt::Refit) => refit::show(sheet, &mut hud),
        _ => None,
    });
    if top_bar::show_with(&mut hud, &layout, &game.record.setup, view, (Vec::new(), "Menu"), debrief_button::show) {
        hud.dialogs.open(dialogs::pause());
    }

    let (column, tools) = layout.left.split_top_bottom_at_y(layout.left.bottom() - TOOLS_HEIGHT);
    let (column, line) = column.split_top_bottom_at_y(column.bottom() - ADVICE_HEIGHT);
    let below = own_ship(&ctx, column, &hud.art, view);
    let is_guided = teacher.is_guiding && is_steering && !*shows_log && !game.record.exclusions.hinted;
    if *shows_log {
        log::show(&mut hud, below, &playback);
    } else if !is_guided {
        panels::powers(&ctx, below, &hud.art, &position);
    }
    if !is_guided {
        advice.speak(&mut hud, line.with_max_y(line.bottom() - 16.0), &playback, &game, course.instruction(view));
    }
    widgets::free_area(&ctx, "tools", tools).horizontal(|ui| {
        let width = (tools.width() - 16.0) / 3.0;
        advice.buttons(ui, &mut hud, &playback, &mut game, width);
        let log =
            Button::new("Log").key(hud.key_name(KeyAction::Log)).width(width).height(TOOLS_HEIGHT).selected(*shows_log);
        *shows_log ^= log.clicked(ui) | hud.pressed(KeyAction::Log);
    });

    if awaiting.is_none_or(|prompt| prompt == Prompt::Course) || *hides_sheet {
        let column = layout.right;
        let remark = (is_steering && !is_guided)
            .then(|| words::war::remark(game.record.events(), game.record.setup.seed))
            .flatten();
        let (card, below) = column.split_top_bottom_at_y(column.bottom() - CREW_HEIGHT);
        // A large battle's card needs all the room.
        let has_room = course
            .considered
            .and_then(|at| position.battle_at(at))
            .is_none_or(|plan| plan.ships().count() <= quadrant::SHIPS_A_ROW);
        let card = if has_room { card.with_max_y(card.bottom() - GAP) } else { column };
        order = order.or(quadrant::show(&mut hud, card, &position, &mut course, is_steering));
        let pane = || widgets::glass(&ctx, "crew", below, egui::vec2(12.0, 12.0));
        if has_room && is_steering && position.stardate == 1 && !is_guided {
            links::packs(&mut pane(), &hud.art, &position.war.ledger.packs);
        } else if let Some(remark) = remark.filter(|_| has_room) {
            crew::remark(&mut pane(), &hud.art, &remark);
        }
    }
    if is_guided {
        first_course::show(&hud, below, &position, &course);
    }
    // An order on the map cannot be undone, so none is taken ahead of its prompt.
    if let Some(order) = order.filter(|order| playback.prompt() == Some(order.prompt()) && !game.has_orders_waiting()) {
        cursor.at = None;
        game.order(order.into());
    }
}
