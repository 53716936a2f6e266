//! Settings and key bindings.

use std::ops::RangeInclusive;

use bevy::prelude::KeyCode;
use bevy_egui::egui::Ui;
use strum::VariantArray;

use crate::record::Settings;
use crate::ui::Hud;
use crate::ui::hud::{Dialog, DialogFate};
use crate::ui::keys::KeyAction;
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, Button, Slider, bold, modal};

#[derive(Default)]
struct SettingsDialog {
    shows_keys: bool,
    /// The action that the next key pressed is for.
    rebinding: Option<KeyAction>,
    remark: Option<String>,
}

pub fn settings() -> Dialog {
    let mut dialog = SettingsDialog::default();
    Dialog::new("settings", move |hud| show(hud, &mut dialog))
}

fn show(hud: &mut Hud, dialog: &mut SettingsDialog) -> DialogFate {
    let ctx = hud.ctx();
    let mut closes = hud.keys.take(KeyCode::Escape) && dialog.rebinding.take().is_none();
    modal(&ctx, ("Settings", Palette::of(&ctx).blue), 660.0, |ui| {
        widgets::choice(ui, &mut dialog.shows_keys, [("Picture, sound and play", false), ("Keys", true)]);
        ui.add_space(space::GAP);
        ui.scope(|ui| {
            ui.set_min_height(404.0);
            if dialog.shows_keys { keys(ui, hud, dialog) } else { general(ui, &mut hud.prefs) }
        });
        widgets::foot(ui, |ui| {
            let width = widgets::share(ui, 2, 0.0).min(200.0);
            closes |= Button::new("Done").key("Esc").width(width).primary(true).first(true).clicked(ui);
            if Button::new("Restore these defaults").width(width).clicked(ui) {
                let keys = std::mem::take(&mut hud.prefs.keys);
                if !dialog.shows_keys {
                    hud.prefs.0 = Settings { keys, ..Settings::default() };
                }
            }
        });
    });
    DialogFate::close_if(closes)
}

pub fn percentage(ui: &mut Ui, label: &str, value: &mut f32, range: RangeInclusive<f64>, step: f64) {
    let palette = Palette::of(ui.ctx());
    widgets::figure(ui, label, bold(format!("{:.0}%", *value * 100.0), size::BODY, palette.text));
    ui.add_space(-space::TIGHT);
    let mut exact = f64::from(*value);
    if (Slider { label, range, step, colour: palette.blue, marks: &[] }).show(ui, &mut exact).changed() {
        *value = (exact as f32 * 100.0).round() / 100.0;
    }
}

fn general(ui: &mut Ui, settings: &mut Settings) {
    let amber = Palette::of(ui.ctx()).amber;
    ui.spacing_mut().item_spacing.x = 26.0;
    let picture_and_play = |ui: &mut Ui| {
        ui.label(theme::caps("Picture", size::BODY, amber));
        percentage(ui, "Interface scale", &mut settings.interface_scale, 0.8..=1.3, 0.05);
        percentage(ui, "Animation speed", &mut settings.animation_speed, 0.5..=4.0, 0.25);
        widgets::toggle(ui, "Reduced motion", &mut settings.reduced_motion);
        widgets::toggle(ui, "High contrast", &mut settings.high_contrast);
        widgets::toggle(ui, "Full screen", &mut settings.full_screen);
        ui.add_space(space::GAP);
        ui.label(theme::caps("Play", size::BODY, amber));
        widgets::toggle(ui, "Forecasts and hints", &mut settings.tactical_aids);
        widgets::toggle(ui, "Introduce new things", &mut settings.introductions);
        widgets::toggle(ui, "Skip firing with no target", &mut settings.auto_pass);
    };
    widgets::halves(ui, picture_and_play, |ui| {
        ui.label(theme::caps("Sound", size::BODY, amber));
        percentage(ui, "Music", &mut settings.music_volume, 0.0..=1.0, 0.05);
        percentage(ui, "Effects", &mut settings.effects_volume, 0.0..=1.0, 0.05);
        percentage(ui, "Bridge ambience", &mut settings.ambience_volume, 0.0..=1.0, 0.05);
        percentage(ui, "Interface sounds", &mut settings.interface_volume, 0.0..=1.0, 0.05);
        widgets::toggle(ui, "Mute", &mut settings.muted);
    });
}

fn keys(ui: &mut Ui, hud: &mut Hud, dialog: &mut SettingsDialog) {
    let palette = Palette::of(ui.ctx());
    if let Some(action) = dialog.rebinding
        && let Some(key) = hud.keys.take_first(Some)
    {
        let exchange = |other: KeyAction, hud: &Hud| {
            format!("{} had that key, and now has {}.", other.title(), hud.key_name(other))
        };
        dialog.remark = action.bind(key, &mut hud.prefs).map_or_else(Some, |other| Some(exchange(other?, hud)));
        dialog.rebinding = None;
    }
    let width = (ui.available_width() - 16.0) / 3.0;
    for row in KeyAction::VARIANTS.chunks(3) {
        ui.horizontal(|ui| {
            for &action in row {
                let is_waiting = dialog.rebinding == Some(action);
                let key = if is_waiting { "PRESS A KEY".into() } else { hud.key_name(action) };
                if Button::new(&action.title()).badge(key).width(width).height(29.0).selected(is_waiting).clicked(ui) {
                    *dialog = SettingsDialog { rebinding: Some(action), remark: None, ..*dialog };
                }
            }
        });
    }
    match dialog.remark.clone().or_else(|| KeyAction::clash(&hud.prefs)) {
        Some(remark) => widgets::text(ui, remark, size::NOTE, palette.amber),
        None => widgets::note(
            ui,
            "Choose an action, then press its new key. The digits, arrows, Enter, Tab and Esc are fixed.",
        ),
    };
}
