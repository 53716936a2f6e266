//! A stand-in visitor, so that the soak benchmark covers visits and scores as well as showcases.

use bevy::prelude::*;

use super::{Activity, Kiosk, programme};
use crate::play::{Game, Playback};
use crate::tactics::Captain;
use crate::ui::Hud;

/// A visitor to a long game walks away after this many orders.
const MOST_ORDERS: usize = 60;

/// Takes a turn after every other showcase, at each game on offer in rotation, and signs the score table.
pub fn stand_in(
    mut kiosk: ResMut<Kiosk>,
    mut hud: Hud,
    playing: (Option<ResMut<Game>>, Option<Res<Playback>>),
    (mut last_showcase, mut visits, mut frames_over): (Local<usize>, Local<usize>, Local<u32>),
) {
    kiosk.touched = kiosk.now;
    match (kiosk.activity, playing) {
        (Activity::Scores, _)
            if std::mem::replace(&mut *last_showcase, kiosk.showcase) != kiosk.showcase
                && kiosk.showcase.is_multiple_of(2) =>
        {
            let classics = programme::CLASSICS.map(|(id, _)| programme::classic(id));
            let offers = [programme::todays_battle(), programme::two_players()].into_iter().chain(classics);
            offers.cycle().skip(*visits).take(1).for_each(|setup| kiosk.visit(setup, &mut hud));
            (*visits, *frames_over) = (*visits + 1, 0);
        }
        (Activity::Visit, (Some(mut game), Some(playback)))
            if playback.view.turn().ending.is_none() && game.record.steps.len() <= MOST_ORDERS =>
        {
            hud.dialogs.clear();
            if !game.has_autopilot() {
                game.set_autopilot(Some(Captain::Greedy));
            }
        }
        (Activity::Visit, (Some(mut game), _)) => {
            *frames_over += 1;
            if *frames_over == 4 {
                game.record.exclusions = default();
                let finished = game.record.outcome().map(|_| hud.files.home.finish(&game.record, Some("BOT")));
                finished.map(|finished| hud.files.or_warn(finished));
                kiosk.reset_to = Some(Activity::Showcase);
            }
        }
        _ => {}
    }
}
