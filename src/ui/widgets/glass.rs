//! The surfaces that controls sit on.

use bevy_egui::egui::{self, Color32, Id, LayerId, Rect, Sense, Stroke, StrokeKind, Ui, UiBuilder, vec2};

use crate::ui::form::{FINGER, Form};
use crate::ui::theme::{self, Palette, paint, size, space};

const RADIUS: f32 = 14.0;

/// A place to draw with no surface of its own.
pub fn free_area(ctx: &egui::Context, name: &str, rect: Rect) -> Ui {
    let rect = Rect::from_min_size(rect.min, rect.size().max(vec2(40.0, 20.0)));
    let mut ui = Ui::new(ctx.clone(), Id::new(name), UiBuilder::new().layer_id(LayerId::background()).max_rect(rect));
    ui.set_clip_rect(rect.expand(5.0));
    ui
}

pub fn glass(ctx: &egui::Context, name: &str, rect: Rect, padding: egui::Vec2) -> Ui {
    let palette = Palette::of(ctx);
    // Only the corners are painted. Between them the window's own colour shows; see `PanelAreas`.
    let (painter, inner) = (ctx.layer_painter(LayerId::background()), rect.shrink(RADIUS));
    for centre in [inner.left_top(), inner.right_top(), inner.left_bottom(), inner.right_bottom()] {
        painter.circle_filled(centre, RADIUS, palette.glass);
    }
    painter.rect_stroke(rect, RADIUS, Stroke::new(1.0, palette.edge), StrokeKind::Inside);
    super::with_drawn(ctx, |drawn| {
        drawn.panel_areas.extend([vec2(RADIUS, 0.0), vec2(0.0, RADIUS)].map(|inset| rect.shrink2(inset)))
    });
    free_area(ctx, name, rect.shrink2(padding))
}

pub fn heading(ui: &mut Ui, title: &str, accent: Color32, size: f32) {
    ui.horizontal(|ui| {
        let (pill, _) = ui.allocate_exact_size(vec2(size * 1.7, size), Sense::hover());
        ui.painter().rect_filled(pill.shrink2(vec2(0.0, size * 0.17)), size, accent);
        ui.add(egui::Label::new(theme::caps(title, size, accent)).truncate());
    });
}

/// A titled pane of glass. What does not fit in it scrolls.
pub fn panel(
    ctx: &egui::Context,
    name: &str,
    rect: Rect,
    (title, accent): (&str, Color32),
    contents: impl FnOnce(&mut Ui),
) {
    let mut ui = glass(ctx, name, rect, vec2(15.0, 11.0));
    heading(&mut ui, title, accent, size::LEAD);
    egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(10.0).show(&mut ui, contents);
}

/// A whole screen's pane, in the middle of the window, with its title. Returns what is inside it.
pub fn page(ctx: &egui::Context, title: &str, size: egui::Vec2) -> Ui {
    let screen = ctx.viewport_rect();
    let (rect, padding, gap) = match Form::of(ctx).is_phone() {
        true => (screen.shrink(space::HAIR), vec2(space::GAP, space::GAP), 0.0),
        false => (
            Rect::from_center_size(screen.center(), size.min(screen.size() - vec2(32.0, 32.0))),
            vec2(26.0, 22.0),
            space::GAP,
        ),
    };
    let mut ui = glass(ctx, title, rect, padding);
    heading(&mut ui, title, Palette::of(ctx).amber, heading_size(ctx));
    ui.add_space(gap);
    ui
}

/// A sunken box inside a pane.
pub fn card<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let palette = Palette::of(ui.ctx());
    let frame =
        egui::Frame::new().fill(palette.well).stroke(Stroke::new(1.0, palette.edge)).corner_radius(10).inner_margin(10);
    let filling = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    };
    frame.show(ui, filling).inner
}

/// A titled box over a dimmed screen.
pub fn modal<T>(
    ctx: &egui::Context,
    (title, accent): (&str, Color32),
    width: f32,
    contents: impl FnOnce(&mut Ui) -> T,
) -> T {
    let margin = if Form::of(ctx).is_phone() { space::TIGHT } else { 13.0 };
    let (room, outline) = (ctx.viewport_rect().shrink(margin), Stroke::new(1.0, Palette::of(ctx).edge));
    let modal = egui::Modal::new(Id::new(title)).frame(egui::Frame::NONE).backdrop_color(paint::BACKDROP);
    let title = |ui: &mut Ui| heading(ui, title, accent, heading_size(ctx));
    modal.show(ctx, |ui| pane(ui, (room, width), outline, title, contents)).inner
}

/// A box that floats over others, of this width if the room allows. What does not fit under its title scrolls.
pub fn pane<T>(
    ui: &mut Ui,
    (room, width): (Rect, f32),
    outline: Stroke,
    title: impl FnOnce(&mut Ui),
    contents: impl FnOnce(&mut Ui) -> T,
) -> T {
    let padding = if Form::of(ui.ctx()).is_phone() { space::GAP } else { space::SECTION - outline.width };
    let frame =
        egui::Frame::new().fill(Palette::of(ui.ctx()).glass).stroke(outline).corner_radius(16).inner_margin(padding);
    let inside = room.size() - frame.total_margin().sum();
    let show = |ui: &mut Ui| {
        ui.set_width(width.min(inside.x).max(100.0));
        let title_height = ui.scope(title).response.rect.height() + ui.spacing().item_spacing.y;
        let most = (inside.y - title_height).max(60.0);
        // The margin leaves room for the ring round a focused control.
        let padded = |ui: &mut Ui| egui::Frame::new().inner_margin(4).show(ui, contents).inner;
        super::scrolling(ui.ctx())
            .auto_shrink([false, true])
            .max_height(most)
            .min_scrolled_height(most)
            .show(ui, padded)
            .inner
    };
    frame.show(ui, show).inner
}

/// A pane's last buttons. On a phone they stay in sight, and the rest scrolls under them.
pub fn foot<T>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> T) -> T {
    ui.add_space(space::GAP);
    if !Form::of(ui.ctx()).is_phone() {
        return ui.horizontal_wrapped(buttons).inner;
    }
    let (id, room, seen) = (ui.id().with("foot"), ui.available_rect_before_wrap(), ui.clip_rect());
    let height = ui.data(|data| data.get_temp(id)).unwrap_or(FINGER);
    let top = room.top().min(seen.bottom() - space::GAP - height);
    let rect = room.with_min_y(top).with_max_y(top + height);
    let cover =
        Rect::from_x_y_ranges(rect.x_range().expand(space::TIGHT), top - space::GAP..=rect.bottom() + space::GAP);
    ui.painter().rect_filled(cover, 0.0, Palette::of(ui.ctx()).glass);
    // So that a tap between the buttons reaches nothing that is hidden there.
    ui.interact(cover, id, Sense::CLICK);
    let row = ui.new_child(UiBuilder::new().max_rect(rect)).horizontal_wrapped(buttons);
    let measured = row.response.rect.height();
    if measured != height {
        ui.data_mut(|data| data.insert_temp(id, measured));
        ui.ctx().request_repaint();
    }
    ui.allocate_space(vec2(room.width(), measured));
    row.inner
}

fn heading_size(ctx: &egui::Context) -> f32 {
    if Form::of(ctx).is_phone() { size::LARGE } else { size::HEADING }
}
