//! Buttons. Each shows its key, and one that is disabled says why.

use bevy_egui::egui::{self, Align2, Color32, Pos2, Response, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::register;
use crate::ui::form::Form;
use crate::ui::theme::{self, Palette, size};

const HEIGHT: f32 = 34.0;
const PADDING: f32 = 14.0;

#[derive(Default)]
pub struct Button<'a> {
    label: &'a str,
    key: String,
    /// Written where a key would be.
    badge: String,
    width: Option<f32>,
    height: Option<f32>,
    refusal: Option<String>,
    is_primary: bool,
    is_selected: bool,
    is_quiet: bool,
    is_blank: bool,
    is_listed: bool,
    is_repeatable: bool,
    has_preview: bool,
    wants_focus: bool,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str) -> Self {
        Self { label, ..Self::default() }
    }

    pub fn key(self, key: impl Into<String>) -> Self {
        Self { key: key.into(), ..self }
    }

    pub fn badge(self, badge: impl Into<String>) -> Self {
        Self { badge: badge.into(), ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn wide(self, ui: &Ui) -> Self {
        self.width(ui.available_width())
    }

    pub fn height(self, height: f32) -> Self {
        Self { height: Some(height), ..self }
    }

    /// Disabled for this reason, if there is one.
    pub fn unless(self, refusal: Option<impl ToString>) -> Self {
        Self { refusal: refusal.map(|reason| reason.to_string()), ..self }
    }

    /// Amber: the thing to do next.
    pub fn primary(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
    }

    pub fn selected(self, is_selected: bool) -> Self {
        Self { is_selected, ..self }
    }

    pub fn quiet(self) -> Self {
        Self { is_quiet: true, ..self }
    }

    /// One of a column, with its label on the left whether it has a key or not.
    pub fn listed(self, ui: &Ui) -> Self {
        Self { is_listed: true, ..self.wide(ui) }
    }

    /// The caller paints what is on it.
    pub fn blank(self) -> Self {
        Self { is_blank: true, ..self }
    }

    /// Every click counts, however quick. For any other button a double click is one click.
    pub fn repeatable(self) -> Self {
        Self { is_repeatable: true, ..self }
    }

    /// Pointing at it shows what a click would commit, so a finger's first tap only does that.
    pub fn previewed(self, has_preview: bool) -> Self {
        Self { has_preview, ..self }
    }

    /// Takes the keyboard's focus when nothing else has it.
    pub fn first(self, wants_focus: bool) -> Self {
        Self { wants_focus, ..self }
    }

    pub fn clicked(self, ui: &mut Ui) -> bool {
        self.refusal.is_none() & self.show(ui).clicked()
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let (palette, form) = (Palette::of(ui.ctx()), Form::of(ui.ctx()));
        let height = self.height.unwrap_or(HEIGHT);
        let is_lit = self.is_primary && self.refusal.is_none();
        let colour = match self {
            _ if is_lit => palette.ink,
            Self { is_selected: true, .. } => palette.amber,
            Self { refusal: Some(_), .. } | Self { is_quiet: true, .. } => palette.dim,
            _ => palette.text,
        };
        let size = if form.is_phone() {
            size::BODY
        } else if height >= 42.0 {
            16.0
        } else if height >= 32.0 {
            14.0
        } else {
            13.0
        };
        let scale = super::scale(ui);
        let (size, height) = (size * scale, form.target(height * scale));
        let label = ui.painter().layout_no_wrap(
            self.label.into(),
            if is_lit { theme::strong(size) } else { theme::body(size) },
            colour,
        );
        let key = ui.painter().layout_no_wrap(
            if form.is_phone() || self.key.is_empty() { self.badge } else { self.key },
            theme::strong(size::KEY * scale),
            if is_lit { palette.ink } else { palette.dim },
        );
        let natural = label.size().x + 2.0 * PADDING + if key.size().x == 0.0 { 0.0 } else { key.size().x + 9.0 };
        let (rect, response) =
            ui.allocate_exact_size(vec2(form.target(self.width.unwrap_or(natural)), height), Sense::click());

        let is_hovered = response.hovered() && self.refusal.is_none();
        let fill = match (is_lit, is_hovered) {
            (true, true) => palette.amber.lerp_to_gamma(Color32::WHITE, 0.25),
            (true, false) => palette.amber,
            (false, true) => palette.hovered,
            (false, false) if self.is_quiet => Color32::TRANSPARENT,
            // Stars that showed through would be read as part of its label.
            (false, false) if self.refusal.is_some() => palette.glass,
            (false, false) => palette.control,
        };
        let edge = palette.edge.gamma_multiply(if self.refusal.is_some() { 0.55 } else { 1.0 });
        let outline = if self.is_selected {
            Stroke::new(1.5, palette.amber)
        } else {
            Stroke::new(1.0, if self.is_quiet || is_lit { fill } else { edge })
        };
        ui.painter().rect(
            rect,
            if self.is_blank { 10.0 } else { (height / 2.0).min(17.0) },
            fill,
            outline,
            StrokeKind::Inside,
        );
        if !self.is_blank {
            let padding = (PADDING - (natural - rect.width()).max(0.0) / 2.0).max(5.0);
            let (align, anchor) = if key.size().x == 0.0 && !self.is_listed {
                (Align2::CENTER_CENTER, rect.center())
            } else {
                (Align2::LEFT_CENTER, rect.left_center() + vec2(padding, 0.0))
            };
            let painter = ui.painter().with_clip_rect(rect.intersect(ui.clip_rect()));
            painter.galley(align.anchor_size(anchor, label.size()).min, label, colour);
            painter.galley(
                Align2::RIGHT_CENTER.anchor_size(rect.right_center() - vec2(padding, 0.0), key.size()).min,
                key,
                colour,
            );
        }

        if self.wants_focus
            && ui.memory(|memory| memory.focused().is_none() && memory.allows_interaction(ui.layer_id()))
        {
            response.request_focus();
        }
        if self.has_preview && is_hovered {
            super::preview(ui.ctx(), rect);
        }
        if self.is_repeatable {
            super::allow_double_clicks(ui.ctx(), rect);
        }
        response
            .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, self.refusal.is_none(), self.label));
        register(ui, self.label, &response);
        match self.refusal {
            Some(reason) if response.has_focus() || response.hovered() => response.show_tooltip_text(reason),
            Some(_) => {}
            None => {
                let is_pressed = response.clicked();
                super::with_drawn(ui.ctx(), |drawn| drawn.is_button_pressed |= is_pressed);
                response.clone().on_hover_cursor(egui::CursorIcon::PointingHand);
            }
        }
        response
    }
}

/// A switch that says On or Off in words. Returns whether it was flipped.
pub fn toggle(ui: &mut Ui, label: &str, is_on: &mut bool) -> bool {
    let flipped =
        Button::new(label).badge(if *is_on { "ON" } else { "OFF" }).selected(*is_on).wide(ui).height(32.0).clicked(ui);
    *is_on ^= flipped;
    flipped
}

/// It says "Copied" once this line has been. A page adds a link to the same game.
pub fn copy_button(ui: &mut Ui, line: String, fragment: &str) {
    let line = crate::platform::shell::link_to(fragment).into_iter().fold(line, |line, link| format!("{line}\n{link}"));
    let id = egui::Id::new("is copied");
    let is_copied = ui.data(|data| data.get_temp::<String>(id)).is_some_and(|copied| copied == line);
    if Button::new(if is_copied { "Copied" } else { "Copy this line" }).height(28.0).clicked(ui) {
        ui.ctx().copy_text(line.clone());
        ui.data_mut(|data| data.insert_temp(id, line));
    }
}

/// A row of buttons of which one is chosen.
pub fn choice<T: PartialEq>(ui: &mut Ui, chosen: &mut T, options: impl IntoIterator<Item = (impl AsRef<str>, T)>) {
    let options: Vec<_> = options.into_iter().collect();
    let letters = options.iter().map(|(label, _)| label.as_ref().len()).max().unwrap_or(0);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        let width = super::share(ui, options.len(), 7.0 * letters as f32 + 10.0);
        for (label, option) in options {
            if Button::new(label.as_ref()).selected(*chosen == option).width(width).height(30.0).clicked(ui) {
                *chosen = option;
            }
        }
    });
}

/// An arrowhead, painted because a font's arrows come in all weights.
pub fn arrow(painter: &egui::Painter, centre: Pos2, way: Vec2, size: f32, colour: Color32) {
    let (ahead, aside) = (way.normalized() * size, way.normalized().rot90() * size * 0.8);
    let (tip, notch, back) = (centre + ahead, centre - ahead * 0.4, centre - ahead * 0.9);
    // egui fills from the first point outward, so starting at the notch fills this hollow shape rightly.
    painter.add(Shape::convex_polygon(vec![notch, back + aside, tip, back - aside], colour, Stroke::NONE));
}

#[cfg(test)]
mod tests {
    use egui::accesskit::Role;

    use super::*;

    #[test]
    fn a_screen_reader_is_told_each_buttons_name_and_whether_it_works() {
        let ctx = egui::Context::default();
        theme::install(&ctx);
        ctx.enable_accesskit();
        let output = ctx.run_ui(egui::RawInput::default(), |ui| {
            Button::new("Hold").blank().show(ui);
            Button::new("Dock").unless(Some("No base is near.")).show(ui);
        });
        let nodes = output.platform_output.accesskit_update.unwrap().nodes;
        let buttons = nodes.iter().filter(|(_, node)| node.role() == Role::Button);
        let mut told: Vec<_> = buttons.map(|(_, node)| (node.label().unwrap(), node.is_disabled())).collect();
        told.sort();
        assert_eq!(told, [("Dock", true), ("Hold", false)]);
    }
}
