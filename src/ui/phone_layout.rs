//! Where things go on a phone: the board is as large as it can be, and the rest stands under it or beside it.

use bevy_egui::egui::{self, Id, Rect, vec2};

use super::form::{FINGER, Form};
use super::theme::{Palette, space};
use super::widgets::{self, Button, Column};
use crate::rules::View;

const LONG_LIST: &str = "long list";

pub struct PhoneLayout {
    pub top: Rect,
    pub board: Rect,
    pub list: Rect,
    pub controls: Rect,
    /// Beside an upright phone's list, for the button that lengthens it.
    list_switch: Option<Rect>,
}

impl PhoneLayout {
    /// `None` on any other screen.
    pub fn new(ctx: &egui::Context, view: &View, controls_height: f32) -> Option<Self> {
        const LEAST_LIST: egui::Vec2 = vec2(330.0, 90.0);
        /// Of a lesson's board, which has few sectors and leaves the rest of the room to its words.
        const LESSON_SIDE: f32 = 300.0;
        const LESSON_SECTORS: i32 = 6;
        /// What is left of the board beside a long list.
        const SMALL_BOARD: f32 = 0.55;
        let (screen, gap) = (ctx.viewport_rect(), space::TIGHT);
        let (top, board, rest) = match Form::of(ctx) {
            Form::Wide => return None,
            Form::Upright => {
                let (top, rest) = screen.split_top_bottom_at_y(FINGER);
                let side = rest.width().min(rest.height() - LEAST_LIST.y - controls_height - 3.0 * gap);
                let side = if view.bounds().size() <= LESSON_SECTORS { side.min(LESSON_SIDE) } else { side };
                let side = if Self::is_list_long(ctx) { side * SMALL_BOARD } else { side };
                let (board, rest) = rest.split_top_bottom_at_y(rest.top() + side);
                (top, board, rest)
            }
            Form::Sideways => {
                let (board, rest) = screen.split_left_right_at_x(screen.height().min(screen.width() - LEAST_LIST.x));
                let (top, rest) = rest.split_top_bottom_at_y(FINGER);
                (top, board, rest)
            }
        };
        let rest = rest.shrink(gap);
        let (list, controls) = rest.split_top_bottom_at_y(rest.bottom() - controls_height);
        let list = list.with_max_y(list.bottom() - gap);
        let list_switch = (Form::of(ctx) == Form::Upright).then(|| list.with_min_x(list.right() - FINGER));
        let list = list_switch.map_or(list, |switch| list.with_max_x(switch.left() - gap));
        Some(Self { top: top.shrink2(vec2(gap, 0.0)), board, list, controls, list_switch })
    }

    fn is_list_long(ctx: &egui::Context) -> bool {
        ctx.data(|data| data.get_temp(Id::new(LONG_LIST))).unwrap_or(false)
    }

    /// Whether the finger landed on the list or its button. `None` once it has gone, or has slid from where it landed.
    pub fn is_list_touched(&self, ctx: &egui::Context) -> Option<bool> {
        let is_sliding = ctx.dragged_id().or(ctx.drag_stopped_id()).is_some();
        ctx.pointer_latest_pos().filter(|_| !is_sliding).map(|at| self.list_and_switch().contains(at))
    }

    fn list_and_switch(&self) -> Rect {
        self.list.union(self.list_switch.unwrap_or(self.list))
    }

    /// For words that all fit, and so need no button for more.
    pub fn show_short_list(&self, ctx: &egui::Context, panels: impl FnOnce(&mut Column)) {
        ctx.data_mut(|data| data.insert_temp(Id::new(LONG_LIST), false));
        Column::list(ctx, self.list_and_switch(), Id::NULL, panels);
    }

    /// It goes back to the top when `subject` changes.
    pub fn show_list(&self, ctx: &egui::Context, subject: Id, panels: impl FnOnce(&mut Column)) {
        Column::list(ctx, self.list, subject, panels);
        let Some(rect) = self.list_switch else { return };
        let (is_long, ui) = (Self::is_list_long(ctx), &mut widgets::free_area(ctx, "list switch", rect));
        let (label, way) = if is_long { ("Less", egui::Vec2::DOWN) } else { ("More", egui::Vec2::UP) };
        if Button::new(label).width(rect.width()).height(rect.height()).clicked(ui) {
            ctx.data_mut(|data| data.insert_temp(Id::new(LONG_LIST), !is_long));
        }
        widgets::arrow(ui.painter(), rect.center() - vec2(0.0, 20.0), way, 7.0, Palette::of(ctx).dim);
    }
}
