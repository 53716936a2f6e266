//! The strip along the top: the game's name, where the turn is, and the way to the menu.

use bevy::prelude::KeyCode;
use bevy_egui::egui::{self, Align, Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};

use crate::rules::View;
use crate::scenario::Setup;
use crate::ui::keys::KeyAction;
use crate::ui::layout::PanelLayout;
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, Button};
use crate::ui::{Hud, dialogs};
use crate::words;

pub const PHONE_BUTTON: f32 = 54.0;

/// A label, and its colour if it is lit.
pub type Pill = (String, Option<Color32>);

/// Returns whether the way out, labelled `exit`, was taken.
pub fn show(hud: &mut Hud, layout: &PanelLayout, setup: &Setup, view: &View, status: Vec<Pill>, exit: &str) -> bool {
    show_with(hud, layout, setup, view, (status, exit), |_, _| {})
}

/// The same, with more buttons beside Help.
pub fn show_with(
    hud: &mut Hud,
    layout: &PanelLayout,
    setup: &Setup,
    view: &View,
    (status, exit): (Vec<Pill>, &str),
    more: impl FnOnce(&mut Ui, &mut Hud),
) -> bool {
    let ctx = hud.ctx();
    let palette = Palette::of(&ctx);
    let middle = Rect::from_center_size(
        egui::pos2(layout.board.center().x, layout.top.center().y),
        vec2(layout.board.width().max(520.0), 28.0),
    );

    let mut ui = widgets::free_area(&ctx, "title", layout.top.with_max_x(middle.left() - 8.0).with_min_y(11.0));
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.add(egui::Label::new(theme::caps(&words::title(setup, view), size::LARGE, palette.text)).truncate());
    let progress = words::progress(setup, view);
    widgets::note(&mut ui, progress);

    let ui = widgets::free_area(&ctx, "strip", middle);
    pills(&ui, middle, status);

    let mut leaves = hud.keys.take(KeyCode::Escape);
    let mut ui = widgets::free_area(
        &ctx,
        "menu",
        layout.top.with_min_x(middle.right().min(layout.top.right() - 340.0)).shrink2(vec2(0.0, 14.0)),
    );
    ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        leaves |= Button::new(exit).key("Esc").quiet().height(30.0).clicked(ui);
        if hud.offer(ui, Button::new("Help").quiet().height(30.0), KeyAction::Help) {
            hud.dialogs.open(dialogs::help(view.rules()));
        }
        if hud.files.is_trial && Button::new("Edit").key("F5").selected(true).height(30.0).clicked(ui) {
            hud.go(crate::play::Screen::Editor);
        }
        more(ui, hud);
        ui.spacing_mut().item_spacing.x = 8.0;
        for (sign, _) in
            [("Debug", view.switches().debug), ("Muted", hud.prefs.muted)].into_iter().filter(|(_, is_on)| *is_on)
        {
            ui.label(theme::caps(sign, size::NOTE, palette.violet));
        }
    });
    leaves
}

/// Returns whether the way out was taken. Help is in the menu.
pub fn show_on_phone(
    hud: &mut Hud,
    rect: Rect,
    (setup, view): (&Setup, &View),
    exit: &str,
    more: impl FnOnce(&mut Ui, &mut Hud),
) -> bool {
    let (ctx, mut leaves) = (hud.ctx(), hud.keys.take(KeyCode::Escape));
    let buttons =
        widgets::free_area(&ctx, "menu", rect).with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = space::TIGHT;
            leaves |= Button::new(exit).width(PHONE_BUTTON).clicked(ui);
            more(ui, hud);
        });
    let ui = &mut widgets::free_area(&ctx, "title", rect.with_max_x(buttons.response.rect.left()).shrink(space::TIGHT));
    ui.spacing_mut().item_spacing.y = 0.0;
    let palette = Palette::of(&ctx);
    let title = if view.map().is_some() { format!("Stardate {}", view.game_turn()) } else { words::title(setup, view) };
    for line in [
        theme::caps(&title, size::BODY, palette.text),
        widgets::bold(words::vitals::line(view), size::SMALL, palette.text),
    ] {
        ui.add(egui::Label::new(line).truncate());
    }
    leaves
}

fn pills(ui: &Ui, rect: Rect, pills: Vec<Pill>) {
    let palette = Palette::of(ui.ctx());
    let width = ((rect.width() + 5.0) / pills.len() as f32).min(150.0);
    let left = rect.center().x - (width * pills.len() as f32 - 5.0) / 2.0;
    let longest = pills.iter().map(|(label, _)| label.len()).max().unwrap_or(1);
    let size = ((width - 14.0) / longest as f32 * 1.42).clamp(8.0, 12.5).floor();
    for (index, (label, lit)) in pills.into_iter().enumerate() {
        let pill =
            Rect::from_min_size(egui::pos2(left + index as f32 * width, rect.top()), vec2(width - 5.0, rect.height()));
        ui.painter().rect(
            pill,
            14.0,
            lit.unwrap_or(palette.glass),
            Stroke::new(1.0, lit.unwrap_or(palette.edge)),
            StrokeKind::Inside,
        );
        let text =
            egui::WidgetText::from(theme::caps(&label, size, if lit.is_some() { palette.ink } else { palette.dim }));
        let galley =
            text.into_galley(ui, Some(egui::TextWrapMode::Extend), f32::INFINITY, egui::FontSelection::Default);
        ui.painter().galley(Align2::CENTER_CENTER.anchor_size(pill.center(), galley.size()).min, galley, palette.text);
    }
}
