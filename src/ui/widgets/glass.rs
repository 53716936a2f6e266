//! The surfaces that controls sit on.

use bevy_egui::egui::{self, Color32, Id, LayerId, Rect, Sense, Stroke, StrokeKind, Ui, UiBuilder, vec2};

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

/// A [`panel`] at the top of `room` that is only as tall as what is in it. Returns the room left below it.
pub fn fitted_panel(
    ctx: &egui::Context,
    name: &str,
    room: Rect,
    title: (&str, Color32),
    contents: impl FnOnce(&mut Ui),
) -> Rect {
    const FRAME: f32 = 48.0;
    // The glass goes under the contents, so it is cut to what they measured last time.
    let id = Id::new((name, "height"));
    let height: f32 = ctx.data(|data| data.get_temp(id)).unwrap_or_default();
    let rect = room.with_max_y((room.top() + height + FRAME).min(room.bottom()));
    if rect.height() >= FRAME {
        panel(ctx, name, rect, title, |ui| {
            let measured = ui.scope(contents).response.rect.height();
            if measured != height {
                ctx.data_mut(|data| data.insert_temp(id, measured));
                ctx.request_repaint();
            }
        });
    }
    room.with_min_y(rect.bottom() + 10.0)
}

/// A whole screen's pane, in the middle of the window, with its title. Returns what is inside it.
pub fn page(ctx: &egui::Context, title: &str, size: egui::Vec2) -> Ui {
    let screen = ctx.viewport_rect();
    let mut ui = glass(
        ctx,
        title,
        Rect::from_center_size(screen.center(), size.min(screen.size() - vec2(32.0, 32.0))),
        vec2(26.0, 22.0),
    );
    heading(&mut ui, title, Palette::of(ctx).amber, size::HEADING);
    ui.add_space(space::GAP);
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

/// A titled box over a dimmed screen. What does not fit in it scrolls.
pub fn modal<T>(
    ctx: &egui::Context,
    (title, accent): (&str, Color32),
    width: f32,
    contents: impl FnOnce(&mut Ui) -> T,
) -> T {
    let (palette, screen) = (Palette::of(ctx), ctx.viewport_rect());
    let frame = egui::Frame::new()
        .fill(palette.glass)
        .stroke(Stroke::new(1.0, palette.edge))
        .corner_radius(16)
        .inner_margin(22);
    let modal = egui::Modal::new(egui::Id::new(title)).frame(frame).backdrop_color(paint::BACKDROP);
    let contents = |ui: &mut Ui| {
        ui.set_width(width.min(screen.width() - 70.0).max(100.0));
        heading(ui, title, accent, size::HEADING);
        ui.add_space(space::TIGHT);
        let most = (screen.height() - 110.0).max(60.0);
        // The margin leaves room for the ring round a focused control.
        let padded = |ui: &mut Ui| egui::Frame::new().inner_margin(4).show(ui, contents).inner;
        egui::ScrollArea::vertical().max_height(most).min_scrolled_height(most).show(ui, padded).inner
    };
    modal.show(ctx, contents).inner
}
