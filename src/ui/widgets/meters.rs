//! Gauges, sliders and star ratings.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    self, Color32, EventFilter, Key, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, Vec2, pos2, vec2,
};

use super::{bold, figure, register};
use crate::ui::theme::{Palette, size, space};

pub fn gauge(ui: &mut Ui, label: &str, now: f64, max: f64, colour: Color32) {
    const CELLS: usize = 20;
    let palette = Palette::of(ui.ctx());
    let row = ui.scope(|ui| figure(ui, label, bold(format!("{now:.0} of {max:.0}"), size::BODY, palette.text)));
    super::explain(&row.response, label);
    ui.add_space(-space::TIGHT);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 10.0), Sense::hover());
    let share = (now / max.max(1e-9)).clamp(0.0, 1.0) as f32;
    // The cells just lost linger in white, so that the eye catches the size of a hit.
    let lingering = ui.ctx().animate_value_with_time(response.id, share, 0.45);
    let pitch = (rect.width() + 2.5) / CELLS as f32;
    for index in 0..CELLS {
        let threshold = index as f32 / CELLS as f32;
        let fill = if share > threshold {
            colour
        } else if lingering > threshold {
            palette.text
        } else {
            palette.hovered
        };
        ui.painter().rect_filled(
            Rect::from_min_size(rect.min + vec2(index as f32 * pitch, 0.0), vec2(pitch - 2.5, 10.0)),
            2.5,
            fill,
        );
    }
    ui.add_space(space::HAIR);
}

pub struct Slider<'a> {
    pub label: &'a str,
    pub range: RangeInclusive<f64>,
    /// What one press of an arrow key changes it by.
    pub step: f64,
    pub colour: Color32,
    /// Stretches of the scale worth aiming for. A drag that comes near the start of one snaps to it.
    pub marks: &'a [(RangeInclusive<f64>, Color32)],
}

impl Slider<'_> {
    pub fn show(self, ui: &mut Ui, value: &mut f64) -> Response {
        let palette = Palette::of(ui.ctx());
        let (rect, mut response) = ui.allocate_exact_size(
            vec2(ui.available_width(), crate::ui::form::Form::of(ui.ctx()).target(22.0)),
            Sense::click_and_drag(),
        );
        let (low, high, before) = (*self.range.start(), self.range.end().max(*self.range.start()), *value);
        let track = Rect::from_center_size(rect.center(), vec2((rect.width() - 18.0).max(1.0), 6.0));
        let x_of =
            |value: f64| track.left() + track.width() * ((value - low) / (high - low).max(1e-9)).clamp(0.0, 1.0) as f32;

        if is_scrolled_across(&response) {
            ui.scroll_with_delta_animation(vec2(0.0, response.drag_delta().y), egui::style::ScrollAnimation::none());
        } else if let Some(pointer) = response.interact_pointer_pos() {
            let raw = low + (high - low) * f64::from((pointer.x - track.left()) / track.width()).clamp(0.0, 1.0);
            let marked =
                self.marks.iter().map(|(mark, _)| *mark.start()).filter(|&mark| (x_of(mark) - pointer.x).abs() < 5.0);
            *value = marked
                .min_by(|a, b| (a - raw).abs().total_cmp(&(b - raw).abs()))
                .unwrap_or((raw / self.step).round() * self.step);
        }
        if response.has_focus() {
            ui.memory_mut(|memory| {
                memory.set_focus_lock_filter(response.id, EventFilter { horizontal_arrows: true, ..Default::default() })
            });
            *value += self.step
                * ui.input(|input| {
                    input.num_presses(Key::ArrowRight) as f64 - input.num_presses(Key::ArrowLeft) as f64
                });
        }
        *value = value.clamp(low, high);
        if *value != before {
            response.mark_changed();
        }

        let painter = ui.painter();
        painter.rect_filled(track, 3.0, palette.hovered);
        painter.rect_filled(track.with_max_x(x_of(*value)), 3.0, self.colour);
        for (mark, colour) in self.marks.iter().filter(|(mark, _)| *mark.start() <= high) {
            let span = Rect::from_x_y_ranges(x_of(*mark.start()) - 1.5..=x_of(*mark.end()) + 1.5, rect.y_range());
            painter.rect_filled(span.shrink2(vec2(0.0, if span.width() > 12.0 { 6.0 } else { 0.0 })), 1.5, *colour);
        }
        painter.circle(pos2(x_of(*value), rect.center().y), 7.0, palette.text, Stroke::new(2.0, palette.well));
        register(ui, self.label, &response);
        response
    }
}

/// Whether a finger that landed on the control has set off up or down, and so means the list that it is in, or may yet.
fn is_scrolled_across(response: &Response) -> bool {
    let (ctx, id) = (&response.ctx, response.id.with("slide"));
    let pointer = ctx.input(|input| input.has_touch_screen().then(|| input.pointer.clone()));
    let Some((pointer, at)) = pointer.zip(response.interact_pointer_pos()) else { return false };
    ctx.data_mut(|data| {
        let (landed, is_upright) = data.get_temp_mut_or_default::<(egui::Pos2, Option<bool>)>(id);
        if pointer.any_pressed() {
            (*landed, *is_upright) = (at, None);
        }
        let moved = at - *landed;
        *is_upright = is_upright.or((moved.length() > 4.0).then_some(moved.y.abs() > moved.x.abs()));
        is_upright.unwrap_or(pointer.any_down())
    })
}

/// Stars from this point rightwards, filled if earned and hollow if not.
pub fn stars(painter: &egui::Painter, left: Pos2, radius: f32, earned: u32, most: u32) {
    let palette = Palette::of(painter.ctx());
    for index in 0..most {
        let centre = left + vec2(radius * (1.0 + 2.25 * index as f32), 0.0);
        let corner = |step: u8| {
            centre
                + Vec2::angled((f32::from(step) * 36.0 - 90.0).to_radians())
                    * radius
                    * if step.is_multiple_of(2) { 1.0 } else { 0.46 }
        };
        let colour = if index < earned { palette.amber } else { palette.dim };
        for point in (0..5).filter(|_| index < earned) {
            let kite = vec![centre, corner(2 * point + 9), corner(2 * point), corner(2 * point + 1)];
            painter.add(Shape::convex_polygon(kite, colour, Stroke::new(1.0, colour)));
        }
        painter.add(Shape::closed_line((0..10).map(corner).collect(), Stroke::new(1.0, colour)));
    }
}
