//! Pointing at the board, its row and column numbers, and painting over it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, FontId, LayerId, Pos2, Sense, Stroke, vec2};

use super::form::Form;
use super::keys::KeyAction;
use super::theme::{self, Palette};
use super::{Egui, Hud, widgets};
use crate::play::Playback;
use crate::presentation::{BoardCamera, Highlight, centre};
use crate::rules::{Direction, Sector, View};

/// Room above and to the left of the board for its numbers.
const NUMBERS: f32 = 20.0;
const POINTS_PER_NOTCH: f32 = 60.0;

/// The sector that the arrow keys have picked. Moving the mouse takes over from it.
#[derive(Resource, Default)]
pub struct Cursor {
    pub at: Option<Sector>,
    /// Whether a drag with the first button is the screen's, so that only the others pan.
    pub keeps_drags: bool,
    drag_start: Option<Sector>,
    dragged: egui::Vec2,
    /// Notches of the wheel that have yet to add up to a step of zoom.
    scrolled: f32,
}

impl Cursor {
    pub fn step(&mut self, direction: Direction, view: &View, camera: &mut BoardCamera) {
        let from = self.at.or(view.player().map(|player| player.at)).unwrap_or(camera.middle_sector());
        let to = view.bounds().clamp(from.toward(direction));
        camera.keep_in_sight(to, 1);
        self.at = Some(to);
    }
}

#[derive(Clone, Copy, Default)]
pub struct Pointing {
    /// Under the mouse, or the keyboard's cursor.
    pub at: Option<Sector>,
    pub clicked: Option<Sector>,
    pub right_clicked: Option<Sector>,
    pub drag: Option<Drag>,
}

impl Pointing {
    /// Says that a click here would give the order that is being previewed.
    pub fn preview(self, hud: &Hud) {
        if let Some(at) = self.at {
            widgets::preview(&hud.ctx(), hud.camera.sector_rect(at));
        }
    }
}

#[derive(Clone, Copy)]
pub struct Drag {
    pub from: Sector,
    /// `None` off the board.
    pub to: Option<Sector>,
    pub is_dropped: bool,
}

/// Gives the board this area. Only a click inside it, with nothing on top, reaches a sector.
pub fn place(hud: &mut Hud, cursor: &mut Cursor, view: &View, area: egui::Rect) -> Pointing {
    let ctx = hud.ctx();
    let numbered = egui::Rect::from_min_max(area.min + vec2(NUMBERS, NUMBERS), area.max - vec2(NUMBERS / 2.0, 0.0));
    hud.camera.fit(ctx.viewport_rect().size(), if Form::of(&ctx).is_phone() { area } else { numbered });
    let rect = hud.camera.board();
    let response =
        widgets::free_area(&ctx, "board", rect).interact(rect, egui::Id::new("sectors"), Sense::CLICK | Sense::DRAG);
    // A drag that began on a list and lets go here is not pointing at anything.
    let is_stray = ctx.drag_stopped_id().is_some_and(|id| id != response.id);
    let hovered = response.hover_pos().filter(|_| !is_stray).and_then(|position| hud.camera.sector_at(position));
    if ctx.input(|input| input.pointer.delta() != egui::Vec2::ZERO)
        || cursor.at.is_some_and(|at| !view.bounds().contains(at))
    {
        cursor.at = None;
    }

    if response.hovered() {
        cursor.scrolled += ctx.input(|input| input.events.iter().map(notches).sum::<f32>());
    }
    let wheel = cursor.scrolled as i32;
    cursor.scrolled = cursor.scrolled.fract();
    let zoom = wheel + i32::from(hud.pressed(KeyAction::ZoomIn)) - i32::from(hud.pressed(KeyAction::ZoomOut));
    if zoom != 0 {
        let middle = hud.camera.middle_sector();
        hud.camera.zoom(zoom, cursor.at.unwrap_or(middle));
    }
    if cursor.keeps_drags && response.drag_started_by(egui::PointerButton::Primary) {
        cursor.drag_start =
            ctx.input(|input| input.pointer.press_origin()).and_then(|position| hud.camera.sector_at(position));
    }
    let (to, is_dropped) =
        (ctx.pointer_latest_pos().and_then(|position| hud.camera.sector_at(position)), !response.dragged());
    let drag = cursor.drag_start.map(|from| Drag { from, to, is_dropped });
    match drag {
        Some(_) => {
            cursor.drag_start.take_if(|_| is_dropped);
        }
        None => cursor.dragged -= response.drag_delta() / hud.camera.tile(),
    }
    let whole = cursor.dragged.round();
    hud.camera.pan(whole.y as i32, whole.x as i32);
    cursor.dragged -= whole;

    let mut clicked = hovered.filter(|_| response.clicked());
    if clicked.is_some_and(|at| hud.side_panel.takes_click(at, view)) {
        hud.side_panel.picked = clicked.take();
    }
    if let Some(at) = cursor.at {
        widgets::announce(&ctx, "cursor", || crate::words::describe_sector(view, at));
    }
    let at = cursor.at.or(hovered);
    hud.highlights.extend(at.map(|at| (at, Highlight::Cursor)));
    Pointing { at, clicked, right_clicked: hovered.filter(|_| response.secondary_clicked()), drag }
}

/// A trackpad reports points, a few in each frame, where a wheel reports whole notches.
fn notches(event: &egui::Event) -> f32 {
    match *event {
        egui::Event::MouseWheel { unit: egui::MouseWheelUnit::Point, delta, .. } => delta.y / POINTS_PER_NOTCH,
        egui::Event::MouseWheel { delta, .. } => delta.y,
        _ => 0.0,
    }
}

pub fn painter(ctx: &egui::Context, camera: &BoardCamera) -> egui::Painter {
    ctx.layer_painter(LayerId::background()).with_clip_rect(camera.board().expand(2.0))
}

/// Text with a dark edge, to be read over anything.
pub fn outlined(painter: &egui::Painter, at: Pos2, align: Align2, text: &str, font: FontId, colour: Color32) {
    let galley = painter.layout_no_wrap(text.into(), font, Color32::PLACEHOLDER);
    let corner = align.anchor_size(at, galley.size()).min;
    for offset in [vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(0.0, -1.0), vec2(0.0, 1.2)] {
        painter.galley(corner + offset, galley.clone(), Color32::from_black_alpha(colour.a()));
    }
    painter.galley(corner, galley, colour);
}

pub fn dashed_box(painter: &egui::Painter, rect: egui::Rect, colour: Color32) {
    let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
    painter.extend(egui::Shape::dashed_line(&corners, Stroke::new(1.3, colour), 6.0, 5.0));
}

pub(super) fn number_rows_and_columns(egui: Res<Egui>, camera: Res<BoardCamera>, playback: Res<Playback>) {
    if Form::of(&egui).is_phone() {
        return;
    }
    let (palette, board, tile) = (Palette::of(&egui), camera.board(), camera.tile());
    let anywhere = egui.layer_painter(LayerId::background());
    let (middle, bounds) = (camera.middle_sector(), playback.view.bounds());
    let font = theme::body((tile * 0.55).min(13.5));
    for number in bounds.first..=bounds.last {
        let (column, row) = (Sector::new(middle.row, number), Sector::new(number, middle.col));
        if camera.clarity(centre(column)) > 0.5 {
            anywhere.text(
                egui::pos2(camera.sector_rect(column).center().x, board.top() - 10.0),
                Align2::CENTER_CENTER,
                number,
                font.clone(),
                palette.dim,
            );
        }
        if camera.clarity(centre(row)) > 0.5 {
            anywhere.text(
                egui::pos2(board.left() - 12.0, camera.sector_rect(row).center().y),
                Align2::CENTER_CENTER,
                number,
                font.clone(),
                palette.dim,
            );
        }
    }
}
