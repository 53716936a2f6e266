//! A stand-in visitor, so that the soak benchmark covers visits and scores as well as showcases.

use bevy::prelude::*;

use super::{Activity, Kiosk};
use crate::play::{Game, Playback};
use crate::tactics::Captain;
use crate::ui::Hud;

/// Takes a turn after every round of showcases, and signs the score table.
pub fn stand_in(
    mut kiosk: ResMut<Kiosk>,
    mut hud: Hud,
    playing: (Option<ResMut<Game>>, Option<Res<Playback>>),
    mut last_visit: Local<usize>,
    mut frames_over: Local<u32>,
) {
    kiosk.touched = kiosk.now;
    match (kiosk.activity, playing) {
        (Activity::Scores, _)
            if std::mem::replace(&mut *last_visit, kiosk.showcase) != kiosk.showcase && kiosk.showcase == 0 =>
        {
            kiosk.begin(Activity::Visit, &mut hud);
        }
        (Activity::Visit, (Some(mut game), Some(playback))) if playback.view.turn().ending.is_none() => {
            *frames_over = 0;
            if !game.has_autopilot() {
                game.set_autopilot(Some(Captain::Reckless));
            }
        }
        (Activity::Visit, (Some(mut game), _)) => {
            *frames_over += 1;
            if *frames_over == 4 {
                game.record.exclusions = default();
                let finished = hud.files.home.finish(&game.record, Some("BOT"));
                hud.files.or_warn(finished);
                kiosk.reset_to = Some(Activity::Showcase);
            }
        }
        _ => {}
    }
}
