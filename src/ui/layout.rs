//! Where the panels go. The board takes all the room that they leave.

use bevy::prelude::Resource;
use bevy_egui::egui::{self, Rect, pos2, vec2};

use crate::rules::{Sector, View};

pub const MARGIN: f32 = 16.0;
pub const GAP: f32 = 12.0;
const TOP_BAR: f32 = 60.0;

/// The narrowest that a game's three columns can be played in.
const LEAST_GAME_WIDTH: f32 = 1030.0;

/// A tool that stands beside the game, and can take clicks on the board.
#[derive(Resource, Default)]
pub struct SidePanel {
    /// 0 while it is closed.
    pub width: f32,
    pub picks: Picks,
    pub picked: Option<Sector>,
}

/// The clicks on the board that are the side panel's, and not the game's.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Picks {
    #[default]
    Nothing,
    /// Those on anything but what is on this sector, which the panel shows already.
    OtherThings(Option<Sector>),
    Sectors,
}

impl SidePanel {
    pub fn is_open(&self) -> bool {
        self.width > 0.0
    }

    pub fn rect(&self, ctx: &egui::Context) -> Rect {
        let screen = ctx.viewport_rect();
        screen.with_min_x(screen.right() - self.width).shrink2(vec2(0.0, 8.0)).translate(vec2(-8.0, 0.0))
    }

    /// The largest zoom at which a window this wide has room for both it and the game.
    pub(super) fn most_zoom(&self, window_width: f32) -> f32 {
        if self.is_open() { window_width / (LEAST_GAME_WIDTH + self.width) } else { f32::INFINITY }
    }

    pub(super) fn takes_click(&self, at: Sector, view: &View) -> bool {
        match self.picks {
            Picks::Nothing => false,
            Picks::OtherThings(shown) => view.has_anything_at(at) && Some(at) != shown,
            Picks::Sectors => true,
        }
    }
}

pub struct PanelLayout {
    pub top: Rect,
    pub left: Rect,
    pub right: Rect,
    pub board: Rect,
    pub below_board: Rect,
}

impl PanelLayout {
    pub fn new(ctx: &egui::Context, side_panel: &SidePanel, below_board: f32) -> Self {
        let column = ((ctx.viewport_rect().width() - side_panel.width) * 0.235).clamp(262.0, 330.0);
        Self::with_columns(ctx, side_panel, [column, column + 12.0], below_board)
    }

    /// Narrow columns, and between them a board that has the window's whole height.
    pub fn board_first(ctx: &egui::Context, side_panel: &SidePanel) -> Self {
        let screen = ctx.viewport_rect();
        let spare = screen.width() - side_panel.width - screen.height() - 2.0 * (MARGIN + GAP);
        let columns = [(spare * 0.47).clamp(250.0, 320.0), (spare * 0.53).clamp(280.0, 350.0)];
        let layout = Self::with_columns(ctx, side_panel, columns, 0.0);
        Self { board: layout.board.with_min_y(4.0).with_max_y(layout.board.bottom() + 6.0), ..layout }
    }

    pub fn with_columns(
        ctx: &egui::Context,
        side_panel: &SidePanel,
        [column, right_width]: [f32; 2],
        below_board: f32,
    ) -> Self {
        let screen = ctx.viewport_rect().with_max_x(ctx.viewport_rect().right() - side_panel.width);
        let body =
            Rect::from_min_max(pos2(MARGIN, TOP_BAR), (screen.max - vec2(MARGIN, MARGIN)).max(pos2(700.0, 300.0)));
        let (left, right) = (body.with_max_x(body.left() + column), body.with_min_x(body.right() - right_width));
        let middle = body.with_min_x(left.right() + GAP).with_max_x(right.left() - GAP);
        let (board, below_board) = middle.split_top_bottom_at_y(middle.bottom() - below_board);

        Self { top: body.with_min_y(0.0).with_max_y(TOP_BAR), left, right, board, below_board }
    }
}

/// A column as two panels, the upper of this height.
pub fn split(column: Rect, upper: f32) -> (Rect, Rect) {
    let y = column.top() + upper.clamp(60.0, (column.height() - 100.0).max(60.0));
    (column.with_max_y(y), column.with_min_y(y + GAP))
}

/// How tall a square panel, such as a chart, is at the top of this column.
pub fn square_height(column: Rect) -> f32 {
    (column.width() + 4.0).min(column.height() * 0.6)
}
