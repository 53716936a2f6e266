//! Where the panels go. The board takes all the room that they leave.

use bevy::prelude::{Resource, Vec2};
use bevy_egui::egui::{self, Rect, pos2, vec2};

use crate::rules::Sector;

/// The interface is zoomed so that the window is at least this many points each way.
pub const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
pub const MARGIN: f32 = 16.0;
pub const GAP: f32 = 12.0;
const TOP_BAR: f32 = 60.0;

/// A tool that takes over the right-hand column, and the board's clicks on ships.
#[derive(Resource, Default)]
pub struct SidePanel {
    pub is_open: bool,
    pub rect: Option<Rect>,
    pub picked: Option<Sector>,
}

pub struct PanelLayout {
    pub top: Rect,
    pub left: Rect,
    /// Absent while the side_panel has the column.
    pub right: Option<Rect>,
    pub board: Rect,
    pub below_board: Rect,
}

impl PanelLayout {
    pub fn new(ctx: &egui::Context, side_panel: &mut SidePanel, below_board: f32) -> Self {
        let screen = ctx.viewport_rect();
        let column = (screen.width() * 0.235).clamp(262.0, 330.0);
        let right_width = column + if side_panel.is_open { 90.0 } else { 12.0 };
        let body =
            Rect::from_min_max(pos2(MARGIN, TOP_BAR), (screen.max - vec2(MARGIN, MARGIN)).max(pos2(700.0, 300.0)));
        let (left, right) = (body.with_max_x(body.left() + column), body.with_min_x(body.right() - right_width));
        let middle = body.with_min_x(left.right() + GAP).with_max_x(right.left() - GAP);
        let (board, below_board) = middle.split_top_bottom_at_y(middle.bottom() - below_board);
        side_panel.rect = side_panel.is_open.then_some(right);
        Self {
            top: body.with_min_y(0.0).with_max_y(TOP_BAR),
            left,
            right: (!side_panel.is_open).then_some(right),
            board,
            below_board,
        }
    }
}

/// A column as two panels, the upper of this height.
pub fn split(column: Rect, upper: f32) -> (Rect, Rect) {
    let y = column.top() + upper.clamp(60.0, (column.height() - 100.0).max(60.0));
    (column.with_max_y(y), column.with_min_y(y + GAP))
}

/// How tall a square panel, such as a chart, is at the top of this column.
pub fn square_height(column: Rect) -> f32 {
    (column.width() + 4.0).min(column.height() * 0.56)
}
