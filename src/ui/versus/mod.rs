//! A match's screen: Engagement's, with a helm for the raiders and a sign of whose go it is.

mod banner;
mod helm;
mod set_up;
mod standings;

use bevy::ecs::system::BoxedSystem;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub(super) use set_up::VersusSetUp;
pub(super) use standings::standings;

use super::dialogs;
use super::engagement::EngagementScreen;
use super::hud::{Dialogs, Pass, scope_to_board};
use crate::play::{Game, StartedEvent};
use crate::rules::versus::VersusEvent;
use crate::rules::{Event, Phase};

pub(super) fn plugin(app: &mut App) {
    scope_to_board::<helm::RaidersHelm>(app);
    // Not part of the screen, so that a replay has it too.
    app.add_systems(EguiPrimaryContextPass, banner::draw.run_if(super::hud::shows_game).in_set(Pass::Overlay));
    app.add_systems(EguiPrimaryContextPass, announce_swap.run_if(resource_exists::<Game>).in_set(Pass::Overlay));
}

pub(super) fn system() -> BoxedSystem {
    Box::new(IntoSystem::into_system(|screen: EngagementScreen, mut helm: ResMut<helm::RaidersHelm>| {
        // The cruiser's actions stay away until the raiders have had their go.
        match screen.playback.view.turn().phase {
            Phase::Arrivals | Phase::EnemyMovement | Phase::Manoeuvres => helm::show(screen, &mut helm),
            _ => screen.show(standings),
        }
    }))
}

fn announce_swap(mut started_events: MessageReader<StartedEvent>, game: Res<Game>, mut open: ResMut<Dialogs>) {
    let has_swapped = started_events.read().any(|started| started.event == Event::Versus(VersusEvent::SidesSwapped));
    if has_swapped && !game.has_autopilot() {
        open.open(dialogs::swap_sides());
    }
}
