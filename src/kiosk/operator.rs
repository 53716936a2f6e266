//! The operator's panel.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui};

use super::lobby::LobbyState;
use super::score_board::ScoreBoard;
use super::{Activity, Kiosk, showcases};
use crate::inspector::Inspector;
use crate::play::Game;
use crate::record::Table;
use crate::rules::{Cheat, Order};
use crate::ui::theme::{self, Palette, size};
use crate::ui::widgets::{self, Button};
use crate::ui::{Hud, cheat_switches, dialogs, signs};

/// What the panel keeps while it is open.
#[derive(Default)]
pub(super) struct Panel {
    scores: Option<Vec<Table>>,
    is_sure: bool,
}

pub(super) fn show(
    mut hud: Hud,
    mut kiosk: ResMut<Kiosk>,
    mut game: Option<ResMut<Game>>,
    mut inspector: ResMut<Inspector>,
    mut lobby: ResMut<LobbyState>,
    mut panel: Local<Panel>,
) {
    if !kiosk.is_operating {
        *panel = default();
        return;
    }
    let ctx = hud.ctx();
    hud.dialogs.clear();
    let mut closes = hud.keys.take(KeyCode::Escape);
    widgets::modal(&ctx, ("Operator", Palette::of(&ctx).violet), 1000.0, |ui| {
        ui.spacing_mut().item_spacing.x = 26.0;
        ui.columns_const(|[left, middle, right]| {
            if Button::new("Reset now").wide(left).clicked(left) {
                kiosk.reset_to = Some(Activity::Showcase);
            }
            volumes(left, &mut hud, &mut kiosk);
            section(left, "Showcase");
            for (index, showcase) in showcases::ALL.iter().enumerate() {
                if Button::new(showcase.title).wide(left).height(30.0).clicked(left) {
                    (kiosk.showcase, kiosk.reset_to) = (index, Some(Activity::Showcase));
                }
            }

            if Button::new("Give the talk").key("Ctrl+Shift+P").wide(middle).clicked(middle) {
                kiosk.reset_to = Some(Activity::Talk);
            }
            closes |= widgets::toggle(middle, "Hold the screen", &mut kiosk.is_held);
            section(middle, "This visitor's battle");
            match game.as_deref_mut().filter(|_| kiosk.activity == Activity::Visit) {
                Some(game) => {
                    closes |= widgets::toggle(middle, "Inspector", &mut inspector.is_open);
                    closes |= (game.record.scene().rule_set().has_order)(Order::Cheat(Cheat::Sensors))
                        && cheat_switches(middle, &mut hud, game);
                }
                None => {
                    widgets::note(middle, "The inspector needs a battle.");
                    if Button::new("Start one").wide(middle).clicked(middle) {
                        kiosk.begin(Activity::Visit, &mut hud);
                        closes = true;
                    }
                }
            }

            closes |= Button::new("Close").key("Esc").wide(right).primary(true).first(true).clicked(right);
            if scores(right, &mut hud, &mut panel) {
                (panel.scores, lobby.scores) = (None, ScoreBoard::read(&hud.files.home, None));
            }
        });
        widgets::note(ui, "Ctrl+Shift+H holds the screen, and lets it go. Ctrl+Shift+Q quits the kiosk.");
    });
    kiosk.is_operating = !closes;
    kiosk.is_pressed = false;
    hud.keys.swallow(&hud.prefs);
}

fn section(ui: &mut Ui, title: &str) {
    ui.label(theme::caps(title, size::BODY, Palette::of(ui.ctx()).amber));
}

fn volumes(ui: &mut Ui, hud: &mut Hud, kiosk: &mut Kiosk) {
    section(ui, "Sound");
    let (before, house) = (kiosk.house_settings.clone(), &mut kiosk.house_settings);
    dialogs::percentage(ui, "Music", &mut house.music_volume, 0.0..=1.0, 0.05);
    dialogs::percentage(ui, "Effects", &mut house.effects_volume, 0.0..=1.0, 0.05);
    dialogs::percentage(ui, "Bridge ambience", &mut house.ambience_volume, 0.0..=1.0, 0.05);
    if *house != before {
        house.interface_volume = house.effects_volume * 0.75;
        let saved = hud.files.home.save_settings(house);
        hud.files.or_warn(saved);
    }
    hud.prefs.0 = house.clone();
}

/// Returns whether any has been removed.
fn scores(ui: &mut Ui, hud: &mut Hud, panel: &mut Panel) -> bool {
    section(ui, "Today's scores");
    let (home, mut removed) = (&hud.files.home, None);
    egui::ScrollArea::vertical().max_height(330.0).show(ui, |ui| {
        for table in panel.scores.get_or_insert_with(|| home.scores().0) {
            widgets::note(ui, &table.title);
            for entry in &table.entries {
                let label = format!(
                    "Strike {}: {}",
                    entry.initials.as_deref().unwrap_or("???"),
                    crate::words::points(entry.points)
                );
                if Button::new(&label).listed(ui).height(26.0).clicked(ui) {
                    removed = Some(home.strike_score(entry));
                }
            }
        }
    });
    if Button::new(if panel.is_sure { "Click again to clear them" } else { "Clear today's scores" })
        .selected(panel.is_sure)
        .wide(ui)
        .clicked(ui)
    {
        removed = panel.is_sure.then(|| home.clear_scores());
        panel.is_sure ^= true;
    }
    removed.map(|result| hud.files.or_tell(result)).is_some()
}

pub(super) fn say_if_held(hud: Hud, kiosk: Res<Kiosk>) {
    if kiosk.is_held {
        let ctx = hud.ctx();
        let painter = ctx.layer_painter(egui::LayerId::new(egui::Order::Foreground, "held".into()));
        signs::tag(
            &painter,
            ctx.viewport_rect().center_top(),
            Align2::CENTER_TOP,
            "Held · Ctrl+Shift+H",
            size::SMALL,
            Palette::of(&ctx).violet,
        );
    }
}
