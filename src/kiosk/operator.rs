//! The operator's panel.

use bevy::prelude::*;

use super::{Activity, Kiosk, programme};
use crate::inspector::Inspector;
use crate::play::Game;
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{self, Button};
use crate::ui::{Hud, cheat_switches, dialogs};

pub(super) fn show(
    mut hud: Hud,
    mut kiosk: ResMut<Kiosk>,
    mut game: Option<ResMut<Game>>,
    mut inspector: ResMut<Inspector>,
    mut is_sure: Local<bool>,
) {
    if !kiosk.is_operating {
        *is_sure = false;
        return;
    }
    let ctx = hud.ctx();
    let palette = Palette::of(&ctx);
    hud.dialogs.clear();
    let mut closes = hud.keys.take(KeyCode::Escape);
    widgets::modal(&ctx, ("Operator", palette.violet), 680.0, |ui| {
        ui.spacing_mut().item_spacing.x = 26.0;
        ui.columns_const(|[left, right]| {
            if Button::new("Reset now").wide(left).clicked(left) {
                kiosk.reset_to = Some(Activity::Showcase);
            }
            left.label(theme::caps("Sound", 14.0, palette.amber));
            let house = &mut kiosk.house_settings;
            dialogs::percentage(left, "Effects", &mut house.effects_volume, 0.0..=1.0, 0.05);
            dialogs::percentage(left, "Bridge ambience", &mut house.ambience_volume, 0.0..=1.0, 0.05);
            house.interface_volume = house.effects_volume * 0.75;
            hud.prefs.0 = house.clone();

            left.label(theme::caps("Showcase", 14.0, palette.amber));
            for (index, title) in programme::titles().into_iter().enumerate() {
                if Button::new(title).wide(left).height(30.0).clicked(left) {
                    kiosk.showcase = index;
                    kiosk.reset_to = Some(Activity::Showcase);
                }
            }
            left.add_space(8.0);
            if Button::new(if *is_sure { "Click again to clear them" } else { "Clear today's scores" })
                .selected(*is_sure)
                .wide(left)
                .clicked(left)
            {
                if *is_sure {
                    let cleared = hud.files.home.clear_scores();
                    hud.files.or_tell(cleared);
                }
                *is_sure ^= true;
            }

            closes |= Button::new("Close").key("Esc").wide(right).primary(true).first(true).clicked(right);
            right.label(theme::caps("This visitor's battle", 14.0, palette.amber));
            match game.as_deref_mut().filter(|_| kiosk.activity == Activity::Visit) {
                Some(game) => {
                    closes |= widgets::toggle(right, "Inspector", &mut inspector.is_open);
                    closes |= cheat_switches(right, &mut hud, game);
                }
                None => {
                    widgets::note(right, "The cheats and the inspector need a battle.");
                    if Button::new("Start one").wide(right).clicked(right) {
                        kiosk.begin(Activity::Visit, &mut hud);
                    }
                }
            }
        });
        widgets::note(ui, "Ctrl+Shift+Q quits the kiosk.");
    });
    kiosk.is_operating = !closes;
    kiosk.is_pressed = false;
    hud.keys.swallow(&hud.prefs);
}
